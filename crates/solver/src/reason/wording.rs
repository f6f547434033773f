//! A reason in words, so that a person can check it.

mod figure;

use std::fmt;

use geometry::{Given, Grouped, Naming, Square, Symmetry, Terms, listed};

use super::{Argument, ColourCounts, Gap, Proof, Reason, WrongEnds};

/// A list names so many squares or givens at most, which fill about two lines of a terminal.
const MOST_NAMED: usize = 12;

impl Reason {
    /// The proof, and a start that would work if one is known.
    pub fn text(&self, naming: Naming) -> String {
        let words = Words {
            proof: &self.proof,
            squares: &self.squares,
            naming,
        };
        match self.working_start {
            Some(start) => {
                format!(
                    "{} A start on {} would work.",
                    words.argument(),
                    words.name(start)
                )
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
        let size = self.proof.shape.size();
        let closed = self.proof.closed;
        let Terms {
            square, squares, ..
        } = self.terms();
        let [first, last] = [self.squares.first(), self.squares.last()]
            .map(|square| square.map_or(String::new(), |&square| self.name(square)));
        let about = |&given, trouble: &str| format!("The given {} {trouble}.", self.given(given));
        match &self.proof.argument {
            Argument::TooFewSquares => match self.open_squares() {
                0 => "The board has no open square.".into(),
                1 => format!("A single {square} allows no move, so no tour can close."),
                _ => format!("A closed tour has at least three {squares}."),
            },
            Argument::Isolated => format!("No move leads to or from {first}."),
            Argument::Apart { without_ends } => self.apart(*without_ends),
            Argument::SameEnds => format!(
                "A tour visits {first} once, so it cannot be both the first and the last {square}."
            ),
            Argument::EndsTooFar if self.proof.shape.forbids(self.squares[0], self.squares[1]) => {
                format!(
                    "A closed tour would need the move from {last} to {first}, which is forbidden."
                )
            }
            Argument::EndsTooFar => format!(
                "A closed tour ends a move from its start, and {last} is no move from {first}."
            ),
            Argument::RequiredIsForbidden => {
                format!("The move between {first} and {last} is both required and forbidden.")
            }
            Argument::TooManyRequired { moves, is_end } => {
                let most = if *is_end {
                    "ends there, and so makes only one"
                } else {
                    "makes only two"
                };
                format!("{moves} moves are required at {first}, but the tour {most}.")
            }
            Argument::UnequalColours(counts) => self.unequal_colours(*counts),
            Argument::EndColours(wrong) => self.end_colours(wrong),
            Argument::FourLines { are_rows } => self.four_lines(*are_rows),
            Argument::EndLeadsOnlyTo(other) => format!(
                "The only move from {first} leads to {}, the other end of the tour, and so would \
                 leave out every other {square}.",
                self.name(*other)
            ),
            Argument::DeadEnds(_) if closed => format!(
                "{first} has only one way in, and a closed tour needs a way in and a way out."
            ),
            Argument::DeadEnds(wrong_colours) => self.dead_ends(wrong_colours.as_ref()),
            Argument::Bottleneck => self.bottleneck(),
            Argument::TooFewNeighbours {
                neighbours,
                needed,
                offered,
            } => self.too_few_neighbours(neighbours, *needed, *offered),
            Argument::ForcedMoves => format!(
                "The forced moves leave no way to pass {first}. To see it, draw {}both moves of \
                 every {square} that has only two, strike out each move that would be a {square}'s \
                 third or close a loop too soon, and repeat.",
                if self.proof.has_required_moves {
                    "the required moves and "
                } else {
                    ""
                }
            ),
            Argument::GivenOutOfRange(given) => about(
                given,
                &format!(
                    "is out of range: the steps run from 1 to {}",
                    self.open_squares()
                ),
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
            Argument::MagicIndivisible { are_rows } => self.magic_indivisible(*are_rows),
            Argument::MagicParity(lines) => self.magic_parity(lines),
            Argument::MagicSecondDigit => self.magic_second_digit(),
            Argument::NoMotion(_) if self.proof.shape.flat().is_none() => {
                format!(
                    "A tour of a {} has no picture, so it cannot be symmetric.",
                    self.terms().board
                )
            }
            Argument::NoMotion(Symmetry::QuarterTurn) if size.rows() != size.cols() => {
                format!("A quarter-turn needs a square board, and this one is {size}.")
            }
            Argument::NoMotion(Symmetry::Mirror) => {
                "The holes have no mirror symmetry, so no tour has.".into()
            }
            Argument::NoMotion(turn) => {
                format!("The holes have no {turn} symmetry, so no tour has.")
            }
            Argument::NoMiddle(symmetry) => self.no_middle(*symmetry),
            Argument::Asymmetric(symmetry, cases) => self.asymmetric(*symmetry, cases),
            Argument::Search { magic: true, .. } => {
                "A complete search found none that is magic.".into()
            }
            Argument::Search {
                symmetric: true, ..
            } => "A complete search found none with that symmetry.".into(),
            Argument::Search { .. } if self.proof.has_required_moves => {
                "A complete search found none with the required moves.".into()
            }
            Argument::Search { .. } => "A complete search found none.".into(),
        }
    }

    fn apart(&self, without_ends: bool) -> String {
        let ends = format!(
            " without passing an end of the tour, {}",
            self.list(&self.proof.ends)
        );
        let one = self.name(self.squares[0]);
        let other = self.name(self.squares[1]);
        let unless = if without_ends { &ends } else { "" };
        let board = self.terms().board;
        format!("The {board} falls apart: no chain of moves leads from {one} to {other}{unless}.")
    }

    fn colour_counts(
        &self,
        ColourCounts {
            light,
            dark,
            sample,
        }: ColourCounts,
    ) -> String {
        let light = Grouped(light);
        let dark = Grouped(dark);
        let squares = self.terms().squares;
        let Some((sample, is_light)) = sample else {
            return format!(
                "Every move changes colour, and there are {light} light and {dark} dark squares (the top \
                 left is light)"
            );
        };
        format!(
            "If {} is {} and every move changes colour, there are {light} light and {dark} dark {squares}",
            self.name(sample),
            colour(is_light)
        )
    }

    fn unequal_colours(&self, counts: ColourCounts) -> String {
        let need = if self.proof.closed {
            "a closed tour needs as many of each"
        } else {
            "a tour needs them to differ by one at most"
        };
        format!(
            "The colours do not balance. {}, but {need}.",
            self.colour_counts(counts)
        )
    }

    fn end_colours(
        &self,
        WrongEnds {
            ends,
            are_light,
            counts,
        }: &WrongEnds,
    ) -> String {
        let counts = self.colour_counts(*counts);
        let named = self.list(ends);
        let own = colour(*are_light);
        let other = colour(!are_light);
        match ends[..] {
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
            [end] => format!(
                "a tour with an end on {}, in the inner {lines},",
                self.name(*end)
            ),
            _ => "a closed tour".to_owned(),
        };
        format!(
            "The board has four {lines}. The outer {lines} hold half the squares, and no move joins \
             two of those, so {tour} would be on them at every other step. It would then reach only \
             those of one colour."
        )
    }

    fn dead_ends(&self, wrong_colours: Option<&WrongEnds>) -> String {
        let (has, each) = if self.squares.len() == 1 {
            ("has", "it")
        } else {
            ("have", "each")
        };
        let named = match &self.proof.ends[..] {
            [] => String::new(),
            ends => format!(", as must {}", self.list(ends)),
        };
        let trouble = wrong_colours.map_or("A tour has only two ends.".into(), |ends| {
            self.end_colours(ends)
        });
        let squares = self.list(self.squares);
        format!(
            "{squares} {has} only one way in, so {each} must be an end of the tour{named}. {trouble}"
        )
    }

    fn bottleneck(&self) -> String {
        let name = self.list(self.squares);
        let piece = self.proof.shape.walker();
        let board = self.terms().board;
        let part = if self.proof.closed {
            format!("part of the {board}")
        } else {
            format!("a part of the {board} in which the tour cannot end")
        };
        format!("{name} is the only way into {part}, so the {piece} would have to pass it twice.")
    }

    fn too_few_neighbours(&self, neighbours: &[Square], needed: u64, offered: u64) -> String {
        let count = Grouped(self.squares.len() as u64);
        let squares = self.list(self.squares);
        format!(
            "These {count} {} have too few neighbours: {squares}. A tour makes at least \
             {needed} moves into or out of them, but their neighbours, {}, can take part in only \
             {offered} of those.",
            self.terms().squares,
            self.list(neighbours),
        )
    }

    fn givens_apart(&self, [from, to]: [Given; 2], moves: u64, gap: Gap) -> String {
        let piece = self.proof.shape.walker();
        let apart = format!(
            "they are {} move{} apart",
            Grouped(moves),
            if moves == 1 { "" } else { "s" }
        );
        let why = match gap {
            Gap::SameNumber => "they are the same number".to_owned(),
            Gap::Colours => {
                let colours = if moves % 2 == 1 {
                    "have the same colour"
                } else {
                    "differ in colour"
                };
                format!("{apart} and every move changes colour, but their squares {colours}")
            }
            Gap::Needs(needed) => format!("{apart}, but the {piece} needs {needed}"),
            Gap::NeedsAroundGivens(needed) => {
                format!("{apart}, but to get around the other givens the {piece} needs {needed}")
            }
            Gap::Blocked => "holes and other givens block every way between them".to_owned(),
        };
        format!(
            "The givens {} and {} cannot be joined: {why}.",
            self.given(from),
            self.given(to)
        )
    }

    fn misprint(&self, givens: &[Given]) -> String {
        let names = listed(givens.iter().map(|&given| self.given(given)), "and");
        match givens.len() {
            1 => format!("No tour has the given {names}."),
            2..=MOST_NAMED => {
                format!("The givens {names} cannot all hold, so look among them for a misprint.")
            }
            _ => format!(
                "The givens {} cannot all hold. A brief search could not narrow the misprint down \
                 further.",
                Vec::from_iter(givens.iter().map(|given| given.step.to_string())).join(", ")
            ),
        }
    }

    fn open_squares(&self) -> u64 {
        self.proof.shape.len()
    }

    fn terms(&self) -> Terms {
        self.proof.shape.terms()
    }

    fn name(&self, square: Square) -> String {
        self.proof.shape.name(square, self.naming)
    }

    fn given(&self, given: Given) -> String {
        format!("{} on {}", given.step, self.name(given.square))
    }

    fn list(&self, squares: &[Square]) -> String {
        let (named, others) = squares.split_at(squares.len().min(MOST_NAMED));
        let more = (!others.is_empty()).then(|| format!("{} more", Grouped(others.len() as u64)));
        listed(
            named.iter().map(|&square| self.name(square)).chain(more),
            "and",
        )
    }
}

fn colour(is_light: bool) -> &'static str {
    if is_light { "light" } else { "dark" }
}
