//! One walk for all that are turns, mirror images or reverses of each other.
//!
//! Of such a class, the least numbering that answers the question is the *representative*. That can be
//! told from the walk alone, so a list needs no memory of the walks before it.

use geometry::{Attempt, Magic, Motion, Question, Square};

/// The walks that a list of [distinct](Question::distinct) ones shows. For any other list, that is all of them.
pub struct Representatives<'q> {
    question: &'q Question,
    motions: Vec<Motion>,
}

impl<'q> Representatives<'q> {
    /// Those among the answers to a question.
    pub fn of(question: &'q Question) -> Self {
        let motions = if question.is_distinct() {
            question.motions()
        } else {
            Vec::new()
        };
        Self { question, motions }
    }

    /// Whether a walk that answers the question is the representative of its class. It may leave squares out.
    pub fn include(&self, walk: &[Square]) -> bool {
        if !self.question.is_distinct() {
            return true;
        }
        // A list has a loop in just one numbering, which need not be the least.
        let is_loop = self.may_start_anywhere() && !self.question.is_magic();
        let least_own = is_loop
            .then(|| self.least_numbering(walk, Motion::IDENTITY))
            .flatten();
        let own = least_own.as_deref().unwrap_or(walk);
        let mut images = self
            .motions
            .iter()
            .filter_map(|&motion| self.least_numbering(walk, motion));
        images.all(|image| own <= &image[..])
    }

    fn may_start_anywhere(&self) -> bool {
        self.question.is_closed() && self.question.givens().is_empty()
    }

    /// The least numbering of a walk's image that answers the question, if any does.
    fn least_numbering(&self, walk: &[Square], motion: Motion) -> Option<Vec<Square>> {
        let size = self.question.shape().size();
        let image: Vec<_> = walk.iter().map(|&square| motion.of(square, size)).collect();
        self.anchors(&image)
            .iter()
            .flat_map(|fixed| graph::numberings(image.clone(), self.question.is_closed(), fixed))
            .filter(|numbering| self.has_wanted_sums(numbering))
            .min()
    }

    /// The ways of numbering a walk that could be the least, each as some squares with their indices.
    fn anchors(&self, walk: &[Square]) -> Vec<Vec<(Square, usize)>> {
        if !self.may_start_anywhere() {
            let last_step = self.question.shape().len();
            let index = |step| {
                if step == last_step {
                    walk.len() - 1
                } else {
                    step as usize - 1
                }
            };
            let givens = self.question.givens().iter();
            return vec![
                givens
                    .map(|given| (given.square, index(given.step)))
                    .collect(),
            ];
        }
        let starting_on = |&start| vec![(start, 0)];
        if self.question.is_magic() {
            walk.iter().map(starting_on).collect()
        } else {
            walk.iter().min().map(starting_on).into_iter().collect()
        }
    }

    fn has_wanted_sums(&self, tour: &[Square]) -> bool {
        !self.question.is_magic()
            || Attempt::from_path(self.question.shape().clone(), tour.to_vec())
                .is_ok_and(|attempt| attempt.magic() != Magic::None)
    }
}
