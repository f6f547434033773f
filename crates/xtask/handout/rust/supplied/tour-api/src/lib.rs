//! The contracts of the five modules.
//!
//! A build uses the compiled copy that the supplied modules were made with. An editor and
//! `cargo doc` read its source, in `../contracts`.

#[cfg(not(any(doc, rust_analyzer)))]
#[doc(hidden)]
pub extern crate supplied;
#[cfg(not(any(doc, rust_analyzer)))]
pub use supplied::api::*;

#[cfg(any(doc, rust_analyzer))]
#[path = "../contracts/lib.rs"]
mod contracts;
#[cfg(any(doc, rust_analyzer))]
pub use contracts::*;
