//! Finding a histogram: a line for each length with its count, or all the counts in a row.

use super::output::{Output, Token};

/// A percentage with one decimal is off by less than this.
const ROUNDING_OF_PERCENT: f64 = 0.06;

/// The count of the longest tours, if all the counts are there. Each may be off by the `slack`.
pub(super) fn find<'a>(output: &Output<'a>, counts: &[f64], slack: f64) -> Option<Token<'a>> {
    line_by_line(output, counts, slack).or_else(|| in_a_row(output, counts))
}

fn line_by_line<'a>(output: &Output<'a>, counts: &[f64], slack: f64) -> Option<Token<'a>> {
    let total: f64 = counts.iter().sum();
    let mut last = None;
    for (moves, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0.0) {
        let percent = 100.0 * count / total;
        let is_count = |number: f64| {
            (number - count).abs() <= slack || (number - percent).abs() < ROUNDING_OF_PERCENT
        };
        last = Some(
            output
                .tokens
                .iter()
                .find_map(|line| beside_length(line, moves as f64, is_count))?,
        );
    }
    last
}

/// The count on a line that also has its length, in moves or in squares.
fn beside_length<'a>(
    line: &[Token<'a>],
    moves: f64,
    is_count: impl Fn(f64) -> bool,
) -> Option<Token<'a>> {
    let is_length = |&index: &usize| [Some(moves), Some(moves + 1.0)].contains(&line[index].number);
    (0..line.len()).filter(is_length).find_map(|index| {
        let others = line[index + 1..].iter().chain(&line[..index]);
        others
            .copied()
            .find(|token| token.number.is_some_and(&is_count))
    })
}

fn in_a_row<'a>(output: &Output<'a>, counts: &[f64]) -> Option<Token<'a>> {
    let numbers: Vec<_> = output.numbers().collect();
    let has_all = |row: &&[Token<'_>]| {
        row.iter()
            .flat_map(|token| token.number)
            .eq(counts.iter().copied())
    };
    numbers.windows(counts.len()).find(has_all)?.last().copied()
}
