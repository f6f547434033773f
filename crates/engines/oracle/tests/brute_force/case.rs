//! Random small boards, with moves and conditions that are worked out afresh.

use std::collections::BTreeSet;

use fastrand::Rng;
use geometry::{Question, Shape, Size, Square, Symmetry, Vertices, Wrap};

pub type Path = Vec<Square>;
pub type Figure = BTreeSet<[Square; 2]>;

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

pub struct Case {
    pub shape: Shape,
    leaps: &'static [(i32, i32)],
    /// The moves of a graph, which has no leaps.
    edges: Figure,
    pub walls: Figure,
}

impl Case {
    pub fn random(random: &mut Rng, symmetry: Option<Symmetry>) -> Option<Self> {
        let kind = if symmetry.is_some() {
            0
        } else {
            random.u8(..4)
        };
        if kind == 3 {
            return Self::random_graph(random);
        }
        let rows = random.u32(1..=6);
        let is_square = symmetry == Some(Symmetry::QuarterTurn) || random.u8(..4) == 0;
        let size = Size::new(rows, if is_square { rows } else { random.u32(1..=6) }).unwrap();
        let small = Size::new(size.rows().div_ceil(2), size.cols().div_ceil(2)).unwrap();
        let size = if kind == 2 {
            small.in_layers(random.u32(1..=3)).unwrap()
        } else {
            size
        };
        let mut holes: Vec<_> = size.squares().filter(|_| random.u8(..12) == 0).collect();
        if let Some(symmetry) = symmetry {
            let turn = random.choice(motions(symmetry, size))?;
            for _ in 0..3 {
                holes.extend(Vec::from_iter(holes.iter().map(|&hole| turn(hole))));
            }
        }
        let leaps = PIECES[random.usize(..PIECES.len())];
        let piece = Vec::from_iter(leaps.iter().map(|(p, q)| format!("{p},{q}"))).join("+");
        let wrap = Wrap::ALL
            .get(random.usize(..7))
            .copied()
            .filter(|_| kind != 2)
            .unwrap_or_default();
        let shape = Shape::with_holes(size, |square| holes.contains(&square)).ok();
        let shape = shape.filter(|shape| shape.squares().next().is_some())?;
        let shape = shape.with_moves(piece.parse().unwrap(), wrap);
        Some(Self {
            shape,
            leaps,
            edges: Figure::new(),
            walls: Figure::new(),
        })
    }

