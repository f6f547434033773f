//! The work that a board's symmetry saves.
//!
//! If a motion swaps the halves, only one is swept. Any motion that keeps the middle also makes
//! classes equal in pairs, of which only one is joined. For both, the edges within the middle must be
//! shared out so that the motion keeps or swaps those too.

use graph::{Edge, Reduction};

use super::Side;
use super::{Node, neighbours};

/// Where a motion that is its own inverse takes each node.
#[derive(PartialEq)]
pub(super) struct Image(Vec<graph::Node>);

/// An image of the two halves.
#[derive(Clone, Copy)]
pub(super) struct Kept<'a> {
    pub image: &'a Image,
    pub swaps: bool,
}

impl Image {
    pub(super) fn of(&self, node: Node) -> Node {
        self.0[node] as Node
    }

    /// `None` unless there is just one edge where it lands.
    fn of_edge(&self, graph: &Reduction, edge: usize) -> Option<usize> {
        let [a, b] = graph.edges[edge].ends.map(|end| self.0[end as Node]);
        let mut edges = graph.between(a, b);
        edges.next().filter(|_| edges.next().is_none())
    }
}

/// The mirrors and the half-turn, as far as they keep the reduction and move something.
pub(super) fn images(graph: &Reduction) -> Vec<Image> {
    let kind = |edge: &Edge| (edge.is_odd, edge.is_required);
    let keeps = |image: &Image| {
        let lands = |edge| {
            image
                .of_edge(graph, edge)
                .map(|edge| kind(&graph.edges[edge]))
        };
        graph
            .edges
            .iter()
            .enumerate()
            .all(|(index, edge)| lands(index) == Some(kind(edge)))
            && (0..graph.node_count()).any(|node| image.of(node) != node)
    };
    graph.involutions().map(Image).filter(keeps).collect()
}

/// As many images as can be kept, and for each edge whether it is the left half's.
pub(super) fn share_out<'a>(
    graph: &Reduction,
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
    let usable: Vec<_> = either(true)
        .chain(either(false))
        .filter(keeps_the_sides)
        .collect();
    // Two swaps make a third image that is none. With the rest, those four are all the motions.
    let is_closed = |[a, b, c]: [Kept; 3]| {
        a.swaps
            && b.swaps
            && (0..graph.node_count()).all(|at| a.image.of(b.image.of(at)) == c.image.of(at))
    };
    let all = <[Kept; 3]>::try_from(&usable[..])
        .ok()
        .filter(|&all| is_closed(all))
        .map(Vec::from);
    let groups = all
        .into_iter()
        .chain(usable.iter().map(|&one| vec![one]))
        .chain([Vec::new()]);
    let mut shared = groups.filter_map(|kept| Some((edges(graph, sides, middle, &kept)?, kept)));
    shared
        .next()
        .map(|(is_left, kept)| (kept, is_left))
        .expect("nothing hinders the last group")
}

/// `None` if an edge would have to be in both halves.
fn edges(graph: &Reduction, sides: &[Side], middle: &[Node], kept: &[Kept]) -> Option<Vec<bool>> {
    let owner = |edge: &Edge| {
        edge.ends
            .iter()
            .map(|&end| sides[end as Node])
            .find(|&side| side != Side::Middle)
            .unwrap_or(Side::Middle)
    };
    let mut owners: Vec<_> = graph.edges.iter().map(owner).collect();
    let lead = |side| isize::from(side == Side::Left) - isize::from(side == Side::Right);
    let mut left_lead: isize = owners.iter().map(|&side| lead(side)).sum();
    let is_all_left = !sides.contains(&Side::Right);
    for (_, edge) in middle.iter().flat_map(|&node| neighbours(graph, node)) {
        if owners[edge] != Side::Middle {
            continue;
        }
        let goes_left = is_all_left || left_lead <= 0;
        let images = kept
            .iter()
            .map(|kept| (kept.image.of_edge(graph, edge), kept.swaps));
        for (edge, swaps) in images.chain([(Some(edge), false)]) {
            let side = if goes_left != swaps {
                Side::Left
            } else {
                Side::Right
            };
            match std::mem::replace(&mut owners[edge?], side) {
                Side::Middle => left_lead += lead(side),
                earlier if earlier != side => return None,
                _ => {}
            }
        }
    }
    Some(owners.into_iter().map(|side| side == Side::Left).collect())
}
