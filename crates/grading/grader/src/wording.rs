//! How findings speak of a run, and quote what others wrote.

use crate::child::{End, Ran};
use crate::verdict::Halt;

/// What the libraries of the languages say when memory is refused.
const NO_MEMORY: [&str; 4] =
    ["std::bad_alloc", "memory allocation of", "\nMemoryError", "java.lang.OutOfMemoryError"];

/// An error if the program did not end by itself.
pub(crate) fn check_end(ran: &Ran) -> Result<(), Halt> {
    let limits = ran.limits;
    let has_no_memory = NO_MEMORY.iter().any(|words| ran.errors.contains(words));
    let fault = match if has_no_memory { End::OutOfMemory } else { ran.end } {
        End::Exited(_) => return Ok(()),
        End::OutOfTime => format!("It does not finish in {} s of CPU time.", limits.seconds),
        End::Idle => format!("It does not finish in {} s.", 4 * limits.seconds),
        End::OutOfMemory => {
            format!("It runs out of memory. The limit is {} MiB.", limits.memory_mib)
        }
        End::Flooded => {
            {
                // The very last line is cut short.
                let whole_lines =
                    ran.output.rsplit_once('\n').map_or(&*ran.output, |(lines, _)| lines);
                format!(
                    "It floods its output, and was stopped at {} MiB.{}",
                    limits.file_mib,
                    ending(whole_lines)
                )
            }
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
    let lines = String::from_iter(lines.into_iter().map(|line| format!("\n  {line:.300}")));
    if lines.is_empty() { lines } else { format!("\n{lines}") }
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
