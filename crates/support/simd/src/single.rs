//! [`Lanes`] with one knight, and the loop that walks one tour.

mod boards;
mod jumps;

use tour_api::{Batch, Board, Moves, Outcome, Square, Stream};

use self::boards::{BitSlicedBoard, SingleBoard};
use self::jumps::Around;
use crate::bitboard::Bitboard;
use crate::needs::Needs;
use crate::{Lanes, MoveOrder, Ranking, Rule};

/// Walks one tour on the `board` module, where the knight already stands on `start`.
pub(crate) fn walk_on_board(
    rule: &impl Rule,
    start: Square,
    board: &mut dyn Board,
    stream: &mut Stream,
) -> Moves {
    walk(rule, start, board, stream).moves()
}

/// The scalar kernel. `starts` has the start of each tour of a round.
pub(crate) fn walk_batch(
    rule: &impl Rule,
    batch: Batch,
    starts: &[Square; 64],
    outcomes: &mut [Outcome],
) {
    let needs = Needs::of(rule);
    for (index, outcome) in outcomes.iter_mut().enumerate() {
        let start = starts[index % 64];
        let mut stream = batch.streams.of_tour(batch.first + index as u64);
        *outcome = walk(
            rule,
            start,
            &mut BitSlicedBoard::new(start, needs),
            &mut stream,
        );
    }
}

#[inline(always)]
fn walk<B: SingleBoard + ?Sized>(
    rule: &impl Rule,
    start: Square,
    board: &mut B,
    stream: &mut Stream,
) -> Outcome {
    let mut at = start;
    let mut moves = Moves::NONE;
    loop {
        let free_in_reach = board.free_among(Bitboard::reach_of(at));
        if free_in_reach == Bitboard::EMPTY {
            return Outcome::new(start, at, moves);
        }
        let next = rule.choose(Knight {
            at,
            free_in_reach,
            board,
            stream,
        });
        board.make_move(at, next);
        at = next;
        moves += 1;
    }
}

/// A knight that has a free square in reach.
struct Knight<'a, B: ?Sized> {
    at: Square,
    free_in_reach: Bitboard,
    board: &'a B,
    stream: &'a mut Stream,
}

/// Squares two moves away. They are worked out only if there is a tie to break, and mostly there is
/// none.
#[derive(Clone, Copy)]
struct Beyond {
    via: Bitboard,
    is_least_accessible: bool,
}

impl<B: SingleBoard + ?Sized> Lanes for Knight<'_, B> {
    type Squares = Bitboard;
    type Beyond = Beyond;
    type Move = Square;

    #[inline(always)]
    fn free_in_reach(&self) -> Bitboard {
        self.free_in_reach
    }

    #[inline(always)]
    fn least_accessible(&self, squares: Bitboard) -> Bitboard {
        self.board.least_accessible(squares)
    }

    #[inline(always)]
    fn most_accessible(&self, squares: Bitboard) -> Bitboard {
        self.board.most_accessible(squares)
    }

    #[inline(always)]
    fn lowest_ranked(&self, squares: Bitboard, ranking: &Ranking) -> Bitboard {
        squares.lowest(ranking.digits)
    }

    #[inline(always)]
    fn prefer_dead_ends(&self, squares: Bitboard) -> Bitboard {
        squares.preferring(self.board.dead_ends_among(squares))
    }

    #[inline(always)]
    fn free_beyond(&self, squares: Bitboard) -> Beyond {
        Beyond {
            via: squares,
            is_least_accessible: false,
        }
    }

    #[inline(always)]
    fn least_accessible_beyond(&self, squares: Beyond) -> Beyond {
        Beyond {
            is_least_accessible: true,
            ..squares
        }
    }

    #[inline(always)]
    fn prefer_leading_to(&self, squares: Bitboard, beyond: Beyond) -> Bitboard {
        if squares.0.is_power_of_two() {
            return squares;
        }
        let mut targets = self.board.free_among(beyond.via.reach());
        if beyond.is_least_accessible {
            targets = self.board.least_accessible(targets);
        }
        squares.preferring(targets.reach())
    }

    #[inline(always)]
    fn go_to_first(self, squares: Bitboard, order: &MoveOrder) -> Square {
        Around::new(self.at, squares).first(order.numbers)
    }

    #[inline(always)]
    fn go_to_random(self, squares: Bitboard) -> Square {
        Around::new(self.at, squares).draw(self.stream)
    }
}
