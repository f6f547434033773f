//! A case's rule, in a student's words.

use rules::{Criterion, Measure, Rule};

pub(super) fn is_warnsdorff(rule: &Rule) -> bool {
    rule.criteria
        == [Criterion {
            measure: Measure::Access,
            is_high: false,
        }]
}

/// What findings call the rule.
pub fn rule_name(rule: &Rule) -> &'static str {
    if is_warnsdorff(rule) {
        "Warnsdorff's rule"
    } else {
        "the assignment's rule"
    }
}

/// What the rule asks, for the student's guide.
pub fn rule_in_words(rule: &Rule) -> String {
    let wanted = rule.criteria.iter().map(|&Criterion { measure, is_high }| {
        let (fewest, lowest, nearest) = if is_high {
            ("most", "highest", "furthest from")
        } else {
            ("fewest", "lowest", "nearest to")
        };
        match measure {
            Measure::Access => format!("from which the {fewest} free squares can be reached"),
            Measure::Static => format!("with the {fewest} squares in reach on an empty board"),
            Measure::Next => {
                format!("whose most confined free neighbour has the {fewest} free squares in reach")
            }
            Measure::Sum => {
                format!("whose free neighbours have the {lowest} total of free squares in reach")
            }
            Measure::Centre => format!("{nearest} the centre"),
        }
    });
    let wanted = Vec::from_iter(wanted).join("; among equals, to one ");
    format!("go to a free square {wanted}")
        .trim_end()
        .to_owned()
}
