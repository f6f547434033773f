//! The ways of numbering one path or cycle.

/// The numberings, in either direction, that have each `fixed` node at its index. A cycle without a
/// fixed node stands for itself, and so has just one.
pub fn numberings<T: Copy + PartialEq>(
    forward: Vec<T>,
    is_cycle: bool,
    fixed: &[(T, usize)],
) -> Vec<Vec<T>> {
    if is_cycle && fixed.is_empty() {
        return vec![forward];
    }
    let length = forward.len();
    let backward = forward.iter().rev().copied().collect();
    let mut tours = vec![forward, backward];
    if is_cycle {
        let (anchor, index) = fixed[0];
        for tour in &mut tours {
            let now = tour
                .iter()
                .position(|&at| at == anchor)
                .expect("a tour has every node");
            tour.rotate_left((length + now - index) % length);
        }
    }
    tours.retain(|tour| fixed.iter().all(|&(node, index)| tour[index] == node));
    tours
}
