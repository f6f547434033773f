//! Roughly how many loops a network has, before any is counted.

use graph::Network;

/// Stands for "certain" and keeps every sum finite.
const SURE: f64 = 1e9;
const ROUNDS: usize = 60;

/// The natural logarithm of the ways to give every node two links, by belief propagation (the Bethe
/// estimate). For a knight, it is within a factor of three or so of the loops through all
/// nodes.
pub(crate) fn log_of_loops(network: &Network<'_>) -> f64 {
    let mut links_of = vec![Vec::new(); network.nodes.len()];
    for (index, link) in network.links.iter().enumerate() {
        for (side, end) in link.ends.iter().enumerate() {
            links_of[network.nodes.partition_point(|node| node < end)].push(2 * index + side);
        }
    }
    let weight = |end: usize| if network.links[end / 2].is_required { SURE.sqrt() } else { 1.0 };
    // For each end of each link: the odds that the link is drawn, as that end sees it.
    let mut odds = vec![1.0_f64; 2 * network.links.len()];
    for own in std::iter::repeat_n(&links_of, ROUNDS).flatten() {
        // The ways among the links before each, and among those after it, make those among the others.
        let incoming = Vec::from_iter(own.iter().map(|&end| weight(end) * odds[end ^ 1]));
        let before = incoming
            .iter()
            .scan([0.0; 2], |ways, &next| Some(std::mem::replace(ways, with(*ways, next))));
        let mut after = [0.0; 2];
        for ((&end, before), &own) in own.iter().zip(Vec::from_iter(before)).zip(&incoming).rev() {
            let (one, two) = (before[0] + after[0], before[1] + after[1] + before[0] * after[0]);
            odds[end] = (odds[end] * (one / two.max(1e-100)).clamp(1.0 / SURE, SURE)).sqrt();
            after = with(after, own);
        }
    }
    let at_node =
        |own: &Vec<usize>| ways(own.iter().map(|&end| weight(end) * odds[end ^ 1]))[1].ln();
    let at_link = |end| (weight(end) * (1.0 + weight(end) * odds[end] * odds[end + 1])).ln();
    let counted_twice: f64 = (0..odds.len()).step_by(2).map(at_link).sum();
    links_of.iter().map(at_node).sum::<f64>() - counted_twice
}

/// The total weight of the ways to choose one of these, and two.
fn ways(weights: impl Iterator<Item = f64>) -> [f64; 2] {
    weights.fold([0.0; 2], with)
}

/// The weights of choosing one item and two, once an item of this weight is added.
fn with([one, two]: [f64; 2], weight: f64) -> [f64; 2] {
    [one + weight, two + one * weight]
}
