//! Walks on a graph: its vertices' names in visiting order, in any text.
//!
//! Each line is cut into `runs` of names. Runs that go on with each other are joined. The result is
//! a walk if it opens a text that names no other vertex, or if it has several vertices and moves along edges.

mod runs;

use std::io::Read;

use geometry::{Attempt, Shape, Square, SquareSet};
use serde::Deserialize;
use serde_json::Value;

use super::lines::Line;
use super::plain::name_of;
use crate::{Contents, Error, Notation, Reading, text};
use runs::Run;

/// Fewer names than this in a row are only mentioned, unless they open the text or are the whole graph.
const SHORTEST_WALK: usize = 3;

#[derive(Deserialize)]
#[serde(untagged)]
enum Json {
    Object { path: Vec<Value> },
    List(Vec<Value>),
}

/// Finds the walks on a graph in a text, such as a program's output, JSON or a TSPLIB tour.
pub fn read_graph_walks(source: impl Read, graph: &Shape) -> Contents<Reading> {
    let text = text::without_colours(text::decode(source)?);
    let vertices = graph
        .vertices()
        .ok_or_else(|| Error::unreadable("the board is no graph"))?;
    // Unlike the lines of a graph, these may end in a comma that is part of a name.
    let lines = (1..).zip(text.lines()).map(|(number, text)| Line {
        number,
        text: text.trim(),
    });
    let mut lines: Vec<_> = lines.filter(|line| !line.text.is_empty()).collect();
    let is_name = |line: &Line<'_>| vertices.named(line.text).is_some();
    if !lines.iter().all(is_name)
        && let Some(walks) = of_json(&text, graph)
    {
        return Ok(walks);
    }
    if let Some(start) = lines
        .iter()
        .position(|line| line.text.starts_with("TOUR_SECTION"))
    {
        lines.drain(..start);
    }
    lines.retain(|line| is_name(line) || !line.is_comment());

    let runs: Vec<_> = lines
        .iter()
        .flat_map(|&line| runs::on_line(line, vertices))
        .collect();
    let are_bare = runs.iter().all(Run::is_bare_line);
    let mut lists = join(without_adjacency_lists(runs, graph), graph);
    let begins_the_text = lists
        .first()
        .is_some_and(|list| list.runs[0].line.number == lines[0].number);
    if !(are_bare && begins_the_text && lists.len() == 1) {
        lists.retain(|list| list.is_walk(graph));
    }
    if lists.is_empty() {
        let cause = "it has no walk on this graph. A walk is a list of names, in which an edge \
         joins each to the next";
        return Err(Error::unreadable(cause));
    }
    Ok(lists
        .into_iter()
        .map(|list| list.read(graph, &lines))
        .collect())
}

fn of_json(text: &str, graph: &Shape) -> Option<Vec<Result<Reading, Error>>> {
    let values = serde_json::Deserializer::from_str(text).into_iter();
    let walks: Vec<Json> = values.collect::<Result<_, _>>().ok()?;
    let read = |(line, Json::Object { path } | Json::List(path)): (u32, Json)| {
        let path = path.iter().map(|name| graph.square_named(&name_of(name)));
        let path = path.collect::<Result<_, _>>();
        reading(
            graph,
            path.map_err(|cause| Error::from(cause).at((line as usize, 1)))?,
            line,
        )
    };
    Some((1..).zip(walks).map(read).collect())
}

fn reading(graph: &Shape, path: Vec<Square>, line: u32) -> Result<Reading, Error> {
    let attempt = Attempt::from_path(graph.clone(), path)?;
    Ok(Reading {
        attempt,
        notation: Notation::Squares,
        line,
        caveat: None,
    })
}

/// A program may print its graph first, as a vertex and then all its neighbours on each line.
fn without_adjacency_lists<'a>(mut runs: Vec<Run<'a>>, graph: &Shape) -> Vec<Run<'a>> {
    let lists_neighbours = |run: &Run<'_>| {
        let label = run.before.split([':', ' ']).rfind(|word| !word.is_empty());
        let labelled = label.and_then(|name| graph.vertices()?.named(name));
        let (vertex, others) = match labelled {
            Some(vertex) => (vertex, &run.names[..]),
            None => (run.names[0], &run.names[1..]),
        };
        others.len() == graph.reach(vertex).count()
            && others.iter().all(|&other| graph.joins(vertex, other))
            && others.len() + 1 < graph.len() as usize + usize::from(labelled.is_some())
    };
    if runs.iter().filter(|run| lists_neighbours(run)).count() as u64 >= graph.len() {
        runs.retain(|run| !lists_neighbours(run));
    }
    runs
}

/// Runs that go on with each other.
struct List<'a> {
    runs: Vec<Run<'a>>,
    path: Vec<Square>,
    visited: SquareSet,
    distinct: usize,
}

