//! Puzzles on paper.

use std::io::Write;

use geometry::Square;
use picture::{Entry, Item, MOST_PER_PAGE, Pages, Paper, Picture, Section, Unprintable};

use super::Puzzle;
use super::labels::Labels;
use crate::values::Within;
use crate::{Error, Frontend, Result};

/// The least side of a square, in points: about 8 mm to write two digits in, and 5 mm to read them.
const TO_WRITE_IN: f32 = 22.0;
const TO_READ: f32 = 14.0;

/// What each letter of a syllable adds to the least side of a square.
const PER_LETTER: f32 = 5.5;

/// How puzzles are typeset.
#[derive(clap::Args, Clone, Default)]
#[group(skip)]
pub struct PageOptions {
    /// The size of the pages: a4 (the default), a5, letter, 6x9in, 150x200mm and so on.
    #[arg(long, value_name = "SIZE")]
    pub paper: Option<Paper>,

    /// The puzzles on each page, up to 24.
    ///
    /// One makes large print. The default is as many as leave room to write.
    #[arg(long, value_name = "N")]
    pub per_page: Option<Within<1, { MOST_PER_PAGE as u64 }>>,

    /// The heading of the pages of puzzles.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,

    /// Your own rules for every page. An empty text leaves the rules out.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub rules: Option<String>,

    /// Your own words for "No.,Solutions,easy,medium,hard,expert", with commas between them.
    #[arg(long, value_name = "WORDS")]
    pub labels: Option<Labels>,

    /// Name the ranks and files beside each puzzle, as an explanation does.
    #[arg(long)]
    pub coordinates: bool,
}

impl PageOptions {
    /// The first option that was given and that only pages can use.
    pub(super) fn first_for_pages(&self) -> Option<&'static str> {
        let options = [
            ("paper", self.paper.is_some()),
            ("per-page", self.per_page.is_some()),
            ("title", self.title.is_some()),
            ("rules", self.rules.is_some()),
            ("labels", self.labels.is_some()),
        ];
        options
            .into_iter()
            .find_map(|(name, is_given)| is_given.then_some(name))
    }

    /// Refuses an editor's text that could not be printed.
    pub(super) fn check_texts(&self, front: &dyn Frontend) -> Result<()> {
        let labels = self.labels.as_ref().map(Labels::all);
        for (option, text) in [
            ("title", &self.title),
            ("rules", &self.rules),
            ("labels", &labels),
        ] {
            picture::check_text(text.as_deref().unwrap_or_default())
                .map_err(|cause| front.refusal(option, cause))?;
        }
        Ok(())
    }

    /// Writes the puzzles, and then their solutions, as one PDF.
    pub(super) fn write_pages(
        &self,
        puzzles: &[Puzzle],
        front: &dyn Frontend,
        out: &mut dyn Write,
    ) -> Result<()> {
        let labels = self.labels.clone().unwrap_or_default();
        let mut front_part = Section {
            heading: self.title.clone().unwrap_or_else(|| usual_title(puzzles)),
            items: Vec::new(),
            per_page: self.per_page.map(|count| count.get() as usize),
        };
        let mut back_part = Section {
            heading: labels.solutions.clone(),
            items: Vec::new(),
            per_page: None,
        };
        for (number, puzzle) in (1..).zip(puzzles) {
            let name = format!("{} {number}", labels.number).trim().to_owned();
            front_part
                .items
                .push(self.puzzle_item(puzzle, &name, &labels));
            back_part.items.push(self.solution_item(puzzle, name));
        }

        let sections = [front_part, back_part];
        let pages = Pages::new(&sections, self.paper.unwrap_or_default()).map_err(|cause| {
            let [paper, per_page, rules] =
                ["paper", "per-page", "rules"].map(|name| front.option(name));
            Error::Refused(format!(
                "{cause}. Try a larger {paper}, a lower {per_page}, or shorter {rules}."
            ))
        })?;
        Ok(pages.write_pdf(out)?)
    }

    fn puzzle_item(&self, puzzle: &Puzzle, name: &str, labels: &Labels) -> Item {
        let title = match puzzle.rating().map(|rating| labels.grade(rating.grade)) {
            Some(grade) if !grade.is_empty() => format!("{name} · {grade}"),
            _ => name.to_owned(),
        };
        let usual_rules = || match puzzle.words() {
            Some(words) => {
                puzzles::word_instructions(&puzzle.question, &words.cells, words.hides_start)
            }
            None => puzzles::number_instructions(&puzzle.question),
        };
        Item {
            picture: puzzle.picture(title, self.coordinates),
            name: name.to_owned(),
            rules: self.rules.clone().unwrap_or_else(usual_rules),
            note: String::new(),
            least_square: puzzle.least_square(TO_WRITE_IN),
        }
    }

    fn solution_item(&self, puzzle: &Puzzle, name: String) -> Item {
        let picture = puzzle.picture_of_solution(name.clone());
        let is_large_print = self.per_page.is_some_and(|count| count.get() == 1);
        Item {
            picture: if self.coordinates {
                picture.with_coordinates()
            } else {
                picture
            },
            name,
            rules: String::new(),
            note: puzzle
                .words()
                .map_or(String::new(), |words| printable(&words.text)),
            least_square: puzzle.least_square(if is_large_print {
                2.0 * TO_READ
            } else {
                TO_READ
            }),
        }
    }
}

