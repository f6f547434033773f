//! The search for a trial: a supposition about a number or a move, which soon leads to a clash.

use progress::{Meter, Stopped};

use crate::cell_set::Cell;
use crate::gaps::Gaps;
use crate::grade::Grade;
use crate::inference::{Inference, Outcome, Supposition, only_needed};
use crate::rules::rules_up_to;
use crate::worksheet::{Number, Worksheet};

#[derive(Clone, Copy)]
struct Kind {
    grade: Grade,
    hardest_rule: Grade,
    /// The most deductions between the supposition and its clash.
    length: usize,
}

/// These define the grades, as the manual states them.
const SHORT: Kind = Kind {
    grade: Grade::Hard,
    hardest_rule: Grade::Medium,
    length: 6,
};
const LONG: Kind = Kind {
    grade: Grade::Expert,
    hardest_rule: Grade::Hard,
    length: 12,
};

/// With waypoints, every move is one of two choices, and its consequences come a move at a time.
const OF_MOVES: [Kind; 3] = [
    Kind {
        grade: Grade::Medium,
        hardest_rule: Grade::Easy,
        length: 2,
    },
    Kind {
        grade: Grade::Hard,
        hardest_rule: Grade::Medium,
        length: 6,
    },
    Kind {
        grade: Grade::Expert,
        hardest_rule: Grade::Medium,
        length: 16,
    },
];

/// Each supposition has a copy of the sheet. Long trials go on to those among more than two choices only
/// while the cells of all the copies are within this, which bounds both time and memory.
const MOST_CELLS_IN_TRIALS: usize = 100_000;

/// A supposition, and how many choices it is one of.
struct Candidate {
    number: Number,
    cell: Cell,
    choices: usize,
}

impl Candidate {
    fn supposition(&self) -> Supposition {
        Supposition::Place(self.number, self.cell)
    }
}

/// A trial is worth most where it leaves the fewest choices, so those come first.
pub(crate) fn find(
    sheet: &Worksheet<'_>,
    most: Grade,
    meter: &mut Meter<'_>,
) -> Result<Option<Inference>, Stopped> {
    if sheet.board.is_ordered() {
        return trial_of_a_move(sheet, most, meter);
    }
    if most < SHORT.grade {
        return Ok(None);
    }
    let mut candidates = candidates(sheet);
    let short = shortest(
        sheet,
        candidates
            .iter()
            .filter(|candidate| candidate.choices == 2)
            .map(Candidate::supposition),
        SHORT,
        meter,
    )?;
    if short.is_some() || most < LONG.grade {
        return Ok(short);
    }

    // A long trial may also choose among the numbers that fit one cell.
    let mut numbers_that_fit = vec![0; sheet.board.len()];
    for candidate in &candidates {
        numbers_that_fit[candidate.cell] += 1;
    }
    for candidate in &mut candidates {
        candidate.choices = candidate.choices.min(numbers_that_fit[candidate.cell]);
    }
    candidates.sort_by_key(|candidate| candidate.choices);

    let mut tried = 0;
    for alike in candidates.chunk_by(|one, other| one.choices == other.choices) {
        tried += alike.len();
        if alike[0].choices > 2 && tried * sheet.board.len() > MOST_CELLS_IN_TRIALS {
            break;
        }
        if let Some(long) = shortest(sheet, alike.iter().map(Candidate::supposition), LONG, meter)?
        {
            return Ok(Some(long));
        }
    }
    Ok(None)
}

fn trial_of_a_move(
    sheet: &Worksheet<'_>,
    most: Grade,
    meter: &mut Meter<'_>,
) -> Result<Option<Inference>, Stopped> {
    let mut suppositions = Vec::new();
    for cell in sheet.unsolved().iter() {
        for way in sheet.open_ways(cell).iter().filter(|&way| way > cell) {
            suppositions.extend([true, false].map(|is_made| Supposition::Move {
                ends: [cell, way],
                is_made,
            }));
        }
    }
    for kind in OF_MOVES.into_iter().filter(|kind| kind.grade <= most) {
        if let Some(trial) = shortest(sheet, suppositions.iter().copied(), kind, meter)? {
            return Ok(Some(trial));
        }
    }
    Ok(None)
}

