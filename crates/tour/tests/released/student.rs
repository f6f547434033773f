//! A student's modules for all five slots, as written against version 0.1.0.
//!
//! They are never edited to make a later version pass.

use std::io;

use tour_api::{
    Algorithm, Batch, Board, Driver, HORIZONTAL, Job, Measurement, Microseconds, Moves, Outcome,
    Square, Stream, Tally, TieBreak, Timer, VERTICAL,
};

pub fn board() -> Box<dyn Board> {
    Box::new(Path(Vec::new()))
}

pub fn timing() -> Box<dyn Timer> {
    Box::new(Ticks(0))
}

pub fn brute() -> Box<dyn Algorithm> {
    Box::new(Walk(|free, _, stream| stream.choose(free)))
}

pub fn heuristic(tie_break: TieBreak) -> Option<Box<dyn Algorithm>> {
    let walk = Walk(|free, board, _| {
        free.iter()
            .copied()
            .min_by_key(|&to| board.accessibility(to))
    });
    (tie_break == TieBreak::MoveOrder).then(|| Box::new(walk) as _)
}

pub fn driver() -> Box<dyn Driver> {
    Box::new(OneBatch)
}

struct Path(Vec<Square>);

impl Board for Path {
    fn clear(&mut self) {
        self.0.clear();
    }

    fn init_access(&mut self) {}

    fn visit(&mut self, square: Square) {
        self.0.push(square);
    }

    fn step(&self, square: Square) -> Option<u8> {
        self.0
            .iter()
            .position(|&visited| visited == square)
            .map(|index| index as u8 + 1)
    }

    fn accessibility(&self, square: Square) -> u8 {
        square.reach().filter(|&from| self.is_free(from)).count() as u8
    }

    fn print(&self, out: &mut dyn io::Write) -> io::Result<()> {
        Square::all().try_for_each(|square| {
            let cell = self
                .step(square)
                .map_or(".".to_owned(), |step| step.to_string());
            write!(
                out,
                "{cell:>2}{}",
                if square.column() == 7 { '\n' } else { ' ' }
            )
        })
    }
}

struct Ticks(u64);

impl Timer for Ticks {
    fn start(&mut self) {
        self.0 += 1;
    }

    fn stop(&mut self) -> Microseconds {
        Microseconds(self.0)
    }
}

struct Walk(fn(&[Square], &dyn Board, &mut Stream) -> Option<Square>);

impl Algorithm for Walk {
    fn tour(&self, mut at: Square, board: &mut dyn Board, stream: &mut Stream) -> Moves {
        let mut moves = Moves::NONE;
        loop {
            let row = at.row() as i8;
            let column = at.column() as i8;
            let free: Vec<Square> = (0..8)
                .map(|number| (row + VERTICAL[number], column + HORIZONTAL[number]))
                .filter(|landing| matches!(landing, (0..8, 0..8)))
                .map(|(row, column)| Square::new((row * 8 + column) as usize))
                .filter(|&square| board.is_free(square))
                .collect();
            let Some(next) = self.0(&free, board, stream) else {
                return moves;
            };
            board.visit(next);
            at = next;
            moves += 1;
        }
    }
}

struct OneBatch;

impl Driver for OneBatch {
    fn run(&self, job: &Job<'_>, timer: &mut dyn Timer) -> Measurement {
        let tours = (job.tours.end - job.tours.start) as usize;
        let mut rounds = vec![[Outcome::default(); 64]; tours.div_ceil(64)];
        let batch = Batch::new(job.tours.start, job.streams, job.kernel);
        timer.start();
        job.algorithm
            .batch(batch, &mut *(job.new_board)(), &mut rounds);
        let mut tally = Tally::default();
        tally.record(job.tours.start, &rounds.as_flattened()[..tours]);
        Measurement {
            tally,
            cpu: timer.stop(),
        }
    }
}
