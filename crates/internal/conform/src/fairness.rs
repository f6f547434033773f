//! Whether random choices were fair: each of the open moves equally likely, whatever came before.

use tour_api::Square;

use crate::scene::illustrated;

/// Standard deviations from the expected count. A fair module strays this far in any of the
/// thousand-odd counts about once in 100,000 checks.
const TOLERANCE: f64 = 6.0;

/// Below this expected count the bell curve is no guide.
const LEAST_EXPECTED: f64 = 100.0;

/// The choices of many tours, sorted in three ways.
pub(crate) struct Choices {
    /// By the set of open moves, which shows a liking for some direction.
    by_moves: Vec<Draws>,
    /// By the number of open moves, which pools enough draws to show a slight bias.
    by_count: Vec<Draws>,
    /// By that number, and the number and choice of the draw before, which shows reused randomness.
    by_history: Vec<Draws>,
    previous: Option<(usize, usize)>,
}

/// Draws among equally many choices.
#[derive(Clone, Default)]
struct Draws {
    /// How often each choice was taken, in move order.
    taken: [u64; 8],
    /// One position in which such a draw was made, and its open moves.
    example: Option<(Vec<Square>, u8)>,
}

impl Default for Choices {
    fn default() -> Self {
        let draws = |kinds| vec![Draws::default(); kinds];
        Self {
            by_moves: draws(256),
            by_count: draws(9),
            by_history: draws(9 * 9 * 8),
            previous: None,
        }
    }
}

impl Choices {
    /// Notes that after `path`, the move `number` was taken from the set `open`.
    pub(crate) fn record(&mut self, open: u8, number: usize, path: &[Square]) {
        let count = open.count_ones() as usize;
        let rank = (open & ((1 << number) - 1)).count_ones() as usize;
        self.by_moves[usize::from(open)].record(rank, open, path);
        self.by_count[count].record(rank, open, path);
        if let Some((count_before, rank_before)) = self.previous.replace((count, rank)) {
            self.by_history[(count * 9 + count_before) * 8 + rank_before].record(rank, open, path);
        }
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        self.by_count.iter().try_for_each(|draws| draws.check("With this many open moves"))?;
        self.by_moves.iter().try_for_each(|draws| draws.check("With these moves open"))?;
        self.by_history
            .iter()
            .try_for_each(|draws| draws.check("After the same choice a move earlier"))
    }
}

impl Draws {
    fn record(&mut self, rank: usize, open: u8, path: &[Square]) {
        self.taken[rank] += 1;
        self.example.get_or_insert_with(|| (path.to_vec(), open));
    }

    fn check(&self, circumstance: &str) -> Result<(), String> {
        let Some((path, open)) = &self.example else {
            return Ok(());
        };
        let (total, share) =
            (self.taken.iter().sum::<u64>() as f64, 1.0 / f64::from(open.count_ones()));
        let (expected, deviation) = (total * share, (total * share * (1.0 - share)).sqrt());
        let taken = &self.taken[..open.count_ones() as usize];
        let is_fair = |&count: &u64| (count as f64 - expected).abs() <= TOLERANCE * deviation;
        if expected < LEAST_EXPECTED || taken.iter().all(is_fair) {
            return Ok(());
        }
        let at = path[path.len() - 1];
        let squares =
            (0..8).filter(|number| open >> number & 1 == 1).filter_map(|number| at.after(number));
        let shares = squares
            .zip(taken)
            .map(|(square, &count)| format!("  {square}  {:5.1}%\n", 100.0 * count as f64 / total));
        let fault = format!(
            "The choice is biased. {circumstance}, each should be taken {:.1}% of the time.\n\
             Over {total} such choices, shown here for the knight on {at}, the shares were:\n\n{}",
            100.0 * share,
            shares.collect::<String>()
        );
        Err(illustrated(&fault, path))
    }
}
