//! The points of a submission: what the grader saw, and what the teacher decided.

use crate::handed_in::HandedIn;
use crate::verdict::{Evidence, Judgement, Verdict};

/// What the teacher has said of one item.
#[derive(Default)]
pub struct Decision {
    /// They take the place of the grader's.
    pub points: Option<f64>,
    pub comment: String,
    /// Points were given, but the files have changed since.
    pub is_reopened: bool,
}

/// The mark for one module, case or item of the rubric.
pub struct Mark {
    pub name: String,
    pub judgement: Judgement,
    pub out_of: f64,
    pub evidence: Evidence,
    pub decision: Decision,
}

impl Mark {
    pub fn points(&self) -> f64 {
        let is_earned = self.judgement.verdict.earns_points() && !self.decision.is_reopened;
        self.decision
            .points
            .unwrap_or(if is_earned { self.out_of } else { 0.0 })
    }

    /// Whether it waits for a person.
    pub fn is_pending(&self) -> bool {
        self.decision.is_reopened
            || self.judgement.verdict == Verdict::Review && self.decision.points.is_none()
    }
}

/// What is said of one submission.
pub struct Grade {
    /// What concerns it as a whole.
    pub findings: Vec<String>,
    /// One for each module or case that is assigned, and for any other module that it holds.
    pub marks: Vec<Mark>,
    /// One for each item that only a person can judge. Its verdict is `Review`.
    pub rubric: Vec<Mark>,
    /// Points that are added to the total, or taken off it.
    pub adjustment: Decision,
    pub handed_in: HandedIn,
}

impl Grade {
    pub fn items(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().chain(&self.rubric)
    }

    /// An adjustment cannot take them below 0.
    pub fn points(&self) -> f64 {
        let points = total(self.items().map(Mark::points).chain(self.adjustment.points));
        if points > 0.0 { points } else { 0.0 }
    }

    pub fn out_of(&self) -> f64 {
        total(self.items().map(|mark| mark.out_of))
    }

    /// The points that wait for a person.
    pub fn pending(&self) -> f64 {
        total(
            self.items()
                .filter(|mark| mark.is_pending())
                .map(|mark| mark.out_of),
        )
    }

    /// Whether its points are final.
    pub fn is_settled(&self) -> bool {
        self.pending() == 0.0 && !self.adjustment.is_reopened
    }

    /// Whether it holds some work, none of which has failed or needs review.
    pub fn is_accepted(&self) -> bool {
        let has_work = self
            .marks
            .iter()
            .any(|mark| mark.judgement.verdict != Verdict::Missing);
        has_work
            && self
                .marks
                .iter()
                .all(|mark| mark.judgement.verdict != Verdict::Fail && !mark.is_pending())
    }
}

/// Rounded, so that 0.1 and 0.2 make 0.3.
fn total(points: impl Iterator<Item = f64>) -> f64 {
    (points.fold(0.0, |sum, points| sum + points) * 1e6).round() / 1e6
}
