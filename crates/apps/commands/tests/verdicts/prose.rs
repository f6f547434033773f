//! Prose on the same lines as a tour, and other things beside it, may keep it from being read. They
//! never make it faulty.

use fastrand::Rng;

use crate::forms::{self, FORMS, Form};
use crate::{Case, verdicts};

const REMARKS: [&str; 16] = [
    " -- is this right?",
    "  # the last row",
    " // done",
    " <- look here",
    "  (64 moves in all)",
    " (closed)",
    " is my answer",
    ". That is all!",
    " - thanks",
    " ... and so on",
    " ? not sure",
    " * see note 2",
    " took 12 ms",
    " % end of tour",
    " ← hier",
    " 3 tries were needed",
];

const OPENINGS: [&str; 6] = [
    "Here it is: ",
    "Solution 1: ",
    "My tour is ",
    "tour = ",
    "So far so good - ",
    "I got ",
];

/// `1`, `2` and `3` are the first squares, and `8` and `9` the last.
const SENTENCES: [&str; 7] = [
    "My tour begins 1, 2, 3 and is closed:",
    "It starts 1 2 3 ...",
    "First moves: 1-2-3",
    "I went from 1 to 2 and then to 3.",
    "The knight ends with 8, 9.",
    "Backwards, it ends 3, 2, 1.",
    "Start 1, finish 9",
];

/// Counts the refusals, and fails on any verdict but that of one tour.
fn refusals(seed: u64, mut text: impl FnMut(&Case, &mut Rng) -> String) -> usize {
    let random = &mut Rng::with_seed(seed);
    let mut refusals = 0;
    let mut wrong = Vec::new();
    for _ in 0..3000 {
        let case = Case::new(random);
        let text = text(&case, random);
        match verdicts(&text) {
            Ok(verdicts) if verdicts == [(case.path.len(), true)] => {}
            Ok(verdicts) => wrong.push(format!("{text:?}\n{verdicts:?}")),
            Err(_) => refusals += 1,
        }
    }
    wrong.sort_by_key(String::len);
    assert!(
        wrong.is_empty(),
        "{} wrong:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(8)].join("\n")
    );
    refusals
}

#[test]
fn a_remark_after_a_line_of_a_tour() {
    let refusals = refusals(11, |case, random| {
        let mut lines: Vec<_> = case.write(&case.path).lines().map(str::to_owned).collect();
        let index = if random.bool() {
            lines.len() - 1
        } else {
            random.usize(..lines.len())
        };
        lines[index] += random.choice(REMARKS).unwrap();
        lines.join("\n") + "\n"
    });
    assert!(refusals < 450, "{refusals}");
}

#[test]
fn words_before_the_first_line_of_a_tour() {
    let refusals = refusals(12, |case, random| {
        random.choice(OPENINGS).unwrap().to_owned() + &case.write(&case.path)
    });
    assert!(refusals < 150, "{refusals}");
}

#[test]
fn a_sentence_that_names_some_of_its_squares() {
    let refusals = refusals(13, |case, random| {
        let are_pairs = random.bool();
        let name = |mark: char| {
            let square = match mark.to_digit(10).map(|digit| digit as usize) {
                Some(step @ 1..=3) => case.path[step - 1],
                Some(step) => case.path[case.path.len() + step - 10],
                None => return mark.to_string(),
            };
            match are_pairs {
                true => format!(
                    "({}, {})",
                    square.row as usize + case.base,
                    square.col as usize + case.base
                ),
                false => case.size.chess_name(square).to_string(),
            }
        };
        let sentence = String::from_iter(random.choice(SENTENCES).unwrap().chars().map(name));
        let tour = case.write(&case.path);
        if random.bool() {
            format!("{sentence}\n{tour}")
        } else {
            format!("{tour}{sentence}\n")
        }
    });
    assert!(refusals < 150, "{refusals}");
}

#[test]
fn a_puzzle_beside_its_solution() {
    refusals(14, |case, random| {
        let Form::Grid(plain) = FORMS[0] else {
            unreachable!()
        };
        let solution = forms::cells(&case.path, case.size, case.base);
        let kept = random.usize(2..9);
        let gap = random.choice(["  ", " => ", " | ", "\t", " -> "]).unwrap();
        let is_left = random.bool();
        let row = |solved: &Vec<String>| {
            let clue = |cell: &String| {
                if random.usize(..kept) == 0 {
                    cell.clone()
                } else {
                    ".".into()
                }
            };
            let mut halves = [
                Vec::from_iter(solved.iter().map(clue)).join(" "),
                solved.join(" "),
            ];
            halves.rotate_left(usize::from(is_left));
            vec![halves.join(gap)]
        };
        forms::grid(&Vec::from_iter(solution.iter().map(row)), plain)
    });
}
