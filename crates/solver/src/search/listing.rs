//! Every tour, once.
//!
//! A tour is found first, and its edges become the decisions. Reversing the last of them leaves just the tours
//! that differ there, and so on up. Memory holds only the decisions on the way to the present tour, and no
//! branch is entered far that has no tour.

use graph::Node;

use super::branching::{Decision, Restarts, Search};
use super::stop::Stop;
use super::task::Task;
use crate::visit::Visit;

/// Returns `Ok` if `visit` breaks. When all tours have been listed, it ends with a conflict.
pub(super) fn list(
    search: &mut Search<'_, '_>,
    task: &Task<'_>,
    visit: Visit<'_, Node>,
) -> Result<(), Stop> {
    let mut decisions = Vec::new();
    let mut restarts = Some(Restarts::new());
    loop {
        let mut outcome = search
            .solve()
            .and_then(|()| fix_two_factor(search, &mut decisions));
        if outcome.is_ok() {
            for tour in task.numberings(search.state.tour(task)) {
                if visit(tour).is_break() {
                    return Ok(());
                }
            }
            // The next tour is sought as if this one had failed. A restart would list it again.
            outcome = Err(Stop::Conflict);
            restarts = None;
        }
        let conflicts = search.backtrack(outcome, &mut decisions)?;
        if restarts
            .as_mut()
            .is_some_and(|restarts| restarts.count(conflicts))
        {
            search.take_back_all(&mut decisions);
        }
    }
}

fn fix_two_factor(search: &mut Search<'_, '_>, decisions: &mut Vec<Decision>) -> Result<(), Stop> {
    for node in 0..search.state.len() as Node {
        for mate in search.state.mates(node) {
            if search.state.edges_needed(node) > 0 && search.state.is_undecided([node, mate]) {
                search.decide([node, mate], decisions)?;
            }
        }
    }
    Ok(())
}
