//! A deduction in a form that can be made again on another sheet.
//!
//! That is how a reader is spared the deductions that lead nowhere: each is left out in turn, and stays out if the
//! conclusion still follows.

use crate::cell_set::Cell;
use crate::gaps::Gaps;
use crate::grade::Grade;
use crate::ordered::Ground;
use crate::rules::{Because, Clash, Finding, Found, Look};
use crate::worksheet::{Number, Worksheet};

#[derive(Clone)]
pub(crate) enum Inference {
    Look(Look),
    /// The consequences of the supposition end in a clash.
    Trial {
        supposed: Supposition,
        consequences: Vec<Inference>,
        grade: Grade,
    },
}

#[derive(Clone, Copy)]
pub(crate) enum Supposition {
    Place(Number, Cell),
    /// With waypoints: a move is made, or it is not.
    Move {
        ends: [Cell; 2],
        is_made: bool,
    },
}

impl Supposition {
    pub(crate) fn write_on(self, sheet: &mut Worksheet<'_>) {
        match self {
            Self::Place(number, cell) => sheet.write(number, cell),
            Self::Move {
                ends: [a, b],
                is_made: true,
            } => sheet.join(a, b),
            Self::Move {
                ends: [a, b],
                is_made: false,
            } => sheet.cross_out(a, b),
        }
    }

    /// What would follow if it failed. `None` if it is settled already.
    fn denial(self, gaps: &Gaps<'_>) -> Option<Finding> {
        match self {
            Self::Place(number, cell) => {
                let places = gaps.places_of(gaps.around(number)?, number);
                let mut other_places = places.iter().filter(|&place| place != cell);
                places
                    .contains(cell)
                    .then(|| match (other_places.next(), other_places.next()) {
                        (Some(only), None) => Finding::Write(number, only, Because::Trial(cell)),
                        _ => Finding::RuleOut(number, cell),
                    })
            }
            Self::Move { ends, .. } if !gaps.sheet.open_ways(ends[0]).contains(ends[1]) => None,
            Self::Move {
                ends,
                is_made: true,
            } => Some(Finding::CrossOut(ends, Ground::Trial)),
            Self::Move {
                ends,
                is_made: false,
            } => Some(Finding::Draw(ends, Ground::Trial)),
        }
    }
}

/// What some inferences came to.
#[derive(Default)]
pub(crate) struct Outcome {
    pub last_finding: Option<Finding>,
    /// The grade of the hardest that found something.
    pub hardest: Option<Grade>,
    pub clash: Option<Clash>,
}

impl Inference {
    pub(crate) fn grade(&self) -> Grade {
        match self {
            Self::Look(look) => look.rule.grade,
            Self::Trial { grade, .. } => *grade,
        }
    }

    /// What it finds on a sheet, which it leaves as it is.
    pub(crate) fn on(&self, sheet: &Worksheet<'_>) -> Found {
        let gaps = Gaps::of(sheet);
        match self {
            Self::Look(look) => look.at(&gaps),
            Self::Trial {
                supposed,
                consequences,
                ..
            } => Ok(refute(&gaps, *supposed, consequences)),
        }
    }
}

/// What follows if a supposition is still open, and these consequences show it to be wrong.
fn refute(gaps: &Gaps<'_>, supposed: Supposition, consequences: &[Inference]) -> Option<Finding> {
    let denial = supposed.denial(gaps)?;
    let mut sheet = gaps.sheet.clone();
    supposed.write_on(&mut sheet);
    apply_all(&mut sheet, consequences).clash.map(|_| denial)
}

/// Writes down what the inferences find, as far as a clash.
pub(crate) fn apply_all(sheet: &mut Worksheet<'_>, inferences: &[Inference]) -> Outcome {
    let mut outcome = Outcome::default();
    for inference in inferences {
        match inference.on(sheet) {
            Ok(Some(finding)) => {
                sheet.apply(&finding);
                outcome.last_finding = Some(finding);
                outcome.hardest = outcome.hardest.max(Some(inference.grade()));
            }
            Ok(None) => {}
            Err(clash) => {
                return Outcome {
                    clash: Some(clash),
                    ..outcome
                };
            }
        }
    }
    outcome
}

/// The last inference, after those of the others that it needs to reach a goal. `None` if those are more than `most`.
pub(crate) fn only_needed(
    start: &Worksheet<'_>,
    inferences: &[Inference],
    most: usize,
    is_goal: impl Fn(&Outcome) -> bool,
) -> Option<Vec<Inference>> {
    let (last, earlier) = inferences.split_last()?;
    let mut sheet = start.clone();
    let mut sheets_before = Vec::new();
    for inference in earlier {
        sheets_before.push(sheet.clone());
        apply_all(&mut sheet, std::slice::from_ref(inference));
    }

    let mut needed = vec![last.clone()];
    for (inference, mut sheet_before) in earlier.iter().zip(sheets_before).rev() {
        let can_be_left_out = is_goal(&apply_all(&mut sheet_before, &needed));
        if !can_be_left_out {
            if needed.len() > most {
                return None;
            }
            needed.insert(0, inference.clone());
        }
    }
    Some(needed)
}
