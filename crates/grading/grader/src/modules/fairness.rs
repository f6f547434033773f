//! Whether random choices were fair: each of the open moves equally likely, whatever came before.

/// Standard deviations from the expected count. A fair module strays this far in any of the
/// thousand-odd counts about once in 100,000 checks.
const TOLERANCE: f64 = 6.0;

/// Below this expected count the bell curve is no guide.
const LEAST_EXPECTED: f64 = 100.0;

/// A bias up to this share of the right odds is only remarked on. That of `byte % n` is 2%.
const SLIGHT: f64 = 0.06;

/// Chance takes chi-square past this, with its 28 degrees of freedom, once in 100 million times.
const MOST_CHI_SQUARE: f64 = 92.0;

/// How often each choice was taken, in move order, among equally many choices.
type Draws = [u32; 8];

/// The choices of many tours, sorted in three ways.
pub(crate) struct Choices {
    /// By the number of open moves, which pools enough draws to show a slight bias.
    by_count: [Draws; 9],
    /// By the set of open moves, which shows a liking for some direction.
    by_moves: [Draws; 256],
    /// By that number, and the number and choice of the draw before, which shows reused randomness.
    by_history: [[[Draws; 8]; 9]; 9],
    previous: (usize, usize),
}

pub(crate) enum Bias {
    Slight(String),
    Gross(String),
}

impl Choices {
    pub(crate) fn new() -> Self {
        let (by_count, by_history) = Default::default();
        Self {
            by_count,
            by_moves: [[0; 8]; 256],
            by_history,
            previous: (0, 0),
        }
    }

    /// Notes that the move `number` was taken from the set `open`.
    pub(crate) fn record(&mut self, open: u8, number: usize) {
        let count = open.count_ones() as usize;
        let rank = (open & ((1 << number) - 1)).count_ones() as usize;
        let (count_before, rank_before) = std::mem::replace(&mut self.previous, (count, rank));
        self.by_count[count][rank] += 1;
        self.by_moves[usize::from(open)][rank] += 1;
        self.by_history[count][count_before][rank_before][rank] += 1;
    }

    pub(crate) fn bias(&self) -> Option<Bias> {
        let pooled = || (2..9).map(|count| &self.by_count[count][..count]);
        let chi_square = |taken: &[u32]| {
            let (expected, _) = expectation(taken);
            taken
                .iter()
                .map(|&count| (f64::from(count) - expected).powi(2) / expected)
                .sum::<f64>()
        };
        if let Some(found) = self.stray(SLIGHT) {
            return Some(Bias::Gross(found));
        }
        let worst = || pooled().max_by(|a, b| chi_square(a).total_cmp(&chi_square(b)));
        let is_off = pooled().map(chi_square).sum::<f64>() > MOST_CHI_SQUARE;
        let summed = || {
            worst()
                .filter(|_| is_off)
                .map(|taken| shares(&open_moves(taken), taken))
        };
        self.stray(0.0).or_else(summed).map(Bias::Slight)
    }

    /// The first draws that are further from even than chance and this share of the odds explain.
    fn stray(&self, allowed: f64) -> Option<String> {
        let strays = |taken: &[u32]| {
            let (expected, deviation) = expectation(taken);
            let limit = TOLERANCE * deviation + allowed * expected;
            expected >= LEAST_EXPECTED
                && taken
                    .iter()
                    .any(|&count| (f64::from(count) - expected).abs() > limit)
        };
        let by_count = (2..9)
            .map(|count| &self.by_count[count][..count])
            .find(|taken| strays(taken));
        let by_moves = (1..=255_u8).find_map(|open| {
            let taken = &self.by_moves[usize::from(open)][..open.count_ones() as usize];
            strays(taken).then(|| {
                let numbers = (0..8).filter(|k| open >> k & 1 == 1).map(|k| k.to_string());
                shares(
                    &format!("With the moves {} open", Vec::from_iter(numbers).join(", ")),
                    taken,
                )
            })
        });
        let by_history = (2..9).find_map(|count| {
            let mut all = self.by_history[count]
                .as_flattened()
                .iter()
                .map(|draws| &draws[..count]);
            let taken = all.find(|taken| strays(taken))?;
            Some(shares(
                &(open_moves(taken) + " and the same choice a move earlier"),
                taken,
            ))
        });
        by_count
            .map(|taken| shares(&open_moves(taken), taken))
            .or(by_moves)
            .or(by_history)
    }
}

/// The count that each choice should have, and its standard deviation.
fn expectation(taken: &[u32]) -> (f64, f64) {
    let (total, share) = (
        f64::from(taken.iter().sum::<u32>()),
        1.0 / taken.len() as f64,
    );
    (total * share, (total * share * (1.0 - share)).sqrt())
}

fn open_moves(taken: &[u32]) -> String {
    format!("With {} moves open", taken.len())
}

fn shares(circumstance: &str, taken: &[u32]) -> String {
    let total: u32 = taken.iter().sum();
    let percent = |&count: &u32| format!("{:.1}%", 100.0 * f64::from(count) / f64::from(total));
    format!(
        "{circumstance}, each should be taken {:.1}% of the time. In {} such choices the shares, \
         in move order, were {}.",
        100.0 / taken.len() as f64,
        geometry::Grouped(total.into()),
        Vec::from_iter(taken.iter().map(percent)).join(", ")
    )
}
