//! The names of vertices that stand in a row on a line.

use std::ops::Range;

use geometry::{Square, Vertices};

use crate::graph::lines::Line;

const ARROWS: [&str; 5] = ["-->", "->", "=>", "→", "--"];
const BRACKETS_AND_QUOTES: [char; 8] = ['(', ')', '[', ']', '{', '}', '"', '\''];

/// A name such as `New York, NY` is sought in up to so many words.
const MOST_WORDS_IN_NAME: usize = 5;

/// Names with nothing but blanks, commas, dashes or arrows between them.
pub(super) struct Run<'a> {
    pub line: Line<'a>,
    /// At least one.
    pub names: Vec<Square>,
    pub has_arrows: bool,
    /// The text of the line on either side, if that holds any word.
    pub before: &'a str,
    pub after: &'a str,
    /// The words next to the run, unless they are labels.
    pub word_before: Option<Neighbour<'a>>,
    pub word_after: Option<Neighbour<'a>>,
}

/// A word that is no vertex, next to one that is.
#[derive(Clone, Copy)]
pub(super) struct Neighbour<'a> {
    pub text: &'a str,
    /// Whether it is written as the steps are: as a number among numbers, or after an arrow.
    pub is_like_step: bool,
}

impl Run<'_> {
    pub(super) fn is_bare_line(&self) -> bool {
        self.before.is_empty() && self.after.is_empty()
    }

    /// Whether two runs have the same text before them, but for its numbers.
    pub(super) fn is_labelled_like(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|run| {
            run.before
                .chars()
                .filter(|mark| !mark.is_numeric() && *mark != ' ')
        });
        own.eq(others)
    }
}

/// A word, or the words of one name.
struct Item {
    bytes: Range<usize>,
    vertex: Option<Square>,
}

pub(super) fn on_line<'a>(line: Line<'a>, vertices: &Vertices) -> Vec<Run<'a>> {
    let text = line.text;
    let items = items(text, vertices);
    let mut runs = Vec::new();
    let mut start = 0;
    for group in items.chunk_by(|one, next| one.vertex.is_some() == next.vertex.is_some()) {
        let end = start + group.len();
        if group[0].vertex.is_some() {
            let bytes = group[0].bytes.start..group[group.len() - 1].bytes.end;
            let before = start.checked_sub(1).map(|index| &items[index]);
            let after = items.get(end);
            runs.push(Run {
                line,
                names: group.iter().filter_map(|item| item.vertex).collect(),
                has_arrows: has_arrow(&text[bytes.clone()]),
                before: before.map_or("", |_| &text[..bytes.start]),
                after: after.map_or("", |_| &text[bytes.end..]),
                word_before: before.and_then(|word| neighbour(text, word, &group[0])),
                word_after: after.and_then(|word| neighbour(text, word, &group[group.len() - 1])),
            });
        }
        start = end;
    }
    runs
}

fn neighbour<'a>(line: &'a str, word: &Item, name: &Item) -> Option<Neighbour<'a>> {
    let text = &line[word.bytes.clone()];
    let gap = &line[word.bytes.end.min(name.bytes.end)..word.bytes.start.max(name.bytes.start)];
    let is_number = |text: &str| {
        text.trim_matches(BRACKETS_AND_QUOTES)
            .parse::<u64>()
            .is_ok()
    };
    let is_like_step = has_arrow(gap) || is_number(text) && is_number(&line[name.bytes.clone()]);
    // TSPLIB ends a tour with -1.
    let is_label = text.ends_with([':', '=']) || text.starts_with('(') || text == "-1";
    (!is_label).then_some(Neighbour { text, is_like_step })
}

fn has_arrow(text: &str) -> bool {
    ARROWS.iter().any(|arrow| text.contains(arrow))
}

fn items(text: &str, vertices: &Vertices) -> Vec<Item> {
    if let Some(vertex) = vertices.named(text) {
        return vec![Item {
            bytes: 0..text.len(),
            vertex: Some(vertex),
        }];
    }
    // `1)` numbers a line, and `1.` too, unless it ends the sentence.
    let is_numbered = text.contains(')') && !text.contains('(');
    let named = |bytes: &Range<usize>| {
        let word = &text[bytes.clone()];
        let bare = if bytes.end == text.len() {
            word.trim_end_matches(['.', '!'])
        } else {
            word
        };
        let bare = if is_numbered {
            bare
        } else {
            bare.trim_matches(BRACKETS_AND_QUOTES)
        };
        // The name may have brackets of its own, as in `[(0, 1), (1, 1)]`.
        let own_brackets = word.trim_matches(['[', ']', '"', '\'']);
        [word, own_brackets, bare]
            .into_iter()
            .find_map(|name| vertices.named(name))
    };
    let words = words(text);
    let mut items = Vec::new();
    let mut next = 0;
    while let Some(word) = words.get(next) {
        let mut ends = (next..words.len().min(next + MOST_WORDS_IN_NAME)).rev();
        let longest = ends.find_map(|last| Some((last, named(&(word.start..words[last].end))?)));
        if let Some((last, vertex)) = longest {
            items.push(Item {
                bytes: word.start..words[last].end,
                vertex: Some(vertex),
            });
            next = last;
        } else if let Some(steps) = joined_by_dashes(text, word, &named) {
            items.extend(steps);
        } else if text[word.clone()]
            .contains(|mark: char| mark.is_alphanumeric() || ":=?".contains(mark))
        {
            items.push(Item {
                bytes: word.clone(),
                vertex: None,
            });
        }
        next += 1;
    }
    items
}

/// The steps of a word such as `1-3-5`, if most of its parts are names.
fn joined_by_dashes(
    text: &str,
    word: &Range<usize>,
    named: &dyn Fn(&Range<usize>) -> Option<Square>,
) -> Option<Vec<Item>> {
    let mut steps = Vec::new();
    let mut start = word.start;
    for part in text[word.clone()].split('-') {
        let bytes = start..start + part.len();
        start = bytes.end + 1;
        steps.push(Item {
            vertex: named(&bytes),
            bytes,
        });
    }
    let names = steps.iter().filter(|step| step.vertex.is_some()).count();
    (names > 1 && 2 * names > steps.len()).then_some(steps)
}

/// The bytes of each word. A colon or an equals sign ends one, as in `path=[1,3]`.
fn words(text: &str) -> Vec<Range<usize>> {
    let mut words = Vec::new();
    let mut start = 0;
    let mut at = 0;
    while let Some(mark) = text[at..].chars().next() {
        let arrow = ARROWS.iter().find(|arrow| text[at..].starts_with(**arrow));
        let next = at + arrow.map_or(mark.len_utf8(), |arrow| arrow.len());
        if arrow.is_some() || mark.is_whitespace() || matches!(mark, ',' | ';') {
            words.push(start..at);
            start = next;
        } else if matches!(mark, ':' | '=') {
            words.push(start..next);
            start = next;
        }
        at = next;
    }
    words.push(start..at);
    words.retain(|word| !word.is_empty());
    words
}
