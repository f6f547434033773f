//! `tour [TOURS]`: the options of the experiment, and their way to a written result.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use experiment::{Algorithm, MOST_TOURS, Name, Results, Settings, csv, json, plot, table};
use geometry::{Grouped, SquareName};
use tour_api::{Kernel, Modules, Seed};

use crate::options::sizes::Sizes;
use crate::options::values;
use crate::plumbing::failure::{Failure, conclude, note};
use crate::plumbing::interrupt;
use crate::plumbing::progress::Progress;
use crate::plumbing::target_file::TargetFile;

#[derive(Args)]
#[group(skip)]
pub(crate) struct Options {
    /// Tours for each algorithm, rounded up to a multiple of the board's squares. Without it, 64,000,
    /// or on large boards as many as take seconds.
    #[arg(value_parser = values::count(1..=MOST_TOURS))]
    tours: Option<u64>,

    /// The algorithms to compare. Without it or --rule, brute and heuristic.
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = named_algorithm())]
    algorithms: Vec<Name>,

    /// Add an algorithm that follows a rule, such as access,high-centre,random. May be repeated.
    ///
    /// Each measure in turn keeps the free squares in reach where it is lowest, or with high- highest.
    /// The measures of a square are access (the free squares in its reach), static (the same on an
    /// empty board), next and sum (the least and the sum of access over the free squares in its
    /// reach), and centre (its distance from the centre). The lowest move number settles what is
    /// left, unless the rule ends in random, or in a move order such as order-52704163.
    #[arg(long = "rule", value_name = "RULE")]
    rules: Vec<Algorithm>,

    /// The board, of up to a million squares: 20, 6x9, or a range of square boards such as 5..40.
    #[arg(long, default_value = "8")]
    size: Sizes,

    /// Start every tour on this square. TOURS is then not rounded.
    #[arg(long, value_name = "SQUARE")]
    from: Option<SquareName>,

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

    /// Also draw the histograms in this file, or for a range the share of full tours against size.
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
    /// algorithm, start, mean_moves and full. For a range of sizes, a row for each.
    Csv,
    /// One object with every figure; for a range of sizes, one a line.
    Json,
}

impl Options {
    pub(crate) fn run(self, modules: &Modules, out: &mut dyn Write) -> Result<(), Failure> {
        let (algorithms, boards) = (self.algorithms()?, self.settings()?);
        let plot_file = self.plot.as_deref().map(TargetFile::open).transpose()?;
        if let Some(bypass) =
            boards.iter().find_map(|settings| settings.bypass(&algorithms, modules))
        {
            note(format_args!("Note: {bypass}"));
        }
        let all = self.walk(&algorithms, &boards, modules)?;

        let from = self.from.map(|name| name.to_string());
        if let Some(file) = plot_file {
            file.fill(|out| match self.size.is_range {
                true => Ok(plot::write_sizes(&all, from.as_deref(), out)?),
                false => Ok(plot::write(&all[0], out)?),
            })?;
        }
        if self.seed.is_none() && matches!(self.format, Format::Csv) {
            note(format_args!("Seed {}.", boards[0].seed.0));
        }
        let written = match (self.format, self.size.is_range) {
            (Format::Json, _) => all.iter().try_for_each(|results| json::write(results, out)),
            (Format::Csv, false) => csv::write(&all[0], out),
            (Format::Csv, true) => csv::write_sizes(&all, out),
            (Format::Table, false) => {
                table::write(&all[0], out).and_then(|()| table::write_settings(&all, out))
            }
            (Format::Table, true) => table::write_sizes(&all, from.as_deref(), out)
                .and_then(|()| table::write_settings(&all, out)),
        };
        conclude(written, verdict(&all[all.len() - 1]))
    }

    /// Runs the experiment on each board in turn, until Ctrl-C.
    fn walk(
        &self,
        algorithms: &[Algorithm],
        boards: &[Settings],
        modules: &Modules,
    ) -> Result<Vec<Results>, Failure> {
        interrupt::defer();
        let tours_on = |settings: &Settings| settings.tours.saturating_mul(algorithms.len() as u64);
        let total = boards.iter().map(tours_on).fold(0, u64::saturating_add);
        let progress = Progress::new("tours", (!self.until_full).then_some(total));
        let (mut all, mut before) = (Vec::<Results>::new(), 0);
        for settings in boards {
            all.push(experiment::run(modules, *settings, algorithms, &mut |tours| {
                progress.show(before + tours);
                interrupt::go_on()
            })?);
            if all[all.len() - 1].interrupted {
                break;
            }
            before += tours_on(settings);
        }
        Ok(all)
    }

