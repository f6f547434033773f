//! A driver's output as numbers and words.

use regex_lite::Regex;

use crate::wording::quoted;

/// A number or a word, and where it stands.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub number: Option<f64>,
    pub line: usize,
    pub column: usize,
}

pub(super) struct Output<'a> {
    pub lines: Vec<&'a str>,
    /// For each line.
    pub tokens: Vec<Vec<Token<'a>>>,
}

impl<'a> Output<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        // A number with commas between its thousands, any other number, or a word.
        let pattern = Regex::new(r"\d{1,3}(,\d{3})+\b(\.\d+)?|\d*\.?\d+(e[-+]?\d+)?|[A-Za-zµμ]+");
        let pattern = pattern.expect("it is a pattern");
        let lines: Vec<_> = text.lines().collect();
        let tokens = lines
            .iter()
            .enumerate()
            .map(|(line, text)| tokens_of(text, line, &pattern))
            .collect();
        Self { lines, tokens }
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = Token<'a>> {
        self.tokens
            .iter()
            .flatten()
            .copied()
            .filter(|token| token.number.is_some())
    }

    /// The text of a token's line, up to the token.
    pub(super) fn before(&self, token: Token<'_>) -> &'a str {
        &self.lines[token.line][..token.column]
    }

    /// The lines of these tokens, for a finding.
    pub(super) fn quote(&self, tokens: &[Token<'_>]) -> String {
        let mut lines: Vec<_> = tokens.iter().map(|token| self.lines[token.line]).collect();
        lines.dedup();
        quoted(lines)
    }
}

fn tokens_of<'a>(text: &'a str, line: usize, pattern: &Regex) -> Vec<Token<'a>> {
    // A line without spaces may be comma-separated values.
    let most_parts = if text.contains([' ', '\t']) {
        1
    } else {
        usize::MAX
    };
    let mut tokens = Vec::new();
    for found in pattern.find_iter(text) {
        for (text, column) in found.as_str().splitn(most_parts, ',').zip(found.start()..) {
            let is_word = text.starts_with(char::is_alphabetic);
            let number = text.replace(',', "").parse().ok().filter(|_| !is_word);
            tokens.push(Token {
                text,
                number,
                line,
                column,
            });
        }
    }
    tokens
}
