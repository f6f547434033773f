//! What `solve` finds.

use geometry::Walk;
use serde_json::Value;

/// A tour, or a walk that may leave squares out.
pub struct Solution<'a> {
    pub walk: &'a dyn Walk,
    /// What else is known of it, as fields for JSON.
    pub(crate) facts: Vec<(&'static str, Value)>,
}

impl<'a> Solution<'a> {
    pub(crate) fn of(walk: &'a dyn Walk) -> Self {
        Self {
            walk,
            facts: Vec::new(),
        }
    }
}
