//! A reason in words, so that a person can check it.

use std::fmt;

use geometry::{Given, Grouped, Motion, Naming, Square, Symmetry, listed};

use super::{Argument, Asymmetry, Gap, OddLine, Proof, Reason};

/// A list names so many squares or givens at most.
const MOST_NAMED: usize = 12;

impl Reason {
    /// The proof, and a start that would work if one is known.
    pub fn text(&self, naming: Naming) -> String {
        let words = Words { proof: &self.proof, squares: &self.squares, naming };
        match self.working_start {
            Some(start) => {
                format!("{} A start on {} would work.", words.argument(), words.name(start))
            }
            None => words.argument(),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Naming::Full))
    }
}

struct Words<'a> {
    proof: &'a Proof,
    squares: &'a [Square],
    naming: Naming,
}

impl Words<'_> {
    fn argument(&self) -> String {
        let Proof { size, closed, .. } = *self.proof;
        let [first, last] = [self.squares.first(), self.squares.last()]
            .map(|square| square.map_or(String::new(), |&square| self.name(square)));
        let about = |&given, trouble: &str| format!("The given {} {trouble}.", self.given(given));
        match &self.proof.argument {
            Argument::TooFewSquares => match self.open_squares() {
                0 => "The board has no open square.".into(),
                1 => "A single square allows no move, so no tour can close.".into(),
                _ => "A closed tour has at least three squares.".into(),
            },
            Argument::Isolated => format!("No move leads to or from {first}."),
            Argument::Apart { without_ends } => self.apart(*without_ends),
            Argument::SameEnds => format!(
                "A tour visits {first} once, so it cannot be both the first and the last square."
            ),
            Argument::EndsTooFar => format!(
                "A closed tour ends a move from its start, and {last} is no move from {first}."
            ),
            Argument::UnequalColours => self.unequal_colours(),
            Argument::EndColours => self.end_colours(self.squares),
            Argument::FourLines { are_rows } => self.four_lines(*are_rows),
            Argument::EndLeadsOnlyTo(other) => format!(
                "The only move from {first} leads to {}, the other end of the tour, and so would \
                 leave out every other square.",
                self.name(*other)
            ),
            Argument::DeadEnds(_) if closed => format!(
                "{first} has only one way in, and a closed tour needs a way in and a way out."
            ),
            Argument::DeadEnds(wrong_colours) => self.dead_ends(wrong_colours.as_deref()),
            Argument::Bottleneck => self.bottleneck(),
            Argument::TooFewNeighbours { neighbours, needed, offered } => {
                self.too_few_neighbours(neighbours, *needed, *offered)
            }
            Argument::ForcedMoves => format!(
                "The forced moves leave no way to pass {first}. To see it, draw both moves of \
                 every square that has only two, strike out each move that would be a square's \
                 third or close a loop too soon, and repeat."
            ),
            Argument::GivenOutOfRange(given) => about(
                given,
                &format!("is out of range: the steps run from 1 to {}", self.open_squares()),
            ),
            Argument::GivenOnStep(given, step) => {
                about(given, &format!("is on the square of step {step}"))
            }
            Argument::GivenColour(given) => about(
                given,
                "has the wrong colour: the odd steps must be on the colour that has more squares",
            ),
            Argument::GivensApart { ends, moves, gap } => self.givens_apart(*ends, *moves, *gap),
            Argument::Misprint(givens) => self.misprint(givens),
            Argument::MagicOblong => self.total(&format!(
                "so the rows and the columns of a {size} board cannot have one sum"
            )),
            Argument::MagicIndivisible => {
                self.total(&format!("which {} rows cannot share equally", size.rows()))
            }
            Argument::MagicParity(lines) => self.magic_parity(lines),
            Argument::MagicSecondDigit => self.magic_second_digit(),
            Argument::NoMotion(Symmetry::QuarterTurn) if size.rows() != size.cols() => {
                format!("A quarter-turn needs a square board, and this one is {size}.")
            }
            Argument::NoMotion(Symmetry::Mirror) => "No mirror takes the holes to holes.".into(),
            Argument::NoMotion(turn) => format!("A {turn} does not take the holes to holes."),
            Argument::Asymmetric(symmetry, cases) => self.asymmetric(*symmetry, cases),
            Argument::Search { magic: true, .. } => {
                "A complete search found none that is magic.".into()
            }
            Argument::Search { symmetric: true, .. } => {
                "A complete search found none with that symmetry.".into()
            }
            Argument::Search { .. } => "A complete search found none.".into(),
        }
    }

    fn apart(&self, without_ends: bool) -> String {
        let ends = format!(" without passing an end of the tour, {}", self.list(&self.proof.ends));
        let (one, other) = (self.name(self.squares[0]), self.name(self.squares[1]));
        let unless = if without_ends { &ends } else { "" };
        format!("The board falls apart: no chain of moves leads from {one} to {other}{unless}.")
    }

    fn colour_counts(&self) -> String {
        let [light, dark] = <[u64; 2]>::from(self.proof.light_and_dark).map(Grouped);
        format!(
            "Every move changes colour, and there are {light} light and {dark} dark squares (the top \
             left is light)"
        )
    }

    fn unequal_colours(&self) -> String {
        let need = if self.proof.closed {
            "a closed tour needs as many of each"
        } else {
            "a tour needs them to differ by one at most"
        };
        format!("The colours do not balance. {}, but {need}.", self.colour_counts())
    }

    fn end_colours(&self, ends: &[Square]) -> String {
        let (counts, named, is_light) = (self.colour_counts(), self.list(ends), ends[0].is_light());
        let (own, other) = (colour(is_light), colour(!is_light));
        match ends {
            [_] => format!(
                "{counts}, so a tour must start and end on {other} ones, but {named} is {own}."
            ),
            _ => {
                format!("{counts}, so a tour's ends differ in colour, but {named} are both {own}.")
            }
        }
    }

    fn four_lines(&self, are_rows: bool) -> String {
        let lines = if are_rows { "rows" } else { "columns" };
        let tour = match self.squares {
            [end] => format!("a tour with an end on {}, in the inner {lines},", self.name(*end)),
            _ => "a closed tour".to_owned(),
        };
        format!(
            "The board has four {lines}. The outer {lines} hold half the squares, and no move joins \
             two of those, so {tour} would be on them at every other step. It would then reach only \
             those of one colour."
        )
    }

    fn dead_ends(&self, wrong_colours: Option<&[Square]>) -> String {
        let (has, each) = if self.squares.len() == 1 { ("has", "it") } else { ("have", "each") };
        let named = match &self.proof.ends[..] {
            [] => String::new(),
            ends => format!(", as must {}", self.list(ends)),
        };
        let trouble =
            wrong_colours.map_or("A tour has only two ends.".into(), |ends| self.end_colours(ends));
        let squares = self.list(self.squares);
        format!(
            "{squares} {has} only one way in, so {each} must be an end of the tour{named}. {trouble}"
        )
    }

    fn bottleneck(&self) -> String {
        let (name, piece) = (self.list(self.squares), self.proof.piece.noun());
        let part = if self.proof.closed {
            "part of the board"
        } else {
            "a part of the board in which the tour cannot end"
        };
        format!("{name} is the only way into {part}, so the {piece} would have to pass it twice.")
    }

    fn too_few_neighbours(&self, neighbours: &[Square], needed: u64, offered: u64) -> String {
        let (count, squares) = (Grouped(self.squares.len() as u64), self.list(self.squares));
        format!(
            "These {count} squares have too few neighbours: {squares}. A tour makes at least \
             {needed} moves into or out of them, but their neighbours, {}, can take part in only \
             {offered} of those.",
            self.list(neighbours),
        )
    }

    fn givens_apart(&self, [from, to]: [Given; 2], moves: u64, gap: Gap) -> String {
        let piece = self.proof.piece.noun();
        let apart = format!("they are {moves} move{} apart", if moves == 1 { "" } else { "s" });
        let why = match gap {
            Gap::SameNumber => "they are the same number".to_owned(),
            Gap::Colours => {
                let colours =
                    if moves % 2 == 1 { "have the same colour" } else { "differ in colour" };
                format!("{apart} and every move changes colour, but their squares {colours}")
            }
            Gap::Needs(needed) => format!("{apart}, but the {piece} needs {needed}"),
            Gap::NeedsAroundGivens(needed) => {
                format!("{apart}, but to get around the other givens the {piece} needs {needed}")
            }
            Gap::Blocked => "holes and other givens block every way between them".to_owned(),
        };
        format!("The givens {} and {} cannot be joined: {why}.", self.given(from), self.given(to))
    }

    fn misprint(&self, givens: &[Given]) -> String {
        let names = listed(givens.iter().map(|&given| self.given(given)), "and");
        match givens.len() {
            1 => format!("No tour has the given {names}."),
            2..=MOST_NAMED => {
                format!("The givens {names} cannot all hold, so look among them for a misprint.")
            }
            _ => format!(
                "The givens {} cannot all hold. No smaller set was found that a brief search rules out.",
                Vec::from_iter(givens.iter().map(|given| given.step.to_string())).join(", ")
            ),
        }
    }

    fn total(&self, so: &str) -> String {
        let last = self.open_squares();
        format!(
            "The numbers from 1 to {} add up to {}, {so}.",
            Grouped(last),
            Grouped(last * (last + 1) / 2)
        )
    }

    fn magic_parity(&self, lines: &[OddLine]) -> String {
        let case = |&OddLine { odd_are_light, is_row, index, odd_numbers }| {
            let (colour, line) = (colour(odd_are_light), if is_row { "row" } else { "column" });
            let parity = if odd_numbers % 2 == 1 { "odd" } else { "even" };
            format!(
                "on the {colour} squares, {line} {index} (from 0) has {odd_numbers} of them, so its \
                 sum is {parity}"
            )
        };
        let last = self.open_squares();
        format!(
            "Every row and column would sum to {}. Every move changes colour, so the odd numbers \
             have one colour. With those {}.",
            last * (last + 1) / 2 / u64::from(self.proof.size.rows()),
            Vec::from_iter(lines.iter().map(case)).join("; with those ")
        )
    }

    fn magic_second_digit(&self) -> String {
        format!(
            "Call a number high if it leaves 2 or 3 when divided by 4. For its sum to be right, \
             every row and column needs an even count of high numbers. Add the counts of every \
             second row and every second column: that makes the count on one colour even too. But a \
             colour has all the odd or all the even numbers, of which {} are high.",
            Grouped(self.open_squares() / 4)
        )
    }

    fn asymmetric(&self, symmetry: Symmetry, cases: &[(Motion, Asymmetry)]) -> String {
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
        let mut cases = Vec::from_iter(cases.iter().map(case));
        cases.dedup();
        format!(
            "A {symmetry} would carry the tour half way round, or else reverse it. {}",
            cases.join(" ")
        )
    }

    fn not_carried(&self, kept: Option<Square>, parts: u64) -> String {
        let moves = self.open_squares() / parts;
        let (walking, image) = if moves % 2 == 1 { ("other", "same") } else { ("same", "other") };
        match kept {
            Some(kept) => format!("it leaves {} in place", self.name(kept)),
            None => format!(
                "that is {} moves, which end on the {walking} colour, while a square's image has \
                 the {image}",
                Grouped(moves)
            ),
        }
    }

    fn open_squares(&self) -> u64 {
        self.proof.light_and_dark.0 + self.proof.light_and_dark.1
    }

    fn name(&self, square: Square) -> String {
        self.naming.of(self.proof.size, square)
    }

    fn given(&self, given: Given) -> String {
        format!("{} on {}", given.step, self.name(given.square))
    }

    fn list(&self, squares: &[Square]) -> String {
        let (named, others) = squares.split_at(squares.len().min(MOST_NAMED));
        let more = (!others.is_empty()).then(|| format!("{} more", Grouped(others.len() as u64)));
        listed(named.iter().map(|&square| self.name(square)).chain(more), "and")
    }
}

fn colour(is_light: bool) -> &'static str {
    if is_light { "light" } else { "dark" }
}
