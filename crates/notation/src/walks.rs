//! Finding the walks in any text.
//!
//! Each notation offers `Candidate`s: stretches of the text, read in its way. `evidence` says which
//! are walks, and of two that overlap, that with more moves is taken. A walk is then read whole,
//! with every wrong step in it, or refused. Grids go through `tables`, `grid` and `numbering`; lists
//! through `entries`, `lists`, `listed` and `place`; and both, in a box, through `layers`.

mod directions;
mod entries;
mod evidence;
mod grid;
mod layers;
mod listed;
mod lists;
mod mentions;
mod numbering;
mod pgn;
mod place;
mod remarks;
mod tables;

use std::collections::{BTreeMap, HashMap};
use std::io::Read;

use geometry::{Attempt, Given};

use crate::page::{Line, Page};
use crate::tokens::Token;
use crate::{Contents, Error, ErrorKind, Hints, Notation, json, text};
use evidence::Evidence;

/// A walk, as it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The walk.
    pub attempt: Attempt,
    /// The notation in which it is written.
    pub notation: Notation,
    /// The line on which it begins, from 1.
    pub line: u32,
    /// What the user may know better.
    pub caveat: Option<Caveat>,
}

/// What a walk's text leaves open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// Nothing gives the board, so it is the smallest that holds the squares.
    AssumedBoard,
    /// It would be a tour if the cells with this mark were holes. Blanks and empty cells are "".
    PossibleHoles(String),
    /// It is an empty board or a puzzle, which can be drawn but not judged.
    NoWalk,
    /// It is the solution that a puzzle's JSON holds beside these.
    Solution {
        /// The puzzle's givens.
        givens: Vec<Given>,
        /// The phrase, if it is a word puzzle.
        text: Option<String>,
    },
}

/// A stretch of the text, and one way to read it.
struct Candidate<'a> {
    span: Span,
    notation: Notation,
    evidence: Evidence,
    /// Whether, with too few moves, it is still plainly meant as a walk if the text has no other.
    counts_alone: bool,
    /// Whether it is then the stump of a walk, beside one of the same `form` whose `highest` number
    /// is no lower.
    counts_beside: bool,
    form: u64,
    highest: u64,
    /// Makes its walks, of which there are several where grids stand side by side.
    read: Box<dyn FnOnce() -> Vec<Result<Walked, Error>> + 'a>,
}

/// A first and a last token.
type Span = [Token; 2];
type Walked = (Attempt, Option<Caveat>);

/// The lines of a page that no walk has taken yet.
struct Search<'a> {
    page: &'a Page<'a>,
    free: Vec<&'a Line>,
}

impl Search<'_> {
    fn tokens(&self) -> impl Iterator<Item = Token> {
        self.free
            .iter()
            .flat_map(|line| self.page.tokens_of(line))
            .copied()
    }

    /// Whether these are the first and the last token of the text.
    fn is_everything(&self, [first, last]: Span) -> bool {
        let mut starts = self
            .page
            .tokens
            .iter()
            .filter(|it| !it.is_empty())
            .map(|it| it.start());
        starts.clone().next() >= Some(first.start()) && starts.next_back() <= Some(last.start())
    }
}

/// Reads the walks of a file, in its order.
pub fn read_walks(source: impl Read, hints: Hints<'_>) -> Contents<Reading> {
    let mut text = text::read(source)?;
    let mut items = json::extract(&mut text, |object| {
        let shape = object.shape(hints)?;
        let text = object.text.clone();
        let caveat = object
            .givens()
            .map(|givens| Caveat::Solution { givens, text });
        let path = object.path(shape.size())?;
        let attempt = Attempt::from_path(shape, path)?;
        Ok(Reading {
            attempt,
            notation: Notation::Squares,
            line: 0,
            caveat,
        })
    });
    let chessboard = pgn::unfold(&mut text).map(|size| hints.with_moves(size));
    let hints = Hints {
        board: hints.board.or(chessboard.as_ref()),
        ..hints
    };
    let page = Page::new(&text, hints, true)?;
    let mut found = Vec::new();
    for Candidate {
        span,
        notation,
        read,
        ..
    } in find(&page, !items.is_empty())
    {
        let line = page.line_of(span[0]).number;
        for walk in read() {
            let reading = walk.map(|(attempt, caveat)| Reading {
                attempt,
                notation,
                line,
                caveat,
            });
            let reading = reading.and_then(|it| remarks::refuse_if_in_doubt(&page, span, it));
            found.push((
                span,
                reading.map_err(|error| error.at(page.position(span[0]))),
            ));
        }
    }
    let found = mentions::settle(&page, found);
    items.extend(
        found
            .into_iter()
            .map(|(span, reading)| (page.line_of(span[0]).number, reading)),
    );
    items.sort_by_key(|item| item.0);
    if items.is_empty() {
        let sought = format!("run of {}'s moves, and so no walk", hints.piece().noun());
        return Err(page.lacks(&sought).of_kind(ErrorKind::NoWalk));
    }
    Ok(items
        .into_iter()
        .map(|(line, walk)| Ok(Reading { line, ..walk? }))
        .collect())
}

