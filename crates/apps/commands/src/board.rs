//! How a board is read: its holes, its piece and its surface.

use clap::Args;
use geometry::{Board, Grouped, Piece, Question, Shape, Size, Wrap};
use notation::{BoardFile, GraphFormat, Graphs, Hints};
use serde::Serialize;

use crate::combinations::{BoardKind, Feature, Features};
use crate::names::SURFACES;
use crate::source::Input;
use crate::{Frontend, Index, Result, Source, wording};

/// The options of every command that reads a board.
#[derive(Args, Default)]
#[group(skip)]
pub struct BoardOptions {
    /// Use another piece, by its name or its leap, such as king or 2,5.
    ///
    /// The names are wazir, ferz, king, camel, zebra, giraffe, antelope and fiveleaper. Join
    /// several leaps with +, as in 0,1+1,2.
    #[arg(long)]
    pub piece: Option<Piece>,

    /// Join opposite edges of the board.
    #[arg(long, value_name = "SURFACE", value_parser = SURFACES.parser())]
    pub wrap: Option<Wrap>,

    /// Say which marks in a file are holes.
    ///
    /// Give single characters, such as '.' or '@+', or a whole cell, such as -1. A space stands for
    /// blanks and empty cells. Every other mark is then an open square.
    #[arg(long, value_name = "MARKS", allow_hyphen_values = true)]
    pub holes: Option<String>,

    /// Take a board's numbers as waypoints, as in the puzzle Zip.
    ///
    /// The tour must pass the waypoints in rising order, at any steps. It starts on the lowest and
    /// ends on the highest. For Zip, add --piece wazir.
    #[arg(long)]
    pub ordered: bool,

    /// Pick one of the walks, boards or graphs in a file, from 1.
    ///
    /// With "all", solve and count write a line for each of them.
    #[arg(long, value_name = "N|last|all")]
    pub index: Option<Index>,
}

/// What a source holds, before an index has picked from it.
pub(crate) enum Boards {
    Rectangle(Box<Question>),
    File(Vec<Result<BoardFile, notation::Error>>),
}

impl BoardOptions {
    pub(crate) fn hints(&self) -> Hints<'_> {
        let holes = self.holes.as_deref();
        let piece = self.piece.as_ref();
        Hints {
            holes,
            piece,
            wrap: self.wrap,
            is_ordered: self.ordered,
            ..Hints::default()
        }
    }

    /// The board of a source, with its givens.
    pub(crate) fn read(&self, source: &Source, front: &dyn Frontend) -> Result<Question> {
        let input = Input {
            source,
            option: "board",
            front,
        };
        Boards::read(input, self.hints())?.pick(input, self.index)
    }

    /// The graphs of a source, to which none of these options applies but the index.
    pub(crate) fn read_graphs(&self, input: Input<'_>) -> Result<Graphs> {
        features_of(self.hints()).check_on(BoardKind::Graph, input.front)?;
        input.read(|bytes| notation::read_graphs(bytes))
    }
}

/// The graph with this index, or without one the only graph. A note says how it was read.
pub(crate) fn pick_graph(
    graphs: &Graphs,
    input: Input<'_>,
    index: Option<Index>,
) -> Result<Question> {
    let position = match input.position(index, graphs.count())? {
        Some(position) => position,
        None if graphs.count() == 1 => 0,
        None => {
            let count = Grouped(graphs.count() as u64);
            let mut cause = format!(
                "line {}: a second graph begins here, of {count}",
                graphs.line(1)
            );
            if graphs
                .get(0)
                .is_ok_and(|graph| graph.format == GraphFormat::EdgeList)
            {
                cause += ". If they are one, take out the empty lines and comments between them";
            }
            return Err(input.needs_index(&cause));
        }
    };
    let graph = graphs
        .get(position)
        .map_err(|error| input.unreadable(error))?;
    input.front.note(&wording::how_the_graph_was_read(&graph));
    Ok(graph.question)
}