/// Each missing number on each of its places.
fn candidates(sheet: &Worksheet<'_>) -> Vec<Candidate> {
    let gaps = Gaps::of(sheet);
    let mut candidates = Vec::new();
    for gap in gaps.all() {
        for (number, places) in gaps.numbers(gap).zip(gaps.places(gap)) {
            let choices = places.len();
            candidates.extend(places.iter().map(|cell| Candidate {
                number,
                cell,
                choices,
            }));
        }
    }
    candidates
}

/// Follows up all the suppositions side by side, a round of deductions at a time. One that fails in
/// a later round needs at least as many deductions as it has had rounds.
fn shortest(
    sheet: &Worksheet<'_>,
    suppositions: impl Iterator<Item = Supposition>,
    kind: Kind,
    meter: &mut Meter<'_>,
) -> Result<Option<Inference>, Stopped> {
    let mut branches: Vec<_> = suppositions
        .map(|supposed| Branch::new(sheet, supposed))
        .collect();
    let mut shortest = None;
    let mut length_to_beat = kind.length + 1;
    for round in 0..=kind.length {
        for mut branch in std::mem::take(&mut branches) {
            if length_to_beat <= round {
                return Ok(shortest);
            }
            meter.spend(1)?;
            match branch.advance(kind.hardest_rule) {
                Standing::Open => branches.push(branch),
                Standing::Stuck => {}
                Standing::Failed => {
                    let clashes = |outcome: &Outcome| outcome.clash.is_some();
                    if let Some(consequences) = only_needed(
                        &branch.start,
                        &branch.inferences,
                        length_to_beat - 1,
                        clashes,
                    ) {
                        length_to_beat = consequences.len() - 1;
                        shortest = Some(Inference::Trial {
                            supposed: branch.supposed,
                            consequences,
                            grade: kind.grade,
                        });
                    }
                }
            }
        }
    }
    Ok(shortest)
}

/// A supposition that is being followed up.
struct Branch<'a> {
    supposed: Supposition,
    /// With the supposition, and nothing that follows from it.
    start: Worksheet<'a>,
    sheet: Worksheet<'a>,
    inferences: Vec<Inference>,
}

enum Standing {
    Open,
    Stuck,
    Failed,
}

impl<'a> Branch<'a> {
    fn new(sheet: &Worksheet<'a>, supposed: Supposition) -> Self {
        let mut sheet = sheet.clone();
        supposed.write_on(&mut sheet);
        Self {
            supposed,
            start: sheet.clone(),
            sheet,
            inferences: Vec::new(),
        }
    }

    /// Makes all the deductions that are to be seen now. A clash comes before any of them.
    fn advance(&mut self, most: Grade) -> Standing {
        let gaps = Gaps::of(&self.sheet);
        let mut seen = Vec::new();
        for rule in rules_up_to(most, self.sheet.board) {
            for look in rule.looks(self.sheet.board.len()) {
                match look.at(&gaps) {
                    Ok(None) => {}
                    Ok(Some(_)) => seen.push(Inference::Look(look)),
                    Err(_) => return self.fail(Inference::Look(look)),
                }
            }
        }
        if seen.is_empty() {
            return Standing::Stuck;
        }
        // Each is made afresh, since those before it have changed the sheet.
        for inference in seen {
            match inference.on(&self.sheet) {
                Ok(None) => {}
                Ok(Some(finding)) => {
                    self.sheet.apply(&finding);
                    self.inferences.push(inference);
                }
                Err(_) => return self.fail(inference),
            }
        }
        Standing::Open
    }

    fn fail(&mut self, last: Inference) -> Standing {
        self.inferences.push(last);
        Standing::Failed
    }
}
