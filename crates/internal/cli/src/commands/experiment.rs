//! `tour [TOURS]`: the options of the experiment, and their way to a written result.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use experiment::{DEFAULT_TOURS, MOST_TOURS, Name, Settings, csv, json, plot, table};
use geometry::Grouped;
use tour_api::{Kernel, Modules, Seed};

use crate::options::values;
use crate::plumbing::failure::{Failure, conclude, note};
use crate::plumbing::interrupt;
use crate::plumbing::progress::Progress;
use crate::plumbing::target_file::TargetFile;

#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// Tours for each algorithm, rounded up to a multiple of 64. Without it, 64,000.
    #[arg(value_parser = values::count(1..=MOST_TOURS))]
    tours: Option<u64>,

    /// The algorithms to compare.
    #[arg(long, value_name = "A,B", value_delimiter = ',', default_value = "brute,heuristic")]
    #[arg(value_parser = algorithm())]
    algorithms: Vec<Name>,

    /// The seed of the random numbers. Without it, a fresh one is printed with the results.
    #[arg(long, value_name = "N", value_parser = values::count(0..=u64::MAX))]
    seed: Option<u64>,

    /// The most threads to use, up to 1,024. Without it, one for each core.
    #[arg(long, value_name = "N", value_parser = values::threads)]
    threads: Option<NonZeroUsize>,

    /// The instructions to use. The tours are the same.
    #[arg(long, default_value = "auto")]
    kernel: KernelChoice,

    /// Run each algorithm until its first full tour. TOURS, if given, is a cap (status 3).
    #[arg(long)]
    until_full: bool,

    /// Add the mean length and the full tours from each start square.
    #[arg(long)]
    by_start: bool,

    /// How to write the results.
    #[arg(long, default_value = "table")]
    format: Format,

    /// Also draw the histograms in this file.
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    plot: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum KernelChoice {
    /// The widest vectors that this processor has: AVX-512, AVX2 or NEON.
    Auto,
    /// One tour at a time.
    Scalar,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Plain text within 80 columns.
    Table,
    /// The histogram: moves, then a column for each algorithm. With --by-start, the columns are
    /// algorithm, start, mean_moves and full.
    Csv,
    /// One object with every figure.
    Json,
}

impl Options {
    pub(crate) fn run(self, modules: &Modules, out: &mut dyn Write) -> Result<(), Failure> {
        let settings = self.settings()?;
        let plot_file = self.plot.as_deref().map(TargetFile::open).transpose()?;
        interrupt::defer();
        let total = (!self.until_full).then_some(settings.tours * self.algorithms.len() as u64);
        let progress = Progress::new("tours", total);
        let results = experiment::run(modules, settings, &self.algorithms, &mut |tours| {
            progress.show(tours);
            interrupt::go_on()
        })?;
        drop(progress);

        if let Some(file) = plot_file {
            file.fill(|out| Ok(plot::write(&results, out)?))?;
        }
        let written = match self.format {
            Format::Table => table::write(&results, self.by_start, out)
                .and_then(|()| table::write_settings(&results, out)),
            Format::Json => json::write(&results, self.by_start, out),
            Format::Csv => {
                if self.seed.is_none() {
                    note(format_args!("Seed {}.", settings.seed.0));
                }
                csv::write(&results, self.by_start, out)
            }
        };
        let verdict = match results.trials.iter().find(|trial| trial.lengths().full() == 0) {
            _ if results.interrupted => Err(Failure::Interrupted),
            Some(trial) if settings.until_full => Err(Failure::GaveUp(format!(
                "{} made no full tour in {} attempts. Raise TOURS, or leave it out.",
                trial.name,
                Grouped(settings.tours)
            ))),
            _ => Ok(()),
        };
        conclude(written, verdict)
    }

    fn settings(&self) -> Result<Settings, Failure> {
        for (index, name) in self.algorithms.iter().enumerate() {
            if self.algorithms[..index].contains(name) {
                return Err(Failure::about("--algorithms", format!("{name} is named twice")));
            }
        }
        let asked = self.tours.unwrap_or(if self.until_full { MOST_TOURS } else { DEFAULT_TOURS });
        let tours = asked.next_multiple_of(64);
        if tours != asked {
            let (asked, tours) = (Grouped(asked), Grouped(tours));
            note(format_args!(
                "Note: {asked} is rounded up to {tours}, so that every square starts as many tours."
            ));
        }
        Ok(Settings {
            tours,
            until_full: self.until_full,
            seed: self.seed.map_or_else(fresh_seed, Seed),
            threads: values::or_all_cores(self.threads),
            kernel: match self.kernel {
                KernelChoice::Auto => Kernel::widest(),
                KernelChoice::Scalar => Kernel::Scalar,
            },
        })
    }
}

/// The parser of an algorithm's name.
pub(super) fn algorithm() -> impl TypedValueParser<Value = Name> {
    let next_square = |name| match name {
        Name::Brute => "Any free square in reach, each equally likely",
        Name::Heuristic => {
            "The free square in reach with the lowest accessibility. A tie goes to the lowest move \
             number"
        }
        Name::LookAhead => {
            "As heuristic, but a tie goes to the square from which the next move reaches the \
             lowest accessibility"
        }
        Name::RandomTies => "As heuristic, but a tie is settled at random",
    };
    let names = Name::ALL.map(|name| PossibleValue::new(name.as_str()).help(next_square(name)));
    PossibleValuesParser::new(names)
        .map(|text| Name::ALL.into_iter().find(|name| name.as_str() == text).expect("it is listed"))
}

impl From<experiment::Error> for Failure {
    fn from(error: experiment::Error) -> Self {
        Self::Refused(match error {
            experiment::Error::NotOffered(_) => format!("{error}; plain `make` brings it back"),
            experiment::Error::Unrepeatable(_) => {
                format!("{error}, as --until-full and --index need")
            }
            experiment::Error::Broken { .. } => format!(
                "{error}. A module is faulty: run `make conform` with the same modules to see why."
            ),
        })
    }
}

/// A seed that a reader of JSON holds exactly.
pub(super) fn fresh_seed() -> Seed {
    Seed(fastrand::u64(..1 << 53))
}

fn svg_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    match path.extension() {
        Some(extension) if !extension.eq_ignore_ascii_case("svg") => {
            Err("the plot is an SVG picture, so its name must end in .svg")
        }
        _ => Ok(path),
    }
}
