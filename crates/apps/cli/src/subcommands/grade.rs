//! `tour grade`: the verdicts on students' submissions.

mod csv;
mod feedback;
mod folders;
mod gradescope;
mod json;
mod report;
mod table;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use commands::Error;
use commands::values::{Threads, or_all_cores};
use grader::{Assignment, Class, Grades, Policy, Settings, Submission};

use crate::plumbing::interrupt;
use crate::plumbing::status::{NO_AS_SHOWN, conclude};
use crate::plumbing::terminal::TERMINAL;
use report::{Report, harmless};

/// Grade students' modules or whole programs.
///
/// Each module or case gets a verdict. "pass" and "warn" (with a remark) were seen to be right, and earn
/// its points. "review" could not be verified, so its points are pending until a person has looked, as
/// are those of a rubric. "fail" and "missing" earn nothing. The status is 1 if anything fails or needs review, or a submission holds no work. It is 2 if
/// this machine lacks a tool for some submission; the others are graded all the same.
///
/// Modules are in C++ or Rust. A whole program is in C, C++, Java, Python or Rust, or has a Makefile.
/// The variables CC, CXX, CARGO and PYTHON name other tools than gcc, g++, cargo and python3.
///
/// The students' code is confined, as it is built and as it runs. It can write only a scratch folder,
/// and read only that, the system and the toolchains. It has no network. If this machine cannot do that,
/// nothing is graded, and the status is 2.
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// A submission: a folder, a tar, zip or 7z file, or one source file.
    #[arg(
        required_unless_present = "class",
        conflicts_with = "class",
        value_name = "PATH"
    )]
    paths: Vec<PathBuf>,

    /// A whole class: the zip file or folder from Canvas, Moodle, Blackboard, Brightspace, Gradescope
    /// or Classroom 50, or one with a folder, an archive or a source file for each student.
    #[arg(long, value_name = "EXPORT")]
    class: Option<PathBuf>,

    /// What is asked: an assignment file, or the name of one that "tour assignment" prints.
    #[arg(long, value_name = "FILE", default_value = "modules")]
    assignment: PathBuf,

    /// How to write the verdicts.
    #[arg(long, default_value = "table")]
    format: Format,

    /// Also write a text file for each student into this folder, with all that was found.
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,

    /// Also write a folder of sources and reports for each student into this folder, as JPlag and MOSS take them.
    #[arg(long, value_name = "DIR")]
    unpack: Option<PathBuf>,

    /// How many submissions to judge at once, up to 1,024. Without it, one for each core.
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,

    /// Run the students' code with your own rights. It can then read, change and delete all that you can.
    #[arg(long)]
    unconfined: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A line per submission, and then the findings.
    Table,
    /// A row per submission: its name, each verdict, the findings, and the points in all and for each item.
    Csv,
    /// One object, with a list of submissions.
    Json,
    /// The results.json of a Gradescope autograder.
    Gradescope,
}

impl Options {
    /// `shipped` are the assignments that may be named in place of a file.
    pub(crate) fn run(self, shipped: &[(&str, &str)], out: &mut dyn Write) -> Result<(), Error> {
        if cfg!(windows) {
            let cause = "the grader needs Linux or macOS. On Windows, run it in WSL.";
            return Err(Error::about("cannot grade", cause));
        }
        let assignment = self.read_assignment(shipped)?;
        // What has been started must be ended, and what has been unpacked cleared away.
        interrupt::defer();
        let class = match &self.class {
            Some(export) => {
                Class::read(export).map_err(|cause| Error::about(export.display(), cause))?
            }
            None => Class::of(self.submissions()?),
        };
        let inputs: Vec<_> = self.paths.iter().chain(&self.class).collect();
        for folder in self.feedback.iter().chain(&self.unpack) {
            folders::prepare(folder, &inputs)?;
        }

        let graded = self.grade(&class, &assignment)?;
        let report = Report {
            assignment: &assignment,
            class: &class,
            grades: &graded.grades,
        };
        let written = match self.format {
            Format::Table => table::write(&report, out),
            Format::Csv => csv::write(&report, out),
            Format::Json => json::write(&report, out),
            Format::Gradescope => gradescope::write(&report, out),
        };
        for finding in class.findings.iter() {
            TERMINAL.note(&harmless(finding));
        }
        if let Some(cause) = &graded.not_confined {
            TERMINAL.note(&format!(
                "The code ran unconfined, as this machine cannot confine it: {cause}."
            ));
        }
        if !graded.are_repeatable {
            TERMINAL.note(
                "A program with chance in it may get another verdict next time. To fix its chance, \
                 the grader needs Linux and a C compiler.",
            );
        }
        for folder in self.feedback.iter() {
            folders::write_feedback(&report, folder)?;
        }
        for folder in self.unpack.iter() {
            folders::write_sources(&class, folder)?;
        }
        conclude(written, ending(&report))
    }

