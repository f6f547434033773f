//! From a loop of a network back to a tour of the board.

use geometry::Square;

use crate::{Id, Link, Network};

impl Network<'_> {
    /// The tours that pass these squares in turn, and the hub if there is one: a tour for each choice
    /// among links that join the same two nodes.
    pub fn tours(&self, path: &[Square]) -> impl Iterator<Item = Vec<Square>> {
        let mut nodes = Vec::from_iter(path.iter().map(|&square| self.id(square)));
        nodes.extend(self.has_hub().then(|| self.hub(0)));
        let options = |(&a, &b): (&Id, &Id)| {
            let links = self.between(a, b);
            links.iter().position(|link| link.is_required).map_or(links, |at| &links[at..=at])
        };
        let mut choices =
            Vec::from_iter(nodes.iter().zip(nodes.iter().cycle().skip(1)).map(options));
        // If any choice changes the parity, the first does, so a right parity is never far off.
        let keeps_parity =
            |links: &&[Link]| links.iter().all(|link| link.is_odd == links[0].is_odd);
        choices.sort_by_key(keeps_parity);
        let most_tries = if keeps_parity(&choices[0])
            && !self.has_parity(choices.iter().map(|links| &links[0]))
        {
            0
        } else {
            usize::MAX
        };

        let mut picks = Some(vec![0; choices.len()]);
        let picked = std::iter::from_fn(move || {
            let now = picks.as_mut()?;
            let links =
                Vec::from_iter(choices.iter().zip(&*now).map(|(links, &pick)| &links[pick]));
            let turns = |(pick, links): (&mut usize, &&[Link])| {
                *pick = (*pick + 1) % links.len();
                *pick > 0
            };
            if !now.iter_mut().zip(&choices).any(turns) {
                picks = None;
            }
            Some(links)
        });
        let odd = picked.take(most_tries).filter(|links| self.has_parity(links.iter().copied()));
        odd.map(|links| self.unfold(links))
    }

    fn has_parity<'l>(&self, links: impl Iterator<Item = &'l Link>) -> bool {
        !self.must_be_odd || links.filter(|link| link.is_odd).count() % 2 == 1
    }

    /// The tour that the links of a loop draw, from its first end or else its first square.
    pub fn unfold<'l>(&self, links: impl IntoIterator<Item = &'l Link>) -> Vec<Square> {
        let size = self.board.size();
        let mut mates = vec![[None; 2]; size.area() as usize];
        for [a, b] in links.into_iter().flat_map(|link| self.moves(link)) {
            for (from, to) in [(a, b), (b, a)] {
                let mates = &mut mates[size.index(from)];
                mates[usize::from(mates[0].is_some())] = Some(to);
            }
        }
        let is_end = |&square: &Square| mates[size.index(square)][1].is_none();
        let first = self.board.squares().find(is_end).or(self.board.squares().next());
        let onward = |&(before, at): &(Option<Square>, Square)| {
            let next = mates[size.index(at)].into_iter().flatten().find(|&to| Some(to) != before);
            Some((Some(at), next.filter(|&next| Some(next) != first)?))
        };
        std::iter::successors(first.map(|first| (None, first)), onward).map(|(_, at)| at).collect()
    }
}
