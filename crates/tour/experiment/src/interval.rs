//! 95% confidence intervals.

use crate::counts::Counts;

/// The normal distribution has 95% of its weight within so many standard deviations.
const Z: f64 = 1.959_963_984_540_054;

/// Wilson's interval for a share, which stays honest at 0 and at 1.
pub(crate) fn of_share(hits: u64, tries: u64) -> [f64; 2] {
    let low = |hits: f64, tries: f64| {
        let spread = Z * (hits * (tries - hits) / tries + Z * Z / 4.0).sqrt();
        // This form of (hits + Z²/2 - spread) / (tries + Z²) loses no digits, and is exact at 0.
        hits * hits / tries / (hits + Z * Z / 2.0 + spread)
    };
    [
        low(hits as f64, tries as f64),
        1.0 - low((tries - hits) as f64, tries as f64),
    ]
}

/// Student's interval for the mean length, which lies between 0 and `full_length`.
pub(crate) fn of_mean(counts: &Counts, full_length: u32) -> [f64; 2] {
    let totals = counts.totals(full_length);
    let tours = totals.tours as f64;
    let mean = totals.mean();
    let most = f64::from(full_length);
    if counts.lengths.len() == 1 {
        // Equal tours show no spread. But a share this large of others, of any length, could have
        // gone unseen.
        let [_, unseen] = of_share(0, totals.tours);
        return [mean - unseen * mean, mean + unseen * (most - mean)];
    }
    let square = |(&moves, &count): (&u32, &u64)| count as f64 * (f64::from(moves) - mean).powi(2);
    let variance = counts.lengths.iter().map(square).sum::<f64>() / (tours - 1.0);
    let half = student(tours - 1.0) * (variance / tours).sqrt();
    [(mean - half).max(0.0), (mean + half).min(most)]
}

/// What takes the place of [`Z`] with so many degrees of freedom: Fisher's expansion, which is good
/// to 1% from 3 on.
fn student(freedom: f64) -> f64 {
    match freedom {
        ..1.5 => 12.706,
        ..2.5 => 4.303,
        _ => Z + (2.372_271 + (2.822_499 + 2.555_850 / freedom) / freedom) / freedom,
    }
}

/// The decimals that tell the ends of an interval apart, and never fewer than `least`.
pub(crate) fn decimals([low, high]: [f64; 2], least: usize) -> usize {
    if high > low {
        ((1.0 - (high - low).log10()).ceil() as usize).clamp(least, 9)
    } else {
        least
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The examples of Newcombe, "Two-sided confidence intervals for the single proportion", 1998.
    #[test]
    fn shares_have_their_published_intervals() {
        for (hits, tries, expected) in [
            (81, 263, [0.2553, 0.3662]),
            (0, 20, [0.0, 0.1611]),
            (1, 29, [0.0061, 0.1718]),
        ] {
            assert_eq!(
                of_share(hits, tries).map(|end| (end * 1e4).round() / 1e4),
                expected
            );
        }
        assert_eq!((of_share(0, 7)[0], of_share(7, 7)[1]), (0.0, 1.0));
    }

    #[test]
    fn the_quantile_fits_its_table() {
        for (freedom, known) in [(3.0, 3.182), (10.0, 2.228), (63.0, 1.998), (1e6, 1.960)] {
            assert!((student(freedom) / known - 1.0).abs() < 0.01);
        }
    }
}
