//! A program that uses the libraries as version 0.1.0 offered them. The types are spelt out, so
//! that a changed signature fails to compile.

use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use geometry::{
    Attempt, Cell, ChessName, Fault, Grouped, MOVES, Magic, Shape, Size, Square, SquareName,
    Symmetry, Walk,
};
use solver::{Request, Tour, Watch};

type Outcome = Result<(), Box<dyn std::error::Error + Send + Sync>>;

const CORNER: Square = Square::new(0, 0);

fn ring() -> Shape {
    Shape::with_holes(Size::new(3, 3).unwrap(), |Square { row, col }| (row, col) == (1, 1)).unwrap()
}

#[test]
fn squares_and_boards() -> Outcome {
    let size: Size = "5x6".parse()?;
    let (rows, cols, area): (u32, u32, u64) = (size.rows(), size.cols(), size.holdable()?.area());
    assert_eq!((rows, cols, area), (5, 6, 30));
    assert_eq!((Size::LONGEST_SIDE, Size::MOST_HELD), (1_000_000_u32, 25_000_000_u64));
    let a1 =
        match "a1".parse()? {
            name @ (SquareName::Chess(ChessName { file: _, rank: _ })
            | SquareName::RowAndColumn(_)) => name.on(size)?,
        };
    assert!(size.contains(a1) && a1.is_light() && size.square(size.index(a1)) == a1);
    assert_eq!(
        (size.describe(a1), size.chess_name(a1).to_string()),
        ("a1 (4,0)".into(), "a1".into())
    );
    let next: Square = size.step(a1, MOVES[0]).unwrap();
    assert!(a1.reaches(next) && a1.move_to(next) == Some(0_u8));
    assert_eq!((size.reach(a1).count(), size.squares().count()), (2, 30));
    assert!(ChessName::letters(ChessName::file_of("aa").unwrap()).eq(*b"aa"));
    assert_eq!(Grouped(geometry::parse_count("64_000")?).to_string(), "64,000");

    let ring = ring();
    assert!(!ring.is_rectangle() && !ring.is_empty() && ring.is_open(ring.check(CORNER)?));
    assert_eq!((ring.len(), ring.light_and_dark(), ring.size().rows()), (8_u64, (4, 4), 3));
    assert_eq!((ring.squares().count(), ring.reach(CORNER).count()), (8, 2));
    assert_eq!(ring.check(Square::new(1, 1)), Err(geometry::Error::Hole("b2 (1,1)".to_owned())));
    let off = geometry::Error::OffTheBoard { name: "9,9".to_owned(), size: ring.size() };
    assert_eq!(ring.check(Square::new(9, 9)), Err(off));
    assert!(matches!(Size::new(6000, 6000)?.holdable(), Err(geometry::Error::TooLargeToHold(_))));
    Ok(())
}

#[test]
fn judging() -> Outcome {
    let numbers = [1, 6, 3, 4, 0, 8, 7, 2, 5].map(Some);
    let tour = Attempt::from_numbers(ring(), numbers, 1_u8)?;
    assert!(tour.fault().is_none() && tour.is_legal() && tour.is_closed());
    assert_eq!((tour.base(), tour.step(CORNER), tour.last_step()), (1_u8, Some(0_u32), 7_u64));
    match tour.magic() {
        Magic::None => {}
        Magic::Semi(sum) | Magic::Full(sum) => panic!("{sum}"),
    }
    let name = |symmetry| match symmetry {
        Symmetry::HalfTurn => 2,
        Symmetry::QuarterTurn => 4,
        Symmetry::Mirror => 1,
    };
    assert!(tour.symmetries().into_iter().map(name).eq([2, 4, 1]));

    let path: Vec<Square> = tour.path().to_vec();
    let wrong = Attempt::from_path(ring(), path)?.with_givens(&[(Square::new(1, 2), 2_u32)]);
    let Fault { step, reached, squares, message, .. } = wrong.fault().cloned().unwrap();
    let (step, reached, squares, message): (u64, usize, Vec<Square>, String) =
        (step, reached, squares, message);
    assert!((step, reached, squares.len()) == (2, 1, 2) && !message.is_empty());
    Ok(())
}

