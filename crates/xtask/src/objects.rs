//! The five object files of the C++ contract, each made from the Rust module or a C++ file.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use grader::Slot;

use crate::choice::Choice;
use crate::wrapper::{Wrapper, run};

pub(crate) const HEADERS: &str = "crates/grading/probe/cxx/include";

/// With whole-program optimisation, an object holds all that it needs of Rust's library.
const PROFILE: &str = "[profile.release]\nlto = true\npanic = \"abort\"\ncodegen-units = 1\n";

pub(crate) fn build(choices: &[Choice]) -> Result<Vec<PathBuf>> {
    let mut wrapper = Wrapper::new("objects")?;
    wrapper.own("grading/cxx-bridge")?;
    let in_rust: Vec<_> = choices.iter().filter(|choice| choice.cxx().is_none()).collect();
    let (mut sources, mut examples) = (Vec::new(), String::new());
    for choice in &in_rust {
        let stem = choice.slot.stem();
        sources.push((format!("{stem}.rs"), source(choice, &mut wrapper)?));
        examples += &format!(
            "[[example]]\nname = \"{stem}-object\"\npath = \"{stem}.rs\"\ncrate-type = [\"cdylib\"]\n\n"
        );
    }
    wrapper.write(&sources, &(examples + PROFILE))?;
    wrapper.forget_outside_crates("target/handout")?;

    let object = |choice: &Choice| {
        if let Some(file) = choice.cxx() {
            return compile(choice.slot, file);
        }
        let object = object_path(choice.slot)?;
        let mut cargo = wrapper.cargo_for_handing_out("rustc")?;
        cargo.arg(format!("--example={}-object", choice.slot.stem())).arg("--");
        // Only the object is wanted, so the linker is one that does nothing.
        run(cargo
            .arg("-Clinker=true")
            .arg(format!("--emit=obj={}", path::absolute(&object)?.display())))?;
        // Each object has its own copy of that library, whose few exported names would clash.
        let private = ["_R*", "_ZN*", "rust_*"].map(|names| format!("--localize-symbol={names}"));
        run(Command::new("objcopy")
            .args(["--strip-debug", "--wildcard"])
            .args(private)
            .arg(&object))?;
        Ok(object)
    };
    choices.iter().map(object).collect()
}

fn source(choice: &Choice, wrapper: &mut Wrapper) -> Result<String> {
    let module = wrapper.module(choice)?;
    Ok(match choice.slot {
        Slot::Board => "cxx_bridge::define_board!();\n".to_owned(),
        Slot::Timing => format!("cxx_bridge::define_timing!({module});\n"),
        Slot::Brute => format!("cxx_bridge::define_algorithm!(\"_Z5brutei\", {module}());\n"),
        Slot::Heuristic => format!(
            "cxx_bridge::define_algorithm!(\"_Z9heuristici\", {module}(tour_api::TieBreak::MoveOrder).unwrap());\n"
        ),
        Slot::Driver => {
            format!(
                "cxx_bridge::define_tables!();\ncxx_bridge::define_main!({module}, board::board);\n"
            )
        }
    })
}

pub(crate) fn compile(slot: Slot, file: &Path) -> Result<PathBuf> {
    let object = object_path(slot)?;
    let mut compiler = grader::compiler();
    compiler.args(grader::CXX_FLAGS).args(["-Wall", "-Wextra", "-I", HEADERS, "-x", "c++", "-c"]);
    run(compiler.arg(Path::new(".").join(file)).arg("-o").arg(&object))?;
    Ok(object)
}

fn object_path(slot: Slot) -> Result<PathBuf> {
    fs::create_dir_all("target/objects")?;
    Ok(format!("target/objects/{}.o", slot.stem()).into())
}
