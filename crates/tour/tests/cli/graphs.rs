//! `--graph`.

use serde_json::json;

use crate::{Ran, piped, tour, tour_in};

fn edge_list(edges: impl IntoIterator<Item = (u32, u32)>) -> String {
    edges
        .into_iter()
        .map(|(a, b)| format!("v{a} v{b}\n"))
        .collect()
}

fn pairs(vertices: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..vertices).flat_map(|a| (0..a).map(move |b| (a, b)))
}

/// The generalised Petersen graph GP(n, 2). It has no cycle if n leaves 5 when divided by 6, and just
/// three if it leaves 3 (Robertson, 1968; Thomason, 1982).
fn petersen(n: u32) -> String {
    edge_list((0..n).flat_map(|at| [(at, (at + 1) % n), (at, n + at), (n + at, n + (at + 2) % n)]))
}

/// Runs a command on a graph in a file, with standard input.
fn on(graph: &str, args: &str, input: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("graph"), graph).unwrap();
    tour_in(folder.path(), &format!("{args} --graph graph"), input)
}

fn count(graph: &str, options: &str) -> String {
    piped(graph, &format!("count --graph - {options}"))
        .ok()
        .trim()
        .to_owned()
}

#[test]
fn published_counts() {
    let cube = edge_list(pairs(32).filter(|(a, b)| (a ^ b).is_power_of_two()));
    assert_eq!(count(&cube, "--closed"), "906545760");
    let part = |vertex| [4, 9].iter().filter(|&&first| vertex >= first).count();
    assert_eq!(
        count(
            &edge_list(pairs(15).filter(|&(a, b)| part(a) != part(b))),
            "--closed"
        ),
        "207360000"
    );
    assert_eq!(
        [count(&petersen(5), ""), count(&petersen(3003), "--closed")],
        ["240", "3"]
    );
}

#[test]
fn graphs_that_defeat_branching() {
    on(&petersen(605), "solve --closed", "").fails(1, "A complete search");
    let graph = petersen(45);
    let options = "--closed --from v7";
    let all = on(&graph, &format!("solve --all {options}"), "").ok();
    assert!(
        on(&graph, &format!("check {options}"), &all)
            .ok()
            .contains("Walks: 6. Tours: 6.")
    );
}

#[test]
fn degrees_are_not_limited() {
    let wheel = edge_list((0..300).flat_map(|at| [(at, (at + 1) % 300), (at, 300)]));
    assert_eq!(
        on(&wheel, "solve --closed --all --format json", "")
            .ok()
            .lines()
            .count(),
        300
    );
    assert_eq!(count(&wheel, "--closed --require v300-v299"), "2");
    let complete = edge_list(pairs(200));
    let options = "--from v199 --to v0 --require v70-v150";
    for how in ["", "--seed 2", "--random --seed 2"] {
        let found = on(&complete, &format!("solve {how} {options}"), "").ok();
        on(&complete, &format!("check {options}"), &found).ok();
    }
}

#[test]
fn a_part_that_the_chain_cannot_reach_is_no_even_draw() {
    let cliques =
        (0..3).flat_map(|clique| pairs(30).map(move |(a, b)| (30 * clique + a, 30 * clique + b)));
    on(
        &edge_list(cliques.chain([(29, 30), (59, 60)])),
        "solve --random --seed 1",
        "",
    )
    .fails(3, "drawn evenly");
}

