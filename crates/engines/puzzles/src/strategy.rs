//! The order of the deductions: the simplest is always made first.

use progress::{Meter, Stopped};

use crate::cell_set::Cell;
use crate::gaps::Gaps;
use crate::grade::Grade;
use crate::inference::{Inference, Outcome, apply_all, only_needed};
use crate::rules::{Finding, rules_up_to};
use crate::trials;
use crate::worksheet::Worksheet;

/// After so many deductions that lead to no number, no reader would follow them, and the search gives up.
const MOST_FOR_A_NUMBER: usize = 300;

/// The inferences, of grades up to `most`, that lead to the next number, drawn move or clash. If neither is reached, there are none.
pub(crate) fn to_next_number(
    sheet: &Worksheet<'_>,
    most: Grade,
    meter: &mut Meter<'_>,
) -> Result<Vec<Inference>, Stopped> {
    let is_goal = |outcome: &Outcome| {
        outcome.clash.is_some()
            || outcome
                .last_finding
                .as_ref()
                .is_some_and(|last| sheet.is_progress(last))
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

/// With waypoints: the inferences that lead to the move that a cell lacks. If they do not, there are none.
pub(crate) fn to_next_move_of(
    cell: Cell,
    sheet: &Worksheet<'_>,
    meter: &mut Meter<'_>,
) -> Result<Vec<Inference>, Stopped> {
    let mut ahead = sheet.clone();
    let mut inferences = Vec::new();
    while ahead.has_room(cell) {
        let next = to_next_number(&ahead, Grade::Expert, meter)?;
        if next.is_empty() || apply_all(&mut ahead, &next).clash.is_some() {
            return Ok(Vec::new());
        }
        inferences.extend(next);
    }
    let is_goal = |outcome: &Outcome| match &outcome.last_finding {
        Some(Finding::Draw(ends, _) | Finding::Pencil(_, ends)) => ends.contains(&cell),
        _ => false,
    };
    Ok(only_needed(sheet, &inferences, usize::MAX, is_goal).unwrap_or(inferences))
}

fn simplest(
    sheet: &Worksheet<'_>,
    most: Grade,
    meter: &mut Meter<'_>,
) -> Result<Option<Inference>, Stopped> {
    meter.spend(1)?;
    let gaps = Gaps::of(sheet);
    let mut looks = rules_up_to(most, sheet.board).flat_map(|rule| rule.looks(sheet.board.len()));
    match looks.find(|look| !matches!(look.at(&gaps), Ok(None))) {
        Some(look) => Ok(Some(Inference::Look(look))),
        None => trials::find(sheet, most, meter),
    }
}

/// Makes deductions until a goal is reached, on a sheet that has a solution. Returns whether they get there. This is
/// quick, as it makes all that a rule finds at once, and keeps those that were not needed.
pub(crate) fn deduce_until<'a>(
    sheet: &mut Worksheet<'a>,
    is_reached: impl Fn(&Worksheet<'a>) -> bool,
    most: Grade,
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    while !is_reached(sheet) {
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
    for rule in rules_up_to(most, sheet.board) {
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