    fn random_graph(random: &mut Rng) -> Option<Self> {
        let mut vertices = Vertices::default();
        let mut edges = Figure::new();
        let count = random.u32(1..=13);
        let all: Vec<_> = (0..count)
            .map(|number| vertices.add(&format!("v{number}")).unwrap())
            .collect();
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

    pub fn add_walls(&mut self, random: &mut Rng) {
        self.walls.extend(
            self.random_moves(random, &[])
                .iter()
                .map(|&[a, b]| [a.min(b), a.max(b)]),
        );
        self.shape = self.shape.clone().forbidding(self.walls.clone()).unwrap();
    }

    /// Some moves, most of which are those of one tour.
    pub fn random_moves(&self, random: &mut Rng, paths: &[Path]) -> Vec<[Square; 2]> {
        let squares: Vec<_> = self.shape.squares().collect();
        let model = random.choice(paths).filter(|_| random.u8(..4) > 0);
        let pairs = squares
            .iter()
            .flat_map(|&a| squares.iter().map(move |&b| [a, b]));
        let pairs = model.map_or(pairs.collect(), |path| figure(path));
        let count = random.usize(1..=3);
        random.choose_multiple(pairs.into_iter().filter(|&[a, b]| self.joins(a, b)), count)
    }

    pub fn joins(&self, a: Square, b: Square) -> bool {
        let ends = [a.min(b), a.max(b)];
        let mut leaps = self.leaps.iter().flat_map(|&(p, q)| [(p, q), (q, p)]);
        let is_move = self.edges.contains(&ends) || leaps.any(|leap| self.is_leap(a, b, leap));
        a != b && is_move && !self.walls.contains(&ends)
    }

    /// The plane is tiled with copies of the board, and the leap may reach `b` in any of them.
    fn is_leap(&self, a: Square, b: Square, leap: (i32, i32)) -> bool {
        let size = self.shape.size();
        let wrap = self.shape.wrap();
        let rows = (size.rows() / size.layers().unwrap_or(1)) as i32;
        let cols = size.cols() as i32;
        let [a, b] = [a, b].map(|at| [at.row as i32 % rows, at.col as i32, at.row as i32 / rows]);
        let copies = |wraps: bool| if wraps { -3..=3 } else { 0..=0 };
        copies(wrap != Wrap::None).any(|right: i32| {
            let is_flipped = matches!(wrap, Wrap::Moebius | Wrap::Klein) && right % 2 != 0;
            let row = if is_flipped { rows - 1 - b[0] } else { b[0] };
            copies(matches!(wrap, Wrap::Torus | Wrap::Klein)).any(|down| {
                let way = [
                    row + down * rows - a[0],
                    b[1] + right * cols - a[1],
                    b[2] - a[2],
                ]
                .map(i32::abs);
                [
                    [leap.0, leap.1, 0],
                    [leap.0, 0, leap.1],
                    [0, leap.0, leap.1],
                ]
                .contains(&way)
            })
        })
    }

    /// Every numbering, or `None` if that takes too long.
    pub fn all_paths(&self) -> Option<Vec<Path>> {
        let squares: Vec<_> = self.shape.squares().collect();
        let next = |&a: &Square| {
            (0..squares.len())
                .filter(|&b| self.joins(a, squares[b]))
                .collect()
        };
        let next: Vec<Vec<usize>> = squares.iter().map(next).collect();
        let mut paths = Vec::new();
        let mut open: Vec<_> = (0..squares.len()).map(|at| vec![at]).collect();
        for _ in 0..400_000 {
            let Some(path) = open.pop() else {
                return Some(paths);
            };
            if path.len() == squares.len() {
                paths.push(path.iter().map(|&at| squares[at]).collect());
            }
            let free = next[path[path.len() - 1]]
                .iter()
                .filter(|at| !path.contains(at));
            open.extend(free.map(|&at| [&path[..], &[at]].concat()));
        }
        None
    }

    pub fn answers(&self, question: &Question, path: &[Square]) -> bool {
        let size = self.shape.size();
        let sum = |is_in: &dyn Fn(Square) -> bool| -> usize {
            (1..)
                .zip(path)
                .filter(|(_, at)| is_in(**at))
                .map(|(step, _)| step)
                .sum()
        };
        let rows = (0..size.rows()).map(|row| sum(&|at| at.row == row));
        let cols = (0..size.cols()).map(|col| sum(&|at| at.col == col));
        let drawn = |path: &[Square]| drawn(path, question.is_closed());
        let is_kept = |symmetry| {
            let moved = |turn: &dyn Fn(Square) -> Square| {
                drawn(&Vec::from_iter(path.iter().map(|&at| turn(at))))
            };
            motions(symmetry, size)
                .iter()
                .any(|turn| moved(turn) == drawn(path))
        };
        question
            .required()
            .iter()
            .all(|ends| drawn(path).contains(ends))
            && question
                .givens()
                .iter()
                .all(|given| path[given.step as usize - 1] == given.square)
            && (!question.is_closed()
                || path.len() > 2 && self.joins(path[0], path[path.len() - 1]))
            && (!question.is_magic()
                || BTreeSet::from_iter(rows).len() == 1 && BTreeSet::from_iter(cols).len() == 1)
            && question.symmetry().is_none_or(is_kept)
    }
}

pub fn motions(symmetry: Symmetry, size: Size) -> Vec<Box<dyn Fn(Square) -> Square>> {
    let bottom = size.rows() - 1;
    let right = size.cols() - 1;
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
        Symmetry::Mirror => &[
            (false, [true, false]),
            (false, [false, true]),
            (true, [false; 2]),
            (true, [true; 2]),
        ],
    };
    all.iter()
        .filter_map(|&(transposes, flips)| motion(transposes, flips))
        .collect()
}

/// Every turn and mirror image that takes a rectangle or a box to itself.
pub fn all_motions(size: Size) -> Vec<Box<dyn Fn(Square) -> Square>> {
    let sides = [size.layer().rows(), size.cols(), size.layers().unwrap_or(1)];
    let mut motions: Vec<Box<dyn Fn(Square) -> Square>> = Vec::new();
    for axes in [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ] {
        if axes.map(|axis| sides[axis]) != sides {
            continue;
        }
        for flips in 0..8 {
            motions.push(Box::new(move |square| {
                let place = [square.row % sides[0], square.col, square.row / sides[0]];
                let [row, col, layer] = [0, 1, 2].map(|axis| match flips >> axis & 1 {
                    0 => place[axes[axis]],
                    _ => sides[axis] - 1 - place[axes[axis]],
                });
                Square::new(layer * sides[0] + row, col)
            }));
        }
    }
    motions
}

pub fn figure(closed: &[Square]) -> Figure {
    closed
        .iter()
        .zip(closed.iter().cycle().skip(1))
        .map(|(&a, &b)| [a.min(b), a.max(b)])
        .collect()
}

/// The moves of a walk, with the closing one or without.
pub fn drawn(path: &[Square], closed: bool) -> Figure {
    let moves = path
        .windows(2)
        .map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]);
    if closed {
        figure(path)
    } else {
        moves.collect()
    }
}
