//! Counting tours one by one, which suits a question with few of them or with conditions that a sweep cannot keep.

use std::ops::ControlFlow;

use geometry::Question;
use progress::{Meter, Stopped};

use crate::budget::Memory;
use crate::error::{Error, Result};
use crate::subsets::Subsets;
use crate::watcher::Watcher;

/// From so many solutions on, a puzzle may be loose enough for counting by subsets to win.
const MANY_SOLUTIONS: u64 = 16;

/// Listing a solution takes about as long as so many steps of counting by subsets.
const SUBSET_STEPS_PER_SOLUTION: u64 = 2000;

/// Each time that the tours listed have doubled, [`Subsets`] gets about as long as the listing has had.
pub(crate) fn count(question: &Question, memory: &Memory, watcher: &Watcher<'_>) -> Result<u64> {
    let mut listed = 0_u64;
    let mut subsets = None;
    let mut count_by_subsets =
        |budget| match subsets.get_or_insert_with(|| Subsets::new(question, memory)) {
            Some(subsets) => {
                Meter::new(&mut watcher.for_subtask()).within(budget, |meter| subsets.count(meter))
            }
            None => Ok(None),
        };

    let mut by_subsets = Ok(None);
    let _ = solver::list(question, None, &mut watcher.for_subtask(), &mut |_| {
        listed += 1;
        if listed >= MANY_SOLUTIONS && listed.is_power_of_two() {
            by_subsets = count_by_subsets(listed.saturating_mul(SUBSET_STEPS_PER_SOLUTION));
        }
        match by_subsets {
            Ok(None) => ControlFlow::Continue(()),
            Ok(Some(_)) | Err(Stopped) => ControlFlow::Break(()),
        }
    })?;
    Ok(by_subsets
        .map_err(|Stopped| Error::GaveUp)?
        .unwrap_or(listed))
}
