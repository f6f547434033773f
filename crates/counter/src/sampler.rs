//! Drawing a tour evenly, by walking a sweep backwards.
//!
//! A state's count is the sum of those of the states that lead to it. So if each is chosen in
//! proportion to its count, every drawing is equally likely.

use std::sync::Arc;

use fastrand::Rng;
use geometry::{Question, Square};
use graph::Reduction;
use num_bigint::BigUint;
use progress::SendWatch;

use crate::budget::{Budget, Memory};
use crate::class::Class;
use crate::classes::Classes;
use crate::cost::Calibration;
use crate::frontier::LayerBuilder;
use crate::layer::Layer;
use crate::packed::PackedClasses;
use crate::pairing::Rank;
use crate::plan::{Cut, Half, Plan};
use crate::step::Choice;
use crate::survey::Survey;
use crate::watcher::Watcher;
use crate::{Result, bethe, terms};

/// The layers that are kept may take so much, and so may those that are made again in a draw. The limits are
/// fixed, so that a seed gives the same tour on any machine.
const MOST_BYTES: f64 = 6e8;
/// On a larger board, even the plan and the guess at the tours would take too long.
const MOST_SQUARES: u64 = 10_000;

/// By [`Plan::peak`]: for a knight, a width of 6.
const REACH: f64 = 2.5e7;
/// By [`Plan::cost`]: about half a minute.
const MOST_COST: f64 = 2.5e9;

/// All the tours of a question, held so that one can be drawn.
pub struct ExactSampler(Vec<Sweep>);

/// The sweep of one reduction, as a single half.
struct Sweep {
    reduction: Reduction,
    half: Half,
    /// For each step.
    choices: Vec<Vec<Choice>>,
    /// After each step.
    classes: Vec<PackedClasses>,
    /// Before each step. If all would take too much memory, only some are kept, as *checkpoints*.
    layers: Vec<Option<Layer>>,
    last_class: Class,
    cycles: BigUint,
}

impl ExactSampler {
    /// `None` if the sweep would not be cheap.
    pub fn new(question: &Question, watch: SendWatch<'_>) -> Result<Option<Self>> {
        let is_small = question.shape().len() <= MOST_SQUARES;
        let terms = (is_small && !question.is_distinct())
            .then(|| terms::terms(question))
            .flatten();
        let Some(terms) = terms.filter(|terms| terms.iter().all(|term| term.1 == terms[0].1))
        else {
            return Ok(None);
        };
        with_budget(watch, |budget| {
            let all = terms
                .into_iter()
                .map(|(reduction, _)| Sweep::new(reduction, budget));
            Ok(all.collect::<Result<Option<_>, _>>()?.map(Self))
        })
    }

    /// Roughly the natural logarithm of the number of tours, if only their moves are asked about.
    pub fn log_of_tours(question: &Question) -> Option<f64> {
        let is_small = question.shape().len() <= MOST_SQUARES;
        let terms = is_small.then(|| terms::terms(question)).flatten()?;
        terms
            .iter()
            .map(|(reduction, _)| bethe::log_of_cycles(reduction))
            .reduce(f64::max)
    }

    /// A tour in either direction and, if it is closed, from any square. `None` if there is none.
    pub fn draw(&self, random: &mut Rng, watch: SendWatch<'_>) -> Result<Option<Vec<Square>>> {
        let all = pick(
            Vec::from_iter(self.0.iter().map(|one| (one, one.cycles.clone()))),
            random,
        );
        with_budget(watch, |budget| {
            all.map(|all| all.draw(random, budget)).transpose()
        })
    }
}

fn with_budget<T>(watch: SendWatch<'_>, work: impl FnOnce(Budget<'_>) -> Result<T>) -> Result<T> {
    let watcher = Watcher::new(watch);
    work(Budget {
        memory: &Memory::new(usize::MAX),
        report: &|work| watcher.report(work),
    })
}

/// For each layer, from the one before the first step, whether it is kept. `None` if even the checkpoints
/// would take too much memory.
fn kept_layers(classes: &[PackedClasses]) -> Option<Vec<bool>> {
    let bytes_of = |(steps, layer): (usize, &PackedClasses)| {
        Calibration::KNIGHT.cost(layer.census, steps).bytes
    };
    let layers = classes.iter().enumerate().map(bytes_of);
    let all_fit = layers.clone().sum::<f64>() <= MOST_BYTES;
    let mut is_kept = vec![true];
    let mut bytes_kept = 0.0;
    let mut bytes_since_checkpoint = 0.0;
    for bytes in layers {
        bytes_since_checkpoint += bytes;
        let is_checkpoint = all_fit || bytes_since_checkpoint > MOST_BYTES;
        if is_checkpoint {
            bytes_kept += bytes;
            bytes_since_checkpoint = 0.0;
        }
        is_kept.push(is_checkpoint);
    }
    (bytes_kept <= MOST_BYTES).then_some(is_kept)
}

