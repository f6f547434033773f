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
    let mut walks = vec![forward, backward];
    if is_cycle {
        let (anchor, wanted_index) = fixed[0];
        for walk in &mut walks {
            if let Some(index) = walk.iter().position(|&node| node == anchor) {
                walk.rotate_left((length + index - wanted_index) % length);
            }
        }
    }
    walks.retain(|walk| fixed.iter().all(|&(node, index)| walk[index] == node));
    walks
}
