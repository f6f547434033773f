//! The verdicts as JSON. Scripts rely on these names.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::Submission;

pub(super) fn write(class: &[Submission], out: &mut dyn Write) -> io::Result<()> {
    let submission = |Submission { name, grade }: &Submission| {
        let modules = grade.modules.iter().map(|(slot, module)| {
            let verdict = module.verdict.to_string();
            (slot.to_string(), json!({"verdict": verdict, "findings": module.findings}))
        });
        json!({"name": name, "findings": grade.findings, "modules": Map::from_iter(modules)})
    };
    writeln!(out, "{}", json!({"submissions": Value::from_iter(class.iter().map(submission))}))
}
