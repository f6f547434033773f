//! Judges an algorithm whose path cannot be seen, by the lengths that it returns.

use super::moves::Rule;
use super::observation::Observation;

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

/// No processor finds a move in less.
const LEAST_NANOSECONDS_A_MOVE: f64 = 1.5;

pub(crate) fn check(seen: &Observation, rule: Rule) -> Result<(), String> {
    let (mut counts, mut sums) = ([0.0; 64], [0.0; 64]);
    for tour in seen.tours() {
        let (start, result) = (tour.start(), tour.result());
        *counts.get_mut(result as usize).ok_or_else(|| {
            let cause = if result == 64 {
                " The count is off by one: the start is not a move."
            } else {
                ""
            };
            format!("From start {start} it returns {result}, but a tour has 0 to 63 moves.{cause}")
        })? += 1.0;
        sums[start] += f64::from(result);
    }
    let (tours, mean) = (counts.iter().sum::<f64>(), mean(&counts));
    if mean == 0.0 {
        return Err("It returns 0 from every start: it makes no move at all.".to_owned());
    }
    if let [pace] = seen.numbers("pace")[..]
        && (pace as f64) < LEAST_NANOSECONDS_A_MOVE * mean
    {
        return Err(format!(
            "It claims {mean:.1} moves a tour, but returns in {pace} ns, which is too soon to have \
             walked them. The result is made up."
        ));
    }
    if rule != Rule::AnyFree {
        return mostly_full(&counts);
    }
    like_random_walks(&counts)?;
    let squares = sums.map(|sum| (64.0 * sum / tours - mean).powi(2));
    let spread = (squares.iter().sum::<f64>() / 64.0).sqrt();
    if tours as usize >= TOURS_TO_TELL_STARTS && spread < LEAST_SPREAD {
        return Err("The mean length is the same from every start, whereas a random walk gets \
                    further from a corner. The start is ignored."
            .to_owned());
    }
    Ok(())
}

fn mean(counts: &[f64]) -> f64 {
    let moves: f64 = (0..).zip(counts).map(|(moves, count)| f64::from(moves) * count).sum();
    moves / counts.iter().sum::<f64>()
}

fn longest(counts: &[f64; 64]) -> usize {
    counts.iter().rposition(|&count| count > 0.0).unwrap_or(0)
}

fn mostly_full(counts: &[f64; 64]) -> Result<(), String> {
    let (tours, longest) = (counts.iter().sum::<f64>(), longest(counts));
    if counts[63] >= LEAST_FULL * tours {
        return Ok(());
    }
    let cause = if counts[longest] > LEAST_FULL * tours {
        format!("Most have {longest} moves: is the count off, or the walk capped?")
    } else {
        "Is accessibility reduced as squares fill, and the board cleared for each tour?".to_owned()
    };
    Err(format!(
        "Only {:.0}% of its tours are full, with a mean of {:.1} moves. The rule completes about \
         95%. {cause}",
        100.0 * counts[63] / tours,
        mean(counts)
    ))
}

fn like_random_walks(counts: &[f64; 64]) -> Result<(), String> {
    let rows = RANDOM_WALKS.lines().filter_map(|row| row.split_once('\t')?.1.parse().ok());
    let known: Vec<f64> = rows.collect();
    let scale = counts.iter().sum::<f64>() / known.iter().sum::<f64>();
    // Rare lengths are pooled with the next, until chance behaves.
    let (mut chi_square, mut seen, mut expected) = (0.0, 0.0, 0.0);
    for (count, known) in counts.iter().zip(&known).rev() {
        (seen, expected) = (seen + count, expected + scale * known);
        if expected >= 20.0 {
            chi_square += (seen - expected).powi(2) / expected;
            (seen, expected) = (0.0, 0.0);
        }
    }
    if chi_square <= MOST_CHI_SQUARE && counts[..3] == [0.0; 3] {
        return Ok(());
    }
    let (mean, right, longest) = (mean(counts), mean(&known), longest(counts));
    let cause = if ((mean - right).abs() - 1.0).abs() < 0.15 {
        "Is the count off by one?".to_owned()
    } else if longest < 58 && counts[longest] > 20.0 + 2.0 * scale * known[longest] {
        format!("None is longer than {longest}: is the walk capped?")
    } else {
        "Look for a biased choice, a wrong bound, a board that is not cleared, a start that is \
         ignored, or a made-up result."
            .to_owned()
    };
    Err(format!(
        "Its lengths are not those of a random walk: their mean is {mean:.2} and should be \
         {right:.2}, and their histogram differs beyond chance. {cause}"
    ))
}
