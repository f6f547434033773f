//! What the supplied objects use of the course's headers and of the C library, which is all that
//! they need. That is why one compiler can make them for every system.

#![allow(unsafe_code, reason = "this is the boundary to C++")]

use core::ffi::c_int;
use core::fmt::{self, Write};

/// `int[8][8]`.
pub type Table = [[c_int; 8]; 8];

/// What each move adds to the column.
pub const HORIZONTAL: [c_int; 8] = [2, 1, -1, -2, -2, -1, 1, 2];
/// What each move adds to the row.
pub const VERTICAL: [c_int; 8] = [-1, -2, -2, -1, 1, 2, 2, 1];

// SAFETY: the types are those of the headers, and the names are as g++ and clang mangle them.
unsafe extern "C" {
    #[link_name = "chessBoard"]
    static mut CHESS_BOARD: Table;
    #[link_name = "accessibility"]
    static mut ACCESSIBILITY: Table;

    #[link_name = "_Z10clearBoardv"]
    pub safe fn clear_board();
    #[link_name = "_Z10initAccessv"]
    pub safe fn init_access();

    pub safe fn rand() -> c_int;
    safe fn exit(status: c_int) -> !;
    fn write(file: c_int, bytes: *const u8, count: usize) -> c_int;
}

/// Lends `chessBoard` and `accessibility` to a function, which must not call C++.
pub fn with_tables<T>(work: impl FnOnce(&mut Table, &mut Table) -> T) -> T {
    let board = &raw mut CHESS_BOARD;
    let table = &raw mut ACCESSIBILITY;
    // SAFETY: by the contract the program has one thread, and no caller nests this.
    unsafe { work(&mut *board, &mut *table) }
}

/// A row and a column.
pub type Square = (usize, usize);

/// Clears the board, and puts the knight on its first square.
pub fn begin(start: c_int) -> Square {
    if !(0..64).contains(&start) {
        fail(format_args!(
            "an algorithm was given the start {start}, but starts run from 0 to 63."
        ));
    }
    clear_board();
    let (row, col) = (start as usize / 8, start as usize % 8);
    with_tables(|board, _| board[row][col] = 1);
    (row, col)
}

/// Where a move leads, on the board or off it.
pub fn after((row, col): Square, number: usize) -> Square {
    let down = VERTICAL[number] as isize;
    let right = HORIZONTAL[number] as isize;
    (
        row.wrapping_add_signed(down),
        col.wrapping_add_signed(right),
    )
}

/// Where a move leads, if that is a free square.
pub fn free_square(board: &Table, from: Square, number: usize) -> Option<Square> {
    let (row, col) = after(from, number);
    (*board.get(row)?.get(col)? == 0).then_some((row, col))
}

/// Ends the program with a message.
pub fn fail(cause: fmt::Arguments<'_>) -> ! {
    let _ = writeln!(StandardError, "error: {cause}");
    exit(2)
}

struct StandardError;

impl Write for StandardError {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: the bytes are there, and `write` only reads them.
        let written = unsafe { write(2, text.as_ptr(), text.len()) };
        if written < 0 { Err(fmt::Error) } else { Ok(()) }
    }
}

#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo<'_>) -> ! {
    fail(format_args!("a supplied module has failed."))
}