    fn grade(&self, class: &Class, assignment: &Assignment) -> Result<Grades, Error> {
        let named = self
            .paths
            .iter()
            .chain(&self.class)
            .chain([&self.assignment]);
        let settings = Settings {
            threads: or_all_cores(self.threads),
            policy: self.policy(),
            private: named
                .chain(&self.feedback)
                .chain(&self.unpack)
                .cloned()
                .collect(),
        };
        TERMINAL.begin("submissions", Some(class.students.len() as u64));
        let watch = &|done| TERMINAL.progress(done);
        let graded = grader::grade_all(&class.students, assignment, &settings, watch);
        graded.map_err(|error| match error {
            grader::Error::CannotConfine(_) => Error::Refused(format!(
                "{error}. Nothing was run. To run it with your own rights, say --unconfined, \
                 best in a container or as a user who owns nothing."
            )),
            grader::Error::Io(cause) if cause.kind() == io::ErrorKind::Interrupted => {
                Error::Interrupted
            }
            grader::Error::Io(cause) => Error::about("cannot grade", cause),
        })
    }

    /// An autograder's container holds one student's work and nothing else. A hand-out's `make check`
    /// runs the user's own.
    fn policy(&self) -> Policy {
        let is_make_check = self.assignment == Path::new("supplied/assignment.toml")
            && std::env::var_os("MAKELEVEL").is_some();
        let is_for_one = is_make_check || matches!(self.format, Format::Gradescope);
        if self.unconfined {
            Policy::Unconfined
        } else if is_for_one && self.paths.len() == 1 {
            Policy::WherePossible
        } else {
            Policy::Required
        }
    }

    fn read_assignment(&self, shipped: &[(&str, &str)]) -> Result<Assignment, Error> {
        let name = self.assignment.display();
        let text = grader::read_assignment(&self.assignment, shipped)
            .map_err(|cause| Error::about(&name, cause))?;
        text.parse()
            .map_err(|cause: String| Error::about(&name, cause.trim_end()))
    }

    fn submissions(&self) -> Result<Vec<Submission>, Error> {
        for path in &self.paths {
            path.metadata()
                .map_err(|cause| Error::about(path.display(), cause))?;
        }
        match grader::site_of(&self.paths) {
            Some((site, Some(path))) => Err(Error::about(
                path.display(),
                format!(
                    "this is an export from {site}, and not one submission. Grade it with --class."
                ),
            )),
            Some((site, None)) => Err(Error::Refused(format!(
                "these are the files of an export from {site}. Grade their folder with --class."
            ))),
            None => Ok(self
                .paths
                .iter()
                .map(|path| self.submission(path))
                .collect()),
        }
    }

    /// Its name is the last part of the path, if that tells it from the others.
    fn submission(&self, path: &Path) -> Submission {
        let alike = self
            .paths
            .iter()
            .filter(|other| other.file_name() == path.file_name());
        let last_part = path.file_name().filter(|_| alike.count() == 1);
        let mut submission = Submission::at(path);
        submission.name = last_part
            .unwrap_or(path.as_os_str())
            .to_string_lossy()
            .into_owned();
        submission
    }
}

/// A fault of this machine's tools comes before any verdict.
fn ending(report: &Report<'_>) -> Result<(), Error> {
    let faults = |grade: &grader::Grade| {
        Vec::from_iter(
            grade
                .marks
                .iter()
                .filter_map(|mark| mark.judgement.tool_fault.clone()),
        )
    };
    let untried = report
        .grades
        .iter()
        .filter(|grade| !faults(grade).is_empty())
        .count();
    if untried > 0 {
        let causes = BTreeSet::from_iter(report.grades.iter().flat_map(faults));
        let causes = String::from_iter(causes.iter().take(3).map(|cause| format!("\n{cause}")));
        return Err(Error::Refused(format!(
            "this machine could not try {untried} of {} submissions, whose verdict is `review`:{}",
            report.grades.len(),
            Vec::from_iter(causes.lines().map(harmless)).join("\n")
        )));
    }
    if report.grades.iter().all(grader::Grade::is_accepted) {
        Ok(())
    } else {
        Err(NO_AS_SHOWN)
    }
}
