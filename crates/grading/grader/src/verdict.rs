//! What is said of a module or a case, and of a submission.

use std::{fmt, io};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    /// It was seen to be right, and there is a remark.
    Warn,
    /// It could not be verified, so a person must look.
    Review,
    Fail,
    Missing,
}

impl Verdict {
    pub fn earns_points(self) -> bool {
        matches!(self, Self::Pass | Self::Warn)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["pass", "warn", "review", "fail", "missing"][*self as usize])
    }
}

/// Why work was not seen to be right.
#[derive(Clone, Debug)]
pub(crate) enum Halt {
    /// It was seen to be wrong.
    Fault(String),
    /// It may be right.
    Doubt(String),
    /// This machine could not try it.
    Tools(String),
    Missing,
}

impl Halt {
    pub(crate) fn reworded(self, reword: impl FnOnce(String) -> String) -> Self {
        match self {
            Self::Fault(text) => Self::Fault(reword(text)),
            Self::Doubt(text) => Self::Doubt(reword(text)),
            other => other,
        }
    }
}

impl From<String> for Halt {
    fn from(fault: String) -> Self {
        Self::Fault(fault)
    }
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Tools(error.to_string())
    }
}

/// The remarks on work that was seen to be right, or why it was not.
pub(crate) type Outcome = Result<Vec<String>, Halt>;

/// A verdict with its grounds.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The first fault, or the remarks. Each may have several lines.
    pub findings: Vec<String>,
    /// What this machine lacks, if that is why the verdict is `Review`.
    pub tool_fault: Option<String>,
}

impl Judgement {
    pub(crate) fn of(outcome: Outcome) -> Self {
        let (verdict, findings, tool_fault) = match outcome {
            Ok(remarks) if remarks.is_empty() => (Verdict::Pass, remarks, None),
            Ok(remarks) => (Verdict::Warn, remarks, None),
            Err(Halt::Fault(fault)) => (Verdict::Fail, vec![fault], None),
            Err(Halt::Doubt(doubt)) => (Verdict::Review, vec![doubt], None),
            Err(Halt::Missing) => (Verdict::Missing, Vec::new(), None),
            Err(Halt::Tools(cause)) => {
                let finding = format!("The grading machine could not try it: {cause}");
                (
                    Verdict::Review,
                    vec![finding],
                    Some(cause.trim_end().to_owned()),
                )
            }
        };
        let findings = findings
            .iter()
            .map(|finding| finding.trim_end().to_owned())
            .collect();
        Self {
            verdict,
            findings,
            tool_fault,
        }
    }
}

/// The mark for one module or one case.
pub struct Mark {
    pub name: String,
    pub judgement: Judgement,
    pub out_of: f64,
}

impl Mark {
    pub fn points(&self) -> f64 {
        if self.judgement.verdict.earns_points() {
            self.out_of
        } else {
            0.0
        }
    }
}

/// What is said of one submission.
pub struct Grade {
    /// What concerns it as a whole.
    pub findings: Vec<String>,
    /// One for each module or case that is assigned, and for any other module that it holds.
    pub marks: Vec<Mark>,
    /// The points of the assignment's rubric, which a person has yet to give.
    pub rubric: f64,
}

impl Grade {
    pub fn points(&self) -> f64 {
        total(self.marks.iter().map(Mark::points))
    }

    pub fn out_of(&self) -> f64 {
        total(
            self.marks
                .iter()
                .map(|mark| mark.out_of)
                .chain([self.rubric]),
        )
    }

    /// The points that wait for a person: those of the rubric, and of each `review`.
    pub fn pending(&self) -> f64 {
        let in_review = self
            .marks
            .iter()
            .filter(|mark| mark.judgement.verdict == Verdict::Review);
        total(in_review.map(|mark| mark.out_of).chain([self.rubric]))
    }

    /// Whether it holds some work, and all of that was seen to be right.
    pub fn is_accepted(&self) -> bool {
        let verdicts = self.marks.iter().map(|mark| mark.judgement.verdict);
        let mut given = verdicts
            .filter(|&verdict| verdict != Verdict::Missing)
            .peekable();
        given.peek().is_some() && given.all(Verdict::earns_points)
    }
}

/// Rounded, so that 0.1 and 0.2 make 0.3.
fn total(points: impl Iterator<Item = f64>) -> f64 {
    (points.fold(0.0, |sum, points| sum + points) * 1e6).round() / 1e6
}
