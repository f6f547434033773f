//! What is said of a module or a case.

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

/// What a person needs to check a verdict.
#[derive(Default)]
pub struct Evidence {
    /// All that a run printed or wrote, each text with its title.
    pub outputs: Vec<(String, String)>,
    /// Sentences on how the answer was seen to be found.
    pub method: Vec<String>,
}

/// One module or case, as its judge has tried it.
pub(crate) struct Tried {
    pub name: String,
    pub out_of: f64,
    pub outcome: Outcome,
    pub evidence: Evidence,
}
