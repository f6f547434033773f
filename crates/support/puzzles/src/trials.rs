//! The search for a trial: a number that is supposed to be on a cell, and soon leads to a clash.

use progress::{Meter, Stopped};

use crate::Grade;
use crate::gaps::Gaps;
use crate::rules::RULES;
use crate::steps::{Progress, Step, Supposition, needed};
use crate::worksheet::Worksheet;

/// A kind of trial: its grade, the hardest rules within it, and the most deductions until it fails.
#[derive(Clone, Copy)]
struct Effort {
    grade: Grade,
    rules: Grade,
    length: usize,
}

const SHORT: Effort = Effort { grade: Grade::Hard, rules: Grade::Medium, length: 6 };
const LONG: Effort = Effort { grade: Grade::Expert, rules: Grade::Hard, length: 12 };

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
        let (gaps, mut seen) = (Gaps::of(&self.sheet), Vec::new());
        for rule in RULES.into_iter().filter(|rule| rule.grade <= most) {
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
        let standing = if seen.is_empty() { Standing::Stuck } else { Standing::Open };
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
        let (gaps, mut all) = (Gaps::of(self), Vec::new());
        for gap in gaps.all() {
            for (number, places) in gaps.numbers(gap).zip(gaps.places(gap)) {
                all.extend(places.iter().map(|cell| (places.len(), Supposition { number, cell })));
            }
        }
        let with = |all: &[(usize, Supposition)], choices| {
            Vec::from_iter(all.iter().filter(|one| one.0 == choices).map(|one| one.1))
        };
        let mut found = self.shortest_trial(&with(&all, 2), SHORT, meter)?;
        if most >= LONG.grade {
            let mut fitting = vec![0; self.board.len()];
            all.iter().for_each(|(_, supposed)| fitting[supposed.cell] += 1);
            all.iter_mut()
                .for_each(|(choices, supposed)| *choices = fitting[supposed.cell].min(*choices));
            all.sort_by_key(|one| one.0);
            let mut tried = 0;
            for alike in all.chunk_by(|one, other| one.0 == other.0) {
                tried += alike.len();
                if found.is_some() || alike[0].0 > 2 && tried * self.board.len() > BREADTH {
                    break;
                }
                found = self.shortest_trial(&with(alike, alike[0].0), LONG, meter)?;
            }
        }
        Ok(found)
    }

    /// Follows up all the suppositions side by side, a round of deductions at a time. One that fails in
    /// a later round needs at least as many deductions as it has had rounds.
    fn shortest_trial(
        &self,
        all: &[Supposition],
        effort: Effort,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Step>, Stopped> {
        let begin = |&supposed: &Supposition| {
            let mut sheet = self.clone();
            sheet.write(supposed.number, supposed.cell);
            Attempt { supposed, start: sheet.clone(), sheet, steps: Vec::new() }
        };
        let (mut attempts, mut shortest) = (Vec::from_iter(all.iter().map(begin)), None);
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
