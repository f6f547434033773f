//! The search for the longest walk whose moves may cross.
//!
//! [`bound`] says how long one can be at most. Three methods then take turns, until that bound is met or the
//! last of them has tried everything.

use fastrand::Rng;
use geometry::{Square, Walk};
use graph::Node;
use progress::{Meter, Outcome, Schedule, Stopped, Turn};
use solver::parts::{Problem, find_tour};

use super::best::Best;
use super::{backtracking, bound, omission, rotations};

/// The steps of each method's first turn. They are enough for a tour of an easy board.
const FIRST_TURN: u64 = 50_000;
const FIRST_TURN_PER_SQUARE: u64 = 300;

/// The turns grow slowly, because each round is also a fresh try at which nodes to leave out.
const GROWTH: f64 = 1.5;

enum Method {
    /// While the bound allows a full tour, the solver looks for one.
    Tour,
    /// [`omission`] leaves out some nodes and tours the rest, and [`rotations`] lengthens that walk.
    LocalSearch,
    /// A complete search, which proves the answer on a small board.
    Backtracking,
}

fn first_turn(problem: Problem<'_>) -> u64 {
    FIRST_TURN + FIRST_TURN_PER_SQUARE * problem.shape.len()
}

/// A tour of a large rectangle is found much sooner than any bound.
pub(super) fn quick_tour(
    problem: Problem<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Square>>, Stopped> {
    if !problem.suits_blocks() {
        return Ok(None);
    }
    let tour = meter
        .within(first_turn(problem), |meter| find_tour(problem, meter))?
        .flatten();
    Ok(tour.map(|tour| tour.squares().collect()))
}

/// Returns once the best walk is proved to be the longest.
pub(super) fn search(
    best: &mut Best<'_>,
    problem: Problem<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    let components = bound::tighten(best, meter)?;
    let mut random = Rng::with_seed(problem.seed.unwrap_or(0));
    let methods = [Method::Tour, Method::LocalSearch, Method::Backtracking];
    Schedule::new(first_turn(problem), GROWTH).take_turns(methods, |method, turn| {
        if best.is_proved() {
            return Ok(Outcome::Answer(()));
        }
        match method {
            Method::Tour => seek_tour(best, problem, turn, meter),
            Method::LocalSearch => {
                search_locally(best, &components, turn, &mut random, meter)?;
                Ok(Outcome::Unfinished)
            }
            Method::Backtracking => meter
                .within(turn.budget, |meter| backtracking::search(best, meter))
                .map(Outcome::from),
        }
    })?;
    Ok(())
}

fn seek_tour(
    best: &mut Best<'_>,
    problem: Problem<'_>,
    turn: Turn,
    meter: &mut Meter<'_>,
) -> Result<Outcome<()>, Stopped> {
    let graph = best.wanted.graph;
    if best.bound < graph.node_count() {
        return Ok(Outcome::Withdrawn);
    }
    // Like the walk, the tour is sought from whichever end is named.
    let problem = Problem {
        from: problem.ends().next(),
        to: problem.ends().nth(1),
        ..problem
    };
    Ok(
        match meter.within(turn.budget, |meter| find_tour(problem, meter))? {
            Some(Some(tour)) => {
                best.path = tour.squares().map(|square| graph.node(square)).collect();
                Outcome::Answer(())
            }
            Some(None) => {
                best.bound = bound::with_parity(best.wanted, best.bound.saturating_sub(1));
                Outcome::Withdrawn
            }
            None => Outcome::Unfinished,
        },
    )
}

/// The rounds go through the biconnected components in turn.
fn search_locally(
    best: &mut Best<'_>,
    components: &[Vec<Node>],
    turn: Turn,
    random: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<(), Stopped> {
    let could_improve =
        |component: &&Vec<Node>| !best.wanted.closed || component.len() > best.path.len();
    let promising: Vec<_> = components.iter().filter(could_improve).collect();
    let mut start = Vec::new();
    if !promising.is_empty() {
        let component = promising[turn.round % promising.len()];
        let earlier_tries = turn.round / promising.len();
        start = omission::walk(
            best.wanted,
            component,
            earlier_tries,
            turn.budget,
            random,
            meter,
        )?;
    }
    rotations::lengthen(best, start, turn.budget, random, meter)
}
