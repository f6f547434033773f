//! One pass over the board, which keeps a limited number of states at each square.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use graph::Node;
use progress::{Meter, Outcome, Stopped};

use super::drawing::{Drawing, Origin};
use super::expansion::{Expansion, NewLayer};
use super::state::State;
use super::window::{Capacity, Layout};
use crate::longest::best::Best;

/// A small state is quicker, so there are three sizes. They take a knight up to widths of 14, 30 and 62.
const SMALL: Capacity = Capacity {
    slots: 30,
    words: 2,
};
const MEDIUM: Capacity = Capacity {
    slots: 62,
    words: 4,
};
pub(super) const LARGEST: Capacity = Capacity {
    slots: 126,
    words: 8,
};

/// The memory for the states at the present square, each of which is in about four lists and tables.
const BYTES_FOR_STATES: usize = 3_500_000_000;
const COPIES_OF_A_STATE: usize = 4;

/// The memory for the [`Origin`] of every state at every square.
const BYTES_FOR_ORIGINS: usize = 1_600_000_000;

/// Near the start and the end of a sweep there are far fewer states than the beam allows. So many squares are
/// not counted when the memory is shared out, which lets the proof for 9x9 fit.
const SPARSE_SQUARES: usize = 64;

/// In the choice of promising states, a move that is drawn is worth so many that are only allowed. With this
/// weight, the sweeps reach the longest walks known up to 12x12.
const WORTH_OF_A_MOVE: usize = 8;

/// Sweeps once, and offers the longest walk that it finds. It withdraws if no wider beam would fit the memory, or
/// could find more.
pub(super) fn take_turn(
    best: &mut Best<'_>,
    layout: &Layout<'_>,
    beam: usize,
    meter: &mut Meter<'_>,
) -> Result<Outcome<()>, Stopped> {
    let sweep = if layout.fits(SMALL) {
        sweep::<{ SMALL.slots }, { SMALL.words }>
    } else if layout.fits(MEDIUM) {
        sweep::<{ MEDIUM.slots }, { MEDIUM.words }>
    } else {
        sweep::<{ LARGEST.slots }, { LARGEST.words }>
    };
    sweep(best, layout, beam, meter)
}

fn sweep<const SLOTS: usize, const WORDS: usize>(
    best: &mut Best<'_>,
    layout: &Layout<'_>,
    beam: usize,
    meter: &mut Meter<'_>,
) -> Result<Outcome<()>, Stopped> {
    let widest = widest_beam(layout, size_of::<(State<SLOTS, WORDS>, Drawing)>());
    let beam = beam.min(widest);
    let has_half_turn = layout.has_half_turn();

    let mut layer = vec![(State::<SLOTS, WORDS>::EMPTY, Drawing::default())];
    let mut next_layer = NewLayer::default();
    let mut origins: Vec<Vec<Origin>> = Vec::new();
    let mut has_kept_all = true;
    for number in 0..layout.squares() {
        // A walk that beats the best has half its squares in one half of the board, which may be taken as the first.
        let least_in_first_half = if has_half_turn {
            (best.path.len() + 1).div_ceil(2)
        } else {
            0
        };
        let expansion = Expansion::new(layout, best.wanted, number, least_in_first_half);
        if let Some(finished) = expansion.expand(&layer, &mut next_layer, meter)? {
            offer(best, &moves_of(finished.origin, &origins, layout, best));
        }
        layer.clear();
        layer.extend(next_layer.drain(..));
        if layer.len() > beam {
            has_kept_all = false;
            keep_promising(&mut layer, beam);
        }
        origins.push(layer.iter().map(|(_, drawing)| drawing.origin).collect());
    }

    Ok(if has_kept_all && layout.covers_board() {
        Outcome::Answer(())
    } else if has_kept_all || beam == widest {
        Outcome::Withdrawn
    } else {
        Outcome::Unfinished
    })
}

fn widest_beam(layout: &Layout<'_>, bytes_per_state: usize) -> usize {
    let crowded_squares = layout.squares().saturating_sub(SPARSE_SQUARES).max(1);
    let by_origins = BYTES_FOR_ORIGINS / size_of::<Origin>() / crowded_squares;
    let by_states = BYTES_FOR_STATES / COPIES_OF_A_STATE / bytes_per_state;
    by_origins.min(by_states).min(Origin::MOST_STATES)
}

/// Cuts the states down to the width of the beam. More ends make for more moves so far and fewer later, so only
/// states with as many ends are compared, and each such kind gets an equal share.
fn keep_promising<const SLOTS: usize, const WORDS: usize>(
    states: &mut Vec<(State<SLOTS, WORDS>, Drawing)>,
    beam: usize,
) {
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for (index, (state, drawing)) in states.iter().enumerate() {
        let promise = WORTH_OF_A_MOVE * usize::from(drawing.moves) + state.allowed.len();
        kinds
            .entry((state.ends, state.tails))
            .or_default()
            .push((Reverse(promise as u32), index as u32));
    }
    // What a small kind leaves of its share goes to the larger ones.
    let mut kinds: Vec<_> = kinds.into_values().collect();
    kinds.sort_by_key(Vec::len);

    let mut is_kept = vec![false; states.len()];
    let mut room = beam;
    for (kinds_left, mut kind) in (1..=kinds.len()).rev().zip(kinds) {
        let share = room / kinds_left;
        if kind.len() > share {
            kind.select_nth_unstable(share);
            kind.truncate(share);
        }
        room -= kind.len();
        for (_, index) in kind {
            is_kept[index as usize] = true;
        }
    }
    let mut is_kept = is_kept.into_iter();
    states.retain(|_| is_kept.next() == Some(true));
}

/// The moves of a drawing that is finished at the square after those of the `origins`.
fn moves_of(
    mut origin: Origin,
    origins: &[Vec<Origin>],
    layout: &Layout<'_>,
    best: &Best<'_>,
) -> Vec<[Node; 2]> {
    let node = |number| best.wanted.graph.node(layout.square(number));
    let mut moves = Vec::new();
    for number in (0..=origins.len()).rev() {
        moves.extend(
            origin
                .steps()
                .iter()
                .map(|step| [node(number), node(number + layout.step_lengths[step])]),
        );
        if number > 0 {
            origin = origins[number - 1][origin.earlier_state()];
        }
    }
    moves
}

/// Offers the walk that these moves make, from the right start and in the right direction.
fn offer(best: &mut Best<'_>, moves: &[[Node; 2]]) {
    let wanted = best.wanted;
    if moves.len() + usize::from(!wanted.closed) <= best.path.len() {
        return;
    }
    let mut mates = BTreeMap::<Node, Vec<Node>>::new();
    for &[a, b] in moves {
        mates.entry(a).or_default().push(b);
        mates.entry(b).or_default().push(a);
    }
    let an_end = mates
        .iter()
        .min_by_key(|(_, mates)| mates.len())
        .map(|(&node, _)| node);
    let Some(first) = wanted.from.or(an_end) else {
        return;
    };
    let mut path: Vec<_> = graph::follow(first, |node| {
        mates.get(&node).into_iter().flatten().copied()
    })
    .collect();
    if wanted.closed && wanted.to.is_some() && wanted.to == path.get(1).copied() {
        path[1..].reverse();
    }
    best.offer(&path);
}
