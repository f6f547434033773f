//! Simulated annealing over end-reversals.
//!
//! At a low temperature nearly every reversal would be turned down. So each step weighs all the
//! reversals of one end and makes one of them, the cheaper the likelier. The run is cooled again and
//! again, each round more slowly, so it has a fair answer whenever it is stopped.

use fastrand::Rng;
use graph::{HamiltonianPath, Node};
use progress::Meter;

use super::cost::Cost;

/// The steps between two changes of temperature.
const BATCH: usize = 1024;
/// It ends when so many steps, and three times all before them, have brought nothing better.
const PATIENCE: u64 = 1_000_000_000;
/// In temperatures: the price of undoing the last reversal, which would waste most steps.
pub(super) const UNDOING: f32 = 3.0;
/// In temperatures: the price of each square between the ends. It makes the path close often.
const PULL: f32 = 0.15;

/// The first round has one batch for so many nodes. Round `n` is `n²` times as long.
const NODES_PER_BATCH: usize = 50;

const NOISE_SAMPLES: usize = 1024;

/// Gumbel's distribution. With this noise, the cheapest choice is drawn by Boltzmann's weights.
pub(super) struct Noise([f32; NOISE_SAMPLES]);

impl Noise {
    pub(super) fn new() -> Self {
        Self(std::array::from_fn(|at| {
            -(-((at as f32 + 0.5) / NOISE_SAMPLES as f32).ln()).ln()
        }))
    }

    #[inline]
    pub(super) fn sample(&self, random: &mut Rng) -> f32 {
        self.0[random.u64(..) as usize % NOISE_SAMPLES]
    }
}

pub(super) struct Annealing<C> {
    path: HamiltonianPath,
    model: C,
    /// Whether a path is a tour only if it closes.
    must_close: bool,
    cost: i32,
    /// The edge that each end cut last.
    last_cut: [usize; 2],
    /// Each node's row and column.
    places: Vec<Option<[f32; 2]>>,
    noise: Noise,
    random: Rng,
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
            places: (0..reduction.hubs().end).map(place).collect(),
            path,
            model,
            last_cut: [usize::MAX; 2],
            noise: Noise::new(),
            random: Rng::with_seed(seed.unwrap_or(0)),
        }
    }

    /// The best tour that is met before the meter stops it.
    pub(super) fn run(mut self, meter: &mut Meter<'_>) -> Option<Vec<Node>> {
        let [hot, cold] = C::TEMPERATURES;
        let nodes = self.path.reduction().node_count();
        let rounds = (1..).map(|round: usize| (nodes * round * round).div_ceil(NODES_PER_BATCH));
        let shares = rounds.flat_map(|all| (0..all).map(move |done| done as f32 / all as f32));
        let mut least = i32::MAX;
        let mut best = None;
        let mut found_at = 0;
        for temperature in shares.map(|share| hot * (cold / hot).powf(share)) {
            for _ in 0..BATCH {
                self.step(temperature);
                let closing = self.path.closing();
                let cost = self.cost + closing.map_or(0, |edge| self.model.draw(edge));
                // An open tour does not make the closing move, even where it could.
                let (tour_cost, last_edge) = if self.must_close {
                    (cost, closing)
                } else {
                    (self.cost, None)
                };
                if tour_cost < least && (closing.is_some() || !self.must_close) {
                    least = tour_cost;
                    found_at = meter.spent();
                    best = Some(Vec::from_iter(self.path.edges().chain(last_edge)));
                }
                // A loop can be opened anywhere, which takes the ends to another part of the board.
                if let Some(closing) = closing {
                    let cut = self.path.move_gap(closing, self.random.usize(..nodes));
                    self.cost = cost + self.model.erase(cut.unwrap_or(closing));
                }
            }
            if meter.spend(BATCH).is_err() || meter.spent() > 4 * found_at + PATIENCE {
                break;
            }
        }
        best.map(|edges| self.path.reduction().unfold(edges))
    }

    #[inline]
    fn step(&mut self, temperature: f32) {
        let end = usize::from(self.random.bool());
        let mut choice = (f32::MAX, None);
        for &exit in self.path.exits(end) {
            let Some(reversal) = self.path.reversal(end, exit) else {
                continue;
            };
            let undoing = if reversal.drawn == self.last_cut[end] {
                UNDOING
            } else {
                0.0
            };
            let luck = self.noise.sample(&mut self.random);
            let price = self.model.change(reversal.drawn, reversal.cut) as f32
                + temperature * (undoing + self.pull(reversal.ends) - luck);
            choice = if price < choice.0 {
                (price, Some(exit))
            } else {
                choice
            };
        }
        if let Some(reversal) = choice.1.and_then(|exit| self.path.reversal(end, exit)) {
            self.path.reverse(reversal);
            self.last_cut[end] = reversal.cut;
            self.cost += self.model.erase(reversal.cut) + self.model.draw(reversal.drawn);
        }
    }

    #[inline]
    fn pull(&self, ends: [Node; 2]) -> f32 {
        match ends.map(|end| self.places[end as usize]) {
            [Some(a), Some(b)] if self.must_close => {
                PULL * (a[0] - b[0]).abs().max((a[1] - b[1]).abs())
            }
            _ => 0.0,
        }
    }
}
