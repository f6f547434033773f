//! `grade`: the verdicts on students' submissions, and their way into the gradebook.
//!
//! This file has the request. `graded` has the result, and the other files each write one thing.

mod csv;
mod feedback;
mod graded;
mod gradescope;
mod json;
mod report;
mod returns;
mod review_page;
mod table;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use grader::{Assignment, Class, Grades, Policy, Settings, Submission};
use marking::{Gradebook, Marks};

use crate::values::{Threads, or_all_cores};
use crate::{Error, Frontend, Result};
pub use graded::Graded;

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

    /// Grade a whole class, from the zip file or folder of a course site.
    ///
    /// The sites are Canvas, Moodle, Blackboard, Brightspace, Gradescope and Classroom 50. Any
    /// other folder will do, if it holds a folder, an archive or a source file for each student.
    #[arg(long, value_name = "EXPORT")]
    class: Option<PathBuf>,

    /// What is asked: an assignment file, or the name of one that "tour assignment" prints.
    #[arg(long, value_name = "FILE", default_value = "modules")]
    assignment: PathBuf,

    /// Grade only the student with this id or name.
    #[arg(long, value_name = "STUDENT")]
    only: Option<String>,

    /// How to write the verdicts.
    #[arg(long, default_value = "table")]
    format: Format,

    /// Add your own marks, from the file that the review page saves.
    ///
    /// It is a CSV file with the columns id, item, points and comment. The item is a case, a
    /// module, a part of the rubric, or "adjust", whose points are added to the total.
    #[arg(long, value_name = "FILE")]
    marks: Option<PathBuf>,

    /// Fill the marks into this sheet, and write it instead of the verdicts.
    ///
    /// The sheet comes from Canvas, Moodle, Blackboard or Brightspace.
    #[arg(long, value_name = "FILE", conflicts_with = "format")]
    gradebook: Option<PathBuf>,

    /// The title of the gradebook's column to fill, if it has several.
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,

    /// Also write each student's findings, with your comments.
    ///
    /// They go into a folder, or into a zip file that the course site takes back.
    #[arg(long, value_name = "DIR|NAME.zip")]
    feedback: Option<PathBuf>,

    /// Also write a folder of sources and reports for each student into this folder, as JPlag and
    /// MOSS take them.
    #[arg(long, value_name = "DIR")]
    unpack: Option<PathBuf>,

    /// How many submissions to grade at once. The default is one for each core.
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,

    /// Run the students' code with your own rights.
    ///
    /// That code can then read, change and delete everything that you can.
    #[arg(long)]
    unconfined: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A line per submission, and then the findings.
    Table,
    /// A page on which to read the work and give marks. It is one file, and works offline.
    Html,
    /// A row per submission: its name, each verdict, the findings, and the points in all and for
    /// each item.
    Csv,
    /// One object, with a list of submissions.
    Json,
    /// The results.json of a Gradescope autograder.
    Gradescope,
}

/// All that is read and checked before any student's code is run.
struct Inputs {
    class: Class,
    /// The indices of the students who are graded.
    chosen: Vec<usize>,
    marks: Option<Marks>,
    gradebook: Option<Gradebook>,
}

impl Grade {
    /// `shipped` are the assignments that may be named in place of a file.
    pub fn assignment(&self, shipped: &[(&str, &str)]) -> Result<Assignment> {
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

    /// Grades the submissions. It starts processes, so the caller must let it end by itself.
    pub fn run<'a>(
        &'a self,
        assignment: &'a Assignment,
        front: &dyn Frontend,
    ) -> Result<Graded<'a>> {
        let inputs = self.read_inputs(assignment, front)?;
        self.prepare_outputs()?;
        let students: Vec<_> = inputs
            .chosen
            .iter()
            .map(|&index| inputs.class.students[index].clone())
            .collect();
        let grades = self.grade(&students, assignment, front)?;
        Ok(Graded::new(self, assignment, inputs, grades))
    }

    fn read_inputs(&self, assignment: &Assignment, front: &dyn Frontend) -> Result<Inputs> {
        let class = match &self.class {
            Some(export) => {
                Class::read(export).map_err(|cause| Error::about(export.display(), cause))?
            }
            None => Class::of(self.submissions()?),
        };
        let students = &class.students;
        let chosen = match &self.only {
            Some(name) => vec![
                marking::find_student(students, name.trim())
                    .map_err(|cause| front.refusal("only", cause))?,
            ],
            None => (0..students.len()).collect(),
        };
        if self.gradebook.is_some() && assignment.items().iter().all(|&(_, points)| points == 0.0) {
            return Err(front.refusal("gradebook", "the assignment has no points to enter"));
        }
        let marks = read_sheet(self.marks.as_deref(), |bytes| {
            Marks::read(bytes, students, assignment)
        })?;
        let gradebook = read_sheet(self.gradebook.as_deref(), |bytes| {
            Gradebook::read(bytes, self.column.as_deref(), students, class.site)
        })?;
        Ok(Inputs {
            class,
            chosen,
            marks,
            gradebook,
        })
    }

    fn prepare_outputs(&self) -> Result<()> {
        let work: Vec<_> = self.paths.iter().chain(&self.class).collect();
        match &self.feedback {
            Some(file) if returns::is_zip(file) => returns::prepare_zip(file, &work)?,
            Some(folder) => returns::prepare_folder(folder, &work)?,
            None => {}
        }
        self.unpack
            .as_ref()
            .map_or(Ok(()), |folder| returns::prepare_folder(folder, &work))
    }

    fn grade(
        &self,
        students: &[Submission],
        assignment: &Assignment,
        front: &dyn Frontend,
    ) -> Result<Grades> {
        let optional = [
            &self.class,
            &self.marks,
            &self.gradebook,
            &self.feedback,
            &self.unpack,
        ];
        let settings = Settings {
            threads: or_all_cores(self.threads),
            policy: self.policy(),
            private: self
                .paths
                .iter()
                .chain([&self.assignment])
                .chain(optional.into_iter().flatten())
                .cloned()
                .collect(),
            keeps_evidence: self.format == Format::Html,
        };
        front.begin("submissions", Some(students.len() as u64));
        let graded = grader::grade_all(students, assignment, &settings, &|done| {
            front.progress(done)
        });
        graded.map_err(|error| match error {
            grader::Error::CannotConfine(_) => Error::Refused(format!(
                "{error}. Nothing was run. To run it with your own rights, say --unconfined, best \
                 in a container or as a user who owns nothing."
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
        let is_for_one = is_make_check || self.format == Format::Gradescope;
        if self.unconfined {
            Policy::Unconfined
        } else if is_for_one && self.paths.len() == 1 {
            Policy::WherePossible
        } else {
            Policy::Required
        }
    }

    fn submissions(&self) -> Result<Vec<Submission>> {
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

/// Reads a spreadsheet's file, if one is named.
fn read_sheet<T>(
    file: Option<&Path>,
    parse: impl FnOnce(&[u8]) -> Result<T, String>,
) -> Result<Option<T>> {
    let Some(file) = file else { return Ok(None) };
    let refusal = |cause: String| {
        let lines = cause.lines().map(report::harmless);
        Error::about(file.display(), Vec::from_iter(lines).join("\n"))
    };
    let mut bytes = Vec::new();
    let read = File::open(file)
        .and_then(|file| file.take(marking::MOST_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| refusal(cause.to_string()))? as u64 > marking::MOST_BYTES {
        return Err(refusal(format!(
            "it is past the limit of {} MiB",
            marking::MOST_BYTES >> 20
        )));
    }
    parse(&bytes).map(Some).map_err(refusal)
}
