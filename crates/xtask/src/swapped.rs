//! Builds the program with the chosen modules, as `target/release/tour-swapped`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use slots::Slot;

use crate::HEADERS;
use crate::choice::Choice;
use crate::wrapper::{Wrapper, run};

/// The functions of `board.h`, which C++ modules call.
const CXX_BOARD: &str = "crates/xtask/handout/cxx/supplied/board.cc";

/// How much of the program is built.
#[derive(Clone, Copy)]
pub enum Program {
    /// The experiment alone.
    Course,
    /// With the toolkit.
    Whole,
}

pub fn build(program: Program) -> Result<()> {
    let choices = Choice::all()?;
    let mut wrapper = Wrapper::new("tour-swapped")?;
    let in_cxx: Vec<_> = choices
        .iter()
        .filter_map(|choice| Some((choice.slot, choice.cxx()?)))
        .collect();
    let mut source = if in_cxx.iter().any(|(slot, _)| *slot == Slot::Driver) {
        under_a_cxx_main(&choices, &mut wrapper)?
    } else {
        under_our_main(program, &choices, &mut wrapper)?
            + if in_cxx.is_empty() {
                ""
            } else {
                "cxx_bridge::define_tables!();\n"
            }
    };

    let mut for_the_linker = Vec::new();
    if !in_cxx.is_empty() {
        let timing = choices.iter().find(|choice| choice.slot == Slot::Timing);
        let timing = wrapper.module(timing.expect("every slot has a choice"))?;
        source += &format!("cxx_bridge::define_timing!({timing});\n");
        for (slot, file) in in_cxx
            .into_iter()
            .chain([(Slot::Board, Path::new(CXX_BOARD))])
        {
            for_the_linker.push(compile(slot, file)?.display().to_string());
        }
        let library = if cfg!(target_os = "macos") {
            "-lc++"
        } else {
            "-lstdc++"
        };
        for_the_linker.extend([library, "-lm", "-lc"].map(str::to_owned));
    }

    // With the project's own profiles, all that plain `make` has built is used again.
    let mut profiles: toml::Table = fs::read_to_string("Cargo.toml")?.parse()?;
    profiles.retain(|key, _| key == "profile");
    wrapper.write(&[("src/main.rs".to_owned(), source)], &profiles.to_string())?;
    wrapper.forget_outside_crates()?;
    let flags = for_the_linker
        .iter()
        .map(|argument| format!("-Clink-arg={argument}"));
    run(wrapper.cargo("rustc").arg("--").args(flags))
}

/// This does what `crates/tour/src/main.rs` does.
fn under_our_main(program: Program, choices: &[Choice], wrapper: &mut Wrapper) -> Result<String> {
    let main = wrapper.tour(match program {
        Program::Course => &[],
        Program::Whole => &["toolkit"],
    })?;
    let mut fields = String::new();
    let mut swaps = String::new();
    for choice in choices {
        let slot = choice.slot.name();
        fields += &format!("        {slot}: {},\n", wrapper.module(choice)?);
        if let Some(module) = &choice.typed {
            swaps += &format!("tour_api::Swap {{ slot: {slot:?}, module: {module:?} }}, ");
        }
    }
    Ok(format!(
        "#[global_allocator]\nstatic ALLOCATOR: {main}::Allocator = {main}::Allocator;\n\n\
         fn main() -> std::process::ExitCode {{\n    {main}::main(&tour_api::Modules {{\n\
         {fields}        swapped: &[{swaps}],\n    }})\n}}\n"
    ))
}

/// A C++ driver has its own `main`, and calls the algorithms by their C++ names.
fn under_a_cxx_main(choices: &[Choice], wrapper: &mut Wrapper) -> Result<String> {
    wrapper.own("grading/cxx-bridge")?;
    let mut source = "#![no_main]\n".to_owned();
    for choice in choices.iter().filter(|choice| choice.cxx().is_none()) {
        let (symbol, arguments) = match choice.slot {
            Slot::Brute => ("_Z5brutei", "()"),
            Slot::Heuristic => ("_Z9heuristici", "(tour_api::TieBreak::MoveOrder).unwrap()"),
            _ => continue,
        };
        let module = wrapper.module(choice)?;
        source += &format!("cxx_bridge::define_algorithm!({symbol:?}, {module}{arguments});\n");
    }
    Ok(source)
}

/// Returns the object file's absolute path.
fn compile(slot: Slot, file: &Path) -> Result<PathBuf> {
    fs::create_dir_all("target/objects")?;
    let object = dunce::canonicalize("target/objects")?.join(format!("{}.o", slot.stem()));
    let mut compiler = slots::compiler();
    compiler
        .args(slots::CXX_FLAGS)
        .args(["-Wall", "-Wextra", "-I", HEADERS, "-x", "c++", "-c"]);
    run(compiler
        .arg(Path::new(".").join(file))
        .arg("-o")
        .arg(&object))?;
    Ok(object)
}
