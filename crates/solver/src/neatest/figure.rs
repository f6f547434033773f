//! The turns or crossings of a drawing, kept up to date link by link.
//!
//! On a folded board, only one of the tour's equal parts is counted.

use geometry::{Drawing, Stroke};
use graph::{Id, Link, Network};

pub(super) trait Figure {
    /// The temperatures at which a round of annealing begins and ends, found by trial.
    const TEMPERATURES: [f32; 2];

    /// About what it would add to draw one link in place of another.
    fn change(&self, drawn: usize, cut: usize) -> i32;

    /// Draws a link, and returns what that adds.
    fn draw(&mut self, link: usize) -> i32;

    /// Rubs a link out, and returns what that adds.
    fn rub_out(&mut self, link: usize) -> i32;
}

/// Counts -1 for each square that is passed in a straight line.
pub(super) struct Turns {
    /// Both ends of each link, with the heading from there. Only opposite headings add up to 0.
    ends: Vec<[(Id, i32); 2]>,
    /// The sum of each node's headings.
    sums: Vec<i32>,
}

impl Turns {
    pub(super) fn new(network: &Network<'_>) -> Self {
        let mut lines = Vec::new();
        let mut heading = |(down, right): (i32, i32)| {
            let is_parallel = |&(rows, cols): &(i32, i32)| down * cols == right * rows;
            let line = lines.iter().position(is_parallel).unwrap_or_else(|| {
                lines.push((down, right));
                lines.len() - 1
            });
            (line as i32 + 1) * if (down, right) > (0, 0) { 1 } else { -1 }
        };
        let ends = network.links.iter().map(|link| {
            let moves = network.moves(link);
            link.ends.map(|id| {
                let mut both_ways = moves.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
                let own = both_ways.find(|&[from, _]| network.id(from) == id);
                let step = own.and_then(|[from, to]| network.board.step(from, to));
                (id, step.map_or(1000, &mut heading))
            })
        });
        Self { ends: ends.collect(), sums: vec![0; network.hub(2) as usize] }
    }

    #[inline]
    fn straights(&self, link: usize) -> i32 {
        self.ends[link].iter().map(|&(id, _)| i32::from(self.sums[id as usize] == 0)).sum()
    }
}

impl Figure for Turns {
    const TEMPERATURES: [f32; 2] = [0.48, 0.2];

    #[inline]
    fn change(&self, drawn: usize, cut: usize) -> i32 {
        let is_straight = |(id, heading): (Id, i32)| {
            let [one, other] = self.ends[cut].map(|end| i32::from(end.0 == id) * end.1);
            i32::from(self.sums[id as usize] + heading == one + other)
        };
        self.straights(cut) - self.ends[drawn].map(is_straight).iter().sum::<i32>()
    }

    #[inline]
    fn draw(&mut self, link: usize) -> i32 {
        self.ends[link].iter().for_each(|&(id, heading)| self.sums[id as usize] += heading);
        -self.straights(link)
    }

    #[inline]
    fn rub_out(&mut self, link: usize) -> i32 {
        let lost = self.straights(link);
        self.ends[link].iter().for_each(|&(id, heading)| self.sums[id as usize] -= heading);
        lost
    }
}

pub(super) struct Crossings<'a> {
    /// The moves of each link in turn.
    strokes: Vec<Stroke>,
    first_stroke: Vec<u32>,
    drawing: Drawing<'a>,
}

impl<'a> Crossings<'a> {
    pub(super) fn new(network: &Network<'_>, drawing: Drawing<'a>) -> Self {
        let mut strokes = Vec::new();
        let add = |link: &Link| {
            strokes.extend(network.moves(link).into_iter().map(|[a, b]| drawing.stroke(a, b)));
            strokes.len() as u32
        };
        let first_stroke = [0].into_iter().chain(network.links.iter().map(add)).collect();
        Self { strokes, first_stroke, drawing }
    }

    fn strokes(&self, link: usize) -> std::ops::Range<usize> {
        self.first_stroke[link] as usize..self.first_stroke[link + 1] as usize
    }

    fn crossings(&self, link: usize) -> i32 {
        self.strokes[self.strokes(link)]
            .first()
            .map_or(0, |&one| self.drawing.crossings(one) as i32)
    }
}

impl Figure for Crossings<'_> {
    const TEMPERATURES: [f32; 2] = [0.9, 0.36];

    fn change(&self, drawn: usize, cut: usize) -> i32 {
        self.crossings(drawn) - self.crossings(cut)
    }

    fn draw(&mut self, link: usize) -> i32 {
        let strokes = self.strokes(link);
        let toggle = |stroke: usize| {
            self.drawing.toggle(self.strokes[stroke]);
            self.drawing.crossings(self.strokes[stroke]) as i32
        };
        strokes.map(toggle).sum()
    }

    fn rub_out(&mut self, link: usize) -> i32 {
        -self.draw(link)
    }
}