impl Boards {
    pub(crate) fn read(input: Input<'_>, hints: Hints<'_>) -> Result<Self> {
        match input
            .typed()
            .map_or(Err(geometry::Error::NotASize), Size::of_board_or_box)
        {
            Ok(size) => {
                let board = hints.with_moves(size);
                features_of(hints).check_on(BoardKind::of(&board), input.front)?;
                Ok(Self::Rectangle(Box::new(Question::new(board))))
            }
            Err(cause @ geometry::Error::NotASize) if matches!(input.source, Source::Text(text) if is_meant_as_size(text)) => {
                Err(input.refusal(cause))
            }
            Err(geometry::Error::NotASize) if input.exists() => input
                .read(|bytes| notation::read_boards(bytes, hints))
                .map(Self::File),
            Err(cause @ geometry::Error::NotASize) => {
                Err(input.refusal(format!("there is no such file; {cause}, or a board file")))
            }
            Err(cause) => Err(input.refusal(cause)),
        }
    }

    /// The board with this index. Without one, the only board, or a puzzle that its solution follows.
    /// A note says how a file was read.
    pub(crate) fn pick(self, input: Input<'_>, index: Option<Index>) -> Result<Question> {
        let mut boards = match self {
            Self::Rectangle(question) if index.is_none() => return Ok(*question),
            Self::Rectangle(_) => {
                return Err(input.front.refusal(
                    "index",
                    "it picks one of the boards in a file, so \
                 name a file and not a size",
                ));
            }
            Self::File(boards) => input.pick(boards, index)?,
        };
        if let [first, second, others @ ..] = &boards[..]
            && !(others.is_empty() && is_solution(&second.question, &first.question))
        {
            let line = second.line;
            let count = boards.len();
            return Err(input.needs_index(&format!(
                "line {line}: a second board begins here, of {count}"
            )));
        }
        input.front.note(&wording::how_it_was_read(&boards[0]));
        Ok(boards.swap_remove(0).question)
    }
}

/// Whether a text such as `-1` or `2.5x4` is a wrong size. As a board it would be a single square.
fn is_meant_as_size(text: &str) -> bool {
    let is_side = |side: &str| side.parse::<f64>().is_ok() && side.ends_with(char::is_numeric);
    text.trim().split('x').all(is_side)
}

fn features_of(hints: Hints<'_>) -> Features {
    Features::of([
        (Feature::Piece, hints.piece.is_some()),
        (
            Feature::Wrap,
            hints.wrap.is_some_and(|wrap| wrap != Wrap::None),
        ),
        (Feature::Holes, hints.holes.is_some()),
        (Feature::Ordered, hints.is_ordered),
    ])
}

pub(crate) fn is_solution(board: &Question, puzzle: &Question) -> bool {
    let givens = puzzle.numbers();
    let steps = board.numbers();
    board.shape().size() == puzzle.shape().size()
        && givens.len() < steps.len()
        && steps.len() as u64 == puzzle.shape().len()
        && (puzzle.is_ordered()
            || givens
                .iter()
                .all(|given| steps.binary_search(given).is_ok()))
}

/// The size as JSON has it.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Extent {
    Flat { rows: u32, cols: u32 },
    Box { rows: u32, cols: u32, layers: u32 },
    Graph { vertices: u64 },
}

impl Extent {
    pub(crate) fn of(shape: &Shape) -> Self {
        let rows = shape.size().layer().rows();
        let cols = shape.size().cols();
        match shape.board() {
            Board::Flat(_) => Self::Flat { rows, cols },
            Board::Box(board) => Self::Box {
                rows,
                cols,
                layers: board.layers(),
            },
            Board::Graph(_) => Self::Graph {
                vertices: shape.len(),
            },
        }
    }
}

/// The piece and the surface as JSON has them: left out where they are the defaults.
#[derive(Serialize)]
pub(crate) struct Moves {
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<String>,
}

impl Moves {
    pub(crate) fn of(shape: &Shape) -> Self {
        Self {
            piece: (*shape.piece() != Piece::KNIGHT).then(|| shape.piece().to_string()),
            wrap: (shape.wrap() != Wrap::None).then(|| shape.wrap().to_string()),
        }
    }
}
