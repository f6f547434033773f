//! What a front end needs that stays open and is asked again and again, as the web page is.
//!
//! The command line needs none of it, so it is behind the feature `interactive`.

pub mod ongoing;
pub mod play;
pub mod sheet;
pub mod watch;
pub mod zip;
