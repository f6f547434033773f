//! The size of a printed page.

use std::str::FromStr;

const POINTS_PER_INCH: f32 = 72.0;
const POINTS_PER_MILLIMETRE: f32 = POINTS_PER_INCH / 25.4;

/// The sides that a page may have, in millimetres. A smaller one has no room inside its margins.
const SIDES: std::ops::RangeInclusive<f32> = 90.0..=1200.0;

/// The size of a page, in points. It is parsed from `a4`, `a5`, `letter`, `6x9in` or `150x200mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Default for Paper {
    fn default() -> Self {
        "a4".parse().expect("it is one of the names")
    }
}

impl FromStr for Paper {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase().replace(' ', "").replace('×', "x");
        let size = match text.as_str() {
            "a4" => "210x297mm",
            "a5" => "148x210mm",
            "letter" => "8.5x11in",
            other => other,
        };
        let paper = Self::of_size(size)
            .ok_or("expected a4, a5, letter, or a width and height such as 6x9in or 150x200mm")?;
        let is_allowed = |side: f32| SIDES.contains(&(side / POINTS_PER_MILLIMETRE).round());
        if is_allowed(paper.width) && is_allowed(paper.height) {
            Ok(paper)
        } else {
            Err(format!(
                "each side must be from {} to {} mm",
                SIDES.start(),
                SIDES.end()
            ))
        }
    }
}

impl Paper {
    fn of_size(size: &str) -> Option<Self> {
        let (sides, unit) = match size.strip_suffix("in") {
            Some(sides) => (sides, POINTS_PER_INCH),
            None => (size.strip_suffix("mm")?, POINTS_PER_MILLIMETRE),
        };
        let (width, height) = sides.split_once('x')?;
        Some(Self {
            width: unit * width.parse::<f32>().ok()?,
            height: unit * height.parse::<f32>().ok()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_in_points() {
        for (text, width, height) in [
            ("A4", 595, 842),
            ("letter", 612, 792),
            ("6 x 9 in", 432, 648),
        ] {
            let paper: Paper = text.parse().unwrap();
            assert_eq!(
                (paper.width.round() as u32, paper.height.round() as u32),
                (width, height)
            );
        }
        for text in ["6x9", "b5", "6x9mm", "nanx9in", "-6x9in", "6x900in"] {
            assert!(text.parse::<Paper>().is_err(), "{text}");
        }
    }
}
