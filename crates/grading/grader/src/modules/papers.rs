//! The report and the manual page. Whether they are good is for the teacher to read.

use std::path::Path;

use crate::files::{self, has_extension, text};

const SECTIONS: [&str; 4] = ["Introduction", "Method", "Results", "Discussion"];

/// Fewer words than this are little more than the headings.
const FEWEST_WORDS: usize = 12;

/// What is missing.
pub(crate) fn check(root: &Path) -> Vec<String> {
    let files = files::within(root);
    let name = |file: &Path| file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let page = files.iter().find(|file| name(file) == "tour.1").map(|file| text(file));
    let page = match page {
        None => Some("There is no manual page, tour.1."),
        Some(page) if page.contains(".TH") || page.contains(".Dd") => None,
        Some(_) => Some("tour.1 is no manual page: it has no .TH line."),
    };

    let is_text =
        |file: &Path| file.extension().is_none() || has_extension(file, &["txt", "text", "md"]);
    let reports = files.iter().filter(|file| is_text(file)).filter_map(|file| {
        let text = text(file);
        let lacking: Vec<_> =
            SECTIONS.into_iter().filter(|name| !has_section(&text, name)).collect();
        let is_report = name(file).contains("report") || lacking.len() <= 2;
        is_report.then(|| (lacking, text.split_whitespace().count()))
    });
    let report = match reports.min_by_key(|(lacking, _)| lacking.len()) {
        None if files
            .iter()
            .any(|file| has_extension(file, &["pdf", "doc", "docx", "odt", "rtf"])) =>
        {
            Some("There is no report as plain text.".to_owned())
        }
        None => Some("There is no report.".to_owned()),
        Some((_, ..FEWEST_WORDS)) => Some("The report is all but empty.".to_owned()),
        Some((lacking, _)) if lacking.is_empty() => None,
        Some((lacking, _)) => Some(format!("The report has no section {}.", lacking.join(" or "))),
    };
    report.into_iter().chain(page.map(str::to_owned)).collect()
}

/// A heading is a few words on a line of their own or before a colon, with any number or marks.
fn has_section(text: &str, name: &str) -> bool {
    let stem = name.trim_end_matches('s').to_lowercase();
    text.split(['\n', '\r']).any(|line| {
        let heading = line.split(':').next().unwrap_or_default().to_lowercase();
        let words: Vec<_> = heading
            .split(|mark: char| !mark.is_alphabetic())
            .filter(|word| !word.is_empty())
            .collect();
        words.len() <= 4 && words.iter().any(|word| word.starts_with(&stem))
    })
}
