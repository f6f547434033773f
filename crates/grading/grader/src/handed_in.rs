//! A submission's files, as they were before anything was built.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use sha1_smol::Sha1;

use crate::files;

/// The letter keeps a spreadsheet from taking a fingerprint for a number.
const PREFIX: &str = "f";
const DIGITS: usize = 12;

/// A larger file is named, but not kept.
const MOST_KEPT_BYTES: usize = 2 << 20;

#[derive(Default)]
pub struct HandedIn {
    /// It changes if any file or its name does. Marks files hold it, so it must stay the same in every
    /// release.
    pub fingerprint: String,
    /// The same for two submissions whose sources differ only in blanks, comments and the files' names.
    /// `None` if there is no code.
    pub code_digest: Option<String>,
    /// Empty unless [`Settings::keeps_evidence`](crate::Settings::keeps_evidence).
    pub files: Vec<HandedInFile>,
}

pub struct HandedInFile {
    pub name: String,
    pub is_source: bool,
    /// `None` for a compiled program, or a file that is too large to show.
    pub content: Option<Vec<u8>>,
}

impl HandedIn {
    pub(crate) fn of(root: &Path, keeps_files: bool) -> Self {
        let mut everything = Sha1::new();
        let mut sources = Vec::new();
        let mut kept = Vec::new();
        for file in files::within(root) {
            let name = files::name_within(root, &file);
            let content = fs::read(&file).unwrap_or_default();
            everything.update(format!("{name}\0{}\0", content.len()).as_bytes());
            everything.update(&content);
            let is_source = files::is_source(&file);
            if is_source {
                sources.push(bare_code(&String::from_utf8_lossy(&content), &file));
            }
            if keeps_files {
                let is_shown = content.len() <= MOST_KEPT_BYTES && !files::is_compiled(&file);
                kept.push(HandedInFile {
                    name,
                    is_source,
                    content: is_shown.then_some(content),
                });
            }
        }
        sources.retain(|code| !code.is_empty());
        sources.sort_unstable();
        Self {
            fingerprint: format!("{PREFIX}{:.DIGITS$}", everything.digest().to_string()),
            code_digest: (!sources.is_empty())
                .then(|| Sha1::from(sources.join("\0")).digest().to_string()),
            files: kept,
        }
    }

    pub fn is_fingerprint(text: &str) -> bool {
        text.strip_prefix(PREFIX).is_some_and(|digits| {
            digits.len() == DIGITS && digits.chars().all(|digit| digit.is_ascii_hexdigit())
        })
    }
}

/// A source without its comments and blanks.
fn bare_code(source: &str, file: &Path) -> String {
    // A string is matched too, as the group `kept`, so that nothing in it is taken for a comment.
    static AS_IN_C: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?P<kept>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])')|//[^\n]*|(?s:/\*.*?\*/)"#)
            .expect("it is a pattern")
    });
    static AS_IN_PYTHON: LazyLock<Regex> = LazyLock::new(|| {
        let docstring = r#"(?ms:^[ \t]*(?:""".*?"""|'''.*?'''))"#;
        let string =
            r#"(?P<kept>(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"#;
        Regex::new(&format!(r"{docstring}|{string}|#[^\n]*")).expect("it is a pattern")
    });

    let has_hash_comments = files::has_extension(file, &["py", "rb", "sh", "pl", "jl"]);
    let comments = if has_hash_comments {
        &AS_IN_PYTHON
    } else {
        &AS_IN_C
    };
    let source = source.trim_start_matches('\u{feff}');
    let code = comments.replace_all(source, |found: &Captures<'_>| {
        found
            .name("kept")
            .map_or("", |kept| kept.as_str())
            .to_owned()
    });
    code.split_whitespace().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_blanks_go_but_strings_stay() {
        let bare = |source, file: &str| bare_code(source, file.as_ref());
        assert_eq!(
            bare(
                "int /* a\n b */ x = '\"'; // \"c\r\nf(\"http://d\");",
                "a.c"
            ),
            "intx='\"';f(\"http://d\");"
        );
        assert_eq!(
            bare(
                "def f():\n  \"\"\"A\n b\"\"\"\n  return '#' // 2 # it's\n",
                "a.py"
            ),
            "deff():return'#'//2"
        );
    }

    #[test]
    fn a_fingerprint_stays_what_marks_files_have() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.c"), "int x;\n").unwrap();
        assert_eq!(
            HandedIn::of(folder.path(), false).fingerprint,
            "fe3bb1e24c67d"
        );
    }
}
