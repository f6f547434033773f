//! Forecasts, held to the counts that they are for. The clock is the watcher's steps, so nothing is timed.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use counter::{Counter, Error, Needs, Part};
use geometry::{Given, Question, Size, Square, Wrap};

fn board(size: &str, piece: &str) -> Question {
    Question::new(size.parse::<Size>().unwrap()).with_moves(piece.parse().unwrap(), Wrap::None)
}

/// A counter whose steps are noted.
fn noting(steps: &AtomicU64) -> Counter<'_> {
    Counter::new().watch(|so_far| {
        steps.store(so_far, Ordering::Relaxed);
        ControlFlow::Continue(())
    })
}

/// By a clock on which a step takes a nanosecond.
fn needs(question: &Question, memory: usize) -> Result<Needs, Error> {
    let steps = AtomicU64::new(0);
    noting(&steps)
        .memory(memory)
        .needs(question, usize::MAX, || {
            Duration::from_nanos(steps.load(Ordering::Relaxed))
        })
}

#[test]
fn the_steps_and_the_memory_suffice() {
    for question in [
        board("7x8", "knight").closed(true),
        board("5x60", "knight").closed(true),
        board("9", "king").closed(true),
    ] {
        let needs = needs(&question, usize::MAX).unwrap();
        assert_eq!(needs.parts, Some(1));
        let steps = AtomicU64::new(0);
        noting(&steps)
            .memory(2 * needs.bytes as usize)
            .tours(&question)
            .unwrap();
        let ratio = needs.cpu_seconds * 1e9 / steps.into_inner() as f64;
        assert!((0.5..2.0).contains(&ratio), "{ratio} for {question:?}");
    }
}

/// The survey's guess at these states is fifty times too high, as a wazir's paths cannot cross.
#[test]
fn a_trial_corrects_the_guess_for_a_planar_board() {
    let question = board("16", "wazir").closed(true);
    assert!(needs(&question, usize::MAX).unwrap().bytes < 80 << 20);
    let count = Counter::new().memory(80 << 20).tours(&question).unwrap();
    assert_eq!(count.to_string(), "65882516522625836326159786165530572");
}

#[test]
fn less_memory_takes_more_parts_until_none_fit() {
    let question = board("7x8", "knight").closed(true);
    let parts = |mebibytes: usize| needs(&question, mebibytes << 20).unwrap().parts;
    assert_eq!([parts(100), parts(4)], [Some(1), None]);
    let of = parts(28).unwrap();
    assert!(of > 1);
    let count = |part| {
        Counter::new()
            .memory(28 << 20)
            .part(Part::new(part, of))
            .tours(&question)
            .unwrap()
    };
    assert_eq!(
        (1..=of).map(count).sum::<counter::BigUint>(),
        34_524_432_316_u64.into()
    );
}

#[test]
fn a_long_listing_has_no_forecast() {
    let given = Given {
        step: 10,
        square: Square::new(3, 2),
    };
    let loose = board("7", "knight").with_givens([given]).unwrap();
    assert_eq!(needs(&loose, usize::MAX), Err(Error::NoForecast));
    assert_eq!(
        needs(&board("10", "knight"), usize::MAX),
        Err(Error::OutOfReach)
    );
}