impl Puzzle {
    /// The puzzle as it is set.
    pub(super) fn picture(&self, title: String, has_coordinates: bool) -> Picture {
        let is_start_shown = self.words().is_some_and(|words| !words.hides_start);
        let picture = if self.question.is_ordered() {
            self.waypoints_with(&[], title)
        } else {
            self.grid(&self.entries(is_start_shown), title)
        };
        if has_coordinates {
            picture.with_coordinates()
        } else {
            picture
        }
    }

    /// All the numbers, with the givens in bold, or else the path as a line.
    fn picture_of_solution(&self, title: String) -> Picture {
        if self.question.is_ordered() {
            return self.waypoints_with(&self.path, title);
        }
        if self.words().is_some() {
            let picture = self.grid(&self.entries(true), title);
            return picture.with_faint_path(self.question.shape(), &self.path);
        }
        let givens = self.clues();
        let entry = |(step, &square): (u64, _)| Entry {
            square,
            text: step.to_string(),
            is_bold: givens.contains_key(&square),
            is_ringed: false,
        };
        self.grid(&Vec::from_iter((1..).zip(&self.path).map(entry)), title)
    }

    fn waypoints_with(&self, path: &[Square], title: String) -> Picture {
        Picture::of_waypoints(
            self.question.shape(),
            self.question.waypoints(),
            path,
            title,
        )
        .expect("a puzzle is far smaller than a picture may be")
    }

    fn entries(&self, is_start_shown: bool) -> Vec<Entry> {
        let entry = |(square, text)| Entry {
            square,
            text,
            is_bold: self.words().is_none(),
            is_ringed: is_start_shown && square == self.path[0],
        };
        self.clues().into_iter().map(entry).collect()
    }

    fn grid(&self, entries: &[Entry], title: String) -> Picture {
        let digits = if self.words().is_some() {
            1
        } else {
            self.path.len().to_string().len()
        };
        Picture::grid(self.question.shape(), entries, digits, title)
            .expect("a puzzle is far smaller than a picture may be")
    }

    /// The side in points that its squares need, which long syllables raise above the usual one.
    fn least_square(&self, usual: f32) -> f32 {
        let cells = self.words().map_or(&[][..], |words| &words.cells);
        let longest = cells
            .iter()
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0);
        usual.max(PER_LETTER * longest as f32 * usual / TO_WRITE_IN + usual / 3.0)
    }
}

fn usual_title(puzzles: &[Puzzle]) -> String {
    let piece = puzzles[0].question.shape().piece();
    if puzzles
        .iter()
        .any(|other| other.question.shape().piece() != piece)
    {
        return "Tour puzzles".to_owned();
    }
    if puzzles.iter().any(|puzzle| puzzle.question.is_ordered()) {
        return "Path puzzles".to_owned();
    }
    let noun = piece.noun();
    format!("{}{}'s tour puzzles", noun[..1].to_uppercase(), &noun[1..])
}

/// A phrase on one line. Its letters can be printed, but a mark between them, such as an emoji, may not.
fn printable(phrase: &str) -> String {
    let mut line = Vec::from_iter(phrase.split_whitespace()).join(" ");
    while let Err(Unprintable::NoGlyph(mark) | Unprintable::RightToLeft(mark)) =
        picture::check_text(&line)
    {
        line = line.replace(mark, "");
    }
    line.replace(
        |mark: char| picture::check_text(&mark.to_string()).is_err(),
        "",
    )
}
