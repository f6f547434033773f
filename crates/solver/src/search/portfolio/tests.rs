//! Branching settles a small graph before the other methods get a turn, so here each works alone.

use std::ops::ControlFlow;

use fastrand::Rng;
use graph::{Graph, Node};
use progress::{Meter, Watch};

use super::{Contracted, CutSets, Search, Stop, elimination::Limits};
use crate::search::Task;

/// Whether a path can be finished, by trying everything but what has failed already.
fn extends(task: &Task<'_>, at: Node, visited: usize, failed: &mut [u32]) -> bool {
    if visited.count_ones() as usize == task.graph.node_count() {
        return if task.closed {
            task.graph.joins(at, 0)
        } else {
            task.to.is_none_or(|to| to == at)
        };
    } else if failed[visited] >> at & 1 == 1 {
        return false;
    }
    failed[visited] |= 1 << at;
    let mut free = task
        .graph
        .neighbours(at)
        .filter(|next| visited >> next & 1 == 0);
    free.any(|next| extends(task, next, visited | 1 << next, failed))
}

/// Dense clusters with few edges between them, so that a 2-factor is likelier than a tour.
fn random_graph(random: &mut Rng) -> Graph {
    let count = random.u32(6..=18);
    let cluster = random.u32(3..=12);
    let within = random.u8(40..=100);
    let between = random.u8(2..=15);
    let pairs = (0..count).flat_map(|a| (0..a).map(move |b| [a, b]));
    let is_edge = |&[a, b]: &[Node; 2]| {
        random.u8(..100)
            < if a / cluster == b / cluster {
                within
            } else {
                between
            }
    };
    progress::unwatched(|meter| {
        Graph::from_edges(
            vec![true; count as usize],
            Vec::from_iter(pairs.filter(is_edge)).into_iter(),
            meter,
        )
    })
}

fn agrees_with_a_plain_search(method: impl Fn(&mut Search<'_, '_>, &mut Rng) -> Result<(), Stop>) {
    let mut random = Rng::with_seed(1);
    let mut tried = [0; 2];
    for _ in 0..6000 {
        let graph = random_graph(&mut random);
        let last = graph.node_count() as Node - 1;
        let closed = random.bool();
        let from = (closed || random.bool()).then_some(0);
        let to = (!closed && random.bool()).then_some(last);
        let task = Task {
            from,
            to,
            closed,
            ..Task::new(&graph, None)
        };
        let mut failed = vec![0; 2 << last];
        let mut starts = 0..=from.unwrap_or(last);
        let exists = starts.any(|start| extends(&task, start, 1 << start, &mut failed));

        let watch = &mut |_| ControlFlow::Continue(());
        let tour = Search::run(&task, &mut Meter::new(watch as Watch<'_>), |mut search| {
            tried[usize::from(exists)] += 1;
            method(&mut search, &mut random).map(|()| search.state.tour(&task))
        })
        .unwrap();
        assert_eq!(tour.is_some(), exists, "{graph:?} {from:?} {to:?} {closed}");
        if let Some(tour) = tour {
            assert_eq!(tour.len(), graph.node_count());
            assert!(tour.windows(2).all(|pair| graph.joins(pair[0], pair[1])));
        }
    }
    assert!(tried[0] > 100 && tried[1] > 1000, "{tried:?}");
}

fn by_cut_sets(search: &mut Search<'_, '_>, cut_sets: &mut CutSets) -> Result<(), Stop> {
    let has_tour = cut_sets.solve(&mut search.state, search.matcher.scratch(), search.meter)?;
    if has_tour {
        Ok(())
    } else {
        Err(Stop::Conflict)
    }
}

#[test]
fn elimination_alone_decides_a_small_graph() {
    agrees_with_a_plain_search(|search, _| {
        search.rule_out_needless_edges(Limits {
            most_per_join: u64::MAX,
            end: u64::MAX,
        })?;
        assert_eq!(Contracted::of(&search.state).len(), 0);
        Ok(())
    });
}

#[test]
fn cut_sets_alone_decide_a_small_graph() {
    agrees_with_a_plain_search(|search, _| by_cut_sets(search, &mut CutSets::new(&search.state)));
}

#[test]
fn elimination_that_is_cut_short_leaves_a_tour_for_the_cut_sets() {
    agrees_with_a_plain_search(|search, random| {
        let mut cut_sets = CutSets::new(&search.state);
        for _ in 0..3 {
            let end = search.meter.spent() + random.u64(..20_000);
            search.rule_out_needless_edges(Limits {
                most_per_join: random.u64(..2000),
                end,
            })?;
        }
        by_cut_sets(search, &mut cut_sets)
    });
}
