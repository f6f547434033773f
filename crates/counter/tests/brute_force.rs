//! Solving, listing, counting and tidying, all held to a plain search that shares no code with them.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use counter::{BigUint, Counter, Part};
use fastrand::Rng;
use geometry::{Attempt, Given, Question, Shape, Size, Square, Symmetry, Walk, Wrap};
use solver::{Answer, Objective};

type Path = Vec<Square>;
type Figure = BTreeSet<[Square; 2]>;

const PIECES: [&[(i32, i32)]; 9] = [
    &[(1, 2)],
    &[(0, 1)],
    &[(1, 1)],
    &[(0, 1), (1, 1)],
    &[(1, 3)],
    &[(2, 3)],
    &[(0, 1), (1, 2)],
    &[(1, 1), (1, 2)],
    &[(0, 2), (1, 2)],
];

struct Case {
    shape: Shape,
    leaps: &'static [(i32, i32)],
}

impl Case {
    fn random(random: &mut Rng, symmetry: Option<Symmetry>) -> Option<Self> {
        let rows = random.u32(1..=6);
        let is_square = symmetry == Some(Symmetry::QuarterTurn) || random.u8(..4) == 0;
        let size = Size::new(rows, if is_square { rows } else { random.u32(1..=6) }).unwrap();
        let mut holes = Vec::from_iter(size.squares().filter(|_| random.u8(..12) == 0));
        if let Some(symmetry) = symmetry {
            let turn = random.choice(motions(symmetry, size))?;
            for _ in 0..3 {
                holes.extend(Vec::from_iter(holes.iter().map(|&hole| turn(hole))));
            }
        }
        let leaps = PIECES[random.usize(..PIECES.len())];
        let piece = Vec::from_iter(leaps.iter().map(|(p, q)| format!("{p},{q}"))).join("+");
        let wrap = [Wrap::None, Wrap::None, Wrap::Cylinder, Wrap::Torus][random.usize(..4)];
        let shape = Shape::with_holes(size, |square| holes.contains(&square)).ok();
        let shape = shape.filter(|shape| shape.squares().next().is_some())?;
        Some(Self { shape: shape.with_moves(piece.parse().unwrap(), wrap), leaps })
    }

    fn joins(&self, a: Square, b: Square) -> bool {
        let (size, wrap) = (self.shape.size(), self.shape.wrap());
        let fits = |from: u32, to: u32, leap: i32, side: u32, wraps: bool| {
            let misses = [leap, -leap].map(|leap| from as i32 + leap - to as i32);
            misses.iter().any(|&miss| miss == 0 || wraps && miss % side as i32 == 0)
        };
        let mut leaps = self.leaps.iter().flat_map(|&(p, q)| [(p, q), (q, p)]);
        a != b
            && leaps.any(|(down, across)| {
                fits(a.row, b.row, down, size.rows(), wrap == Wrap::Torus)
                    && fits(a.col, b.col, across, size.cols(), wrap != Wrap::None)
            })
    }

    /// Every numbering, or `None` if that takes too long.
    fn all_paths(&self) -> Option<Vec<Path>> {
        let squares = Vec::from_iter(self.shape.squares());
        let next =
            |&a: &Square| (0..squares.len()).filter(|&b| self.joins(a, squares[b])).collect();
        let next: Vec<Vec<usize>> = squares.iter().map(next).collect();
        let (mut paths, mut open) =
            (Vec::new(), Vec::from_iter((0..squares.len()).map(|at| vec![at])));
        for _ in 0..400_000 {
            let Some(path) = open.pop() else { return Some(paths) };
            if path.len() == squares.len() {
                paths.push(path.iter().map(|&at| squares[at]).collect());
            }
            let free = next[path[path.len() - 1]].iter().filter(|at| !path.contains(at));
            open.extend(free.map(|&at| [&path[..], &[at]].concat()));
        }
        None
    }

    fn answers(&self, question: &Question, path: &[Square]) -> bool {
        let size = self.shape.size();
        let sum = |is_in: &dyn Fn(Square) -> bool| -> usize {
            (1..).zip(path).filter(|(_, at)| is_in(**at)).map(|(step, _)| step).sum()
        };
        let rows = (0..size.rows()).map(|row| sum(&|at| at.row == row));
        let sums = rows.chain((0..size.cols()).map(|col| sum(&|at| at.col == col)));
        let is_kept = |symmetry| {
            let moved = |turn: &dyn Fn(Square) -> Square| {
                figure(&Vec::from_iter(path.iter().map(|&at| turn(at))))
            };
            motions(symmetry, size).iter().any(|turn| moved(turn) == figure(path))
        };
        question.givens().iter().all(|given| path[given.step as usize - 1] == given.square)
            && (!question.is_closed()
                || path.len() > 2 && self.joins(path[0], path[path.len() - 1]))
            && (!question.is_magic() || BTreeSet::from_iter(sums).len() == 1)
            && question.symmetry().is_none_or(is_kept)
    }
}

