//! A call from Python, and how its keywords become a request.
//!
//! They go through the request's own definitions, so an option is never listed here.

use std::collections::BTreeMap;
use std::error::Error as _;
use std::path::PathBuf;
use std::str::FromStr;

use clap::error::{ContextKind, ContextValue};
use clap::{Arg, Args, Command};
use commands::{Error, Frontend, Result, Source};
use serde::Deserialize;

use crate::frames::Python;

#[derive(Deserialize)]
pub(crate) struct Call {
    pub function: String,
    /// Whether it is for an iterator.
    pub is_lazy: bool,
    /// Boards and walks, by keyword.
    sources: BTreeMap<String, Input>,
    /// The other keywords.
    options: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Input {
    Text(String),
    Path(PathBuf),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Value {
    Flag(bool),
    /// As the command line has them. Most options take one.
    Texts(Vec<String>),
}

impl FromStr for Call {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        serde_json::from_str(line).map_err(|cause| Error::about("the call cannot be read", cause))
    }
}

impl Call {
    pub(crate) fn source(&mut self, keyword: &str) -> Option<Source> {
        self.sources.remove(keyword).map(|input| match input {
            Input::Text(text) => Source::Text(text),
            Input::Path(path) => Source::Path(path),
        })
    }

    /// The request, with stand-ins for its sources.
    pub(crate) fn request<Request: Args>(&self) -> Result<Request> {
        let mut command =
            Request::augment_args(Command::new("").no_binary_name(true)).mut_args(|arg| {
                let is_source = arg.is_required_set();
                let takes_values = arg.get_action().takes_values();
                let arg = arg
                    .ignore_case(takes_values)
                    .allow_negative_numbers(takes_values);
                if is_source {
                    arg.required(false).default_value("-")
                } else {
                    arg
                }
            });
        let mut words = Vec::new();
        for (name, value) in &self.options {
            let arg = command.get_arguments().find(|arg| keyword(arg) == *name);
            let arg = arg.ok_or_else(|| Error::about(name, "there is no such option"))?;
            let start = arg
                .get_long()
                .map_or(String::new(), |long| format!("--{long}="));
            match (value, arg.get_action().takes_values()) {
                (Value::Flag(is_set), false) => {
                    words.extend(is_set.then(|| start.trim_end_matches('=').to_owned()));
                }
                (Value::Flag(_), true) => return Err(Error::about(name, "it takes a value")),
                (Value::Texts(texts), false) if !texts.is_empty() => {
                    return Err(Error::about(name, "expected True or False"));
                }
                (Value::Texts(texts), _) => {
                    words.extend(texts.iter().map(|text| start.clone() + text))
                }
            }
        }
        let parsed = command.try_get_matches_from_mut(words);
        parsed
            .and_then(|matches| Request::from_arg_matches(&matches))
            .map_err(|cause| refusal(&cause, &command))
    }
}

fn keyword(arg: &Arg) -> String {
    Python.option(arg.get_long().unwrap_or(arg.get_id().as_str()))
}

/// Clap's own words would speak of the command line.
fn refusal(error: &clap::Error, command: &Command) -> Error {
    let told = |kind| error.get(kind).map(ContextValue::to_string);
    let shown = told(ContextKind::InvalidArg);
    let arg = command
        .get_arguments()
        .find(|arg| Some(arg.to_string()) == shown);
    let cause = match (error.source(), told(ContextKind::ValidValue)) {
        (Some(cause), _) => cause.to_string(),
        (None, Some(choices)) => format!("expected one of {choices}"),
        (None, None) => "expected a single value".to_owned(),
    };
    let value = told(ContextKind::InvalidValue).map(|value| format!("={value:?}"));
    Error::about(
        arg.map_or("an option".to_owned(), keyword) + &value.unwrap_or_default(),
        cause,
    )
}
