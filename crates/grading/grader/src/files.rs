//! The files of a submission, and their kinds.

use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

pub(crate) use slots::is_cxx;
use walkdir::WalkDir;

pub(crate) fn is_archive(file: &Path) -> bool {
    const KINDS: [&str; 12] = [
        "tar", "tgz", "gz", "tbz", "tbz2", "bz2", "txz", "xz", "zip", "7z", "rar", "zst",
    ];
    has_extension(file, &KINDS)
}

pub(crate) fn is_header(file: &Path) -> bool {
    has_extension(file, &["h", "hh", "hpp", "hxx", "tpp", "inl"])
}

/// Whether it is code, in any language that courses use.
pub(crate) fn is_source(file: &Path) -> bool {
    const OTHERS: [&str; 19] = [
        "rs", "java", "py", "ipynb", "cs", "go", "js", "ts", "kt", "scala", "swift", "rb", "hs",
        "ml", "rkt", "pas", "jl", "pl", "sh",
    ];
    is_cxx(file) || is_header(file) || has_extension(file, &OTHERS)
}

/// Whether it is an object file or a program, for Linux, macOS or Windows.
pub(crate) fn is_compiled(file: &Path) -> bool {
    const BEGINNINGS: [&[u8]; 4] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"MZ\x90", b"\x64\x86"];
    let bytes = fs::read(file).unwrap_or_default();
    BEGINNINGS
        .iter()
        .any(|beginning| bytes.starts_with(beginning))
}

pub(crate) fn has_extension(file: &Path, known: &[&str]) -> bool {
    known.iter().any(|known| {
        file.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(known))
    })
}

/// Whether a name stays within the folder that it is joined to.
pub(crate) fn is_plain_name(name: &Path) -> bool {
    name.components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// A byte that is no UTF-8 is written as `%` and its number, so that different names stay different.
pub(crate) fn name(file: &Path) -> String {
    let mut name = String::new();
    for chunk in file
        .file_name()
        .unwrap_or_default()
        .as_encoded_bytes()
        .utf8_chunks()
    {
        name += chunk.valid();
        name.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    name
}

pub(crate) fn lowercase_name(file: &Path) -> String {
    name(file).to_lowercase()
}

/// A file's name as the student knows it.
pub(crate) fn name_within(root: &Path, file: &Path) -> String {
    file.strip_prefix(root)
        .unwrap_or(file)
        .display()
        .to_string()
}

pub(crate) fn depth(file: &Path) -> usize {
    file.iter().count()
}

/// The files of a folder, and of all folders within it.
pub(crate) fn within(root: &Path) -> Vec<PathBuf> {
    found_by(WalkDir::new(root))
}

/// The files of a folder alone.
pub(crate) fn beside(folder: &Path) -> Vec<PathBuf> {
    found_by(WalkDir::new(folder).max_depth(1))
}

fn found_by(walk: WalkDir) -> Vec<PathBuf> {
    let entries = walk.sort_by_file_name().into_iter().flatten();
    entries
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
        .collect()
}

pub(crate) fn text(file: &Path) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned()
}

pub(crate) fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|found| found.modified()).ok()
}

pub(crate) fn are_same(one: &Path, other: &Path) -> bool {
    matches!([one, other].map(fs::read), [Ok(one), Ok(other)] if one == other)
}

/// Writes a file, and makes its folder.
pub(crate) fn write(file: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(file, content)
}

/// Any text as a file's name that is safe in a shell, too. A long one keeps its end.
pub fn safe_name(text: &str) -> String {
    const MOST_CHARACTERS: usize = 56;
    let marks = text
        .chars()
        .skip(text.chars().count().saturating_sub(MOST_CHARACTERS));
    let safe = marks.enumerate().map(|(at, mark)| {
        if mark.is_alphanumeric() || at > 0 && "-.+".contains(mark) {
            mark
        } else {
            '_'
        }
    });
    Some(String::from_iter(safe))
        .filter(|name| !name.is_empty())
        .unwrap_or("_".to_owned())
}

#[cfg(unix)]
pub(crate) fn is_executable(file: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    fs::metadata(file).is_ok_and(|found| found.permissions().mode() & 0o100 != 0)
}

#[cfg(not(unix))]
pub(crate) fn is_executable(file: &Path) -> bool {
    has_extension(file, &["exe"])
}

/// Course sites and zip files drop the right to run a script.
#[cfg_attr(
    not(unix),
    expect(unused_variables, reason = "no file needs a permission to run")
)]
pub(crate) fn let_scripts_run(root: &Path) -> io::Result<()> {
    #[cfg(unix)]
    for file in within(root)
        .iter()
        .filter(|file| fs::read(file).is_ok_and(|bytes| bytes.starts_with(b"#!")))
    {
        fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    }
    Ok(())
}