#[test]
fn every_form_of_a_file_is_the_same_graph() {
    let tsplib = "NAME : wheel\nTYPE : HCP\nDIMENSION : 4\n";
    for text in [
        "1 2\n2 3\n3 4\n4 1\n1 3\n".to_owned(),
        "\u{feff}# Edges\r\n1\t2\r\n\r\n 2  3 # twice\r\n3 2\r\n3 3\r\n3 4\r\n4 1\r\n1 3"
            .to_owned(),
        "source,target\n1,2,\n2, 3\n\"3\",\"4\"\n4,1\n1,3\n,\n".to_owned(),
        "sep=;\nSource;Target;Weight\n1;2;7\n2;3;7\n3;4;\n4;1;7\n1;3;7\n".to_owned(),
        "u;v\n1;2\n2;3\n3;4\n4;1\n1;3\n".to_owned(),
        "1 2 {}\n2 3 {'weight': 2}\n3 4 0.5\n4 -- 1\n1 - 3\n".to_owned(),
        "(1, 2),\n(2, 3),\n(3, 4),\n(4, 1),\n(1, 3)\n".to_owned(),
        "[[1, 2], [2, 3], [3, 4], [4, 1], [\"1\", \"3\"]]".to_owned(),
        "c A graph\np edge 4 6\ne 1 2\ne 2 1\ne 2 3\ne 3 4\ne 4 1\ne 1 3\n".to_owned(),
        "p 4 5\nc DIMENSION : 4\ne 1 2\ne 2 3\ne 3 4\ne 4 1\ne 1 3\n".to_owned(),
        "p tw 4 5\n1 2\n2 3\n3 4\n4 1\n1 3\n".to_owned(),
        format!(
            "{tsplib}EDGE_DATA_FORMAT : EDGE_LIST\nEDGE_DATA_SECTION\n 1 2\n 2 3\n 3 4\n 4 1\n 1 3\n-1\nEOF\n"
        ),
        format!(
            "{tsplib}EDGE_DATA_FORMAT: ADJ_LIST\nEDGE_DATA_SECTION\n1 2 3 4 -1\n3 2\n4 -1\n-1\n"
        ),
    ] {
        let ran = piped(&text, "count --graph - --from 2");
        assert!(
            ran.err.contains("4 vertices and 5 edges."),
            "{text}: {}",
            ran.err
        );
        assert_eq!(ran.ok(), "4\n", "{text}");
    }
    let fixed =
        format!("{tsplib}EDGE_DATA_SECTION\n1 2\n2 3\n3 4\n4 1\n-1\nFIXED_EDGES :\n1 3\n-1\nEOF\n");
    assert_eq!(count(&fixed, "--from 2"), "2");
    piped("p edge 4 3\ne 1 2\ne 2 3\ne 3 1\n", "solve --graph -").fails(1, "to or from \"4\"");
}

#[test]
fn a_file_that_may_mean_another_graph_is_refused() {
    for (text, words) in [
        ("p edge 3 4\ne 1 2\ne 2 3\ne 3 1\n", "cut short"),
        ("DIMENSION : 3\nEDGE_DATA_SECTION\n1 2\n2 3\n", "cut short"),
        (
            "p edge 3 2\ne 0 1\ne 1 2\n",
            "line 2, column 1: \"0\" is not a vertex",
        ),
        ("p sp 2 1\na 1 2 7\n", "undirected"),
        ("a -> b\nb -> c\n", "undirected"),
        ("TYPE : TSP\nDIMENSION : 3\n", "only HCP"),
        ("a b\nc\n", "line 2"),
        (
            "4 6\n1 2\n2 3\n3 4\n4 1\n1 3\n",
            "numbers of vertices and edges",
        ),
        ("Small triangle\na b\nb c\nc a\n", "could be a title"),
        ("# nothing\n", "no vertex"),
        ("p edge 1000001 0\n", "1,000,000 vertices"),
        ("p edge 5 99999999999\n", "10,000,000 edges"),
    ] {
        piped(text, "solve --graph -").fails(2, words);
    }
    piped(b"caf\xe9 caf\xe8\n", "solve --graph -").fails(2, "UTF-8");
    piped("p edge 2 1\ne 1 2\n", "solve -").fails(2, "--graph");
}

#[test]
fn names_stay_text() {
    let graph = "01,1\n1,\"New York, NY\"\n\"New York, NY\",a-b\na-b,=1+\"\\\n=1+\"\\,#Köln\n";
    let names = ["01", "1", "New York, NY", "a-b", "=1+\"\\", "#Köln"];
    let written = on(graph, "solve --from 01", "").ok();
    assert_eq!(Vec::from_iter(written.lines()), names);
    let object = on(graph, "solve --from 01 --format json", "").json();
    assert_eq!(object, json!({ "closed": false, "path": names }));
    for walk in [written, object.to_string()] {
        assert_eq!(
            on(graph, "check --to #Köln --format json", &walk).json()["vertices"],
            6
        );
    }
    assert_eq!(count("a-b c\nc d\nd a-b\n", "--forbid a-b-c"), "2");
    piped("a-b c\na b-c\n", "count --graph - --forbid a-b-c").fails(2, "several edges");
}