fn join<'a>(runs: Vec<Run<'a>>, graph: &Shape) -> Vec<List<'a>> {
    // Where each name has a line, all lines may be spaced out alike.
    let spacings = runs
        .windows(2)
        .map(|pair| pair[1].line.number - pair[0].line.number);
    let is_spaced_out = runs.iter().all(|run| run.names.len() == 1) && spacings.min() > Some(1);
    let mut lists: Vec<List<'a>> = Vec::new();
    for run in runs {
        if !lists
            .last()
            .is_some_and(|list| list.goes_on_with(&run, graph, is_spaced_out))
        {
            let visited = SquareSet::default();
            lists.push(List {
                runs: Vec::new(),
                path: Vec::new(),
                visited,
                distinct: 0,
            });
        }
        lists.last_mut().expect("one was just added").push(run);
    }
    lists
}

impl<'a> List<'a> {
    fn last(&self) -> &Run<'a> {
        &self.runs[self.runs.len() - 1]
    }

    /// Whether a run is the next move of a walk that is written as `1 -> 3`, `3 -> 5` and so on.
    fn is_next_move(&self, run: &Run<'_>) -> bool {
        let is_move = |run: &Run<'_>| run.names.len() == 2;
        self.runs.last().is_some_and(is_move)
            && is_move(run)
            && self.path.last() == Some(&run.names[0])
    }

    fn goes_on_with(&self, run: &Run<'_>, graph: &Shape, is_spaced_out: bool) -> bool {
        let last = self.last();
        let is_next_line = run.line.number == last.line.number + 1 || is_spaced_out;
        let are_alike = run.is_labelled_like(last);
        let is_wrapped = last.after.is_empty() && run.before.is_empty();
        if !is_next_line || !(are_alike || is_wrapped) {
            return false;
        }
        if are_alike && (self.is_next_move(run) || last.names.len() == 1 && run.names.len() == 1) {
            return true;
        }
        let vertices = graph.len() as usize;
        if self.path.len() >= vertices {
            return is_wrapped && self.path.len() == vertices && run.names == self.path[..1];
        }
        let repeats = run
            .names
            .iter()
            .filter(|&&name| self.visited.contains(name))
            .count();
        let closes = run.names.last() == self.path.first();
        is_wrapped
            && run.names.len() < vertices
            && 2 * (repeats - usize::from(closes)) < run.names.len()
    }

    fn push(&mut self, run: Run<'a>) {
        let known = usize::from(self.is_next_move(&run));
        for &name in &run.names[known..] {
            self.distinct += usize::from(self.visited.insert(name));
            self.path.push(name);
        }
        self.runs.push(run);
    }

    fn is_walk(&self, graph: &Shape) -> bool {
        let length = self.path.len();
        let vertices = graph.len() as usize;
        let moves = self
            .path
            .windows(2)
            .filter(|pair| graph.joins(pair[0], pair[1]))
            .count();
        let has_arrows = self.runs.iter().any(|run| run.has_arrows);
        // A program may print its graph first, as an edge on each line.
        let are_edges = self.runs.len() > 1 && self.runs.iter().all(|run| run.names.len() == 2);
        length >= SHORTEST_WALK.min(vertices)
            && 2 * self.distinct > length
            && (has_arrows || 2 * moves + 1 >= length || length + 1 >= vertices)
            && (has_arrows || !are_edges || self.distinct == vertices && moves + 1 == length)
    }

    /// Refuses a walk beside which a word that is no vertex may stand for a step.
    fn read(self, graph: &Shape, lines: &[Line<'_>]) -> Result<Reading, Error> {
        let first = &self.runs[0];
        let last = self.last();
        let is_short = self.distinct < graph.len() as usize;
        let below = lines.partition_point(|line| line.number <= last.line.number);
        let word_below = lines.get(below).filter(|line| {
            let is_one_word = !line.text.contains(' ') && !["-1", "EOF"].contains(&line.text);
            is_one_word && line.number == last.line.number + 1 && last.after.is_empty()
        });
        let word_below = word_below.filter(|line| graph.square_named(line.text).is_err());
        let suspects = [
            first
                .word_before
                .filter(|word| word.is_like_step)
                .map(|word| (first.line, word.text)),
            last.word_after
                .filter(|item| item.is_like_step || is_short)
                .map(|item| (last.line, item.text)),
            word_below
                .filter(|_| is_short)
                .map(|&line| (line, line.text)),
        ];
        match suspects.into_iter().flatten().next() {
            Some((line, word)) => Err(line.error(geometry::Error::NoVertex(word.to_owned()))),
            None => reading(graph, self.path, self.runs[0].line.number),
        }
    }
}