impl Sweep {
    fn new(reduction: Reduction, budget: Budget<'_>) -> Result<Option<Self>> {
        let plan = Plan::best(&reduction, Cut::Nowhere, budget)?;
        let is_cheap = |plan: &Plan| plan.peak <= REACH && plan.cost <= MOST_COST;
        let Some(Plan {
            mut halves,
            to_partner,
            ..
        }) = plan.filter(is_cheap)
        else {
            return Ok(None);
        };
        let half = halves.swap_remove(0);
        let first = Arc::new(Classes::first(budget.memory)?);
        let mut survey = Survey::new(&half.steps, 0, 0, first, budget, |_, _| Ok(()))?;
        // The other half is empty, so the wanted class is the one that lacks nothing.
        let complete = survey
            .last
            .list
            .iter()
            .copied()
            .find(|&class| to_partner.of(class) == Class::EMPTY);
        survey.narrow(&half.steps, complete.into_iter(), budget)?;
        let Some(is_kept) = kept_layers(&survey.layers) else {
            return Ok(None);
        };
        let builder = LayerBuilder::default();
        let mut layers = Vec::new();
        let mut layer = Layer::first();
        for (index, (step, classes)) in half.steps.iter().zip(&survey.layers).enumerate() {
            layers.push(is_kept[index].then(|| layer.clone()));
            layer = builder.advance(layer, index, step, &*classes.open(budget.memory)?, budget)?;
        }
        let states = complete.and_then(|class| layer.get(class));
        let cycles = states.map_or(BigUint::ZERO, |states| states.count(0).into());
        let choices = half.steps.iter().map(|step| step.choices()).collect();
        Ok(Some(Self {
            reduction,
            half,
            choices,
            classes: survey.layers,
            layers,
            last_class: complete.unwrap_or_default(),
            cycles,
        }))
    }

    fn draw(&self, random: &mut Rng, budget: Budget<'_>) -> Result<Vec<Square>> {
        let mut edges = Vec::new();
        let mut state = (self.last_class, 0);
        let mut layers = Vec::new();
        for index in (0..self.layers.len()).rev() {
            if layers.is_empty() {
                layers = self.layers_up_to(index, budget)?;
            }
            let layer = layers.pop().expect("they go up to this one");
            let (choice, before) = pick(self.ways_into(index, &layer, state), random)
                .expect("a count is a sum of others");
            edges.extend(
                choice
                    .candidates()
                    .map(|candidate| self.half.edges[index][candidate]),
            );
            state = before;
        }
        Ok(self.reduction.base.squares(&self.reduction.unfold(edges)))
    }

    /// The layers from the latest that is kept to the one before this step.
    fn layers_up_to(&self, step: usize, budget: Budget<'_>) -> Result<Vec<Layer>> {
        let kept = (0..=step)
            .rev()
            .find_map(|at| Some((at, self.layers[at].clone()?)));
        let (first, layer) = kept.expect("the first layer is kept");
        let builder = LayerBuilder::default();
        let mut layers = vec![layer];
        for index in first..step {
            let before = layers[index - first].clone();
            let classes = self.classes[index].open(budget.memory)?;
            layers.push(builder.advance(
                before,
                index,
                &self.half.steps[index],
                &classes,
                budget,
            )?);
        }
        Ok(layers)
    }

    /// Each choice and earlier state from which the step with this index leads to a state, with that earlier one's count.
    fn ways_into(
        &self,
        index: usize,
        layer: &Layer,
        (class, rank): State,
    ) -> Vec<((&Choice, State), BigUint)> {
        let mut ways = Vec::new();
        for choice in &self.choices[index] {
            let Some(source) = choice.transition.before(class).valid() else {
                continue;
            };
            let Some(states) = layer.get(source) else {
                continue;
            };
            let change = self.half.steps[index].change(choice, source, class);
            let states = states.iter().map(|state| (state.0, state));
            change.apply(source.ends().len(), states, |new, (old, count)| {
                if new == rank {
                    ways.push(((choice, (source, old)), count.into()));
                }
            });
        }
        ways
    }
}

type State = (Class, Rank);

/// One of the items, in proportion to its weight; `None` if there is no weight.
fn pick<T>(items: Vec<(T, BigUint)>, random: &mut Rng) -> Option<T> {
    let total: BigUint = items.iter().map(|(_, weight)| weight).sum();
    let mut lot = random_below(&total, random)?;
    for (item, weight) in items {
        if lot < weight {
            return Some(item);
        }
        lot -= weight;
    }
    None
}

/// Draws numbers with as many bits as the bound, until one is below it.
fn random_below(bound: &BigUint, random: &mut Rng) -> Option<BigUint> {
    if *bound == BigUint::ZERO {
        return None;
    }
    let limbs = bound.bits().div_ceil(32);
    let draw = || {
        BigUint::new((0..limbs).map(|_| random.u32(..)).collect()) >> (32 * limbs - bound.bits())
    };
    std::iter::repeat_with(draw).find(|lot| lot < bound)
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use geometry::Size;

    use super::*;

    #[test]
    fn checkpoints_give_the_draws_that_all_layers_do() {
        let question = Question::new(Size::new(4, 20).unwrap());
        let watch = &mut |_| ControlFlow::Continue(());
        let [all, mut few] =
            [(); 2].map(|()| ExactSampler::new(&question, watch).unwrap().unwrap());
        for (step, layer) in few.0[0].layers.iter_mut().enumerate() {
            layer.take_if(|_| step % 11 > 0);
        }
        for seed in 0..10 {
            let [one, other] =
                [&all, &few].map(|sampler| sampler.draw(&mut Rng::with_seed(seed), watch));
            assert_eq!(one.unwrap().unwrap(), other.unwrap().unwrap());
        }
    }
}
