//! Looking up many classes in a sorted list at once, by *galloping* search.

use crate::class::Class;

/// The next class is nearly always among so many that follow the last. They fill one cache line.
const WINDOW: usize = 8;

/// `wanted` has sorted classes, each with a tag. For each that is in the list, `found` gets its tag and its index there.
#[inline]
pub(crate) fn find_each(
    wanted: &[(Class, u32)],
    list: &[Class],
    mut found: impl FnMut(u32, usize),
) {
    let (Some(&first), Some(&last)) = (list.first(), list.last()) else {
        return;
    };
    let wanted = &wanted[wanted.partition_point(|&(class, _)| class < first)..];
    let mut index = 0;
    for &(class, tag) in wanted.iter().take_while(|&&(class, _)| class <= last) {
        index = first_not_below(class, list, index);
        if list[index] == class {
            found(tag, index);
        }
    }
}

/// The index of the first class in the list, from `start` on, that is not below this one.
#[inline(always)]
fn first_not_below(class: Class, list: &[Class], mut start: usize) -> usize {
    let mut stride = WINDOW;
    while list.get(start + stride).is_some_and(|&ahead| ahead < class) {
        start += stride;
        stride *= 2;
    }
    let below = match list[start..].first_chunk::<WINDOW>() {
        // To count takes no branches, where a binary search would.
        Some(window) if stride == WINDOW => {
            window.iter().map(|&other| usize::from(other < class)).sum()
        }
        _ => list[start..list.len().min(start + stride)].partition_point(|&other| other < class),
    };
    start + below
}
