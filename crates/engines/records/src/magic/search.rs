//! Backtracking over the runs of a [`Plan`].

use fastrand::Rng;
use geometry::{Question, Square};
use progress::{Meter, Stopped};

use super::plan::{BandShare, Plan, Position, Run};

/// Making a plan compares every two runs, so many in the time of one step.
const COMPARISONS_PER_STEP: usize = 64;

/// A magic tour of the question's board, if so many steps find one.
pub(super) fn try_once(
    question: &Question,
    budget: u64,
    random: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Square>>, Stopped> {
    let plan = Plan::new(question.shape().size(), random.bool());
    meter.spend(plan.runs.len().pow(2) / COMPARISONS_PER_STEP)?;
    let mut search = Search {
        plan: &plan,
        closed: question.is_closed(),
        placed: vec![None; plan.positions.len()],
        is_used: vec![false; plan.positions.len()],
        halves_lacking: plan.halves.clone(),
        bands_lacking: plan.bands.clone(),
        random: random.fork(),
    };
    let is_found = meter.within(budget, |meter| search.fill_from(0, meter))? == Some(true);
    Ok(is_found.then(|| {
        search
            .placed
            .iter()
            .flatten()
            .flat_map(|run| run.squares)
            .collect()
    }))
}

struct Search<'p> {
    plan: &'p Plan,
    closed: bool,
    /// The runs of the tour, by their numbers.
    placed: Vec<Option<&'p Run>>,
    /// For each quarte.
    is_used: Vec<bool>,
    /// What each line, and each band, still needs of what the plan gives it.
    halves_lacking: Vec<[i32; 2]>,
    bands_lacking: Vec<BandShare>,
    random: Rng,
}

impl<'p> Search<'p> {
    /// Fills the plan's positions from this index on. Returns whether that succeeded.
    fn fill_from(&mut self, index: usize, meter: &mut Meter<'_>) -> Result<bool, Stopped> {
        let plan = self.plan;
        let Some(position) = plan.positions.get(index) else {
            return Ok(true);
        };
        let (before, after) = self.neighbours_of(position.number);
        let candidates = match (before, after) {
            (Some(before), _) => &before.next,
            (None, Some(after)) => &after.previous,
            (None, None) => &position.candidates,
        };

        let (late, early) = candidates.split_at(self.random.usize(..candidates.len().max(1)));
        for &candidate in early.iter().chain(late) {
            let run = &plan.runs[candidate];
            let leads_on = || after.is_none_or(|after| run.leads_to(after));
            if !(position.may_take[candidate] && self.is_available(run) && leads_on()) {
                continue;
            }
            meter.tick()?;
            self.count(run, position.number, Count::Take);
            if self.can_turn_back(index) && self.can_bands_add_up(position) {
                self.placed[position.number] = Some(run);
                if self.fill_from(index + 1, meter)? {
                    return Ok(true);
                }
            }
            self.placed[position.number] = None;
            self.count(run, position.number, Count::GiveBack);
        }
        Ok(false)
    }

    /// The runs just before and after the one with this number, as far as they are placed.
    fn neighbours_of(&self, number: usize) -> (Option<&'p Run>, Option<&'p Run>) {
        let next = if self.closed {
            (number + 1) % self.placed.len()
        } else {
            number + 1
        };
        let before = number
            .checked_sub(1)
            .and_then(|previous| self.placed[previous]);
        (before, self.placed.get(next).copied().flatten())
    }

    /// Whether a run's quarte is unused, and each of its lines still lacks the half that it would get.
    fn is_available(&self, run: &Run) -> bool {
        !self.is_used[run.quarte]
            && run.crossings.iter().all(|crossing| {
                self.halves_lacking[crossing.line][crossing.half] > crossing.reserved
            })
    }

    /// Whether the way out, if it is complete, can still be joined to the way back.
    fn can_turn_back(&self, index: usize) -> bool {
        let is_last = index + 1 == self.placed.len();
        let farthest = self.placed[self.placed.len() / 2 - 1];
        is_last
            || farthest.is_none_or(|run| {
                run.next
                    .iter()
                    .any(|&next| self.is_available(&self.plan.runs[next]))
            })
    }

    /// Whether the region's later positions can give each of its bands just what later regions will not.
    fn can_bands_add_up(&self, position: &Position) -> bool {
        position.left_to_later_regions.iter().all(|&(band, later)| {
            let lacking = self.bands_lacking[band];
            position.possible_sums[(lacking.runs - later.runs) as usize]
                .contains(&(lacking.sum - later.sum))
        })
    }

    fn count(&mut self, run: &Run, number: usize, count: Count) {
        self.is_used[run.quarte] = count == Count::Take;
        let change = count as i32;
        for crossing in &run.crossings {
            self.halves_lacking[crossing.line][crossing.half] += change;
        }
        for band in run.bands {
            self.bands_lacking[band].runs += change;
            self.bands_lacking[band].sum += change * number as i32;
        }
    }
}

/// What a run does to the counts of what is lacking.
#[derive(Clone, Copy, PartialEq)]
enum Count {
    Take = -1,
    GiveBack = 1,
}
