//! The experiment for any rule and board. The five modules walk what they can, and the rules the rest.

use std::ops::ControlFlow;

use experiment::{ByModules, Engine, Error, Results, Running, Settings};
use geometry::Size;
use tour_api::{Modules, Timer};

use crate::Algorithm;
use crate::engine::ByRule;
use crate::settings::size_of;

/// Runs the experiment on one board. `watch` is told the tours walked; if it breaks, the results so
/// far are returned.
pub fn run(
    modules: &Modules,
    settings: Settings,
    algorithms: &[Algorithm],
    watch: &mut dyn FnMut(u64) -> ControlFlow<()>,
) -> Result<Results, Error> {
    let engines = algorithms
        .iter()
        .map(|algorithm| engine_for(algorithm, modules, settings));
    let mut running = Running::new(settings, engines.collect::<Result<_, _>>()?)?;
    running.walk_to(settings.tours, watch)?;
    let remarks = Vec::from_iter(bypass(&settings, algorithms, modules));
    Ok(Results {
        swapped: modules.swapped,
        remarks,
        ..running.results()?
    })
}

/// An experiment without the modules. Its tours are those that the project's own would walk.
pub fn running_by_rules(
    settings: Settings,
    algorithms: &[Algorithm],
    timing: fn() -> Box<dyn Timer>,
) -> Result<Running<'static>, Error> {
    let engine = |algorithm| Box::new(ByRule::new(algorithm, timing, settings)) as Box<dyn Engine>;
    Running::new(settings, algorithms.iter().map(engine).collect())
}

/// The board of the tour with this number. With `must_repeat`, it must be the very tour that an
/// experiment walked.
pub fn replay(
    algorithm: &Algorithm,
    modules: &Modules,
    settings: Settings,
    index: u64,
    must_repeat: bool,
) -> Result<String, Error> {
    let engine = engine_for(algorithm, modules, settings)?;
    let tour = engine.walk(index)?;
    if must_repeat && tour != engine.walk(index)? {
        return Err(Error::Unrepeatable(algorithm.to_string()));
    }
    tour.board
        .ok_or_else(|| Error::Unseen(algorithm.to_string()))
}

/// A sentence that names the algorithms which pass a swapped module by, if any does.
pub fn bypass(settings: &Settings, algorithms: &[Algorithm], modules: &Modules) -> Option<String> {
    let by_rule = algorithms
        .iter()
        .filter(|algorithm| !uses_modules(algorithm, settings));
    let by_rule: Vec<_> = by_rule.map(Algorithm::to_string).collect();
    let slots = modules.swapped.iter().map(|swap| swap.slot);
    let bypassed: Vec<_> = slots.filter(|&slot| slot != "timing").collect();
    if by_rule.is_empty() || bypassed.is_empty() {
        return None;
    }
    Some(format!(
        "The built-in rules walk the tours of {}, and bypass the swapped {}.",
        by_rule.join(" and "),
        bypassed.join(" and ")
    ))
}

/// The modules know four algorithms and one board, with its starts in turn.
fn uses_modules(algorithm: &Algorithm, settings: &Settings) -> bool {
    algorithm.named.is_some() && size_of(settings) == Size::CHESS && settings.from.is_none()
}

fn engine_for<'a>(
    algorithm: &Algorithm,
    modules: &'a Modules,
    settings: Settings,
) -> Result<Box<dyn Engine + 'a>, Error> {
    match algorithm.named {
        Some(name) if uses_modules(algorithm, &settings) => {
            Ok(Box::new(ByModules::new(name, modules, settings)?))
        }
        _ => Ok(Box::new(ByRule::new(algorithm, modules.timing, settings))),
    }
}
