//! Pictures laid out on pages for print.

use std::io::{self, Write};

use crate::figure::{BLACK, Figure, Weight};
use crate::pdf::{self, Page, Placed};
use crate::{Picture, fonts};

/// A4, in points. The margins leave room to print it on US Letter.
const PAGE: (f32, f32) = (595.0, 842.0);
const MARGIN: f32 = 48.0;
const HEAD: f32 = 74.0;
const CAPTION: f32 = 22.0;

/// Pictures of one size, which begin on a fresh page.
pub struct Section {
    /// At the top of each page.
    pub heading: String,
    /// A sentence or two below it.
    pub rules: String,
    /// Each has its title above it.
    pub pictures: Vec<Picture>,
    /// The least side of a square, in points. As many pictures go on a page as that allows.
    pub least_square: f32,
}

/// Writes the sections as one PDF.
pub fn write_pages(sections: &[Section], out: &mut dyn Write) -> io::Result<()> {
    let mut sheets = Vec::new();
    for section in sections {
        let Some(first) = section.pictures.first() else {
            continue;
        };
        let (columns, rows, scale) = arrangement(first, section);
        let room = (PAGE.0 - 2.0 * MARGIN) / columns as f32;
        let width = scale * first.layout.width;
        let height = scale * first.layout.height;
        for pictures in section.pictures.chunks(columns * rows) {
            let mut words = head(section);
            let mut placed = Vec::new();
            for (index, picture) in pictures.iter().enumerate() {
                let middle = MARGIN + room * ((index % columns) as f32 + 0.5);
                let top = MARGIN + HEAD + (height + CAPTION) * (index / columns) as f32 + CAPTION;
                words.push(text(
                    (middle, top - 1.0),
                    10.0,
                    Weight::Bold,
                    picture.title.clone(),
                ));
                placed.push(Placed {
                    figures: &picture.figures,
                    corner: (middle - width / 2.0, top),
                    scale,
                });
            }
            sheets.push((words, placed));
        }
    }
    let pages = sheets.iter().map(|(words, placed)| {
        let words = Placed {
            figures: words,
            corner: (0.0, 0.0),
            scale: 1.0,
        };
        Page {
            size: PAGE,
            parts: [&[words], &placed[..]].concat(),
        }
    });
    pdf::write(
        &Vec::from_iter(pages),
        sections.first().map_or("", |first| &first.heading),
        out,
    )
}

/// The columns, rows and scale that fill the fewest pages, and then make the squares largest.
fn arrangement(picture: &Picture, section: &Section) -> (usize, usize, f32) {
    let layout = picture.layout;
    let all = (1..=4)
        .flat_map(|columns| (1..=6).map(move |rows| (columns, rows)))
        .map(|(columns, rows)| {
            let width = (PAGE.0 - 2.0 * MARGIN) / columns as f32;
            let height = (PAGE.1 - 2.0 * MARGIN - HEAD) / rows as f32 - CAPTION;
            let largest = 2.0 * section.least_square / layout.cell;
            (
                columns,
                rows,
                (width / layout.width)
                    .min(height / layout.height)
                    .min(largest),
            )
        });
    let pages =
        |&(columns, rows, _): &(usize, usize, f32)| section.pictures.len().div_ceil(columns * rows);
    let fitting = all.filter(|&(columns, rows, scale)| {
        columns * rows == 1 || scale * layout.cell >= section.least_square
    });
    fitting
        .min_by(|a, b| pages(a).cmp(&pages(b)).then(b.2.total_cmp(&a.2)))
        .expect("one to a page always fits")
}

fn head(section: &Section) -> Vec<Figure> {
    const SIZE: f32 = 10.0;
    let (font, mut lines) = (Weight::Regular.font(), Vec::<String>::new());
    for word in section.rules.split(' ') {
        let fits = |line: &&mut String| {
            SIZE * fonts::length(&font, &format!("{line} {word}")) < PAGE.0 - 2.0 * MARGIN
        };
        match lines.last_mut().filter(fits) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    let lines = (0_u8..).zip(lines).map(|(index, line)| {
        text(
            (PAGE.0 / 2.0, MARGIN + 40.0 + 14.0 * f32::from(index)),
            SIZE,
            Weight::Regular,
            line,
        )
    });
    lines
        .chain([text(
            (PAGE.0 / 2.0, MARGIN + 18.0),
            20.0,
            Weight::Bold,
            section.heading.clone(),
        )])
        .collect()
}

fn text(at: (f32, f32), size: f32, weight: Weight, text: String) -> Figure {
    Figure::Text {
        at,
        size,
        weight,
        colour: BLACK,
        text,
    }
}