/// The candidates that are reported. The plainer notations go first, and the lines that they read
/// beyond doubt are not offered to the others.
fn find<'a>(page: &'a Page<'a>, has_walks: bool) -> Vec<Candidate<'a>> {
    let mut search = Search {
        page,
        free: page.lines.iter().collect(),
    };
    let mut taken = Taken::new();
    let mut rest = Vec::new();
    // What a stage takes may have hidden another walk, so it goes on until it takes none.
    let mut stage = |find: &dyn Fn(&Search<'a>) -> Vec<Candidate<'a>>| loop {
        rest.extend(find(&search));
        rest.retain(|found| {
            page.hints
                .notation
                .is_none_or(|only| only == found.notation)
        });
        let walks = take(&mut rest, &taken, |found| found.evidence.is_beyond_doubt());
        search
            .free
            .retain(|line| !overlaps(&walks, line.bytes.start as _, line.bytes.end as _));
        if walks.is_empty() {
            break;
        }
        taken.extend(walks);
    };
    stage(&layers::find);
    if page.hints.board.is_none_or(|board| board.flat().is_some()) {
        stage(&tables::by_lines);
        stage(&directions::find);
        stage(&tables::by_row_ends);
        for source in entries::SOURCES {
            stage(&|search| listed::find(search, source, false));
            stage(&|search| listed::find(search, source, true));
        }
    }
    taken.extend(take(&mut rest, &taken, |found| found.evidence.is_walk()));
    // A puzzle with a run of givens does not put the next puzzle out of account.
    let has_few_gaps = |evidence: Evidence| 5 * evidence.links >= 4 * evidence.wanted;
    let has_walks = has_walks || taken.values().any(|walk| has_few_gaps(walk.evidence));
    let mut highest = HashMap::new();
    for walk in taken.values() {
        let most = highest.entry(walk.form).or_insert(0);
        *most = walk.highest.max(*most);
    }
    let is_meant = |found: &Candidate<'_>| {
        let has_model = highest
            .get(&found.form)
            .is_some_and(|&most| found.highest <= most);
        found.counts_alone && !has_walks || found.counts_beside && has_model
    };
    taken.extend(take(&mut rest, &taken, is_meant));
    taken.into_values().collect()
}

/// Candidates that do not overlap, by their first byte.
type Taken<'a> = BTreeMap<usize, Candidate<'a>>;

/// Takes out those that pass a test, the ones with most moves first, and drops what they overlap.
/// Any that reaches over an `earlier` walk is dropped too: it is made of the captions around that.
fn take<'a>(
    rest: &mut Vec<Candidate<'a>>,
    earlier: &Taken<'a>,
    passes: impl Fn(&Candidate<'a>) -> bool,
) -> Taken<'a> {
    let mut taken = Taken::new();
    rest.sort_by_key(|found| (!passes(found), std::cmp::Reverse(found.evidence.weight())));
    for found in std::mem::take(rest) {
        let [first, last] = found.span.map(Token::start);
        match (
            overlaps(&taken, first, last) || overlaps(earlier, first, last),
            passes(&found),
        ) {
            (false, true) => taken.extend([(first, found)]),
            (false, false) => rest.push(found),
            (true, _) => {}
        }
    }
    taken
}

fn overlaps(taken: &Taken<'_>, first: usize, last: usize) -> bool {
    taken
        .range(..=last)
        .next_back()
        .is_some_and(|(_, walk)| walk.span[1].start() >= first)
}
