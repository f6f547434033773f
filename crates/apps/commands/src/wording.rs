//! The sentences that several commands or front ends share.

use backtrack::Hopeless;
use geometry::{
    Attempt, Board, Grouped, Magic, Naming, Partial, Piece, Shape, Size, Square, Walk, listed,
};
use notation::{BoardFile, Caveat, GraphFile, Reading};
use rules::{Criterion, Ending, Measure, Settled, Step};

pub(crate) const NO_WALK: &str = "This is a board or a puzzle, and not a walk.";

/// Why the textbook's search need not begin on a dark square.
pub const ODD_BOARD: &str =
    "On an odd board every tour starts on the colour of the corners, which has one square more.";

/// `a1`, `a1 and b2`, or `a1, b2 and c3`.
pub fn names(naming: Naming, size: Size, squares: impl IntoIterator<Item = Square>) -> String {
    listed(
        squares.into_iter().map(|square| naming.of(size, square)),
        "and",
    )
}

/// As [`names`], with chess names alone.
pub fn chess_names(board: &Shape, squares: impl IntoIterator<Item = Square>) -> String {
    names(Naming::Chess, board.size(), squares)
}

/// `zebra's tour of the 5x6 torus with 2 holes`, for the noun `tour`. The knight goes without saying.
pub(crate) fn of_the_board(noun: &str, shape: &Shape) -> String {
    let whose = if *shape.piece() == Piece::KNIGHT {
        String::new()
    } else {
        format!("{}'s ", shape.piece().noun())
    };
    let size = shape.size();
    let board = match shape.board() {
        Board::Flat(board) => format!("{size} {}", board.wrap().noun()),
        Board::Box(_) => format!("{size} box"),
        Board::Graph(_) => "graph".to_owned(),
    };
    let lacks = [
        (size.area() - shape.len(), "hole"),
        (shape.walls().len() as u64, "forbidden move"),
    ];
    let lacks = lacks.into_iter().filter(|&(count, _)| count > 0);
    let lacks = listed(
        lacks.map(|(count, thing)| {
            if count == 1 {
                format!("a {thing}")
            } else {
                some(count, thing)
            }
        }),
        "and",
    );
    format!(
        "{whose}{noun} of the {board}{}{lacks}",
        if lacks.is_empty() { "" } else { " with " }
    )
}

/// `1 hole`, or `1,000 holes`.
pub(crate) fn some(count: u64, thing: &str) -> String {
    format!(
        "{} {thing}{}",
        Grouped(count),
        if count == 1 { "" } else { "s" }
    )
}

/// The sentence that goes with every answer about a graph.
pub(crate) fn how_the_graph_was_read(graph: &GraphFile) -> String {
    let shape = graph.question.shape();
    let vertices = if shape.len() == 1 {
        "vertex"
    } else {
        "vertices"
    };
    let required = match graph.question.required().len() {
        0 => String::new(),
        count => format!(", of which it requires {count}"),
    };
    format!(
        "The graph was read as {}: {} {vertices} and {}{required}.",
        graph.format.name(),
        Grouped(shape.len()),
        some(shape.edge_count(), "edge")
    )
}

/// The sentence that goes with every answer about a board from a file.
pub(crate) fn how_it_was_read(board: &BoardFile) -> String {
    let shape = board.question.shape();
    let givens = board.question.numbers().len() as u64;
    let size = shape.size();
    let holes = some(shape.size().area() - shape.len(), "hole");
    let open = some(shape.len(), "open square");
    let givens = some(
        givens,
        if board.question.is_ordered() {
            "waypoint"
        } else {
            "given"
        },
    );
    let base = if board.counts_from_zero {
        " Its 0 is step 1, and so on."
    } else {
        ""
    };
    format!("The board was read as {size}: {open}, {holes} and {givens}.{base}")
}

/// Some lines on a walk that has been read: what the tour is, or its first fault.
pub fn verdict(reading: &Reading) -> Vec<String> {
    match reading.attempt.fault() {
        _ if reading.caveat == Some(Caveat::NoWalk) => vec![NO_WALK.to_owned()],
        Some(fault) => vec![format!("Not a tour. {fault}")],
        None => description(&reading.attempt),
    }
}

/// Some lines on a walk that may leave squares out: its length, or its first fault.
pub(crate) fn partial_verdict(walk: &Attempt, asked: Partial) -> Vec<String> {
    let kind = if asked == Partial::Uncrossed {
        "an uncrossed"
    } else {
        "a legal"
    };
    if let Some(fault) = walk.fault() {
        return vec![format!("Not {kind} walk. {fault}")];
    }
    let shape = walk.shape();
    let path = walk.path();
    let [first, last] = [path[0], path[path.len() - 1]].map(|end| shape.name(end, Naming::Full));
    let mut lines = vec![format!(
        "It is {kind} {}, from {first} to {last}.",
        of_the_board(if walk.is_loop() { "loop" } else { "walk" }, shape)
    )];
    lines.push(format!(
        "It has {}, and visits {} of {} {}.",
        some(moves_of(walk), "move"),
        Grouped(path.len() as u64),
        Grouped(shape.len()),
        shape.terms().squares
    ));
    if !walk.is_loop() && walk.can_close(asked) {
        lines.push(format!("One move more makes it {kind} loop."));
    }
    lines
}

