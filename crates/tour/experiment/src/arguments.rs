//! The experiment's arguments. The comment on each is also its `--help`.

use std::num::NonZeroUsize;

use clap::{Args, Command, ValueEnum};
use numbers::{Within, parse_count};
use tour_api::{Kernel, Seed};

use crate::{DEFAULT_TOURS, Error, MOST_TOURS, Name, Settings};

#[derive(Args, Default)]
#[group(skip)]
pub struct Arguments {
    /// How many tours each algorithm walks.
    ///
    /// The number is rounded up, so that every square starts equally many. The default is 64,000 on
    /// the chessboard, and on a large board as many as take a few seconds.
    pub tours: Option<Within<1, MOST_TOURS>>,

    /// The algorithms to compare. The default is brute and heuristic.
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub algorithms: Vec<Name>,

    /// The seed of the random numbers. Without one, a fresh seed is printed with the results.
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub seed: Option<u64>,

    /// The most threads to use, up to 1,024. The default is one for each core.
    #[arg(long, value_name = "N")]
    pub threads: Option<Threads>,

    /// Which vector instructions to use. This changes the speed, and not the tours.
    #[arg(long, default_value = "auto")]
    pub kernel: KernelChoice,

    /// Run each algorithm until it makes a full tour.
    ///
    /// If you also give TOURS, it gives up after that many (status 3).
    #[arg(long)]
    pub until_full: bool,

    /// Add the mean length and the full tours from each start square.
    #[arg(long)]
    pub by_start: bool,
}

/// Which instructions walk the tours.
#[derive(Clone, Copy, Default, ValueEnum)]
pub enum KernelChoice {
    /// The widest vectors that this processor has.
    #[default]
    Auto,
    /// One tour at a time.
    Scalar,
    /// 32 tours in a vector, on x86-64.
    Avx2,
    /// 64 tours in a vector, on x86-64 with AVX-512.
    Avx512,
    /// 16 tours in a vector, on 64-bit Arm.
    Neon,
}

/// How the results are written.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// Plain text within 80 columns.
    Table,
    /// The histogram: moves, then a column for each algorithm. With --by-start, the columns are
    /// algorithm, start, mean_moves and full. For a range of sizes, a row for each.
    Csv,
    /// One object with every figure; for a range of sizes, one a line.
    Json,
}

impl Arguments {
    /// The settings for the chessboard.
    pub fn settings(&self) -> Result<Settings, Error> {
        let kernel = match self.kernel {
            KernelChoice::Auto => Kernel::widest(),
            KernelChoice::Scalar => Kernel::Scalar,
            KernelChoice::Avx2 => Kernel::Avx2,
            KernelChoice::Avx512 => Kernel::Avx512,
            KernelChoice::Neon => Kernel::Neon,
        };
        if !kernel.runs_here() {
            return Err(Error::NoSuchKernel(kernel));
        }
        Ok(Settings {
            tours: self.whole_rounds(64).unwrap_or(DEFAULT_TOURS),
            until_full: self.until_full,
            by_start: self.by_start,
            threads: or_all_cores(self.threads),
            kernel,
            ..Settings::new(Seed(self.seed.unwrap_or_else(fresh_seed)))
        })
    }

    /// The tours that are asked for, rounded up to whole rounds of so many. `None` leaves it open.
    pub fn whole_rounds(&self, round: u64) -> Option<u64> {
        let asked = self
            .tours
            .map(Within::get)
            .or(self.until_full.then_some(MOST_TOURS))?;
        Some(asked.next_multiple_of(round))
    }
}

pub type Threads = Within<1, 1024>;

/// The threads that were asked for, or else one for each core.
pub fn or_all_cores(threads: Option<Threads>) -> NonZeroUsize {
    let asked = threads.and_then(|threads| NonZeroUsize::new(threads.get() as usize));
    asked
        .or_else(|| std::thread::available_parallelism().ok())
        .unwrap_or(NonZeroUsize::MIN)
}

/// A seed that a reader of JSON holds exactly.
pub fn fresh_seed() -> u64 {
    fastrand::u64(..1 << f64::MANTISSA_DIGITS)
}

/// Makes every option take its named values in any letter case. A negative number then reaches the
/// option's parser too, which can say what is expected.
pub fn lenient(command: Command) -> Command {
    command.mut_args(|arg| {
        let takes_values = arg.get_action().takes_values();
        arg.ignore_case(takes_values)
            .allow_negative_numbers(takes_values)
    })
}
