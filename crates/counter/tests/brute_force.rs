//! Solving, listing, counting and tidying, all held to a plain search that shares no code with them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use counter::{BigUint, Counter, Part};
use fastrand::Rng;
use geometry::{Attempt, Given, Question, Shape, Size, Square, Symmetry, Vertices, Walk, Wrap};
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
    /// The moves of a graph, which has no leaps.
    edges: Figure,
    walls: Figure,
}

impl Case {
    fn random(random: &mut Rng, symmetry: Option<Symmetry>) -> Option<Self> {
        let kind = if symmetry.is_some() { 0 } else { random.u8(..4) };
        if kind == 3 {
            return Self::random_graph(random);
        }
        let rows = random.u32(1..=6);
        let is_square = symmetry == Some(Symmetry::QuarterTurn) || random.u8(..4) == 0;
        let size = Size::new(rows, if is_square { rows } else { random.u32(1..=6) }).unwrap();
        let small = Size::new(size.rows().div_ceil(2), size.cols().div_ceil(2)).unwrap();
        let size = if kind == 2 { small.in_layers(random.u32(1..=3)).unwrap() } else { size };
        let mut holes = Vec::from_iter(size.squares().filter(|_| random.u8(..12) == 0));
        if let Some(symmetry) = symmetry {
            let turn = random.choice(motions(symmetry, size))?;
            for _ in 0..3 {
                holes.extend(Vec::from_iter(holes.iter().map(|&hole| turn(hole))));
            }
        }
        let leaps = PIECES[random.usize(..PIECES.len())];
        let piece = Vec::from_iter(leaps.iter().map(|(p, q)| format!("{p},{q}"))).join("+");
        let wrap =
            Wrap::ALL.get(random.usize(..7)).copied().filter(|_| kind != 2).unwrap_or_default();
        let shape = Shape::with_holes(size, |square| holes.contains(&square)).ok();
        let shape = shape.filter(|shape| shape.squares().next().is_some())?;
        let shape = shape.with_moves(piece.parse().unwrap(), wrap);
        Some(Self { shape, leaps, edges: Figure::new(), walls: Figure::new() })
    }

    fn random_graph(random: &mut Rng) -> Option<Self> {
        let (mut vertices, mut edges, count) =
            (Vertices::default(), Figure::new(), random.u32(1..=13));
        let all =
            Vec::from_iter((0..count).map(|number| vertices.add(&format!("v{number}")).unwrap()));
        let is_bipartite = random.bool();
        for _ in 0..random.u32(count..4 * count) {
            let [a, b] = [(); 2].map(|()| all[random.usize(..all.len())]);
            if !is_bipartite || a.col / 2 % 2 != b.col / 2 % 2 {
                vertices.join([a, b]);
                edges.insert([a.min(b), a.max(b)]);
            }
        }
        Some(Self {
            shape: Shape::of_graph(vertices).ok()?,
            leaps: &[],
            edges,
            walls: Figure::new(),
        })
    }

    /// Some moves, most of which are those of one tour.
    fn random_moves(&self, random: &mut Rng, paths: &[Path]) -> Vec<[Square; 2]> {
        let squares = Vec::from_iter(self.shape.squares());
        let model = random.choice(paths).filter(|_| random.u8(..4) > 0);
        let pairs = squares.iter().flat_map(|&a| squares.iter().map(move |&b| [a, b]));
        let pairs = model.map_or(pairs.collect(), |path| figure(path));
        let count = random.usize(1..=3);
        random.choose_multiple(pairs.into_iter().filter(|&[a, b]| self.joins(a, b)), count)
    }

    fn joins(&self, a: Square, b: Square) -> bool {
        let ends = [a.min(b), a.max(b)];
        let mut leaps = self.leaps.iter().flat_map(|&(p, q)| [(p, q), (q, p)]);
        let is_move = self.edges.contains(&ends) || leaps.any(|leap| self.is_leap(a, b, leap));
        a != b && is_move && !self.walls.contains(&ends)
    }

    /// The plane is tiled with copies of the board, and the leap may reach `b` in any of them.
    fn is_leap(&self, a: Square, b: Square, leap: (i32, i32)) -> bool {
        let (size, wrap) = (self.shape.size(), self.shape.wrap());
        let (rows, cols) = ((size.rows() / size.layers().unwrap_or(1)) as i32, size.cols() as i32);
        let [a, b] = [a, b].map(|at| [at.row as i32 % rows, at.col as i32, at.row as i32 / rows]);
        let copies = |wraps: bool| if wraps { -3..=3 } else { 0..=0 };
        copies(wrap != Wrap::None).any(|right: i32| {
            let is_flipped = matches!(wrap, Wrap::Moebius | Wrap::Klein) && right % 2 != 0;
            let row = if is_flipped { rows - 1 - b[0] } else { b[0] };
            copies(matches!(wrap, Wrap::Torus | Wrap::Klein)).any(|down| {
                let way = [row + down * rows - a[0], b[1] + right * cols - a[1], b[2] - a[2]]
                    .map(i32::abs);
                [[leap.0, leap.1, 0], [leap.0, 0, leap.1], [0, leap.0, leap.1]].contains(&way)
            })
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
        let is_made = |&[a, b]: &[Square; 2]| {
            path.windows(2).any(|pair| pair == [a, b] || pair == [b, a])
                || question.is_closed() && figure(path).contains(&[a, b])
        };
        question.required().iter().all(is_made)
            && question.givens().iter().all(|given| path[given.step as usize - 1] == given.square)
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
    let (mut random, mut with_tours) = (Rng::with_seed(13), BTreeMap::new());
    for _ in 0..2000 {
        let kinds = [Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::Mirror];
        let symmetry = kinds.get(random.usize(..8)).copied();
        let Some(mut case) = Case::random(&mut random, symmetry) else { continue };
        if random.u8(..4) == 0 {
            case.walls.extend(
                case.random_moves(&mut random, &[]).iter().map(|&[a, b]| [a.min(b), a.max(b)]),
            );
            case.shape = case.shape.forbidding(case.walls.clone()).unwrap();
        }
        let Some(paths) = case.all_paths() else { continue };
        for _ in 0..4 {
            let question = Question::new(case.shape.clone()).closed(random.bool());
            let is_magic = case.shape.is_two_dimensional() && random.u8(..10) == 0;
            let mut question = question.symmetric(symmetry).magic(is_magic);
            let fitting = |question: &Question| {
                Vec::from_iter(paths.iter().filter(|path| case.answers(question, path)).cloned())
            };
            if random.u8(..3) == 0 {
                let required = case.random_moves(&mut random, &fitting(&question));
                question = question.requiring(required).unwrap();
            }
            let givens = random_givens(&mut random, &case.shape, &fitting(&question));
            let question = question.with_givens(givens).unwrap();
            let wanted = BTreeSet::from_iter(fitting(&question));
            check(&question, &wanted, &mut random);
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
