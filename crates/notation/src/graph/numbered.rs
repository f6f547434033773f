//! DIMACS and TSPLIB, in which a header gives the number of vertices, and those count from 1.

use geometry::{Grouped, Square, Vertices};

use super::{Builder, Line, MOST_EDGES, lines, too_many_edges};
use crate::Error;

impl<'a> Line<'a> {
    fn words(self) -> impl Iterator<Item = &'a str> {
        self.text
            .split(|mark: char| mark.is_whitespace() || ":,;".contains(mark))
            .filter(|word| !word.is_empty())
    }

    fn begins_with(self, words: &[&str]) -> bool {
        self.words()
            .next()
            .is_some_and(|first| words.iter().any(|word| word.eq_ignore_ascii_case(first)))
    }
}

impl Builder {
    /// Adds the vertices from 1 to this number.
    fn add_numbered(&mut self, count: &str, line: Line<'_>) -> Result<u32, Error> {
        let count: u64 = count.parse().map_err(|_| line.cannot_read("the number of vertices"))?;
        if count > Vertices::MOST.into() {
            return Err(line.error(geometry::Error::TooManyVertices));
        }
        for number in 1..=count {
            self.vertices.add(&number.to_string())?;
        }
        Ok(count as u32)
    }
}

fn vertex(word: &str, count: u32, line: Line<'_>) -> Result<Square, Error> {
    match word.parse::<u32>() {
        Ok(number) if (1..=count).contains(&number) => Ok(Square::new(0, number - 1)),
        _ => {
            Err(line
                .error(format!("{word:?} is no vertex: by the header, they run from 1 to {count}")))
        }
    }
}

fn dimacs_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text).filter(|line| !line.is_comment() && !line.begins_with(&["c"]))
}

/// An edge from a vertex named `p` has only two words.
pub(super) fn is_dimacs(text: &str) -> bool {
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    dimacs_lines(text).next().is_some_and(|first| {
        first.begins_with(&["p"]) && first.words().filter(is_number).count() > 1
    })
}

/// `p edge N M` or `p N M`, and then `e U V` or `U V` for each edge.
pub(super) fn read_dimacs(text: &str, graph: &mut Builder) -> Result<(), Error> {
    let mut lines = dimacs_lines(text);
    let header = lines.next().expect("the header was seen");
    let unreadable = || header.cannot_read("p edge, and the numbers of vertices and edges");
    let ([_, vertices, edges] | [_, _, vertices, edges]) = Vec::from_iter(header.words())[..]
    else {
        return Err(unreadable());
    };
    let promised: u64 = edges.parse().map_err(|_| unreadable())?;
    if promised > MOST_EDGES {
        return Err(too_many_edges().at((header.number, 1)));
    }
    let count = graph.add_numbered(vertices, header)?;
    // An `n` line gives a vertex its weight.
    for line in lines.filter(|line| !line.begins_with(&["n"])) {
        let ends = match Vec::from_iter(line.words())[..] {
            ["a", _, _, ..] => {
                return Err(line.error("an arc has a direction, and the graph must be undirected"));
            }
            ["e" | "E", a, b] | ["e" | "E", a, b, _] | [a, b] => [a, b],
            _ => return Err(line.cannot_read("an edge, such as e 1 2")),
        };
        graph.join([vertex(ends[0], count, line)?, vertex(ends[1], count, line)?])?;
    }
    // Some published headers count each edge in both directions.
    if graph.listed < promised && 2 * graph.listed != promised {
        let (promised, listed) = (Grouped(promised), Grouped(graph.listed));
        return Err(header.error(format!("the header gives {promised} edges, but only {listed} follow. Is the file cut short? If not, correct the header")));
    }
    Ok(())
}

pub(super) fn is_tsplib(text: &str) -> bool {
    let is_key = |line: Line<'_>| line.text.contains(':') && line.begins_with(&["DIMENSION"]);
    lines(text).take(100).any(is_key)
}

/// Lines of `KEY : VALUE`, and then sections of numbers, each of which ends in -1.
pub(super) fn read_tsplib(text: &str, graph: &mut Builder) -> Result<(), Error> {
    let (mut lines, mut count, mut is_adjacency, mut has_edges) =
        (lines(text).peekable(), 0, false, false);
    while let Some(line) = lines.next() {
        let mut words = line.words().map(str::to_ascii_uppercase);
        let [key, value] = [(); 2].map(|()| words.next().unwrap_or_default());
        match (&*key, &*value) {
            ("TYPE", "HCP") => {}
            ("TYPE", other) => {
                return Err(
                    line.error(format!("its TYPE is {other}, and only HCP is a graph to tour"))
                );
            }
            ("DIMENSION", vertices) => count = graph.add_numbered(vertices, line)?,
            ("EDGE_DATA_FORMAT", "EDGE_LIST" | "ADJ_LIST") => is_adjacency = value == "ADJ_LIST",
            ("EDGE_DATA_SECTION" | "FIXED_EDGES" | "FIXED_EDGES_SECTION", _) => {
                let is_fixed = key.starts_with("FIXED");
                let rows = std::iter::from_fn(|| {
                    lines.next_if(|line| !line.text.starts_with(char::is_alphabetic))
                });
                let (edges, is_ended) = section(rows, count, is_adjacency && !is_fixed)?;
                if !is_ended && lines.peek().is_none() {
                    return Err(line
                        .error("this section does not end in -1 or EOF. Is the file cut short?"));
                }
                edges.iter().try_for_each(|&ends| graph.join(ends))?;
                graph.required.extend(edges.into_iter().filter(|_| is_fixed));
                has_edges |= !is_fixed;
            }
            ("EOF", _) => break,
            _ if line.is_comment() || line.begins_with(&["NAME", "COMMENT"]) => {}
            _ => return Err(line.cannot_read("a key of a TSPLIB graph, such as EDGE_DATA_SECTION")),
        }
    }
    if has_edges { Ok(()) } else { Err(Error::unreadable("it has no EDGE_DATA_SECTION")) }
}

/// The edges of a section, and whether it has its end. An adjacency list gives a vertex, its neighbours
/// and -1.
fn section<'a>(
    rows: impl Iterator<Item = Line<'a>>,
    count: u32,
    is_adjacency: bool,
) -> Result<(Vec<[Square; 2]>, bool), Error> {
    let (mut edges, mut first, mut is_ended) = (Vec::new(), None, false);
    for line in rows.filter(|line| !line.is_comment()) {
        for word in line.words() {
            is_ended = word == "-1" && first.is_none();
            match first {
                _ if word == "-1" && (is_adjacency || is_ended) => first = None,
                None => first = Some(vertex(word, count, line)?),
                Some(one) => {
                    edges.push([one, vertex(word, count, line)?]);
                    first = first.filter(|_| is_adjacency);
                }
            }
        }
        if first.is_some() && !is_adjacency {
            return Err(line.cannot_read("the two ends of an edge"));
        }
    }
    Ok((edges, is_ended))
}