/// The length of a walk, with the move that closes a loop.
pub(crate) fn moves_of(walk: &Attempt) -> u64 {
    (walk.path().len() as u64 + u64::from(walk.is_loop())).saturating_sub(1)
}

fn description(tour: &Attempt) -> Vec<String> {
    let shape = tour.shape();
    let path = tour.path();
    let kind = if tour.is_closed() {
        "A closed"
    } else {
        "An open"
    };
    let [first, last] = [path[0], path[path.len() - 1]].map(|end| shape.name(end, Naming::Full));
    let headline = format!(
        "{kind} {}, from {first} to {last}.",
        of_the_board("tour", shape)
    );
    if shape.flat().is_none() {
        return vec![headline];
    }
    let magic = match tour.magic() {
        Magic::None => "none".to_owned(),
        Magic::Semi(sum) => format!("semi. Rows and columns sum to {sum}, but not both diagonals"),
        Magic::Oblong { rows, cols } => format!("semi. Rows sum to {rows}, and columns to {cols}"),
        Magic::Full(sum) => format!("full. Rows, columns and both diagonals sum to {sum}"),
    };
    let symmetries = Vec::from_iter(tour.symmetries().iter().map(ToString::to_string)).join(", ");
    let mut lines = vec![
        headline,
        format!("Magic: {magic}."),
        format!(
            "Symmetry: {}.",
            if symmetries.is_empty() {
                "none"
            } else {
                &symmetries
            }
        ),
    ];
    if let Some((turns, crossings)) = tour.turns().zip(tour.crossings()) {
        lines.push(format!(
            "Turns: {}. Crossings: {}.",
            Grouped(turns),
            Grouped(crossings)
        ));
    }
    lines
}

/// Why a backtracking search leaves the square named `left`. `witnesses` names the squares that show it.
pub fn retreat(why: Hopeless, left: impl std::fmt::Display, witnesses: &str) -> String {
    match why {
        Hopeless::Stuck => "stuck".to_owned(),
        Hopeless::Exhausted => format!("every move from {left} has failed"),
        Hopeless::TwoLastSquares => {
            format!("pruned, as {witnesses} have one exit each, and only one can be last")
        }
        Hopeless::LastSquareColour => format!(
            "pruned, as {witnesses} has one exit and so must be last, but has the wrong colour"
        ),
        Hopeless::CutOff => format!("pruned, as no chain of free squares joins {witnesses}"),
        Hopeless::Proved => {
            format!("pruned, as the solver proves that no tour goes on from {left}")
        }
    }
}

/// Why a rule chose the square that it did.
pub fn choice(step: &Step, size: Size) -> String {
    let finalists = step.choices.iter().filter(|choice| choice.is_finalist);
    let are_all = finalists.clone().count() == step.choices.len();
    let tied = names(Naming::Chess, size, finalists.map(|choice| choice.square));
    match step.settled {
        Settled::Forced => "it is the only free square in reach".to_owned(),
        Settled::By(criterion) if are_all => format!("it {}", merit(criterion)),
        Settled::By(criterion) => format!("{tied} tie, but it {}", merit(criterion)),
        Settled::Tie(Ending::Random) if step.choices[0].measures.is_empty() => {
            format!(
                "it is drawn at random from {} free squares",
                step.choices.len()
            )
        }
        Settled::Tie(Ending::Random) => format!("{tied} tie, and it is drawn at random"),
        Settled::Tie(Ending::Order(order)) => {
            format!("{tied} tie, and it comes first in the move order {order}")
        }
    }
}

/// What it means to be best by a criterion.
fn merit(Criterion { measure, is_high }: Criterion) -> String {
    let (most, furthest, highest) = if is_high {
        ("most", "furthest from", "highest")
    } else {
        ("fewest", "nearest to", "lowest")
    };
    let merit = match measure {
        Measure::Access => format!("has the {most} exits"),
        Measure::Static => format!("has the {most} exits on an empty board"),
        Measure::Next if is_high => "has the most exits at its tightest neighbour".to_owned(),
        Measure::Next => "leads on to the square with the fewest exits".to_owned(),
        Measure::Sum => format!("has the {most} exits among all its neighbours"),
        Measure::Centre => return format!("is {furthest} the centre"),
    };
    format!("{merit} (the {highest} {measure})")
}
