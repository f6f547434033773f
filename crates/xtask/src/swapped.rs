//! Builds the program with the chosen modules, as `target/release/tour-swapped`.

use anyhow::Result;
use grader::Slot;

use crate::choice::Choice;
use crate::objects;
use crate::wrapper::{Wrapper, run};

pub(crate) fn build() -> Result<()> {
    let choices = Choice::all()?;
    if choices.iter().any(|choice| choice.slot == Slot::Driver && choice.cxx().is_some()) {
        return under_a_cxx_main(&choices);
    }
    // This does what `crates/tour/src/main.rs` does.
    let mut wrapper = Wrapper::new("tour-swapped")?;
    let main = wrapper.own("tour")?;
    let (mut source, mut fields, mut swaps) = (String::new(), String::new(), String::new());
    let mut for_the_linker = Vec::new();
    for choice in &choices {
        let slot = choice.slot.name();
        fields += &format!("        {slot}: {},\n", wrapper.module(choice)?);
        if let Some(module) = &choice.typed {
            swaps += &format!("tour_api::Swap {{ slot: {slot:?}, module: {module:?} }}, ");
        }
        if let Some(file) = choice.cxx() {
            let object = dunce::canonicalize(objects::compile(choice.slot, file)?)?;
            for_the_linker.push(format!("-Clink-arg={}", object.display()));
        }
    }
    if !for_the_linker.is_empty() {
        let timing = choices.iter().find(|choice| choice.slot == Slot::Timing);
        let timing = wrapper.module(timing.expect("every slot has a choice"))?;
        source += &format!(
            "cxx_bridge::define_tables!();\ncxx_bridge::define_board!();\ncxx_bridge::define_timing!({timing});\n\n"
        );
        let library = if cfg!(target_os = "macos") { "-lc++" } else { "-lstdc++" };
        for_the_linker
            .extend([library, "-lm", "-lc"].map(|library| format!("-Clink-arg={library}")));
    }
    source += &format!(
        "#[global_allocator]\nstatic ALLOCATOR: {main}::Allocator = {main}::Allocator;\n\n\
         fn main() -> std::process::ExitCode {{\n    {main}::main(&tour_api::Modules {{\n\
         {fields}        swapped: &[{swaps}],\n    }})\n}}\n"
    );
    // With the project's own profiles, all that plain `make` has built is used again.
    let mut profiles: toml::Table = std::fs::read_to_string("Cargo.toml")?.parse()?;
    profiles.retain(|key, _| key == "profile");
    wrapper.write(&[("src/main.rs".to_owned(), source)], &profiles.to_string())?;
    wrapper.forget_outside_crates("target")?;
    run(wrapper.cargo("rustc", "target").arg("--").args(for_the_linker))
}

/// A C++ driver has its own `main`, so the program is linked as in the hand-out.
fn under_a_cxx_main(choices: &[Choice]) -> Result<()> {
    let mut link = grader::compiler();
    link.args(["-o", "target/release/tour-swapped"]).args(objects::build(choices)?);
    run(link.args(["-pthread", "-ldl"]))
}
