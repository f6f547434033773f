//! Files that must not be taken for rows of words: other formats, and graphs that say that they are
//! directed.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::Error;
use crate::text::pattern;

/// A format shows what it is within so many bytes.
const OPENING: usize = 2000;

/// Each format's name, and how its files begin, perhaps after comments.
const FORMATS: [(&str, &str); 13] = [
    (
        "DOT",
        r#"(?i)^(strict\s+)?(di)?graph\s*("[^"]*"|\w+)?\s*\{"#,
    ),
    ("GML", r"(?m)^\s*graph\s*\["),
    ("GraphML", r"<graphml"),
    ("GEXF", r"<gexf"),
    ("XML", r"^<\?xml"),
    ("Pajek", r"(?i)^\*(vertices|network)\b"),
    ("LEDA", r"^LEDA\.GRAPH"),
    ("UCINET's DL", r"(?i)^dl\s+n\s*="),
    ("GDF", r"^nodedef>"),
    ("Mermaid", r"^(graph|flowchart) +(TD|TB|BT|LR|RL)\b"),
    ("plantri's code", r"^>>\w+_code|^\d+ [a-z]+(,[a-z]+){2,}\s"),
    (
        "JSON with keys for nodes and links",
        r#"^\{[\s\S]*"(nodes|links|edges|directed)"\s*:"#,
    ),
    ("YAML", r"^(---\s+)?(nodes|vertices|edges):\s+- "),
];

static PATTERNS: LazyLock<[Regex; FORMATS.len()]> =
    LazyLock::new(|| FORMATS.map(|(_, opening)| pattern(opening)));

static LEADING_COMMENTS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(\s+|(#|%|//).*|/\*[\s\S]*?\*/)*"));

/// As SNAP and KONECT head their files, or as a title.
static DIRECTED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?im)^[#%/ ]*(an? )?directed (multi)?graph\b|^% *asym\b"));

pub(super) fn refuse(text: &str) -> Result<(), Error> {
    let end = (OPENING.min(text.len())..).find(|&end| text.is_char_boundary(end));
    let opening = &text[..end.unwrap_or(text.len())];
    if opening.starts_with("%%MatrixMarket") {
        return Err(unread_format("Matrix Market"));
    }
    let content = LEADING_COMMENTS.replace(opening, "");
    if let Some(index) = PATTERNS.iter().position(|format| format.is_match(&content)) {
        return Err(unread_format(FORMATS[index].0));
    }
    if let Some(found) = DIRECTED.find(opening) {
        let line = opening[..found.start()].matches('\n').count() + 1;
        let cause = "it says that the graph is directed, and it must be undirected. To drop the \
                     directions, delete this line";
        return Err(Error::unreadable(cause).at((line, 1)));
    }
    Ok(())
}

pub(super) fn unread_format(name: &str) -> Error {
    let cause = format!(
        "it is {name}, which is not read. Save the graph as a list of edges, an adjacency matrix \
         or lists, DIMACS, TSPLIB, graph6 or sparse6"
    );
    Error::unreadable(cause).at((1, 1))
}
