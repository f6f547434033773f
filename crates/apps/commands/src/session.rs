//! `session`: start squares are entered, edited, and then solved one by one.

mod dialogue;
mod list;

use backtrack::{Method, Order, Search, Verdict};

use geometry::{Size, Square, SquareName};

use crate::Error;
use crate::backtrack::{move_counts, write_grid};
pub use dialogue::Dialogue;
use list::List;

/// As the classic assignment has it: half the tour.
const WARNSDORFF_MOVES: u64 = 32;

const COMMANDS: &str = "Commands: add SQUARE, delete N, modify N SQUARE, list, solve, quit.\n";

/// Holds the whole session.
pub fn run(dialogue: &mut dyn Dialogue, prunes: bool) -> Result<(), Error> {
    let mut session = Session {
        dialogue,
        starts: List::new(),
    };
    let method = if prunes {
        Method::Pruned
    } else {
        Method::Plain
    };
    let mut command = session.enter_squares()?;
    session.show()?;
    session.dialogue.say(COMMANDS)?;
    loop {
        let line = match command.take() {
            Some(line) => line,
            None => session
                .dialogue
                .ask("Command: ")?
                .unwrap_or_else(|| "solve".to_owned()),
        };
        let (word, rest) = first_word(&line);
        match word.to_lowercase().as_str() {
            "add" => session.add(rest)?,
            "delete" => session.delete(rest)?,
            "modify" => session.modify(rest)?,
            "list" => session.show()?,
            "solve" => {
                return session.solve(method);
            }
            "quit" => return session.dialogue.say("Goodbye.\n"),
            "" | "help" => session.dialogue.say(COMMANDS)?,
            _ => session
                .dialogue
                .say(&format!("{word:?} is not a command. {COMMANDS}"))?,
        }
    }
}
struct Session<'a> {
    dialogue: &'a mut dyn Dialogue,
    starts: List<Square>,
}

/// A start square's tour.
struct Solution {
    steps: [[u32; 8]; 8],
    effort: String,
}

impl Session<'_> {
    /// Reads the first squares. Returns the command that cut this short, if one did.
    fn enter_squares(&mut self) -> Result<Option<String>, Error> {
        self.dialogue.say(
            "Enter start squares, one a line: a chess name (e5), or row and column from 0 (3,4).\n\
             An empty line or \"done\" ends the list.\n",
        )?;
        let mut end = self.starts.end();
        let mut number = 1;
        while let Some(line) = self.dialogue.ask(&format!("Square {number}: "))? {
            match (line.to_lowercase().as_str(), square(&line)) {
                ("" | "done", _) => break,
                ("solve" | "quit", _) => return Ok(Some(line)),
                (_, Ok(start)) => {
                    end = end.push(start);
                    number += 1;
                }
                (_, Err(mistake)) => self.dialogue.say(&mistake)?,
            }
        }
        Ok(None)
    }

    fn show(&mut self) -> Result<(), Error> {
        let entries = (1..).zip(self.starts.iter());
        let lines: String = entries
            .map(|(number, &start)| format!("{number:3}. {}\n", name(start)))
            .collect();
        self.dialogue.say(&if lines.is_empty() {
            "\nThe list is empty.\n".into()
        } else {
            format!("\nStart squares:\n{lines}")
        })
    }

    fn add(&mut self, typed: &str) -> Result<(), Error> {
        if let Some(start) = self.dialogue.argument(typed, "Square to add: ", square)? {
            self.starts.end().push(start);
            self.dialogue.say(&format!(
                "Added {} as entry {}.\n",
                name(start),
                self.starts.len()
            ))?;
        }
        Ok(())
    }

    fn delete(&mut self, typed: &str) -> Result<(), Error> {
        if let Some(index) = self.entry(typed, "Entry to delete: ")?
            && let Some(start) = self.starts.remove(index)
        {
            self.dialogue
                .say(&format!("Deleted entry {}, {}.\n", index + 1, name(start)))?;
        }
        Ok(())
    }

    fn modify(&mut self, typed: &str) -> Result<(), Error> {
        let (number, typed) = first_word(typed);
        if let Some(index) = self.entry(number, "Entry to modify: ")?
            && let Some(start) = self.dialogue.argument(typed, "New square: ", square)?
            && let Some(entry) = self.starts.get_mut(index)
        {
            *entry = start;
            self.dialogue
                .say(&format!("Entry {} is now {}.\n", index + 1, name(start)))?;
        }
        Ok(())
    }

    /// The index of the entry whose number is typed.
    fn entry(&mut self, typed: &str, prompt: &str) -> Result<Option<usize>, Error> {
        let entries = self.starts.len();
        if entries == 0 {
            return self.show().map(|()| None);
        }
        self.dialogue.argument(typed, prompt, |text| {
            match text.trim_end_matches(['.', ',']).parse::<usize>() {
                Ok(number) if (1..=entries).contains(&number) => Ok(number - 1),
                _ => Err(format!(
                    "There is no entry {text:?}: the entries are numbered from 1 to {entries}.\n"
                )),
            }
        })
    }

    fn solve(&mut self, method: Method) -> Result<(), Error> {
        // A place for each square, so that one that is entered twice is solved once.
        let mut solutions: [Option<Solution>; 64] = [const { None }; 64];
        self.dialogue.say(if self.starts.len() == 0 {
            "There is nothing to solve.\n"
        } else {
            "\n"
        })?;
        for (number, &start) in (1..).zip(self.starts.iter()) {
            let Solution { steps, effort } =
                solutions[Size::CHESS.index(start)].get_or_insert_with(|| solution(start, method));
            let mut text = format!("Tour {number}, from {}. {effort}\n", name(start)).into_bytes();
            write_grid(steps.iter(), &mut text)?;
            self.dialogue.say(&String::from_utf8_lossy(&text))?;
        }
        Ok(())
    }
}

fn solution(start: Square, method: Method) -> Solution {
    let order = Order::Clockwise.into();
    let warnsdorff = WARNSDORFF_MOVES;
    let search = Search {
        size: Size::CHESS,
        from: start,
        order,
        warnsdorff,
        method,
    };
    let report = search.run().expect("the start is on the board");
    let Verdict::Tour(steps) = &report.verdict else {
        unreachable!("the chessboard has a closed tour, and so a tour from every square");
    };
    let steps = std::array::from_fn(|row| std::array::from_fn(|col| steps[8 * row + col]));
    Solution {
        steps,
        effort: move_counts(&report),
    }
}

fn square(text: &str) -> Result<Square, String> {
    let square = text
        .parse()
        .and_then(|name: SquareName| name.on(Size::CHESS));
    square.map_err(|cause| format!("Cannot use {text:?}: {cause}.\n"))
}

fn name(square: Square) -> String {
    Size::CHESS.describe(square)
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}
