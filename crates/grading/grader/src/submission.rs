//! One student's work, where it lies.

use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct Submission {
    pub name: String,
    /// The student's number or account on the course's site.
    pub id: Option<String>,
    /// `None` if the site's export does not say.
    pub late: Option<bool>,
    /// The name in a zip file under which the export's site takes feedback back.
    pub feedback_name: Option<String>,
    /// Each file or folder, with the name that the student gave a file.
    pub(crate) uploads: Vec<(PathBuf, String)>,
    /// What is known before it is opened.
    pub(crate) findings: Vec<String>,
}

impl Submission {
    /// A folder, an archive or a source file.
    pub fn at(path: &Path) -> Self {
        let name = crate::files::name(path);
        Self {
            name: name.clone(),
            uploads: vec![(path.to_owned(), name)],
            ..Self::default()
        }
    }

    /// Whether the two are one piece of work, as those of the members of a group are.
    pub fn shares_files_with(&self, other: &Self) -> bool {
        self.uploads == other.uploads
    }
}
