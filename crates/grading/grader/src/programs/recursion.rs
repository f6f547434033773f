//! Whether a program's search is recursive.
//!
//! The program is built a second time, with a hook from `kit/` in each function, and run on the same
//! case. For each function that calls itself, also by way of others, the hook notes three figures:
//!
//! | Figure | Counts |
//! |---|---|
//! | Depth | The most calls of it that were under way at once. |
//! | Branches | How often a call of it made a further one, after an earlier one had returned. |
//! | Roots | The calls of it that were made from outside. |
//!
//! A recursive search is deep, as it makes a call for each square. It branches, as it tries another
//! move when one has failed. And it has few roots, about one for each tour. Helpers lack one of these:
//! a sort is not deep, a function that prints a list does not branch, and a flood fill has many roots.

use std::collections::HashMap;

use super::search;
use crate::assignment::Case;
use crate::verdict::Halt;

/// The variable that tells the hooks where to write, and the name of that file.
pub(super) const NOTES_VARIABLE: &str = "TOUR_CALLS";
pub(super) const NOTES_FILE: &str = "calls-seen-by-the-grader";

/// On a smaller board, a search is no deeper than a helper.
pub(super) const FEWEST_SQUARES: u64 = 12;

/// A search may be called once for each first move, or again after a false start.
const MOST_ROOTS_PER_TOUR: u64 = 16;

/// The hooks note the branches and the roots only when they have doubled.
struct Function {
    depth: u64,
    branches: u64,
    roots: u64,
}

/// What the calls show of the search.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seen {
    Recursive,
    /// Some function recurses deeply, but never goes back to try something else.
    OneDeepChain,
    /// Some function recurses deeply, and neither as a search nor as a simple helper does.
    Unclear,
    NothingDeep,
}

impl Seen {
    /// Each line of the notes has a function's name and its three figures. Its last line holds.
    pub(super) fn in_notes(notes: &str, case: &Case) -> Self {
        let function = |line: &str| {
            let mut words = line.split(' ');
            let name = words.next()?.to_owned();
            let mut figure = || words.next()?.parse().ok();
            Some((
                name,
                Function {
                    depth: figure()?,
                    branches: figure()?,
                    roots: figure()?,
                },
            ))
        };
        let functions = HashMap::<_, _>::from_iter(notes.lines().filter_map(function));

        // A loop may make the moves that follow a rule, and leave only the rest to the recursion.
        let squares = case.board.area();
        let by_rule = (case.rule_moves.unwrap_or(0) as u64).min(squares / 2);
        let deep = functions
            .values()
            .filter(|calls| 4 * calls.depth >= 3 * (squares - by_rule));
        let most_roots = MOST_ROOTS_PER_TOUR * case.starts().len() as u64;
        if deep
            .clone()
            .any(|calls| calls.branches > 0 && calls.roots <= most_roots)
        {
            Self::Recursive
        } else if deep
            .clone()
            .any(|calls| calls.branches > 0 || calls.depth > 2 * squares)
        {
            Self::Unclear
        } else if deep.count() > 0 {
            Self::OneDeepChain
        } else {
            Self::NothingDeep
        }
    }

    pub(super) fn in_words(self) -> &'static str {
        match self {
            Self::Recursive => {
                "Its calls were watched. A function calls itself for each square, and tries another move when one fails."
            }
            Self::OneDeepChain => {
                "Its calls were watched. A function calls itself many times, but never goes back to try something else."
            }
            Self::Unclear => {
                "Its calls were watched. A function calls itself many times, neither as a search nor as a simple helper does."
            }
            Self::NothingDeep => {
                "Its calls were watched. No function calls itself for each square."
            }
        }
    }

    /// `is_wanted` says whether the assignment asks for recursion, or forbids it.
    pub(super) fn check(self, is_wanted: bool, case: &Case) -> Result<(), Halt> {
        match (self, is_wanted) {
            (Self::Recursive, true) | (Self::NothingDeep, false) => Ok(()),
            // Where the search has to take moves back, a chain of calls cannot be the search.
            (Self::OneDeepChain, false) if search::must_backtrack(case) => Ok(()),
            (Self::Recursive, false) => Err(Halt::Fault(
                "The tour is right, but it is found by recursion, which the assignment forbids."
                    .to_owned(),
            )),
            (Self::NothingDeep, true) => Err(Halt::Fault(
                "The tour is right, but it is not found by recursion: no function calls itself for \
                 each square of the path."
                    .to_owned(),
            )),
            (Self::OneDeepChain | Self::Unclear, _) => Err(unseen(
                "A function calls itself many times, but it may not be the search.",
            )),
        }
    }
}

/// Leaves the question to a person.
pub(super) fn unseen(reason: &str) -> Halt {
    Halt::Doubt(format!(
        "The tour is right, but the grader cannot tell whether it is found by recursion. {reason}"
    ))
}
