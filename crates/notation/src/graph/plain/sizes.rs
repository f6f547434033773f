//! The numbers of vertices and edges, with which contests and textbooks begin a graph.
//!
//! `4 5` is also an edge. It is taken for the sizes if both agree with the rows below, and it does
//! not join two of their vertices. If it only nearly agrees, the file is refused.

use std::ops::Range;

use geometry::Vertices;
use rustc_hash::FxHashSet;

use super::table::{Rows, Word};
use crate::Error;

/// What sizes add to their edges.
pub(super) struct Sizes {
    /// The numbers of all the vertices, if some have no edge. Otherwise it is empty.
    pub numbers_of_vertices: Range<u64>,
}

/// The number of vertices that the first row gives, if a row for each of them follows.
pub(super) fn above_vertex_rows(rows: Rows<'_>) -> Option<u64> {
    let vertices = rows
        .numbers(0)
        .map(|[count]| count)
        .or(rows.numbers(0).map(|[count, _]| count))?;
    (vertices == rows.len() as u64 - 1).then_some(vertices)
}

/// The sizes that a list of edges begins with, and the edges.
pub(super) fn above_edges(rows: Rows<'_>) -> Result<Option<(Sizes, Rows<'_>)>, Error> {
    let (vertices, edges, first_edge) = match (rows.numbers(0), rows.numbers(1), rows.numbers(1)) {
        (Some([vertices]), Some([edges]), _) => (vertices, Some(edges), 2),
        // A contest's input begins with the number of its graphs.
        (Some([1]), _, Some([vertices, edges])) => (vertices, Some(edges), 2),
        (Some([count]), ..) => (count, None, 1),
        _ => return as_sizes_or_edge(rows),
    };
    let body = without_end_mark(rows.part(first_edge..));
    let names = Names::of(body);
    let listed = body.len() as u64;
    let sizes = match edges {
        Some(edges) => names.among(vertices).filter(|_| edges == listed),
        // A lone number cannot show that a vertex has no edge, and is not lost with its edges.
        None if vertices == names.count() || vertices == listed && listed < names.count() => {
            names.among(names.count())
        }
        None => None,
    };
    match sizes {
        Some(sizes) => Ok(Some((sizes, body))),
        None => Err(rows.rows[0].line.error(format!(
            "the sizes disagree with the list, which has {listed} edges between {} vertices. Is \
             the file cut short? If not, correct them",
            names.count()
        ))),
    }
}

/// For a first row of two numbers.
fn as_sizes_or_edge(rows: Rows<'_>) -> Result<Option<(Sizes, Rows<'_>)>, Error> {
    let Some([vertices, edges]) = rows.numbers(0).filter(|_| rows.len() > 1) else {
        return Ok(None);
    };
    // Most lists begin with an edge such as `1 2`, which is too small for the sizes of a long one.
    if rows.len() > 3 && vertices.max(edges) < 3 {
        return Ok(None);
    }
    let below = rows.part(1..);
    let body = if below.len() as u64 == edges {
        below
    } else {
        without_end_mark(below)
    };
    let pair = FirstPair {
        words: rows.words(&rows.rows[0]),
        vertices,
        edges,
        body,
        names: Names::of(body),
    };
    if let Some(sizes) = pair.as_sizes() {
        return Ok(Some((sizes, body)));
    }
    if !pair.nearly_fits() && !pair.cannot_be_edge() {
        return Ok(None);
    }
    Err(rows.rows[0].line.error(format!(
        "this could be an edge, or the numbers of vertices and edges. Below it are {} edges between \
         {} vertices. If it is an edge, write \"{vertices} -- {edges}\". If it is the sizes and the \
         list is whole, delete it",
        pair.listed(),
        pair.names.count()
    )))
}

/// Two numbers above a list of edges, named as they would be if they were its sizes.
struct FirstPair<'a> {
    words: &'a [Word],
    vertices: u64,
    edges: u64,
    body: Rows<'a>,
    /// Of the body.
    names: Names,
}

