//! Broken boards, timers and drivers are told what is wrong with them.

use std::io;
use std::time::Instant;

use cpu_time::{ProcessTime, ThreadTime};
use tour_api::{Board, Driver, Job, Measurement, Microseconds, Modules, Square, Timer};

/// The reference board with one method spoilt.
struct Spoilt(&'static str, Box<dyn Board>);

impl Board for Spoilt {
    fn clear(&mut self) {
        if self.0 != "clear" {
            self.1.clear();
        }
    }
    fn init_access(&mut self) {
        if self.0 != "init_access" {
            self.1.init_access();
        }
    }
    fn visit(&mut self, square: Square) {
        self.1.visit(square);
    }
    fn step(&self, square: Square) -> Option<u8> {
        self.1.step(square)
    }
    fn accessibility(&self, square: Square) -> u8 {
        self.1.accessibility(square)
    }
    fn print(&self, out: &mut dyn io::Write) -> io::Result<()> {
        if self.0 == "print" { writeln!(out, "a board") } else { self.1.print(out) }
    }
}

/// A timer over any clock.
struct Clock(Box<dyn Fn() -> u128>, u128);

impl Timer for Clock {
    fn start(&mut self) {
        self.1 = self.0();
    }
    fn stop(&mut self) -> Microseconds {
        Microseconds((self.0() - self.1) as u64)
    }
}

fn clock(read: impl Fn() -> u128 + 'static) -> Box<dyn Timer> {
    Box::new(Clock(Box::new(read), 0))
}

struct Loop(fn(&Job<'_>, &mut dyn Timer) -> Measurement);

impl Driver for Loop {
    fn run(&self, job: &Job<'_>, timer: &mut dyn Timer) -> Measurement {
        self.0(job, timer)
    }
}

/// One test, because the timers' check needs the process's CPU clock to itself.
#[test]
fn each_fault_is_named() {
    type Spoil = fn(&mut Modules);
    let cases: [(&str, Spoil, &str); 9] = [
        ("board", |m| m.board = || Box::new(Spoilt("clear", board::board())), "`step` of"),
        (
            "board",
            |m| m.board = || Box::new(Spoilt("init_access", board::board())),
            "`accessibility` of",
        ),
        ("board", |m| m.board = || Box::new(Spoilt("print", board::board())), "`print` writes"),
        (
            "timing",
            |m| m.timing = || clock(|| ProcessTime::now().as_duration().as_millis()),
            "microseconds?",
        ),
        (
            "timing",
            |m| m.timing = || clock(|| ThreadTime::now().as_duration().as_micros()),
            "Every thread",
        ),
        (
            "timing",
            |m| {
                m.timing = || {
                    let zero = Instant::now();
                    clock(move || zero.elapsed().as_micros())
                }
            },
            "of CPU time were used",
        ),
        (
            "driver",
            |m| m.driver = || Box::new(Loop(|_, _| Measurement::default())),
            "counts 0 tours, not 64",
        ),
        ("driver", |m| m.driver = || Box::new(Loop(from_zero)), "wrong number"),
        ("driver", |m| m.driver = || Box::new(Loop(untimed)), "not what the timer read"),
    ];
    for (slot, spoil, words) in cases {
        let mut modules = Modules {
            board: board::board,
            timing: timing::timing,
            brute: brute::brute,
            heuristic: heuristic::heuristic,
            driver: reference::driver,
            swapped: &[],
        };
        spoil(&mut modules);
        let fault = conform::check(&modules, slot).unwrap_err();
        assert!(fault.contains(words), "{fault}");
    }
}

fn from_zero(job: &Job<'_>, timer: &mut dyn Timer) -> Measurement {
    let tours = 0..job.tours.end - job.tours.start;
    reference::driver().run(&Job::new(job.algorithm, job.new_board, tours, job.streams), timer)
}

fn untimed(job: &Job<'_>, timer: &mut dyn Timer) -> Measurement {
    Measurement { cpu: Microseconds(5), ..reference::driver().run(job, timer) }
}
