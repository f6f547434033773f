//! Telling which student a name or an id means.

use grader::Submission;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What a marks file calls a student.
pub fn key_of(student: &Submission) -> &str {
    student.id.as_deref().unwrap_or(&student.name)
}

/// A name's words in sorted order. So `Núñez, Ana` and `ana nunez` are one name.
pub(crate) fn words_of(name: &str) -> Vec<String> {
    let mut words = plain_words(name);
    words.sort();
    words
}

/// Without letter case, accents and punctuation.
fn plain_words(name: &str) -> Vec<String> {
    let is_kept = |&letter: &char| !is_combining_mark(letter) && !"'’".contains(letter);
    let plain: String = name.nfkd().filter(is_kept).collect();
    let words = plain
        .split(|mark: char| !mark.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// Canvas writes `Ana Núñez` as `nunezana`.
fn is_run_together(name: &str, typed: &str) -> bool {
    let name = plain_words(name).concat();
    let words = plain_words(typed);
    (0..words.len()).any(|first| words[first..].concat() + &words[..first].concat() == name)
}

/// The index of the one student whom a text means: by id, or else by name.
pub fn find_student(students: &[Submission], text: &str) -> Result<usize, String> {
    let words = words_of(text);
    let has_id =
        |student: &Submission, fits: &dyn Fn(&str) -> bool| student.id.as_deref().is_some_and(fits);
    let tests: [&dyn Fn(&Submission) -> bool; 5] = [
        &|student| key_of(student) == text,
        &|student| has_id(student, &|id| id.eq_ignore_ascii_case(text)),
        // A spreadsheet takes the zeros off the front of a number.
        &|student| {
            has_id(student, &|id| {
                id.parse::<u64>().is_ok_and(|id| text.parse() == Ok(id))
            })
        },
        &|student| !words.is_empty() && words_of(&student.name) == words,
        &|student| is_run_together(&student.name, text),
    ];
    for test in tests {
        let found: Vec<_> = (0..students.len())
            .filter(|&index| test(&students[index]))
            .collect();
        match found[..] {
            [] => {}
            [index] => return Ok(index),
            _ => {
                let keys = geometry::listed(
                    found
                        .iter()
                        .map(|&index| key_of(&students[index]).to_owned()),
                    "or",
                );
                return Err(format!(
                    "{text:?} fits several students. Give the id: {keys}"
                ));
            }
        }
    }
    Err(format!("no student has the id or the name {text:?}"))
}
