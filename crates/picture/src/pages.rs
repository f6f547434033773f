//! Pictures laid out on the pages of a book.
//!
//! A page has a heading, the rules of its pictures, a grid of the pictures, and its number. Pages are
//! filled one after another, each with as many pictures as keep their squares large enough.

mod paragraph;

use std::io::{self, Write};

use crate::figure::{Figure, Weight};
use crate::pdf::{self, Placed};
use crate::{Paper, Picture};
use paragraph::Paragraph;

/// Lengths are in points. The inner margin is the wider, as the binding takes some of it.
const INNER_MARGIN: f32 = 54.0;
const OUTER_MARGIN: f32 = 36.0;
const TOP_MARGIN: f32 = 40.0;
const BOTTOM_MARGIN: f32 = 52.0;
const PAGE_NUMBER_FROM_BOTTOM: f32 = 42.0;
const GAP: f32 = 6.0;

/// The sizes of type.
const HEADING: f32 = 18.0;
const TEXT: f32 = 9.5;
const LARGE_PRINT: f32 = 16.0;

/// The most pictures on a page.
pub const MOST_PER_PAGE: usize = 24;

/// No picture is printed smaller than this share of its [`Item::least_square`].
const SMALLEST_SHARE: f32 = 0.35;

/// A picture with the words that go with it. Its title stands above it.
pub struct Item {
    /// The picture.
    pub picture: Picture,
    /// What it is called where the rules on a page differ: `No. 7`.
    pub name: String,
    /// For the head of its page. Rules that several pictures share stand there once.
    pub rules: String,
    /// What stands below it.
    pub note: String,
    /// The least side of a square that is comfortable, in points.
    pub least_square: f32,
}

/// Pictures that begin on a fresh page.
pub struct Section {
    /// At the top of each page.
    pub heading: String,
    /// In their order.
    pub items: Vec<Item>,
    /// Without it, as many go on a page as are comfortable. One to a page is large print.
    pub per_page: Option<usize>,
}

/// A page has no room for what it must hold.
#[derive(Debug, thiserror::Error)]
#[error("the squares of {0} would be too small to read")]
pub struct NoRoom(String);

/// Sections that have been laid out.
pub struct Pages<'a> {
    title: &'a str,
    paper: Paper,
    pages: Vec<Page<'a>>,
}

impl<'a> Pages<'a> {
    /// Lays the sections out. The first one's heading is the title.
    pub fn new(sections: &'a [Section], paper: Paper) -> Result<Self, NoRoom> {
        let mut pages = Vec::new();
        for section in sections {
            let mut rest = &section.items[..];
            let mut last_grid = None;
            while !rest.is_empty() {
                let page = Page::fullest(section, rest, paper, last_grid)?;
                rest = &rest[page.items.len()..];
                last_grid = Some(page.grid);
                pages.push(page);
            }
        }
        let title = sections.first().map_or("", |first| &first.heading);
        Ok(Self {
            title,
            paper,
            pages,
        })
    }

    /// Writes them as one PDF.
    pub fn write_pdf(&self, out: &mut dyn Write) -> io::Result<()> {
        let contents: Vec<_> = (1..)
            .zip(&self.pages)
            .map(|(number, page)| page.contents(number, self.paper))
            .collect();
        let mut pages = Vec::new();
        for (words, pictures) in &contents {
            let mut parts = pictures.clone();
            parts.push(Placed {
                figures: words,
                corner: (0.0, 0.0),
                scale: 1.0,
            });
            pages.push(pdf::Page {
                size: (self.paper.width, self.paper.height),
                parts,
            });
        }
        pdf::write(&pages, self.title, out)
    }
}

#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    rows: usize,
}

impl Grid {
    /// The grids that hold so many pictures with no row to spare.
    fn all_for(count: usize) -> impl Iterator<Item = Self> {
        (1..=count.min(6)).map(move |columns| Self {
            columns,
            rows: count.div_ceil(columns),
        })
    }
}

struct Page<'a> {
    head: Vec<Paragraph>,
    grid: Grid,
    items: Vec<Fitted<'a>>,
}

/// An item in its place in the grid.
struct Fitted<'a> {
    item: &'a Item,
    title: Paragraph,
    note: Paragraph,
    scale: f32,
}

impl Fitted<'_> {
    /// The side of its squares, as a share of the least that is comfortable.
    fn comfort(&self) -> f32 {
        self.scale * self.item.picture.layout.cell / self.item.least_square
    }

    fn height(&self) -> f32 {
        self.title.height()
            + self.scale * self.item.picture.layout.height
            + self.note.height()
            + GAP
    }
}

