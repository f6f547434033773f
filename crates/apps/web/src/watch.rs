//! Searches as animations that can jump to any step.

mod backtracking;
mod frame;
mod leaper;
mod timeline;
mod walks;

use std::cell::RefCell;
use std::time::Duration;

use anyhow::{Context, Result};
use backtrack::{Method, Search};
use commands::values::move_order;
use geometry::{Shape, Square, Wrap};
use rules::Algorithm;
use serde::{Deserialize, Serialize};
use tour_api::Seed;
use tsify::Tsify;

use crate::board::{Board, View};
use crate::fields;
use backtracking::Backtracking;
use frame::Frame;
use timeline::{Animation, Timeline};
use walks::Walks;

/// The work between two pictures.
const SLICE: Duration = Duration::from_millis(30);

thread_local! {
    /// The last show that was asked for.
    static RUNNING: RefCell<Option<(Show, Timeline<Vec<Pane>>)>> = const { RefCell::new(None) };
}

#[derive(Clone, PartialEq, Deserialize, Tsify)]
pub struct Show {
    board: String,
    piece: String,
    holes: String,
    from: String,
    left: String,
    /// Empty if there is one search.
    right: String,
    order: String,
    seed: String,
}

#[derive(Serialize, Tsify)]
pub struct Stage {
    board: Board,
    start: usize,
    backtracks: bool,
    #[serde(rename = "hasChance")]
    has_chance: bool,
}

#[derive(Serialize, Tsify)]
pub struct Moment {
    step: u64,
    /// The last step, once it is known.
    end: Option<u64>,
    frames: Vec<Frame>,
}

#[derive(Clone)]
enum Pane {
    Walks(Box<Walks>),
    Backtracking(Box<Backtracking>),
}

impl Animation for Vec<Pane> {
    fn advance(&mut self, steps: u64) -> u64 {
        let advance = |pane: &mut Pane| match pane {
            Pane::Walks(walks) => walks.advance(steps),
            Pane::Backtracking(search) => search.advance(steps),
        };
        self.iter_mut().map(advance).fold(0, u64::max)
    }

    fn is_over(&self) -> bool {
        self.iter().all(|pane| match pane {
            Pane::Walks(walks) => walks.is_over(),
            Pane::Backtracking(search) => search.is_over(),
        })
    }
}

impl Show {
    /// The board and the start. Without one it is the first open square, as in the textbooks.
    fn ground(&self) -> Result<(Shape, Square)> {
        let shape = fields::shape(&self.board, &self.holes, &self.piece, Wrap::None)?;
        let named = |name: &str| {
            shape
                .check(fields::square("Start", name, shape.size())?)
                .context("Start")
        };
        let start = fields::optional(&self.from, named)?.or(shape.squares().next());
        Ok((
            shape,
            start.context("Holes: the board has no other square")?,
        ))
    }

    /// With `Method::Plain` for `pruning` they are quick to set up, as that never asks the solver.
    fn panes(&self, pruning: Method) -> Result<Vec<Pane>> {
        let (shape, start) = self.ground()?;
        let seed = Seed(fields::count("Seed", &self.seed)?);
        let mut search = Search::new(shape.size());
        search.from = start;
        search.order = fields::named("Order", move_order(&self.order))?;
        let pane = |name: &str| {
            let mut search = search;
            (search.method, search.warnsdorff) = match name {
                "backtrack" => (Method::Plain, 0),
                "backtrack-pruned" => (pruning, 0),
                "backtrack-warnsdorff" => (Method::Plain, u64::MAX),
                rule => {
                    let algorithm: Algorithm = rule.parse().context("Search")?;
                    let walks = Walks::new(&algorithm.rule, &shape, start, algorithm.streams(seed));
                    return Ok(Pane::Walks(walks.into()));
                }
            };
            Ok(Pane::Backtracking(
                Backtracking::new(&search, &shape)?.into(),
            ))
        };
        Ok([pane(&self.left)?]
            .into_iter()
            .chain(fields::optional(&self.right, pane)?)
            .collect())
    }

    pub(crate) fn stage(&self) -> Result<Stage> {
        let (shape, start) = self.ground()?;
        let panes = self.panes(Method::Plain)?;
        Ok(Stage {
            board: View::whole(&shape).board(),
            start: shape.size().index(start),
            backtracks: panes
                .iter()
                .any(|pane| matches!(pane, Pane::Backtracking(_))),
            has_chance: panes
                .iter()
                .any(|pane| matches!(pane, Pane::Walks(walks) if walks.has_chance())),
        })
    }

