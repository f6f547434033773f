//! Why there is no tour.

mod wording;

use geometry::{Given, Motion, Shape, Square, Symmetry};

use crate::problem::Problem;

/// A proof that there is no tour. `Display` words it so that a person can check it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The kind of argument.
    pub kind: ReasonKind,
    /// The squares that it is about.
    pub squares: Vec<Square>,
    /// If the start was given: another from which there is a tour, if one was found.
    pub working_start: Option<Square>,
    proof: Box<Proof>,
}

/// The kinds of argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReasonKind {
    /// The board has no square, or fewer than three where a loop is wanted.
    TooFewSquares,
    /// No chain of moves joins some squares.
    FallsApart,
    /// The ends are one square, or too far apart to close the tour.
    Ends,
    /// The numbers of light and dark squares do not suit the tour, or its ends or givens.
    Colours,
    /// A board of four rows or columns has no such tour.
    FourLines,
    /// Squares with one way in cannot all be ends.
    DeadEnds,
    /// A square would have to be passed twice.
    Bottleneck,
    /// Some squares need more moves than their neighbours can give.
    TooFewNeighbours,
    /// The moves that are forced leave no way past a square.
    ForcedMoves,
    /// The required moves cannot all be made.
    RequiredMoves,
    /// A given is out of range, or two cannot both hold.
    Givens,
    /// The board's shape or colours rule the symmetry out.
    Symmetry,
    /// The rows, or the columns, cannot share one sum.
    Magic,
    /// Nothing simpler was found than a complete search.
    Search,
}

/// An argument, with the facts of the question that it uses.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Proof {
    argument: Argument,
    shape: Shape,
    closed: bool,
    has_required_moves: bool,
    /// The squares named as first or last.
    ends: Vec<Square>,
}

/// What is argued, with the facts that the reason's squares do not give. `wording.rs` spells out each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    TooFewSquares,
    Isolated,
    Apart {
        without_ends: bool,
    },
    SameEnds,
    EndsTooFar,
    RequiredIsForbidden,
    TooManyRequired {
        moves: usize,
        is_end: bool,
    },
    UnequalColours(ColourCounts),
    EndColours(WrongEnds),
    FourLines {
        are_rows: bool,
    },
    EndLeadsOnlyTo(Square),
    /// With the ends whose colours are wrong, unless there are simply too many.
    DeadEnds(Option<WrongEnds>),
    Bottleneck,
    TooFewNeighbours {
        neighbours: Vec<Square>,
        needed: u64,
        offered: u64,
    },
    ForcedMoves,
    GivenOutOfRange(Given),
    /// The given shares its square with this step.
    GivenOnStep(Given, u64),
    GivenColour(Given),
    GivensApart {
        ends: [Given; 2],
        moves: u64,
        gap: Gap,
    },
    Misprint(Vec<Given>),
    MagicIndivisible {
        are_rows: bool,
    },
    MagicParity(Vec<OddLine>),
    MagicSecondDigit,
    NoMotion(Symmetry),
    /// No motion of the symmetry can reverse an open tour.
    NoMiddle(Symmetry),
    /// A case for each motion of the symmetry.
    Asymmetric(Symmetry, Vec<(Motion, Asymmetry)>),
    Search {
        magic: bool,
        symmetric: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ColourCounts {
    pub light: u64,
    pub dark: u64,
    /// Unless the colours are the chessboard's: a square, and whether it is light.
    pub sample: Option<(Square, bool)>,
}

/// One or two ends, of one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrongEnds {
    pub ends: Vec<Square>,
    pub are_light: bool,
    pub counts: ColourCounts,
}

/// Why the piece cannot go from one given to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gap {
    SameNumber,
    /// The number of moves is odd and the squares have one colour, or the other way round.
    Colours,
    /// The shortest way has so many moves, which is too many.
    Needs(u64),
    /// The same for the shortest way that avoids the other givens.
    NeedsAroundGivens(u64),
    /// There is no way that avoids the other givens.
    Blocked,
}

/// A line whose sum has the wrong parity, if the odd numbers are on one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OddLine {
    pub odd_are_light: bool,
    pub is_row: bool,
    pub index: u32,
    pub odd_numbers: u64,
    /// What the line would have to sum to.
    pub sum: u64,
}

/// Why a motion keeps no tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asymmetry {
    /// It leaves so many squares in place, which is more than two.
    KeepsMany(u64),
    /// It cannot carry the tour round, as it leaves a square in place or else by the colours. To
    /// reverse the tour it lacks squares or moves that are their own images: it has 0 or 1.
    NotCarried {
        kept: Option<Square>,
        own_images: usize,
    },
}

impl Reason {
    /// The board that its squares are on.
    pub fn board(&self) -> &Shape {
        &self.proof.shape
    }
}

impl Problem<'_> {
    /// The reason that an argument about some squares gives for this problem.
    pub(crate) fn reason(&self, squares: &[Square], argument: Argument) -> Reason {
        Reason {
            kind: argument.kind(),
            squares: squares.to_vec(),
            working_start: None,
            proof: Box::new(Proof {
                argument,
                shape: self.shape.clone(),
                closed: self.closed,
                has_required_moves: !self.required.is_empty(),
                ends: self.ends().collect(),
            }),
        }
    }
}

impl Argument {
    fn kind(&self) -> ReasonKind {
        use Argument::*;
        match self {
            TooFewSquares => ReasonKind::TooFewSquares,
            Isolated | Apart { .. } => ReasonKind::FallsApart,
            SameEnds | EndsTooFar => ReasonKind::Ends,
            RequiredIsForbidden | TooManyRequired { .. } => ReasonKind::RequiredMoves,
            UnequalColours(_) | EndColours(_) | GivenColour(_) => ReasonKind::Colours,
            FourLines { .. } => ReasonKind::FourLines,
            EndLeadsOnlyTo(_) | DeadEnds(_) => ReasonKind::DeadEnds,
            Bottleneck => ReasonKind::Bottleneck,
            TooFewNeighbours { .. } => ReasonKind::TooFewNeighbours,
            ForcedMoves => ReasonKind::ForcedMoves,
            GivenOutOfRange(_) | GivenOnStep(..) | GivensApart { .. } => ReasonKind::Givens,
            MagicIndivisible { .. } | MagicParity(_) | MagicSecondDigit => ReasonKind::Magic,
            NoMotion(_) | NoMiddle(_) | Asymmetric(..) => ReasonKind::Symmetry,
            Misprint(_) | Search { .. } => ReasonKind::Search,
        }
    }
}
