//! Deductions in plain words.

use geometry::{Given, Question, Square};
use progress::{Meter, Watch};

use crate::rules::{Because, Clash, Finding};
use crate::worksheet::{Board, Cell, Number, Worksheet};
use crate::{Error, Grade};

/// One step of a solution.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub grade: Grade,
    /// The number that it places, unless it only pencils in moves.
    pub places: Option<Given>,
    /// If it places no number: the three squares that the pencil joins.
    pub pencils: Option<[Square; 3]>,
    /// A sentence; for a trial, several lines.
    pub text: String,
}

/// The deductions for a puzzle, as far as they go.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub deductions: Vec<Deduction>,
    /// The numbers that they leave open.
    pub missing: usize,
    /// What shows that there is no solution, if they come upon it.
    pub clash: Option<String>,
}

impl Explanation {
    /// `None` unless the deductions solve the puzzle.
    pub fn grade(&self) -> Option<Grade> {
        let hardest = self.deductions.iter().map(|deduction| deduction.grade).max();
        (self.missing == 0 && self.clash.is_none()).then(|| hardest.unwrap_or(Grade::Easy))
    }
}

/// Solves a puzzle as a person would. Symmetry and magic sums are not used.
pub fn explain(question: &Question, watch: Watch<'_>) -> Result<Explanation, Error> {
    if question.shape().len() > crate::MOST_SQUARES {
        return Err(Error::TooLarge(crate::MOST_SQUARES));
    }
    let (board, meter) = (Board::new(question), &mut Meter::new(watch));
    let (wording, mut deductions) = (Wording { board: &board, question }, Vec::new());
    let Some(mut sheet) = Worksheet::new(&board, question.givens()) else {
        return Ok(Explanation { deductions, missing: board.len(), clash: None });
    };
    let clash = loop {
        meter.spend(board.len())?;
        if let Some(clash) = sheet.wrong_move() {
            break Some(clash);
        }
        let (finding, grade) = match sheet.next(Grade::Hard) {
            Ok(Some(found)) => found,
            other => break other.err(),
        };
        sheet.apply(&finding);
        let (places, pencils) = match finding {
            Finding::Write(number, cell, _) => {
                (Some(Given { step: number as u64 + 1, square: board.square(cell) }), None)
            }
            Finding::Pencil(cell, [a, b]) => (None, Some([a, cell, b].map(|at| board.square(at)))),
        };
        deductions.push(Deduction { grade, places, pencils, text: wording.finding(&finding) });
    };
    Ok(Explanation {
        deductions,
        missing: sheet.missing,
        clash: clash.map(|clash| wording.clash(clash)),
    })
}

/// The deductions that lead to the next number, which the last of them places, for someone who has
/// rightly filled in these entries. It is empty if no number is left to deduce.
pub fn hint(
    puzzle: &Question,
    entries: &[Given],
    watch: Watch<'_>,
) -> Result<Vec<Deduction>, Error> {
    let filled =
        puzzle.clone().with_givens(entries.iter().copied()).map_err(solver::Error::from)?;
    // The entries mostly make for a simpler step. If they hide it, the givens alone have one.
    for question in [&filled, puzzle] {
        let mut deductions = explain(question, watch)?.deductions;
        deductions.retain(|one| !one.places.is_some_and(|given| entries.contains(&given)));
        if let Some(last) = deductions.iter().position(|one| one.places.is_some()) {
            deductions.truncate(last + 1);
            return Ok(deductions);
        }
    }
    Ok(Vec::new())
}

struct Wording<'a> {
    board: &'a Board,
    question: &'a Question,
}

impl Wording<'_> {
    fn finding(&self, finding: &Finding) -> String {
        let (number, cell, because) = match finding {
            Finding::Write(number, cell, because) => (*number, self.name(*cell), because),
            &Finding::Pencil(cell, ways) => {
                let [cell, a, b] = [cell, ways[0], ways[1]].map(|cell| self.name(cell));
                return format!(
                    "Pencil in {a}-{cell}-{b}: those are the only two ways left through {cell}."
                );
            }
        };
        let why = match because {
            Because::OnlyExit(beside) => {
                format!("that is the only square left in reach of {}.", beside + 1)
            }
            Because::TwoWays(ways) => {
                let [a, b] = ways.map(|cell| self.name(cell));
                format!(
                    "the only ways left through that square are {a} and {b}, and {a} lacks only that number beside it."
                )
            }
            Because::OnlyPlace(gap) => {
                let sides = [(gap.bounds[0], true), (gap.bounds[1], false)].into_iter();
                let sides = sides
                    .filter_map(|(side, is_before)| Some(self.distance(side?, number, is_before)));
                format!("no other free square is {}.", Vec::from_iter(sides).join(" and "))
            }
            Because::OnlyNumber => {
                "no other missing number can get to that square in time.".to_owned()
            }
            Because::Trial(tried, findings, clash) => {
                let lines = findings
                    .iter()
                    .map(|finding| format!("\n    Then {}", lower(&self.finding(finding))));
                let (tried, lines) = (self.name(*tried), String::from_iter(lines));
                format!(
                    "its only other place is {tried}. Try it there:{lines}\n    But then {}",
                    self.clash(*clash)
                )
            }
        };
        format!("{} is on {cell}: {why}", number + 1)
    }

    fn distance(&self, side: Number, number: Number, is_before: bool) -> String {
        let (from, to) = if is_before { (side, number) } else { (number, side) };
        match (to + self.board.len() - from) % self.board.len() {
            1 => format!("a move from {}", side + 1),
            moves => format!("{moves} moves from {}", side + 1),
        }
    }

    fn clash(&self, clash: Clash) -> String {
        match clash {
            Clash::NoPlace(number) => format!("no square is left for {}.", number + 1),
            Clash::Unreached(cell) => format!("no number can get to {}.", self.name(cell)),
            Clash::NoMove(ends) => {
                let [from, to] =
                    ends.map(|(number, cell)| format!("{} on {}", number + 1, self.name(cell)));
                format!("{from} and {to} are not a move apart.")
            }
            Clash::DeadEnd(cell) => {
                format!("{} cannot be both entered and left.", self.name(cell))
            }
        }
    }

    fn name(&self, cell: Cell) -> String {
        self.question.shape().size().chess_name(self.board.square(cell)).to_string()
    }
}

fn lower(sentence: &str) -> String {
    sentence[..1].to_lowercase() + &sentence[1..]
}
