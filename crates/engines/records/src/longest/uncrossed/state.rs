//! All that matters of the moves drawn so far: which moves are still allowed, and which squares of the
//! window are the ends of paths. Place 0 is the present square.

use super::labels::{FIRST_PAIR, Label, Labels, NEW_PAIR, NO_END, TAIL, WANTED};
use super::window::{Moves, Window};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub allowed: Moves,
    pub labels: Labels,
}

/// What a decision leads to.
pub(super) enum Outcome {
    GoesOn(State),
    /// A whole walk, or a loop, with no other path beside it.
    Finished {
        is_loop: bool,
    },
    Fails,
}

impl State {
    /// This state, with the moves and labels of the squares that enter the window.
    pub(super) fn with(self, entering: Self) -> Self {
        Self {
            allowed: self.allowed | entering.allowed,
            labels: self.labels.with(entering.labels),
        }
    }

    pub(super) fn tails(self) -> usize {
        self.labels.count(TAIL)
    }

    /// For a place that still has a move allowed: whether none has been drawn to it.
    pub(super) fn is_unvisited(self, place: usize) -> bool {
        self.labels.get(place) == NO_END
    }

    /// How many of the first so many places are not visited yet, and still could be.
    pub(super) fn in_reach(self, places: usize, window: &Window<'_>) -> usize {
        let is_in_reach =
            |&place: &usize| self.is_unvisited(place) & self.allowed.meets(window.moves_at[place]);
        (0..places).filter(is_in_reach).count()
    }

    /// Draws an allowed move from the present square to another place. `clashes` are the moves that it meets.
    pub(super) fn draw(mut self, to: usize, clashes: Moves, window: &Window<'_>) -> Outcome {
        self.allowed -= clashes;
        let paths = [0, to].map(|place| self.path_ending_at(place));
        let joined = paths.into_iter().flatten().min().unwrap_or(NEW_PAIR);
        for (place, path) in [0, to].into_iter().zip(paths) {
            if path.is_some() {
                // The square now has both its moves.
                self.labels.set(place, NO_END);
                self.allowed -= window.moves_at[place];
            } else {
                self.labels.set(place, joined);
            }
        }
        match paths {
            [Some(one), Some(other)] if one == other => return self.finish(one != TAIL),
            [Some(one), Some(other)] => self.labels.rename(one.max(other), joined),
            _ => {}
        }
        Outcome::GoesOn(self)
    }

    fn path_ending_at(self, place: usize) -> Option<Label> {
        Some(self.labels.get(place)).filter(|label| ![NO_END, WANTED].contains(label))
    }

    /// Leaves the present square. If a path ends there, so does the walk, provided that it `may_end`.
    pub(super) fn leave(mut self, may_end: bool, window: &Window<'_>) -> Outcome {
        let label = self.labels.get(0);
        self.labels = self.labels.moved_on();
        self.allowed = window.moved_on(self.allowed);
        match label {
            NO_END => {}
            TAIL if may_end => return self.finish(false),
            FIRST_PAIR..WANTED if may_end => self.labels.rename(label, TAIL),
            _ => return Outcome::Fails,
        }
        Outcome::GoesOn(self)
    }

    fn finish(self, is_loop: bool) -> Outcome {
        if self.labels.is_empty() {
            Outcome::Finished { is_loop }
        } else {
            Outcome::Fails
        }
    }

    /// The one form of all states that leave the same choices: the pairs are labelled in the order of their
    /// places. `None` if more than `free_ends` paths can go no further.
    pub(super) fn normalised(mut self, free_ends: usize, window: &Window<'_>) -> Option<Self> {
        let mut new_labels = [NO_END; 16];
        let mut next_pair = FIRST_PAIR;
        let mut stuck_paths = 0;
        for place in self.labels.labelled() {
            stuck_paths += usize::from(!self.allowed.meets(window.moves_at[place]));
            let label = self.labels.get(place);
            if (FIRST_PAIR..WANTED).contains(&label) {
                let new_label = &mut new_labels[usize::from(label)];
                if *new_label == NO_END {
                    *new_label = next_pair;
                    next_pair += 1;
                }
                self.labels.set(place, *new_label);
            }
        }
        (stuck_paths <= free_ends).then_some(self)
    }

    /// Whether it has so many paths that there is no label for another.
    pub(super) fn is_overfull(self) -> bool {
        self.labels.count(NEW_PAIR) > 0
    }
}