#[test]
fn solving() -> Outcome {
    let request = Request::new(Size::new(6, 6)?).from(CORNER).to(None).closed(true).seed(3);
    assert!(request.is_closed() && request.shape().is_rectangle());
    assert_eq!(request.ends(), Some((Some(CORNER), None)));
    let watch: Watch<'_> = &mut |_steps: u64| ControlFlow::Continue(());
    let tours: [Tour; 2] = [request.solve()?, request.solve_watched(watch)?];
    assert!(tours[0].squares().eq(tours[1].squares()) && request.has_tour(watch)?);

    let puzzle = Request::new(ring()).given(CORNER, 2_u64);
    let mut listed = 0;
    puzzle.for_each(watch, &mut |tour: &Tour| {
        listed += usize::from(tour.squares().nth(1) == Some(CORNER));
        ControlFlow::Continue(())
    })?;
    assert_eq!((listed, puzzle.ends()), (2, None));

    let Err(solver::Error::NoTour(reason)) = Request::new(Size::new(4, 4)?).solve() else {
        panic!()
    };
    let reason: String = reason;
    assert!(!reason.is_empty());
    let error = |request: Request| request.solve_watched(&mut |_| ControlFlow::Break(())).err();
    let large = || Request::new(Size::new(200, 200).unwrap());
    assert_eq!(error(large().from(CORNER).to(Square::new(199, 198))), Some(solver::Error::GaveUp));
    assert_eq!(error(large().given(CORNER, 5)), Some(solver::Error::PuzzleTooLarge));
    assert!(matches!(
        error(Request::new(ring()).from(Square::new(1, 1))),
        Some(solver::Error::Invalid(geometry::Error::Hole(_)))
    ));
    Ok(())
}

#[test]
fn counting() -> Outcome {
    use counter::{BigUint, Counter, Error};

    let mut steps = 0;
    let counter = Counter::new().threads(NonZeroUsize::new(2)).memory(1 << 30).watch(|now: u64| {
        steps = now;
        ControlFlow::Continue(())
    });
    let request = Box::new(Request::new(Size::new(5, 5)?));
    assert_eq!(counter.count(&request)?, BigUint::from(1728_u32));
    let by_start: Vec<Option<BigUint>> = counter.by_start(&Request::new(ring()))?;
    assert_eq!((&by_start[0], &by_start[4]), (&Some(2_u32.into()), &None));
    drop(counter);
    assert!(steps > 0);

    let chessboard = Request::new(Size::CHESS).closed(true);
    assert_eq!(Counter::default().count(&Request::new(Size::new(99, 99)?)), Err(Error::OutOfReach));
    assert_eq!(Counter::new().memory(1000).count(&chessboard), Err(Error::OutOfMemory));
    let stopped = Counter::new().watch(|_| ControlFlow::Break(()));
    assert_eq!(stopped.count(&chessboard), Err(Error::GaveUp));
    let off_the_board = Counter::new().count(&chessboard.from(Square::new(9, 9)));
    assert!(matches!(off_the_board, Err(Error::Invalid(solver::Error::Invalid(_)))));
    Ok(())
}

#[test]
fn backtracking() -> Outcome {
    use backtrack::{Error, Method, Order, Report, Search, Verdict};

    let mut search = Search::new(Size::new(5, 5)?);
    (search.from, search.warnsdorff, search.method) = (CORNER, 0_u64, Method::Plain);
    search.order = match search.order {
        Order::Anticlockwise => Order::Anticlockwise,
        Order::Clockwise => panic!(),
    };
    let Report { verdict, moves, taken_back, .. } = search.run()?;
    assert_eq!((moves, taken_back), (8839_u64, 8815_u64));
    match verdict {
        Verdict::Tour(steps) => assert_eq!(steps[..5], [0_u32, 5, 14, 9, 20]),
        Verdict::NoTour | Verdict::GaveUp => panic!(),
    }
    assert_eq!(search.run_watched(&mut |_| ControlFlow::Break(()))?.verdict, Verdict::GaveUp);
    (search.size, search.method) = (Size::new(60, 60)?, Method::Recursive);
    assert_eq!(search.run().err(), Some(Error::TooDeep));
    (search.from, search.method) = (Square::new(99, 0), Method::Pruned);
    assert!(matches!(search.run(), Err(Error::Invalid(_))));
    Ok(())
}

