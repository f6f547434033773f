//! The judge of whole programs.
//!
//! A program is built once and run for each case. Its output is free: the walks in it are found by the
//! reader of `tour check`, and are then held to the case.

mod build;
mod convention;
mod output;
mod printed;
mod recursion;
mod search;
mod snapshot;
mod status;
mod walk;
mod words;

use std::cell::{OnceCell, RefCell};
use std::cmp::Reverse;
use std::path::PathBuf;

use crate::assignment::{Assignment, Case, Expect, rule_name};
use crate::child::End;
use crate::files;
use crate::intake::Work;
use crate::language::{self, Language, Program, Purpose};
use crate::verdict::{Evidence, Halt, Outcome, Tried};
use crate::wording::few;
use crate::workbench::Workbench;
use convention::Convention;
use output::{Input, Output};
use recursion::Seen;

/// The outcome of each case, with its name and points. The error holds for all of them.
pub(crate) fn grade(
    bench: &Workbench<'_>,
    assignment: &Assignment,
    work: &mut Work,
) -> Result<Vec<Tried>, Halt> {
    let language = language::ALL
        .into_iter()
        .find(|language| !language.sources(work).is_empty());
    if let Some(language) = language.filter(|_| assignment.run.is_none()) {
        note_other_languages(language, work);
    }
    let program = build::build(bench, assignment, work, language);
    let program = program.map_err(|halt| blame(bench, language, halt))?;
    let judge = Judge {
        bench,
        language,
        program,
        root: work.root.clone(),
        work: RefCell::new(work),
        from_sources: OnceCell::new(),
        watched: OnceCell::new(),
    };

    let runs = judge.run_all(&assignment.cases)?;
    let convention = best_convention(&runs);
    let is_always_no = denies_every_tour(&runs);
    let outcome = |case: &Case, output: &Output, method: &mut Vec<String>| {
        let remarks = judge.outcome(case, output, convention)?;
        if is_always_no {
            let doubt = "It says that there is no tour, but says so also wherever there is one.";
            return Err(Halt::Doubt(doubt.to_owned()));
        }
        method.extend(moves_seen(case));
        if let Some(is_wanted) = assignment.recursion
            && let Some(seen) = judge.watch_calls(case, output.input, convention)?
        {
            method.push(seen.in_words().to_owned());
            seen.check(is_wanted, case)?;
        }
        Ok(remarks)
    };
    let tried = |(case, output): &(&Case, Output)| {
        let mut method = Vec::new();
        Tried {
            name: case.name.clone(),
            out_of: case.points.0,
            outcome: outcome(case, output, &mut method),
            evidence: Evidence {
                outputs: output.titled_texts(),
                method,
            },
        }
    };
    Ok(runs.iter().map(tried).collect())
}

/// One submission's program, and the other builds of it that a verdict may need.
struct Judge<'a> {
    bench: &'a Workbench<'a>,
    language: Option<&'static dyn Language>,
    program: Program,
    root: PathBuf,
    work: RefCell<&'a mut Work>,
    /// Built without the student's Makefile, so that the language's tools can explain a crash.
    from_sources: OnceCell<Result<Program, Halt>>,
    /// Built so that it notes its calls.
    watched: OnceCell<Result<Program, Halt>>,
}

