//! Counts for people to read.

use std::io::{self, Write};

use counter::Part;
use geometry::{Naming, Question};

use super::{Counted, Estimated, Figure, forecast};
use crate::wording;

impl Counted<'_> {
    pub(crate) fn figure_as_text(&self) -> String {
        match &self.figure {
            Figure::Count(count) => count.to_string(),
            Figure::Estimate(Estimated {
                estimate,
                margin: None,
                ..
            }) => format!("{estimate} (exact)"),
            Figure::Estimate(Estimated {
                estimate,
                low,
                high,
                margin: Some(margin),
            }) => {
                let percent = (100.0 * margin).max(0.01);
                format!("{estimate} ±{percent:.2}% (95% interval: {low} to {high})")
            }
            Figure::Forecast(needs) => forecast::sentence(needs, self.part),
        }
    }

    /// Writes the figure, after its length if it is one of a range, or else the grid of the starts.
    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let size = self.question.shape().size();
        let counts = match &self.by_start {
            Some(counts) => counts,
            None if self.is_of_a_range => {
                return writeln!(out, "{} {}", size.cols(), self.figure_as_text());
            }
            None => return writeln!(out, "{}", self.figure_as_text()),
        };
        if let Some(vertices) = self.question.shape().vertices() {
            let counted = size
                .squares()
                .filter_map(|start| Some((vertices.name(start), counts.get(start)?)));
            return counted
                .into_iter()
                .try_for_each(|(name, count)| writeln!(out, "{name} {count}"));
        }
        let largest = size.squares().filter_map(|start| counts.get(start)).max();
        let width = largest.map_or(1, |count| count.to_string().len());
        // The grid may be too large to hold as a table, so it is written a count at a time.
        for start in size.squares() {
            if start.col == 0 && start.row > 0 && start.row % size.layer().rows() == 0 {
                writeln!(out)?;
            }
            let count = counts
                .get(start)
                .map_or("#".to_owned(), ToString::to_string);
            // A count may be wider than `write!` can pad.
            let padding = " ".repeat(width - count.len());
            let after = if start.col + 1 == size.cols() {
                '\n'
            } else {
                ' '
            };
            write!(out, "{padding}{count}{after}")?;
        }
        Ok(())
    }
}

/// The sentence on one question, or on a range of them.
pub(super) fn what_was_counted(all: &[Question], part: Option<Part>, by_start: bool) -> String {
    let question = &all[0];
    let magic = if question.is_magic() { "magic " } else { "" };
    let closed = if question.is_closed() { "closed " } else { "" };
    let part = part.map_or(String::new(), |part| format!("part {part} of "));
    let tours = wording::of_the_board("tours", question.shape());
    let mut sentence = format!("{part}the {magic}{closed}{tours}");
    if let [_, .., longest] = all {
        sentence += &format!(" and each up to {}", longest.shape().size());
    }
    if let Some(symmetry) = question.symmetry() {
        sentence += &format!(" that have {symmetry} symmetry");
    }
    if !question.required().is_empty() {
        let moves = wording::some(question.required().len() as u64, "required move");
        sentence += &format!(", with {moves}");
    }
    let are_loops =
        question.is_closed() && question.givens().is_empty() && !by_start && !question.is_magic();
    if are_loops && !question.is_distinct() {
        return sentence + ", as loops without start or direction.";
    }
    if question.is_ordered() {
        sentence += " that pass the waypoints in order";
    } else if question.is_puzzle() {
        sentence += " that agree with the givens";
    } else {
        for (word, end) in [("from", question.first()), ("to", question.last())] {
            if let Some(end) = end {
                sentence += &format!(" {word} {}", question.shape().name(end, Naming::Full));
            }
        }
    }
    if question.is_distinct() {
        return sentence + ", where turns, mirror images and reverses are one.";
    }
    let square = question.shape().terms().square;
    let by_start = if by_start {
        &format!(", by their first {square}")
    } else {
        ""
    };
    format!("{sentence}{by_start}, as numberings: a tour and its reverse are two.")
}