fn motions(symmetry: Symmetry, size: Size) -> Vec<Box<dyn Fn(Square) -> Square>> {
    let (bottom, right) = (size.rows() - 1, size.cols() - 1);
    let motion = |transposes: bool, flips: [bool; 2]| {
        let moved = move |Square { row, col }| {
            let (row, col) = if transposes { (col, row) } else { (row, col) };
            Square::new(
                if flips[0] { bottom - row } else { row },
                if flips[1] { right - col } else { col },
            )
        };
        (!transposes || bottom == right).then(|| Box::new(moved) as Box<dyn Fn(Square) -> Square>)
    };
    let all: &[_] = match symmetry {
        Symmetry::HalfTurn => &[(false, [true, true])],
        Symmetry::QuarterTurn => &[(true, [true, false])],
        Symmetry::Mirror => {
            &[(false, [true, false]), (false, [false, true]), (true, [false; 2]), (true, [true; 2])]
        }
    };
    all.iter().filter_map(|&(transposes, flips)| motion(transposes, flips)).collect()
}

fn figure(closed: &[Square]) -> Figure {
    closed.iter().zip(closed.iter().cycle().skip(1)).map(|(&a, &b)| [a.min(b), a.max(b)]).collect()
}

/// Mostly givens that some tour has: ends, runs and lone ones.
fn random_givens(random: &mut Rng, shape: &Shape, paths: &[Path]) -> Vec<Given> {
    let (len, mut model) = (shape.len() as usize, Vec::from_iter(shape.squares()));
    random.shuffle(&mut model);
    let model = random.choice(paths).filter(|_| random.u8(..8) > 0).unwrap_or(&model);
    let (start, run) = (random.usize(..len), random.usize(1..=4));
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
        .map(|at| Given { step: (at % len) as u64 + 1, square: model[at % len] })
        .collect()
}

#[test]
fn every_answer_is_that_of_a_plain_search() {
    let (mut random, mut with_tours) = (Rng::with_seed(13), [0; 3]);
    for _ in 0..800 {
        let kinds = [Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::Mirror];
        let symmetry = kinds.get(random.usize(..6)).copied();
        let Some(case) = Case::random(&mut random, symmetry) else { continue };
        let Some(paths) = case.all_paths() else { continue };
        for _ in 0..4 {
            let question = Question::new(case.shape.clone()).closed(random.bool());
            let question = question.symmetric(symmetry).magic(random.u8(..10) == 0);
            let fitting = paths.iter().filter(|path| case.answers(&question, path)).cloned();
            let fitting = Vec::from_iter(fitting);
            let givens = random_givens(&mut random, &case.shape, &fitting);
            let question = question.with_givens(givens).unwrap();
            let wanted = fitting.into_iter().filter(|path| case.answers(&question, path));
            let wanted = BTreeSet::from_iter(wanted);
            check(&question, &wanted, &mut random);
            let kind = if question.is_magic() { 2 } else { usize::from(symmetry.is_some()) };
            with_tours[kind] +=
                usize::from(!wanted.is_empty() && (kind == 2 || case.shape.len() >= 9));
        }
    }
    assert!(with_tours[0] > 100 && with_tours[1] > 40 && with_tours[2] > 0, "{with_tours:?}");
}

fn check(question: &Question, wanted: &BTreeSet<Path>, random: &mut Rng) {
    let watch = &mut |_| ControlFlow::Continue(());
    match solver::solve(question, random.bool().then(|| random.u64(..)), watch).unwrap() {
        Answer::Yes(tour) => {
            assert!(wanted.contains(&Vec::from_iter(tour.squares())), "{question:?}")
        }
        Answer::No(reason) => assert!(wanted.is_empty(), "{reason} {question:?}"),
    }

    let are_loops = question.is_closed() && question.givens().is_empty() && !question.is_magic();
    let tours = wanted.len() / if are_loops { 2 * question.shape().len() as usize } else { 1 };
    let (mut listed, mut figures) = (Vec::new(), BTreeSet::new());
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
            assert_eq!(parts.sum::<Result<BigUint, _>>(), Ok(tours.into()), "{question:?}");
        }
        1 => {
            let counts = counter().tours_by_start(question).unwrap();
            for start in question.shape().squares() {
                let from_here = wanted.iter().filter(|path| path[0] == start).count();
                assert_eq!(counts.get(start), Some(&from_here.into()), "{start:?} {question:?}");
            }
        }
        2 => check_neatest(question, wanted, random),
        _ => {}
    }
}

fn check_neatest(question: &Question, wanted: &BTreeSet<Path>, random: &mut Rng) {
    let objective = if random.bool() { Objective::Turns } else { Objective::Crossings };
    let amount = |path: &Path| {
        let tour = Attempt::from_path(question.shape().clone(), path.clone()).unwrap();
        if objective == Objective::Turns { tour.turns() } else { tour.crossings() }
    };
    let watch = &mut |steps| {
        if steps < 300_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    match solver::fewest(question, objective, None, watch) {
        Ok(Answer::Yes(fewest)) => {
            let path = Vec::from_iter(fewest.tour.squares());
            assert!(wanted.contains(&path), "{question:?}");
            assert_eq!(amount(&path), Some(fewest.cost), "{question:?}");
            let is_least = wanted.iter().all(|other| amount(other) >= amount(&path));
            assert!(is_least || !fewest.is_least, "{objective:?} {question:?}");
        }
        Ok(Answer::No(_)) => assert!(wanted.is_empty(), "{question:?}"),
        Err(error) => assert_eq!(error, solver::Error::NoFigure),
    }
}
