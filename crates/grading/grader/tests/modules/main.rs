//! The verdicts on modules. Each submission is right work with a few changes.

#![cfg(unix)]

mod cxx;
mod rust;

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use grader::{Grade, Judgement, Policy, Settings, Submission};

/// Pieces of a source, each with what takes its place.
type Changes = &'static [(&'static str, &'static str)];

/// Changes, the verdict on them, and words that the findings must have.
type Case = (Changes, &'static str, &'static str);

fn in_crates(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

fn right_work(name: &str) -> String {
    fs::read_to_string(in_crates("grading/grader/tests/class").join(name)).unwrap()
}

fn write(path: &Path, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

fn grade(paths: &[PathBuf], threads: usize) -> Vec<Grade> {
    let submissions: Vec<_> = paths.iter().map(|path| Submission::at(path)).collect();
    let settings = Settings {
        threads: threads.try_into().unwrap(),
        policy: Policy::Required,
        private: paths.to_vec(),
        keeps_evidence: false,
    };
    let assignment = grader::MODULES.1.parse().unwrap();
    grader::grade_all(&submissions, &assignment, &settings, &|_| {
        ControlFlow::Continue(())
    })
    .unwrap()
    .grades
}

fn judgement<'a>(grade: &'a Grade, module: &str) -> &'a Judgement {
    &grade
        .marks
        .iter()
        .find(|mark| mark.name == module)
        .unwrap()
        .judgement
}

/// Grades each change of a source as a submission of one file.
fn check_cases(module: &str, file: &str, source: &str, cases: &[Case]) {
    let folder = tempfile::tempdir().unwrap();
    let mut paths = Vec::new();
    for (index, (changes, ..)) in cases.iter().enumerate() {
        let mut source = source.to_owned();
        for (old, new) in *changes {
            assert!(source.contains(old), "there is no `{old}` to change");
            source = source.replace(old, new);
        }
        paths.push(folder.path().join(index.to_string()).join(file));
        write(&paths[index], source);
    }

    let grades = grade(&paths, std::thread::available_parallelism().unwrap().get());
    assert_eq!(grades.len(), cases.len());
    let mut wrong = String::new();
    for (grade, &(changes, verdict, words)) in grades.iter().zip(cases) {
        let found = judgement(grade, module);
        let findings = found.findings.join("\n");
        let is_accepted = ["pass", "warn"].contains(&verdict);
        if found.verdict.to_string() != verdict
            || !findings.contains(words)
            || grade.is_accepted() != is_accepted
        {
            wrong += &format!(
                "{changes:?}: expected {verdict}, `{words}`\n{} {findings}\n\n",
                found.verdict
            );
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}
