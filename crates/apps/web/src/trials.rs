//! The Experiment screen.

use std::cell::RefCell;

use anyhow::{Result, ensure};
use commands::experiment::{plot, ranges};
use commands::interactive::ongoing::Ongoing;
use commands::{Experiment, Sizes};
use experiment::report::csv;
use experiment::{Arguments, Results};
use geometry::{Size, SquareName};
use serde::{Deserialize, Serialize};

use tsify::Tsify;

use crate::fields::{self, optional, parsed};
use crate::page::Page;

pub(crate) const MOST_RULES: usize = 6;

/// About so many bars still have room on a phone.
const BARS: u32 = 100;

thread_local! {
    /// The last experiment that was asked for, and how far it has come.
    static RUNNING: RefCell<Option<(Trials, Ongoing)>> = const { RefCell::new(None) };
}

#[derive(Clone, PartialEq, Deserialize, Tsify)]
pub struct Trials {
    /// A size, or a range of square boards.
    board: String,
    /// Empty if the squares take turns.
    from: String,
    /// Parted by spaces.
    rules: String,
    /// Empty for as many as the command would walk.
    tours: String,
    seed: String,
}

#[derive(Serialize, Tsify)]
pub struct Plan {
    /// For each rule, on all the boards together.
    tours: u64,
    /// The rows of each board.
    sides: Vec<u32>,
    /// What a reader of the results must know.
    notes: Vec<String>,
    /// The command that gives the same counts.
    command: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    tours: u64,
    /// The least and the greatest length of each bar. The last bar is the full tours.
    bars: Vec<(u32, u32)>,
    /// On the last board that was reached.
    rules: Vec<RuleFigures>,
    /// Whether the last board has had all its tours, and whether each square has started one.
    is_complete: bool,
    has_all_starts: bool,
    /// For a range, each board that was reached.
    sizes: Option<Vec<SizeFigures>>,
}

#[derive(Serialize, Tsify)]
pub struct SizeFigures {
    tours: u64,
    /// For each rule: the full tours, and the bounds of the 95% interval of their share.
    full: Vec<(u64, f64, f64)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RuleFigures {
    name: String,
    /// For each bar.
    counts: Vec<u64>,
    full: u64,
    closed: u64,
    mean: f64,
    longest: u32,
    /// Of the share of full tours, and of the mean. A rule without chance needs none.
    intervals: Option<(String, String)>,
    /// `None` if the run was too short to time.
    microseconds_per_tour: Option<f64>,
}

impl Trials {
    fn read(&self, page: &Page) -> Result<commands::Plan> {
        let rules = self
            .rules
            .split_whitespace()
            .map(|rule| parsed("Rule", rule));
        let request = Experiment {
            size: parsed("Board", &self.board)?,
            from: optional(&self.from, |name| parsed("Start", name))?,
            course: Arguments {
                seed: Some(fields::count("Seed", &self.seed)?),
                tours: optional(&self.tours, |text| parsed("Tours", text))?,
                ..Arguments::default()
            },
            rules: rules.collect::<Result<_>>()?,
        };
        let count = request.rules.len();
        ensure!(
            (1..=MOST_RULES).contains(&count),
            "Rule: expected from 1 to {MOST_RULES} rules"
        );
        Ok(request.plan(page)?)
    }

    fn is_range(&self) -> Result<bool> {
        Ok(parsed::<Sizes>("Board", &self.board)?.is_range)
    }

    pub(crate) fn plan(&self) -> Result<Plan> {
        let page = Page::default();
        let commands::Plan {
            algorithms: rules,
            boards,
        } = self.read(&page)?;
        let first = boards[0];
        let size = ::rules::size_of(&first);
        let mut command = "tour".to_owned();
        // On a large board the default is less than a round, to which a number would be rounded up.
        if let Some(tours) = optional(&self.tours, |text| fields::count("Tours", text))? {
            command += &format!(" {tours}");
        }
        if self.is_range()? {
            command += &format!(" --size {}..{}", first.rows, boards[boards.len() - 1].rows);
        } else if size != Size::CHESS {
            command += &format!(" --size {size}");
        }
        if first.from.is_some() {
            command += &format!(" --from {}", parsed::<SquareName>("Start", &self.from)?);
        }
        command.extend(rules.iter().map(|rule| format!(" --rule {rule}")));
        let tours = boards
            .iter()
            .map(|board| board.tours)
            .fold(0, u64::saturating_add);
        let sides = boards.iter().map(|board| board.rows).collect();
        Ok(Plan {
            tours,
            sides,
            notes: page.take_notes(),
            command: format!("{command} --seed {}", first.seed.0),
        })
    }

    /// Lends the experiment as it stands after so many tours for each rule.
    fn after<T>(&self, tours: u64, read: impl FnOnce(&Ongoing) -> Result<T>) -> Result<T> {
        let tours = tours.max(1);
        let mut ongoing = match RUNNING.take() {
            Some((trials, ongoing)) if trials == *self && ongoing.walked() <= tours => ongoing,
            _ => Ongoing::new(self.read(&Page::default())?),
        };
        ongoing.walk_to(tours)?;
        let answer = read(&ongoing);
        RUNNING.set(Some((self.clone(), ongoing)));
        answer
    }

    pub(crate) fn figures(&self, tours: u64) -> Result<Figures> {
        self.after(tours, |ongoing| self.figures_of(ongoing))
    }

    fn figures_of(&self, ongoing: &Ongoing) -> Result<Figures> {
        let all = ongoing.results();
        let results = &all[all.len() - 1];
        let bars = results.bars(BARS);
        let rules = results.trials.iter().map(|trial| RuleFigures {
            name: trial.name.clone(),
            counts: bars.iter().map(|bar| trial.within(bar.clone())).collect(),
            full: trial.full(),
            closed: trial.closed(),
            mean: trial.mean(),
            longest: trial.most_moves(),
            intervals: trial.has_chance().then(|| trial.intervals().into()),
            microseconds_per_tour: (!trial.is_too_short_to_time())
                .then(|| trial.ns_per_tour() / 1000.0),
        });
        let of_size = |results: &Results| SizeFigures {
            tours: results.trials[0].tours(),
            full: Vec::from_iter(results.trials.iter().map(|trial| {
                let [low, high] = trial.full_interval();
                (trial.full(), low, high)
            })),
        };
        let planned = ongoing.plan().boards[all.len() - 1];
        let walked = results.trials[0].tours();
        let starts = if planned.from.is_some() {
            1
        } else {
            ::rules::size_of(&planned).area()
        };
        Ok(Figures {
            is_complete: walked == planned.tours,
            has_all_starts: walked >= starts,
            tours: all.iter().map(|results| results.trials[0].tours()).sum(),
            rules: rules.collect(),
            bars: bars.into_iter().map(|bar| bar.into_inner()).collect(),
            sizes: self.is_range()?.then(|| all.iter().map(of_size).collect()),
        })
    }

    pub(crate) fn file(&self, tours: u64, format: &str) -> Result<Vec<u8>> {
        self.after(tours, |ongoing| self.file_of(ongoing.results(), format))
    }

    fn file_of(&self, all: &[Results], format: &str) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        let from = optional(&self.from, |name| {
            Ok(parsed::<SquareName>("Start", name)?.to_string())
        })?;
        match (format, self.is_range()?) {
            ("csv", false) => csv::write(&all[0], &mut file)?,
            ("csv", true) => ranges::write_csv(all, &mut file)?,
            (_, false) => plot::write(&all[0], &mut file)?,
            (_, true) => plot::write_sizes(all, from.as_deref(), &mut file)?,
        }
        Ok(file)
    }
}
