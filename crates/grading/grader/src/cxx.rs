//! The compiling of C and C++, for modules and whole programs alike.

mod notes;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) use notes::{Notes, SANITIZER_FLAGS, sanitize};
use slots::{CXX_FLAGS, compiler, tool_named_by};

use crate::files;
use crate::verdict::Halt;
use crate::wording::beginning;
use crate::workbench::Workbench;

/// The warnings that mostly mean a mistake, and not a matter of style.
const WARNINGS: [&str; 4] = [
    "-Wreturn-type",
    "-Wuninitialized",
    "-Warray-bounds",
    "-Wempty-body",
];

/// Unset variables hold 0, and not whatever was there. Older compilers lack this.
const ZERO_VARIABLES: &str = "-ftrivial-auto-var-init=zero";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    C,
    Cxx,
}

impl Dialect {
    pub(crate) fn compiler(self, folder: &Path) -> Command {
        let mut command = if self == Self::C {
            tool_named_by("CC", "gcc")
        } else {
            compiler()
        };
        let flags = if self == Self::C {
            ["-std=gnu17", "-O2"]
        } else {
            CXX_FLAGS
        };
        command.args(flags).current_dir(folder);
        command
    }

    fn name(self) -> &'static str {
        if self == Self::C { "c" } else { "c++" }
    }
}

/// One source file, and where it looks for headers.
pub(crate) struct Unit<'a> {
    pub dialect: Dialect,
    pub source: &'a Path,
    /// The submission, any of whose folders may hold a header.
    pub root: &'a Path,
    /// More folders of headers.
    pub headers: &'a [PathBuf],
}

impl Unit<'_> {
    /// Compiles it as it stands, or else with allowances for other systems' compilers.
    pub(crate) fn compile(
        &self,
        bench: &Workbench<'_>,
        flags: &[&str],
        object: &Path,
        notes: &mut Notes,
    ) -> Result<(), Halt> {
        let attempt = |more: &[String]| {
            let mut command = self.dialect.compiler(self.root);
            command.args(WARNINGS).args(flags).args(more);
            command.args(has_flag(bench, self.dialect, ZERO_VARIABLES).then_some(ZERO_VARIABLES));
            for folder in self.headers {
                command.arg("-I").arg(folder);
            }
            command
                .args(["-x", self.dialect.name(), "-c"])
                .arg(self.source)
                .arg("-o")
                .arg(object);
            bench.try_tool(&command)
        };
        let errors = match attempt(&[])? {
            Ok(messages) => {
                notes.add_warnings(&messages);
                return Ok(());
            }
            Err(errors) => errors,
        };
        let mut later_errors = None;
        for allowances in self.allowances(bench, &object.with_extension("headers"))? {
            match attempt(&allowances)? {
                Ok(messages) => {
                    let first = errors.lines().find(|line| line.contains("error"));
                    notes.habit = notes.habit.take().or(first.map(str::to_owned));
                    notes.add_warnings(&messages);
                    return Ok(());
                }
                Err(errors) => later_errors = later_errors.or(Some(errors)),
            }
        }
        // A header that an allowance supplies would hide the real mistake.
        Err(refusal(
            &later_errors
                .filter(|_| lacks_header(&errors))
                .unwrap_or(errors),
        ))
    }

    /// The flags with which to try again: for habits from Windows and macOS, and then also for older
    /// C++, where names such as `size` and `data` were free.
    fn allowances(&self, bench: &Workbench<'_>, aliases: &Path) -> Result<Vec<Vec<String>>, Halt> {
        let lenient = bench.shared().join("kit/lenient");
        let folders = [&lenient].into_iter().chain(self.headers);
        let others: Vec<_> = folders.flat_map(|folder| files::beside(folder)).collect();
        // A name in quotes is the student's before it is the system's. GCC wants a folder for each.
        let quoted = aliases.with_extension("quoted");
        write_aliases(self.root, &others, [aliases, &quoted])?;
        let text = fs::read(self.source)?;
        if let Some(at) = text.windows(9).position(|words| words == b"void main") {
            fs::write(
                self.source,
                [&text[..at], b"int ", &text[at + 4..]].concat(),
            )?;
        }
        let is_cxx = self.dialect == Dialect::Cxx;
        let permissive = if is_cxx {
            "-fpermissive"
        } else {
            "-Wno-error=implicit-function-declaration"
        };
        let with = |flag: Option<&str>| {
            let folders = [
                ("-iquote", &*quoted),
                ("-idirafter", aliases),
                ("-idirafter", &lenient),
            ];
            let folders = folders.map(|(option, folder)| format!("{option}{}", folder.display()));
            folders
                .into_iter()
                .chain([permissive].into_iter().chain(flag).map(str::to_owned))
                .collect()
        };
        let older = is_cxx.then_some(Some("-std=gnu++11"));
        Ok([None, Some("-includestdafx.h")]
            .into_iter()
            .chain(older)
            .map(with)
            .collect())
    }
}

/// Windows and macOS ignore the case of a header's name, and their projects find it in any folder. So
/// each name that the submission includes gets a header that includes the file that is meant.
fn write_aliases(root: &Path, others: &[PathBuf], folders: [&Path; 2]) -> Result<(), Halt> {
    // Visual Studio makes these, and students leave them out.
    const GENERATED: [&str; 3] = ["pch.h", "tchar.h", "targetver.h"];
    let own = files::within(root);
    for name in own.iter().flat_map(|file| includes(file)) {
        let last_part = name
            .rsplit(['/', '\\'])
            .next()
            .unwrap_or_default()
            .to_lowercase();
        let wanted = if GENERATED.contains(&&*last_part) {
            "stdafx.h"
        } else {
            &last_part
        };
        let meant = own
            .iter()
            .chain(others)
            .find(|file| files::lowercase_name(file) == wanted);
        if let Some(meant) = meant.filter(|_| files::is_plain_name(Path::new(&name))) {
            let alias = format!("#include \"{}\"\n", meant.display());
            for folder in folders.iter() {
                files::write(&folder.join(&name), &alias)?;
            }
        }
    }
    Ok(())
}

/// The names after `#include` in a source or a header.
pub(crate) fn includes(file: &Path) -> Vec<String> {
    if !files::is_cxx(file) && !files::is_header(file) {
        return Vec::new();
    }
    let name = |line: &str| {
        let rest = line
            .trim()
            .strip_prefix('#')?
            .trim()
            .strip_prefix("include")?
            .trim();
        rest.strip_prefix(['<', '"'])?
            .split(['>', '"'])
            .next()
            .map(str::to_owned)
    };
    files::text(file).lines().filter_map(name).collect()
}

fn lacks_header(errors: &str) -> bool {
    errors.contains("No such file or directory") || errors.contains("file not found")
}

/// A header in angle brackets belongs to a library, which the student may have had.
fn refusal(errors: &str) -> Halt {
    let quote = beginning(errors);
    if lacks_header(errors) && (errors.contains("include <") || errors.contains("include<")) {
        return Halt::Doubt(format!("It needs a header that this machine lacks.{quote}"));
    }
    Halt::Fault(format!("It does not compile.{quote}"))
}

fn has_flag(bench: &Workbench<'_>, dialect: Dialect, flag: &str) -> bool {
    let try_it = |folder: &Path| {
        let mut command = dialect.compiler(folder);
        command.args([flag, "-fsyntax-only", "-x", dialect.name(), "-"]);
        bench.own_tool(&command).map(|_| folder.to_owned())
    };
    bench
        .once(&format!("{} {flag}", dialect.name()), try_it)
        .is_ok()
}
