//! The order of the deductions.
//!
//! The simplest deduction is always made first. Of those that lead up to a number or to a clash, only
//! the ones that it needs are kept, which is found by leaving each out in turn.

use progress::{Meter, Stopped};

use crate::Grade;
use crate::gaps::Gaps;
use crate::rules::{Because, Clash, Finding, Found, Look, rules_up_to};
use crate::worksheet::{Cell, Number, Worksheet};

/// So many steps that lead to no number are given up.
const MOST_STEPS_FOR_A_NUMBER: usize = 300;

/// A deduction that can be made again on another sheet.
#[derive(Clone)]
pub(crate) enum Step {
    Look(Look),
    Trial(Supposition, Vec<Step>, Grade),
}

#[derive(Clone, Copy)]
pub(crate) struct Supposition {
    pub number: Number,
    pub cell: Cell,
}

impl Step {
    pub(crate) fn grade(&self) -> Grade {
        match self {
            Self::Look(look) => look.rule.grade,
            Self::Trial(.., grade) => *grade,
        }
    }

    pub(crate) fn on(&self, sheet: &Worksheet<'_>) -> Found {
        let gaps = Gaps::of(sheet);
        let (Supposition { number, cell }, steps) = match self {
            Self::Look(look) => return look.at(&gaps),
            Self::Trial(supposed, steps, _) => (*supposed, steps),
        };
        let Some(gap) = gaps.around(number) else {
            return Ok(None);
        };
        let mut others = gaps.places_of(gap, number);
        if !others.contains(cell) {
            return Ok(None);
        }
        others.remove(cell);
        let mut supposed = sheet.clone();
        supposed.write(number, cell);
        if make_all(&mut supposed, steps).1.is_none() {
            return Ok(None);
        }
        Ok(Some(
            match others.iter().next().filter(|_| others.len() == 1) {
                Some(other) => Finding::Write(number, other, Because::Trial(cell)),
                None => Finding::RuleOut(number, cell),
            },
        ))
    }
}

/// Makes those of the steps that hold, as far as a clash.
fn make_all(sheet: &mut Worksheet<'_>, steps: &[Step]) -> Progress {
    let mut made = Vec::new();
    for step in steps {
        match step.on(sheet) {
            Ok(Some(finding)) => {
                sheet.apply(&finding);
                made.push((finding, step.grade()));
            }
            Ok(None) => {}
            Err(clash) => return (made, Some(clash)),
        }
    }
    (made, None)
}

/// Some deductions with their grades, and any clash in which they end.
pub(crate) type Progress = (Vec<(Finding, Grade)>, Option<Clash>);

/// The steps that the last one needs, with it. `None` if they are more than `most`.
pub(crate) fn needed(
    start: &Worksheet<'_>,
    steps: &[Step],
    most: usize,
    is_goal: impl Fn(&Progress) -> bool,
) -> Option<Vec<Step>> {
    let (last, earlier) = steps.split_last()?;
    let mut sheet = start.clone();
    let mut before_each = Vec::new();
    for step in earlier {
        before_each.push(sheet.clone());
        make_all(&mut sheet, std::slice::from_ref(step));
    }
    let mut kept = vec![last.clone()];
    for (step, mut sheet) in earlier.iter().zip(before_each).rev() {
        if !is_goal(&make_all(&mut sheet, &kept)) {
            if kept.len() > most {
                return None;
            }
            kept.insert(0, step.clone());
        }
    }
    Some(kept)
}

impl Worksheet<'_> {
    /// Makes the deductions that lead to the next number, or to a clash. If neither is reached, there
    /// are none.
    pub(crate) fn next_number(
        &mut self,
        most: Grade,
        meter: &mut Meter<'_>,
    ) -> Result<Progress, Stopped> {
        let steps = self.steps_to_next_number(most, meter)?;
        Ok(make_all(self, &steps))
    }

    /// The steps of those deductions, which are not made yet.
    pub(crate) fn steps_to_next_number(
        &self,
        most: Grade,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Step>, Stopped> {
        let mut ahead = self.clone();
        let mut steps = Vec::new();
        let is_goal = |(made, clash): &Progress| {
            clash.is_some()
                || made
                    .last()
                    .is_some_and(|made| matches!(made.0, Finding::Write(..)))
        };
        while steps.len() < MOST_STEPS_FOR_A_NUMBER
            && let Some(step) = ahead.simplest_step(most, meter)?
        {
            steps.push(step);
            if is_goal(&make_all(&mut ahead, &steps[steps.len() - 1..])) {
                return Ok(needed(self, &steps, usize::MAX, is_goal).unwrap_or(steps));
            }
        }
        Ok(Vec::new())
    }

    /// Whether the deductions of a grade lead to a number, on a sheet that has a solution. This is
    /// quick, as it makes all that a rule finds at once, and keeps those that were not needed.
    pub(crate) fn reaches(
        &mut self,
        number: Number,
        most: Grade,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Stopped> {
        while self.cell_of[number].is_none() {
            meter.spend(1)?;
            let gaps = Gaps::of(self);
            let mut by_rule = rules_up_to(most).map(|rule| {
                Vec::from_iter(
                    rule.looks(self.board.len())
                        .filter_map(|look| look.at(&gaps).ok()?),
                )
            });
            if let Some(findings) = by_rule.find(|findings| !findings.is_empty()) {
                for finding in findings.iter() {
                    self.apply(finding);
                }
            } else {
                let trial = self.trial(most, meter)?;
                if make_all(self, trial.as_slice()).0.is_empty() {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn simplest_step(&self, most: Grade, meter: &mut Meter<'_>) -> Result<Option<Step>, Stopped> {
        meter.spend(1)?;
        let gaps = Gaps::of(self);
        let mut looks = rules_up_to(most).flat_map(|rule| rule.looks(self.board.len()));
        match looks.find(|look| !matches!(look.at(&gaps), Ok(None))) {
            Some(look) => Ok(Some(Step::Look(look))),
            None => self.trial(most, meter),
        }
    }
}
