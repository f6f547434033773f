//! The first thing wrong with a walk, and its wording.

use std::fmt;

use crate::{Board, Grouped, Naming, Shape, Square, Symmetry, Terms};

/// Why a walk is no tour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The rule that is broken.
    pub kind: FaultKind,
    /// The first number that is wrong or missing, in the walk's own numbering.
    pub step: u64,
    /// How many squares the piece had rightly visited before it.
    pub reached: usize,
    /// The squares at fault.
    pub squares: Vec<Square>,
    pub(crate) detail: Detail,
    pub(crate) shape: Box<Shape>,
}

/// The rules that a walk can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// The numbers skip one.
    MissingNumber,
    /// Two squares have one number.
    RepeatedNumber,
    /// A square is visited again.
    Revisit,
    /// The piece stands on a hole.
    Hole,
    /// Two squares in turn are no move apart.
    NoMove,
    /// The piece makes a forbidden move.
    Forbidden,
    /// A required move is not made.
    MissedMove,
    /// The walk ends too soon, though a move remains.
    Short,
    /// The walk ends too soon, with no move left.
    Stuck,
    /// A given's step is elsewhere, or its square has another step.
    MissedGiven,
    /// A waypoint is passed before a lower one.
    OutOfOrder,
    /// The last square is no move from the first, as it was asked to be.
    NotClosed,
    /// The figure lacks the symmetry that was asked for.
    NotSymmetric,
    /// The rows or the columns do not share one sum, as they were asked to.
    NotMagic,
    /// Two moves cross or touch, as they were asked not to.
    Crossing,
}

/// The facts that the wording of some kinds of fault needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    None,
    /// The number after a missing one, as it was written. It may be too large for any integer.
    NextNumber(String),
    /// The step at which the square was first visited.
    FirstVisit(u64),
    /// A free square in reach of the walk's end.
    Onward(Square),
    /// The step that the board gives for the square.
    Given(u64),
    /// The number of a waypoint that is still due, and of the one that is passed too early.
    Waypoints([u64; 2]),
    Symmetry(Symmetry),
}

impl Fault {
    /// A sentence or two that explain it.
    pub fn text(&self, naming: Naming) -> String {
        let Self {
            step,
            ref squares,
            ref detail,
            ref shape,
            ..
        } = *self;
        let name = |square| shape.name(square, naming);
        let open_squares = shape.len();
        let [first, last] = [squares.first(), squares.last()]
            .map(|square| square.copied().map(name).unwrap_or_default());
        match (self.kind, detail) {
            (_, Detail::NextNumber(next)) => {
                format!("The number {step} is missing: the next is {next}, on {last}.")
            }
            (_, Detail::FirstVisit(earlier)) => {
                format!("{last} is visited twice, at {earlier} and at {step}.")
            }
            (_, &Detail::Onward(next)) => self.too_short(
                &last,
                &format!("not stuck: it could go on to {}", name(next)),
            ),
            (_, &Detail::Given(given)) if given == open_squares => {
                format!("Step {step} is on {last}, but the walk must end there.")
            }
            (_, Detail::Given(given)) if (1..open_squares).contains(given) => {
                format!("Step {step} is on {last}, but the board has {given} given there.")
            }
            (_, Detail::Given(given)) => format!(
                "Step {step} is on {last}, but the board has {given} given there. That is out of \
                 range: the steps run from 1 to {open_squares}."
            ),
            (_, Detail::Waypoints([due, early])) => {
                format!("The waypoint {early} on {last} is passed before {due} on {first}.")
            }
            (_, Detail::Symmetry(wanted)) => format!("The figure has no {wanted} symmetry."),
            (FaultKind::RepeatedNumber, _) => {
                format!("The number {step} is used twice, on {first} and {last}.")
            }
            (FaultKind::Hole, _) => format!("Step {step} is on {last}, which is a hole."),
            (FaultKind::NoMove, _) => {
                format!(
                    "From {} on {first} to {step} on {last} is {}.",
                    step - 1,
                    self.no_move()
                )
            }
            (FaultKind::Forbidden, _) => {
                format!(
                    "From {} on {first} to {step} on {last} is a forbidden move.",
                    step - 1
                )
            }
            (FaultKind::MissedMove, _) => {
                format!("The required move between {first} and {last} is not made.")
            }
            (FaultKind::Stuck, _) => self.too_short(&last, "stuck there"),
            (FaultKind::MissedGiven, _) if self.reached == 0 => {
                format!("The walk starts on {last}, but must start on {first}.")
            }
            (FaultKind::MissedGiven, _) if self.reached as u64 + 1 == open_squares => {
                format!("The walk ends on {last}, but must end on {first}.")
            }
            (FaultKind::MissedGiven, _) => {
                format!("Step {step} is on {last}, but the board has it given on {first}.")
            }
            (FaultKind::NotClosed, _) if shape.forbids(squares[0], squares[1]) => {
                format!("The tour does not close: the move from {first} to {last} is forbidden.")
            }
            (FaultKind::NotClosed, _) => {
                format!("The tour does not close: {first} is no move from {last}.")
            }
            (FaultKind::Crossing, _) => {
                let [a, b, c, d] = [0, 1, 2, 3].map(|index| name(squares[index]));
                format!("The move from {c} to {d} meets the one from {a} to {b}.")
            }
            (FaultKind::NotMagic, _) => "The rows or the columns do not share one sum.".to_owned(),
            _ => format!("No {} is visited.", shape.terms().square),
        }
    }

    fn no_move(&self) -> String {
        let size = self.shape.size();
        let piece = self.shape.piece().noun();
        let from = size.in_box(self.squares[0]);
        let to = size.in_box(self.squares[1]);
        let [rows, cols, layers] = [0, 1, 2].map(|axis| from[axis].abs_diff(to[axis]));
        match self.shape.board() {
            Board::Graph(_) => "no edge of the graph".to_owned(),
            Board::Flat(_) => {
                format!("no {piece}'s move: it goes {rows} up or down and {cols} across")
            }
            Board::Box(_) => format!(
                "no {piece}'s move: it goes {rows} up or down, {cols} across and {layers} through the layers"
            ),
        }
    }

    fn too_short(&self, end: &str, outlook: &str) -> String {
        let Terms { squares, .. } = self.shape.terms();
        format!(
            "The walk is legal, but visits only {} of {} {squares}: it ends at {} on {end}. The {} \
             is {outlook}.",
            Grouped(self.reached as u64),
            Grouped(self.shape.len()),
            self.step - 1,
            self.shape.walker()
        )
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Naming::Full))
    }
}
