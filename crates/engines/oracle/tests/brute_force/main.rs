//! Solving, listing, counting and the records, all held to a plain search that shares no code with them.

mod case;
mod longest;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use counter::{BigUint, Counter, Estimate, Part};
use fastrand::Rng;
use geometry::{Attempt, Given, Question, Shape, Square, Symmetry, Walk};
use records::Objective;
use solver::Answer;

use case::{Case, Figure, Path, all_motions, drawn, figure};

/// Mostly givens that some tour has: ends, runs and lone ones.
fn random_givens(random: &mut Rng, shape: &Shape, paths: &[Path]) -> Vec<Given> {
    let len = shape.len() as usize;
    let mut model: Vec<_> = shape.squares().collect();
    random.shuffle(&mut model);
    let model = random
        .choice(paths)
        .filter(|_| random.u8(..8) > 0)
        .unwrap_or(&model);
    let start = random.usize(..len);
    let run = random.usize(1..=4);
    let steps = match random.u8(..9) {
        0 => vec![0],
        1 => vec![len - 1],
        2 => vec![0, len - 1],
        3 => Vec::from_iter((0..run).chain(len - random.usize(..3).min(len)..len)),
        4 => Vec::from_iter(start..start + run),
        5 => vec![start, random.usize(..len)],
        _ => Vec::new(),
    };
    steps
        .into_iter()
        .map(|at| Given {
            step: (at % len) as u64 + 1,
            square: model[at % len],
        })
        .collect()
}

#[test]
fn every_answer_is_that_of_a_plain_search() {
    let mut random = Rng::with_seed(13);
    let mut with_tours = BTreeMap::new();
    for _ in 0..2000 {
        let kinds = [Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::Mirror];
        let symmetry = kinds.get(random.usize(..8)).copied();
        let Some(mut case) = Case::random(&mut random, symmetry) else {
            continue;
        };
        if random.u8(..4) == 0 {
            case.add_walls(&mut random);
        }
        let Some(paths) = case.all_paths() else {
            continue;
        };
        for _ in 0..4 {
            let question = Question::new(case.shape.clone()).closed(random.bool());
            let is_magic = case.shape.flat().is_some() && random.u8(..10) == 0;
            let mut question = question.symmetric(symmetry).magic(is_magic);
            let fitting = |question: &Question| {
                Vec::from_iter(
                    paths
                        .iter()
                        .filter(|path| case.answers(question, path))
                        .cloned(),
                )
            };
            if random.u8(..3) == 0 {
                let required = case.random_moves(&mut random, &fitting(&question));
                question = question.requiring(required).unwrap();
            }
            let givens = random_givens(&mut random, &case.shape, &fitting(&question));
            let question = question.with_givens(givens).unwrap();
            let wanted = BTreeSet::from_iter(fitting(&question));
            check(&question, &wanted, &mut random);
            if case.shape.vertices().is_none() && wanted.len() < 5000 {
                check_distinct(&case, &question.clone().distinct(true), &wanted);
            }
            for path in random.choose_multiple(paths.iter(), 5) {
                let attempt = Attempt::from_path(case.shape.clone(), path.clone()).unwrap();
                let is_right = attempt.answering(&question).unwrap().fault().is_none();
                assert_eq!(is_right, wanted.contains(path), "{path:?} {question:?}");
            }
            for kind in kinds_of(&question).filter(|_| !wanted.is_empty()) {
                *with_tours.entry(kind).or_insert(0) +=
                    usize::from(is_magic || case.shape.len() >= 9);
            }
        }
    }
    let least = |kind: &str| match kind {
        "any" => 140,
        "magic" => 0,
        _ => 40,
    };
    assert!(
        with_tours.len() == 8 && with_tours.iter().all(|(kind, &tours)| tours > least(kind)),
        "{with_tours:?}"
    );
}

fn kinds_of(question: &Question) -> impl Iterator<Item = &'static str> {
    let shape = question.shape();
    let kinds = [
        ("any", true),
        ("magic", question.is_magic()),
        ("symmetric", question.symmetry().is_some()),
        ("required", !question.required().is_empty()),
        ("walls", !shape.walls().is_empty()),
        ("twisted", shape.wrap().is_twisted()),
        ("box", shape.size().layers().is_some()),
        ("graph", shape.vertices().is_some()),
    ];
    kinds.into_iter().filter(|kind| kind.1).map(|kind| kind.0)
}

