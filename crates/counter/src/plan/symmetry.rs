//! The work that a board's symmetry saves.
//!
//! If a motion swaps the halves, only one is swept. Any motion that keeps the middle also makes
//! classes equal in pairs, of which only one is joined. For both, the links within the middle must be
//! shared out so that the motion keeps or swaps those too.

use geometry::Symmetry;
use graph::Link;

use super::Side;
use super::graph::{Graph, Node};

/// Where a motion that is its own inverse takes each node.
#[derive(PartialEq)]
pub(super) struct Image(Vec<Node>);

/// An image of the two halves.
#[derive(Clone, Copy)]
pub(super) struct Kept<'a> {
    pub image: &'a Image,
    pub swaps: bool,
}

impl Image {
    pub(super) fn of(&self, node: Node) -> Node {
        self.0[node]
    }

    /// `None` unless there is just one link where it lands.
    fn of_link(&self, graph: &Graph, link: usize) -> Option<usize> {
        let [a, b] = graph.ends[link].map(|end| self.of(end));
        let mut links = graph.neighbours(a.min(b)).filter(|&(other, _)| other == a.max(b));
        links.next().filter(|_| links.next().is_none()).map(|(_, link)| link)
    }
}

/// The mirrors and the half-turn, as far as they keep the network and move something.
pub(super) fn images(graph: &Graph) -> Vec<Image> {
    let (network, size) = (graph.network, graph.network.board.size());
    let motions = Symmetry::Mirror.motions(size).chain(Symmetry::HalfTurn.motions(size));
    let images = motions.filter_map(|motion| {
        let image = |node| match graph.square(node) {
            Some(square) => network.nodes.binary_search(&network.id(motion.of(square, size))).ok(),
            None => Some(node),
        };
        (0..graph.len()).map(image).collect::<Option<_>>().map(Image)
    });
    let kind = |link: &Link| (link.is_odd, link.is_required);
    let keeps = |image: &Image| {
        let lands = |link| image.of_link(graph, link).map(|link| kind(&network.links[link]));
        network.links.iter().enumerate().all(|(index, link)| lands(index) == Some(kind(link)))
            && (0..graph.len()).any(|node| image.of(node) != node)
    };
    images.filter(keeps).collect()
}

/// As many images as can be kept, and for each link whether it is the left half's.
pub(super) fn share_out<'a>(
    graph: &Graph,
    sides: &[Side],
    middle: &[Node],
    images: &'a [Image],
) -> (Vec<Kept<'a>>, Vec<bool>) {
    let keeps_the_sides = |kept: &Kept| {
        sides.iter().enumerate().all(|(node, &side)| {
            let landed = sides[kept.image.of(node)];
            (landed == Side::Middle) == (side == Side::Middle)
                && (side == Side::Middle || (landed != side) == kept.swaps)
        })
    };
    let either = |swaps| images.iter().map(move |image| Kept { image, swaps });
    let usable = Vec::from_iter(either(true).chain(either(false)).filter(keeps_the_sides));
    // Two swaps make a third image that is none. With the rest, those four are all the motions.
    let is_closed = |[a, b, c]: [Kept; 3]| {
        a.swaps
            && b.swaps
            && (0..graph.len()).all(|at| a.image.of(b.image.of(at)) == c.image.of(at))
    };
    let all = <[Kept; 3]>::try_from(&usable[..]).ok().filter(|&all| is_closed(all)).map(Vec::from);
    let groups = all.into_iter().chain(usable.iter().map(|&one| vec![one])).chain([Vec::new()]);
    let mut shared = groups.filter_map(|kept| Some((links(graph, sides, middle, &kept)?, kept)));
    shared.next().map(|(is_left, kept)| (kept, is_left)).expect("nothing hinders the last group")
}

/// `None` if a link would have to be in both halves.
fn links(graph: &Graph, sides: &[Side], middle: &[Node], kept: &[Kept]) -> Option<Vec<bool>> {
    let owner = |ends: &[Node; 2]| {
        ends.iter()
            .map(|&end| sides[end])
            .find(|&side| side != Side::Middle)
            .unwrap_or(Side::Middle)
    };
    let mut owners = Vec::from_iter(graph.ends.iter().map(owner));
    let lead = |side| isize::from(side == Side::Left) - isize::from(side == Side::Right);
    let mut left_lead: isize = owners.iter().map(|&side| lead(side)).sum();
    let is_all_left = !sides.contains(&Side::Right);
    for (_, link) in middle.iter().flat_map(|&node| graph.neighbours(node)) {
        if owners[link] != Side::Middle {
            continue;
        }
        let goes_left = is_all_left || left_lead <= 0;
        let images = kept.iter().map(|kept| (kept.image.of_link(graph, link), kept.swaps));
        for (link, swaps) in images.chain([(Some(link), false)]) {
            let side = if goes_left != swaps { Side::Left } else { Side::Right };
            match std::mem::replace(&mut owners[link?], side) {
                Side::Middle => left_lead += lead(side),
                earlier if earlier != side => return None,
                _ => {}
            }
        }
    }
    Some(owners.into_iter().map(|side| side == Side::Left).collect())
}
