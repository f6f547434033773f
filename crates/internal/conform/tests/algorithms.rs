//! Broken algorithms are told what is wrong with them, and unusual correct ones pass.

use std::sync::atomic::{AtomicUsize, Ordering};

use tour_api::{Algorithm, Batch, Board, Modules, Moves, Round, Square, Stream, TieBreak};

const REFERENCE: Modules = Modules {
    board: reference::board,
    timing: reference::timing,
    brute: reference::brute,
    heuristic: reference::heuristic,
    driver: reference::driver,
    swapped: &[],
};

/// An algorithm made of its choice of the next square, and what it adds to the count.
struct Walk(fn(Square, &dyn Board, &mut Stream) -> Option<Square>, u8);

impl Algorithm for Walk {
    fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        let (mut at, mut moves) = (start, Moves(self.1));
        while let Some(next) = self.0(at, board, stream) {
            board.visit(next);
            at = next;
            moves += 1;
        }
        moves
    }
}

fn free(at: Square, board: &dyn Board) -> Vec<Square> {
    at.reach().filter(|&square| board.is_free(square)).collect()
}

fn fair(at: Square, board: &dyn Board, stream: &mut Stream) -> Option<Square> {
    stream.choose(&free(at, board))
}

/// Tries random move numbers until one is possible.
fn retry(at: Square, board: &dyn Board, stream: &mut Stream) -> Option<Square> {
    std::iter::repeat_with(|| at.after(stream.below(8))).flatten().find(|&to| board.is_free(to))
}

fn as_brute(brute: fn() -> Box<dyn Algorithm>) -> Result<(), String> {
    conform::check(&Modules { brute, ..REFERENCE }, "brute")
}

fn as_heuristic(heuristic: fn(TieBreak) -> Option<Box<dyn Algorithm>>) -> Result<(), String> {
    conform::check(&Modules { heuristic, ..REFERENCE }, "heuristic")
}

#[track_caller]
fn assert_fault(verdict: Result<(), String>, words: &str) {
    let fault = verdict.unwrap_err();
    assert!(fault.contains(words), "{fault}");
    assert!(fault.contains("The tour began on square") && fault.contains(" 1"), "{fault}");
}

#[test]
fn illegal_move() {
    let anywhere =
        || Box::new(Walk(|_, board, _| Square::all().find(|&to| board.is_free(to)), 0)) as _;
    assert_fault(as_brute(anywhere), "Move 1, from a8 (0,0) to b8 (0,1), is illegal");
}

#[test]
fn square_visited_twice_in_an_endless_walk() {
    assert_fault(
        as_brute(|| Box::new(Walk(|at, _, _| at.reach().next(), 0))),
        "visits a square twice",
    );
}

#[test]
fn stopping_early() {
    assert_fault(as_brute(|| Box::new(Walk(|_, _, _| None, 0))), "while a move remains");
}

#[test]
fn counting_squares_for_moves() {
    assert_fault(as_brute(|| Box::new(Walk(fair, 1))), "Wrong count");
}

#[test]
fn panicking() {
    let walk = || Box::new(Walk(|at, board, _| Some(free(at, board)[0]), 0)) as _;
    assert_fault(as_brute(walk), "panicked: index out of bounds");
}

#[test]
fn never_finishing() {
    fn wait(at: Square, board: &dyn Board, stream: &mut Stream) -> Option<Square> {
        fair(at, board, stream).or_else(|| {
            loop {
                std::thread::park()
            }
        })
    }
    assert_fault(as_brute(|| Box::new(Walk(wait, 0))), "does not finish");
}

#[test]
fn bias_of_scanning_on_from_a_random_move() {
    fn scan(at: Square, board: &dyn Board, stream: &mut Stream) -> Option<Square> {
        let first = stream.below(8);
        (first..first + 8).filter_map(|number| at.after(number % 8)).find(|&to| board.is_free(to))
    }
    assert_fault(as_brute(|| Box::new(Walk(scan, 0))), "biased");
}

#[test]
fn bias_of_a_byte_modulo_the_count() {
    fn modulo(at: Square, board: &dyn Board, stream: &mut Stream) -> Option<Square> {
        let free = free(at, board);
        usize::from(stream.byte()).checked_rem(free.len()).map(|index| free[index])
    }
    assert_fault(as_brute(|| Box::new(Walk(modulo, 0))), "biased");
}

#[test]
fn bias_of_one_draw_for_the_whole_tour() {
    assert_fault(
        as_brute(|| Box::new(Walk(|at, board, stream| fair(at, board, &mut stream.clone()), 0))),
        "biased",
    );
}

#[test]
fn randomness_from_elsewhere() {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    fn outside(at: Square, board: &dyn Board, _: &mut Stream) -> Option<Square> {
        free(at, board).into_iter().cycle().nth(CALLS.fetch_add(1, Ordering::Relaxed))
    }
    assert_fault(as_brute(|| Box::new(Walk(outside, 0))), "two different tours");
}

#[test]
fn move_that_is_not_the_least_accessible() {
    assert_fault(as_heuristic(|_| Some(reference::brute())), "is not the least accessible");
}

#[test]
fn tie_break_that_is_not_the_one_offered() {
    assert_fault(
        as_heuristic(|_| reference::heuristic(TieBreak::MoveOrder)),
        "does not look ahead",
    );
    assert_fault(
        as_heuristic(|_| reference::heuristic(TieBreak::LookAhead)),
        "In random-ties: The choice is biased",
    );
}

#[test]
fn batch_that_disagrees_with_tour() {
    struct Lazy;
    impl Algorithm for Lazy {
        fn tour(&self, start: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
            reference::heuristic(TieBreak::MoveOrder).unwrap().tour(start, board, stream)
        }
        fn batch(&self, _: Batch, _: &mut dyn Board, _: &mut [Round]) {}
    }
    assert_fault(as_heuristic(|_| Some(Box::new(Lazy))), "`batch` (scalar) gives 0 moves");
}

#[test]
fn any_fair_way_of_drawing_passes() {
    let walk = || {
        Box::new(Walk(
            |at, board, stream| free(at, board).first().and_then(|_| retry(at, board, stream)),
            0,
        )) as _
    };
    assert_eq!(as_brute(walk), Ok(()));
}

#[test]
fn any_tie_break_passes() {
    fn last(at: Square, board: &dyn Board, _: &mut Stream) -> Option<Square> {
        free(at, board).into_iter().rev().min_by_key(|&square| board.accessibility(square))
    }
    let plain = |ties| (ties == TieBreak::MoveOrder).then(|| Box::new(Walk(last, 0)) as _);
    assert_eq!(as_heuristic(plain), Ok(()));
    let random =
        |ties| reference::heuristic(TieBreak::Random).filter(|_| ties == TieBreak::MoveOrder);
    assert_eq!(as_heuristic(random), Ok(()));
}
