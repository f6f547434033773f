//! `check`: what a tour is, or its first fault.

mod json;
mod text;

use notation::Caveat;

use crate::{Ends, Frontend, Result, Source, WalkSource, Walks, wording};

/// A request to judge the walks of a text.
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Check {
    #[command(flatten)]
    pub source: WalkSource,

    /// The walks are on this graph, as the names of its vertices. It is two names a line, DIMACS or
    /// TSPLIB.
    #[arg(long, value_name = "FILE")]
    pub graph: Option<Source>,

    #[command(flatten)]
    pub ends: Ends,
}

impl Check {
    /// Reads and judges them. A board or a puzzle among them is refused.
    pub fn run(&self, front: &dyn Frontend) -> Result<Walks> {
        if let Some(graph) = &self.graph {
            return self.source.read_on_graph(graph, &self.ends, front);
        }
        let walks = self.source.read(&self.ends, front)?;
        if let Some(board) = walks.readings.iter().find(|it| it.caveat == Some(Caveat::NoWalk)) {
            let cause = format!("line {}: {} tour solve takes it.", board.line, wording::NO_WALK);
            return Err(self.source.input(front).refusal(cause));
        }
        Ok(walks)
    }
}

impl Walks {
    /// How many of them are tours.
    pub fn tours(&self) -> usize {
        self.readings.iter().filter(|reading| reading.attempt.fault().is_none()).count()
    }
}
