//! What a picture shows.

use geometry::{Fault, Naming, Piece, Square, Walk, Wrap};

use crate::figure::{BASELINE, Colour, Figure, LineKind, Point, WHITE, Weight};
use crate::layout::{Layout, SMALLEST_DRAWN_SQUARE};
use crate::{Picture, coordinates, frame, route};

const INK: Colour = [34, 34, 34];
const LIGHT_SQUARE: Colour = [250, 247, 240];
const DARK_SQUARE: Colour = [231, 225, 211];
const HOLE: Colour = [110, 110, 116];
const WALL: Colour = [120, 50, 10];
const FAINT: Colour = [175, 175, 175];
const FAULT: Colour = [214, 20, 20];

/// From the start to the end. Each is lighter than the last, so the order survives a grey print.
const RAMP: [Colour; 4] = [[24, 20, 96], [18, 98, 160], [28, 158, 130], [226, 168, 20]];
const MOST_SHADES: usize = 64;
const LABEL_SIZE: f32 = 12.0;

pub(crate) fn picture(walk: &dyn Walk, fault: Option<&Fault>, base: u64) -> Picture {
    let size = walk.shape().size();
    let path: Vec<Square> = walk.squares().collect();
    let legal = &path[..fault.map_or(path.len(), |fault| fault.reached.min(path.len()))];
    let mut sketch = Sketch {
        walk,
        layout: Layout::new(size),
        figures: Vec::new(),
    };
    sketch.board();
    sketch
        .figures
        .extend(coordinates::labels(sketch.layout, LABEL_SIZE, INK));
    sketch.path(&path, legal.len());
    sketch.stops(legal, base);
    for &square in fault.iter().flat_map(|fault| &fault.squares) {
        let centre = sketch.layout.centre(square);
        let radius = 1.6 * sketch.layout.radius();
        sketch.figures.push(Figure::Ring {
            centre,
            radius,
            width: 3.0,
            colour: FAULT,
        });
    }

    let title = title(walk, fault, base);
    let Layout { width, bottom, .. } = sketch.layout;
    // A piece of many leaps has a long name.
    let title_size = (1.7 * width / title.len() as f32).min(15.0);
    let colour = if fault.is_some() { FAULT } else { INK };
    sketch.text(
        (width / 2.0, bottom + 42.0),
        title_size,
        colour,
        title.clone(),
    );
    if let (Some(&first), Some(&last)) = (legal.first(), legal.last()) {
        let end = if legal.len() == path.len() {
            "end"
        } else {
            "last right square"
        };
        let [first, last] = [first, last].map(|square| Naming::Chess.of(size, square));
        let strokes = size
            .layers()
            .map_or("", |_| "    short strokes change layer");
        let key = format!("● start {first}    ■ {end} {last}{strokes}");
        sketch.text((width / 2.0, bottom + 61.0), LABEL_SIZE, INK, key);
    }
    let is_of_a_knight = *walk.shape().piece() == Piece::KNIGHT;
    Picture {
        layout: sketch.layout,
        title,
        is_of_a_knight,
        figures: sketch.figures,
    }
}

pub(crate) fn title(walk: &dyn Walk, fault: Option<&Fault>, base: u64) -> String {
    let size = walk.shape().size();
    let visited = || walk.squares().count();
    match fault {
        None => {
            let kind = if walk.is_closed() { "Closed" } else { "Open" };
            let wrap = Some(walk.shape().wrap()).filter(|&wrap| wrap != Wrap::None);
            let surface = wrap.map_or(String::new(), |wrap| format!(" {}", wrap.noun()));
            let piece = walk.shape().piece().noun();
            let moves = walk.last_step() + u64::from(walk.is_closed());
            if walk.last_step() + 1 == walk.shape().len() {
                format!("{kind} {piece}'s tour, {size}{surface}")
            } else {
                format!(
                    "{kind} {piece}'s walk of {moves} move{}, {size}{surface}",
                    if moves == 1 { "" } else { "s" }
                )
            }
        }
        Some(fault) if fault.reached >= visited() => {
            format!(
                "Not a tour: {} of {} squares",
                visited(),
                walk.shape().len()
            )
        }
        Some(fault) => format!(
            "Not a tour: the first fault is at {}",
            fault.reached as u64 + base
        ),
    }
}

/// Each square that has a number, with that number.
pub(crate) fn numbers(walk: &dyn Walk, base: u64) -> Vec<(Square, u64)> {
    let mut squares = walk.shape().size().squares();
    let mut numbers = Vec::new();
    let read = walk.rows(&mut |cells| {
        let numbered = cells.iter().zip(&mut squares);
        numbers.extend(numbered.filter_map(|(cell, square)| Some((square, cell.step()? + base))));
        Ok(())
    });
    read.expect("the callback never fails");
    numbers
}

struct Sketch<'a> {
    walk: &'a dyn Walk,
    layout: Layout,
    figures: Vec<Figure>,
}

