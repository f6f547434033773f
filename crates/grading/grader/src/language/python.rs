//! Python.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::interface::{Language, Program, Purpose, Uncaught, main_file};
use crate::files;
use crate::intake::Work;
use crate::verdict::Halt;
use crate::workbench::Workbench;
use slots::tool_named_by;

pub(crate) struct Python;

impl Language for Python {
    fn tool(&self) -> &'static str {
        "Python"
    }

    fn is_source(&self, file: &Path) -> bool {
        files::has_extension(file, &["py"])
    }

    fn sample(&self) -> (&'static str, &'static str) {
        ("main.py", "print('ready')\n")
    }

    fn build(
        &self,
        bench: &Workbench<'_>,
        work: &mut Work,
        purpose: Purpose,
    ) -> Result<Program, Halt> {
        let sources = self.sources(work);
        let is_script = |file: &&PathBuf| {
            let is_user =
                |other: &&PathBuf| other != file && !files::lowercase_name(other).contains("test");
            let mut users = sources.iter().filter(is_user);
            !file.ends_with("__init__.py") && !users.any(|other| imports(other, file))
        };
        let scripts: Vec<_> = sources.iter().filter(is_script).cloned().collect();
        let main = main_file(
            if scripts.is_empty() {
                &sources
            } else {
                &scripts
            },
            work,
        )?;
        let mut start = Command::new(interpreter(bench)?);
        if purpose == Purpose::WatchingCalls {
            start.arg(bench.shared().join("kit/watch_calls.py"));
        }
        start.arg(&main).env("PYTHONPATH", &work.root);
        Ok(Program::beside(start, &main))
    }

    fn environment(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("PYTHONUTF8", "1"),
            // A time-out then shows what was printed.
            ("PYTHONUNBUFFERED", "1"),
            ("PYTHONHASHSEED", "0"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
            ("MPLBACKEND", "Agg"),
            // NumPy would set aside memory for a thread on every core.
            ("OPENBLAS_NUM_THREADS", "1"),
        ]
    }

    fn uncaught(&self, errors: &str) -> Option<Uncaught> {
        let marks = [
            "Traceback (most recent call last)",
            "  File \"",
            "SyntaxError",
            ": can't open file",
        ];
        marks.iter().any(|mark| errors.contains(mark)).then(|| {
            match errors
                .trim_end()
                .lines()
                .next_back()
                .unwrap_or_default()
                .split(':')
                .next()
            {
                Some("EOFError") => Uncaught::EndOfInput,
                Some("ModuleNotFoundError" | "_tkinter.TclError" | "pygame.error") => {
                    Uncaught::Lacking
                }
                _ => Uncaught::Other,
            }
        })
    }
}

fn imports(file: &Path, module: &Path) -> bool {
    let module = module.file_stem().unwrap_or_default().to_string_lossy();
    files::text(file).lines().any(|line| {
        let mut words = line
            .split([' ', '\t', ',', '.'])
            .filter(|word| !word.is_empty());
        matches!(words.next(), Some("import" | "from")) && words.any(|word| word == module)
    })
}

/// `python3` is often a script that finds the real one, and takes longer than the student's program.
fn interpreter(bench: &Workbench<'_>) -> Result<PathBuf, Halt> {
    bench.once("python3", |folder| {
        let mut ask = tool_named_by("PYTHON", "python3");
        ask.args(["-c", "import sys; print(sys.executable)"])
            .current_dir(folder);
        Ok(bench
            .own_tool(&ask)?
            .lines()
            .next_back()
            .unwrap_or_default()
            .into())
    })
}
