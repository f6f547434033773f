//! The knight's moves as tables, for the scalar kernels.

use tour_api::Square;

use crate::table;

static LANDINGS: [[Square; 8]; 64] = table!([Square::new(0); 8]; 64, |from| {
    table!(Square::new(0); 8, |number| match Square::new(from).after(number) {
        Some(landing) => landing,
        None => Square::new(from),
    })
});

/// The accessibility of each square of the empty board.
pub const INITIAL_ACCESS: [u8; 64] = table!(0; 64, |square| {
    let (mut ways_in, mut number) = (0, 0);
    while number < 8 {
        ways_in += Square::new(square).after(number).is_some() as u8;
        number += 1;
    }
    ways_in
});

/// Where each move lands. A move off the board gives `from` itself, which is not free while the
/// knight stands there, so a loop over all eight needs no test for the edge.
#[inline]
pub fn landings(from: Square) -> &'static [Square; 8] {
    &LANDINGS[from.number()]
}
