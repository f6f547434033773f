//! Links a C++ file with its probe.

use std::path::{Path, PathBuf};

use crate::Slot;
use crate::cxx::{Dialect, Notes, SANITIZER_FLAGS, Unit};
use crate::intake::Work;
use crate::verdict::Halt;
use crate::workbench::Workbench;

/// With this, an algorithm calls its probe at every step.
const TRACE: &str = "-fsanitize-coverage=trace-pc";

/// The object files of one submission.
pub(crate) struct Objects<'a> {
    pub bench: &'a Workbench<'a>,
    pub work: &'a Work,
    headers: Vec<PathBuf>,
    linked: Vec<PathBuf>,
}

impl<'a> Objects<'a> {
    pub(crate) fn new(bench: &'a Workbench<'a>, work: &'a Work) -> Self {
        let headers = [bench.shared().join("cxx/include")]
            .into_iter()
            .chain([work.headers()]);
        Self {
            bench,
            work,
            headers: headers.collect(),
            linked: Vec::new(),
        }
    }

    /// Returns the program.
    pub(crate) fn build(&mut self, slot: Slot, source: &Path) -> Result<(PathBuf, Notes), Halt> {
        let program = self.work.beside(slot.name());
        let mut notes = Notes::default();
        let flags = if slot == Slot::Driver {
            &[][..]
        } else {
            &[TRACE]
        };
        let object = self.link(slot, source, flags, &program, &mut notes)?;

        let mut together = Dialect::Cxx.compiler(&self.work.root);
        together
            .args(["-r", "-nostdlib"])
            .arg(&object)
            .args(&self.linked);
        self.bench.tool(
            together.arg("-o").arg(self.work.beside("together.o")),
            "It does not link with the submission's other modules. A helper or a global that two \
             files define must be `static`.",
        )?;
        self.linked.push(object);
        Ok((program, notes))
    }

    pub(crate) fn build_sanitized(&self, slot: Slot, source: &Path) -> Result<PathBuf, Halt> {
        let program = self.work.beside("sanitized");
        self.link(
            slot,
            source,
            &SANITIZER_FLAGS,
            &program,
            &mut Notes::default(),
        )?;
        Ok(program)
    }

    /// Returns the module's object file.
    fn link(
        &self,
        slot: Slot,
        source: &Path,
        flags: &[&str],
        program: &Path,
        notes: &mut Notes,
    ) -> Result<PathBuf, Halt> {
        let probe = self.probe(slot)?;
        let object = program.with_extension("o");
        let root = &self.work.root;
        let unit = Unit {
            dialect: Dialect::Cxx,
            source,
            root,
            headers: &self.headers,
        };
        unit.compile(self.bench, flags, &object, notes)?;
        let duty = match slot {
            Slot::Driver => "include tour.h, and define main and the four tables".to_owned(),
            _ => format!("define `int {slot}(int start)`, but no main and none of the four tables"),
        };
        let fault = format!(
            "It does not link with the supplied modules. It must {duty}, and need nothing from \
             another file of the submission."
        );
        let mut link = Dialect::Cxx.compiler(root);
        link.args(flags.iter().filter(|&&flag| flag != TRACE))
            .args([&object, &probe]);
        self.bench
            .tool(link.args(["-pthread", "-ldl", "-o"]).arg(program), &fault)?;
        Ok(object)
    }

    fn probe(&self, slot: Slot) -> Result<PathBuf, Halt> {
        crate::language::check_tools(self.bench, &crate::language::CXX)?;
        self.bench
            .once(&format!("the C++ compiler, for {slot},"), |folder| {
                let file = if slot == Slot::Driver {
                    "cxx/driver.cc"
                } else {
                    "cxx/algorithm.cc"
                };
                let mut compile = Dialect::Cxx.compiler(folder);
                compile
                    .arg(format!("-DALGORITHM={slot}"))
                    .arg("-I")
                    .arg(&self.headers[0]);
                compile
                    .args(["-o", "probe.o", "-c"])
                    .arg(self.bench.shared().join(file));
                self.bench
                    .own_tool(&compile)
                    .map(|_| folder.join("probe.o"))
            })
    }
}