    pub(crate) fn moment(&self, step: u64) -> Result<Moment> {
        let (shape, _) = self.ground()?;
        let mut timeline = match RUNNING.take() {
            Some((show, timeline)) if show == *self => timeline,
            _ => {
                // A single walk is over by then, and so its length is known from the start.
                let mut timeline = Timeline::new(self.panes(Method::Pruned)?);
                timeline.seek(shape.len(), SLICE);
                timeline
            }
        };
        let (step, panes) = timeline.seek(step, SLICE);
        let frame = |pane: &Pane| match pane {
            Pane::Walks(walks) => walks.frame(&shape),
            Pane::Backtracking(search) => search.frame(&shape),
        };
        let moment = Moment {
            step,
            frames: panes.iter().map(frame).collect(),
            end: timeline.end(),
        };
        RUNNING.set(Some((self.clone(), timeline)));
        Ok(moment)
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use backtrack::{Action, Hopeless};
    use geometry::Size;

    use super::frame::Standing;
    use super::*;

    fn frame(board: &str, search: &str, step: u64) -> (Frame, Option<u64>) {
        let [board, piece, holes, from, left, right, order, seed] =
            [board, "knight", "", "", search, "", "anticlockwise", "7"].map(str::to_owned);
        let show = Show {
            board,
            piece,
            holes,
            from,
            left,
            right,
            order,
            seed,
        };
        let mut moments = std::iter::repeat_with(|| show.moment(step).unwrap());
        let is_there = |moment: &Moment| moment.step == step || moment.end == Some(moment.step);
        let Moment {
            mut frames, end, ..
        } = moments.find(is_there).unwrap();
        (frames.remove(0), end)
    }

    #[test]
    fn any_step_of_a_backtracking_search_is_that_of_its_trace() {
        let mut random = fastrand::Rng::with_seed(1);
        for (side, name, method) in [
            (4, "backtrack", Method::Plain),
            (5, "backtrack", Method::Plain),
            (4, "backtrack-pruned", Method::Pruned),
            (8, "backtrack-pruned", Method::Pruned),
        ] {
            let mut search = Search::new(Size::new(side, side).unwrap());
            search.method = method;
            let mut path = Vec::new();
            let mut pruned = 0;
            let mut trace = Vec::new();
            for event in search.events(&mut |_| ControlFlow::Continue(())).unwrap() {
                path.push(search.size.index(event.square));
                path.truncate(event.depth());
                let is_plain = |why| matches!(why, Hopeless::Stuck | Hopeless::Exhausted);
                pruned +=
                    u64::from(matches!(event.action, Action::Retreat(why, _) if !is_plain(why)));
                trace.push((path.clone(), pruned));
            }
            for step in std::iter::repeat_with(|| random.usize(..trace.len() - 1)).take(200) {
                let (path, pruned) = &trace[step];
                let (next, _) = &trace[step + 1];
                let (frame, _) = frame(&side.to_string(), name, step as u64);
                assert_eq!(frame.path, *path);
                let count = frame.counts.iter().find(|count| count.0 == "Pruned");
                assert_eq!(
                    count.map_or(0, |count| geometry::parse_count(&count.1).unwrap()),
                    *pruned
                );
                let chosen = frame
                    .candidates
                    .iter()
                    .find(|one| one.1.standing == Standing::Chosen);
                assert_eq!(chosen.map(|one| &one.0), next.get(path.len()));
            }
            let (last, end) = frame(&side.to_string(), name, u64::MAX);
            assert_eq!(end, Some(trace.len() as u64 - 1));
            assert!(
                last.sentence
                    .starts_with(if side == 4 { "No tour" } else { "A full tour" })
            );
        }
    }

    #[test]
    fn a_walk_goes_where_it_says_and_starts_again_only_with_chance() {
        for (rule, has_chance) in [
            ("brute", true),
            ("high-access", false),
            ("high-centre,random", true),
        ] {
            let mut restarts = 0;
            for step in 0..200 {
                let (now, end) = frame("6x7", rule, step);
                let (next, _) = frame("6x7", rule, step + 1);
                let chosen = now
                    .candidates
                    .iter()
                    .find(|one| one.1.standing == Standing::Chosen);
                assert_eq!(chosen.map(|one| &one.0), next.path.get(now.path.len()));
                restarts += usize::from(next.path.len() == 1);
                assert!(has_chance || end.is_some());
            }
            assert_eq!(restarts > 0, has_chance, "{rule}");
        }
    }
}
