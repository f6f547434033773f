//! The work that a board's symmetry saves.
//!
//! If a motion swaps the halves, only one is swept. Any motion that keeps the middle also makes
//! classes equal in pairs, of which only one is joined. For both, the edges within the middle must be
//! shared out so that the motion keeps or swaps those too.

use graph::{Edge, Reduction};

use super::sides::{Node, Side, Sides, neighbours};

/// Where a motion that is its own inverse takes each node.
#[derive(PartialEq)]
pub(super) struct Image(Vec<graph::Node>);

/// An image that takes the middle to itself.
#[derive(Clone, Copy)]
pub(super) struct Kept<'a> {
    pub image: &'a Image,
    /// Otherwise it takes each half to itself.
    pub swaps_halves: bool,
}

impl Kept<'_> {
    fn of_side(&self, side: Side) -> Side {
        match side {
            Side::Left if self.swaps_halves => Side::Right,
            Side::Right if self.swaps_halves => Side::Left,
            side => side,
        }
    }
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
    sides: &Sides,
    images: &'a [Image],
) -> (Vec<Kept<'a>>, Vec<bool>) {
    let fits_sides = |kept: &Kept| {
        let side_of = |node: Node| sides.of_nodes[node];
        (0..graph.node_count())
            .all(|node| side_of(kept.image.of(node)) == kept.of_side(side_of(node)))
    };
    let taken_as = |swaps_halves| {
        images.iter().map(move |image| Kept {
            image,
            swaps_halves,
        })
    };
    let usable: Vec<_> = taken_as(true)
        .chain(taken_as(false))
        .filter(fits_sides)
        .collect();

    // The images that are kept must be a group, with the identity. The largest group is tried first.
    let mut groups = Vec::new();
    if let [a, b, c] = usable[..]
        && a.swaps_halves
        && b.swaps_halves
        && (0..graph.node_count()).all(|node| a.image.of(b.image.of(node)) == c.image.of(node))
    {
        groups.push(vec![a, b, c]);
    }
    groups.extend(usable.iter().map(|&one| vec![one]));
    groups.push(Vec::new());
    let with_edges =
        |group: Vec<Kept<'a>>| left_edges(graph, sides, &group).map(|is_left| (group, is_left));
    groups
        .into_iter()
        .find_map(with_edges)
        .expect("nothing hinders the empty group")
}

/// For each edge, whether it is the left half's. An edge within the middle goes to the half that has fewer, and
/// takes its images along. `None` if an edge would have to be in both halves.
fn left_edges(graph: &Reduction, sides: &Sides, group: &[Kept]) -> Option<Vec<bool>> {
    let owner = |edge: &Edge| match edge.ends.map(|end| sides.of_nodes[end as Node]) {
        [Side::Middle, side] | [side, _] => side,
    };
    let mut owners: Vec<_> = graph.edges.iter().map(owner).collect();
    let lead_for = |side| isize::from(side == Side::Left) - isize::from(side == Side::Right);
    let mut left_lead: isize = owners.iter().map(|&side| lead_for(side)).sum();
    let has_right_half = sides.of_nodes.contains(&Side::Right);

    for (_, edge) in sides
        .middle_from(Side::Left)
        .into_iter()
        .flat_map(|node| neighbours(graph, node))
    {
        if owners[edge] != Side::Middle {
            continue;
        }
        let side = if has_right_half && left_lead > 0 {
            Side::Right
        } else {
            Side::Left
        };
        let images = group
            .iter()
            .map(|kept| (kept.image.of_edge(graph, edge), kept.of_side(side)));
        for (edge, side) in images.chain([(Some(edge), side)]) {
            let owner = &mut owners[edge?];
            if *owner == Side::Middle {
                *owner = side;
                left_lead += lead_for(side);
            } else if *owner != side {
                return None;
            }
        }
    }
    Some(owners.into_iter().map(|side| side == Side::Left).collect())
}
