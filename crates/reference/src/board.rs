//! The board as two 8x8 arrays.

use std::io;

use tour_api::{Board, Square};

/// Fills the `board` slot.
pub fn board() -> Box<dyn Board> {
    let mut board = PlainBoard::default();
    board.init_access();
    Box::new(board)
}

#[derive(Default)]
struct PlainBoard {
    chess_board: [[Option<u8>; 8]; 8],
    accessibility: [[u8; 8]; 8],
    last_step: u8,
}

impl Board for PlainBoard {
    fn clear(&mut self) {
        self.chess_board = [[None; 8]; 8];
        self.last_step = 0;
    }

    fn init_access(&mut self) {
        for square in Square::all() {
            self.accessibility[square.row()][square.column()] = square.reach().count() as u8;
        }
    }

    fn visit(&mut self, square: Square) {
        self.last_step = self.last_step.saturating_add(1);
        self.chess_board[square.row()][square.column()] = Some(self.last_step);
        for near in square.reach() {
            let access = &mut self.accessibility[near.row()][near.column()];
            *access = access.saturating_sub(1);
        }
    }

    fn step(&self, square: Square) -> Option<u8> {
        self.chess_board[square.row()][square.column()]
    }

    fn accessibility(&self, square: Square) -> u8 {
        self.accessibility[square.row()][square.column()]
    }

    fn print(&self, out: &mut dyn io::Write) -> io::Result<()> {
        for row in self.chess_board {
            let cells = row.map(|cell| cell.map_or(" .".to_owned(), |step| format!("{step:2}")));
            writeln!(out, "{}", cells.join(" "))?;
        }
        Ok(())
    }
}
