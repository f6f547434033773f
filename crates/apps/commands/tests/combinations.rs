//! The manual shows what the code has.

#[test]
fn the_table_of_options_is_that_of_the_refusals() {
    let table = commands::combinations::as_markdown();
    let manual = include_str!("../../../../docs/reference/combinations.md");
    assert!(
        manual.contains(&table),
        "docs/reference/combinations.md should have:\n{table}"
    );
}
