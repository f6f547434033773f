//! Numbers and orders as options take them.

pub use backtrack::parse_order as move_order;
pub use experiment::{Threads, fresh_seed, or_all_cores};
pub use numbers::Within;
