//! The allocator lets a caller survive a refusal, as the counter does to retry in passes.

#[global_allocator]
static ALLOCATOR: cli::Allocator = cli::Allocator;

#[test]
fn a_fallible_allocation_is_refused_without_ending_the_process() {
    let list = progress::memory::try_with_capacity::<u8>(isize::MAX as usize);
    assert!(std::hint::black_box(list).is_err());
    assert!(!progress::memory::is_fallible());
}
