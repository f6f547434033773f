//! What a program says in words.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::output::Output;
use crate::assignment::{Case, Expect};
use crate::verdict::Halt;
use crate::wording::ending;

/// The usual ways to say in English that there is no tour.
static DENIAL: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        r"\bno\b[^.,!\n]{0,40}\b(solution|tour|path|route|way|answer|result)s?\b",
        r"(\bnot|n't|n’t|\bcannot|\bunable to|\bfailed to)\s+(be\s+)?(exist|found|possible|find|solv|complet|done|feasible)",
        r"\b(there\s+is(n't|\s+not|\s+none)|none\s+(exists|found))\b",
        r"\b(impossible|unsolvable|infeasible)\b",
        r"(^|[:?>]\s*)(no|none|false)[.!]?\s*$",
    ];
    Regex::new(&format!("(?im){}", forms.join("|"))).expect("it is a pattern")
});

/// An answer comes at the end, and to search more than this would take long.
const MOST_BYTES: usize = 1 << 16;

fn has_match(output: &Output, pattern: &Regex) -> bool {
    output.texts.iter().any(|text| {
        let text = &text.content;
        let start = (text.len().saturating_sub(MOST_BYTES)..).find(|&at| text.is_char_boundary(at));
        pattern.is_match(&crate::wording::without_escapes(
            &text[start.unwrap_or(0)..],
        ))
    })
}

/// Whether it says that there is no tour, in the usual words or in those that the case asks for.
pub(super) fn denies_a_tour(case: &Case, output: &Output) -> bool {
    let asked = case.says.as_ref().filter(|_| case.expect == Expect::None);
    has_match(output, asked.unwrap_or(&DENIAL))
}

/// Checks that the output says what the case wants it to.
pub(super) fn check(case: &Case, output: &Output) -> Result<(), Halt> {
    let quote = || ending(&output.all_text());
    match &case.says {
        _ if case.expect == Expect::None && !denies_a_tour(case, output) => {
            Err(Halt::Doubt(format!(
                "It must say that there is no tour, and the grader does not find that in its words:{}",
                quote()
            )))
        }
        Some(pattern) if !has_match(output, pattern) => Err(Halt::Fault(format!(
            "Its output must match `{}`, but ends:{}",
            pattern.as_str(),
            quote()
        ))),
        _ => Ok(()),
    }
}
