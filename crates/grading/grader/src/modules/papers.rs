//! The report and the manual page. Whether they are good is for the teacher to read.

use std::path::Path;

use crate::files::{self, has_extension, text};

const SECTIONS: [&str; 4] = ["Introduction", "Method", "Results", "Discussion"];

/// Fewer words than this are little more than the headings.
const FEWEST_WORDS: usize = 12;

/// What is missing.
pub(crate) fn check(root: &Path) -> Vec<String> {
    let files = files::within(root);
    let name = |file: &Path| {
        file.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
    };
    let page = files
        .iter()
        .find(|file| name(file) == "tour.1")
        .map(|file| text(file));
    let page = page.map_or(
        Some("There is no manual page, tour.1.".to_owned()),
        |page| flaw(&page),
    );

    let is_text =
        |file: &Path| file.extension().is_none() || has_extension(file, &["txt", "text", "md"]);
    let reports = files
        .iter()
        .filter(|file| is_text(file))
        .filter_map(|file| {
            let text = text(file);
            let lacking: Vec<_> = SECTIONS
                .into_iter()
                .filter(|name| !has_section(&text, name))
                .collect();
            let is_report = name(file).contains("report") || lacking.len() <= 2;
            // The title and the author come before the first section, and are no report yet.
            let is_heading = |line: &str| SECTIONS.iter().any(|name| has_section(line, name));
            let start = text.lines().position(is_heading).unwrap_or(0);
            let words = text
                .lines()
                .skip(start)
                .flat_map(str::split_whitespace)
                .count();
            is_report.then_some((lacking, words))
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
        Some((lacking, _)) => Some(format!(
            "The report has no section {}.",
            lacking.join(" or ")
        )),
    };
    report.into_iter().chain(page).collect()
}

fn flaw(page: &str) -> Option<String> {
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
