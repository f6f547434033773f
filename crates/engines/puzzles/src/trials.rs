//! The search for a trial: a number that is supposed to be on a cell, and soon leads to a clash.

use progress::{Meter, Stopped};

use crate::Grade;
use crate::gaps::Gaps;
use crate::rules::rules_up_to;
use crate::steps::{Progress, Step, Supposition, needed};
use crate::worksheet::Worksheet;

/// A kind of trial: its grade, the hardest rules within it, and the most deductions until it fails.
#[derive(Clone, Copy)]
struct Effort {
    grade: Grade,
    rules: Grade,
    length: usize,
}

const SHORT: Effort = Effort {
    grade: Grade::Hard,
    rules: Grade::Medium,
    length: 6,
};
const LONG: Effort = Effort {
    grade: Grade::Expert,
    rules: Grade::Hard,
    length: 12,
};

/// Long trials go on from two choices to more, while their number times the board's cells is within this.
const BREADTH: usize = 100_000;

/// A supposition that is being followed up.
struct Attempt<'a> {
    supposed: Supposition,
    start: Worksheet<'a>,
    sheet: Worksheet<'a>,
    steps: Vec<Step>,
}

enum Standing {
    Open,
    Stuck,
    Failed,
}

impl Attempt<'_> {
    /// Makes all the deductions that are to be seen now. A clash comes before any of them.
    fn advance(&mut self, most: Grade) -> Standing {
        let gaps = Gaps::of(&self.sheet);
        let mut seen = Vec::new();
        for rule in rules_up_to(most) {
            for look in rule.looks(self.sheet.board.len()) {
                match look.at(&gaps) {
                    Ok(found) => seen.extend(found.map(|_| Step::Look(look))),
                    Err(_) => {
                        self.steps.push(Step::Look(look));
                        return Standing::Failed;
                    }
                }
            }
        }
        let standing = if seen.is_empty() {
            Standing::Stuck
        } else {
            Standing::Open
        };
        for step in seen {
            match step.on(&self.sheet) {
                Ok(None) => continue,
                Ok(Some(finding)) => self.sheet.apply(&finding),
                Err(_) => {
                    self.steps.push(step);
                    return Standing::Failed;
                }
            }
            self.steps.push(step);
        }
        standing
    }
}

impl Worksheet<'_> {
    /// A trial is worth most where it leaves the fewest choices, so those come first.
    pub(crate) fn trial(
        &self,
        most: Grade,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Step>, Stopped> {
        if most < SHORT.grade {
            return Ok(None);
        }
        let gaps = Gaps::of(self);
        let mut all = Vec::new();
        for gap in gaps.all() {
            for (number, places) in gaps.numbers(gap).zip(gaps.places(gap)) {
                all.extend(
                    places
                        .iter()
                        .map(|cell| (places.len(), Supposition { number, cell })),
                );
            }
        }
        let of_two = all
            .iter()
            .filter(|(choices, _)| *choices == 2)
            .map(|one| one.1);
        let short = self.shortest_trial(of_two, SHORT, meter)?;
        if short.is_some() || most < LONG.grade {
            return Ok(short);
        }

        let mut fitting = vec![0; self.board.len()];
        for (_, supposed) in &all {
            fitting[supposed.cell] += 1;
        }
        for (choices, supposed) in &mut all {
            *choices = fitting[supposed.cell].min(*choices);
        }
        all.sort_by_key(|one| one.0);
        let mut tried = 0;
        for alike in all.chunk_by(|one, other| one.0 == other.0) {
            tried += alike.len();
            if alike[0].0 > 2 && tried * self.board.len() > BREADTH {
                break;
            }
            let long = self.shortest_trial(alike.iter().map(|one| one.1), LONG, meter)?;
            if long.is_some() {
                return Ok(long);
            }
        }
        Ok(None)
    }

    /// Follows up all the suppositions side by side, a round of deductions at a time. One that fails in
    /// a later round needs at least as many deductions as it has had rounds.
    fn shortest_trial(
        &self,
        all: impl Iterator<Item = Supposition>,
        effort: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Step>, Stopped> {
        let begin = |supposed: Supposition| {
            let mut sheet = self.clone();
            sheet.write(supposed.number, supposed.cell);
            Attempt {
                supposed,
                start: sheet.clone(),
                sheet,
                steps: Vec::new(),
            }
        };
        let mut attempts: Vec<_> = all.map(begin).collect();
        let mut shortest = None;
        let mut to_beat = effort.length + 1;
        for round in 0..=effort.length {
            for mut attempt in std::mem::take(&mut attempts) {
                if to_beat <= round {
                    return Ok(shortest);
                }
                meter.spend(1)?;
                match attempt.advance(effort.rules) {
                    Standing::Open => attempts.push(attempt),
                    Standing::Stuck => {}
                    Standing::Failed => {
                        let fails = |progress: &Progress| progress.1.is_some();
                        if let Some(steps) =
                            needed(&attempt.start, &attempt.steps, to_beat - 1, fails)
                        {
                            to_beat = steps.len() - 1;
                            shortest = Some(Step::Trial(attempt.supposed, steps, effort.grade));
                        }
                    }
                }
            }
        }
        Ok(shortest)
    }
}
