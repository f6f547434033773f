//! The board and the conditions on its tours.

use clap::Args;
use geometry::{Question, Symmetry};

use crate::board::pick_graph;
use crate::combinations::{Feature, Features};
use crate::names::SYMMETRIES;
use crate::source::Input;
use crate::{BoardOptions, Ends, Error, Frontend, Index, MoveRules, Result, Source, sizes};

/// What `solve` and `count` are asked about.
#[derive(Args, Default)]
#[group(skip)]
pub struct QuestionOptions {
    /// A size such as 8 or 5x6, a board file, or - for standard input.
    ///
    /// 5x6 has 5 rows and 6 columns, and 3x4x5 is a box with 5 layers of 3x4. In a board file, a
    /// dot is an open square, # is a hole, and a number says at which step the piece must stand
    /// there.
    pub board: Option<Source>,

    /// Tour an undirected graph instead of a board.
    ///
    /// The file may be a list of edges, an adjacency matrix, adjacency lists, DIMACS, TSPLIB,
    /// graph6 or sparse6. A SQUARE is then the name of a vertex.
    #[arg(long, value_name = "FILE")]
    pub graph: Option<Source>,

    #[command(flatten)]
    pub ends: Ends,

    #[command(flatten)]
    pub moves: MoveRules,

    /// The line that the tour draws must have this symmetry.
    ///
    /// The move from the last square back to the first is part of that line only with --closed.
    #[arg(long, value_name = "KIND", value_parser = SYMMETRIES.parser())]
    pub symmetry: Option<Symmetry>,

    /// The tour must be magic: equal sums in all rows, and in all columns.
    #[arg(long)]
    pub magic: bool,

    /// Count or list rotations, reflections and reverses of a tour as one.
    #[arg(long)]
    pub distinct: bool,

    #[command(flatten)]
    pub board_options: BoardOptions,
}

impl QuestionOptions {
    /// Reads the board, and adds the conditions.
    pub fn read(&self, front: &dyn Frontend) -> Result<Question> {
        if self.is_for_each() {
            return Err(front.refusal(
                "index",
                "this command takes one board, so give a number, or \
             last",
            ));
        }
        let input = self.input(front)?;
        let question = match self.graph {
            Some(_) => {
                let graphs = self.board_options.read_graphs(input)?;
                pick_graph(&graphs, input, self.board_options.index)?
            }
            None => self.board_options.read(input.source, front)?,
        };
        self.add_conditions(question, front)
    }

    /// Whether each board or graph of a file is to be answered.
    pub fn is_for_each(&self) -> bool {
        self.board_options.index == Some(Index::All)
    }

    pub(crate) fn features(&self) -> Features {
        Features::of([
            (Feature::Symmetry, self.symmetry.is_some()),
            (Feature::Magic, self.magic),
            (Feature::Distinct, self.distinct),
            (Feature::Each, self.is_for_each()),
        ])
    }

    /// The board or the graph, whichever is given.
    pub(crate) fn input<'a>(&'a self, front: &'a dyn Frontend) -> Result<Input<'a>> {
        match (&self.board, &self.graph) {
            (Some(source), None) => Ok(Input {
                source,
                option: "board",
                front,
            }),
            (None, Some(source)) => Ok(Input {
                source,
                option: "graph",
                front,
            }),
            (Some(_), Some(_)) => {
                Err(front.refusal("graph", "it takes the place of the board, so give only one"))
            }
            (None, None) => Err(Error::Refused(format!(
                "name a board, such as 8, 5x6 or a file, or give {}",
                front.option("graph")
            ))),
        }
    }

    /// A question for each board, if a range stands in the place of one.
    pub(crate) fn range(&self, front: &dyn Frontend) -> Result<Option<Vec<Question>>> {
        let (Some(source), None) = (&self.board, &self.graph) else {
            return Ok(None);
        };
        let input = Input {
            source,
            option: "board",
            front,
        };
        let is_file = matches!(source, Source::Path(_)) && input.exists();
        let Some(sizes) = input.typed().filter(|_| !is_file).and_then(sizes::lengths) else {
            return Ok(None);
        };
        let sizes = sizes.map_err(|cause| input.refusal(cause))?;
        let boards = sizes
            .into_iter()
            .map(|size| self.board_options.hints().with_moves(size));
        boards
            .map(|board| self.add_conditions(Question::new(board), front).map(Some))
            .collect()
    }

    pub(crate) fn add_conditions(
        &self,
        question: Question,
        front: &dyn Frontend,
    ) -> Result<Question> {
        self.features().check_for(&question, front)?;
        let question = question
            .symmetric(self.symmetry)
            .magic(self.magic)
            .distinct(self.distinct);
        let question = self.moves.add_to(question, front)?;
        self.ends.add_to(question, front)
    }
}