    fn algorithms(&self) -> Result<Vec<Algorithm>, Failure> {
        let is_plain = self.algorithms.is_empty() && self.rules.is_empty();
        let named = if is_plain { &[Name::Brute, Name::Heuristic] } else { &self.algorithms[..] };
        let all: Vec<Algorithm> =
            named.iter().map(|&name| name.into()).chain(self.rules.clone()).collect();
        match (0..all.len()).find(|&index| all[..index].contains(&all[index])) {
            Some(index) => {
                let option = if index < named.len() { "--algorithms" } else { "--rule" };
                Err(Failure::about(option, format!("{} is named twice", all[index])))
            }
            None => Ok(all),
        }
    }

    /// For each board.
    fn settings(&self) -> Result<Vec<Settings>, Failure> {
        for (option, is_set) in [("--until-full", self.until_full), ("--by-start", self.by_start)] {
            if is_set && self.size.is_range {
                return Err(Failure::about(option, "it needs one board, and --size is a range"));
            }
        }
        let common = Settings {
            until_full: self.until_full,
            by_start: self.by_start,
            threads: values::or_all_cores(self.threads),
            kernel: match self.kernel {
                KernelChoice::Auto => Kernel::widest(),
                KernelChoice::Scalar => Kernel::Scalar,
            },
            ..Settings::new(self.seed.map_or_else(fresh_seed, Seed))
        };
        let on = |&size| {
            let from = self.from.map(|name| values::place("--from", name, size)).transpose()?;
            let settings = Settings { size, from, ..common };
            let tours = match self.tours.or(self.until_full.then_some(MOST_TOURS)) {
                Some(asked) => asked.next_multiple_of(settings.round()),
                None => settings.default_tours(self.size.all.len()),
            };
            Ok(Settings { tours, ..settings })
        };
        let boards = self.size.all.iter().map(on).collect::<Result<Vec<_>, Failure>>()?;
        self.note_tours(&boards);
        if self.until_full && self.tours.is_none() {
            refuse_endless_wait(&boards[0])?;
        }
        Ok(boards)
    }

    fn note_tours(&self, boards: &[Settings]) {
        let last = boards[boards.len() - 1];
        match self.tours {
            Some(asked) if boards.iter().any(|settings| settings.tours != asked) => {
                let each = if self.size.is_range {
                    format!(" on {}, and likewise on each board", last.size)
                } else {
                    String::new()
                };
                note(format_args!(
                    "Note: {} is rounded up to {}{each}, so that every square starts as many tours.",
                    Grouped(asked),
                    Grouped(last.tours)
                ));
            }
            None if last.tours < last.round() => note(format_args!(
                "Note: to keep the run short, not every square of {} starts a tour. Give TOURS for all, \
                 or --from for one.",
                last.size
            )),
            _ => {}
        }
    }
}

/// No rule finds a full tour where the solver proves that there is none.
fn refuse_endless_wait(settings: &Settings) -> Result<(), Failure> {
    match solver::Request::new(settings.size).from(settings.from).solve() {
        Err(solver::Error::NoTour(reason)) => Err(Failure::No(format!("No tour. {reason}"))),
        _ => Ok(()),
    }
}

fn verdict(results: &Results) -> Result<(), Failure> {
    match results.trials.iter().find(|trial| trial.full() == 0) {
        _ if results.interrupted => Err(Failure::Interrupted),
        Some(trial) if results.settings.until_full => Err(Failure::GaveUp(format!(
            "{} made no full tour in {} attempts. {}",
            trial.algorithm,
            Grouped(trial.tours()),
            if trial.has_chance() {
                "Raise TOURS, or leave it out."
            } else {
                "It has no chance, so more would repeat these."
            }
        ))),
        _ => Ok(()),
    }
}

/// The parser of an algorithm's name.
fn named_algorithm() -> impl TypedValueParser<Value = Name> {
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
    PossibleValuesParser::new(names).map(|text| Name::typed_as(&text).expect("it is listed"))
}

impl From<experiment::Error> for Failure {
    fn from(error: experiment::Error) -> Self {
        Self::Refused(match error {
            experiment::Error::NotOffered(_) => format!("{error}; plain `make` brings it back"),
            experiment::Error::Unrepeatable(_) => {
                format!("{error}, as --until-full and --index need")
            }
            experiment::Error::Unseen(_) => error.to_string(),
            experiment::Error::Broken { .. } => format!(
                "{error}. A module is faulty: run `make conform` with the same modules to see why."
            ),
        })
    }
}

/// A seed that a reader of JSON holds exactly.
pub(crate) fn fresh_seed() -> Seed {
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
