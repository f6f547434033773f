//! How a submission becomes a program: by the assignment's commands, its Makefile, or its language.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::assignment::Assignment;
use crate::child;
use crate::files;
use crate::intake::Work;
use crate::language::{Language, Program, Purpose, build_with, is_makefile};
use crate::verdict::Halt;
use crate::wording::few;
use crate::workbench::Workbench;
use slots::shell;

pub(super) fn build(
    bench: &Workbench<'_>,
    assignment: &Assignment,
    work: &mut Work,
    language: Option<&dyn Language>,
) -> Result<Program, Halt> {
    let all = files::within(&work.root);
    let nearest = |is_wanted: fn(&Path) -> bool| {
        all.iter()
            .filter(|file| is_wanted(file))
            .min_by_key(|file| files::depth(file))
    };
    let makefile = nearest(is_makefile);
    let has_commands = assignment.build.is_some() || assignment.run.is_some();
    let Some(first) = makefile
        .or(nearest(files::is_source))
        .or(all.first().filter(|_| has_commands))
    else {
        let names = few(all.iter().map(|file| work.name_of(file)));
        let only = if all.is_empty() {
            String::new()
        } else {
            format!(", only {names}")
        };
        work.findings
            .push(format!("It holds no source of a program{only}."));
        return Err(Halt::Missing);
    };
    let folder = first.parent().unwrap_or(first);
    files::let_scripts_run(&work.root)?;

    // Unless the assignment asks for it, a Makefile that fails is only a remark.
    let (made, mut failure) = match (&assignment.build, makefile) {
        (Some(line), _) => (Some(build_with(bench, script(line), folder)?), None),
        (None, Some(_)) => match build_with(bench, Command::new("make"), folder) {
            Ok(made) => (Some(made), None),
            Err(halt) => (None, Some(halt)),
        },
        (None, None) => (None, None),
    };
    let by_language =
        |work: &mut Work| language.map(|language| language.build(bench, work, Purpose::Grading));
    let mut program = match (&assignment.run, made.as_deref()) {
        (Some(line), Some(_)) => Program::new(shell(line), folder),
        (Some(line), None) => run_by(line, by_language(work), folder, &mut failure)?,
        (None, Some([only])) => Program::new(Command::new(only), folder),
        (None, made) => match (by_language(work), failure.clone()) {
            (Some(Ok(program)), _) => program,
            (_, Some(halt)) => return Err(halt),
            (unbuilt, None) => by_make_run(makefile, folder).ok_or_else(|| {
                unbuilt
                    .and_then(Result::err)
                    .unwrap_or_else(|| cannot_run(made.unwrap_or_default(), work))
            })?,
        },
    };
    if let Some(Halt::Fault(cause) | Halt::Doubt(cause) | Halt::Tools(cause)) = failure {
        let quote = cause.find('\n').map_or("", |at| &cause[at..]);
        program.remarks.push(format!(
            "Its Makefile fails here, so it was built without it.{quote}"
        ));
    }
    Ok(program)
}

fn script(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}

/// The assignment's `run`, after the build that follows from the files.
fn run_by(
    line: &str,
    built: Option<Result<Program, Halt>>,
    folder: &Path,
    failure: &mut Option<Halt>,
) -> Result<Program, Halt> {
    let mut program = Program::new(shell(line), folder);
    let wanted = line
        .split_whitespace()
        .next()
        .and_then(|word| word.strip_prefix("./"));
    let wanted = wanted
        .map(|name| folder.join(name))
        .filter(|file| !file.exists());
    match (built, wanted) {
        // The line says which of several scripts is meant.
        (Some(Err(Halt::Doubt(_))), None) => {}
        (Some(Err(halt)), _) => return Err(failure.take().unwrap_or(halt)),
        (None, _) => failure.take().map_or(Ok(()), Err)?,
        (Some(Ok(built)), wanted) => {
            if let Some(wanted) = wanted.filter(|_| built.start.get_args().len() == 0) {
                std::fs::hard_link(built.start.get_program(), wanted)?;
            }
            program.start.envs(child::variables(&built.start));
            program.remarks = built.remarks;
            program.explain = built.explain;
        }
    }
    Ok(program)
}

/// For a build that leaves no one program.
fn by_make_run(makefile: Option<&PathBuf>, folder: &Path) -> Option<Program> {
    files::text(makefile?)
        .lines()
        .find(|line| line.starts_with("run:"))?;
    // The arguments are passed as `$(ARGS)`, since `make` would take them for targets.
    let mut start = script(r#"exec make -s run ARGS="$*""#);
    start.arg("sh");
    Some(Program::new(start, folder))
}

fn cannot_run(made: &[PathBuf], work: &Work) -> Halt {
    let mut all = made.to_vec();
    if made.is_empty() {
        all = files::within(&work.root);
        all.retain(|file| files::is_source(file));
    }
    Halt::Doubt(format!(
        "The grader cannot tell how to run {}. It knows C, C++, Java, Python and Rust. Anything else \
         needs a Makefile that builds one program or has a target `run`.",
        few(all.iter().map(|file| work.name_of(file)))
    ))
}