impl Judge<'_> {
    fn run(&self, program: &Program, case: &Case, input: Input) -> Result<Output, Halt> {
        Output::of(self.bench, program, case, input, &self.root)
    }

    /// A program that gives its answer and then does not end may be waiting for a key. It is run again
    /// with some. If that helps, the later cases get them at once, which spares each the time limit.
    fn run_all<'c>(&self, cases: &'c [Case]) -> Result<Vec<(&'c Case, Output)>, Halt> {
        let mut input = Input::AsGiven;
        let mut runs = Vec::new();
        for case in cases {
            let mut output = self.run(&self.program, case, input)?;
            let never_ends = matches!(output.ran.end, End::OutOfTime | End::Idle | End::Flooded);
            if never_ends && input == Input::AsGiven && output.may_hold_an_answer(case) {
                let with_keys = self.run(&self.program, case, Input::WithKeys)?;
                if matches!(with_keys.ran.end, End::Exited(_)) {
                    input = Input::WithKeys;
                    output = with_keys;
                }
            }
            runs.push((case, output));
        }
        Ok(runs)
    }

    fn outcome(&self, case: &Case, output: &Output, convention: Convention) -> Outcome {
        // The complaint of a broken tool must not pass for "there is no tour".
        if output.ran.end != End::Exited(0) {
            check_tools(self.bench, self.language)?;
        }
        let printed = printed::judge(case, output, convention);
        let remarks = status::judge(case, output, printed).map_err(|halt| {
            let explained = match halt {
                Halt::Fault(fault) => Halt::Fault(self.explain(fault, case, output)),
                other => other,
            };
            blame(self.bench, self.language, explained)
        })?;
        let waits = (output.input == Input::WithKeys).then(|| {
            "After its answer it waits for a key, and would wait for ever at the end of the input. \
             The grader pressed some."
                .to_owned()
        });
        Ok(self
            .program
            .remarks
            .iter()
            .cloned()
            .chain(remarks)
            .chain(waits)
            .collect())
    }

    /// Adds what the language's tools know of a fault, such as the line of a crash.
    fn explain(&self, fault: String, case: &Case, output: &Output) -> String {
        let has_crashed = matches!(output.ran.end, End::Crashed(_));
        let mut explain = self.program.explain.as_ref();
        if explain.is_none() && has_crashed {
            let built = self
                .from_sources
                .get_or_init(|| self.build_again(Purpose::Grading));
            explain = built
                .as_ref()
                .ok()
                .and_then(|program| program.explain.as_ref());
        }
        let rerun = |other: &Program| Ok(self.run(other, case, output.input)?.ran);
        match explain {
            Some(explain) => explain(self.bench, fault, has_crashed, &rerun),
            None => fault,
        }
    }

    /// For a case whose answer was right. `None` if it is too small or too quick to show a search.
    fn watch_calls(
        &self,
        case: &Case,
        input: Input,
        convention: Convention,
    ) -> Result<Option<Seen>, Halt> {
        let is_search = !matches!(case.expect, Expect::None | Expect::Stuck);
        if !is_search || case.board.area() < recursion::FEWEST_SQUARES {
            return Ok(None);
        }
        let watched = match self
            .watched
            .get_or_init(|| self.build_again(Purpose::WatchingCalls))
        {
            Ok(watched) => watched,
            Err(halt @ Halt::Tools(_)) => return Err(halt.clone()),
            Err(_) => {
                return Err(recursion::unseen(
                    "For that it must be able to build the program from its sources alone, in C, \
                     C++, Java, Python or Rust.",
                ));
            }
        };
        let (output, notes) = Output::watching_calls(self.bench, watched, case, input, &self.root)?;
        let seen = Seen::in_notes(&notes, case);
        // Unless the search was seen, the run must show that there was one to be seen.
        if seen != Seen::Recursive && printed::judge(case, &output, convention).is_err() {
            return Err(recursion::unseen(
                "With its calls watched, it does not print that tour.",
            ));
        }
        Ok(Some(seen))
    }

    fn build_again(&self, purpose: Purpose) -> Result<Program, Halt> {
        let language = self.language.ok_or(Halt::Missing)?;
        let mut work = self.work.borrow_mut();
        // What there is to say of its files has been said by the first build.
        let findings = work.findings.clone();
        let built = language.build(self.bench, &mut work, purpose);
        work.findings = findings;
        built
    }
}

fn check_tools(bench: &Workbench<'_>, language: Option<&dyn Language>) -> Result<(), Halt> {
    language.map_or(Ok(()), |language| language::check_tools(bench, language))
}

/// What a right answer to a case shows of how its moves were chosen.
fn moves_seen(case: &Case) -> Option<String> {
    if case.expect == Expect::None {
        None
    } else if case.search_order().is_some() {
        Some(
            "Each tour is the first that the assigned search finds, with its order of moves."
                .to_owned(),
        )
    } else {
        case.rule
            .as_ref()
            .map(|rule| format!("The moves were held to {}.", rule_name(rule)))
    }
}

/// Before a student is blamed, the machine must show that it can do the job.
fn blame(bench: &Workbench<'_>, language: Option<&dyn Language>, halt: Halt) -> Halt {
    match halt {
        Halt::Fault(_) | Halt::Doubt(_) => check_tools(bench, language).err().unwrap_or(halt),
        _ => halt,
    }
}

fn note_other_languages(own: &dyn Language, work: &mut Work) {
    let mut others = files::within(&work.root);
    // C and C++ are built together.
    others.retain(|file| !own.is_source(file) && !files::is_cxx(file));
    others.retain(|file| {
        language::ALL
            .iter()
            .any(|language| language.is_source(file))
    });
    if !others.is_empty() {
        let names = few(others.iter().map(|file| work.name_of(file)));
        work.findings.push(format!(
            "In another language than the program, and not run: {names}."
        ));
    }
}

/// Whether some cases have a tour, and the program says of each that it has none.
fn denies_every_tour(runs: &[(&Case, Output)]) -> bool {
    let mut with_tours = runs
        .iter()
        .filter(|(case, _)| case.expect != Expect::None)
        .peekable();
    with_tours.peek().is_some()
        && with_tours
            .all(|(case, output)| !output.has_walk(case) && words::denies_a_tour(case, output))
}

/// That under which most cases pass, and then most walks start rightly.
fn best_convention(runs: &[(&Case, Output)]) -> Convention {
    let merit = |&convention: &Convention| {
        let passed = runs
            .iter()
            .filter(|(case, run)| printed::judge(case, run, convention).is_ok());
        Reverse((passed.count(), convention.starts_that_fit(runs)))
    };
    match &Convention::candidates(runs)[..] {
        &[only] => only,
        several => several
            .iter()
            .copied()
            .min_by_key(merit)
            .unwrap_or(Convention::PLAIN),
    }
}
