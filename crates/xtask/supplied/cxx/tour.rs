//! The hand-out's `tour.o`: the four tables of `tour.h`, and `main`.

#![no_std]
#![allow(unsafe_code, reason = "this is the boundary to C++")]

pub mod contract;
#[path = "../report.rs"]
mod report;

use core::ffi::{CStr, c_char, c_int, c_uint, c_void};
use core::fmt::{self, Write};
use core::ptr;

use contract::{Table, fail, with_tables};
use report::{Trial, USAGE};

/// On x86-64 a compiler may take it that a global array lies on a multiple of 16 bytes.
#[repr(C, align(16))]
struct Global<Array>(Array);

#[unsafe(export_name = "chessBoard")]
static mut CHESS_BOARD: Global<Table> = Global([[0; 8]; 8]);
#[unsafe(export_name = "accessibility")]
static mut ACCESSIBILITY: Global<Table> = Global([[0; 8]; 8]);
#[unsafe(export_name = "horizontal")]
static HORIZONTAL: Global<[c_int; 8]> = Global(contract::HORIZONTAL);
#[unsafe(export_name = "vertical")]
static VERTICAL: Global<[c_int; 8]> = Global(contract::VERTICAL);

// SAFETY: the types are those of the headers, and the names are as g++ and clang mangle them.
unsafe extern "C" {
    #[link_name = "_Z5brutei"]
    safe fn brute(start: c_int) -> c_int;
    #[link_name = "_Z9heuristici"]
    safe fn heuristic(start: c_int) -> c_int;
    #[link_name = "_Z10printBoardv"]
    safe fn print_board();
    #[link_name = "_Z11startTimingv"]
    safe fn start_timing();
    #[link_name = "_Z10stopTimingv"]
    safe fn stop_timing() -> f64;

    safe fn srand(seed: c_uint);
    safe fn getpid() -> c_int;
    safe fn putchar(byte: c_int) -> c_int;
    fn time(copy: *mut i64) -> i64;
    fn fflush(stream: *mut c_void) -> c_int;
}

/// The first of an algorithm's longest tours.
struct Longest {
    moves: c_int,
    start: c_int,
    board: Table,
}

#[unsafe(no_mangle)]
extern "C" fn main(count: c_int, arguments: *const *const c_char) -> c_int {
    // SAFETY: the C library gives `main` this many strings.
    let argument = |place| unsafe { CStr::from_ptr(*arguments.add(place)) }.to_bytes();
    let Some(tours) = report::tours_asked((1..count as usize).map(argument)) else {
        fail(format_args!("{USAGE}"))
    };
    // SAFETY: `time` takes a null pointer.
    let seconds = unsafe { time(ptr::null_mut()) };
    srand(seconds as c_uint ^ (getpid() as c_uint).rotate_left(16));

    let (first, longest_first) = run("brute", brute, tours);
    let (second, longest_second) = run("heuristic", heuristic, tours);
    let written = write(&[first, second], [longest_first, longest_second]);
    // SAFETY: a null stream means all streams.
    if written.is_err() || unsafe { fflush(ptr::null_mut()) } != 0 {
        fail(format_args!("cannot write the result."));
    }
    0
}

fn run(name: &'static str, walk: extern "C" fn(c_int) -> c_int, tours: u64) -> (Trial, Longest) {
    let mut lengths = [0; 64];
    let mut longest = Longest {
        moves: -1,
        start: 0,
        board: Table::default(),
    };
    start_timing();
    for tour in 0..tours {
        let start = (tour % 64) as c_int;
        let moves = walk(start);
        let Some(count) = lengths.get_mut(moves as usize) else {
            fail(format_args!(
                "{name}({start}) returns {moves}, but a tour has 0 to 63 moves."
            ))
        };
        *count += 1;
        if moves > longest.moves {
            longest = Longest {
                moves,
                start,
                board: with_tables(|board, _| *board),
            };
        }
    }
    (
        Trial {
            name,
            lengths,
            microseconds: stop_timing(),
        },
        longest,
    )
}

fn write(trials: &[Trial; 2], longest: [Longest; 2]) -> fmt::Result {
    report::write(trials, &mut StandardOutput)?;
    writeln!(StandardOutput)?;
    for (
        Trial { name, .. },
        Longest {
            moves,
            start,
            board,
        },
    ) in trials.iter().zip(longest)
    {
        writeln!(
            StandardOutput,
            "Longest {name} tour: {moves} moves from start {start}\n"
        )?;
        with_tables(|chess_board, _| *chess_board = board);
        print_board();
    }
    Ok(())
}

/// It goes through C's buffer, to keep its place among what a student's modules print.
struct StandardOutput;

impl Write for StandardOutput {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text.bytes().all(|byte| putchar(byte.into()) >= 0) {
            Ok(())
        } else {
            Err(fmt::Error)
        }
    }
}
