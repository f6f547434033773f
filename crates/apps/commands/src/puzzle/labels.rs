//! The few words of a book that are not the editor's title or rules.

use std::str::FromStr;

use puzzles::Grade;

/// They are parsed from six words with commas between them.
#[derive(Clone)]
pub struct Labels {
    /// What stands before a puzzle's number.
    pub(super) number: String,
    pub(super) solutions: String,
    /// From easy to expert.
    grades: [String; 4],
}

const ENGLISH: &str = "No.,Solutions,easy,medium,hard,expert";

impl Default for Labels {
    fn default() -> Self {
        ENGLISH.parse().expect("they are six")
    }
}

impl FromStr for Labels {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words: Vec<_> = text.split(',').map(|word| word.trim().to_owned()).collect();
        let [number, solutions, grades @ ..] = <[String; 6]>::try_from(words)
            .map_err(|_| format!("expected six words in the place of {ENGLISH}"))?;
        Ok(Self {
            number,
            solutions,
            grades,
        })
    }
}

impl Labels {
    pub(super) fn grade(&self, grade: Grade) -> &str {
        &self.grades[grade as usize]
    }

    pub(super) fn all(&self) -> String {
        format!(
            "{} {} {}",
            self.number,
            self.solutions,
            self.grades.join(" ")
        )
    }
}
