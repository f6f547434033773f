//! The digits of the grid, which are made eight at a time.

use std::io;

use geometry::{Cell, Shape, Size, Square, Walk};

/// One row of any steps, as a board too large to write whole would have.
struct Row(Shape, Vec<u64>);

impl Walk for Row {
    fn shape(&self) -> &Shape {
        &self.0
    }
    fn last_step(&self) -> u64 {
        self.1.iter().copied().fold(0, u64::max)
    }
    fn is_closed(&self) -> bool {
        false
    }
    fn squares(&self) -> Box<dyn Iterator<Item = Square> + '_> {
        Box::new(self.0.squares())
    }
    fn rows(&self, visit: &mut dyn FnMut(&[Cell]) -> io::Result<()>) -> io::Result<()> {
        visit(
            &self
                .1
                .iter()
                .map(|&step| Cell::visited(step, None))
                .collect::<Vec<_>>(),
        )
    }
}

#[test]
fn numbers_of_every_width_are_written_as_format_does() {
    let mut random = fastrand::Rng::with_seed(1);
    for width in 1..=13 {
        let edges = (0..width).flat_map(|power| [10_u64.pow(power) - 1, 10_u64.pow(power)]);
        let steps: Vec<u64> = edges
            .chain((0..1200).map(|_| random.u64(..10_u64.pow(width))))
            .collect();
        let expected: Vec<_> = steps
            .iter()
            .map(|step| format!("{step:0$}", width as usize))
            .collect();
        let mut text = Vec::new();
        notation::write(
            &Row(Size::CHESS.into(), steps),
            notation::Format::Grid { base: 0 },
            &mut text,
        )
        .unwrap();
        assert_eq!(String::from_utf8(text).unwrap(), expected.join(" ") + "\n");
    }
}
