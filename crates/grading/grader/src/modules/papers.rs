//! The report and the manual page. Whether they are good is for the teacher to read.

use std::path::{Path, PathBuf};

use crate::files::{self, has_extension, text};

const SECTIONS: [&str; 4] = ["Introduction", "Method", "Results", "Discussion"];

/// Fewer words than this are little more than the headings.
const FEWEST_WORDS: usize = 12;

/// What is missing.
pub(crate) fn check(root: &Path) -> Vec<String> {
    let files = files::within(root);
    let manual_flaw = match files
        .iter()
        .find(|file| files::lowercase_name(file) == "tour.1")
    {
        Some(page) => manual_flaw(&text(page)),
        None => Some("There is no manual page, tour.1.".to_owned()),
    };
    report_flaw(&files).into_iter().chain(manual_flaw).collect()
}

/// A text file that is named as a report, or has half its sections.
struct Report {
    lacking_sections: Vec<&'static str>,
    words: usize,
}

impl Report {
    fn read(file: &Path) -> Option<Self> {
        if file.extension().is_some() && !has_extension(file, &["txt", "text", "md"]) {
            return None;
        }
        let text = text(file);
        let lacking_sections: Vec<_> = SECTIONS
            .into_iter()
            .filter(|name| !has_section(&text, name))
            .collect();
        // The title and the author come before the first section, and are no report yet.
        let is_heading = |line: &str| SECTIONS.iter().any(|name| has_section(line, name));
        let start = text.lines().position(is_heading).unwrap_or(0);
        let words = text
            .lines()
            .skip(start)
            .flat_map(str::split_whitespace)
            .count();
        let is_report =
            files::lowercase_name(file).contains("report") || lacking_sections.len() <= 2;
        is_report.then_some(Self {
            lacking_sections,
            words,
        })
    }
}

fn report_flaw(files: &[PathBuf]) -> Option<String> {
    let reports = files.iter().filter_map(|file| Report::read(file));
    let is_document = |file: &PathBuf| has_extension(file, &["pdf", "doc", "docx", "odt", "rtf"]);
    Some(
        match reports.min_by_key(|report| report.lacking_sections.len()) {
            None if files.iter().any(is_document) => "There is no report as plain text.".to_owned(),
            None => "There is no report.".to_owned(),
            Some(report) if report.words < FEWEST_WORDS => {
                "The report is all but empty.".to_owned()
            }
            Some(report) if report.lacking_sections.is_empty() => return None,
            Some(report) => format!(
                "The report has no section {}.",
                report.lacking_sections.join(" or ")
            ),
        },
    )
}

fn manual_flaw(page: &str) -> Option<String> {
    if !page.contains(".TH") && !page.contains(".Dd") {
        return Some("tour.1 is no manual page: it has no .TH line.".to_owned());
    }
    let lines = page
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with(".\\\""));
    let lines: Vec<_> = lines.chain([".SH"]).collect();
    let empty = lines
        .windows(2)
        .filter_map(|pair| heading(pair[1]).and(heading(pair[0])));
    let empty = Vec::from_iter(empty).join(" or ");
    (!empty.is_empty()).then(|| format!("tour.1 is unfinished: it has nothing under {empty}."))
}

/// The name of the section of a manual page that this line begins.
fn heading(line: &str) -> Option<&str> {
    line.strip_prefix(".SH")
        .or(line.strip_prefix(".Sh"))
        .map(|name| name.trim_matches([' ', '"']))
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