impl<'a> Page<'a> {
    /// The page that begins with the first of these items. The last page of a section keeps the grid
    /// of the one before, if that suits it.
    fn fullest(
        section: &Section,
        items: &'a [Item],
        paper: Paper,
        last_grid: Option<Grid>,
    ) -> Result<Self, NoRoom> {
        if let Some(grid) = last_grid.filter(|grid| items.len() <= grid.columns * grid.rows)
            && section.per_page.is_none_or(|count| items.len() <= count)
        {
            let page = Self::new(section, items, paper, grid);
            if page.comfort() >= 1.0 {
                return Ok(page);
            }
        }
        let with_first = |count: usize| {
            Grid::all_for(count)
                .map(|grid| Self::new(section, &items[..count], paper, grid))
                .max_by(|one, other| one.comfort().total_cmp(&other.comfort()))
                .expect("one column is always among them")
        };
        let page = match section.per_page {
            Some(count) => with_first(count.min(items.len())),
            None => (2..=MOST_PER_PAGE.min(items.len()))
                .rev()
                .map(with_first)
                .find(|page| page.comfort() >= 1.0)
                .unwrap_or_else(|| with_first(1)),
        };
        match page
            .items
            .iter()
            .find(|fitted| fitted.comfort() < SMALLEST_SHARE)
        {
            Some(fitted) => Err(NoRoom(fitted.item.name.clone())),
            None => Ok(page),
        }
    }

    fn new(section: &Section, items: &'a [Item], paper: Paper, grid: Grid) -> Self {
        let is_large_print = section.per_page == Some(1);
        let size = if is_large_print { LARGE_PRINT } else { TEXT };
        // Unless the number to a page was asked for, a small puzzle is not blown up to fill one.
        let most_comfort = if section.per_page.is_some() { 4.0 } else { 2.0 };

        let width = text_width(paper);
        let mut head = vec![Paragraph::new(
            &section.heading,
            HEADING,
            Weight::Bold,
            width,
        )];
        for rules in rules_of(items) {
            head.push(Paragraph::new(&rules, size, Weight::Regular, width));
        }
        let head_height: f32 = head.iter().map(|paragraph| paragraph.height() + GAP).sum();
        let row_height =
            (paper.height - TOP_MARGIN - BOTTOM_MARGIN - head_height) / grid.rows as f32;
        let column_width = width / grid.columns as f32;

        let fit = |item: &'a Item| {
            let layout = item.picture.layout;
            let title = Paragraph::new(&item.picture.title, size, Weight::Bold, column_width - GAP);
            let note = Paragraph::new(&item.note, size, Weight::Regular, column_width - GAP);
            let height = row_height - title.height() - note.height() - GAP;
            let scale = (column_width / layout.width)
                .min(height / layout.height)
                .min(most_comfort * item.least_square / layout.cell);
            Fitted {
                item,
                title,
                note,
                scale,
            }
        };
        Self {
            head,
            grid,
            items: items.iter().map(fit).collect(),
        }
    }

    /// That of its least comfortable item.
    fn comfort(&self) -> f32 {
        self.items
            .iter()
            .map(Fitted::comfort)
            .fold(f32::INFINITY, f32::min)
    }

    /// Its words and its pictures. A page with an odd number is a right-hand one, bound at its left.
    fn contents(&self, number: usize, paper: Paper) -> (Vec<Figure>, Vec<Placed<'a>>) {
        let left = if number % 2 == 1 {
            INNER_MARGIN
        } else {
            OUTER_MARGIN
        };
        let width = text_width(paper);
        let mut words = Vec::new();
        let mut top = TOP_MARGIN;
        for paragraph in &self.head {
            words.extend(paragraph.centred_below((left + width / 2.0, top)));
            top += paragraph.height() + GAP;
        }

        let column_width = width / self.grid.columns as f32;
        let mut pictures = Vec::new();
        for row in self.items.chunks(self.grid.columns) {
            for (column, fitted) in row.iter().enumerate() {
                let picture = &fitted.item.picture;
                let middle = left + column_width * (column as f32 + 0.5);
                let picture_top = top + GAP + fitted.title.height();
                let picture_bottom = picture_top + fitted.scale * picture.layout.height;
                words.extend(fitted.title.centred_below((middle, top + GAP)));
                words.extend(fitted.note.centred_below((middle, picture_bottom)));
                pictures.push(Placed {
                    figures: &picture.figures,
                    corner: (
                        middle - fitted.scale * picture.layout.width / 2.0,
                        picture_top,
                    ),
                    scale: fitted.scale,
                });
            }
            top += row.iter().map(Fitted::height).fold(0.0, f32::max);
        }

        let folio = Paragraph::new(&number.to_string(), TEXT, Weight::Regular, width);
        words.extend(
            folio.centred_below((left + width / 2.0, paper.height - PAGE_NUMBER_FROM_BOTTOM)),
        );
        (words, pictures)
    }
}

fn text_width(paper: Paper) -> f32 {
    paper.width - INNER_MARGIN - OUTER_MARGIN
}

/// The rules of these items, each once. Rules that are not for all of them name their items.
fn rules_of(items: &[Item]) -> Vec<String> {
    let mut paragraphs = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let has_same_rules = |other: &&Item| other.rules == item.rules;
        if item.rules.is_empty() || items[..index].iter().any(|other| has_same_rules(&other)) {
            continue;
        }
        let names: Vec<_> = items
            .iter()
            .filter(has_same_rules)
            .map(|other| other.name.as_str())
            .collect();
        paragraphs.push(if names.len() == items.len() {
            item.rules.clone()
        } else {
            format!("{}: {}", names.join(", "), item.rules)
        });
    }
    paragraphs
}
