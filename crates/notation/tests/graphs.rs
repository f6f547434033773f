//! A graph file gives the graph that was written, or a refusal. It never gives another graph.

use std::collections::BTreeSet;

use fastrand::Rng;
use geometry::Shape;

/// The names of the vertices, and of the ends of each edge.
type Named = (BTreeSet<String>, BTreeSet<BTreeSet<String>>);

fn named(graph: &Shape) -> Named {
    let name = |vertex| graph.vertices().unwrap().name(vertex).to_owned();
    let edges_at = |vertex| {
        graph
            .reach(vertex)
            .map(move |other| [vertex, other].map(name).into())
    };
    (
        graph.squares().map(name).collect(),
        graph.squares().flat_map(edges_at).collect(),
    )
}

fn read(text: &str) -> Result<Vec<Named>, String> {
    let graphs = notation::read_graphs(text.as_bytes()).map_err(|error| error.to_string())?;
    let each = (0..graphs.count()).map(|index| Ok(named(graphs.get(index)?.question.shape())));
    each.collect::<Result<_, notation::Error>>()
        .map_err(|error| error.to_string())
}

/// Each graph as `VERTICES:EDGES`, or the refusal.
fn summary(text: &str) -> String {
    let sizes = |(vertices, edges): &Named| format!("{}:{}", vertices.len(), edges.len());
    read(text).map_or_else(
        |refusal| refusal,
        |all| Vec::from_iter(all.iter().map(sizes)).join(" "),
    )
}

