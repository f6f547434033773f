//! [`Lanes`](crate::Lanes) with a knight in each byte of a vector register.
//!
//! It is written once, in safe code, over the trait `Vector`. To follow it, read in this order:
//!
//! | Module | Holds |
//! |---|---|
//! | `register` | The vector operations. `arch` implements them for each instruction set. |
//! | `layout` | How a lane holds the board: a few bytes, one bit for each square. |
//! | `squares` | Sets of squares in that layout, and their accessibility. |
//! | `turn` | The operations that a rule calls. `first_move` and `draw` make the move, with the help of `move_table`. |
//! | `walkers` | The state of a vector of walks, and one step of it. |
//! | `refill` | The loop that gives a lane its next tour when its knight is stuck. |
//! | `philox` | The random bytes of every lane. |
//!
//! Everything that a kernel calls must be `#[inline(always)]`: only inlined code is compiled with
//! the chosen instructions. For the same reason the code uses loops, not closures.

mod arch;
mod draw;
mod first_move;
mod layout;
mod move_table;
mod philox;
mod refill;
mod register;
mod squares;
mod turn;
mod walkers;

pub(crate) use arch::InstructionSet;
pub(crate) use first_move::FirstMoveTables;
pub(crate) use refill::walk_batch;
pub(crate) use squares::InReachTable;
