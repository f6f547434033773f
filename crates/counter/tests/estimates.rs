//! Estimates, held to exact counts. The sampling is bounded by steps and not by time, so the results are always the same.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use counter::{BigUint, Counter, Error, Estimate, Interval};
use geometry::{Given, Question, Size, Square, Symmetry};

fn board(size: &str, piece: &str, wrap: &str) -> Question {
    let size: Size = size.parse().unwrap();
    Question::new(size).with_moves(piece.parse().unwrap(), wrap.parse().unwrap())
}

fn knight(size: &str) -> Question {
    board(size, "knight", "none")
}

/// From about so many drawings in all.
fn estimate(question: &Question, seed: u64, drawings: u64) -> Result<Estimate, Error> {
    let most_steps = drawings * question.shape().len();
    let counter = Counter::new().threads(NonZeroUsize::MIN);
    let watch = |steps| {
        if steps < most_steps {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    counter.watch(watch).estimate(question, seed)
}

fn interval(question: &Question, seed: u64, drawings: u64) -> Interval {
    match estimate(question, seed, drawings) {
        Ok(Estimate::Sampled(interval)) => interval,
        other => panic!("{other:?} for {question:?}"),
    }
}

fn log_of_count(question: &Question) -> f64 {
    let count = Counter::new().tours(question).unwrap();
    count.to_string().parse::<f64>().unwrap().log10()
}

fn covers(interval: Interval, log_of_count: f64) -> bool {
    (interval.log_of_low..=interval.log_of_high).contains(&log_of_count)
}

#[test]
fn nineteen_intervals_in_twenty_have_the_count() {
    const SEEDS: u64 = 40;
    let corner = Square::new(0, 0);
    let questions = [
        knight("6").closed(true),
        knight("5x6"),
        knight("4x9"),
        knight("3x14").closed(true),
        knight("6")
            .from(corner)
            .unwrap()
            .to(Square::new(2, 3))
            .unwrap(),
        knight("6").closed(true).distinct(true),
        knight("6x7").closed(true).symmetric(Symmetry::HalfTurn),
        board("6", "king", "none").closed(true),
        board("7", "wazir", "none"),
        board("5", "wazir", "torus").closed(true),
        board("4x6", "king", "moebius").closed(true),
        board("4x5", "0,1+1,2", "cylinder"),
    ];
    let mut all_hits = 0;
    for question in &questions {
        let truth = log_of_count(question);
        let intervals = Vec::from_iter((0..SEEDS).map(|seed| interval(question, seed, 40_000)));
        let hits = intervals
            .iter()
            .filter(|&&interval| covers(interval, truth))
            .count();
        assert!(hits >= 33, "{hits} of {SEEDS} for {question:?}");
        all_hits += hits;

        // The mean of all is much closer than one estimate, unless they are biased.
        let mean =
            |of: &dyn Fn(&Interval) -> f64| intervals.iter().map(of).sum::<f64>() / SEEDS as f64;
        let bias = mean(&|interval| 10_f64.powf(interval.log_of_estimate - truth)).log10();
        let margin = mean(&|interval| interval.log_of_high - interval.log_of_estimate);
        assert!(
            bias.abs() < 0.3 * margin,
            "{bias} of {margin} for {question:?}"
        );
    }
    let coverage = all_hits as f64 / (SEEDS as f64 * questions.len() as f64);
    assert!((0.92..0.98).contains(&coverage), "{coverage}");
}

#[test]
fn it_agrees_with_counts_that_take_minutes_or_hours() {
    for (question, count) in [
        (knight("8"), 1.959_182_817e16_f64),
        (knight("9x10").closed(true), 1.938_195_3e22),
        (board("8", "king", "none").closed(true), 9.617_420_9e20),
        (board("10", "zebra", "none").closed(true), 80_320.0),
    ] {
        let interval = interval(&question, 1, 200_000);
        let margin = interval.log_of_high - interval.log_of_estimate;
        assert!(margin < 0.05, "{interval:?} for {question:?}");
        assert!(
            (interval.log_of_estimate - count.log10()).abs() < 2.0 * margin,
            "{interval:?} for {question:?}"
        );
    }
}

#[test]
fn too_few_drawings_give_no_estimate() {
    assert_eq!(
        estimate(&knight("40").closed(true), 0, 5000),
        Err(Error::Unreliable)
    );
}

#[test]
fn only_a_proof_gives_0_and_only_conditions_on_moves_are_taken() {
    assert_eq!(
        estimate(&knight("7").closed(true), 0, 1000),
        Ok(Estimate::Exact(BigUint::ZERO))
    );
    let given = Given {
        step: 10,
        square: Square::new(3, 3),
    };
    assert_eq!(
        estimate(&knight("8").with_givens([given]).unwrap(), 0, 100_000),
        Err(Error::NotAboutMoves)
    );
    assert_eq!(
        estimate(&knight("102"), 0, 1000),
        Err(Error::TooLargeToEstimate)
    );
}
