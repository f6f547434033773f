//! How hard a puzzle is.

/// The hardest kind of reasoning that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// A look at the squares nearby.
    Easy,
    /// Counting moves over long gaps, and pencilling in moves.
    Medium,
    /// A pocket, a passage, or a short trial.
    Hard,
    /// A long trial.
    Expert,
}

impl std::fmt::Display for Grade {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}
