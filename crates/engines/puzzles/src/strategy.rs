//! The order of the deductions: the simplest is always made first.

use progress::{Meter, Stopped};

use crate::gaps::Gaps;
use crate::grade::Grade;
use crate::inference::{Inference, Outcome, apply_all, only_needed};
use crate::rules::{Finding, rules_up_to};
use crate::trials;
use crate::worksheet::{Number, Worksheet};

/// After so many deductions that lead to no number, no reader would follow them, and the search gives up.
const MOST_FOR_A_NUMBER: usize = 300;

/// The inferences, of grades up to `most`, that lead to the next number or to a clash. If neither is reached, there are none.
pub(crate) fn to_next_number(
    sheet: &Worksheet<'_>,
    most: Grade,
    meter: &mut Meter<'_>,
) -> Result<Vec<Inference>, Stopped> {
    let is_goal = |outcome: &Outcome| {
        outcome.clash.is_some() || matches!(outcome.last_finding, Some(Finding::Write(..)))
    };
    let mut ahead = sheet.clone();
    let mut inferences = Vec::new();
    while inferences.len() < MOST_FOR_A_NUMBER
        && let Some(inference) = simplest(&ahead, most, meter)?
    {
        let outcome = apply_all(&mut ahead, std::slice::from_ref(&inference));
        inferences.push(inference);
        if is_goal(&outcome) {
            return Ok(only_needed(sheet, &inferences, usize::MAX, is_goal).unwrap_or(inferences));
        }
    }
    Ok(Vec::new())
}

fn simplest(
    sheet: &Worksheet<'_>,
    most: Grade,
    meter: &mut Meter<'_>,
) -> Result<Option<Inference>, Stopped> {
    meter.spend(1)?;
    let gaps = Gaps::of(sheet);
    let mut looks = rules_up_to(most).flat_map(|rule| rule.looks(sheet.board.len()));
    match looks.find(|look| !matches!(look.at(&gaps), Ok(None))) {
        Some(look) => Ok(Some(Inference::Look(look))),
        None => trials::find(sheet, most, meter),
    }
}

/// Makes deductions until a number is written, on a sheet that has a solution. Returns whether they get there. This is
/// quick, as it makes all that a rule finds at once, and keeps those that were not needed.
pub(crate) fn deduce(
    sheet: &mut Worksheet<'_>,
    number: Number,
    most: Grade,
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    while sheet.cell_of[number].is_none() {
        meter.spend(1)?;
        let findings = findings_of_simplest_rule(sheet, most);
        for finding in &findings {
            sheet.apply(finding);
        }
        if findings.is_empty() {
            let trial = trials::find(sheet, most, meter)?;
            if apply_all(sheet, trial.as_slice()).last_finding.is_none() {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

fn findings_of_simplest_rule(sheet: &Worksheet<'_>, most: Grade) -> Vec<Finding> {
    let gaps = Gaps::of(sheet);
    for rule in rules_up_to(most) {
        let findings: Vec<_> = rule
            .looks(sheet.board.len())
            .filter_map(|look| look.at(&gaps).ok()?)
            .collect();
        if !findings.is_empty() {
            return findings;
        }
    }
    Vec::new()
}

/// The hardest grade that a sheet needs to be filled in. `None` if grades up to `most` cannot do it, or it is full already.
pub(crate) fn grade_of(
    mut sheet: Worksheet<'_>,
    most: Grade,
    meter: &mut Meter<'_>,
) -> Result<Option<Grade>, Stopped> {
    let mut hardest = None;
    while !sheet.empty.is_empty() {
        let inferences = to_next_number(&sheet, most, meter)?;
        let Some(grade) = apply_all(&mut sheet, &inferences).hardest else {
            return Ok(None);
        };
        hardest = hardest.max(Some(grade));
    }
    Ok(hardest)
}