impl FirstPair<'_> {
    fn listed(&self) -> u64 {
        self.body.len() as u64
    }

    /// How many of the two are vertices of the body.
    fn known(&self) -> usize {
        self.words
            .iter()
            .filter(|word| self.names.words.contains(word))
            .count()
    }

    /// Above edges with weights, a pair without one is no edge.
    fn cannot_be_edge(&self) -> bool {
        self.body.iter().all(|row| row.len() > 2)
    }

    /// The sizes, if they agree with the body and the pair makes no likely edge.
    fn as_sizes(&self) -> Option<Sizes> {
        let sizes = self
            .names
            .among(self.vertices)
            .filter(|_| self.edges == self.listed())?;
        let explains_all =
            self.vertices == self.names.count() || self.edges > self.vertices || self.known() == 0;
        (self.cannot_be_edge() || !self.is_likely_edge() && explains_all && self.listed() > 1)
            .then_some(sizes)
    }

    fn is_likely_edge(&self) -> bool {
        match self.known() {
            2 => {
                let is_same_edge = |row: &[Word]| {
                    row.len() > 1 && self.words.iter().all(|word| row[..2].contains(word))
                };
                self.vertices != self.edges && !self.body.iter().any(is_same_edge)
            }
            // `4 5` above the vertices 1 to 4 may lead to a fifth, unless the list plainly begins below it.
            1 => {
                let next_vertex = self.names.highest.map(|highest| highest.saturating_add(1));
                next_vertex == Some(self.vertices.max(self.edges)) && !begins_in_order(self.body)
            }
            _ => false,
        }
    }

    /// Whether they may be sizes that are wrong or exchanged, or whose list is cut short or runs on.
    fn nearly_fits(&self) -> bool {
        let Self {
            vertices, edges, ..
        } = *self;
        let named = self.names.count();
        let listed = self.listed();
        let has_new_vertex = self.known() < 2;
        let could_connect =
            |vertices: u64, edges: u64| vertices > 2 && edges.saturating_add(1) >= vertices;

        let promised = self.body.part(..self.body.len().min(edges as usize));
        let fits_vertices = [named, Names::of(promised).count()].contains(&vertices)
            && could_connect(vertices, edges)
            && edges <= vertices.saturating_mul(vertices - 1) / 2;
        let fits_edges = edges == listed
            && listed > 1
            && (vertices >= named || has_new_vertex && vertices + 1 == named);
        let is_exchanged = [edges, vertices] == [named, listed] && could_connect(edges, vertices);
        fits_vertices || fits_edges || has_new_vertex && (is_exchanged || self.stands_apart())
    }

    /// Whether the pair is unlike vertices that are otherwise numbered along.
    fn stands_apart(&self) -> bool {
        let leaves_gap = match self.names.highest {
            Some(highest) => {
                self.vertices >= highest
                    && self.vertices.max(self.edges) > highest.saturating_add(2)
            }
            None => self.known() == 0,
        };
        leaves_gap && self.names.are_dense()
    }
}

/// Whether the first edges are as people write them: from the first vertex, and then sorted or each
/// going on from the last.
fn begins_in_order(edges: Rows<'_>) -> bool {
    const TELLING: usize = 4;
    let first: Vec<_> = (0..TELLING)
        .map_while(|index| edges.numbers::<2>(index))
        .collect();
    first.first().is_some_and(|&[from, _]| from <= 1)
        && first
            .windows(2)
            .all(|pair| pair[0] < pair[1] || pair[0][1] == pair[1][0])
}

/// Several graphs, each under its two sizes, if the rows are that and nothing else.
pub(super) fn batch(rows: Rows<'_>) -> Option<Vec<(Sizes, Rows<'_>)>> {
    let promised = rows.numbers(0).map(|[graphs]| graphs);
    let mut rest = without_end_mark(rows.part(usize::from(promised.is_some())..));
    let mut graphs = Vec::new();
    let mut has_exact_sizes = false;
    while rest.len() > 0 {
        let [vertices, edges] = rest
            .numbers(0)
            .filter(|&[_, edges]| edges < rest.len() as u64)?;
        let graph = rest.part(..=edges as usize);
        let names = Names::of(graph.part(1..));
        has_exact_sizes |= vertices == names.count() && vertices > 2;
        graphs.push((names.among(vertices)?, graph));
        rest = rest.part(graph.len()..);
    }
    let is_whole = promised.is_none_or(|count| count == graphs.len() as u64);
    (graphs.len() > 1 && has_exact_sizes && is_whole).then_some(graphs)
}

/// Whether a row is the `0 0` or `-1` with which a contest's input may end.
pub(super) fn is_end_mark(rows: Rows<'_>, row: &[Word]) -> bool {
    row.iter()
        .all(|&word| word == row[0] && ["0", "-1"].contains(&rows.text(word)))
}

fn without_end_mark(rows: Rows<'_>) -> Rows<'_> {
    match rows.iter().last() {
        Some(last) if is_end_mark(rows, last) => rows.part(..rows.len() - 1),
        _ => rows,
    }
}

/// The vertices that a list of edges names.
struct Names {
    words: FxHashSet<Word>,
    /// `None` unless all are numbers.
    highest: Option<u64>,
    has_zero: bool,
}

impl Names {
    fn of(edges: Rows<'_>) -> Self {
        let words = FxHashSet::from_iter(edges.iter().flat_map(|row| row.iter().take(2).copied()));
        let numbers = || words.iter().map(|&word| edges.number(word));
        let highest = numbers().try_fold(0, |highest, number| Some(number?.max(highest)));
        let has_zero = numbers().any(|number| number == Some(0));
        Self {
            words,
            highest,
            has_zero,
        }
    }

    fn count(&self) -> u64 {
        self.words.len() as u64
    }

    /// Whether they are numbered along, and not by some code such as a postcode.
    fn are_dense(&self) -> bool {
        self.highest
            .is_none_or(|highest| highest / 4 <= self.count())
    }

    /// What must be added to make so many vertices, if these can be among them.
    fn among(&self, vertices: u64) -> Option<Sizes> {
        if vertices == self.count() {
            return Some(Sizes {
                numbers_of_vertices: 0..0,
            });
        }
        let first = u64::from(!self.has_zero);
        let fits = vertices <= Vertices::MOST.into() && self.highest? < first + vertices;
        fits.then_some(Sizes {
            numbers_of_vertices: first..first + vertices,
        })
    }
}
