//! The order of the deductions, and trials.
//!
//! The simplest deduction is always made first. Of those that lead up to a number or to a clash, only
//! the ones that it needs are kept, which is found by leaving each out in turn.

use progress::{Meter, Stopped};

use crate::Grade;
use crate::gaps::Gaps;
use crate::rules::{Because, Clash, Finding, Found, Look, RULES, Trial};
use crate::worksheet::{Cell, Number, Worksheet};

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

/// So many steps that lead to no number are given up.
const MOST_STEPS_FOR_A_NUMBER: usize = 300;

/// A deduction that can be made again on another sheet.
#[derive(Clone)]
enum Step {
    Look(Look),
    Trial(Supposition, Vec<Step>, Grade),
}

#[derive(Clone, Copy)]
struct Supposition {
    number: Number,
    cell: Cell,
}

impl Step {
    fn grade(&self) -> Grade {
        match self {
            Self::Look(look) => look.rule.grade,
            Self::Trial(.., grade) => *grade,
        }
    }

    fn on(&self, sheet: &Worksheet<'_>) -> Found {
        let gaps = Gaps::of(sheet);
        let (Supposition { number, cell }, steps) = match self {
            Self::Look(look) => return look.at(&gaps),
            Self::Trial(supposed, steps, _) => (*supposed, steps),
        };
        let Some(gap) = gaps.around(number) else { return Ok(None) };
        let mut others = gaps.places(gap)[gaps.offset(gap, number)];
        if !others.contains(cell) {
            return Ok(None);
        }
        others.remove(cell);
        let mut supposed = sheet.clone();
        supposed.write(number, cell);
        let (made, Some(clash)) = make_all(&mut supposed, steps) else { return Ok(None) };
        let trial = Trial { findings: made.into_iter().map(|made| made.0).collect(), clash };
        Ok(Some(match others.iter().next().filter(|_| others.len() == 1) {
            Some(other) => Finding::Write(number, other, Because::Trial(cell, trial)),
            None => Finding::RuleOut(number, cell, trial),
        }))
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
fn needed(
    start: &Worksheet<'_>,
    steps: &[Step],
    most: usize,
    is_goal: impl Fn(&Progress) -> bool,
) -> Option<Vec<Step>> {
    let (last, earlier) = steps.split_last()?;
    let (mut sheet, mut before_each) = (start.clone(), Vec::new());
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
    /// Makes the deductions that lead to the next number, or to a clash. If neither is reached, there
    /// are none.
    pub(crate) fn next_number(
        &mut self,
        most: Grade,
        meter: &mut Meter<'_>,
    ) -> Result<Progress, Stopped> {
        let (mut ahead, mut steps) = (self.clone(), Vec::new());
        let is_goal = |(made, clash): &Progress| {
            clash.is_some() || made.last().is_some_and(|made| matches!(made.0, Finding::Write(..)))
        };
        while steps.len() < MOST_STEPS_FOR_A_NUMBER
            && let Some(step) = ahead.simplest_step(most, meter)?
        {
            steps.push(step);
            if is_goal(&make_all(&mut ahead, &steps[steps.len() - 1..])) {
                let steps = needed(self, &steps, usize::MAX, is_goal).unwrap_or(steps);
                return Ok(make_all(self, &steps));
            }
        }
        Ok((Vec::new(), None))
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
            let mut by_rule = RULES.into_iter().filter(|rule| rule.grade <= most).map(|rule| {
                Vec::from_iter(rule.looks(self.board.len()).filter_map(|look| look.at(&gaps).ok()?))
            });
            if let Some(findings) = by_rule.find(|findings| !findings.is_empty()) {
                findings.iter().for_each(|finding| self.apply(finding));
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
        let rules = RULES.into_iter().filter(|rule| rule.grade <= most);
        let mut looks = rules.flat_map(|rule| rule.looks(self.board.len()));
        match looks.find(|look| !matches!(look.at(&gaps), Ok(None))) {
            Some(look) => Ok(Some(Step::Look(look))),
            None => self.trial(most, meter),
        }
    }

    /// A trial is worth most where it leaves the fewest choices, so those come first.
    fn trial(&self, most: Grade, meter: &mut Meter<'_>) -> Result<Option<Step>, Stopped> {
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
