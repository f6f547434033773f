//! Roughly how many loops a reduction has, before any is counted.

use graph::{Exit, Reduction};

/// Stands for "certain" and keeps every sum finite.
const SURE: f64 = 1e9;
const ROUNDS: usize = 60;

/// The natural logarithm of the ways to give every node two edges, by belief propagation (the Bethe
/// estimate). For a knight, it is within a factor of three or so of the loops through all
/// nodes.
pub(crate) fn log_of_loops(reduction: &Reduction) -> f64 {
    // The two ends of edge `e` are `2e` and `2e + 1`.
    let ends_at = |node| {
        let end = |exit: &Exit| 2 * exit.edge as usize + usize::from(node > exit.to);
        Vec::from_iter(reduction.exits(node).iter().map(end))
    };
    let edges_of: Vec<_> = (0..reduction.hubs().end).map(ends_at).collect();
    let weight = |end: usize| {
        if reduction.edges[end / 2].is_required {
            SURE.sqrt()
        } else {
            1.0
        }
    };
    // For each end of each edge: the odds that the edge is drawn, as that end sees it.
    let mut odds = vec![1.0_f64; 2 * reduction.edges.len()];
    for own in std::iter::repeat_n(&edges_of, ROUNDS).flatten() {
        // The ways among the edges before each, and among those after it, make those among the others.
        let incoming: Vec<_> = own.iter().map(|&end| weight(end) * odds[end ^ 1]).collect();
        let before = incoming.iter().scan([0.0; 2], |ways, &next| {
            Some(std::mem::replace(ways, with(*ways, next)))
        });
        let mut after = [0.0; 2];
        for ((&end, before), &own) in own.iter().zip(Vec::from_iter(before)).zip(&incoming).rev() {
            let one = before[0] + after[0];
            let two = before[1] + after[1] + before[0] * after[0];
            odds[end] = (odds[end] * (one / two.max(1e-100)).clamp(1.0 / SURE, SURE)).sqrt();
            after = with(after, own);
        }
    }
    let at_node =
        |own: &Vec<usize>| ways(own.iter().map(|&end| weight(end) * odds[end ^ 1]))[1].ln();
    let at_edge = |end| (weight(end) * (1.0 + weight(end) * odds[end] * odds[end + 1])).ln();
    let counted_twice: f64 = (0..odds.len()).step_by(2).map(at_edge).sum();
    edges_of.iter().map(at_node).sum::<f64>() - counted_twice
}

/// The total weight of the ways to choose one of these, and two.
fn ways(weights: impl Iterator<Item = f64>) -> [f64; 2] {
    weights.fold([0.0; 2], with)
}

/// The weights of choosing one item and two, once an item of this weight is added.
fn with([one, two]: [f64; 2], weight: f64) -> [f64; 2] {
    [one + weight, two + one * weight]
}
