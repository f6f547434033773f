//! How a listing hands over its tours, and is told to stop.

use std::ops::ControlFlow;

use progress::Stopped;

/// Takes each tour in turn. `Break` ends the listing.
pub(crate) type Visit<'a, T> = &'a mut dyn FnMut(Vec<T>) -> ControlFlow<()>;

/// How a listing ended: `Break` if its visitor stopped it, and `Continue` if it has seen every tour.
pub(crate) type Listed = Result<ControlFlow<()>, Stopped>;

/// The first tour of a listing.
pub(crate) fn first_tour<T>(
    list: impl FnOnce(Visit<'_, T>) -> Listed,
) -> Result<Option<Vec<T>>, Stopped> {
    let mut first = None;
    let _ = list(&mut |tour| {
        first = Some(tour);
        ControlFlow::Break(())
    })?;
    Ok(first)
}

/// Lists some cases one after another, until the visitor stops one.
pub(crate) fn list_each<T>(
    cases: impl IntoIterator<Item = T>,
    mut list: impl FnMut(T) -> Listed,
) -> Listed {
    for case in cases {
        if list(case)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}
