//! The search of a board that is folded by its symmetry.

use std::ops::ControlFlow;

use geometry::{Motion, Shape, Square};
use graph::{Link, Network};
use progress::{Meter, Stopped, Watch};

use crate::problem::Problem;
use crate::search;
use crate::search::listing::{Visit, first};

/// The links near the centre that are tried one by one, to make a loop odd.
const NUDGES: usize = 48;

/// A network, and what the search needs to know of it.
pub(crate) struct Folded<'a> {
    pub network: Network<'a>,
    /// One square of each node.
    shape: Shape,
    /// The squares on which a path must end.
    ends: Vec<Square>,
    required: Vec<[Square; 2]>,
}

/// Givens tell a square from its image, so a puzzle cannot be folded.
pub(crate) fn can_fold(problem: Problem<'_>) -> bool {
    problem.symmetry.is_some()
        && problem.givens.is_empty()
        && !problem.magic
        && problem.shape.len() >= graph::FEWEST_TO_FOLD
}

pub(crate) fn motions(problem: Problem<'_>) -> Vec<Motion> {
    problem.symmetry.map_or(Vec::new(), |symmetry| graph::motions(problem.shape, symmetry))
}

/// Each way in which the motion can keep a tour.
pub(crate) fn fold(problem: Problem<'_>, motion: Motion) -> impl Iterator<Item = Folded<'_>> {
    let networks = Network::folded(problem.shape, &[motion], problem.closing_move().as_slice());
    networks.into_iter().filter_map(move |network| {
        let is_hole = |square| network.nodes.binary_search(&network.id(square)).is_err();
        let shape = Shape::with_holes(problem.shape.size(), is_hole).ok()?;
        let (mut ends, mut required) = (Vec::new(), Vec::new());
        for link in network.links.iter().filter(|link| link.is_required) {
            match link.ends.map(|end| network.square(end)) {
                [Some(a), Some(b)] => required.push([a, b]),
                [end, _] => ends.extend(end),
            }
        }
        // A square that is its own image is an end for that reason, and cannot be one for another.
        let is_possible = ends.len() <= 2 && (ends.len() < 2 || ends[0] != ends[1]);
        is_possible.then_some(Folded { network, shape, ends, required })
    })
}

impl Folded<'_> {
    fn problem<'p>(&'p self, problem: Problem<'p>) -> Problem<'p> {
        Problem {
            shape: &self.shape,
            from: self.ends.first().copied(),
            to: self.ends.get(1).copied(),
            closed: !self.network.has_hub(),
            required: &self.required,
            folded: Some(&self.network),
            ..problem
        }
    }

    /// A closed tour of the whole board, or `None` if this way of folding has none.
    pub(crate) fn find(
        &self,
        problem: Problem<'_>,
        meter: &mut Meter<Watch<'_>>,
    ) -> Result<Option<Vec<Square>>, Stopped> {
        let (folded, before) = (self.problem(problem), meter.spent());
        let Some(path) = search::find(folded, meter)? else { return Ok(None) };
        let (mut tour, allowance) =
            (self.network.tours(&path).next(), 4 * (meter.spent() - before));
        // An even loop unfolds into several. Only a change around the centre can make it odd.
        for (seed, link) in (problem.seed.unwrap_or(0)..=u64::MAX).zip(self.central_links()) {
            if tour.is_some() {
                break;
            }
            let required = &[&self.required[..], &[link]].concat();
            let nudged = Problem { required, seed: Some(seed), ..folded };
            let path = meter.within(allowance + 100_000, |meter| search::find(nudged, meter))?;
            tour = path.flatten().and_then(|path| self.network.tours(&path).next());
        }
        if tour.is_some() { Ok(tour) } else { first(|visit| self.list(problem, meter, visit)) }
    }

    /// Hands over each of its loops once, unfolded.
    pub(crate) fn list(
        &self,
        problem: Problem<'_>,
        meter: &mut Meter<Watch<'_>>,
        visit: Visit<'_>,
    ) -> Result<ControlFlow<()>, Stopped> {
        let has_two_directions = self.network.has_hub() && self.ends.is_empty();
        search::list(self.problem(problem), meter, &mut |path| {
            if has_two_directions && path.first() > path.last() {
                return ControlFlow::Continue(());
            }
            self.network.tours(&path).try_for_each(&mut *visit)
        })
    }

    fn central_links(&self) -> impl Iterator<Item = [Square; 2]> {
        let size = self.shape.size();
        let distance = move |Square { row, col }| {
            (2 * row + 1).abs_diff(size.rows()) + (2 * col + 1).abs_diff(size.cols())
        };
        let squares = |link: &Link| {
            Some([self.network.square(link.ends[0])?, self.network.square(link.ends[1])?])
        };
        let mut links = Vec::from_iter(
            self.network.links.iter().filter(|link| link.is_odd).filter_map(squares),
        );
        links.sort_by_key(|&[a, b]| distance(a) + distance(b));
        links.into_iter().cycle().take(NUDGES)
    }
}
