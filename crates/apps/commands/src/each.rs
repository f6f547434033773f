//! `--index all`: a line for each board or graph of a file.

use std::io::Write;
use std::ops::ControlFlow;

use geometry::{Grouped, Naming, Question, Walk};
use notation::{BoardFile, Graphs};
use serde_json::{Map, Value};

use crate::board::Boards;
use crate::format::write_json_line;
use crate::source::Input;
use crate::{
    Count, Error, Format, Frontend, QuestionOptions, Result, Solve, TimeLimit, TourFormat,
};

/// What is written for a question that has its answer.
enum Answer {
    /// The fields of a line of text.
    Text(String),
    /// An object, as a single question would get it.
    Json(Vec<u8>),
}

impl Solve {
    /// Writes a line for each: `yes` and the tour, or `no` and the reason.
    pub fn run_each(
        &self,
        format: Option<Format>,
        front: &dyn Frontend,
        out: &mut dyn Write,
    ) -> Result<()> {
        self.goal(front)?;
        let is_json = match format {
            None | Some(Format::Moves) => false,
            Some(Format::Json) => true,
            Some(_) => {
                return Err(front.refusal(
                    "format",
                    "with a line for each board, the format must \
             be moves or json",
                ));
            }
        };
        let answer = &mut |question: &Question, front: &dyn Frontend| {
            let task = self.task_for(question.clone(), front)?;
            let mut writer = task.writer(&TourFormat::JSON, None, front)?;
            let mut answer = Answer::Text(String::new());
            task.run(front, &mut |solution| {
                answer = if is_json {
                    let mut object = Vec::new();
                    writer.write(&solution, &mut object)?;
                    Answer::Json(object)
                } else {
                    Answer::Text(format!("yes\t{}", names(solution.walk)))
                };
                Ok(())
            })?;
            Ok(answer)
        };
        let limit = self.time_limit.unwrap_or_default();
        Each {
            options: &self.question,
            limit,
            is_json,
            front,
        }
        .write(answer, out)
    }
}

impl Count {
    /// Writes a line for each, with its count.
    pub fn run_each(&self, is_json: bool, front: &dyn Frontend, out: &mut dyn Write) -> Result<()> {
        self.check(front)?;
        let memory = self.usable_memory();
        let answer = &mut |question: &Question, front: &dyn Frontend| {
            let mut answer = Answer::Text(String::new());
            self.answer(
                std::slice::from_ref(question),
                false,
                memory,
                front,
                &mut |counted| {
                    answer = if is_json {
                        let mut object = Vec::new();
                        counted.write_json(&mut object)?;
                        Answer::Json(object)
                    } else {
                        Answer::Text(counted.figure_as_text())
                    };
                    Ok(())
                },
            )?;
            Ok(answer)
        };
        Each {
            options: &self.question,
            limit: self.time_limit.unwrap_or_default(),
            is_json,
            front,
        }
        .write(answer, out)
    }
}

/// The squares of a tour on one line.
fn names(tour: &dyn Walk) -> String {
    let shape = tour.shape();
    let name = |square| match shape.vertices().map(|vertices| vertices.name(square)) {
        Some(name) if name.contains([' ', '"']) => format!("\"{}\"", name.replace('"', "\"\"")),
        Some(name) => name.to_owned(),
        None => shape.name(square, Naming::Chess),
    };
    Vec::from_iter(tour.squares().map(name)).join(" ")
}

enum Contents {
    Graphs(Graphs),
    Boards(Vec<Result<BoardFile, notation::Error>>),
}

impl Contents {
    fn read(options: &QuestionOptions, input: Input<'_>) -> Result<Self> {
        if options.graph.is_some() {
            return Ok(Self::Graphs(options.board_options.read_graphs(input)?));
        }
        match Boards::read(input, options.board_options.hints())? {
            Boards::File(boards) => Ok(Self::Boards(boards)),
            Boards::Rectangle(_) => Err(input.front.refusal("index", "it is for a file's boards")),
        }
    }

    fn count(&self) -> usize {
        match self {
            Self::Graphs(graphs) => graphs.count(),
            Self::Boards(boards) => boards.len(),
        }
    }

