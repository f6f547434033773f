//! The names of `tour.h`, `board.h` and `timing.h`, as g++ and clang mangle them.

use std::ffi::{c_int, c_void};

/// `int[8][8]`, by square number.
pub(crate) type Table = [c_int; 64];

// SAFETY: the types are those of the headers. The tables are only touched under the lock of
// `from_cxx`, or from a C++ program, which by the contract has one thread.
unsafe extern "C" {
    #[link_name = "chessBoard"]
    static mut CHESS_BOARD: Table;
    #[link_name = "accessibility"]
    static mut ACCESSIBILITY: Table;

    #[link_name = "_Z5brutei"]
    pub(crate) safe fn brute(start: c_int) -> c_int;
    #[link_name = "_Z9heuristici"]
    pub(crate) safe fn heuristic(start: c_int) -> c_int;
    #[link_name = "_Z10clearBoardv"]
    pub(crate) safe fn clear_board();
    #[link_name = "_Z10initAccessv"]
    pub(crate) safe fn init_access();
    #[link_name = "_Z10printBoardv"]
    pub(crate) safe fn print_board();
    #[link_name = "_Z11startTimingv"]
    pub(crate) safe fn start_timing();
    #[link_name = "_Z10stopTimingv"]
    pub(crate) safe fn stop_timing() -> f64;

    pub(crate) safe fn srand(seed: u32);
    fn fflush(stream: *mut c_void) -> c_int;
}

/// Lends `chessBoard` and `accessibility` to a function, which must not call C++.
#[inline]
pub(crate) fn with_tables<T>(work: impl FnOnce(&mut Table, &mut Table) -> T) -> T {
    let board = &raw mut CHESS_BOARD;
    let table = &raw mut ACCESSIBILITY;
    // SAFETY: one thread at a time comes here, and no caller nests this or calls C++ within it.
    unsafe { work(&mut *board, &mut *table) }
}

/// Puts what C++ has printed ahead of what Rust is about to.
pub(crate) fn flush() {
    // SAFETY: a null stream means all streams.
    unsafe { fflush(std::ptr::null_mut()) };
}
