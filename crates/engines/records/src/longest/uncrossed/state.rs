//! All that matters of the moves drawn so far: which moves are still allowed, and which squares of the
//! window are the two ends of a path.

use bits::BitSet;

use super::moves::Moves;
use super::window::{Exit, Window};

/// For a square at which a path ends: the slot of the path's other end. Otherwise it is one of the constants below.
type Mate = u8;

/// No path ends here. If the square has both its moves, it has none that is still allowed.
const NO_END: Mate = Mate::MAX;

/// The path's other end is an end of the whole walk. Such a path is a *tail*.
const TAIL: Mate = Mate::MAX - 1;

/// The square has no move yet, but the loop must pass it.
const WANTED: Mate = Mate::MAX - 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State<const SLOTS: usize, const WORDS: usize> {
    pub allowed: Moves<WORDS>,
    mates: [Mate; SLOTS],
    /// The squares whose mate is not [`NO_END`], and those whose mate is [`TAIL`].
    pub ends: u8,
    pub tails: u8,
}

/// What a decision leads to.
#[derive(PartialEq)]
pub(super) enum Outcome {
    GoesOn,
    /// A whole walk, or a loop, with no other path beside it.
    Finished {
        is_loop: bool,
    },
    Fails,
}

impl<const SLOTS: usize, const WORDS: usize> State<SLOTS, WORDS> {
    pub(super) const EMPTY: Self = Self {
        allowed: Moves::NONE,
        mates: [NO_END; SLOTS],
        ends: 0,
        tails: 0,
    };

    /// Notes that a square which the question names has entered the window.
    pub(super) fn name(&mut self, slot: usize, is_for_loop: bool) {
        self.set(slot, if is_for_loop { WANTED } else { TAIL });
    }

    /// For a square that still has a move allowed: whether none has been drawn to it.
    pub(super) fn is_unvisited(&self, slot: usize) -> bool {
        self.mates[slot] == NO_END
    }

    pub(super) fn has_move_at(&self, slot: usize, window: &Window<WORDS>) -> bool {
        self.allowed.meets(&window.moves_at[slot])
    }

    /// Draws an allowed move from the present square.
    #[inline]
    pub(super) fn draw(&mut self, exit: &Exit<WORDS>, window: &Window<WORDS>) -> Outcome {
        self.allowed -= &exit.clashes;
        let one = self.extend_from(window.present, window);
        let other = self.extend_from(exit.to, window);
        if usize::from(one) == exit.to {
            return self.finish(true);
        }
        if one == TAIL && other == TAIL {
            return self.finish(false);
        }
        for (end, mate) in [(one, other), (other, one)] {
            if end != TAIL {
                self.set(end.into(), mate);
            }
        }
        Outcome::GoesOn
    }

    /// Gives a square one more move. Returns the far end of its path, which is the square itself if it had none.
    fn extend_from(&mut self, slot: usize, window: &Window<WORDS>) -> Mate {
        let mate = self.mates[slot];
        if mate == NO_END || mate == WANTED {
            return slot as Mate;
        }
        self.set(slot, NO_END);
        self.allowed -= &window.moves_at[slot];
        mate
    }

    /// Leaves the present square. A path that can then go no further is an end of the walk, of which
    /// there may be `most_tails`.
    #[inline]
    pub(super) fn leave(&mut self, most_tails: u8, window: &Window<WORDS>) -> Outcome {
        self.allowed -= &window.moves_at[window.present];
        if self.tails >= most_tails {
            self.drop_dead_ends(window);
        }
        if !self.allowed.includes(&window.required_later) {
            return Outcome::Fails;
        }
        // They are gathered without a branch for each, which could not be predicted.
        let is_stuck = |slot: usize| (self.mates[slot] != NO_END) & !self.has_move_at(slot, window);
        let stuck = window
            .affected
            .iter()
            .fold(0, |stuck, &slot| stuck | u128::from(is_stuck(slot)) << slot);
        for slot in BitSet::<u128>(stuck) {
            let mate = self.mates[slot];
            if self.tails >= most_tails {
                return Outcome::Fails;
            }
            self.set(slot, NO_END);
            if mate == TAIL {
                return self.finish(false);
            }
            self.set(mate.into(), TAIL);
        }
        Outcome::GoesOn
    }

    /// Once the walk has its ends, it cannot visit a square that has just one move left. Without such moves, more
    /// states are equal.
    #[inline]
    fn drop_dead_ends(&mut self, window: &Window<WORDS>) {
        let mut useless = Moves::NONE;
        for &slot in &window.affected {
            let moves = self.allowed.common(&window.moves_at[slot]);
            let is_dead_end = self.is_unvisited(slot) & (moves.len() == 1);
            useless |= std::hint::select_unpredictable(is_dead_end, &moves, &Moves::NONE);
        }
        self.allowed -= &useless;
    }

    fn set(&mut self, slot: usize, mate: Mate) {
        let old = std::mem::replace(&mut self.mates[slot], mate);
        self.ends = self.ends + u8::from(mate != NO_END) - u8::from(old != NO_END);
        self.tails = self.tails + u8::from(mate == TAIL) - u8::from(old == TAIL);
    }

    fn finish(&self, is_loop: bool) -> Outcome {
        if self.ends == 0 {
            Outcome::Finished { is_loop }
        } else {
            Outcome::Fails
        }
    }
}
