//! Advice on a game, against a search that tries everything.

use std::ops::ControlFlow;

use commands::interactive::play::{Advice, Game};
use geometry::{Attempt, Shape, Square, Walk};

fn onward(shape: &Shape, path: &[Square]) -> Vec<Square> {
    let next: Vec<_> = path
        .last()
        .map_or(shape.squares().collect(), |&at| shape.reach(at).collect());
    next.into_iter()
        .filter(|square| !path.contains(square))
        .collect()
}

fn leads_to_a_tour(shape: &Shape, path: &[Square], must_close: bool) -> bool {
    if path.len() as u64 == shape.len() {
        return !must_close || path.len() > 2 && shape.joins(path[0], path[path.len() - 1]);
    }
    onward(shape, path)
        .into_iter()
        .any(|next| leads_to_a_tour(shape, &[path, &[next]].concat(), must_close))
}

#[test]
fn advice_agrees_with_a_plain_search() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut finished = 0;
    let mut gone_back = 0;
    let boards = [
        ("3x4", "knight", "none", None),
        ("3x7", "knight", "none", Some(Square::new(1, 3))),
        ("3x4", "knight", "torus", None),
        ("3x5", "knight", "cylinder", Some(Square::new(2, 0))),
        ("4x4", "wazir", "none", None),
        ("3x4", "king", "none", Some(Square::new(1, 1))),
        ("1x2", "wazir", "none", None),
    ];
    for (size, piece, wrap, hole) in boards.into_iter().cycle().take(900) {
        let board = Shape::with_holes(size.parse().unwrap(), |at| Some(at) == hole).unwrap();
        let board = &board.with_moves(piece.parse().unwrap(), wrap.parse().unwrap());
        let must_close = random.bool();
        let mut path = Vec::new();
        for _ in 0..random.usize(..16) {
            path.extend(random.choice(onward(board, &path)));
        }
        let most =
            (0..=path.len()).rfind(|&kept| leads_to_a_tour(board, &path[..kept], must_close));
        let game = Game {
            board,
            path: &path,
            must_close,
        };
        match game.advice(&mut |_| ControlFlow::Continue(())).unwrap() {
            Advice::Finish(rest) => {
                let tour = Attempt::from_path(board.clone(), [path, rest].concat()).unwrap();
                assert!(tour.fault().is_none() && (tour.is_closed() || !must_close));
                finished += 1;
            }
            Advice::Hopeless { reason, keep, .. } => {
                assert!(keep == most && most != Some(path.len()), "{path:?}");
                for slip in [" 1 squares", " 1 moves", ", ,", ",0)", "would work"] {
                    assert!(!reason.contains(slip), "{reason}");
                }
                gone_back += usize::from(keep.is_some());
            }
        }
    }
    assert!(
        finished > 100 && gone_back > 100,
        "{finished} and {gone_back}"
    );
}
