//! Searches as animations that can jump to any step.

mod backtracking;
mod frame;
mod timeline;
mod walks;

use std::time::Duration;

use backtrack::{Method, Search};
use geometry::{MoveOrder, Shape, Square};
use rules::Algorithm;
use tour_api::Seed;

use crate::{Error, Result};
use backtracking::Backtracking;
pub use frame::{Chip, Frame, Retreat, Standing, Table};
use timeline::{Animation, Timeline};
use walks::Walks;

/// The work between two pictures, which leaves some 30 of them a second.
const SLICE: Duration = Duration::from_millis(30);

/// A search that can be watched.
pub enum Subject {
    Rule(Algorithm),
    Backtracking,
    /// Backtracking that leaves out hopeless branches.
    Pruned,
    /// Backtracking that tries the squares with the fewest exits first.
    Warnsdorff,
}

/// Some searches, side by side on one board.
pub struct Race {
    pub board: Shape,
    pub start: Square,
    pub subjects: Vec<Subject>,
    /// For backtracking.
    pub order: MoveOrder,
    /// For a rule with chance.
    pub seed: Seed,
}

/// A race under way.
pub struct Player {
    board: Shape,
    timeline: Timeline<Vec<Pane>>,
}

/// The searches at one step.
pub struct Moment {
    pub step: u64,
    /// The last step, once it is known.
    pub end: Option<u64>,
    pub frames: Vec<Frame>,
}

#[derive(Clone)]
enum Pane {
    Walks(Box<Walks>),
    Backtracking(Box<Backtracking>),
}

impl std::str::FromStr for Subject {
    type Err = rules::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Ok(match name {
            "backtrack" => Self::Backtracking,
            "backtrack-pruned" => Self::Pruned,
            "backtrack-warnsdorff" => Self::Warnsdorff,
            rule => Self::Rule(rule.parse()?),
        })
    }
}

impl Race {
    pub fn backtracks(&self) -> bool {
        self.subjects
            .iter()
            .any(|subject| !matches!(subject, Subject::Rule(_)))
    }

    pub fn has_chance(&self) -> bool {
        let has_chance = |subject: &Subject| matches!(subject, Subject::Rule(algorithm) if algorithm.rule.has_chance());
        self.subjects.iter().any(has_chance)
    }

    /// It may take long, as pruning asks the solver about the start.
    pub fn begin(&self) -> Result<Player> {
        let panes = self.subjects.iter().map(|subject| self.pane(subject));
        let mut timeline = Timeline::new(panes.collect::<Result<_>>()?);
        // A single walk is over by then, and so its length is known from the start.
        timeline.seek(self.board.len(), SLICE);
        Ok(Player {
            board: self.board.clone(),
            timeline,
        })
    }

    fn pane(&self, subject: &Subject) -> Result<Pane> {
        let (method, warnsdorff) = match subject {
            Subject::Rule(algorithm) => {
                let streams = algorithm.streams(self.seed);
                return Ok(Pane::Walks(
                    Walks::new(&algorithm.rule, &self.board, self.start, streams).into(),
                ));
            }
            Subject::Backtracking => (Method::Plain, 0),
            Subject::Pruned => (Method::Pruned, 0),
            Subject::Warnsdorff => (Method::Plain, u64::MAX),
        };
        let search = Search {
            size: self.board.size(),
            from: self.start,
            order: self.order,
            warnsdorff,
            method,
        };
        let backtracking = Backtracking::new(&search, &self.board);
        Ok(Pane::Backtracking(
            backtracking
                .map_err(|cause| Error::Refused(cause.to_string()))?
                .into(),
        ))
    }
}

impl Player {
    /// The searches at a step, or as near to it as a moment's work gets.
    pub fn moment(&mut self, step: u64) -> Moment {
        let (step, panes) = self.timeline.seek(step, SLICE);
        let frame = |pane: &Pane| match pane {
            Pane::Walks(walks) => walks.frame(),
            Pane::Backtracking(search) => search.frame(&self.board),
        };
        let frames = panes.iter().map(frame).collect();
        Moment {
            step,
            end: self.timeline.end(),
            frames,
        }
    }
}

impl Animation for Vec<Pane> {
    fn advance(&mut self, steps: u64) -> u64 {
        let mut most_taken = 0;
        for pane in self {
            let taken = match pane {
                Pane::Walks(walks) => walks.advance(steps),
                Pane::Backtracking(search) => search.advance(steps),
            };
            most_taken = most_taken.max(taken);
        }
        most_taken
    }

    fn is_over(&self) -> bool {
        self.iter().all(|pane| match pane {
            Pane::Walks(walks) => walks.is_over(),
            Pane::Backtracking(search) => search.is_over(),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use backtrack::Order;
    use geometry::Size;

    use super::*;

    fn player(size: Size, subject: &str) -> Player {
        let race = Race {
            board: size.into(),
            start: Square::new(0, 0),
            subjects: vec![subject.parse().unwrap()],
            order: Order::Anticlockwise.into(),
            seed: Seed(7),
        };
        race.begin().unwrap()
    }

    /// The frame at a step, and the last step if it is known.
    fn frame_at(player: &mut Player, step: u64) -> (Frame, Option<u64>) {
        loop {
            let mut moment = player.moment(step);
            if moment.step == step || moment.end == Some(moment.step) {
                return (moment.frames.remove(0), moment.end);
            }
        }
    }

    fn chosen(frame: &Frame) -> Option<&Square> {
        let chosen = frame
            .candidates
            .iter()
            .find(|(_, chip)| chip.standing == Standing::Chosen);
        chosen.map(|(square, _)| square)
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
            let search = Search {
                method,
                ..Search::new(Size::new(side, side).unwrap())
            };
            let mut path = Vec::new();
            let mut pruned = 0;
            let mut trace = Vec::new();
            for event in search.events(&mut |_| ControlFlow::Continue(())).unwrap() {
                path.push(event.square);
                path.truncate(event.depth());
                pruned += u64::from(event.is_pruning());
                trace.push((path.clone(), pruned));
            }

            let player = &mut player(search.size, name);
            for _ in 0..200 {
                let step = random.usize(..trace.len() - 1);
                let (path, pruned) = &trace[step];
                let (next_path, _) = &trace[step + 1];
                let (frame, _) = frame_at(player, step as u64);
                assert_eq!(frame.path, *path);
                let count = frame.counts.iter().find(|(name, _)| *name == "Pruned");
                assert_eq!(count.map_or(0, |&(_, count)| count), *pruned);
                assert_eq!(chosen(&frame), next_path.get(path.len()));
            }
            let (last, end) = frame_at(player, u64::MAX);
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
            let player = &mut player(Size::new(6, 7).unwrap(), rule);
            let mut restarts = 0;
            for step in 0..200 {
                let (now, end) = frame_at(player, step);
                let (next, _) = frame_at(player, step + 1);
                assert_eq!(chosen(&now), next.path.get(now.path.len()));
                restarts += usize::from(next.path.len() == 1);
                assert!(has_chance || end.is_some());
            }
            assert_eq!(restarts > 0, has_chance, "{rule}");
        }
    }
}
