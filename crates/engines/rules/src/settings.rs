//! The board of an experiment, which its settings hold as plain numbers.

use experiment::Settings;
use geometry::{Size, Square};

/// The same settings for another board, and perhaps one start for every tour.
pub fn settings_on(size: Size, from: Option<Square>, settings: Settings) -> Settings {
    Settings {
        rows: size.rows(),
        cols: size.cols(),
        from: from.map(|square| size.index(square)),
        ..settings
    }
}

/// The board of some settings.
pub fn size_of(settings: &Settings) -> Size {
    Size::new(settings.rows, settings.cols).expect("the settings were made from a size")
}
