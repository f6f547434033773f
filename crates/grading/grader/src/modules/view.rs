//! How a module's path is read from its changes to the board, whatever it marks a square with.

use probe::record::{LEFT_OVER, UNORDERED};
use tour_api::Square;

use super::record::{Mark, Record};

/// No knight's walk has so many squares in reading order.
const TOO_MANY_IN_ORDER: usize = 12;

#[derive(Clone, Copy)]
pub(crate) struct View {
    /// What a free square holds: mostly 0, or -1 on a board that is numbered from 0.
    blank: i8,
    /// Whether the marks are ordered by their values, and not by when they were made.
    is_by_number: bool,
    /// Whether the knight leaves its first square unmarked.
    adds_start: bool,
}

impl View {
    /// That of Rust, whose board is the probe's own.
    pub(crate) const NUMBERED: Self = Self {
        blank: 0,
        is_by_number: true,
        adds_start: false,
    };

    /// `None` if these tours show no path: they were walked on a board of the module's own.
    pub(crate) fn of(tours: &[Record<'_>]) -> Option<Self> {
        let blank = tours.iter().find_map(|&tour| blank(tour)).unwrap_or(0);
        let mut view = Self {
            blank,
            is_by_number: false,
            adds_start: false,
        };
        let mostly = |test: &dyn Fn(Record<'_>) -> bool| {
            2 * tours.iter().filter(|&&tour| test(tour)).count() > tours.len()
        };
        // A board that is copied from another is filled in reading order.
        view.is_by_number = mostly(&|tour| {
            let marks = view.in_order_of_time(tour);
            let is_copied =
                marks.len() >= TOO_MANY_IN_ORDER && marks.is_sorted_by_key(|mark| mark.place);
            is_copied || tour.has(UNORDERED)
        });
        let is_hidden = mostly(&|tour| {
            let marks = view.marks(tour);
            let repeats = marks
                .windows(2)
                .filter(|pair| pair[0].value == pair[1].value)
                .count();
            repeats > 1 || marks.is_empty() || marks.len() == 1 && tour.result() > 1
        });
        view.adds_start = tours.iter().all(|&tour| {
            let first = view.marks(tour).first().and_then(|mark| mark.square());
            first.is_some_and(|first| Square::new(tour.start()).reaches(first))
        });
        (!is_hidden).then_some(view)
    }

    /// Whether the numbers alone show this tour's path, so that there is no need to watch.
    pub(crate) fn numbers_suffice(self, tour: Record<'_>) -> bool {
        let places = |view: Self| Vec::from_iter(view.marks(tour).iter().map(|mark| mark.place));
        places(self)
            == places(Self {
                is_by_number: true,
                ..self
            })
    }

    /// The path, with the step of each square. A square that is visited again is there again.
    pub(crate) fn marks(self, tour: Record<'_>) -> Vec<Mark> {
        let is_by_number = self.is_by_number || tour.has(UNORDERED);
        let mut marks = if is_by_number {
            self.by_number(tour)
        } else {
            self.in_order_of_time(tour)
        };
        if self.adds_start {
            marks.insert(
                0,
                Mark {
                    value: 0,
                    place: tour.start() as i8,
                },
            );
        }
        if !is_by_number {
            marks.truncate(i8::MAX as usize);
            for (mark, step) in marks.iter_mut().zip(1..=i8::MAX) {
                mark.value = step;
            }
        }
        let value = marks.len() as i8 + 1;
        marks.extend(tour.revisit().map(|again| Mark {
            value,
            place: again.number() as i8,
        }));
        marks
    }

    /// Of equal values, that on the start square comes first.
    fn by_number(self, tour: Record<'_>) -> Vec<Mark> {
        let board = (0..)
            .zip(tour.last_board())
            .map(|(place, value)| Mark { value, place });
        let board = board.filter(|mark| mark.value != self.blank && mark.value != LEFT_OVER);
        let beyond = tour
            .changes()
            .filter(|mark| mark.square().is_none() && mark.value != 0);
        let mut marks: Vec<_> = board.chain(beyond).collect();
        marks.sort_unstable_by_key(|mark| (mark.value, mark.place != tour.start() as i8));
        marks
    }

    fn in_order_of_time(self, tour: Record<'_>) -> Vec<Mark> {
        let (mut marks, mut is_marked) = (Vec::<Mark>::new(), [false; 256]);
        for change in tour.changes() {
            let is_blank = change.value
                == if change.square().is_some() {
                    self.blank
                } else {
                    0
                };
            let was_marked =
                std::mem::replace(&mut is_marked[change.place as u8 as usize], !is_blank);
            // Another value on a marked square is a visit only if it is the next number. It may
            // instead tell where the knight stands.
            let is_next = marks.last().is_some_and(|last| {
                last.place != change.place && last.value.checked_add(1) == Some(change.value)
            });
            if is_blank && was_marked {
                marks.retain(|mark| mark.place != change.place);
            } else if !is_blank && (!was_marked || is_next && !is_mark_of_knight(&marks)) {
                marks.push(change);
            }
        }
        marks
    }
}

/// Whether the newest squares were all given the same value, which is then no number.
fn is_mark_of_knight(marks: &[Mark]) -> bool {
    matches!(marks, [.., before, last] if before.value == last.value) || marks.len() < 2
}

/// The value with which the board was last filled before the walk. One square may be marked by then.
fn blank(tour: Record<'_>) -> Option<i8> {
    let mut board = [tour.first_value(); 64];
    let mut filled_with = tour.first_value();
    let mut blank = None;
    for change in tour.changes().filter(|change| change.square().is_some()) {
        if change.value != filled_with
            && filled_with != LEFT_OVER
            && board[change.place as usize] == filled_with
        {
            blank = Some(filled_with);
        }
        board[change.place as usize] = change.value;
        if board.iter().filter(|&&value| value == change.value).count() >= 63 {
            filled_with = change.value;
        }
    }
    // A board that is copied from another was never blank.
    let unvisited = board.iter().filter(|&&value| value == -1).count();
    blank.or((unvisited >= 2).then_some(-1))
}
