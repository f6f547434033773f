//! `check`: what a tour is, or its first fault.

mod json;
mod text;

use geometry::{FaultKind, Partial};
use notation::Caveat;

use crate::reading::Criteria;
use crate::{Ends, Frontend, Result, Source, WalkSource, Walks, wording};

/// A request to judge the walks of a text.
#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Check {
    #[command(flatten)]
    pub source: WalkSource,

    /// Check walks on this graph.
    ///
    /// The walks are lists of the vertices' names. The file is read as by "tour solve --graph".
    #[arg(long, value_name = "FILE")]
    pub graph: Option<Source>,

    #[command(flatten)]
    pub ends: Ends,

    /// Accept a legal walk that leaves squares out, and give its length.
    ///
    /// With --closed, the walk must end one move from its start.
    #[arg(long)]
    pub partial: bool,

    /// As --partial, but no two moves may cross or touch.
    #[arg(long)]
    pub uncrossed: bool,
}

impl Check {
    /// Reads and judges them. A board or a puzzle among them is refused.
    pub fn run(&self, front: &dyn Frontend) -> Result<Walks> {
        let partial = Partial::asked_by(self.partial, self.uncrossed);
        let criteria = Criteria {
            ends: &self.ends,
            partial,
        };
        let mut walks = match &self.graph {
            Some(graph) => self.source.read_on_graph(graph, criteria, front)?,
            None => self.source.read_on_board(criteria, front)?,
        };
        if let Some(board) = walks
            .readings
            .iter()
            .find(|reading| reading.caveat == Some(Caveat::NoWalk))
        {
            let cause = format!(
                "line {}: {} tour solve takes it.",
                board.line,
                wording::NO_WALK
            );
            return Err(self.source.input(front).refusal(cause));
        }
        let mut faults = walks
            .readings
            .iter()
            .filter_map(|reading| reading.attempt.fault());
        let is_short = |kind| matches!(kind, FaultKind::Short | FaultKind::Stuck);
        if partial.is_none() && faults.any(|fault| is_short(fault.kind)) {
            let option = front.option("partial");
            walks
                .notes
                .push(format!("If a walk may leave squares out, add {option}."));
        }
        Ok(walks)
    }
}

impl Walks {
    /// How many of them are what was asked for: tours, or else right walks.
    pub fn passed(&self) -> usize {
        self.readings
            .iter()
            .filter(|reading| reading.attempt.fault().is_none())
            .count()
    }
}