/// A user's own walk: the knight stands on a single square.
struct Standing(Shape);

impl Walk for Standing {
    fn shape(&self) -> &Shape {
        &self.0
    }
    fn last_step(&self) -> u64 {
        0
    }
    fn is_closed(&self) -> bool {
        false
    }
    fn squares(&self) -> Box<dyn Iterator<Item = Square> + '_> {
        Box::new([CORNER].into_iter())
    }
    fn rows(&self, visit: &mut dyn FnMut(&[Cell]) -> io::Result<()>) -> io::Result<()> {
        visit(&[Cell::visited(0, None), Cell::HOLE, Cell::UNVISITED])
    }
}

#[test]
fn reading_writing_and_drawing() -> Outcome {
    use notation::Format;

    let shape = Shape::with_holes(Size::new(1, 3)?, |square| square.col == 1)?;
    let cell = Cell::visited(5, Some(2));
    assert_eq!((cell.step(), cell.move_out()), (Some(5_u64), Some(2_u8)));

    let (walk, mut text) = (Standing(shape), Vec::new());
    for format in
        [Format::Grid { base: 1 }, Format::Csv { base: 0 }, Format::Moves, Format::Directions]
    {
        notation::write(&walk, format, &mut text)?;
    }
    assert_eq!(text, b"1 # .\n0,#,.\na1\n*#.\n");
    notation::write(&walk, Format::Json, &mut io::sink())?;

    let picture = picture::Picture::new(&walk, None::<&Fault>, 1_u8)?;
    let mut drawn = [Vec::new(), Vec::new(), Vec::new()];
    picture.write_svg(&mut drawn[0])?;
    picture.write_animated_svg(&mut drawn[1])?;
    picture.write_png(&mut drawn[2])?;
    assert!(drawn.iter().all(|file| file.len() > 100));
    let _: picture::TooLarge = picture::check_size(Size::new(1001, 1001)?).unwrap_err();
    Ok(())
}

#[test]
fn the_experiments_types() {
    use tour_api::{Job, Kernel, Longest, Moves, Seed, Square, Streams, Tally};

    let (algorithm, streams) = (brute::brute(), Streams { seed: Seed(7), family: 0 });
    let mut job = Job::new(&*algorithm, board::board, 0..640, streams);
    (job.kernel, job.threads) = (Kernel::widest(), NonZeroUsize::MIN);
    assert!(Kernel::available().all(Kernel::runs_here) && Kernel::Scalar.name() == "scalar");
    let _ = [Kernel::Neon, Kernel::Avx2, Kernel::Avx512];
    let mut tally = Tally::default();
    tally.merge(&tour::driver().run(&job, &mut *timing::timing()).tally);
    assert_eq!(tally, reference::driver().run(&job, &mut *reference::timing()).tally);
    let (all, from_a8): ([u64; 64], [u64; 64]) =
        (tally.lengths(), tally.lengths_from(Square::new(0)));
    assert_eq!((all.iter().sum(), from_a8.iter().sum(), tally.closed()), (tally.tours(), 10, 0));
    let Longest { index, moves: Moves(moves) } = tally.longest().unwrap();
    let (mut board, start) = (reference::board(), Square::start_of(index));
    board.begin(start);
    assert_eq!(reference::brute().tour(start, &mut *board, &mut streams.of_tour(index)).0, moves);
    let _: fn(&tour_api::Modules) -> std::process::ExitCode = tour::main;
}
