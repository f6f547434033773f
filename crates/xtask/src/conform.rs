//! `make conform`: the judge's verdict on the chosen modules, or else on the project's own five.

use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail, ensure};
use grader::{Judgement, Verdict};

use xtask::choice::Choice;
use xtask::wrapper::{Wrapper, run};

/// Unlike the program, a probe must unwind: that is how it stops a module that has gone wrong.
const PROFILE: &str = "[profile.release]\ncodegen-units = 1\n\n";

static STOP: AtomicBool = AtomicBool::new(false);

fn must_stop() -> bool {
    STOP.load(Ordering::Relaxed)
}

pub(crate) fn check() -> Result<ExitCode> {
    // Ctrl-C does not reach a module's process, which the judge must end.
    let _ = ctrlc::try_set_handler(|| STOP.store(true, Ordering::Relaxed));
    let mut choices = Choice::all()?;
    if choices.iter().any(|choice| choice.typed.is_some()) {
        choices.retain(|choice| choice.typed.is_some());
    }
    build_probes(&choices)?;
    let mut status = ExitCode::SUCCESS;
    for choice in &choices {
        let Judgement {
            verdict,
            findings,
            tool_fault,
        } = judge(choice)?;
        ensure!(!must_stop(), "the check was stopped");
        if let Some(cause) = tool_fault {
            bail!("{cause}");
        }
        let module = choice.typed.as_deref().unwrap_or("the project's own");
        let word = match verdict {
            Verdict::Pass | Verdict::Warn => "ok",
            Verdict::Review => "NOT VERIFIED",
            Verdict::Fail | Verdict::Missing => "FAILED",
        };
        println!("{} ({module}): {word}", choice.slot);
        if !verdict.earns_points() {
            status = ExitCode::FAILURE;
        }
        let label = if verdict == Verdict::Warn {
            "Remark: "
        } else {
            ""
        };
        for finding in findings.iter() {
            println!("\n{label}{finding}\n");
        }
    }
    Ok(status)
}

/// The crates are built where they lie, since they may use others of the project.
fn build_probes(choices: &[Choice]) -> Result<()> {
    let mut wrapper = Wrapper::new("probes")?;
    wrapper.own("grading/probe")?;
    let mut sources = Vec::new();
    let mut programs = PROFILE.to_owned();
    for choice in choices.iter().filter(|choice| choice.cxx().is_none()) {
        let slot = choice.slot;
        let module = wrapper.module(choice)?;
        sources.push((
            format!("{slot}.rs"),
            format!("fn main() {{\n    probe::{slot}({module});\n}}\n"),
        ));
        programs += &format!("[[bin]]\nname = \"{slot}-probe\"\npath = \"{slot}.rs\"\n\n");
    }
    if sources.is_empty() {
        return Ok(());
    }
    wrapper.write(&sources, &programs)?;
    wrapper.forget_outside_crates()?;
    run(&mut wrapper.cargo("build"))
}

fn judge(choice: &Choice) -> Result<Judgement> {
    let slot = choice.slot;
    if let Some(file) = choice.cxx() {
        return Ok(grader::judge_file(file, slot, &must_stop)?);
    }
    let probe = &Path::new("target/release")
        .join(format!("{slot}-probe"))
        .canonicalize()?;
    Ok(grader::judge_probe(probe, slot, &must_stop)?)
}
