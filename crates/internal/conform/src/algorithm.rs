//! The check of `brute` and `heuristic`: every move of many tours is judged against the rule.

use std::panic::{self, AssertUnwindSafe};

use tour_api::{Algorithm, Batch, Kernel, Moves, Outcome, Seed, Square, Streams, TieBreak};

use crate::fairness::Choices;
use crate::rule::Rule;
use crate::scene::{Recorder, Scene, TooManyVisits, illustrated};

/// Fixed, so that a verdict is the same on every run.
const STREAMS: Streams = Streams { seed: Seed(1848), family: 0 };

/// The tours that are walked twice, and as a batch.
const COMPARED_ROUNDS: usize = 20;

pub(crate) fn check_heuristic(
    heuristic: fn(TieBreak) -> Option<Box<dyn Algorithm>>,
    scene: &Scene,
) -> Result<(), String> {
    let plain = heuristic(TieBreak::MoveOrder)
        .ok_or("`heuristic(TieBreak::MoveOrder)` gave `None`. That one must be offered.")?;
    check(&*plain, Rule::Heuristic(TieBreak::MoveOrder), scene)?;
    for (ties, name) in [(TieBreak::LookAhead, "look-ahead"), (TieBreak::Random, "random-ties")] {
        if let Some(variant) = heuristic(ties) {
            check(&*variant, Rule::Heuristic(ties), scene)
                .map_err(|fault| format!("In {name}: {fault}"))?;
        }
    }
    Ok(())
}

pub(crate) fn check(algorithm: &dyn Algorithm, rule: Rule, scene: &Scene) -> Result<(), String> {
    // Enough random walks to notice even the bias of `byte() % count`.
    let tours = if rule == Rule::Brute { 384_000 } else { 12_800 };
    let mut choices = Choices::default();
    let mut outcomes = Vec::new();
    for tour in 0..tours {
        let (start, (path, moves)) = (Square::start_of(tour), walk(algorithm, tour, scene));
        judge(rule, start, &path, moves, &mut choices)?;
        if outcomes.len() < 64 * COMPARED_ROUNDS {
            if walk(algorithm, tour, scene).0 != path {
                let fault = "The same stream gave two different tours, so none can be replayed. \
                             Take all randomness from `stream`, and keep nothing between tours.";
                return Err(illustrated(fault, &path));
            }
            outcomes.push(Outcome::new(start, path[path.len() - 1], moves));
        }
        // A gross bias is reported without the wait for a fine one.
        if rule.is_random() && (tour == 6_400 || tour == tours - 1) {
            choices.check()?;
        }
    }
    compare_batches(algorithm, &outcomes, scene)
}

/// The squares that a tour visits, and the moves that it claims.
fn walk(algorithm: &dyn Algorithm, tour: u64, scene: &Scene) -> (Vec<Square>, Moves) {
    let (mut board, start) = (Recorder(reference::board(), scene.clone()), Square::start_of(tour));
    scene.next_step();
    tour_api::Board::visit(&mut board, start);
    let walking =
        AssertUnwindSafe(|| algorithm.tour(start, &mut board, &mut STREAMS.of_tour(tour)));
    let moves = match panic::catch_unwind(walking) {
        Ok(moves) => moves,
        // Some square has come twice, which the judge will name.
        Err(cause) if cause.is::<TooManyVisits>() => Moves::NONE,
        Err(cause) => panic::resume_unwind(cause),
    };
    (scene.path(), moves)
}

fn judge(
    rule: Rule,
    start: Square,
    path: &[Square],
    claimed: Moves,
    choices: &mut Choices,
) -> Result<(), String> {
    if path.first() != Some(&start) {
        let fault =
            "The start square was lost. The board comes ready, so there is no need to clear it.";
        return Err(illustrated(fault, &[start]));
    }
    let mut board = reference::board();
    board.visit(start);
    for count in 1..path.len() {
        let (from, to, before) = (path[count - 1], path[count], &path[..count]);
        let fault =
            |why: &str| illustrated(&format!("Move {count}, from {from} to {to}, {why}"), before);
        if count == 1 && to == start {
            return Err(fault("visits the start square twice. The knight already stands there."));
        }
        if let Some(step) = board.step(to) {
            return Err(fault(&format!(
                "visits a square twice: the knight was there at step {step}."
            )));
        }
        let Some(number) = (0..8).find(|&number| from.after(number) == Some(to)) else {
            return Err(fault("is illegal: a knight goes two squares one way and one the other."));
        };
        let allowed = rule.allowed(&*board, from);
        if allowed >> number & 1 == 0 {
            let better = from.after(allowed.trailing_zeros() as usize).expect("an allowed move");
            return Err(fault(&rule.objection(&*board, to, better)));
        }
        choices.record(allowed, number, before);
        board.visit(to);
    }
    let (made, end) = (path.len() - 1, path[path.len() - 1]);
    let fault = if let Some(free) = end.reach().find(|&square| board.is_free(square)) {
        format!(
            "It stops on {end} while a move remains: {free} is free. Each move needs a `board.visit`."
        )
    } else if usize::from(claimed.0) != made {
        format!(
            "Wrong count: it returns {claimed}, but made {made} moves. The start square is not a move."
        )
    } else {
        return Ok(());
    };
    Err(illustrated(&fault, path))
}

fn compare_batches(
    algorithm: &dyn Algorithm,
    expected: &[Outcome],
    scene: &Scene,
) -> Result<(), String> {
    for kernel in Kernel::available() {
        scene.next_step();
        // The batch begins at the second round, to catch one that ignores `first`.
        let mut rounds = [[Outcome::default(); 64]; COMPARED_ROUNDS - 1];
        algorithm.batch(Batch::new(64, STREAMS, kernel), &mut *reference::board(), &mut rounds);
        for (tour, (got, expected)) in (64..).zip(rounds.as_flattened().iter().zip(&expected[64..]))
        {
            if got != expected {
                let describe = |outcome: &Outcome| {
                    format!(
                        "{} moves{}",
                        outcome.moves(),
                        if outcome.is_closed() { ", closed" } else { "" }
                    )
                };
                let (kernel, got, expected) = (kernel.name(), describe(got), describe(expected));
                let fault = format!(
                    "For tour {tour}, `batch` ({kernel}) gives {got}, but `tour` gives {expected}."
                );
                return Err(illustrated(&fault, &walk(algorithm, tour, scene).0));
            }
        }
    }
    Ok(())
}
