//! Links in the pages, and pages that the code and its messages name.

use std::fs;
use std::path::Path;

use regex_lite::Regex;

use crate::{files_under, is_markdown, project};

/// The anchors of a page's headings, as GitHub makes them.
fn anchors(page: &str) -> Vec<String> {
    let headings = page.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let words = heading
            .trim_start_matches('#')
            .trim()
            .to_lowercase()
            .replace(' ', "-");
        words.replace(
            |letter: char| !letter.is_alphanumeric() && letter != '-' && letter != '_',
            "",
        )
    };
    headings.map(anchor).collect()
}

/// The links of a page that lead to no file, or to no heading there.
pub fn broken_links(page: &Path) -> Vec<String> {
    let link = Regex::new(r#"(?:\]\(|src=")([^)#":\s]*)(?:#([^)"\s]*))?[)"]"#).unwrap();
    let text = fs::read_to_string(page).unwrap();
    let is_broken = |link: &regex_lite::Captures<'_>| {
        let target = if link[1].is_empty() {
            page.to_owned()
        } else {
            page.with_file_name(&link[1])
        };
        let lacks_heading = |anchor: regex_lite::Match<'_>| {
            !anchors(&fs::read_to_string(&target).unwrap())
                .iter()
                .any(|own| own == anchor.as_str())
        };
        !target.exists() || link.get(2).is_some_and(lacks_heading)
    };
    link.captures_iter(&text)
        .filter(is_broken)
        .map(|link| format!("{}: {}", page.display(), &link[0]))
        .collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let pages = Vec::from_iter(
        files_under(&project())
            .into_iter()
            .filter(|file| is_markdown(file)),
    );
    assert!(pages.len() > 20);
    let broken = Vec::from_iter(pages.iter().flat_map(|page| broken_links(page)));
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_page_that_is_named_by_its_path_exists() {
    let path = Regex::new(r"\b(?:docs|crates)/[\w/.-]+\.(?:md|svg|png)\b").unwrap();
    let mut named = 0;
    for file in files_under(&project()) {
        let text = fs::read_to_string(&file).unwrap_or_default();
        for found in path.find_iter(&text) {
            assert!(
                project().join(found.as_str()).exists(),
                "{}: {}",
                file.display(),
                found.as_str()
            );
            named += 1;
        }
    }
    assert!(named > 20);
}

#[test]
fn every_page_and_picture_of_the_manual_is_linked_to() {
    let all = files_under(&project());
    let pages: String = all
        .iter()
        .filter(|file| is_markdown(file))
        .map(|page| fs::read_to_string(page).unwrap())
        .collect();
    for file in files_under(&project().join("docs")) {
        let name = file.file_name().unwrap().to_str().unwrap();
        let is_for_readers = [".md", ".svg", ".png"]
            .iter()
            .any(|end| name.ends_with(end));
        assert!(
            !is_for_readers || pages.contains(name),
            "{}",
            file.display()
        );
    }
}
