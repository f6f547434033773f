//! Judges an algorithm whose path cannot be seen, by the lengths that it returns.

use super::free::Rule;
use super::observation::Observation;
use super::record::Record;

/// The lengths of 128 million random walks, made with exact draws from `mt19937_64`.
const RANDOM_WALKS: &str = include_str!("brute_lengths.tsv");

/// With some 55 degrees of freedom, chance takes chi-square past this once in 100 million times.
const MOST_CHI_SQUARE: f64 = 135.0;

/// The mean length of a random walk differs from start to start, with a standard deviation of 0.66.
/// Over this many tours chance alone makes 0.24, so half-way between tells the two apart.
const TOURS_TO_TELL_STARTS: usize = 128_000;
const LEAST_SPREAD: f64 = 0.45;

/// Common tie-breaks complete 90% to 100% of their tours, and fixed numbers 6%.
const LEAST_FULL: f64 = 0.5;

/// Finds a result that does not come from the walk. In the `forced` run, the tables of moves were
/// changed so that hardly a tour can have its usual length.
pub(crate) fn check_constant(usual: &Observation, forced: &Observation) -> Result<(), String> {
    let Some(result) = usual.tours().next().map(Record::result) else {
        return Ok(());
    };
    if usual
        .tours()
        .chain(forced.tours())
        .any(|tour| tour.result() != result)
    {
        return Ok(());
    }
    // The compiler leaves out a walk on which nothing depends. No move is chosen in under two steps.
    let is_left_out = usual
        .tours()
        .all(|tour| i32::from(tour.steps()) < 2 * i32::from(result));
    let uses_tables = usual
        .tours()
        .zip(forced.tours())
        .any(|(one, other)| one.steps() != other.steps());
    if result == 0 {
        Err("It returns 0 from every start, and makes no move at all on chessBoard.".to_owned())
    } else if is_left_out || uses_tables {
        Err(format!(
            "It returns {result} from every start, however far its knight gets. It must return the \
             moves that it made. Its path cannot be seen, as it is not marked on the global chessBoard."
        ))
    } else {
        Ok(())
    }
}

pub(crate) fn check(seen: &Observation, rule: Rule, even_odds: bool) -> Result<(), String> {
    let mut counts = [0.0; 64];
    let mut sums = [0.0; 64];
    for tour in seen.tours() {
        let start = tour.start();
        let result = tour.result();
        *counts.get_mut(result as usize).ok_or_else(|| {
            format!("From start {start} it returns {result}, but a tour has 0 to 63 moves.")
        })? += 1.0;
        sums[start] += f64::from(result);
    }
    let (tours, mean) = (counts.iter().sum::<f64>(), mean(&counts));
    if rule != Rule::AnyFree {
        return mostly_full(&counts);
    }
    if !even_odds {
        return Ok(());
    }
    like_random_walks(&counts)?;
    let squares = sums.map(|sum| (64.0 * sum / tours - mean).powi(2));
    let spread = (squares.iter().sum::<f64>() / 64.0).sqrt();
    if tours as usize >= TOURS_TO_TELL_STARTS && spread < LEAST_SPREAD {
        return Err(
            "The mean length is the same from every start, whereas a random walk gets \
                    further from some."
                .to_owned(),
        );
    }
    Ok(())
}

fn mean(counts: &[f64]) -> f64 {
    let moves: f64 = (0..)
        .zip(counts)
        .map(|(moves, count)| f64::from(moves) * count)
        .sum();
    moves / counts.iter().sum::<f64>()
}

fn longest(counts: &[f64; 64]) -> usize {
    counts.iter().rposition(|&count| count > 0.0).unwrap_or(0)
}

fn mostly_full(counts: &[f64; 64]) -> Result<(), String> {
    let tours = counts.iter().sum::<f64>();
    if counts[63] >= LEAST_FULL * tours {
        return Ok(());
    }
    Err(format!(
        "Only {:.0}% of its tours are full, with a mean of {:.1} moves. The rule completes about \
         95%.",
        100.0 * counts[63] / tours,
        mean(counts)
    ))
}

fn like_random_walks(counts: &[f64; 64]) -> Result<(), String> {
    let rows = RANDOM_WALKS
        .lines()
        .filter_map(|row| row.split_once('\t')?.1.parse().ok());
    let known: Vec<f64> = rows.collect();
    let scale = counts.iter().sum::<f64>() / known.iter().sum::<f64>();
    // Rare lengths are pooled with the next, until chance behaves.
    let mut chi_square = 0.0;
    let mut seen = 0.0;
    let mut expected = 0.0;
    for (count, known) in counts.iter().zip(&known).rev() {
        seen += count;
        expected += scale * known;
        if expected >= 20.0 {
            chi_square += (seen - expected).powi(2) / expected;
            seen = 0.0;
            expected = 0.0;
        }
    }
    if chi_square <= MOST_CHI_SQUARE && counts[..3] == [0.0; 3] {
        return Ok(());
    }
    let (mean, right, longest) = (mean(counts), mean(&known), longest(counts));
    Err(format!(
        "Its lengths are not those of a random walk: their mean is {mean:.2} and should be \
         {right:.2}, and their histogram differs beyond chance. The longest has {longest} moves."
    ))
}
