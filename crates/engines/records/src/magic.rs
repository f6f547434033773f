//! Magic tours from *quartes*: runs of four steps that form a square or a diamond within a 4x4 block.
//!
//! ```text
//!  a c d b
//!  d b a c      Each block has two diamonds, a and b, and two squares, c and d.
//!  c a b d
//!  b d c a
//! ```
//!
//! A quarte has a square in each row and each column of its block. So it is enough that the runs' numbers
//! add up alike in each *band*, a row or column of blocks, and that each row and column has as many
//! first halves of runs as second halves.
//!
//! A larger board is cut into regions. The tour goes through them and back, so each has low and high numbers
//! alike, and each gives its bands their due. Only tours of this kind are sought, so a failure proves nothing.

mod plan;

use fastrand::Rng;
use geometry::{Attempt, Question, Square};
use progress::{Meter, Stopped};

use plan::{Plan, Run};

/// The steps of the first try. Each later one gets a quarter more, up to the most.
const FIRST_TRY: u64 = 100_000;
const LONGEST_TRY: u64 = 5_000_000;

/// A question with further conditions may have no such tour, and gets only so many steps.
const STEPS_WITH_CONDITIONS: u64 = 100_000_000;

/// Setting up takes time as the square of this.
const MOST_SQUARES: u64 = 2500;

/// A tour that answers a question about magic sums, if the board falls into blocks and one is found.
pub(crate) fn find(
    question: &Question,
    seed: Option<u64>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Square>>, Stopped> {
    let shape = question.shape();
    let size = question.shape().size();
    let has_blocks = [size.rows(), size.cols()]
        .iter()
        .all(|&side| side.is_multiple_of(4) && side >= 8);
    let is_knights = shape.is_rectangle() && shape.has_plain_moves() && size.area() <= MOST_SQUARES;
    if !(has_blocks && is_knights) || question.is_puzzle() {
        return Ok(None);
    }
    let has_conditions = !question.givens().is_empty()
        || !question.required().is_empty()
        || question.symmetry().is_some();
    let mut random = Rng::with_seed(seed.unwrap_or(0));
    let mut steps = FIRST_TRY;
    let mut motions = Question::new(size).motions();
    meter.within(
        if has_conditions {
            STEPS_WITH_CONDITIONS
        } else {
            u64::MAX
        },
        |meter| {
            loop {
                let tour = try_once(question, steps, &mut random, meter)?.unwrap_or_default();
                random.shuffle(&mut motions);
                let images = motions
                    .iter()
                    .map(|motion| Vec::from_iter(tour.iter().map(|&at| motion.of(at, size))));
                let answers = |path: &Vec<Square>| {
                    let attempt = Attempt::from_path(shape.clone(), path.clone())
                        .and_then(|it| it.answering(question));
                    attempt.is_ok_and(|attempt| attempt.fault().is_none())
                };
                if let Some(tour) = images
                    .flat_map(|image| graph::numberings(image, false, &[]))
                    .find(answers)
                {
                    return Ok(tour);
                }
                steps = LONGEST_TRY.min(steps + steps / 4);
            }
        },
    )
}

fn try_once(
    question: &Question,
    steps: u64,
    random: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Square>>, Stopped> {
    let plan = Plan::new(question.shape().size(), random.bool());
    meter.spend(plan.runs.len().pow(2) / 64)?;
    let mut search = Search {
        plan: &plan,
        closed: question.is_closed(),
        placed: vec![None; plan.slots.len()],
        is_used: vec![false; plan.slots.len()],
        halves: plan.halves.clone(),
        bands: plan.bands.clone(),
        random: random.fork(),
    };
    let is_found = meter.within(steps, |meter| search.fill(0, meter))? == Some(true);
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
    /// By their numbers.
    placed: Vec<Option<&'p Run>>,
    /// For each quarte.
    is_used: Vec<bool>,
    /// What is still lacking. See [`Plan`].
    halves: Vec<[i32; 2]>,
    bands: Vec<[i32; 2]>,
    random: Rng,
}

impl<'p> Search<'p> {
    /// Fills the plan's slots from this one on.
    fn fill(&mut self, index: usize, meter: &mut Meter<'_>) -> Result<bool, Stopped> {
        let plan = self.plan;
        let Some(slot) = plan.slots.get(index) else {
            return Ok(true);
        };
        let next = if self.closed {
            (slot.number + 1) % self.placed.len()
        } else {
            slot.number + 1
        };
        let [before, after] = [slot.number.wrapping_sub(1), next].map(|at| *self.placed.get(at)?);
        let candidates = before
            .map(|run| &run.next)
            .or(after.map(|run| &run.previous))
            .unwrap_or(&slot.candidates);
        let first = self.random.usize(..candidates.len().max(1));
        for &candidate in candidates[first..].iter().chain(&candidates[..first]) {
            let run = &plan.runs[candidate];
            if !slot.may_take[candidate]
                || self.is_used[run.quarte]
                || !self.fits(run)
                || after.is_some_and(|after| !run.squares[3].reaches(after.squares[0]))
            {
                continue;
            }
            meter.tick()?;
            self.count(run, slot.number, -1);
            let can_add_up = |&(band, [later_runs, later_sum]): &(usize, [i32; 2])| {
                let [runs, sum] = self.bands[band];
                slot.sums[(runs - later_runs) as usize].contains(&(sum - later_sum))
            };
            if self.can_turn(index) && slot.handed_on.iter().all(can_add_up) {
                self.placed[slot.number] = Some(run);
                if self.fill(index + 1, meter)? {
                    return Ok(true);
                }
            }
            self.placed[slot.number] = None;
            self.count(run, slot.number, 1);
        }
        Ok(false)
    }

    /// Whether the way out, if it is complete, can still be joined to the way back.
    fn can_turn(&self, index: usize) -> bool {
        let runs = &self.plan.runs;
        let farthest = self.placed[self.placed.len() / 2 - 1];
        let is_free = |&next: &usize| !self.is_used[runs[next].quarte] && self.fits(&runs[next]);
        index + 1 == self.placed.len() || farthest.is_none_or(|run| run.next.iter().any(is_free))
    }

    /// Whether each of a run's rows and columns still lacks the half that it would get.
    fn fits(&self, run: &Run) -> bool {
        (0..)
            .zip(run.lines)
            .all(|(index, (line, half))| self.halves[line][half] > run.reserved[index % 2])
    }

    /// Takes a run's share off what is lacking, with a `sign` of -1, or puts it back.
    fn count(&mut self, run: &Run, number: usize, sign: i32) {
        self.is_used[run.quarte] = sign < 0;
        for &(line, half) in run.lines.iter() {
            self.halves[line][half] += sign;
        }
        for band in run.bands {
            let [runs, sum] = self.bands[band];
            self.bands[band] = [runs + sign, sum + sign * number as i32];
        }
    }
}
