//! One run of a whole program, and what it must print.

use std::fmt::Display;
use std::ops::ControlFlow;
use std::str::FromStr;
use std::time::{Duration, Instant};

use backtrack::{Order, Search};
use geometry::{MoveOrder, Question, Size, Square, SquareName};
use regex_lite::{Regex, RegexBuilder};
use rules::{Rule, Walker};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Value;

use super::Points;
use super::rule::is_warnsdorff;

const MOST_SECONDS: u64 = 3600;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    pub name: String,
    #[serde(default, deserialize_with = "list")]
    pub args: Vec<String>,
    #[serde(default)]
    pub stdin: String,
    #[serde(deserialize_with = "parsed")]
    pub board: Size,
    #[serde(default, deserialize_with = "list")]
    from: Vec<SquareName>,
    #[serde(default)]
    pub expect: Expect,
    #[serde(default, deserialize_with = "some_parsed")]
    pub rule: Option<Rule>,
    /// Only the first so many moves must follow the rule.
    pub rule_moves: Option<usize>,
    /// The tour must be the first that backtracking finds with the moves in this order.
    #[serde(default, deserialize_with = "move_order")]
    order: Option<MoveOrder>,
    /// The output must match this.
    #[serde(default, deserialize_with = "pattern")]
    pub says: Option<Regex>,
    /// Whether students may not see it.
    #[serde(default)]
    pub hidden: bool,
    /// The number of the first square in a grid. Another is a remark.
    pub base: Option<u8>,
    #[serde(default)]
    pub points: Points,
    /// Of CPU time.
    #[serde(default = "default_seconds")]
    pub seconds: u64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Expect {
    #[default]
    Tour,
    Closed,
    /// A legal walk with no move left.
    Stuck,
    /// Words which say that there is no tour, and no walk over the whole board.
    None,
    /// The very tour of `tour backtrack`.
    Textbook,
}

fn default_seconds() -> u64 {
    10
}

impl Case {
    /// A walk is asked for from each. `None` is any square.
    pub fn starts(&self) -> Vec<Option<Square>> {
        if self.from.is_empty() {
            return vec![(self.expect == Expect::Textbook).then_some(Search::new(self.board).from)];
        }
        self.from
            .iter()
            .map(|name| name.on(self.board).ok())
            .collect()
    }

    /// The order of the moves, if the case asks for the tour of one particular search.
    pub fn search_order(&self) -> Option<MoveOrder> {
        let textbook = (self.expect == Expect::Textbook).then(|| Order::Anticlockwise.into());
        self.order.or(textbook)
    }

    /// Refuses a case that no right program could pass.
    pub(super) fn check(&self) -> Result<(), String> {
        for name in &self.from {
            name.on(self.board)
                .map_err(|cause| format!("from: {cause}"))?;
        }
        let mistake = if self.board.area() > Walker::MOST_SQUARES {
            "a board has at most a million squares".to_owned()
        } else if !(1..=MOST_SECONDS).contains(&self.seconds) {
            format!("`seconds` runs from 1 to {MOST_SECONDS}")
        } else if self.rule.is_none() && self.rule_moves.is_some() {
            "`rule_moves` needs a `rule`".to_owned()
        } else if self.order.is_some() && self.expect != Expect::Tour {
            "`order` is for a case that expects a tour".to_owned()
        } else if self.order.is_some()
            && self.rule.as_ref().is_some_and(|rule| !is_warnsdorff(rule))
        {
            "with `order`, the only `rule` is \"access\"".to_owned()
        } else if self.base > Some(1) {
            "`base` is 0 or 1".to_owned()
        } else if let Some(mistake) = self.wrong_expectation() {
            mistake
        } else {
            return Ok(());
        };
        Err(mistake)
    }

    fn wrong_expectation(&self) -> Option<String> {
        let is_closed = self.expect == Expect::Closed;
        self.starts().into_iter().find_map(|start| {
            let from = start.map(|start| format!(" from {}", self.board.describe(start)));
            let place = format!("on {}{}", self.board, from.unwrap_or_default());
            let question = Question::new(self.board)
                .closed(is_closed)
                .from(start)
                .ok()?;
            match (self.expect, has_tour(&question)?) {
                (Expect::Stuck, _) | (Expect::None, false) => None,
                // The program may be looking for a closed tour, so only that settles it.
                (Expect::None, true) => has_tour(&question.closed(true))?
                    .then(|| format!("it expects none, but there is a tour {place}")),
                (_, true) => None,
                (_, false) => {
                    let kind = if is_closed { "closed tour" } else { "tour" };
                    Some(format!("there is no {kind} {place}; say expect = \"none\""))
                }
            }
        })
    }
}

/// `None` if that is not decided in good time.
pub(crate) fn has_tour(question: &Question) -> Option<bool> {
    solver::has_tour(question, &mut in_good_time()).ok()
}

pub(crate) fn in_good_time() -> impl FnMut(u64) -> ControlFlow<()> {
    let deadline = Instant::now() + Duration::from_secs(10);
    move |_| {
        if Instant::now() < deadline {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

/// A value as the command line would take it. A number need not be quoted.
fn parse<T: FromStr<Err: Display>, E: Error>(value: Value) -> Result<T, E> {
    match value {
        Value::String(text) => text.parse().map_err(E::custom),
        Value::Integer(number) => number.to_string().parse().map_err(E::custom),
        other => Err(E::custom(format!("expected a string, not {other}"))),
    }
}

fn parsed<'a, D: Deserializer<'a>, T: FromStr<Err: Display>>(from: D) -> Result<T, D::Error> {
    parse(Value::deserialize(from)?)
}

fn some_parsed<'a, D: Deserializer<'a>>(from: D) -> Result<Option<Rule>, D::Error> {
    parsed(from).map(Some)
}

/// As `tour backtrack --order` takes it.
fn move_order<'a, D: Deserializer<'a>>(from: D) -> Result<Option<MoveOrder>, D::Error> {
    backtrack::parse_order(&String::deserialize(from)?)
        .map(Some)
        .map_err(Error::custom)
}

fn pattern<'a, D: Deserializer<'a>>(from: D) -> Result<Option<Regex>, D::Error> {
    let text = String::deserialize(from)?;
    let pattern = RegexBuilder::new(&text)
        .case_insensitive(true)
        .multi_line(true)
        .build();
    pattern
        .map(Some)
        .map_err(|cause| Error::custom(format!("it is no regular expression: {cause}")))
}

/// One value, or a list of them.
fn list<'a, D: Deserializer<'a>, T: FromStr<Err: Display>>(from: D) -> Result<Vec<T>, D::Error> {
    match Value::deserialize(from)? {
        Value::Array(values) => values.into_iter().map(parse).collect(),
        value => Ok(vec![parse(value)?]),
    }
}
