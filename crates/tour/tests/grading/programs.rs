//! Right and wrong whole programs, in each language.

use serde_json::Value;

use crate::{Case, changed, program, verdicts, write};

/// Two cases of the assignment `recursive`, with little time.
const SHORT: &str = r#"
    case = [
        { name = "4", stdin = "4\n", board = "4", expect = "none", seconds = 2 },
        { name = "5", stdin = "5\n", board = "5", from = "0,0", seconds = 2 },
    ]"#;

/// A verdict for each case.
fn summary(graded: &Value) -> String {
    let cases = graded["cases"].as_array().unwrap().iter();
    Vec::from_iter(cases.map(|case| case["verdict"].as_str().unwrap())).join(" ")
}

/// Some files, their verdicts, and words that the findings must have.
type Submission<'a> = (Vec<(&'a str, String)>, &'a str, &'a str);

pub(crate) fn check_files(assignment: &str, class: &[Submission<'_>]) {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("task.toml"), assignment);
    let mut args = vec!["--assignment".to_owned(), "task.toml".to_owned()];
    for (index, (files, ..)) in class.iter().enumerate() {
        for (name, text) in files.iter() {
            write(&folder.path().join(format!("{index}/{name}")), text);
        }
        args.push(index.to_string());
    }
    let (_, graded) = verdicts(folder.path(), &args);
    assert_eq!(graded.len(), class.len());
    let wrong = graded
        .iter()
        .zip(class)
        .filter(|(graded, (_, verdicts, words))| {
            summary(graded) != *verdicts || !graded.to_string().contains(words)
        });
    let wrong =
        wrong.map(|(graded, (_, verdicts, words))| format!("{verdicts}, `{words}`: {graded}\n\n"));
    let wrong = String::from_iter(wrong);
    assert!(wrong.is_empty(), "{wrong}");
}

pub(crate) fn check(assignment: &str, name: &str, source: &str, cases: &[Case]) {
    let submission = |&(changes, verdicts, words): &Case| {
        (vec![(name, changed(source, changes))], verdicts, words)
    };
    check_files(assignment, &Vec::from_iter(cases.iter().map(submission)));
}

pub(crate) fn shipped(name: &str) -> String {
    let ended = std::process::Command::new(env!("CARGO_BIN_EXE_tour"))
        .args(["assignment", name])
        .output();
    String::from_utf8(ended.unwrap().stdout).unwrap()
}

#[test]
#[ignore = "needs Python and a JDK: make test-languages"]
fn right_programs_pass_the_shipped_assignments() {
    let names = [
        "recursive.c",
        "Recursive.java",
        "recursive.py",
        "recursive.rs",
    ];
    let class = names.map(|name| {
        (
            vec![(name, program(name))],
            "pass pass pass pass",
            "\"points\":10",
        )
    });
    check_files(&shipped("recursive"), &class);
}

/// The grader cannot watch the calls of what a `run` line starts.
#[test]
fn the_projects_own_session_has_the_tours_of_the_assignment() {
    let run = format!("run = \"'{}' session\"\n", env!("CARGO_BIN_EXE_tour"));
    let assignment = run + &shipped("stack");
    let only_a_report = || vec![("report.txt", String::new())];
    let unseen = (
        only_a_report(),
        "review review review review review review",
        "cannot tell",
    );
    check_files(&assignment, &[unseen]);
    let seen = (
        only_a_report(),
        "pass pass pass pass pass pass",
        "report.txt is empty",
    );
    check_files(&assignment.replace("recursion = false", ""), &[seen]);
}

#[test]
fn lists_and_stacks_in_cxx() {
    const SOLVE: &str = "solve(start);\n    return";
    check(
        &shipped("stack"),
        "stack.cc",
        &program("stack.cc"),
        &[
            (&[], "pass pass pass pass pass pass", ""),
            (
                &[(SOLVE, "solve(start), solve(start); return")],
                "pass pass pass pass pass pass",
                "",
            ),
            (
                &[("\", board[row][col]", "\", board[row][col] + 1")],
                "warn warn warn warn warn warn",
                "from 1, and not from 0",
            ),
            (
                &[(SOLVE, "solve({start.col, start.row}); return")],
                "warn warn warn warn warn warn",
                "exchanged",
            ),
            (
                &[(SOLVE, "solve({start.row - 1, start.col - 1}); return")],
                "warn warn warn warn warn warn",
                "from 1",
            ),
            (
                &[("*before(entry + 1) = typed;", "")],
                "pass pass pass fail fail fail",
                "must start on",
            ),
            (
                &[("starts.erase_after(before(entry));", "")],
                "pass pass fail pass fail fail",
                "It prints 4, from (1,2), (3,4)",
            ),
            (
                &[(SOLVE, "{ solve(start); break; } return")],
                "fail fail fail fail fail fail",
                "It must print 3 walks",
            ),
            (
                &[
                    (SOLVE, "solve({7 - start.row, start.col}); return"),
                    ("< 32", "< 64"),
                ],
                "fail fail fail fail fail fail",
                "upside down",
            ),
            (
                &[("< 32", "< 64")],
                "fail fail fail fail fail fail",
                "not the first that",
            ),
            (&[("< 32", "< 31")], "pass pass pass pass pass pass", ""),
            (&[("< 32", "<= 32")], "pass pass pass pass pass pass", ""),
            (
                &[(SOLVE, "solve({0, 0 * start.col}); return")],
                "fail fail fail fail fail fail",
                "",
            ),
        ],
    );
}

#[test]
fn c() {
    const GRID: &str = "printf(\"%3d\", board[row][col]);";
    check(
        SHORT,
        "main.c",
        &program("recursive.c"),
        &[
            (
                &[
                    ("int main(void)", "#include <conio.h>\nvoid main(void)"),
                    ("    if (!visit", "getch(); if (!visit"),
                ],
                "warn warn",
                "conio.h",
            ),
            (
                &[(
                    GRID,
                    "printf(\"\\033[32m%02d\\033[0m | \", board[row][col]);",
                )],
                "pass pass",
                "",
            ),
            (
                &[(
                    "    if (!visit",
                    "if (!freopen(\"tour.txt\", \"w\", stdout)) return 1; if (!visit",
                )],
                "pass pass",
                "",
            ),
            (
                &[("{1, 2, 2, 1, -1, -2, -2, -1}", "{0, 0, 0, 0, 1, -1, 1, -1}")],
                "fail fail",
                "no knight's move",
            ),
            (
                &[("visit(0, 0, 1)", "visit(2, 2, 1)")],
                "pass fail",
                "must start on (0,0)",
            ),
            (
                &[("    if (!visit", "n = 5; if (!visit")],
                "fail pass",
                "a board of 5x5",
            ),
            (
                &[("    board[row][col] = 0;\n", "")],
                "review fail",
                "shows no walk",
            ),
            (
                &[("step == n * n", "step == n * n - 1")],
                "review fail",
                "24 of 25",
            ),
            (
                &[
                    ("row < 0 || ", ""),
                    (
                        "static int n, board[16][16];",
                        "static int n; static int *board[16];",
                    ),
                ],
                "fail fail",
                "main.c:8",
            ),
            (
                &[(GRID, "putchar('a' + board[row][col]);")],
                "pass review",
                "No walk could be read",
            ),
            (
                &[("puts(\"\");", "for (;;) puts(\"\");")],
                "pass fail",
                "floods",
            ),
            (
                &[("There is no solution.", "Hello, world")],
                "review pass",
                "does not find that",
            ),
            (
                &[("There is no solution.", "A tour exists.")],
                "review pass",
                "does not find that",
            ),
            (
                &[(
                    "puts(\"\");\n    }",
                    "puts(\"\");\n    }\ngetchar(); while (getchar() != '\\n') {}",
                )],
                "pass warn",
                "waits for a key",
            ),
            (
                &[
                    ("#include", "#include <unistd.h>\n#include"),
                    ("puts(\"\");", "puts(\"\"); sleep(9);"),
                ],
                "pass pass",
                "",
            ),
            (
                &[("puts(\"\");", "for (volatile int on = 1; on;) {}")],
                "pass fail",
                "1  6 15 10 21",
            ),
            (
                &[("static int n,", "static int n")],
                "fail fail",
                "does not compile",
            ),
        ],
    );
}

#[test]
#[ignore = "needs Python: make test-languages"]
fn python() {
    const END: &str = "does not exist\")";
    check(
        SHORT,
        "knight.py",
        &program("recursive.py"),
        &[
            (
                &[(END, "does not exist\")\ninput('Press Enter')")],
                "warn warn",
                "asks for more input",
            ),
            (
                &[("if visit(0, 0, 0)", "if visit(int(input()), 0, 0)")],
                "fail fail",
                "more input than the case gives",
            ),
            (
                &[("int(input(\"n? \"))", "input()")],
                "fail fail",
                "TypeError",
            ),
            (
                &[("MOVES = ", "import a_drawing_library\nMOVES = ")],
                "review review",
                "a_drawing_library",
            ),
            (
                &[("print(*line)", "print *line")],
                "pass fail",
                "It ends with an error",
            ),
            (
                &[("print(*line)", "print line")],
                "fail fail",
                "SyntaxError",
            ),
            (
                &[("print(*line)", "while True: pass")],
                "pass fail",
                "does not finish in 2 s",
            ),
            (
                &[("print(*line)", "hoard = bytearray(2 << 30)")],
                "pass fail",
                "out of memory",
            ),
            (
                &[("print(*line)", "while True: print('again' * 9999)")],
                "pass fail",
                "floods",
            ),
            (
                &[
                    ("print(\"Solution does not exist\")", "pass"),
                    ("\"n? \"", ""),
                ],
                "fail pass",
                "prints nothing",
            ),
        ],
    );
}

#[test]
#[ignore = "needs a JDK: make test-languages"]
fn java() {
    check(
        SHORT,
        "upload-2.java",
        &program("Recursive.java"),
        &[
            (
                &[(
                    "public class",
                    "// class Old has no main()\nclass Helper {}\npublic class",
                )],
                "pass pass",
                "",
            ),
            (&[("Recursive", "Rösselsprung")], "pass pass", ""),
            (
                &[("row >= n", "row > n")],
                "fail fail",
                "ArrayIndexOutOfBounds",
            ),
            (
                &[("{1, 2, 2,", "{1, 1, 2,")],
                "pass fail",
                "no knight's move",
            ),
            (
                &[(
                    "for (int[] row",
                    "for (var all = new java.util.ArrayList<>(); n > 0; ) all.add(new int[1 << 22]);\nfor (int[] row",
                )],
                "pass fail",
                "out of memory",
            ),
            (&[("int n;", "int n")], "fail fail", "Recursive.java:8"),
        ],
    );
}

#[test]
#[ignore = "needs a JDK: make test-languages"]
fn java_gets_its_input_a_line_at_a_time() {
    let assignment = "case = [{ name = '5', stdin = \"Hello\\n5\\n\", board = 5 }]";
    let change = &[(
        "n = input.nextInt();",
        "input.nextLine(); n = new Scanner(System.in).nextInt();",
    )];
    check(
        assignment,
        "Recursive.java",
        &program("Recursive.java"),
        &[(change, "pass", "")],
    );
}

#[test]
fn rust() {
    check(
        SHORT,
        "knight.rs",
        &program("recursive.rs"),
        &[
            (&[(".trim()", "")], "fail fail", "panicked"),
            (
                &[("path.pop();", "")],
                "fail fail",
                "where none is expected",
            ),
        ],
    );
}

#[test]
#[ignore = "needs Python and a JDK: make test-languages"]
fn projects() {
    let c = program("recursive.c");
    let python = program("recursive.py");
    let (search, main) = c.split_at(c.find("int main").unwrap());
    let makefile = |rules: &str| ("Makefile", rules.to_owned());
    let manifest = "[package]\nname = \"knight\"\nedition = \"2021\"\n".to_owned();
    let split = [
        ("work/Search.h", search.to_owned()),
        ("work/main.c", format!("#include \"search.h\"\n{main}")),
    ];
    let class = [
        (
            vec![
                ("a/knight.c", c.clone()),
                ("a/Makefile", "knight: knight.c".into()),
                ("a/knight", "\x7fELF".into()),
            ],
            "pass pass",
            "",
        ),
        (
            vec![("knight.c", c.clone()), makefile("all:\n\tcl.exe knight.c")],
            "warn warn",
            "Makefile fails",
        ),
        (
            vec![
                ("knight.txt", python.clone()),
                makefile("all:\nrun:\n\tpython3 knight.txt"),
            ],
            "pass pass",
            "",
        ),
        (
            vec![
                ("Recursive.java", program("Recursive.java")),
                makefile("all:\n\tjavac -d . *.java"),
            ],
            "pass pass",
            "",
        ),
        (
            vec![
                ("src/main.rs", program("recursive.rs")),
                ("Cargo.toml", manifest),
            ],
            "pass pass",
            "",
        ),
        (split.to_vec(), "warn warn", "allowances"),
        (
            vec![
                ("knight.py", python.clone()),
                ("test_knight.py", "import knight".into()),
            ],
            "pass pass",
            "",
        ),
        (
            vec![("one.py", python.clone()), ("other.py", python + "\n")],
            "review review",
            "More than one file",
        ),
        (
            vec![("Knight.cs", "class Knight {}".into())],
            "review review",
            "cannot tell how to run",
        ),
        (
            vec![("report.pdf", "%PDF".into())],
            "missing missing",
            "only report.pdf",
        ),
        // A transcript that is handed in is not the program's output.
        (
            vec![
                ("k.py", "open('log', 'a').write('No solution')".into()),
                ("log", GRID.into()),
            ],
            "review fail",
            "",
        ),
    ];
    check_files(SHORT, &class);
    let commands = format!("build = 'cc -o knight *.c'\nrun = './knight'\n{SHORT}");
    check_files(
        &commands,
        &[
            (vec![("a.c", c.clone())], "pass pass", ""),
            (vec![("a.py", String::new())], "fail fail", "not build"),
        ],
    );
    check_files(
        &format!("run = './knight'\n{SHORT}"),
        &[(vec![("a.c", c)], "pass pass", "")],
    );
}

const GRID: &str = "0 5 14 9 20\n13 8 19 4 15\n18 1 6 21 10\n7 12 23 16 3\n24 17 2 11 22\n";

/// The project's own commands stand in for programs: each case's arguments go to `tour`.
#[test]
fn each_kind_of_walk_is_told_from_the_others() {
    let cases = [
        ("solve 6 --closed", "board = '6', expect = 'closed'", "pass"),
        ("backtrack 6", "board = '6', expect = 'closed'", "fail"),
        ("backtrack 6", "board = '6', expect = 'textbook'", "pass"),
        (
            "backtrack 6 --order clockwise",
            "board = '6', expect = 'textbook'",
            "fail",
        ),
        ("solve 5x6", "board = '5x6'", "pass"),
        ("solve 5x7", "board = '5x6'", "fail"),
        (
            "replay random --from a1 --seed 1",
            "board = '8', expect = 'stuck'",
            "pass",
        ),
        ("replay random --from a1 --seed 1", "board = '8'", "fail"),
        (
            "replay access,random --from a1 --seed 1",
            "board = '8', expect = 'stuck', rule = 'access'",
            "pass",
        ),
        (
            "replay access,high-centre --from a1 --seed 1",
            "board = '8', expect = 'stuck', rule = 'access,high-centre'",
            "pass",
        ),
        (
            "replay static --from a1 --seed 1",
            "board = '8', expect = 'stuck', rule = 'access'",
            "fail",
        ),
        (
            "backtrack 8 --warnsdorff 32",
            "board = '8', rule = 'access', rule_moves = 32",
            "pass",
        ),
        (
            "backtrack 8 --warnsdorff 20",
            "board = '8', rule = 'access', rule_moves = 32",
            "fail",
        ),
        (
            "backtrack 7 --order clockwise --warnsdorff 48 --from g7",
            "board = '7', rule = 'access', rule_moves = 32",
            "warn",
        ),
        (
            "backtrack 7 --order clockwise --warnsdorff 48 --from g7",
            "board = '7', rule = 'access'",
            "fail",
        ),
        ("backtrack 5 --trace", "board = '5', from = 'a5'", "pass"),
    ];
    let row = |(number, (args, terms, _)): (usize, &(&str, &str, &str))| {
        format!(
            "{{ name = '{number}', args = {:?}, {terms} }},\n",
            Vec::from_iter(args.split(' '))
        )
    };
    let rows = String::from_iter(cases.iter().enumerate().map(row));
    let assignment = format!(
        "run = \"'{}'\"\ncase = [{rows}]",
        env!("CARGO_BIN_EXE_tour")
    );
    check_files(
        &assignment,
        &[(
            vec![("README", String::new())],
            &cases.map(|case| case.2).join(" "),
            "",
        )],
    );
}

/// With `cat` for a program, a case's input is its output.
#[test]
fn a_right_tour_in_the_students_own_terms_is_no_fail() {
    let steps: Vec<_> = GRID
        .split_whitespace()
        .map(|step| step.parse::<usize>().unwrap())
        .collect();
    let path: Vec<_> = (0..25)
        .map(|step| steps.iter().position(|&other| other == step).unwrap())
        .collect();
    let list = |squares: &mut dyn Iterator<Item = &usize>| {
        String::from_iter(squares.map(|at| format!("({}, {})\n", at / 5, at % 5)))
    };
    let from_top = String::from_iter(
        path.iter()
            .map(|at| format!("{}{} ", &"abcde"[at % 5..][..1], at / 5 + 1)),
    );
    let bordered = GRID.replace('\n', " -1\n") + "-1 -1 -1 -1 -1 -1\n";
    let outputs = [
        (format!("Size (3-8): {GRID}Again? 1) yes 2) no"), "pass"),
        (
            GRID.to_owned() + "Stack:\n" + &list(&mut path.iter().rev()),
            "pass",
        ),
        (
            GRID.to_owned() + "Moves:\n" + &list(&mut path.iter().skip(1)),
            "pass",
        ),
        (format!("{from_top}\n\n{GRID}"), "pass"),
        (list(&mut path.iter().rev()), "review"),
        (from_top, "review"),
        (bordered, "review"),
        (GRID.replace(' ', ""), "review"),
    ];
    let case = |(name, (text, _)): (usize, &(String, &str))| {
        format!("{{ name = '{name}', board = 5, from = 'a5', stdin = {text:?} }},\n")
    };
    let assignment = format!(
        "run = 'cat'\ncase = [{}]",
        String::from_iter(outputs.iter().enumerate().map(case))
    );
    check_files(
        &assignment,
        &[(
            vec![("README", String::new())],
            &outputs.map(|case| case.1).join(" "),
            "",
        )],
    );
}

#[test]
#[ignore = "needs Python: make test-languages"]
fn rows_and_columns_may_be_counted_otherwise_but_only_in_one_way() {
    let case =
        |at: &str| format!("{{ name = '{at}', stdin = '{at}', board = '6', from = '{at}' }},");
    let run = format!("run = \"python3 main.py '{}'\"", env!("CARGO_BIN_EXE_tour"));
    let assignment = format!(
        "{run}\ncase = [{}]",
        ["1,1", "2,3", "4,1"].map(case).concat()
    );
    let source = "import os, sys\nr, c = eval(input())\n\
                  os.execv(sys.argv[1], ['tour', 'solve', '6', '--from', f'{r},{c}'])";
    check(
        &assignment,
        "main.py",
        source,
        &[
            (&[], "pass pass pass", ""),
            (&[("{r},{c}", "{c},{r}")], "pass warn warn", "exchanged"),
            (
                &[("{r},{c}", "{c - 1},{r - 1}")],
                "warn warn warn",
                "from 1, where",
            ),
            (
                &[("{r},{c}", "{r + 1},{c + 1}")],
                "fail fail fail",
                "must start",
            ),
            (&[("{r},{c}", "0,0")], "fail fail fail", "must start"),
            (
                &[("{r},{c}", "{min(r, c)},{max(r, c)}")],
                "pass pass fail",
                "must start",
            ),
        ],
    );
}
