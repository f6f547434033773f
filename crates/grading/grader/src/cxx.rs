//! Links a C++ file with its probe.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::judge::{Error, Slot};

use crate::workbench::{Built, Workbench};

/// As in the hand-out's Makefile, less the warnings.
pub const CXX_FLAGS: [&str; 2] = ["-std=gnu++2a", "-O2"];

pub fn compiler() -> OsString {
    env::var_os("CXX").filter(|name| !name.is_empty()).unwrap_or("g++".into())
}

/// The object files of one submission.
pub(crate) struct Objects<'a> {
    folder: &'a Path,
    /// Where a file that came alone may have its headers.
    home: Option<PathBuf>,
    linked: Vec<PathBuf>,
}

impl<'a> Objects<'a> {
    pub(crate) fn new(folder: &'a Path, home: Option<&Path>) -> Self {
        let home = home.and_then(|home| Path::new(".").join(home).canonicalize().ok());
        Self { folder, home, linked: Vec::new() }
    }

    /// Returns the program.
    pub(crate) fn build(
        &mut self,
        bench: &Workbench<'_>,
        slot: Slot,
        source: &Path,
    ) -> Result<Built<PathBuf>, Error> {
        let object = self.folder.join(format!("{}.o", slot.stem()));
        let program = self.folder.join(slot.name());
        let mut compile =
            vec![OsStr::new("-w"), "-x".as_ref(), "c++".as_ref(), "-c".as_ref(), source.as_ref()];
        compile.extend(self.home.iter().flat_map(|home| ["-idirafter".as_ref(), home.as_os_str()]));
        if let Err(messages) = self.run(bench, &compile, &object)? {
            return Ok(Err(format!("It does not compile.\n\n{messages}")));
        }
        let probe = self.probe(bench, slot)?;
        if let Err(messages) = self.run(bench, &[object.as_ref(), probe.as_ref()], &program)? {
            let duty = match slot {
                Slot::Driver => "include tour.h, and define main and the four tables".to_owned(),
                _ => format!(
                    "define `int {slot}(int start)`, but no main and none of the four tables"
                ),
            };
            return Ok(Err(format!(
                "It does not link with the supplied modules. It must {duty}, and need nothing from \
                 another file of the submission.\n\n{messages}"
            )));
        }
        let mut together = vec![OsStr::new("-r"), "-nostdlib".as_ref(), object.as_ref()];
        together.extend(self.linked.iter().map(|other| other.as_os_str()));
        if let Err(messages) = self.run(bench, &together, &self.folder.join("together.o"))? {
            return Ok(Err(format!(
                "It does not link with the submission's other modules. A helper or a global that \
                 two files define must be `static`.\n\n{messages}"
            )));
        }
        self.linked.push(object);
        Ok(Ok(program))
    }

    /// The slot's probe, which is compiled once.
    fn probe(&self, bench: &Workbench<'_>, slot: Slot) -> Result<PathBuf, Error> {
        let object = bench.folder().join(format!("{slot}-probe.o"));
        if !object.exists() {
            let file = if slot == Slot::Driver { "cxx/driver.cc" } else { "cxx/algorithm.cc" };
            let (source, name) = (bench.folder().join(file), format!("-DALGORITHM={slot}"));
            self.run(bench, &[name.as_ref(), "-c".as_ref(), source.as_ref()], &object)?.map_err(
                |messages| {
                    std::io::Error::other(format!(
                        "the C++ compiler does not work here:\n{messages}"
                    ))
                },
            )?;
        }
        Ok(object)
    }

    fn run(
        &self,
        bench: &Workbench<'_>,
        arguments: &[&OsStr],
        result: &Path,
    ) -> Result<Built<()>, Error> {
        let (compiler, headers) = (compiler(), bench.folder().join("cxx/include"));
        let mut command =
            vec![&*compiler, "-I".as_ref(), headers.as_ref(), "-o".as_ref(), result.as_ref()];
        command.extend(CXX_FLAGS.map(OsStr::new).iter().chain(arguments));
        bench.build(&command, self.folder)
    }
}
