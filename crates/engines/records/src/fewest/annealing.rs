//! Simulated annealing over end-reversals.
//!
//! At a low temperature nearly every reversal would be turned down. So each step weighs all the
//! reversals of one end and makes one of them, the cheaper the likelier. The run is cooled again and
//! again, each round more slowly, so it has a fair answer whenever it is stopped.
//!
//! The constants were tuned by trial, to reach the fewest turns and crossings known up to 18x18.

use fastrand::Rng;
use graph::{HamiltonianPath, Node};
use progress::Meter;

use super::cost::Cost;
use super::noise::{Noise, PRICE_OF_UNDOING, distance, temperature};

/// The steps between two changes of temperature. Working that out costs as much as several steps.
const BATCH: usize = 1024;
/// Without a time limit, a run ends when so many steps, and three times all before them, have brought
/// nothing better. That is about a minute.
const PATIENCE: u64 = 1_000_000_000;
/// In temperatures: the price of each square between the ends. A stronger pull makes the path close more
/// often, but keeps its ends from the rest of the board.
const PULL: f32 = 0.15;

/// The first round has one batch for so many nodes, and so is over in a moment. Round `n` is `n²` times as long.
const NODES_PER_BATCH: usize = 50;

pub(super) struct Annealing<C> {
    path: HamiltonianPath,
    model: C,
    /// Whether a path is a tour only if it closes.
    must_close: bool,
    cost: i32,
    /// The edge that each end cut last.
    last_cut: [usize; 2],
    /// Each node's row and column. A hub has none.
    coordinates: Vec<Option<[f32; 2]>>,
    noise: Noise,
    random: Rng,
}

/// The best tour so far.
struct Record {
    cost: i32,
    edges: Option<Vec<usize>>,
    /// The meter's count at that time.
    found_at: u64,
}

impl<C: Cost> Annealing<C> {
    pub(super) fn new(
        mut model: C,
        path: HamiltonianPath,
        closed: bool,
        seed: Option<u64>,
    ) -> Self {
        let reduction = path.reduction();
        let place = |node| {
            let square = reduction.base.square(reduction.in_base(node)?);
            Some([square.row as f32, square.col as f32])
        };
        Self {
            cost: path.edges().map(|edge| model.draw(edge)).sum(),
            must_close: closed || !reduction.hubs().is_empty(),
            coordinates: (0..reduction.hubs().end).map(place).collect(),
            path,
            model,
            last_cut: [usize::MAX; 2],
            noise: Noise::new(),
            random: Rng::with_seed(seed.unwrap_or(0)),
        }
    }

    /// The best tour that is met before the meter stops it.
    pub(super) fn run(mut self, meter: &mut Meter<'_>) -> Option<Vec<Node>> {
        let nodes = self.path.reduction().node_count();
        let rounds = (1..).map(|round: usize| (nodes * round * round).div_ceil(NODES_PER_BATCH));
        let shares_done =
            rounds.flat_map(|batches| (0..batches).map(move |done| done as f32 / batches as f32));
        let mut best = Record {
            cost: i32::MAX,
            edges: None,
            found_at: 0,
        };
        for share_done in shares_done {
            let temperature = temperature(C::TEMPERATURES, share_done);
            for _ in 0..BATCH {
                self.step(temperature);
                self.note_tour(&mut best, meter.spent());
            }
            if meter.spend(BATCH).is_err() || meter.spent() > 4 * best.found_at + PATIENCE {
                break;
            }
        }
        best.edges.map(|edges| self.path.reduction().unfold(edges))
    }

    /// Keeps the path if it is the best tour yet. If it closes, it is then opened somewhere else, which takes the
    /// ends to another part of the board.
    #[inline]
    fn note_tour(&mut self, best: &mut Record, now: u64) {
        // An open tour does not make the closing move, even where it could.
        if !self.must_close && self.cost < best.cost {
            *best = Record {
                cost: self.cost,
                edges: Some(self.path.edges().collect()),
                found_at: now,
            };
        }
        let Some(closing) = self.path.closing() else {
            return;
        };
        let cost = self.cost + self.model.draw(closing);
        if self.must_close && cost < best.cost {
            let edges = self.path.edges().chain([closing]).collect();
            *best = Record {
                cost,
                edges: Some(edges),
                found_at: now,
            };
        }
        let index = self.random.usize(..self.path.reduction().node_count());
        let cut = self.path.move_gap(closing, index).unwrap_or(closing);
        self.cost = cost + self.model.erase(cut);
    }

    /// Makes one of the reversals of one end.
    #[inline]
    fn step(&mut self, temperature: f32) {
        let end = usize::from(self.random.bool());
        let mut lowest_price = f32::MAX;
        let mut chosen = None;
        for &exit in self.path.exits(end) {
            let Some(reversal) = self.path.reversal(end, exit) else {
                continue;
            };
            let undoing = if reversal.drawn == self.last_cut[end] {
                PRICE_OF_UNDOING
            } else {
                0.0
            };
            let luck = self.noise.sample(&mut self.random);
            let price = self.model.change(reversal.drawn, reversal.cut) as f32
                + temperature * (undoing + self.pull(reversal.ends) - luck);
            chosen = std::hint::select_unpredictable(price < lowest_price, Some(exit), chosen);
            lowest_price = lowest_price.min(price);
        }
        if let Some(reversal) = chosen.and_then(|exit| self.path.reversal(end, exit)) {
            self.path.reverse(reversal);
            self.last_cut[end] = reversal.cut;
            self.cost += self.model.erase(reversal.cut) + self.model.draw(reversal.drawn);
        }
    }

    #[inline]
    fn pull(&self, ends: [Node; 2]) -> f32 {
        match ends.map(|end| self.coordinates[end as usize]) {
            [Some(a), Some(b)] if self.must_close => PULL * distance(a, b),
            _ => 0.0,
        }
    }
}
