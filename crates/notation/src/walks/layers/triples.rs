//! A walk in a box as a list: a row, a column and a layer on each line.

use geometry::{Attempt, Shape, Size, SquareName, SquareSet};

use crate::page::Page;
use crate::table::Row;
use crate::tokens::Token;
use crate::walks::candidate::{Candidate, Walked};
use crate::walks::evidence::Evidence;
use crate::walks::reading::Caveat;
use crate::{Error, Notation};

struct Triple {
    /// Row, column and layer.
    place: [u32; 3],
    token: Token,
}

impl Triple {
    fn of(line: &Row<'_>) -> Option<Self> {
        let [row, col, layer, ref rest @ ..] = line.cells[..] else {
            return None;
        };
        let place = [row.number()?, col.number()?, layer.number()?];
        rest.iter()
            .all(Token::is_empty)
            .then_some(Self { place, token: row })
    }
}

pub(super) fn candidate<'a>(page: &'a Page<'a>, rows: &[Row<'a>]) -> Option<Candidate<'a>> {
    let mut triples: Vec<_> = rows.iter().filter_map(Triple::of).collect();
    if 2 * triples.len() <= rows.len() || counts_along(&triples) {
        return None;
    }
    let asked = page.hints.board.map(Shape::size);
    if counts_from_one(&triples, asked) {
        for triple in &mut triples {
            triple.place = triple.place.map(|number| number - 1);
        }
    }
    let smallest = page.hints.with_moves(smallest_box(&triples)?);
    let evidence = weigh(&triples, &smallest);
    let is_meant = asked.is_some() && evidence.is_mostly_moves();
    // Any three numbers are a square of some box, so little less than a whole walk will do.
    if !is_meant && !evidence.is_beyond_doubt() {
        return None;
    }
    let garbled = rows
        .iter()
        .find(|row| Triple::of(row).is_none())
        .map(|row| row.cells[0]);
    let read = move || match garbled {
        Some(token) => Err(page.error(token, "the list of squares is garbled here")),
        None => read(page, &triples, smallest),
    };
    Some(Candidate {
        span: [rows[0].cells[0], *rows[rows.len() - 1].cells.last()?],
        notation: Notation::Squares,
        evidence,
        counts_alone: is_meant,
        counts_beside: true,
        // All lists of triples are alike, and like no grid.
        style: u64::MAX,
        highest: 0,
        read: Box::new(|| vec![read()]),
    })
}

/// A table of steps, rows and columns does that in its first column.
fn counts_along(triples: &[Triple]) -> bool {
    let rises = triples
        .windows(2)
        .filter(|pair| pair[0].place[0] + 1 == pair[1].place[0]);
    5 * rises.count() > 4 * triples.len()
}

/// They count from 0, unless only counting from 1 fits the box.
fn counts_from_one(triples: &[Triple], asked: Option<Size>) -> bool {
    let is_outside = |triple: &Triple| asked.is_none_or(|size| size.of_box(triple.place).is_none());
    triples.iter().all(|triple| !triple.place.contains(&0)) && triples.iter().any(is_outside)
}

fn smallest_box(triples: &[Triple]) -> Option<Size> {
    let side = |axis: usize| {
        triples
            .iter()
            .map(|triple| triple.place[axis] + 1)
            .fold(0, u32::max)
    };
    Size::new(side(0), side(1)).ok()?.in_layers(side(2)).ok()
}

fn weigh(triples: &[Triple], board: &Shape) -> Evidence {
    let mut seen = SquareSet::default();
    let links = triples.windows(2).filter_map(|pair| {
        let from = board.size().of_box(pair[0].place)?;
        let to = board.size().of_box(pair[1].place)?;
        Some(([from, to], board.joins(from, to) && seen.insert(to)))
    });
    Evidence {
        wanted: triples.len() - 1,
        ..Evidence::default()
    }
    .weigh(links, board.piece())
}

fn read(page: &Page<'_>, triples: &[Triple], smallest: Shape) -> Result<Walked, Error> {
    let hints = page.hints;
    let board = hints
        .board
        .map_or(smallest, |board| hints.with_moves(board.clone()));
    let square = |triple: &Triple| {
        let square = SquareName::InBox(triple.place).on(board.size());
        square.map_err(|cause| Error::from(cause).at(page.position(triple.token)))
    };
    let path = triples.iter().map(square).collect::<Result<_, _>>()?;
    Ok((
        Attempt::from_path(board, path)?,
        hints.board.is_none().then_some(Caveat::AssumedBoard),
    ))
}
