//! `recursion = true` and `false` are judged on the search itself, in each language.

use crate::programs::{check, check_files, shipped};
use crate::{changed, program};

const CASE: &str = "case = [{ name = '5', stdin = \"5\\n\", board = 5, expect = 'textbook' }]";

/// Holds both searches to both kinds of assignment. The one with a loop has recursive helpers, which
/// are as deep as the search would be.
fn check_language(recursive: &str, with_loop: &str) {
    let source = |name| vec![(name, program(name))];
    check_files(
        &format!("recursion = true\n{CASE}"),
        &[
            (source(recursive), "pass", ""),
            (source(with_loop), "review", "may not be the search"),
        ],
    );
    check_files(
        &format!("recursion = false\n{CASE}"),
        &[
            (source(recursive), "fail", "forbids"),
            (source(with_loop), "pass", ""),
        ],
    );
}

#[test]
fn c() {
    check_language("recursive.c", "iterative.c");
}

#[test]
fn rust() {
    check_language("recursive.rs", "iterative.rs");
}

#[test]
#[ignore = "needs Python: make test-languages"]
fn python() {
    check_language("recursive.py", "iterative.py");

    let as_generator = &[
        ("- 1:\n        return True", "- 1:\n        yield True"),
        (
            " and visit(r, c, step + 1):\n            return True",
            ":\n            yield from visit(r, c, step + 1)",
        ),
        ("if visit(0, 0, 0):", "if next(visit(0, 0, 0), False):"),
    ];
    let case = (&as_generator[..], "pass pass pass pass", "");
    check(
        &shipped("recursive"),
        "knight.py",
        &program("recursive.py"),
        &[case],
    );
}

#[test]
#[ignore = "needs a JDK: make test-languages"]
fn java() {
    check_language("Recursive.java", "Iterative.java");
}

#[test]
fn a_cxx_lambda_that_calls_itself_is_recursion() {
    const LOOP: &str = "for (push(start); stack.size() < 64;) {";
    const RECURSION: &str = "std::function<bool(Square)> visit = [&](Square at) {
            push(at);
            auto untried = stack.back().untried;
            if (stack.size() == 64 || std::any_of(untried.rbegin(), untried.rend(), visit)) return true;
            board[at.row][at.col] = -1;
            stack.pop_back();
            return false;
        };
        for (visit(start); false;) {";
    let changes = &[
        (LOOP, RECURSION),
        (
            "#include <cstdio>",
            "#include <cstdio>\n#include <functional>",
        ),
    ];
    let case = (&changes[..], "fail fail fail fail fail fail", "forbids");
    check(&shipped("stack"), "stack.cc", &program("stack.cc"), &[case]);
}

#[test]
fn a_stored_tour_earns_nothing() {
    const SEARCH: &str = "if (!visit(0, 0, 1)) {";
    const STORED: &str = "if (n == 5) {
            puts(\"0 5 14 9 20\\n13 8 19 4 15\\n18 1 6 21 10\\n7 12 23 16 3\\n24 17 2 11 22\");
            return 0;
        } else {";
    let source = changed(&program("recursive.c"), &[(SEARCH, STORED)]);
    let submission = (
        vec![("main.c", source)],
        "pass pass fail fail",
        "not found by recursion",
    );
    check_files(&shipped("recursive"), &[submission]);
}
