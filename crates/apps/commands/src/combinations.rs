//! Which options work on which boards, and with which other options.
//!
//! `TABLE` is the only place that says so. The refusals come from it, and so does the manual's
//! table: see [`as_markdown`].

use geometry::{Board, Question, Shape, Wrap, listed};

use crate::{Error, Frontend, Result};

/// The kinds of board that the table tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardKind {
    /// Rows and columns in the plane.
    Flat,
    /// Rows and columns, with edges that meet.
    Wrapped,
    Box,
    Graph,
}

/// An option that does not work everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Piece,
    Wrap,
    Holes,
    Ordered,
    Symmetry,
    Magic,
    Distinct,
    All,
    Limit,
    Random,
    Unique,
    Fewest,
    Longest,
    Uncrossed,
    Explain,
    ByStart,
    Part,
    Estimate,
    Forecast,
    /// `--index all`.
    Each,
}

struct Row {
    feature: Feature,
    option: &'static str,
    boards: Boards,
    /// A pair of options that cannot be combined stands in the row of only one of them.
    excludes: &'static [Feature],
}

/// Some kinds of board, and what a refusal calls them.
struct Boards {
    kinds: &'static [BoardKind],
    name: &'static str,
}

const ANY: Boards = Boards {
    kinds: &[
        BoardKind::Flat,
        BoardKind::Wrapped,
        BoardKind::Box,
        BoardKind::Graph,
    ],
    name: "any board",
};
const WITH_A_PIECE: Boards = Boards {
    kinds: &[BoardKind::Flat, BoardKind::Wrapped, BoardKind::Box],
    name: "a board or a box",
};
const IN_TWO_DIMENSIONS: Boards = Boards {
    kinds: &[BoardKind::Flat, BoardKind::Wrapped],
    name: "a board in two dimensions",
};
const FLAT: Boards = Boards {
    kinds: &[BoardKind::Flat],
    name: "a flat board",
};

#[rustfmt::skip]
const TABLE: [Row; 20] = {
    use Feature::*;
    [
        row(Piece,     "piece",     WITH_A_PIECE,      &[]),
        row(Wrap,      "wrap",      IN_TWO_DIMENSIONS, &[]),
        row(Holes,     "holes",     WITH_A_PIECE,      &[]),
        row(Ordered,   "ordered",   WITH_A_PIECE,      &[Symmetry, Magic, Distinct, Fewest, Longest, Uncrossed]),
        row(Symmetry,  "symmetry",  IN_TWO_DIMENSIONS, &[]),
        row(Magic,     "magic",     IN_TWO_DIMENSIONS, &[]),
        row(Distinct,  "distinct",  WITH_A_PIECE,      &[Random, Fewest, ByStart, Part]),
        row(All,       "all",       ANY,               &[Random, Fewest, Unique]),
        row(Limit,     "limit",     ANY,               &[Fewest, Unique]),
        row(Random,    "random",    ANY,               &[Fewest, Unique, Longest, Uncrossed]),
        row(Fewest,    "fewest",    IN_TWO_DIMENSIONS, &[Unique, Longest, Uncrossed]),
        row(Unique,    "unique",    ANY,               &[Longest, Uncrossed]),
        row(Longest,   "longest",   ANY,               &[Explain, Magic, Symmetry]),
        row(Uncrossed, "uncrossed", FLAT,              &[Explain, Magic, Symmetry]),
        row(Explain,   "explain",   WITH_A_PIECE,      &[]),
        row(ByStart,   "by-start",  ANY,               &[]),
        row(Part,      "part",      ANY,               &[]),
        row(Estimate,  "estimate",  ANY,               &[Ordered, Magic, ByStart, Part, Forecast, Each]),
        row(Forecast,  "forecast",  ANY,               &[ByStart]),
        row(Each,      "index",     ANY,               &[All, Limit, Explain, ByStart]),
    ]
};

const fn row(
    feature: Feature,
    option: &'static str,
    boards: Boards,
    excludes: &'static [Feature],
) -> Row {
    Row {
        feature,
        option,
        boards,
        excludes,
    }
}

impl BoardKind {
    pub(crate) fn of(shape: &Shape) -> Self {
        match shape.board() {
            Board::Flat(board) if board.wrap() == Wrap::None => Self::Flat,
            Board::Flat(_) => Self::Wrapped,
            Board::Box(_) => Self::Box,
            Board::Graph(_) => Self::Graph,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Flat => "flat board",
            Self::Wrapped => "board whose edges meet",
            Self::Box => "box",
            Self::Graph => "graph",
        }
    }
}

impl Feature {
    /// The name of its option.
    pub(crate) fn option(self) -> &'static str {
        self.row().option
    }

    fn row(self) -> &'static Row {
        TABLE
            .iter()
            .find(|row| row.feature == self)
            .expect("every feature has a row")
    }
}

/// The features that a request uses.
pub(crate) struct Features(Vec<Feature>);

impl Features {
    /// Those that are marked as used.
    pub(crate) fn of(features: impl IntoIterator<Item = (Feature, bool)>) -> Self {
        let used = features.into_iter().filter(|&(_, is_used)| is_used);
        Self(used.map(|(feature, _)| feature).collect())
    }

    pub(crate) fn and(mut self, others: Self) -> Self {
        self.0.extend(others.0);
        self
    }

    /// Refuses any two that cannot be combined.
    pub(crate) fn check_together(&self, front: &dyn Frontend) -> Result<()> {
        for row in self.rows() {
            if let Some(other) = row.excludes.iter().find(|other| self.0.contains(other)) {
                let one = front.option(row.option);
                let other = front.option(other.option());
                return Err(Error::Refused(format!("{one} cannot be used with {other}")));
            }
        }
        Ok(())
    }

    /// Refuses any that does not suit a question that has been read. Its file may have had waypoints.
    pub(crate) fn check_for(self, question: &Question, front: &dyn Frontend) -> Result<()> {
        let all = self.and(Self::of([(Feature::Ordered, question.is_ordered())]));
        all.check_together(front)?;
        all.check_on(BoardKind::of(question.shape()), front)
    }

    /// Refuses any that has no meaning on this kind of board.
    pub(crate) fn check_on(&self, kind: BoardKind, front: &dyn Frontend) -> Result<()> {
        match self.rows().find(|row| !row.boards.kinds.contains(&kind)) {
            Some(row) => {
                let cause = format!(
                    "it is for {}, and not for a {}",
                    row.boards.name,
                    kind.name()
                );
                Err(front.refusal(row.option, cause))
            }
            None => Ok(()),
        }
    }

    fn rows(&self) -> impl Iterator<Item = &'static Row> {
        TABLE.iter().filter(|row| self.0.contains(&row.feature))
    }
}

/// The table as the manual shows it.
pub fn as_markdown() -> String {
    let quoted = |row: &Row| match row.feature {
        Feature::Each => "`--index all`".to_owned(),
        _ => format!("`--{}`", row.option),
    };
    let mut text = String::from("| Option | Flat board | Edges meet | Box | Graph | Not with |\n");
    text += "|---|---|---|---|---|---|\n";
    for row in &TABLE {
        let works = |kind| {
            if row.boards.kinds.contains(kind) {
                "yes"
            } else {
                "no"
            }
        };
        let boards = Vec::from_iter(ANY.kinds.iter().map(works)).join(" | ");
        let clashes = |other: &&Row| {
            row.excludes.contains(&other.feature) || other.excludes.contains(&row.feature)
        };
        let excluded = listed(TABLE.iter().filter(clashes).map(quoted), "or");
        text += &format!("| {} | {boards} | {excluded} |\n", quoted(row));
    }
    text
}
