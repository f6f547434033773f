//! The longest walk so far, and how long one can be at most.

use graph::Node;

use super::wanted::Wanted;

pub(super) struct Best<'w> {
    pub wanted: &'w Wanted<'w>,
    /// Empty until a walk is found.
    pub path: Vec<Node>,
    /// No walk has more nodes.
    pub bound: usize,
}

impl<'w> Best<'w> {
    pub(super) fn new(wanted: &'w Wanted<'w>) -> Self {
        let bound = wanted.plain_bound();
        let path = match wanted.from {
            Some(only) if wanted.to == Some(only) && bound == 1 => vec![only],
            _ => Vec::new(),
        };
        Self {
            wanted,
            path,
            bound,
        }
    }

    /// Takes a path from the right start, if it is a wanted walk and longer than the best. Returns whether it was.
    pub(super) fn offer(&mut self, path: &[Node]) -> bool {
        let is_better = path.len() > self.path.len() && self.wanted.is_met_by(path);
        if is_better {
            path.clone_into(&mut self.path);
        }
        is_better
    }

    pub(super) fn is_proved(&self) -> bool {
        self.path.len() >= self.bound
    }
}
