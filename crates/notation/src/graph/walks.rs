//! Walks on a graph: its vertices' names in visiting order.

use std::io::Read;

use geometry::{Attempt, Shape, Square, Vertices};
use serde::Deserialize;
use serde_json::Value;

use super::edge_list::name_of;
use super::{Line, lines};
use crate::{Contents, Error, Notation, Reading, text};

#[derive(Deserialize)]
#[serde(untagged)]
enum Json {
    Object { path: Vec<Value> },
    List(Vec<Value>),
}

/// Reads the walks on a graph. They are JSON, a TSPLIB tour, or names with an empty line after each walk.
pub fn read_graph_walks(source: impl Read, graph: &Shape) -> Contents<Reading> {
    let text = text::decode(source)?;
    let vertices = graph.vertices().ok_or_else(|| Error::unreadable("the board is no graph"))?;
    let reading = |line: usize, path: Result<Vec<Square>, Error>| {
        let attempt =
            Attempt::from_path(graph.clone(), path.map_err(|cause| cause.at((line, 1)))?)?;
        Ok(Reading { attempt, notation: Notation::Squares, line: line as u32, caveat: None })
    };
    let is_name = |line: &Line<'_>| vertices.named(line.text).is_some();
    let json =
        serde_json::Deserializer::from_str(&text).into_iter().collect::<Result<Vec<Json>, _>>();
    if let Some(walks) = json.ok().filter(|_| !lines(&text).all(|line| is_name(&line))) {
        let path = |(Json::Object { path } | Json::List(path))| {
            path.iter().map(|name| Ok(graph.square_named(&name_of(name))?)).collect()
        };
        return Ok((1..).zip(walks).map(|(line, walk)| reading(line, path(walk))).collect());
    }
    // Unlike the lines of a graph, these may end in a comma that is part of a name.
    let mut rows = Vec::from_iter(
        (1..).zip(text.lines()).map(|(number, text)| Line { number, text: text.trim() }),
    );
    if let Some(start) = rows.iter().position(|line| line.text == "TOUR_SECTION" && !is_name(line))
    {
        rows = rows.split_off(start + 1);
        rows.iter_mut()
            .filter(|line| ["-1", "EOF"].contains(&line.text))
            .for_each(|line| line.text = "");
    }
    rows.retain(|line| is_name(line) || !line.is_comment());
    // In a file that is spaced out, the empty lines part nothing.
    let mut paragraphs =
        Vec::from_iter(rows.split(|line| line.text.is_empty()).filter(|it| !it.is_empty()));
    if graph.len() > 1 && paragraphs.iter().all(|lines| matches!(lines, [only] if is_name(only))) {
        paragraphs = Vec::from_iter(paragraphs.first().map(|_| &rows[..]));
    }
    if paragraphs.is_empty() {
        return Err(Error::unreadable("it names no vertex"));
    }
    let path = |lines: &[Line<'_>]| {
        let rows = lines.iter().map(|&line| on_line(line, vertices)).collect::<Result<Vec<_>, _>>();
        rows.map(|rows| rows.concat())
    };
    Ok(paragraphs.into_iter().map(|lines| reading(lines[0].number, path(lines))).collect())
}

/// A line is one name, or else several with blanks, commas or arrows between them.
fn on_line(line: Line<'_>, vertices: &Vertices) -> Result<Vec<Square>, Error> {
    let named = |name: &str| {
        vertices
            .named(name)
            .or_else(|| vertices.named(name.trim_matches(['"', '\'', '[', ']', '(', ')'])))
    };
    if let Some(only) = named(line.text) {
        return Ok(vec![only]);
    }
    let words = line.text.split(|mark: char| mark.is_whitespace() || ",;".contains(mark));
    let words = words.flat_map(|word| word.split("->")).flat_map(|word| word.split('→'));
    let words = words
        .filter(|word| named(word).is_some() || !word.trim_matches(['-', '[', ']']).is_empty());
    words
        .map(|word| {
            named(word).ok_or_else(|| line.error(geometry::Error::NoVertex(word.to_owned())))
        })
        .collect()
}
