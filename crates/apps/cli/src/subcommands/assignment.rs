//! `tour assignment`: the assignments that come with the program.

use std::io::Write;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};
use commands::Error;

/// Print an assignment file, to use or edit.
///
/// The file goes to "tour grade --assignment".
#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// The assignment.
    #[arg(value_parser = PossibleValuesParser::new(grader::SHIPPED.map(|(name, _)| described(name))))]
    name: String,
}

impl Options {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<(), Error> {
        let named = grader::SHIPPED
            .iter()
            .filter(|shipped| shipped.0.eq_ignore_ascii_case(&self.name));
        Ok(out.write_all(String::from_iter(named.map(|(_, text)| *text)).as_bytes())?)
    }
}

fn described(name: &'static str) -> PossibleValue {
    PossibleValue::new(name).help(match name {
        "modules" => "The experiment, in five modules",
        "stack" => "A whole program in any language, which backtracks with a stack",
        _ => "A whole program in any language, which backtracks by recursion",
    })
}
