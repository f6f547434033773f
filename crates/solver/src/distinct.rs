//! One tour for all that are turns, mirror images or reverses of each other.
//!
//! Of such a class, the least numbering that answers the question stands for it. That can be told from
//! the tour alone, so a list needs no memory of those before.

use geometry::{Attempt, Magic, Motion, Question, Square};

pub(crate) struct Classes<'q> {
    question: &'q Question,
    motions: Vec<Motion>,
    /// The ways of numbering a tour, each as some squares with their indices.
    anchors: Vec<Vec<(Square, usize)>>,
    /// Whether a tour stands for all the numberings of its loop.
    are_loops: bool,
}

impl<'q> Classes<'q> {
    pub(crate) fn new(question: &'q Question) -> Self {
        let givens: Vec<_> = question
            .givens()
            .iter()
            .map(|given| (given.square, given.step as usize - 1))
            .collect();
        let may_start_anywhere = question.is_closed() && givens.is_empty();
        let are_loops = may_start_anywhere && !question.is_magic();
        let starts = question
            .shape()
            .squares()
            .take(if are_loops { 1 } else { usize::MAX });
        let anchors = if may_start_anywhere {
            starts.map(|start| vec![(start, 0)]).collect()
        } else {
            vec![givens]
        };
        Self {
            question,
            motions: question.motions(),
            anchors,
            are_loops,
        }
    }

    pub(crate) fn is_stood_for_by(&self, tour: &[Square]) -> bool {
        let normalised = self
            .are_loops
            .then(|| self.least(tour, Motion::IDENTITY))
            .flatten();
        let own = normalised.as_deref().unwrap_or(tour);
        self.motions
            .iter()
            .filter_map(|&motion| self.least(tour, motion))
            .all(|other| own <= &other[..])
    }

    /// The least numbering of a tour's image that answers the question, if any does.
    fn least(&self, tour: &[Square], motion: Motion) -> Option<Vec<Square>> {
        let shape = self.question.shape();
        let closed = self.question.is_closed();
        let image: Vec<_> = tour
            .iter()
            .map(|&square| motion.of(square, shape.size()))
            .collect();
        let has_its_sums = |path: &Vec<Square>| {
            !self.question.is_magic()
                || Attempt::from_path(shape.clone(), path.clone())
                    .is_ok_and(|it| it.magic() != Magic::None)
        };
        let numberings = self
            .anchors
            .iter()
            .flat_map(|fixed| graph::numberings(image.clone(), closed, fixed));
        numberings.filter(has_its_sums).min()
    }
}
