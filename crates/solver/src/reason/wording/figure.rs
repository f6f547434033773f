//! The reasons that rule out magic sums or a symmetry, in words.

use geometry::{Grouped, Motion, Square, Symmetry};

use super::{Words, colour};
use crate::reason::{Asymmetry, OddLine};

impl Words<'_> {
    pub(super) fn magic_indivisible(&self, are_rows: bool) -> String {
        let last = self.open_squares();
        let size = self.proof.shape.size();
        let (count, lines) = if are_rows {
            (size.rows(), "rows")
        } else {
            (size.cols(), "columns")
        };
        format!(
            "The numbers from 1 to {} add up to {}, which {count} {lines} cannot share equally.",
            Grouped(last),
            Grouped(last * (last + 1) / 2)
        )
    }

    pub(super) fn magic_parity(&self, lines: &[OddLine]) -> String {
        let case = |&OddLine {
                        odd_are_light,
                        is_row,
                        index,
                        odd_numbers,
                        sum,
                    }| {
            let colour = colour(odd_are_light);
            let line = if is_row { "row" } else { "column" };
            let parity = if odd_numbers % 2 == 1 { "odd" } else { "even" };
            format!(
                "on the {colour} squares, {line} {index} (from 0) has {odd_numbers} of them, so its \
                 sum is {parity}, and not {}",
                Grouped(sum)
            )
        };
        format!(
            "Every move changes colour, so the odd numbers have one colour. With those {}.",
            Vec::from_iter(lines.iter().map(case)).join("; with those ")
        )
    }

    pub(super) fn no_middle(&self, symmetry: Symmetry) -> String {
        let why = match (symmetry, self.open_squares() % 2) {
            (Symmetry::QuarterTurn, _) => {
                "Two of them would leave every step in place, which a half-turn does not"
            }
            (_, 1) => {
                "It would leave just the middle square in place, and here none leaves just one"
            }
            _ => {
                "It would leave no square in place and turn the middle move end for end, and here none does both"
            }
        };
        format!("A {symmetry} would have to reverse an open tour. {why}.")
    }

    pub(super) fn magic_second_digit(&self) -> String {
        format!(
            "Call a number high if it leaves 2 or 3 when divided by 4. For its sum to be right, \
             every row and column needs an even count of high numbers. Add the counts of every \
             second row and every second column: that makes the count on one colour even too. But a \
             colour has all the odd or all the even numbers, of which {} are high.",
            Grouped(self.open_squares() / 4)
        )
    }

    pub(super) fn asymmetric(&self, symmetry: Symmetry, cases: &[(Motion, Asymmetry)]) -> String {
        if let (Symmetry::QuarterTurn, &[(_, Asymmetry::NotCarried { kept, .. })]) =
            (symmetry, cases)
        {
            let why = self.not_carried(kept, 4);
            return format!(
                "A quarter-turn would carry the tour a quarter of the way round. But {why}."
            );
        }
        let case = |&(motion, asymmetry): &(Motion, _)| {
            let subject = match symmetry {
                Symmetry::Mirror if motion.transposes() => "A diagonal",
                Symmetry::Mirror => "A middle line",
                _ => "It",
            };
            match asymmetry {
                Asymmetry::KeepsMany(kept) => format!(
                    "{subject} can do neither: it leaves {} squares in place, where the first \
                     leaves none and the second two at most.",
                    Grouped(kept)
                ),
                Asymmetry::NotCarried { kept, own_images } => format!(
                    "{subject} cannot do the first: {}. The second takes two squares or moves that \
                     are their own images, and there is {}.",
                    self.not_carried(kept, 2),
                    if own_images == 0 { "none" } else { "only one" }
                ),
            }
        };
        let mut cases: Vec<_> = cases.iter().map(case).collect();
        cases.dedup();
        format!(
            "A {symmetry} would carry the tour half way round, or else reverse it. {}",
            cases.join(" ")
        )
    }

    fn not_carried(&self, kept: Option<Square>, parts: u64) -> String {
        let moves = self.open_squares() / parts;
        let (walking, image) = if moves % 2 == 1 {
            ("other", "same")
        } else {
            ("same", "other")
        };
        match kept {
            Some(kept) => format!("it leaves {} in place", self.name(kept)),
            None => format!(
                "that is {} moves, which end on the {walking} colour, while a square's image has \
                 the {image}",
                Grouped(moves)
            ),
        }
    }
}
