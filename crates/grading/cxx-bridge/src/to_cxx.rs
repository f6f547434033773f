//! The definitions that C++ links with.

use std::ffi::c_int;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use tour_api::{Algorithm, Board, HORIZONTAL, Seed, Square, Streams, VERTICAL};

use crate::contract::{self, with_tables};

/// On x86-64 a compiler may take it that a global array lies on a multiple of 16 bytes.
#[repr(C, align(16))]
pub struct Global<const LENGTH: usize>(pub [c_int; LENGTH]);

/// Defines the four tables of `tour.h`.
#[macro_export]
macro_rules! define_tables {
    () => {
        const _: () = {
            use $crate::to_cxx::{Global, MOVES};
            #[unsafe(export_name = "chessBoard")]
            static mut CHESS_BOARD: Global<64> = Global([0; 64]);
            #[unsafe(export_name = "accessibility")]
            static mut ACCESSIBILITY: Global<64> = Global([0; 64]);
            #[unsafe(export_name = "horizontal")]
            static HORIZONTAL: Global<8> = Global(MOVES[0]);
            #[unsafe(export_name = "vertical")]
            static VERTICAL: Global<8> = Global(MOVES[1]);
        };
    };
}

/// Defines the functions of `timing.h` over a `timing` module.
#[macro_export]
macro_rules! define_timing {
    ($new:path) => {
        thread_local!(static TIMER: std::cell::RefCell<Box<dyn tour_api::Timer>> = $new().into());
        #[unsafe(export_name = "_Z11startTimingv")]
        extern "C" fn start_timing() {
            TIMER.with_borrow_mut(|timer| timer.start());
        }
        #[unsafe(export_name = "_Z10stopTimingv")]
        extern "C" fn stop_timing() -> f64 {
            TIMER.with_borrow_mut(|timer| timer.stop().0 as f64)
        }
    };
}

/// Defines `brute` or `heuristic`, by its mangled name, over an algorithm.
#[macro_export]
macro_rules! define_algorithm {
    ($symbol:literal, $new:expr) => {
        const _: () = {
            static ALGORITHM: std::sync::LazyLock<Box<dyn tour_api::Algorithm>> =
                std::sync::LazyLock::new(|| $new);
            #[unsafe(export_name = $symbol)]
            extern "C" fn walk(start: i32) -> i32 {
                $crate::to_cxx::walk(&**ALGORITHM, start)
            }
        };
    };
}

/// `horizontal` and `vertical`.
pub const MOVES: [[c_int; 8]; 2] = {
    let mut moves = [[0; 8]; 2];
    let mut number = 0;
    while number < 8 {
        moves[0][number] = HORIZONTAL[number] as c_int;
        moves[1][number] = VERTICAL[number] as c_int;
        number += 1;
    }
    moves
};

/// `brute` or `heuristic`, with fresh randomness on each run of the program.
pub fn walk(algorithm: &dyn Algorithm, start: c_int) -> c_int {
    static SEED: LazyLock<Seed> = LazyLock::new(|| Seed(RandomState::new().hash_one(0)));
    static TOURS: AtomicU64 = AtomicU64::new(0);
    if !(0..64).contains(&start) {
        eprintln!("error: an algorithm was given the start {start}, but starts run from 0 to 63.");
        std::process::exit(2);
    }
    let start = Square::new(start as usize);
    let mut board = Globals { visits: 0 };
    let streams = Streams {
        seed: *SEED,
        family: 0,
    };
    board.begin(start);
    let stream = &mut streams.of_tour(TOURS.fetch_add(1, Ordering::Relaxed));
    algorithm.tour(start, &mut board, stream).0.into()
}

/// `chessBoard` and `accessibility` as a board.
struct Globals {
    visits: c_int,
}

impl Board for Globals {
    fn clear(&mut self) {
        self.visits = 0;
        contract::clear_board();
    }

    fn init_access(&mut self) {
        contract::init_access();
    }

    fn visit(&mut self, square: Square) {
        self.visits += 1;
        with_tables(|board, table| {
            board[square.number()] = self.visits;
            for near in square.reach() {
                table[near.number()] -= 1;
            }
        });
    }

    fn step(&self, square: Square) -> Option<u8> {
        Some(with_tables(|board, _| board[square.number()]) as u8).filter(|&step| step != 0)
    }

    fn accessibility(&self, square: Square) -> u8 {
        with_tables(|_, table| table[square.number()]) as u8
    }

    fn print(&self, _: &mut dyn io::Write) -> io::Result<()> {
        contract::print_board();
        Ok(())
    }
}
