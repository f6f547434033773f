//! `tour grade`: the verdicts on students' submissions.

mod csv;
mod gradescope;
mod json;
mod table;

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use commands::Error;
use commands::values::{Threads, or_all_cores};
use grader::Grade;

use crate::plumbing::interrupt;
use crate::plumbing::status::{NO_AS_SHOWN, conclude};
use crate::plumbing::terminal::TERMINAL;

/// Judge students' submissions, in C++ or Rust.
///
/// Each module is built, run on its own and given a verdict: pass, warn (it meets the assignment as
/// far as can be seen, with a remark), fail or missing. The status is 1 if any module fails, or a
/// submission holds none. C++ needs g++, or the compiler that CXX names; Rust needs cargo.
///
/// The students' code runs with your rights. Its time, memory and output are limited, which contains
/// mistakes but not malice: grade in a container, or as a user who owns nothing.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// A submission: a folder, a tar file (plain or gzipped), a zip file, or one source file.
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// How to write the verdicts.
    #[arg(long, default_value = "table")]
    format: Format,

    /// How many submissions to judge at once, up to 1,024. Without it, one for each core.
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A line per submission, and then the findings.
    Table,
    /// A row per submission: its name, the verdict on each module, and the findings.
    Csv,
    /// One object, with a list of submissions.
    Json,
    /// The results.json of a Gradescope autograder, with a point for each module.
    Gradescope,
}

struct Submission {
    name: String,
    grade: Grade,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Error> {
        for path in &self.paths {
            path.metadata().map_err(|cause| Error::about(path.display(), cause))?;
        }
        // What has been started must be ended and cleared away.
        interrupt::defer();
        TERMINAL.begin("submissions", Some(self.paths.len() as u64));
        let grades = grader::grade_all(&self.paths, or_all_cores(self.threads), &|done| {
            TERMINAL.progress(done)
        });
        let grades = grades.map_err(|error| match error {
            grader::Error::Stopped => Error::Interrupted,
            grader::Error::Io(cause) => Error::about("cannot grade", cause),
        })?;

        let named = self.paths.iter().zip(grades);
        let class: Vec<_> =
            named.map(|(path, grade)| Submission { name: self.name(path), grade }).collect();
        let written = match self.format {
            Format::Table => table::write(&class, out),
            Format::Csv => csv::write(&class, out),
            Format::Json => json::write(&class, out),
            Format::Gradescope => gradescope::write(&class, out),
        };
        let is_accepted = class.iter().all(|submission| submission.grade.is_accepted());
        conclude(written, if is_accepted { Ok(()) } else { Err(NO_AS_SHOWN) })
    }

    /// The last part of the path, if that tells it from the others.
    fn name(&self, path: &Path) -> String {
        let alike = self.paths.iter().filter(|other| other.file_name() == path.file_name());
        let last_part = path.file_name().filter(|_| alike.count() == 1);
        last_part.unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
    }
}

/// The slots that get a column: those of the assignment, and any other that someone has filled.
fn slots(class: &[Submission]) -> Vec<grader::Slot> {
    let is_used =
        |slot: &_| class.iter().any(|submission| submission.grade.modules.contains_key(slot));
    grader::Slot::ALL.into_iter().filter(is_used).collect()
}

impl Submission {
    fn verdict(&self, slot: grader::Slot) -> grader::Verdict {
        self.grade.modules.get(&slot).map_or(grader::Verdict::Missing, |module| module.verdict)
    }
}
