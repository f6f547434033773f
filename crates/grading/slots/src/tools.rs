//! Compilers, as `make` would find them.

use std::env;
use std::path::Path;
use std::process::Command;

/// As in the hand-out's Makefile, less the warnings.
pub const CXX_FLAGS: [&str; 2] = ["-std=gnu++2a", "-O2"];

/// Whether the file is named as C and C++ sources are.
pub fn is_cxx(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    ["cc", "cpp", "cxx", "c++", "c"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

/// The C++ compiler: `g++`, or what `CXX` names.
pub fn compiler() -> Command {
    tool_named_by("CXX", "g++")
}

/// A line for the shell, to which more arguments can be added.
pub fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{} \"$@\"", line.trim_end()), "sh"]);
    command
}

/// The tool that a variable names, as for `make`: it may be several words, such as `ccache g++`.
pub fn tool_named_by(variable: &str, default: &str) -> Command {
    match env::var(variable)
        .ok()
        .filter(|tool| !tool.trim().is_empty())
    {
        None => Command::new(default),
        Some(tool) if Path::new(&tool).is_file() && tool.contains('/') => {
            Command::new(std::path::absolute(&tool).unwrap_or(tool.into()))
        }
        Some(line) => shell(&line),
    }
}
