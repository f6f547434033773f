//! However a count is cut up or ordered, it comes out the same.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Mutex;

use counter::{BigUint, Counter, Part};
use geometry::{Given, Question, Shape, Size, Square};

fn board(rows: u32, cols: u32) -> Question {
    Question::new(Size::new(rows, cols).unwrap())
}

fn count(question: &Question) -> BigUint {
    Counter::new().tours(question).unwrap()
}

/// The count, the steps that it took, and the steps that were foretold.
fn watched(question: &Question, memory: usize, threads: usize) -> (BigUint, u64, u64) {
    let mut steps = 0;
    let foretold = Mutex::new(0);
    let counter = Counter::new()
        .memory(memory)
        .threads(NonZeroUsize::new(threads));
    let counter = counter
        .on_forecast(|ahead| *foretold.lock().unwrap() = ahead.steps_done + ahead.steps_left);
    let counter = counter.watch(|done| {
        steps = done;
        ControlFlow::Continue(())
    });
    let count = counter.tours(question).unwrap();
    drop(counter);
    (count, steps, foretold.into_inner().unwrap())
}

#[test]
fn little_memory_means_more_passes_whatever_the_threads() {
    let question = board(7, 8).closed(true);
    let (whole, steps, foretold) = watched(&question, usize::MAX, 2);
    assert!(steps.abs_diff(foretold) < steps / 100, "{steps} {foretold}");
    let (in_passes, more_steps, _) = watched(&question, 28 << 20, 64);
    assert_eq!(
        [whole, in_passes],
        [34_524_432_316_u64; 2].map(BigUint::from)
    );
    assert!(more_steps > 3 * steps / 2, "{steps} {more_steps}");
}

#[test]
fn parts_are_the_same_with_any_memory_and_add_up() {
    let question = board(6, 9).from(Square::new(1, 1)).unwrap();
    let parts = |memory| {
        let part = |number| {
            Counter::new()
                .memory(memory)
                .part(Part::new(number, 5))
                .tours(&question)
        };
        Vec::from_iter((1..=5).map(|number| part(number).unwrap()))
    };
    assert_eq!(parts(usize::MAX), parts(60 << 20));
    assert_eq!(parts(usize::MAX).iter().sum::<BigUint>(), count(&question));
    let beyond_the_jobs = (1..=300).map(|number| {
        Counter::new()
            .part(Part::new(number, 300))
            .tours(&board(3, 7))
    });
    assert_eq!(
        beyond_the_jobs.sum::<Result<BigUint, _>>(),
        Ok(104_u32.into())
    );
}

#[test]
fn a_series_has_the_counts_of_its_boards() {
    let from_corner = |length| board(4, length).from(Square::new(0, 0)).unwrap();
    let king =
        |length| board(3, length).with_moves("king".parse().unwrap(), geometry::Wrap::Cylinder);
    let kinds: [&dyn Fn(u32) -> Question; 4] = [
        &|length| board(3, length),
        &|length| board(5, length).closed(true),
        &from_corner,
        &king,
    ];
    for (kind, longest) in kinds.into_iter().zip([60, 30, 30, 14]) {
        let questions: Vec<_> = (1..=longest).map(kind).collect();
        let counts: Result<Vec<_>, _> = Counter::new().series(&questions).collect();
        assert_eq!(counts, Ok(questions.iter().map(count).collect()));
    }
}

#[test]
fn forced_first_moves_share_out_the_tours_from_a_square() {
    let size = Size::new(6, 7).unwrap();
    let start = Square::new(2, 2);
    let from_start = Question::new(size).from(start).unwrap();
    let by_first_move = size.reach(start).map(|square| {
        count(
            &from_start
                .clone()
                .with_givens([Given { step: 2, square }])
                .unwrap(),
        )
    });
    assert_eq!(by_first_move.sum::<BigUint>(), count(&from_start));
}

/// Row by row, 25 squares of the frame would be in play. Shifted, it gets another order and cut.
#[test]
fn the_order_follows_the_shape() {
    let frame = |rows, cols, shift: u32| {
        let is_within = |at: u32, margin| (shift + margin..shift + 12 - margin).contains(&at);
        let is_open = |at: Square| {
            [0, 3].map(|margin| is_within(at.row, margin) && is_within(at.col, margin))
                == [true, false]
        };
        let shape = Shape::with_holes(Size::new(rows, cols).unwrap(), |at| !is_open(at));
        count(&Question::new(shape.unwrap()).closed(true))
    };
    assert_eq!(frame(12, 12, 0), frame(13, 16, 1));
    assert!(frame(12, 12, 0).bits() > 60);
}
