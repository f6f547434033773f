//! `grade`: the verdicts on students' submissions.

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

use grader::{Assignment, Class, Grades, Policy, Settings, Submission};

use crate::values::{Threads, or_all_cores};
use crate::{Error, Frontend};
use report::{Report, harmless};

/// More would bury the first, which is mostly the cause of the others.
const MOST_TOOL_FAULTS: usize = 3;

/// A request to grade.
#[derive(Args)]
#[group(skip)]
pub struct Grade {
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

/// A class that has been graded.
pub struct Graded<'a> {
    request: &'a Grade,
    assignment: &'a Assignment,
    class: Class,
    grades: Grades,
}

impl Graded<'_> {
    /// Writes the verdicts in the format that was asked for.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let report = &self.report();
        match self.request.format {
            Format::Table => table::write(report, out),
            Format::Csv => csv::write(report, out),
            Format::Json => json::write(report, out),
            Format::Gradescope => gradescope::write(report, out),
        }
    }

    /// Tells the teacher what concerns the whole run, and fills the folders that were asked for.
    pub fn finish(&self, front: &dyn Frontend) -> Result<(), Error> {
        for finding in &self.class.findings {
            front.note(&harmless(finding));
        }
        if let Some(cause) = &self.grades.not_confined {
            front.note(&format!(
                "The code ran unconfined, as this machine cannot confine it: {cause}."
            ));
        }
        if !self.grades.are_repeatable {
            front.note(
                "A program with chance in it may get another verdict next time. To fix its chance, \
                 the grader needs Linux and a C compiler.",
            );
        }
        if let Some(folder) = &self.request.feedback {
            folders::write_feedback(&self.report(), folder)?;
        }
        if let Some(folder) = &self.request.unpack {
            folders::write_sources(&self.class, folder)?;
        }
        Ok(())
    }

    /// An error unless all is accepted. A fault of this machine's tools comes before any verdict.
    pub fn verdict(&self) -> Result<(), Error> {
        let grades = &self.grades.grades;
        let tool_faults = |grade: &grader::Grade| {
            Vec::from_iter(
                grade
                    .marks
                    .iter()
                    .filter_map(|mark| mark.judgement.tool_fault.clone()),
            )
        };
        let untried = grades
            .iter()
            .filter(|grade| !tool_faults(grade).is_empty())
            .count();
        if untried > 0 {
            let causes = BTreeSet::from_iter(grades.iter().flat_map(tool_faults));
            let lines = causes
                .iter()
                .take(MOST_TOOL_FAULTS)
                .flat_map(|cause| cause.lines())
                .map(harmless);
            return Err(Error::Refused(format!(
                "this machine could not try {untried} of {} submissions, whose verdict is `review`:\n{}",
                grades.len(),
                Vec::from_iter(lines).join("\n")
            )));
        }
        if grades.iter().all(grader::Grade::is_accepted) {
            Ok(())
        } else {
            Err(Error::NO_AS_SHOWN)
        }
    }

    fn report(&self) -> Report<'_> {
        Report {
            assignment: self.assignment,
            class: &self.class,
            grades: &self.grades.grades,
        }
    }
}

impl Grade {
    /// `shipped` are the assignments that may be named in place of a file.
    pub fn assignment(&self, shipped: &[(&str, &str)]) -> Result<Assignment, Error> {
        if cfg!(windows) {
            let cause = "the grader needs Linux or macOS. On Windows, run it in WSL.";
            return Err(Error::about("cannot grade", cause));
        }
        let name = self.assignment.display();
        let text = grader::read_assignment(&self.assignment, shipped)
            .map_err(|cause| Error::about(&name, cause))?;
        text.parse()
            .map_err(|cause: String| Error::about(&name, cause.trim_end()))
    }

    /// Grades every submission. It starts processes, so the caller must let it end by itself.
    pub fn run<'a>(
        &'a self,
        assignment: &'a Assignment,
        front: &dyn Frontend,
    ) -> Result<Graded<'a>, Error> {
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
        let grades = self.grade(&class, assignment, front)?;
        Ok(Graded {
            request: self,
            assignment,
            class,
            grades,
        })
    }

    fn grade(
        &self,
        class: &Class,
        assignment: &Assignment,
        front: &dyn Frontend,
    ) -> Result<Grades, Error> {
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
        front.begin("submissions", Some(class.students.len() as u64));
        let watch = &|done| front.progress(done);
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
