//! C and C++.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::process::Command;

use regex_lite::Regex;

use super::interface::{Language, Program, Purpose, code_of, companions, main_file};
use crate::cxx::{self, Dialect, Notes, SANITIZER_FLAGS, Unit};
use crate::files;
use crate::intake::Work;
use crate::verdict::Halt;
use crate::workbench::Workbench;

pub(crate) struct Family(Dialect);

pub(crate) const C: Family = Family(Dialect::C);
pub(crate) const CXX: Family = Family(Dialect::Cxx);

impl Language for Family {
    fn tool(&self) -> &'static str {
        if self.0 == Dialect::C {
            "the C compiler"
        } else {
            "the C++ compiler"
        }
    }

    fn is_source(&self, file: &Path) -> bool {
        files::is_cxx(file) && dialect(file) == self.0
    }

    fn sample(&self) -> (&'static str, &'static str) {
        match self.0 {
            Dialect::C => (
                "main.c",
                "#include <stdio.h>\nint main(void) { puts(\"ready\"); }\n",
            ),
            Dialect::Cxx => (
                "main.cc",
                "#include <iostream>\nint main() { std::cout << \"ready\"; }\n",
            ),
        }
    }

    fn build(
        &self,
        bench: &Workbench<'_>,
        work: &mut Work,
        purpose: Purpose,
    ) -> Result<Program, Halt> {
        let all = files::within(&work.root);
        // A source that another includes is not compiled on its own.
        let included: Vec<_> = all.iter().flat_map(|file| cxx::includes(file)).collect();
        let is_unit = |file: &PathBuf| {
            files::is_cxx(file) && !included.iter().any(|path| file.ends_with(path))
        };
        let main = Regex::new(r"\b(_t)?main\s*\(").expect("it is a pattern");
        let (mains, others): (Vec<_>, _) = all
            .iter()
            .filter(|path| is_unit(path))
            .cloned()
            .partition(|path| main.is_match(&code_of(path)));
        let main = main_file(&mains, work)?;
        let sources = [vec![main.clone()], companions(&main, others)].concat();
        let build = Build {
            dialect: self.0,
            root: work.root.clone(),
            sources,
        };

        let built = purpose.place(work, "program");
        if purpose == Purpose::WatchingCalls {
            // Unoptimised, every call is a real one.
            let flags = ["-O0", "-finstrument-functions"];
            build.link(bench, &flags, Some(&bench.call_hooks()?), &built)?;
            return Ok(Program::beside(Command::new(built), &main));
        }
        let sanitized = work.beside("sanitized");
        let notes = build.link(bench, &[], None, &built)?;
        let mut program = Program::beside(Command::new(built), &main);
        program.remarks = notes.remarks();
        let is_sanitized = OnceCell::new();
        program.explain = Some(Box::new(move |bench, fault, has_crashed, rerun| {
            notes.explain(fault, has_crashed, || {
                is_sanitized
                    .get_or_init(|| {
                        build
                            .link(bench, &SANITIZER_FLAGS, None, &sanitized)
                            .map(drop)
                    })
                    .clone()?;
                let mut start = Command::new(&sanitized);
                cxx::sanitize(&mut start);
                rerun(&Program::beside(start, &main))
            })
        }));
        Ok(program)
    }
}

/// `.C` is C++ by an old convention.
fn dialect(file: &Path) -> Dialect {
    if file.extension().is_some_and(|extension| extension == "c") {
        Dialect::C
    } else {
        Dialect::Cxx
    }
}

struct Build {
    dialect: Dialect,
    root: PathBuf,
    sources: Vec<PathBuf>,
}

impl Build {
    fn link(
        &self,
        bench: &Workbench<'_>,
        flags: &[&str],
        hooks: Option<&Path>,
        program: &Path,
    ) -> Result<Notes, Halt> {
        let mut notes = Notes::default();
        let mut link = self.dialect.compiler(&self.root);
        for (number, source) in self.sources.iter().enumerate() {
            let object = program.with_file_name(format!("unit-{number}.o"));
            let unit = Unit {
                dialect: dialect(source),
                source,
                root: &self.root,
                headers: &[],
            };
            unit.compile(bench, flags, &object, &mut notes)?;
            link.arg(object);
        }
        link.args(flags)
            .args(hooks)
            .args(["-lm", "-pthread", "-o"])
            .arg(program);
        bench.tool(&link, "It does not link.").map(|_| notes)
    }
}
