//! The reading of walks, which `check` and `show` share.

mod notes;

use clap::Args;
use geometry::{Partial, Question, Walk};
use notation::{Notation, Reading};

use crate::board::{Boards, pick_graph};
use crate::combinations::{BoardKind, Feature, Features};
use crate::names::NOTATIONS;
use crate::source::Input;
use crate::{BoardOptions, Ends, Frontend, MoveRules, Result, Source, format};

#[derive(Args, Default)]
#[group(skip)]
pub struct WalkSource {
    /// Any text that holds tours, in any notation, of up to 25 million squares; - is standard input.
    #[arg(default_value = "-")]
    pub file: Source,

    /// The board that the walk should cover: a size or a board file.
    ///
    /// A size means the whole rectangle or box, unless you also give --holes. A board file says
    /// where the holes are, and the walk must agree with its numbers.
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
    /// What was asked of them, if they need not be tours.
    pub partial: Option<Partial>,
    /// Whether the user has said where the holes are.
    are_holes_settled: bool,
}

impl Walks {
    /// What the verdict on one of them rests on.
    pub fn notes_on(&self, index: usize, front: &dyn Frontend) -> Vec<String> {
        notes::on(&self.readings[index..=index], self.are_holes_settled, front)
    }
}

/// What walks are held to, besides their board.
#[derive(Clone, Copy)]
pub(crate) struct Criteria<'a> {
    pub ends: &'a Ends,
    pub partial: Option<Partial>,
}

impl WalkSource {
    /// The walks, each judged as a tour that keeps the board file's givens.
    pub fn read(&self, front: &dyn Frontend) -> Result<Walks> {
        self.read_on_board(
            Criteria {
                ends: &Ends::default(),
                partial: None,
            },
            front,
        )
    }

    pub(crate) fn read_on_board(
        &self,
        criteria: Criteria<'_>,
        front: &dyn Frontend,
    ) -> Result<Walks> {
        let Criteria { ends, partial } = criteria;
        let mut hints = self.board_options.hints();
        let index = self.board_options.index;
        hints.notation = self.notation;
        if let (Some(Notation::Directions), Some(piece)) = (hints.notation, hints.piece) {
            format::has_directions("notation", piece, front)?;
        }
        if hints.is_ordered && self.board.is_none() {
            let cause = format!(
                "it needs the puzzle with its waypoints, as {}",
                front.option("board")
            );
            return Err(front.refusal("ordered", cause));
        }
        let mut board = None;
        let mut is_file = false;
        let mut has_several = false;
        if let Some(source) = &self.board {
            let input = Input {
                source,
                option: "board",
                front,
            };
            let boards = Boards::read(input, hints)?;
            if let Boards::File(all) = &boards {
                is_file = true;
                has_several = all.len() > 1;
            }
            // The index is for whichever of the two files has several.
            let question = board.insert(boards.pick(input, index.filter(|_| has_several))?);
            question
                .shape()
                .size()
                .holdable()
                .map_err(|cause| front.refusal("board", cause))?;
        }
        hints.board = board.as_ref().map(Question::shape);
        let input = self.input(front);
        let walks = notation::each_once(input.read(|bytes| notation::read_walks(bytes, hints))?);
        let index = index.filter(|_| walks.len() > 1 || !has_several);
        let mut readings = input.pick(walks, index)?;
        if is_file
            || partial.is_some()
            || *ends != Ends::default()
            || self.moves != MoveRules::default()
        {
            let judge =
                |reading| self.judged(reading, board.as_ref().filter(|_| is_file), criteria, front);
            readings = readings.into_iter().map(judge).collect::<Result<_, _>>()?;
        }
        let are_holes_settled = is_file || hints.holes.is_some() || partial.is_some();
        let notes = notes::on(&readings, are_holes_settled, front);
        Ok(Walks {
            readings,
            notes,
            partial,
            are_holes_settled,
        })
    }

    pub(crate) fn read_on_graph(
        &self,
        graph: &Source,
        criteria: Criteria<'_>,
        front: &dyn Frontend,
    ) -> Result<Walks> {
        for option in [
            ("board", self.board.is_some()),
            ("notation", self.notation.is_some()),
        ] {
            front.at_most_one(&[option, ("graph", true)])?;
        }
        if graph.is_standard_input() && self.file.is_standard_input() {
            return Err(front.refusal(
                "graph",
                "the graph and the walk cannot both be standard input",
            ));
        }
        let graph_input = Input {
            source: graph,
            option: "graph",
            front,
        };
        let graphs = self.board_options.read_graphs(graph_input)?;
        // The index is for whichever of the two files has several.
        let index = self.board_options.index;
        let has_several = graphs.count() > 1;
        let graph = pick_graph(&graphs, graph_input, index.filter(|_| has_several))?;
        let input = self.input(front);
        let walks = input.read(|bytes| notation::read_graph_walks(bytes, graph.shape()))?;
        let readings = input
            .pick(walks, index.filter(|_| !has_several))?
            .into_iter();
        let readings = readings.map(|reading| self.judged(reading, Some(&graph), criteria, front));
        let readings = readings.collect::<Result<_>>()?;
        Ok(Walks {
            readings,
            notes: Vec::new(),
            partial: criteria.partial,
            are_holes_settled: true,
        })
    }

    /// Judges a walk as the answer to the board file's question, or else as a tour of its own board. It
    /// keeps its own piece, surface and walls, which its file may have named.
    fn judged(
        &self,
        mut reading: Reading,
        board_file: Option<&Question>,
        Criteria { ends, partial }: Criteria<'_>,
        front: &dyn Frontend,
    ) -> Result<Reading> {
        let own = reading.attempt.shape();
        let question = board_file
            .cloned()
            .unwrap_or_else(|| Question::new(own.clone()));
        let question = question
            .with_moves(own.piece().clone(), own.wrap())
            .forbidding(own.walls().to_vec());
        let question = question.map_err(|cause| front.refusal("board", cause))?;
        let question = ends.add_to(self.moves.add_to(question, front)?, front)?;
        let features = Features::of([(Feature::Uncrossed, partial == Some(Partial::Uncrossed))]);
        features.check_on(BoardKind::of(question.shape()), front)?;
        let judged = match partial {
            Some(asked) => reading.attempt.answering_in_part(&question, asked),
            None => reading.attempt.answering(&question),
        };
        reading.attempt = judged.map_err(|cause| front.refusal("board", cause))?;
        Ok(reading)
    }

    pub(crate) fn input<'a>(&'a self, front: &'a dyn Frontend) -> Input<'a> {
        Input {
            source: &self.file,
            option: "file",
            front,
        }
    }
}