/// `data/graphs.txt` has each file under a line with `==` and what it reads as.
#[test]
fn each_example_is_read_or_refused_as_it_says() {
    let mut wrong = Vec::new();
    for example in include_str!("data/graphs.txt").split("== ").skip(1) {
        let (expected, text) = example.split_once('\n').unwrap();
        let got = summary(text);
        let is_refusal = !expected.starts_with(char::is_numeric);
        if got != expected && !(is_refusal && got.contains(expected)) {
            wrong.push(format!("{text}should give {expected}, but gives {got}\n"));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// The examples are those of nauty's `formats.txt`.
#[test]
fn codes_have_their_published_edges() {
    assert_eq!(read("DQc"), read("[[0,2], [0,4], [1,3], [3,4]]"));
    assert_eq!(
        read(":Fa@x^"),
        read("[[0,1], [0,2], [1,2], [5,6], [3,3], [4,4]]")
    );
    assert_eq!(summary(&format!("~?@?{}", "~".repeat(336))), "64:2016");
}

#[derive(Clone)]
struct Graph {
    vertices: usize,
    base: usize,
    edges: Vec<[usize; 2]>,
}

/// A writer, and whether what it writes shows when it is cut short.
type Form = (fn(&Graph) -> String, bool);

const FORMS: [Form; 14] = [
    (|graph| graph.edge_lines("A B"), false),
    (
        |graph| "from,to,km\n".to_owned() + &graph.edge_lines("A,B,3"),
        false,
    ),
    (|graph| graph.edge_lines("A -- B"), false),
    (
        |graph| format!("{}\n{}", graph.vertices, graph.edge_lines("A B")),
        false,
    ),
    (|graph| graph.sizes() + &graph.edge_lines("A B"), false),
    (|graph| graph.sizes() + &graph.edge_lines("A B 7"), true),
    (
        |graph| graph.sizes().replacen(' ', "\n", 1) + &graph.edge_lines("A\tB"),
        true,
    ),
    (
        |graph| format!("edges = [\n{}]\n", graph.edge_lines("  (A, B),")),
        true,
    ),
    (|graph| graph.lists("V: L", " "), true),
    (
        |graph| format!("{{\n{}}}\n", graph.lists("  V: [L],", ", ")),
        true,
    ),
    (|graph| graph.lists("V L", " "), false),
    (|graph| graph.matrix(","), true),
    (
        |graph| format!("{}\n{}", graph.vertices, graph.matrix(" ")),
        true,
    ),
    (|graph| graph.matrix(""), true),
];

impl Graph {
    /// A connected graph, with its edges in no order. Those of a matrix must count from 0.
    fn new(random: &mut Rng, base: usize) -> Self {
        let vertices = random.usize(4..12);
        let mut edges =
            BTreeSet::from_iter((1..vertices).map(|vertex| [random.usize(..vertex), vertex]));
        for _ in 0..random.usize(..3 * vertices) {
            let later = random.usize(1..vertices);
            edges.insert([random.usize(..later), later]);
        }
        let mut edges: Vec<_> = edges
            .into_iter()
            .map(|ends| ends.map(|end| end + base))
            .collect();
        random.shuffle(&mut edges);
        Self {
            vertices,
            base,
            edges,
        }
    }

    fn named(&self) -> Named {
        let edges = self
            .edges
            .iter()
            .map(|ends| ends.map(|end| end.to_string()).into());
        (
            self.numbers().map(|vertex| vertex.to_string()).collect(),
            edges.collect(),
        )
    }

    fn numbers(&self) -> std::ops::Range<usize> {
        self.base..self.base + self.vertices
    }

    fn joins(&self, a: usize, b: usize) -> bool {
        self.edges.contains(&[a.min(b), a.max(b)])
    }

    fn sizes(&self) -> String {
        format!("{} {}\n", self.vertices, self.edges.len())
    }

    fn edge_lines(&self, line: &str) -> String {
        let fill = |[a, b]: &[usize; 2]| {
            line.replace('A', &a.to_string())
                .replace('B', &b.to_string())
        };
        self.edges.iter().map(|ends| fill(ends) + "\n").collect()
    }

    fn lists(&self, line: &str, gap: &str) -> String {
        let fill = |vertex: usize| {
            let list = self
                .numbers()
                .filter(|&other| self.joins(vertex, other))
                .map(|other| other.to_string());
            line.replace('V', &vertex.to_string())
                .replace('L', &Vec::from_iter(list).join(gap))
        };
        self.numbers().map(|vertex| fill(vertex) + "\n").collect()
    }

    fn matrix(&self, gap: &str) -> String {
        let row = |a| {
            self.numbers()
                .map(move |b| if self.joins(a, b) { "1" } else { "0" })
        };
        self.numbers()
            .map(|a| Vec::from_iter(row(a)).join(gap) + "\n")
            .collect()
    }
}

fn cases(seed: u64, mut check: impl FnMut(&mut Rng, Form, usize)) {
    let random = &mut Rng::with_seed(seed);
    for index in (0..FORMS.len()).cycle().take(4200) {
        let is_matrix = index >= FORMS.len() - 3;
        let base = if is_matrix { 0 } else { random.usize(..2) };
        check(random, FORMS[index], base);
    }
}

#[test]
fn a_graph_reads_back_and_is_seldom_refused() {
    let mut refusals = 0;
    cases(1, |random, (write, _), base| {
        let graph = Graph::new(random, base);
        match read(&write(&graph)) {
            Ok(graphs) => assert_eq!(graphs, [graph.named()], "\n{}", write(&graph)),
            Err(_) => refusals += 1,
        }
    });
    assert!(refusals < 60, "{refusals}");
}

#[test]
fn several_graphs_are_never_merged() {
    cases(2, |random, (write, _), base| {
        let graphs = [(); 3].map(|()| Graph::new(random, base));
        let gap = random
            .choice(["\n", "# the next\n", "\nGraph 2\n"])
            .unwrap();
        let text = graphs.each_ref().map(write).join(gap);
        if let Ok(read) = read(&text) {
            assert_eq!(read, graphs.each_ref().map(Graph::named), "\n{text}");
        }
    });
}

#[test]
fn a_file_that_shows_its_size_is_refused_if_it_is_cut_short() {
    cases(3, |random, (write, shows_size), base| {
        let text = write(&Graph::new(random, base));
        let lines: Vec<_> = text.lines().collect();
        let cut = lines[..random.usize(lines.len().min(4) - 1..lines.len())].join("\n");
        assert!(!shows_size || read(&cut).is_err(), "\n{cut}");
    });
}

#[test]
fn a_line_of_prose_is_never_an_edge() {
    let prose = [
        "The end",
        "Edges 12",
        "n 9",
        "Petersen graph",
        "total: 7",
        "u v",
        "Sheet 1",
    ];
    cases(4, |random, (write, _), base| {
        let graph = Graph::new(random, base);
        let line = random.choice(prose).unwrap();
        let body = write(&graph);
        let text = if random.bool() {
            format!("{line}\n{body}")
        } else {
            body + line
        };
        if let Ok(read) = read(&text) {
            assert_eq!(read, [graph.named()], "\n{text}");
        }
    });
}

#[test]
fn no_text_makes_the_readers_panic() {
    let marks: Vec<_> = "0011223  \n\n\n,:;-\"'[](){}#>~?@Aé\t=".chars().collect();
    let random = &mut Rng::with_seed(5);
    let square = notation::read_graphs(&b"0 1\n1 2\n2 3\n3 0\n"[..])
        .unwrap()
        .get(0)
        .unwrap();
    let mut graphs = 0;
    for _ in 0..100_000 {
        let text =
            String::from_iter((0..random.usize(1..24)).map(|_| random.choice(&marks).unwrap()));
        graphs += usize::from(read(&text).is_ok());
        let walks = notation::read_graph_walks(text.as_bytes(), square.question.shape());
        assert!(
            walks.is_err() || walks.is_ok_and(|walks| !walks.is_empty()),
            "{text}"
        );
    }
    assert!(graphs > 1000, "{graphs}");
}
