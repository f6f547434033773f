//! Numbers and orders as options take them.

use std::num::NonZeroUsize;
use std::str::FromStr;

use backtrack::Order;
use geometry::{Grouped, MoveOrder, parse_count};

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug)]
pub struct Within<const LEAST: u64, const MOST: u64>(u64);

impl<const LEAST: u64, const MOST: u64> Within<LEAST, MOST> {
    pub fn get(self) -> u64 {
        self.0
    }
}

impl<const LEAST: u64, const MOST: u64> Default for Within<LEAST, MOST> {
    fn default() -> Self {
        Self(LEAST)
    }
}

impl<const LEAST: u64, const MOST: u64> FromStr for Within<LEAST, MOST> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match parse_count(text) {
            Ok(number) if number < LEAST => Err(format!("the least is {LEAST}")),
            Ok(number) if number <= MOST => Ok(Self(number)),
            Err(error @ geometry::Error::NotANumber) => Err(error.to_string()),
            _ => Err(format!("the most is {}", Grouped(MOST))),
        }
    }
}

pub type Threads = Within<1, 1024>;

/// The threads that were asked for, or else one for each core.
pub fn or_all_cores(threads: Option<Threads>) -> NonZeroUsize {
    let asked = threads.and_then(|threads| NonZeroUsize::new(threads.get() as usize));
    asked.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
}

/// A seed that a reader of JSON holds exactly.
pub fn fresh_seed() -> u64 {
    fastrand::u64(..1 << f64::MANTISSA_DIGITS)
}

/// The order in which the textbook's search tries its moves.
pub fn move_order(text: &str) -> Result<MoveOrder, &'static str> {
    match text {
        "anticlockwise" => Ok(Order::Anticlockwise.into()),
        "clockwise" => Ok(Order::Clockwise.into()),
        "course" => Ok(MoveOrder::RISING),
        numbers => numbers.trim_start_matches("order-").parse().map_err(|_| {
            "expected anticlockwise, clockwise, course, or each of the digits 0 to 7 once, as in \
             52704163"
        }),
    }
}
