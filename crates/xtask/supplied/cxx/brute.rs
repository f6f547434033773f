//! The hand-out's `brute.o`. It works as a careful student's does, so that the times compare.

#![no_std]

pub mod contract;

use core::ffi::c_int;

use contract::{begin, free_square, rand, with_tables};

#[allow(unsafe_code, reason = "C++ links by this name")]
#[unsafe(export_name = "_Z5brutei")]
extern "C" fn brute(start: c_int) -> c_int {
    let mut at = begin(start);
    let mut moves = 0;
    loop {
        let mut free = [(0, 0); 8];
        let mut count = 0;
        for number in 0..8 {
            if let Some(square) = with_tables(|board, _| free_square(board, at, number)) {
                free[count] = square;
                count += 1;
            }
        }
        if count == 0 {
            return moves;
        }
        at = free[rand() as usize % count];
        moves += 1;
        with_tables(|board, _| board[at.0][at.1] = moves + 1);
    }
}
