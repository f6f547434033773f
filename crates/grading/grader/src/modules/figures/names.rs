//! Whether two figures stand under each other's names.

use super::output::{Output, Token};

/// What the names of two figures tell apart. The two things are numbered 0 and 1.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    /// Brute, or heuristic.
    Algorithm,
    /// A time per tour, or per move.
    Span,
}

impl Subject {
    /// For each of the two things, the beginnings of the words that name it.
    fn stems(self) -> [&'static [&'static str]; 2] {
        match self {
            Self::Algorithm => [&["brut", "rand"], &["heur", "access", "warnsdorf"]],
            Self::Span => [&["tour", "walk", "call", "trial", "run"], &["move", "step"]],
        }
    }

    /// Which of the two things a line names, in its order, each once.
    pub(super) fn named_on(self, output: &Output<'_>, line: usize) -> Vec<usize> {
        let mut named = Vec::new();
        for (index, token) in output.tokens[line].iter().enumerate() {
            let word = token.text.to_lowercase();
            let thing = self
                .stems()
                .iter()
                .position(|stems| stems.iter().any(|stem| word.starts_with(stem)));
            if let Some(thing) = thing
                && !named.contains(&thing)
                && (self != Self::Span || names_a_rate(output, line, index))
            {
                named.push(thing);
            }
        }
        named
    }

    /// Whether the nearest names give one of two figures the other's.
    pub(super) fn are_swapped(self, output: &Output<'_>, pair: [Token<'_>; 2]) -> bool {
        let [(line, named), (other_line, other_named)] =
            pair.map(|token| self.first_named(output, (0..=token.line).rev()));
        if pair[0].line == pair[1].line {
            let leftmost = usize::from(pair[1].column < pair[0].column);
            return named.len() == 2 && named[0] != leftmost;
        }
        let have_own_names = line != other_line && named.len() == 1 && other_named.len() == 1;
        // A name may also follow its figures.
        let named_below =
            pair.map(|token| self.first_named(output, token.line..output.lines.len()).1);
        have_own_names && [named, other_named] != [[0], [1]] && named_below != [[0], [1]]
    }

    /// The first of these lines that names anything, and what it names.
    fn first_named(
        self,
        output: &Output<'_>,
        lines: impl Iterator<Item = usize>,
    ) -> (usize, Vec<usize>) {
        let mut lines = lines.map(|line| (line, self.named_on(output, line)));
        lines
            .find(|(_, named)| !named.is_empty())
            .unwrap_or_default()
    }
}

/// As in `/tour`, `per tour` or `tour time`. A line may speak of tours without giving a time for them.
fn names_a_rate(output: &Output<'_>, line: usize, index: usize) -> bool {
    const BEFORE: [&str; 6] = ["per", "each", "a", "one", "average", "avg"];
    let tokens = &output.tokens[line];
    output.before(tokens[index]).trim_end().ends_with('/')
        || index > 0
            && BEFORE
                .iter()
                .any(|word| tokens[index - 1].text.eq_ignore_ascii_case(word))
        || tokens
            .get(index + 1)
            .is_some_and(|next| next.text.eq_ignore_ascii_case("time"))
}
