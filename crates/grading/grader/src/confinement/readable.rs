//! What students' code may read besides its own files: the system and the toolchains.

use std::path::{Path, PathBuf};
use std::{env, fs};

use regex_lite::Regex;

use super::environment;

/// The system's folders on Linux and macOS. Those that a machine lacks are passed over.
const SYSTEM: [&str; 19] = [
    "/bin",
    "/etc",
    "/lib",
    "/lib32",
    "/lib64",
    "/opt",
    "/proc",
    "/sbin",
    "/sys",
    "/usr",
    "/gnu/store",
    "/nix/store",
    "/snap",
    "/home/linuxbrew/.linuxbrew",
    "/Applications/Xcode.app",
    "/Library",
    "/System/Library",
    "/System/Volumes/Preboot",
    "/private/var/select",
];

/// The tools whose whole installation is readable, wherever it is.
const TOOLS: [&str; 8] = [
    "cc", "gcc", "g++", "make", "java", "javac", "python3", "rustc",
];

/// The variables that name other tools.
const TOOL_VARIABLES: [&str; 5] = ["CC", "CXX", "CARGO", "RUSTC", "PYTHON"];

/// The variables that list folders of headers and libraries, or name a toolchain's folder.
const FOLDER_VARIABLES: [&str; 9] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "LD_LIBRARY_PATH",
    "JAVA_HOME",
    "PYTHONHOME",
    "SDKROOT",
    "GOROOT",
];

/// The parts of an installation that hold only code.
const CODE_FOLDERS: [&str; 5] = ["lib", "lib64", "libexec", "include", "pyvenv.cfg"];

/// Cargo's folder also holds the user's credentials.
const CARGO_PARTS: [&str; 5] = ["bin", "registry", "git", "config", "config.toml"];

/// None of the paths that are returned is a private one, or holds one.
pub(super) fn system_and_toolchains(private: &[PathBuf]) -> Vec<PathBuf> {
    let homes = [
        env::home_dir(),
        env::current_dir().ok(),
        Some(env::temp_dir()),
    ];
    let private = private.iter().cloned().chain(homes.into_iter().flatten());
    let private: Vec<_> = private
        .filter_map(|path| path.canonicalize().ok())
        .collect();

    let mut readable = Vec::new();
    for folder in SYSTEM
        .iter()
        .filter_map(|folder| fs::canonicalize(folder).ok())
    {
        add_all_but(&private, folder, &mut readable);
    }
    for path in toolchains().into_iter().filter(|path| path.is_absolute()) {
        if let Ok(path) = path.canonicalize()
            && !private.iter().any(|private| private.starts_with(&path))
            && !readable.iter().any(|known| path.starts_with(known))
        {
            readable.push(path);
        }
    }
    readable
}

/// A course may be kept in a folder of the system, such as `/opt/course`. Rights can only be given,
/// so they are given to all that lies beside it.
fn add_all_but(private: &[PathBuf], folder: PathBuf, readable: &mut Vec<PathBuf>) {
    if !private
        .iter()
        .any(|private| private.starts_with(&folder) && *private != folder)
    {
        readable.push(folder);
        return;
    }
    for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
        let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
        if !is_link && !private.contains(&entry.path()) {
            add_all_but(private, entry.path(), readable);
        }
    }
}

fn toolchains() -> Vec<PathBuf> {
    let listed_in =
        |variable| Vec::from_iter(env::split_paths(&env::var_os(variable).unwrap_or_default()));
    let search_path = listed_in("PATH");
    let mut found: Vec<_> = FOLDER_VARIABLES.into_iter().flat_map(listed_in).collect();
    for folder in &search_path {
        found.push(folder.clone());
        if folder.ends_with("bin") {
            found.extend(CODE_FOLDERS.map(|part| folder.with_file_name(part)));
        }
    }

    let lines = TOOL_VARIABLES.map(|variable| env::var(variable).unwrap_or_default());
    let words = lines
        .iter()
        .flat_map(|line| line.split_whitespace().chain([line.as_str()]));
    for name in TOOLS.into_iter().chain(words) {
        if let Some(tool) = search_path
            .iter()
            .map(|path| path.join(name))
            .find(|path| path.is_file())
        {
            found.extend(installation_of(&tool));
            found.extend(
                tool.canonicalize()
                    .iter()
                    .flat_map(|real| installation_of(real)),
            );
        }
    }

    found.extend(environment::folder("RUSTUP_HOME"));
    found.extend(environment::folder("PYTHONUSERBASE").map(|base| base.join("lib")));
    if let Some(cargo) = environment::folder("CARGO_HOME") {
        found.extend(CARGO_PARTS.map(|part| cargo.join(part)));
    }
    found
}

/// The folder above `bin`, unless that is one in which the user keeps other things too.
fn installation_of(tool: &Path) -> Vec<PathBuf> {
    let mut parts = vec![tool.to_owned()];
    let folder = tool
        .parent()
        .filter(|path| path.ends_with("bin") || path.ends_with("shims"));
    if let Some(top) = folder.and_then(Path::parent) {
        parts.extend(CODE_FOLDERS.map(|part| top.join(part)));
        let has_code = ["lib", "libexec"]
            .iter()
            .any(|part| top.join(part).is_dir());
        if has_code && !top.ends_with(".local") {
            parts.push(top.to_owned());
        }
    }
    parts
}

/// The files and folders that a line for the shell names by their full paths. The teacher who wrote
/// the line means students' code to use them.
pub(crate) fn named_in(line: &str) -> Vec<PathBuf> {
    let form = Regex::new(r#"'(/[^']+)'|"(/[^"]+)"|(?:^|[\s=<:]|-[IL])(/[^\s:;|&'"]+)"#);
    let form = form.expect("it is a pattern");
    let named = form
        .captures_iter(line)
        .filter_map(|found| found.iter().skip(1).flatten().next());
    named
        .filter_map(|path| fs::canonicalize(path.as_str()).ok())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_private_folder_is_cut_out_of_a_readable_one() {
        let top = tempfile::tempdir().unwrap();
        let at = |name: &str| top.path().join(name);
        for name in ["jdk", "school/tools", "school/course/answers"] {
            fs::create_dir_all(at(name)).unwrap();
        }
        let mut readable = Vec::new();
        add_all_but(&[at("school/course")], top.path().to_owned(), &mut readable);
        readable.sort();
        assert_eq!(readable, [at("jdk"), at("school/tools")]);
    }
}
