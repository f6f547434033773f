//! `make handout`: the folder that a class is given. It holds no source of a solution.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow, bail};
use grader::{Assignment, Case};
use slots::Slot;
use walkdir::WalkDir;
use xtask::{HEADERS, cargo, output_of, variable};

use crate::{guide, starter, supplied, unused_folder};

const TEMPLATES: &str = "crates/xtask/handout";

pub(crate) fn write() -> Result<()> {
    let name = variable("ASSIGNMENT")?.unwrap_or("modules".to_owned());
    let text = grader::read_assignment(name.as_ref(), &grader::SHIPPED);
    let text = text.with_context(|| format!("ASSIGNMENT={name}"))?;
    let assignment: Assignment = text.parse().map_err(|cause| anyhow!("{name}: {cause}"))?;
    let for_students = without_hidden_cases(&text, &assignment)?;
    let language = variable("HANDOUT_LANGUAGE")?.map(|name| name.to_lowercase());
    let add_modules: Option<fn(&Path) -> Result<()>> = match language.as_deref() {
        Some(_) if !assignment.cases.is_empty() => {
            bail!("LANGUAGE is for modules: a whole program may be in any language")
        }
        None if !assignment.cases.is_empty() => None,
        None | Some("c++" | "cpp" | "cxx") => Some(add_cxx),
        Some("rust") => Some(add_rust),
        Some(other) => bail!("LANGUAGE={other}: expected c++ or rust"),
    };
    let folder = unused_folder("handout DIR=../assignment")?;
    // It is put together elsewhere, so that a failed build leaves nothing half made.
    let draft = tempfile::tempdir_in("target")?;
    copy(Path::new(TEMPLATES).join("all"), draft.path())?;
    xtask::write(
        &draft.path().join("supplied/assignment.toml"),
        &for_students,
    )?;
    if let Some(add_modules) = add_modules {
        add_modules(draft.path())?;
        copy(Path::new(TEMPLATES).join("modules"), draft.path())?;
    } else {
        copy(Path::new(TEMPLATES).join("program"), draft.path())?;
        let starters = Path::new(TEMPLATES)
            .join("starters")
            .join(kind_of_input(&assignment));
        copy(starters, draft.path().join("starters"))?;
        let papers: Vec<_> = assignment
            .hand_in
            .iter()
            .map(|name| grader::safe_name(name))
            .collect();
        xtask::write(
            &draft.path().join("supplied/papers.mk"),
            &format!("EXPECTED = {}\n", papers.join(" ")),
        )?;
    }
    guide::write(&assignment, &draft.path().join("GUIDE.md"))?;
    add_grader(&draft.path().join("supplied"))?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT", "LICENSE-THIRD-PARTY"] {
        copy(licence, draft.path().join("supplied").join(licence))?;
    }
    copy(draft.path(), &folder)?;
    println!(
        "The hand-out is in {}. GUIDE.md there is for the students.",
        folder.display()
    );
    Ok(())
}

/// If cases are hidden, the file is written anew, so that no comment on them stays either.
fn without_hidden_cases(text: &str, assignment: &Assignment) -> Result<String> {
    if !assignment.cases.iter().any(|case| case.hidden) {
        return Ok(text.to_owned());
    }
    if assignment.cases.iter().all(|case| case.hidden) {
        bail!("all cases are hidden, so `make check` would have nothing to try. Show one.");
    }
    let mut file: toml::Table = text.parse()?;
    if let Some(toml::Value::Array(cases)) = file.get_mut("case") {
        cases.retain(|case| case.get("hidden") != Some(&toml::Value::Boolean(true)));
    }
    Ok(toml::to_string(&file)?)
}

/// The starters that can read the input of every case: a board's size, a list of start squares and its
/// commands, or else any words.
fn kind_of_input(assignment: &Assignment) -> &'static str {
    let all = |test: fn(&Case) -> bool| {
        assignment
            .cases
            .iter()
            .all(|case| case.args.is_empty() && test(case))
    };
    if all(|case| case.stdin.trim().parse() == Ok(case.board.rows())) {
        "size"
    } else if all(|case| {
        ["done", "solve"]
            .iter()
            .all(|word| case.stdin.lines().any(|line| line == *word))
    }) {
        "list"
    } else {
        "words"
    }
}

/// The grader has to be linked, so it is only for this kind of machine, after which it is named.
fn add_grader(supplied: &Path) -> Result<()> {
    let mut build = cargo("rustc", Path::new("."));
    build.args([
        "--locked",
        "--release",
        "--package=tour-cli",
        "--example=grader",
    ]);
    output_of(build.args(["--", "-Cstrip=symbols"]))?;
    let system = output_of(Command::new("uname").arg("-sm"))?
        .trim()
        .replace(' ', "-");
    copy(
        "target/release/examples/grader",
        supplied.join(format!("grader-{system}")),
    )
}

fn add_cxx(folder: &Path) -> Result<()> {
    supplied::write_objects(&folder.join("supplied"))?;
    copy(HEADERS, folder)?;
    copy(Path::new(TEMPLATES).join("cxx"), folder)?;
    guide::write_for_modules("Rust", &folder.join("GUIDE.md"))
}

fn add_rust(folder: &Path) -> Result<()> {
    supplied::write_libraries(&folder.join("supplied"))?;
    for slot in Slot::ALL {
        let starter = folder.join("starters").join(slot.name());
        starter::write_crate(slot, &starter, r#""../supplied/tour-api""#)?;
    }
    copy(
        "crates/tour-api/src",
        folder.join("supplied/tour-api/contracts"),
    )?;
    let timing_test = fs::read_to_string("crates/timing/examples/test_timing.rs")?;
    xtask::write(
        &folder.join("supplied/test_timing.rs"),
        &timing_test.replace("timing::timing", "modules::timing"),
    )?;
    copy(Path::new(TEMPLATES).join("rust"), folder)?;
    fs::rename(
        folder.join("supplied/tour-api/manifest.toml"),
        folder.join("supplied/tour-api/Cargo.toml"),
    )?;
    guide::write_for_modules("C++", &folder.join("GUIDE.md"))
}

/// Copies a file, or all that a folder holds.
fn copy(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    for entry in WalkDir::new(&from) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let inside = entry.path().strip_prefix(&from)?;
            let place = to
                .as_ref()
                .iter()
                .chain(inside)
                .collect::<std::path::PathBuf>();
            place.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::copy(entry.path(), &place)
                .with_context(|| format!("cannot write {}", place.display()))?;
        }
    }
    Ok(())
}
