//! Deductions as a reader is told them, each with the earlier notes that it rests on.
//!
//! The numbers are on the reader's board, but pencilled moves and ruled-out squares may not be. To
//! find those that a deduction needs, it is made again with each of them left out.

use geometry::Given;

use crate::cell_set::Cell;
use crate::deduction::{Conclusion, Deduction, Trial};
use crate::gaps::Gaps;
use crate::inference::{Inference, Supposition};
use crate::rules::{Finding, Found};
use crate::wording::Wording;
use crate::worksheet::{Number, Worksheet};

#[derive(Clone)]
pub(crate) struct Narrator<'a> {
    wording: Wording<'a>,
    pub sheet: Worksheet<'a>,
    /// The same sheet with nothing but its numbers, or its drawn moves.
    without_notes: Worksheet<'a>,
    /// The other findings so far.
    notes: Vec<Finding>,
}

impl<'a> Narrator<'a> {
    pub(crate) fn new(wording: Wording<'a>, sheet: Worksheet<'a>) -> Self {
        Self {
            wording,
            without_notes: sheet.clone(),
            sheet,
            notes: Vec::new(),
        }
    }

    /// Makes those of the inferences that hold, and adds them to `told`. Returns the words of any clash.
    pub(crate) fn tell(
        &mut self,
        inferences: &[Inference],
        told: &mut Vec<Deduction>,
    ) -> Option<String> {
        for inference in inferences {
            let found = inference.on(&self.sheet);
            let finding = match &found {
                Ok(None) => continue,
                Ok(Some(finding)) => finding,
                Err(clash) => {
                    return Some(self.wording.clash(clash) + &self.citation(inference, &found));
                }
            };
            let mut text = self.wording.finding(finding) + &self.citation(inference, &found);
            let mut trial = None;
            if let Inference::Trial {
                supposed,
                consequences,
                ..
            } = inference
            {
                trial = Some(self.tell_trial(*supposed, consequences, &mut text));
            }
            told.push(Deduction {
                grade: inference.grade(),
                conclusion: self.conclusion(finding),
                text,
                trial,
            });
            self.sheet.apply(finding);
            if self.sheet.is_progress(finding) {
                self.without_notes.apply(finding);
            } else {
                self.notes.push(finding.clone());
            }
        }
        None
    }

    /// Adds a line to the text for each consequence, and one for the clash.
    fn tell_trial(
        &self,
        supposed: Supposition,
        inferences: &[Inference],
        text: &mut String,
    ) -> Trial {
        let mut narrator = self.clone();
        supposed.write_on(&mut narrator.sheet);
        supposed.write_on(&mut narrator.without_notes);
        let mut consequences = Vec::new();
        let clash = narrator
            .tell(inferences, &mut consequences)
            .expect("the trial was seen to fail");
        let board = self.sheet.board;
        let (supposed, invitation) = match supposed {
            Supposition::Place(number, cell) => (
                Conclusion::Place(self.given(number, cell)),
                " Try it there:",
            ),
            Supposition::Move {
                ends,
                is_made: true,
            } => (
                Conclusion::Draw(ends.map(|end| board.square(end))),
                " Try it:",
            ),
            Supposition::Move {
                ends,
                is_made: false,
            } => (
                Conclusion::CrossOut(ends.map(|end| board.square(end))),
                " Try without it:",
            ),
        };
        *text += invitation;
        for Deduction { text: sentence, .. } in &consequences {
            *text += &format!(
                "\n    Then {}{}",
                sentence[..1].to_lowercase(),
                &sentence[1..]
            );
        }
        *text += &format!("\n    But then {clash}");
        Trial {
            supposed,
            consequences: consequences.into_iter().map(|one| one.conclusion).collect(),
        }
    }

    fn citation(&self, inference: &Inference, found: &Found) -> String {
        let notes = match (inference, found) {
            (Inference::Look(_), _) => self.needed_notes(&|sheet| inference.on(sheet) == *found),
            // The lines of a trial cite their own. Its first sentence may count the number's places.
            (Inference::Trial { .. }, &Ok(Some(Finding::Write(number, ..)))) => {
                self.needed_notes(&|sheet| {
                    let gaps = Gaps::of(sheet);
                    let gap = gaps.around(number);
                    gap.is_some_and(|gap| gaps.places_of(gap, number).len() == 2)
                })
            }
            (Inference::Trial { .. }, _) => Vec::new(),
        };
        self.wording.citation(&notes)
    }

    /// Notes with which something holds, of which none can be left out.
    fn needed_notes(&self, holds: &dyn Fn(&Worksheet<'_>) -> bool) -> Vec<Finding> {
        let holds_with = |notes: &[Finding]| {
            let mut sheet = self.without_notes.clone();
            for note in notes {
                sheet.apply(note);
            }
            holds(&sheet)
        };
        // Most deductions need few of the notes, so they are dropped in ever smaller batches.
        let mut needed = self.notes.clone();
        let mut batch = needed.len().next_power_of_two();
        while batch > 0 {
            let mut start = 0;
            while start < needed.len() {
                let end = needed.len().min(start + batch);
                let others = [&needed[..start], &needed[end..]].concat();
                if holds_with(&others) {
                    needed = others;
                } else {
                    start = end;
                }
            }
            batch /= 2;
        }
        needed
    }

    fn conclusion(&self, finding: &Finding) -> Conclusion {
        let board = self.sheet.board;
        match *finding {
            Finding::Write(number, cell, _) => Conclusion::Place(self.given(number, cell)),
            Finding::Pencil(cell, [a, b]) => {
                Conclusion::Pencil([a, cell, b].map(|at| board.square(at)))
            }
            Finding::Reserve(cell, gap) => Conclusion::Reserve {
                square: board.square(cell),
                first: gap.first as u64 + 1,
                last: gap.last as u64 + 1,
            },
            Finding::RuleOut(number, cell) => Conclusion::RuleOut(self.given(number, cell)),
            Finding::Draw(ends, _) => Conclusion::Draw(ends.map(|end| board.square(end))),
            Finding::CrossOut(ends, _) => Conclusion::CrossOut(ends.map(|end| board.square(end))),
        }
    }

    fn given(&self, number: Number, cell: Cell) -> Given {
        Given {
            step: number as u64 + 1,
            square: self.sheet.board.square(cell),
        }
    }
}