fn check(question: &Question, wanted: &BTreeSet<Path>, random: &mut Rng) {
    let watch = &mut |_| ControlFlow::Continue(());
    let solve = if question.is_magic() {
        records::solve_magic
    } else {
        solver::solve
    };
    match solve(question, random.bool().then(|| random.u64(..)), watch).unwrap() {
        Answer::Yes(tour) => {
            assert!(
                wanted.contains(&Vec::from_iter(tour.squares())),
                "{question:?}"
            )
        }
        Answer::No(reason) => assert!(wanted.is_empty(), "{reason} {question:?}"),
    }

    let are_loops = question.is_closed() && question.givens().is_empty() && !question.is_magic();
    let tours = wanted.len()
        / if are_loops {
            2 * question.shape().len() as usize
        } else {
            1
        };
    let mut listed = Vec::new();
    let mut figures = BTreeSet::new();
    let _ = solver::list(question, None, watch, &mut |tour| {
        listed.push(Vec::from_iter(tour.squares()));
        ControlFlow::Continue(())
    });
    for path in &listed {
        let is_new = figures.insert((figure(path), (!are_loops).then_some(path)));
        assert!(wanted.contains(path) && is_new, "{question:?}");
    }
    assert_eq!(listed.len(), tours, "{question:?}");

    let counter = || Counter::new().threads(std::num::NonZeroUsize::MIN);
    assert_eq!(counter().tours(question), Ok(tours.into()), "{question:?}");
    match random.u8(..6) {
        0 => {
            let parts = (1..=3).map(|part| counter().part(Part::new(part, 3)).tours(question));
            assert_eq!(
                parts.sum::<Result<BigUint, _>>(),
                Ok(tours.into()),
                "{question:?}"
            );
        }
        1 => {
            let counts = counter().tours_by_start(question).unwrap();
            for start in question.shape().squares() {
                let from_here = wanted.iter().filter(|path| path[0] == start).count();
                assert_eq!(
                    counts.get(start),
                    Some(&from_here.into()),
                    "{start:?} {question:?}"
                );
            }
        }
        2 => check_fewest(question, wanted, random),
        3 => check_estimate(question, tours),
        _ => {}
    }
}

fn check_distinct(case: &Case, question: &Question, wanted: &BTreeSet<Path>) {
    let size = case.shape.size();
    let squares: Vec<_> = case.shape.squares().collect();
    let mut turns = all_motions(size);
    let moved = |figure: &Figure, turn: &dyn Fn(Square) -> Square| -> Figure {
        figure
            .iter()
            .map(|ends| ends.map(turn))
            .map(|[a, b]| [a.min(b), a.max(b)])
            .collect()
    };
    let required = Figure::from_iter(question.required().iter().copied());
    turns.retain(|turn| {
        let keeps = |&a: &Square| {
            squares
                .iter()
                .all(|&b| case.joins(a, b) == case.joins(turn(a), turn(b)))
        };
        squares
            .iter()
            .all(|at| squares.contains(&turn(*at)) && keeps(at))
            && moved(&required, turn) == required
    });
    let class = |path: &Path| {
        turns
            .iter()
            .map(|turn| moved(&drawn(path, question.is_closed()), turn))
            .min()
    };
    let classes = BTreeSet::from_iter(wanted.iter().map(class));
    let mut listed = Vec::new();
    let _ = solver::list(
        question,
        None,
        &mut |_| ControlFlow::Continue(()),
        &mut |tour| {
            listed.push(Vec::from_iter(tour.squares()));
            ControlFlow::Continue(())
        },
    );
    assert!(
        listed.iter().all(|path| wanted.contains(path)),
        "{question:?}"
    );
    assert_eq!(
        (listed.len(), BTreeSet::from_iter(listed.iter().map(class))),
        (classes.len(), classes),
        "{question:?}"
    );
    let counter = Counter::new().threads(std::num::NonZeroUsize::MIN);
    assert_eq!(
        counter.tours(question),
        Ok(listed.len().into()),
        "{question:?}"
    );
    if listed.len() % 4 == 1 {
        check_estimate(question, listed.len());
    }
}

/// The count must lie within three times the interval's reach, which chance would not explain.
fn check_estimate(question: &Question, tours: usize) {
    let watch = |steps| {
        if steps < 700_000 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    match Counter::new()
        .threads(std::num::NonZeroUsize::MIN)
        .watch(watch)
        .estimate(question, 0)
    {
        Ok(Estimate::Exact(count)) => assert_eq!(count, tours.into(), "{question:?}"),
        Ok(Estimate::Sampled(interval)) => {
            let error = (interval.log_of_estimate - (tours as f64).log10()).abs();
            let margin = interval.log_of_high - interval.log_of_estimate;
            assert!(error <= 3.0 * margin, "{tours} {interval:?} {question:?}");
        }
        Err(error) => assert_eq!(error, counter::Error::NotAboutMoves, "{question:?}"),
    }
}

fn check_fewest(question: &Question, wanted: &BTreeSet<Path>, random: &mut Rng) {
    let objective = if random.bool() {
        Objective::Turns
    } else {
        Objective::Crossings
    };
    let amount = |path: &Path| {
        let tour = Attempt::from_path(question.shape().clone(), path.clone()).unwrap();
        match objective {
            Objective::Turns => tour.turns_as(question.is_closed()),
            Objective::Crossings => tour.crossings_as(question.is_closed()),
        }
    };
    let watch = &mut |steps| {
        if steps < 300_000 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    match records::fewest(question, objective, None, watch) {
        Ok(Answer::Yes(fewest)) => {
            let path: Vec<_> = fewest.tour.squares().collect();
            assert!(wanted.contains(&path), "{question:?}");
            assert_eq!(amount(&path), Some(fewest.cost), "{question:?}");
            let is_least = wanted.iter().all(|other| amount(other) >= amount(&path));
            assert!(is_least || !fewest.is_least, "{objective:?} {question:?}");
        }
        Ok(Answer::No(_)) => assert!(wanted.is_empty(), "{question:?}"),
        Err(error) => assert_eq!(error, records::Error::NoFigure),
    }
}
