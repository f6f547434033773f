//! Deductions in plain words.

use geometry::{Naming, Question, listed};

use crate::cell_set::Cell;
use crate::gaps::Gap;
use crate::ordered::{Ground, Rank};
use crate::rules::{Because, Clash, Finding};
use crate::worksheet::{Board, Number};

#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    pub board: &'a Board,
    pub question: &'a Question,
}

impl Wording<'_> {
    pub(crate) fn finding(&self, finding: &Finding) -> String {
        match finding {
            Finding::Write(number, cell, because) => {
                format!(
                    "{} is on {}: {}",
                    number + 1,
                    self.name(*cell),
                    self.why(*number, because)
                )
            }
            &Finding::Pencil(cell, ways) => {
                let [cell, a, b] = [cell, ways[0], ways[1]].map(|cell| self.name(cell));
                let verb = if self.board.is_ordered() {
                    "Draw"
                } else {
                    "Pencil in"
                };
                format!("{verb} {a}-{cell}-{b}: those are the only two ways left through {cell}.")
            }
            &Finding::Reserve(cell, gap) => format!(
                "Keep {} for {}: their chain cannot get through without that square.",
                self.name(cell),
                numbers(gap)
            ),
            Finding::RuleOut(number, cell) => {
                format!("{} is not on {}.", number + 1, self.name(*cell))
            }
            &Finding::Draw(ends, ground) => format!(
                "Draw {}{}.",
                self.move_name(ends),
                self.ground(ends[0], ground)
            ),
            &Finding::CrossOut(ends, ground) => format!(
                "Cross out {}{}.",
                self.move_name(ends),
                self.ground(ends[0], ground)
            ),
        }
    }

    /// The clause that says why a move from this cell is drawn or crossed out.
    fn ground(&self, from: Cell, ground: Ground) -> String {
        match ground {
            Ground::OnlyWay => format!(": that is the only way left from {}", self.name(from)),
            Ground::Loop => ": it would close a loop".to_owned(),
            Ground::TooEarly => ": it would finish the line while squares are left".to_owned(),
            Ground::Order(ranks) => format!(": it would lead {}", self.out_of_order(ranks)),
            Ground::ShutOff(rank) => format!(
                ": that way, the line from {} can reach no number that may come beside it",
                self.waypoint(rank)
            ),
            Ground::Trial => String::new(),
        }
    }

    fn out_of_order(&self, [one, other]: [Rank; 2]) -> String {
        format!(
            "from {} straight to {}",
            self.waypoint(one.min(other)),
            self.waypoint(one.max(other))
        )
    }

    fn waypoint(&self, rank: Rank) -> u64 {
        self.question.waypoints()[rank].step
    }

    fn move_name(&self, [from, to]: [Cell; 2]) -> String {
        format!("{}-{}", self.name(from), self.name(to))
    }

    fn why(&self, number: Number, because: &Because) -> String {
        match because {
            Because::OnlyExit(beside) => {
                format!("that is the only square left in reach of {}.", beside + 1)
            }
            Because::TwoWays(ways) => {
                let [a, b] = ways.map(|cell| self.name(cell));
                format!(
                    "the tour must pass that square between {a} and {b}, and this is the one \
                     number that {a} still needs beside it."
                )
            }
            Because::OnlyPlace(gap) => {
                let sides = [(gap.bounds[0], true), (gap.bounds[1], false)].into_iter();
                let sides = sides
                    .filter_map(|(side, is_before)| Some(self.distance(side?, number, is_before)));
                format!(
                    "no other square that is left for it is {}.",
                    Vec::from_iter(sides).join(" and ")
                )
            }
            Because::OnlyNumber => {
                "no other missing number can get to that square in time.".to_owned()
            }
            Because::DeadEnd => {
                "that square is a dead end, so the tour ends on it, and no other end can be there."
                    .to_owned()
            }
            Because::Pocket(gap, cells) => format!(
                "{}, and their chain cannot cover {} with {} anywhere else.",
                self.pocket(*gap, cells),
                if cells.len() == 1 { "that" } else { "those" },
                number + 1
            ),
            Because::Trial(tried) => format!("its only other place is {}.", self.name(*tried)),
        }
    }

    /// A sentence on the earlier findings that a deduction uses, if it uses any.
    pub(crate) fn citation(&self, notes: &[Finding]) -> String {
        let cited = notes.iter().map(|note| match *note {
            Finding::Pencil(cell, [a, b]) => {
                let [a, cell, b] = [a, cell, b].map(|cell| self.name(cell));
                format!("{a}-{cell}-{b} is pencilled in")
            }
            Finding::Reserve(cell, gap) => {
                format!("{} is kept for {}", self.name(cell), numbers(gap))
            }
            Finding::RuleOut(number, cell) => {
                format!("{} is not on {}", number + 1, self.name(cell))
            }
            Finding::Write(number, cell, _) => format!("{} is on {}", number + 1, self.name(cell)),
            Finding::Draw(ends, _) => format!("{} is drawn", self.move_name(ends)),
            Finding::CrossOut(ends, _) => format!("{} is crossed out", self.move_name(ends)),
        });
        if notes.is_empty() {
            String::new()
        } else {
            format!(" Remember that {}.", listed(cited, "and"))
        }
    }

    fn pocket(&self, gap: Gap, cells: &[Cell]) -> String {
        let cells = listed(cells.iter().map(|&cell| self.name(cell)), "and");
        format!("only {} can get to {cells}", numbers(gap))
    }

    fn distance(&self, side: Number, number: Number, is_before: bool) -> String {
        let (from, to) = if is_before {
            (side, number)
        } else {
            (number, side)
        };
        match (to + self.board.len() - from) % self.board.len() {
            1 => format!("a move from {}", side + 1),
            moves => format!("{moves} moves from {}", side + 1),
        }
    }

    pub(crate) fn clash(&self, clash: &Clash) -> String {
        match clash {
            Clash::NoPlace(number) => format!("no square is left for {}.", number + 1),
            Clash::NoChain(gap) => {
                let [from, to] = gap.bounds.map(|bound| bound.map_or(0, |number| number + 1));
                format!(
                    "no chain of {} moves is left from {from} to {to}.",
                    gap.length + 1
                )
            }
            Clash::Unreached(cell) => format!("no number can get to {}.", self.name(*cell)),
            Clash::NoMove(ends) => {
                let [from, to] =
                    ends.map(|(number, cell)| format!("{} on {}", number + 1, self.name(cell)));
                format!("{from} and {to} are not a move apart.")
            }
            Clash::Stranded(cell) => format!("{} has too few ways left.", self.name(*cell)),
            Clash::Loop(cell) => format!("the line through {} is a loop.", self.name(*cell)),
            Clash::Order(ranks) => format!("the line leads {}.", self.out_of_order(*ranks)),
            Clash::EndsEarly => "the line is finished while squares are left.".to_owned(),
            Clash::CutOff(cell) => format!("the squares around {} are cut off.", self.name(*cell)),
            Clash::DeadEnd(cell) => {
                format!("{} cannot be both entered and left.", self.name(*cell))
            }
            Clash::Pocket(gap, cells) => {
                let all = if cells.len() == 2 {
                    "both"
                } else {
                    "all those"
                };
                format!(
                    "{}, and their chain cannot cover {all}.",
                    self.pocket(*gap, cells)
                )
            }
        }
    }

    fn name(&self, cell: Cell) -> String {
        self.question
            .shape()
            .name(self.board.square(cell), Naming::Chess)
    }
}

fn numbers(gap: Gap) -> String {
    let first = gap.first + 1;
    let last = gap.last + 1;
    format!(
        "{first} {} {last}",
        if gap.length == 2 { "and" } else { "to" }
    )
}