#[test]
fn walks_are_judged() {
    let square = "1 2\n2 3\n3 4\n4 1\n";
    for walk in [
        "1 2 3 4",
        "1, 2, 3, 4, 1",
        "1 -> 2 -> 3 -> 4",
        "[1, 2, 3, 4]",
        "TYPE : TOUR\nTOUR_SECTION\n1\n2\n3\n4\n-1\nEOF\n",
        "DIMENSION : 4\nTOUR_SECTION\n1 2 3 4 -1\nEOF\n",
        "Round trip 1 of 2 found: 1 -> 2 -> 3 -> 4 -> 1, in 3 ms.",
        "YES\n4\n1 2 3 4 1\n",
        "Following is one cycle:\n1-2-3-4-1\ntime 2",
        "Step 1: 1\nStep 2: 2\nStep 3: 3\nStep 4: 4\n",
        "1 -> 2\n2 -> 3\n3 -> 4\n4 -> 1\n",
        "path=['1', '2', '3', '4']",
        "1: 2 4\n2: 1 3\n3: 2 4\n4: 1 3\nCycle: 1 2 3 4",
        "0 1 0 1\n1 0 1 0\n0 1 0 1\n1 0 1 0\n\n1 2 3 4",
        "Edges:\n1 2\n1 4\n2 3\n3 4\nCycle:\n1 2 3 4",
    ] {
        assert!(
            on(square, "check --closed", walk)
                .ok()
                .starts_with("A closed tour of the graph"),
            "{walk}"
        );
    }
    for (walk, words) in [
        ("1 3 2 4", "no edge"),
        ("1 2 3", "3 of 4 vertices"),
        ("1 2 1 4", "\"1\" is visited twice"),
    ] {
        let ran = on(square, "check", walk);
        assert!(ran.status == 1 && ran.out.contains(words), "{}", ran.out);
    }
    assert!(
        on(square, "check", "A: 1 2 3 4\nB: 1 4 3")
            .out
            .contains("Walks: 2. Tours: 1.")
    );
    on(square, "check", "Found: 1 2 3 4 5").fails(2, "no vertex \"5\"");
    on(square, "check", "Found: 1 -> 2 -> 3 -> x -> 4").fails(2, "no vertex \"x\"");
    on(square, "check", "No cycle in 4 tries").fails(2, "it has no walk");
    on(square, "check", "1 2\n5").fails(2, "line 2, column 1: the graph has no vertex \"5\"");
}

#[test]
fn options_without_meaning_are_refused() {
    for option in [
        "--piece king",
        "--wrap torus",
        "--magic",
        "--fewest turns",
        "--explain",
        "--format svg",
    ] {
        on(&petersen(5), &format!("solve {option}"), "")
            .fails(2, option.split(' ').next().unwrap());
    }
    on(&petersen(5), "solve 8", "").fails(2, "only one");
    tour("count").fails(2, "--graph");
    tour("check --graph -").fails(2, "both be standard input");
}

/// The six connected graphs on four vertices, as `geng -c 4` writes them.
const CONNECTED: &str = "CF\nCU\nCV\nC]\nC^\nC~\n";

#[test]
fn one_of_several_graphs_is_picked() {
    on(CONNECTED, "solve", "").fails(2, "line 2: a second graph begins here, of 6");
    on(CONNECTED, "solve --index 7", "").fails(2, "number 6");
    assert_eq!(count(CONNECTED, "--closed --index last"), "3");
    on(CONNECTED, "check --closed --index 6", "0 1 2 3").ok();
}

#[test]
fn each_of_several_graphs_gets_a_line() {
    let counts = count(CONNECTED, "--closed --index all");
    assert_eq!(counts, "CF\t0\nCU\t0\nCV\t0\nC]\t1\nC^\t1\nC~\t3");
    let lines = on(CONNECTED, "solve --index all", "").ok();
    let answers: Vec<_> = lines
        .lines()
        .map(|line| line.split('\t').nth(1).unwrap())
        .collect();
    assert_eq!(answers, ["no", "yes", "yes", "yes", "yes", "yes"]);
    let lines = on(CONNECTED, "solve --closed --index all --format json", "").ok();
    let last: serde_json::Value = lines.lines().last().unwrap().parse().unwrap();
    assert_eq!(
        [&last["index"], &last["code"], &last["answer"]],
        [&json!(6), &json!("C~"), &json!("yes")]
    );

    // One that cannot be read does not keep the others from their answers.
    let ran = on("C~\nC\nC]\n", "count --closed --index all", "");
    assert!(ran.status == 2 && ran.err.contains("line 2"), "{}", ran.err);
    assert!(ran.out.starts_with("C~\t3\nC\trefused\t") && ran.out.ends_with("\nC]\t1\n"));
    on(CONNECTED, "solve --index all --all", "").fails(2, "--index cannot be used with --all");
    assert_eq!(
        piped("...\n.#.\n...\n\n..\n..\n", "count - --index all").ok(),
        "1\t16\n2\t0\n"
    );
}
