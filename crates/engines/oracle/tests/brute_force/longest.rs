//! The longest walks and loops, crossed or not.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use fastrand::Rng;
use geometry::{Given, Partial, Question, Square, Walk, Wrap};

use crate::case::{Case, Path, drawn};

/// Whether two moves share a point that is not the end of both. It solves for where their lines meet.
fn touch(one: [Square; 2], other: [Square; 2]) -> bool {
    let [a, b, c, d] =
        [one[0], one[1], other[0], other[1]].map(|at| [at.row as i32, at.col as i32]);
    let minus = |p: [i32; 2], q: [i32; 2]| [p[0] - q[0], p[1] - q[1]];
    let cross = |p: [i32; 2], q: [i32; 2]| p[0] * q[1] - p[1] * q[0];
    let whole = cross(minus(b, a), minus(d, c));
    let apart = minus(c, a);
    if whole == 0 {
        return cross(apart, minus(b, a)) == 0 && a.min(b).max(c.min(d)) < a.max(b).min(c.max(d));
    }
    let shares = [minus(d, c), minus(b, a)].map(|way| cross(apart, way) * whole.signum());
    shares.iter().all(|share| (0..=whole.abs()).contains(share))
        && shares.iter().any(|share| share % whole != 0)
}

fn is_uncrossed(path: &[Square], closed: bool) -> bool {
    let moves = drawn(path, closed);
    moves
        .iter()
        .all(|&one| moves.range(..one).all(|&other| !touch(one, other)))
}

/// Every walk of any length, or `None` if there are too many.
fn all_walks(case: &Case, uncrossed: bool) -> Option<Vec<Path>> {
    let squares: Vec<_> = case.shape.squares().collect();
    let next: Vec<_> = squares
        .iter()
        .map(|&a| Vec::from_iter(squares.iter().copied().filter(|&b| case.joins(a, b))))
        .collect();
    let mut walks: Vec<_> = squares.iter().map(|&square| vec![square]).collect();
    let mut done = 0;
    while let Some(walk) = walks.get(done).cloned() {
        let end = walk[walk.len() - 1];
        let is_free = |&&to: &&Square| {
            !(walk.contains(&to)
                || uncrossed
                    && walk
                        .windows(2)
                        .any(|old| touch([old[0], old[1]], [end, to])))
        };
        let onward = next[squares.binary_search(&end).unwrap()]
            .iter()
            .filter(is_free);
        walks.extend(onward.map(|&to| [&walk[..], &[to]].concat()));
        done += 1;
        if walks.len() > 100_000 {
            return None;
        }
    }
    Some(walks)
}

/// The list has every longest walk once. A loop without a given has no start or direction.
fn check_list(question: &Question, kind: Partial, best: &BTreeSet<&Path>) {
    let are_loops = question.is_closed() && question.givens().is_empty();
    let identity = |path: &Path| {
        (
            drawn(path, question.is_closed()),
            (!are_loops).then(|| path.clone()),
        )
    };
    let mut listed = Vec::new();
    let moves = records::list_longest(
        question,
        kind,
        &mut |_| ControlFlow::Continue(()),
        &mut |walk| {
            listed.push(identity(&walk.squares().collect()));
            ControlFlow::Continue(())
        },
    );
    assert_eq!(
        moves.unwrap().is_some(),
        !best.is_empty(),
        "{kind:?} {question:?}"
    );
    listed.sort();
    let wanted = BTreeSet::from_iter(best.iter().map(|path| identity(path)));
    assert_eq!(listed, Vec::from_iter(wanted), "{kind:?} {question:?}");
}

#[test]
fn the_longest_is_that_of_a_plain_search() {
    let mut random = Rng::with_seed(26);
    let mut short_of_a_tour = [0; 2];
    for _ in 0..900 {
        let Some(mut case) = Case::random(&mut random, None) else {
            continue;
        };
        if random.u8(..4) == 0 {
            case.add_walls(&mut random);
        }
        let uncrossed =
            case.shape.flat().is_some() && case.shape.wrap() == Wrap::None && random.u8(..4) > 0;
        let Some(walks) = all_walks(&case, uncrossed) else {
            continue;
        };
        for _ in 0..6 {
            let squares: Vec<_> = case.shape.squares().collect();
            let [from, to] = [(); 2].map(|()| {
                random
                    .choice(&squares)
                    .copied()
                    .filter(|_| random.u8(..3) == 0)
            });
            let closed = random.bool();
            let begun = random
                .choice(&walks)
                .filter(|_| !uncrossed && random.u8(..3) == 0);
            let begun = begun.map_or(&[][..], |walk| &walk[..walk.len().min(random.usize(2..5))]);
            let [from, to] = [from, to].map(|end| end.filter(|_| begun.is_empty()));
            let question = Question::new(case.shape.clone())
                .closed(closed)
                .from(from)
                .unwrap()
                .to(to)
                .unwrap()
                .with_givens(
                    (1..)
                        .zip(begun)
                        .map(|(step, &square)| Given { step, square }),
                )
                .unwrap();
            let required = if random.u8(..3) == 0 {
                case.random_moves(&mut random, &walks)
            } else {
                Vec::new()
            };
            let question = question.requiring(required).unwrap();
            let fits = |walk: &&Path| {
                let first = walk[0];
                let last = walk[walk.len() - 1];
                (from.unwrap_or(first), to.unwrap_or(last)) == (first, last)
                    && walk.starts_with(begun)
                    && question
                        .required()
                        .iter()
                        .all(|ends| drawn(walk, closed).contains(ends))
                    && (!closed
                        || walk.len() > 2
                            && case.joins(first, last)
                            && (!uncrossed || is_uncrossed(walk, true)))
            };
            let most = walks.iter().rev().find(fits).map(Vec::len);
            let best = BTreeSet::from_iter(
                walks
                    .iter()
                    .filter(|walk| Some(walk.len()) == most)
                    .filter(fits),
            );
            let watch = &mut |_| ControlFlow::Continue(());
            let kind = if uncrossed {
                Partial::Uncrossed
            } else {
                Partial::Legal
            };
            let found = records::longest(&question, kind, Some(random.u64(..)), watch);
            check_list(&question, kind, &best);
            let Some(found) = found.unwrap() else {
                assert_eq!(most, None, "{uncrossed} {question:?}");
                continue;
            };
            let path: Vec<_> = found.squares().collect();
            assert!(
                best.contains(&path),
                "{uncrossed} {most:?} {path:?} {question:?}"
            );
            assert_eq!(
                [found.moves, found.most_moves],
                [path.len() as u64 - u64::from(!closed); 2]
            );
            short_of_a_tour[usize::from(uncrossed)] +=
                usize::from((6..squares.len()).contains(&path.len()));
        }
    }
    assert!(
        short_of_a_tour.iter().all(|&cases| cases > 100),
        "{short_of_a_tour:?}"
    );
}
