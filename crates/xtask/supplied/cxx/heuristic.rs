//! The hand-out's `heuristic.o`. It works as a careful student's does, so that the times compare.

#![no_std]

pub mod contract;

use core::ffi::c_int;

use contract::{after, begin, free_square, init_access, with_tables};

#[allow(unsafe_code, reason = "C++ links by this name")]
#[unsafe(export_name = "_Z9heuristici")]
extern "C" fn heuristic(start: c_int) -> c_int {
    let mut at = begin(start);
    let mut moves = 0;
    init_access();
    with_tables(|board, accessibility| {
        loop {
            let mut best = None;
            let mut lowest = c_int::MAX;
            for number in 0..8 {
                let Some((row, col)) = free_square(board, at, number) else {
                    continue;
                };
                accessibility[row][col] -= 1;
                if accessibility[row][col] < lowest {
                    best = Some(number);
                    lowest = accessibility[row][col];
                }
            }
            let Some(number) = best else { return moves };
            at = after(at, number);
            moves += 1;
            board[at.0][at.1] = moves + 1;
        }
    })
}