    fn question(&self, index: usize) -> Result<Question, notation::Error> {
        match self {
            Self::Graphs(graphs) => graphs.get(index).map(|graph| graph.question),
            Self::Boards(boards) => boards[index].clone().map(|board| board.question),
        }
    }

    fn code(&self, index: usize) -> Option<&str> {
        match self {
            Self::Graphs(graphs) => graphs.code(index),
            Self::Boards(_) => None,
        }
    }
}

struct Each<'a> {
    options: &'a QuestionOptions,
    limit: TimeLimit,
    is_json: bool,
    front: &'a dyn Frontend,
}

type Answerer<'a> = &'a mut dyn FnMut(&Question, &dyn Frontend) -> Result<Answer>;

impl Each<'_> {
    /// Fails at the end if any was refused or given up. A "no" is an answer like any other.
    fn write(&self, answer: Answerer<'_>, out: &mut dyn Write) -> Result<()> {
        let input = self.options.input(self.front)?;
        let contents = Contents::read(self.options, input)?;
        let count = contents.count();
        self.front.begin("answers", Some(count as u64));
        let mut first_failure = None;
        let mut failures = 0;
        for index in 0..count {
            if self.limit.is_up() || self.front.progress(index as u64).is_break() {
                let [done, count] = [index, count].map(|number| Grouped(number as u64));
                return Err(Error::GaveUp(format!(
                    "{} came after {done} of {count}.",
                    self.limit
                )));
            }
            let quiet = &Quiet {
                front: self.front,
                done: index as u64,
            };
            let outcome = contents
                .question(index)
                .map_err(|error| input.unreadable(error))
                .and_then(|question| self.options.add_conditions(question, self.front))
                .and_then(|question| answer(&question, quiet));
            self.write_line(index + 1, contents.code(index), &outcome, out)?;
            match outcome {
                Ok(_) | Err(Error::No(_) | Error::NoTour(_)) => {}
                Err(error) => {
                    failures += 1;
                    first_failure.get_or_insert(error);
                }
            }
        }
        let tally = format!(
            "\nWithout an answer: {} of {}.",
            Grouped(failures),
            Grouped(count as u64)
        );
        match first_failure {
            None => Ok(()),
            Some(Error::GaveUp(cause)) => Err(Error::GaveUp(cause + &tally)),
            Some(error) => Err(Error::Refused(error.to_string() + &tally)),
        }
    }

    /// A line of text begins with the graph's code, so that `cut` makes a file of graphs again, or
    /// else with its number.
    fn write_line(
        &self,
        number: usize,
        code: Option<&str>,
        outcome: &Result<Answer>,
        out: &mut dyn Write,
    ) -> Result<()> {
        let label = code.map_or_else(|| number.to_string(), str::to_owned);
        let mut object = Map::new();
        let verdict = match outcome {
            Ok(Answer::Text(fields)) => return Ok(writeln!(out, "{label}\t{fields}")?),
            Ok(Answer::Json(text)) => {
                object = serde_json::from_slice(text).expect("it was just written");
                "yes"
            }
            Err(Error::No(_) | Error::NoTour(_)) => "no",
            Err(Error::GaveUp(_)) => "unknown",
            Err(_) => "refused",
        };
        let reason = outcome
            .as_ref()
            .err()
            .map(|error| error.to_string().replace('\n', " "));
        if !self.is_json {
            return Ok(writeln!(
                out,
                "{label}\t{verdict}\t{}",
                reason.unwrap_or_default()
            )?);
        }
        object.insert("index".to_owned(), number.into());
        object.insert("answer".to_owned(), verdict.into());
        object.extend(code.map(|code| ("code".to_owned(), Value::from(code))));
        object.extend(reason.map(|reason| ("reason".to_owned(), Value::from(reason))));
        Ok(write_json_line(&object, out)?)
    }
}

/// The front end during one answer of many. It drops the notes, and shows the progress through all.
struct Quiet<'a> {
    front: &'a dyn Frontend,
    done: u64,
}

impl Frontend for Quiet<'_> {
    fn option(&self, name: &str) -> String {
        self.front.option(name)
    }

    fn setting(&self, name: &str, value: &str) -> String {
        self.front.setting(name, value)
    }

    fn progress(&self, _steps: u64) -> ControlFlow<()> {
        self.front.progress(self.done)
    }
}