impl Sketch<'_> {
    fn board(&mut self) {
        let shape = self.walk.shape();
        let layout = self.layout;
        let mut tiles = |colour, is_wanted: &dyn Fn(Square) -> bool| {
            let squares = shape.size().squares().filter(|&square| is_wanted(square));
            let centres = squares.map(|square| layout.centre(square)).collect();
            self.figures.push(Figure::Tiles {
                centres,
                side: layout.cell,
                colour,
            });
        };
        if layout.cell >= SMALLEST_DRAWN_SQUARE {
            let is_light = |square| shape.size().in_box(square).iter().sum::<u32>() % 2 == 0;
            tiles(LIGHT_SQUARE, &|square| {
                shape.is_open(square) && is_light(square)
            });
            tiles(DARK_SQUARE, &|square| {
                shape.is_open(square) && !is_light(square)
            });
        }
        tiles(HOLE, &|square| !shape.is_open(square));
        self.figures.extend(frame::frame(shape, layout, 1.0, HOLE));
        self.figures.extend(frame::walls(shape, layout, WALL));
    }

    /// Labels every file and rank, or as many as there is room for. A box has rows and columns from 0.
    /// The first `legal` squares in colour, the move after them as a fault, and the rest faintly.
    fn path(&mut self, path: &[Square], legal: usize) {
        let width = (0.065 * self.layout.cell).max(1.0);
        if legal < path.len() {
            self.moves(&path[legal..], width / 2.0, FAINT, LineKind::Plain);
        }
        let moves = legal.saturating_sub(1);
        let stretch = moves.div_ceil(MOST_SHADES).max(1);
        for first in (0..moves).step_by(stretch) {
            let shade = shade(first as f32 / (moves - 1).max(1) as f32);
            self.moves(
                &path[first..=moves.min(first + stretch)],
                width,
                shade,
                LineKind::Walked,
            );
        }
        if self.walk.is_closed() {
            self.moves(
                &[path[moves], path[0]],
                0.7 * width.max(2.0),
                INK,
                LineKind::Dashed,
            );
        } else if (1..path.len()).contains(&legal) {
            self.moves(
                &path[legal - 1..=legal],
                width.max(2.0),
                FAULT,
                LineKind::Dashed,
            );
        }
    }

    /// The marks of both ends, and each square's number where it can be read.
    fn stops(&mut self, legal: &[Square], base: u64) {
        let layout = self.layout;
        let radius = self.layout.radius();
        let digits = (self.walk.last_step() + base).to_string().len().max(2);
        let size = 2.1 * radius / digits as f32;
        let is_legible = size >= 7.0 && layout.cell >= 24.0;
        let numbers = if is_legible {
            numbers(self.walk, base)
        } else {
            Vec::new()
        };
        for &(square, _) in &numbers {
            self.disc(square, 0.9 * radius, WHITE);
        }
        if let (Some(&first), Some(&last)) = (legal.first(), legal.last()) {
            for (side, colour) in [(2.0 * radius + 2.0, INK), (2.0 * radius, shade(1.0))] {
                self.figures.push(Figure::Tiles {
                    centres: vec![layout.centre(last)],
                    side,
                    colour,
                });
            }
            self.disc(first, radius + 3.0, WHITE);
            self.disc(first, radius + 1.5, shade(0.0));
        }
        for (square, number) in numbers {
            let (x, y) = layout.centre(square);
            let colour = if legal.first() == Some(&square) {
                WHITE
            } else {
                INK
            };
            self.text((x, y + BASELINE * size), size, colour, number.to_string());
        }
    }

    fn disc(&mut self, square: Square, radius: f32, colour: Colour) {
        self.figures.push(Figure::Disc {
            centre: self.layout.centre(square),
            radius,
            colour,
        });
    }

    fn moves(&mut self, squares: &[Square], width: f32, colour: Colour, kind: LineKind) {
        for points in route::runs(squares, self.walk.shape(), self.layout) {
            self.figures.push(Figure::Line {
                points,
                width,
                colour,
                kind,
            });
        }
    }

    fn text(&mut self, at: Point, size: f32, colour: Colour, text: String) {
        self.figures.push(Figure::Text {
            at,
            size,
            weight: Weight::Regular,
            colour,
            text,
        });
    }
}

/// The colour so far along the path, from 0 to 1.
fn shade(share: f32) -> Colour {
    let place = share * (RAMP.len() - 1) as f32;
    let below = (place as usize).min(RAMP.len() - 2);
    let mix = |from: u8, to: u8| {
        f32::from(from) + (f32::from(to) - f32::from(from)) * (place - below as f32)
    };
    std::array::from_fn(|channel| mix(RAMP[below][channel], RAMP[below + 1][channel]).round() as u8)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_path_gets_steadily_lighter() {
        let grey = |step: u8| {
            let [red, green, blue] = super::shade(f32::from(step) / 20.0).map(f32::from);
            0.299 * red + 0.587 * green + 0.114 * blue
        };
        assert!((0..20).all(|step| grey(step) < grey(step + 1)));
    }
}
