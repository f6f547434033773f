//! What every notation offers: stretches of the text, each with one way to read it.

use geometry::Attempt;

use super::evidence::Evidence;
use super::reading::Caveat;
use crate::page::{Line, Page};
use crate::tokens::Token;
use crate::{Error, Notation};

/// A first and a last token.
pub(super) type Span = [Token; 2];

pub(super) type Walked = (Attempt, Option<Caveat>);

/// A stretch of the text, and one way to read it.
///
/// It is reported if its evidence makes it a walk. With too few moves for that, it can still be a walk
/// that went badly wrong, and must then not pass in silence. The two flags say when it is.
pub(super) struct Candidate<'a> {
    pub span: Span,
    pub notation: Notation,
    pub evidence: Evidence,
    /// It is plainly meant as a walk, if the text has no other.
    pub counts_alone: bool,
    /// It is what is left of a walk, if the text has one of the same `style` whose `highest` number
    /// is no lower.
    pub counts_beside: bool,
    /// Walks that are written alike share this: a hash of a list's punctuation, or a grid's width.
    pub style: u64,
    pub highest: u64,
    /// Makes its walks, of which there are several where grids stand side by side.
    pub read: Box<dyn FnOnce() -> Vec<Result<Walked, Error>> + 'a>,
}

/// The lines of a page that no walk has taken yet.
pub(super) struct Search<'a> {
    pub page: &'a Page<'a>,
    pub free: Vec<&'a Line>,
}

impl Search<'_> {
    pub(super) fn tokens(&self) -> impl Iterator<Item = Token> {
        self.free
            .iter()
            .flat_map(|line| self.page.tokens_of(line))
            .copied()
    }

    /// Whether these are the first and the last token of the text.
    pub(super) fn is_everything(&self, [first, last]: Span) -> bool {
        let filled = self.page.tokens.iter().filter(|token| !token.is_empty());
        let mut starts = filled.map(|token| token.start());
        starts.clone().next() >= Some(first.start()) && starts.next_back() <= Some(last.start())
    }
}
