//! The reading of walks, which `check` and `show` share.

mod notes;

use clap::Args;
use geometry::{Question, Walk};
use notation::{Notation, Reading};

use crate::board::Boards;
use crate::names::NOTATIONS;
use crate::source::Input;
use crate::{BoardOptions, Ends, Frontend, MoveRules, Result, Source, format};

#[derive(Args, Default)]
#[group(skip)]
pub struct WalkSource {
    /// Any text that holds tours, in any notation, of up to 25 million squares; - is standard input.
    #[arg(default_value = "-")]
    pub file: Source,

    /// The board. A size is the whole rectangle or box, unless --holes is given too. A board file alone says
    /// where the holes are, and its givens must be kept.
    #[arg(long)]
    pub board: Option<Source>,

    #[command(flatten)]
    pub moves: MoveRules,

    /// Look for walks in this notation only.
    #[arg(long, value_parser = NOTATIONS.parser())]
    pub notation: Option<Notation>,

    #[command(flatten)]
    pub board_options: BoardOptions,
}

/// The walks that were read, each with its first fault.
pub struct Walks {
    /// At least one.
    pub readings: Vec<Reading>,
    /// What the verdicts rest on.
    pub notes: Vec<String>,
}

impl WalkSource {
    /// The walks, each held to the board file's givens and to these ends.
    pub fn read(&self, ends: &Ends, front: &dyn Frontend) -> Result<Walks> {
        let (mut hints, index) = (self.board_options.hints(), self.board_options.index);
        hints.notation = self.notation;
        if let (Some(Notation::Directions), Some(piece)) = (hints.notation, hints.piece) {
            format::has_directions("notation", piece, front)?;
        }
        let (mut board, mut is_file, mut has_several) = (None, false, false);
        if let Some(source) = &self.board {
            let input = Input { source, option: "board", front };
            let boards = Boards::read(input, hints)?;
            if let Boards::File(all) = &boards {
                (is_file, has_several) = (true, all.len() > 1);
            }
            // The index is for whichever of the two files has several.
            let question = board.insert(boards.pick(input, index.filter(|_| has_several))?);
            question.shape().size().holdable().map_err(|cause| front.refusal("board", cause))?;
        }
        hints.board = board.as_ref().map(Question::shape);
        let input = self.input(front);
        let walks = notation::each_once(input.read(|bytes| notation::read_walks(bytes, hints))?);
        let index = index.filter(|_| walks.len() > 1 || !has_several);
        let mut readings = input.pick(walks, index)?;
        if is_file || *ends != Ends::default() || self.moves != MoveRules::default() {
            let judge =
                |reading| self.judged(reading, board.as_ref().filter(|_| is_file), ends, front);
            readings = readings.into_iter().map(judge).collect::<Result<_, _>>()?;
        }
        Ok(Walks { notes: notes::on(&readings, is_file || hints.holes.is_some(), front), readings })
    }

    /// The walks on a graph, each held to these ends.
    pub(crate) fn read_on_graph(
        &self,
        graph: &Source,
        ends: &Ends,
        front: &dyn Frontend,
    ) -> Result<Walks> {
        for option in [("board", self.board.is_some()), ("notation", self.notation.is_some())] {
            front.at_most_one(&[option, ("graph", true)])?;
        }
        if graph.is_standard_input() && self.file.is_standard_input() {
            return Err(
                front.refusal("graph", "the graph and the walk cannot both be standard input")
            );
        }
        let (graph, input) = (self.board_options.read_graph(graph, front)?, self.input(front));
        let walks = input.read(|bytes| notation::read_graph_walks(bytes, graph.shape()))?;
        let readings = input.pick(walks, self.board_options.index)?.into_iter();
        let readings = readings.map(|reading| self.judged(reading, Some(&graph), ends, front));
        Ok(Walks { readings: readings.collect::<Result<_>>()?, notes: Vec::new() })
    }

    /// Judges a walk as the answer to the board file's question, or else as a tour of its own board. It
    /// keeps its own piece, surface and walls, which its file may have named.
    fn judged(
        &self,
        mut reading: Reading,
        board_file: Option<&Question>,
        ends: &Ends,
        front: &dyn Frontend,
    ) -> Result<Reading> {
        let own = reading.attempt.shape();
        let question = board_file.cloned().unwrap_or_else(|| Question::new(own.clone()));
        let question =
            question.with_moves(own.piece().clone(), own.wrap()).forbidding(own.walls().to_vec());
        let question = question.map_err(|cause| front.refusal("board", cause))?;
        let question = ends.add_to(self.moves.add_to(question, front)?, front)?;
        reading.attempt =
            reading.attempt.answering(&question).map_err(|cause| front.refusal("board", cause))?;
        Ok(reading)
    }

    pub(crate) fn input<'a>(&'a self, front: &'a dyn Frontend) -> Input<'a> {
        Input { source: &self.file, option: "file", front }
    }
}
