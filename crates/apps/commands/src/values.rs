//! Numbers and orders as options take them.

use backtrack::Order;
pub use experiment::{Threads, fresh_seed, or_all_cores};
use geometry::MoveOrder;
pub use numbers::Within;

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
