//! `make handout`: the folder that a class is given. It holds the modules only as compiled code.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail};
use cargo_metadata::Message;
use grader::{Assignment, Slot};
use walkdir::WalkDir;

use crate::choice::Choice;
use crate::wrapper::{Wrapper, run};
use crate::{cargo, guide, objects, output_of, starter, unused_folder, variable};

const TEMPLATES: &str = "crates/xtask/handout";

pub(crate) fn write() -> Result<()> {
    let name = variable("ASSIGNMENT")?.unwrap_or("modules".to_owned());
    let text =
        grader::read_assignment(name.as_ref()).with_context(|| format!("ASSIGNMENT={name}"))?;
    let assignment: Assignment = text.parse().map_err(|cause| anyhow!("{name}: {cause}"))?;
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
    crate::write(&draft.path().join("supplied/assignment.toml"), &text)?;
    if let Some(add_modules) = add_modules {
        add_modules(draft.path())?;
        copy(Path::new(TEMPLATES).join("modules"), draft.path())?;
    } else {
        copy(Path::new(TEMPLATES).join("program"), draft.path())?;
        let papers = Vec::from_iter(assignment.hand_in.iter().map(|it| grader::safe_name(it)));
        crate::write(
            &draft.path().join("supplied/papers.mk"),
            &format!("PAPERS = {}\n", papers.join(" ")),
        )?;
    }
    guide::write(&assignment, &draft.path().join("GUIDE.md"))?;
    run(cargo("build", Path::new(".")).args(["--locked", "--release", "--package", "tour"]))?;
    copy("target/release/tour", draft.path().join("supplied/grader"))?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT", "LICENSE-THIRD-PARTY"] {
        copy(licence, draft.path().join("supplied").join(licence))?;
    }
    copy(draft.path(), &folder)?;
    println!("The hand-out is in {}. GUIDE.md there is for the students.", folder.display());
    Ok(())
}

fn add_cxx(folder: &Path) -> Result<()> {
    for object in objects::build(&Slot::ALL.map(Choice::own))? {
        copy(&object, folder.join(object.file_name().unwrap_or_default()))?;
    }
    copy(objects::HEADERS, folder)?;
    copy(Path::new(TEMPLATES).join("cxx"), folder)?;
    copy("docs/student.md", folder.join("GUIDE.md"))
}

fn add_rust(folder: &Path) -> Result<()> {
    let mut wrapper = Wrapper::new("supplied")?;
    let mut source = format!(
        "pub use {}::main;\npub use tour_api as api;\n",
        wrapper.own("grading/cxx-bridge")?
    );
    for slot in Slot::ALL {
        source += &format!("pub use {};\n", wrapper.module(&Choice::own(slot))?);
        starter::write_crate(
            slot,
            &folder.join("starters").join(slot.name()),
            r#""../supplied/tour-api""#,
        )?;
    }
    wrapper.write(&[("src/lib.rs".to_owned(), source)], "")?;

    add_libraries(&wrapper, &folder.join("supplied"))?;
    copy("crates/tour-api/src", folder.join("supplied/tour-api/contracts"))?;
    let timing_test = fs::read_to_string("crates/timing/examples/test_timing.rs")?;
    crate::write(
        &folder.join("supplied/test_timing.rs"),
        &timing_test.replace("timing::timing", "modules::timing"),
    )?;
    copy(Path::new(TEMPLATES).join("rust"), folder)?;
    fs::rename(
        folder.join("supplied/tour-api/manifest.toml"),
        folder.join("supplied/tour-api/Cargo.toml"),
    )?;
    copy("docs/student-rust.md", folder.join("GUIDE.md"))
}

/// Rust's compiled libraries fit only the compiler that made them, whose version is noted.
fn add_libraries(wrapper: &Wrapper, supplied: &Path) -> Result<()> {
    let rustc = output_of(Command::new(env::var_os("RUSTC").unwrap_or("rustc".into())).arg("-vV"))?;
    let fact = |name| {
        rustc.lines().find_map(|line| line.strip_prefix(name)).context("rustc -vV has changed")
    };
    // Naming the target parts what the program needs from what only the build did.
    let (host, mut build) = (fact("host: ")?, wrapper.cargo_for_handing_out("build")?);
    build.args(["--target", host, "--message-format=json-render-diagnostics"]);
    for message in Message::parse_stream(output_of(&mut build)?.as_bytes()) {
        let Message::CompilerArtifact(built) = message? else { continue };
        let file = &built.filenames[0];
        let is_for_host = file.iter().rev().take(4).any(|part| part == host);
        if file.extension() == Some("rlib") && is_for_host || built.target.is_proc_macro() {
            copy(file, supplied.join("lib").join(file.file_name().unwrap_or_default()))?;
        }
    }
    crate::write(&supplied.join("rust-version"), &format!("{}\n", fact("release: ")?))
}

/// Copies a file, or all that a folder holds.
fn copy(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    for entry in WalkDir::new(&from) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let inside = entry.path().strip_prefix(&from)?;
            let place = to.as_ref().iter().chain(inside).collect::<std::path::PathBuf>();
            place.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::copy(entry.path(), &place)
                .with_context(|| format!("cannot write {}", place.display()))?;
        }
    }
    Ok(())
}
