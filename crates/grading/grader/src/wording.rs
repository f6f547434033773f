//! How findings speak of a run, and quote what others wrote.

use std::sync::LazyLock;

use geometry::Square;
use regex_lite::Regex;

use crate::child::{End, MOST_PROCESSES, Ran, scratch};
use crate::verdict::Halt;

/// What the libraries of the languages say when memory is refused.
const NO_MEMORY: [&str; 4] = [
    "std::bad_alloc",
    "memory allocation of",
    "\nMemoryError",
    "java.lang.OutOfMemoryError",
];

/// An error if the program did not end by itself.
pub(crate) fn check_end(ran: &Ran) -> Result<(), Halt> {
    let limits = ran.limits;
    let has_no_memory = NO_MEMORY.iter().any(|words| ran.errors.contains(words));
    let fault = match if has_no_memory {
        End::OutOfMemory
    } else {
        ran.end
    } {
        End::Exited(_) => return Ok(()),
        End::OutOfTime => format!("It does not finish in {} s of CPU time.", limits.seconds),
        End::Idle => format!("It does not finish in {} s.", 4 * limits.seconds),
        End::OutOfMemory => {
            format!(
                "It runs out of memory. The limit is {} MiB.",
                limits.memory_mib
            )
        }
        End::Flooded => {
            // The very last line is cut short.
            let whole_lines = ran
                .output
                .rsplit_once('\n')
                .map_or(&*ran.output, |(lines, _)| lines);
            let quote = ending(whole_lines);
            format!(
                "It floods its output, and was stopped at {} MiB.{quote}",
                limits.file_mib
            )
        }
        End::FolderFull => format!(
            "It fills its folder, and was stopped at {} MiB or {} files.",
            scratch::MOST_MIB,
            geometry::Grouped(scratch::MOST_FILES as u64)
        ),
        End::TooManyProcesses => {
            format!("It starts more than {MOST_PROCESSES} processes, and was stopped.")
        }
        End::Crashed(how) => format!("It crashes with {how}.{}", ending(&ran.errors)),
        End::Killed => {
            let doubt = "It was killed from outside, before it reached a limit. A machine or a \
                         container that is short of memory does that.";
            return Err(Halt::Doubt(doubt.to_owned()));
        }
    };
    Err(fault.into())
}

/// More of a tool's messages would bury the first, which is the one that matters.
pub(crate) fn beginning(text: &str) -> String {
    quoted(text.lines().filter(|line| !line.trim().is_empty()).take(24))
}

/// The last lines that a program printed.
pub(crate) fn ending(text: &str) -> String {
    let lines = text.lines().rev().filter(|line| !line.trim().is_empty());
    quoted(Vec::from_iter(lines.take(12)).into_iter().rev())
}

/// Lines that follow a sentence, after an empty one. They are indented, and so never wrapped.
pub(crate) fn quoted<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let lines = lines
        .into_iter()
        .map(|line| format!("\n  {:.300}", without_escapes(line)));
    let lines = String::from_iter(lines);
    if lines.is_empty() {
        lines
    } else {
        format!("\n{lines}")
    }
}

/// A square as the assignments write it: its row and column.
pub(crate) fn place(square: Square) -> String {
    format!("({},{})", square.row, square.col)
}

/// A text without the codes that colour a terminal or move its cursor.
pub(crate) fn without_escapes(text: &str) -> String {
    static CODES: LazyLock<Regex> = LazyLock::new(|| {
        let sequence = r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]";
        let title = r"\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)?";
        let other = r"\x1b[ -/]*[0-~]?|[\x00-\x08\x0b-\x1f\x7f-\x9f]";
        Regex::new(&format!("{sequence}|{title}|{other}")).expect("it is a pattern")
    });
    CODES.replace_all(text, "").into_owned()
}

/// The first few names, and how many more there are.
pub(crate) fn few(names: impl IntoIterator<Item = String>) -> String {
    const SHOWN: usize = 5;
    let mut names = Vec::from_iter(names);
    if names.len() > SHOWN {
        let more = names.split_off(SHOWN - 1).len();
        names.push(format!("{more} more"));
    }
    geometry::listed(names, "and")
}
