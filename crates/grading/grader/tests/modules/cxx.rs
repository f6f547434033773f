//! Right and wrong work in C++.

use crate::{Case, check_cases, right_work};

const ONES: (&str, &str) = ("= moves + 1;", "= 1;");
const OWN_BOARD: [(&str, &str); 3] = [
    ("chessBoard", "mine"),
    ("static bool", "static int mine[8][8];\nstatic bool"),
    (
        "clearBoard();",
        "for (auto &line : mine) for (int &cell : line) cell = 0;",
    ),
];
const DRAW: &str = "open[rand() % n]";
const FIRST_LINE: &str = "    clearBoard();";

const fn on_own_board(change: (&'static str, &'static str)) -> [(&'static str, &'static str); 4] {
    [OWN_BOARD[0], OWN_BOARD[1], OWN_BOARD[2], change]
}

fn check(file: &str, cases: &[Case]) {
    check_cases(
        &file.replace("tour", "driver").replace(".cc", ""),
        file,
        &right_work(file),
        cases,
    );
}

#[test]
fn right_random_walks_pass() {
    const COPY: &str = "for (int at = 0; at < 64; at++) chessBoard[at / 8][at % 8] = mine[at / 8][at % 8]; return moves;";
    const RANDOM: &str = "#include <random>\nstatic std::mt19937 engine{std::random_device{}()};";
    const RETRY: &str =
        "0; do k = rand() % 8; while (!isFree(row + vertical[k], col + horizontal[k]))";
    check(
        "brute.cc",
        &[
            (&[], "pass", ""),
            (
                &[
                    ("#include <cstdlib>", RANDOM),
                    (
                        "rand() % n",
                        "std::uniform_int_distribution<>(0, n - 1)(engine)",
                    ),
                ],
                "pass",
                "",
            ),
            (&[(DRAW, RETRY)], "pass", ""),
            (
                &[(
                    "start / 8, col = start % 8",
                    "7 - start % 8, col = start / 8",
                )],
                "pass",
                "",
            ),
            (&[("= moves + 1;", "= moves;")], "pass", ""),
            (
                &[
                    (
                        "clearBoard();",
                        "for (auto &line : chessBoard) for (int &cell : line) cell = -1;",
                    ),
                    ("] == 0", "] < 0"),
                    ("] = 1;", "] = 0;"),
                    ("moves + 1", "moves"),
                ],
                "pass",
                "",
            ),
            (
                &[("return moves;", "printBoard(); return moves;")],
                "warn",
                "It prints",
            ),
            (&[("rand() % n", "rand() % 256 % n")], "warn", "slight bias"),
            (&[ONES], "pass", ""),
            (&[("] = 1;", "] = 99;"), ("moves + 1", "moves")], "pass", ""),
            (&[("= moves + 1;", "= k + 1000;")], "pass", ""),
            (
                &[("] = 1;", "] = -1;"), ("= moves + 1;", "= -1;")],
                "pass",
                "",
            ),
            (
                &[("] = 1;", "] = 64;"), ("moves + 1", "64 - moves")],
                "pass",
                "",
            ),
            (
                &[
                    (
                        "row += vertical[k];",
                        "chessBoard[row][col] = 2; row += vertical[k];",
                    ),
                    ONES,
                ],
                "pass",
                "",
            ),
            (
                &[("return moves;", "clearBoard(); return moves;")],
                "pass",
                "",
            ),
            (const { &on_own_board(("return moves;", COPY)) }, "pass", ""),
            (
                &[("\"tour.h\"", "\"Tour.H\"")],
                "warn",
                "Tour.H: No such file",
            ),
            (
                &[(
                    "#include <cstdlib>",
                    "#include \"stdafx.h\"\n#include <Windows.h>",
                )],
                "warn",
                "allowances",
            ),
            (&[("#include <cstdlib>", "")], "warn", "allowances"),
            (&[("moves = 0;", "moves;")], "warn", "uninitialized"),
            (&OWN_BOARD, "review", "cannot be seen"),
        ],
    );
}

#[test]
fn wrong_random_walks_fail_with_their_cause() {
    const SCAN: &str =
        "rand() % 8; while (!isFree(row + vertical[k], col + horizontal[k])) k = (k + 1) % 8";
    check(
        "brute.cc",
        &[
            (
                &[("return moves", "return moves + 1")],
                "fail",
                "Standing on the start is not a move",
            ),
            (&[("clearBoard();", "")], "fail", "not cleared"),
            (&[("row < 8", "row <= 8")], "fail", "to row 8, column"),
            (
                &[("col < 8", "col <= 8")],
                "fail",
                "column 8. Rows and columns run from 0 to 7",
            ),
            (&[("row >= 0", "row >= -1")], "fail", "to row -1"),
            (
                &[("col >= 0", "col > 0")],
                "fail",
                "never moves to column 0",
            ),
            (
                &[("chessBoard[row][col] = 1;", "")],
                "fail",
                "its start twice",
            ),
            (&[("] == 0", "] <= 1")], "fail", "its start twice"),
            (&[("vertical[k]", "vertical[k] / 2")], "fail", "is illegal"),
            (&[("rand() % n", "rand() % 8 % n")], "fail", "biased"),
            (&[(DRAW, SCAN)], "fail", "biased"),
            (
                &[(FIRST_LINE, "clearBoard(); srand(7);")],
                "fail",
                "come again and again",
            ),
            (
                &[(FIRST_LINE, "clearBoard(); start = 0;")],
                "fail",
                "a square of its own",
            ),
            (
                &[(FIRST_LINE, "clearBoard(); start = rand() % 64;")],
                "fail",
                "a square of its own",
            ),
            (&[("return moves", "return 63")], "fail", "Wrong count"),
            (
                &[("while (true)", "while (moves < 50)")],
                "fail",
                "never makes more than 50 moves",
            ),
            (
                &[("k < 8", "k < 7")],
                "fail",
                "never adds 1 to the row and 2 to the column",
            ),
            (
                &[("while (true)", "while (moves < 62)")],
                "fail",
                "stops after 62",
            ),
        ],
    );
}

#[test]
fn wrong_walks_fail_however_they_mark_the_board() {
    check(
        "brute.cc",
        &[
            (
                &[ONES, ("return moves", "return moves + 1")],
                "fail",
                "Wrong count",
            ),
            (&[ONES, ("clearBoard();", "")], "fail", "not cleared"),
            (&[ONES, ("col < 8", "col <= 8")], "fail", "off the board"),
            (&[ONES, ("rand() % n", "0")], "fail", "biased"),
            (
                &[
                    ONES,
                    ("int row = start", "start = rand() % 64; int row = start"),
                ],
                "fail",
                "a square of its own",
            ),
            (
                const { &on_own_board(("return moves", "return moves + 1")) },
                "fail",
                "not those of a random walk",
            ),
            (
                const { &on_own_board(("while (true)", "while (moves < 50)")) },
                "fail",
                "The longest has 50",
            ),
            (
                const { &on_own_board(("int row = start", "start = 0; int row = start")) },
                "fail",
                "not those of a random walk",
            ),
            (
                &[(FIRST_LINE, "return rand() % 64;")],
                "fail",
                "not those of a random walk",
            ),
            (&[(FIRST_LINE, "return 0;")], "fail", "no move at all"),
        ],
    );
}

#[test]
fn a_program_gone_wrong_is_its_own_verdict() {
    const STDIO: (&str, &str) = (
        "<cstdlib>",
        "<cstdlib>\n#include <cstdio>\n#include <unistd.h>",
    );
    const RETRY: &str =
        "0; do k = rand() % 8; while (!isFree(row + vertical[k], col + horizontal[k]))";
    check(
        "brute.cc",
        &[
            (&[("moves++;", "moves++")], "fail", "brute.cc:22:"),
            (
                &[("int brute(int", "int brute(long")],
                "fail",
                "must define `int brute(int start)`",
            ),
            (
                &[("if (n == 0) break;", "if (moves > 63) break;")],
                "fail",
                "division by zero",
            ),
            (
                &[("return moves;", "return *(volatile int *)8;")],
                "fail",
                "segmentation fault",
            ),
            (
                &[
                    ("if (n == 0) break;", "if (moves > 63) break;"),
                    (DRAW, RETRY),
                ],
                "fail",
                "with no move left",
            ),
            (
                &[("chessBoard[row][col] = moves + 1;", "")],
                "fail",
                "marked no square but the start",
            ),
            (
                &[(
                    "return moves;",
                    "volatile int deep = brute(start); return deep;",
                )],
                "fail",
                "overflows the stack",
            ),
            (&[("return moves;", "")], "fail", "ends without a `return`"),
            (
                &[
                    ("open[8]", "open[8], *none = 0"),
                    ("moves++;", "moves += *(volatile int *)none;"),
                ],
                "fail",
                "brute.cc:22:",
            ),
            (
                &[
                    ("<cstdlib>", "<cstdlib>\n#include <csignal>"),
                    ("return moves;", "return raise(SIGKILL);"),
                ],
                "review",
                "short of memory",
            ),
            (
                &[("<cstdlib>", "<graphics.h>")],
                "review",
                "a header that this machine lacks",
            ),
            (&[("return moves;", "exit(0);")], "fail", "`exit`"),
            (&[("return moves;", "throw 1;")], "fail", "terminate called"),
            (
                &[STDIO, ("return moves;", "for (;;) puts(\"a line\");")],
                "fail",
                "floods",
            ),
            (
                &[STDIO, ("return moves;", "for (;;) pause();")],
                "fail",
                "does not finish",
            ),
            (
                &[(
                    "return moves;",
                    "for (;;) *(volatile char *)new char[1 << 20] = 1;",
                )],
                "fail",
                "out of memory",
            ),
        ],
    );
}

#[test]
fn heuristics() {
    const KING: &str =
        "static const int KING[10] = {1, 1, 0, -1, -1, -1, 0, 1, 1, 1};\nstatic bool";
    check(
        "heuristic.cc",
        &[
            (&[], "pass", ""),
            (&[("< least)", "<= least)")], "pass", ""),
            (
                &[
                    (
                        "initAccess();",
                        "initAccess(); for (auto &line : chessBoard) for (int &cell : line) cell = -1;",
                    ),
                    ("] == 0", "] < 0"),
                    ("] = 1;", "] = 0;"),
                    ("moves + 1", "moves"),
                ],
                "pass",
                "",
            ),
            (&[("< least)", "< least + rand() % 2)")], "pass", ""),
            (&[ONES], "pass", ""),
            (
                &[
                    (
                        "accessibility[r][c]--;",
                        "accessibility[r][c]--; chessBoard[r][c] = 1; isFree(r + rand(), c); chessBoard[r][c] = 0;",
                    ),
                    ONES,
                ],
                "pass",
                "",
            ),
            (&OWN_BOARD, "review", "cannot be seen"),
            (
                &[ONES, ("start / 8, col = start % 8", "0, col = 0")],
                "fail",
                "a square of its own",
            ),
            (
                &[
                    ONES,
                    ("vertical[", "KING["),
                    ("horizontal[", "KING[2 + "),
                    ("static bool", KING),
                ],
                "fail",
                "is illegal",
            ),
            (
                &[
                    ONES,
                    ("chessBoard[row][col] = 1;\n    while", "while"),
                    ("return moves", "return moves - 1"),
                ],
                "fail",
                "its start twice",
            ),
            (
                const { &on_own_board(("return moves", "return 63")) },
                "fail",
                "however far its knight gets",
            ),
            (&[("accessibility[r][c]--;", "")], "fail", "never reduced"),
            (
                &[("least = 9", "least = -1"), ("< least)", "> least)")],
                "fail",
                "takes the highest",
            ),
            (
                &[("initAccess();", ""), ("least = 9", "least = 99")],
                "fail",
                "initAccess",
            ),
            (&[("initAccess();", "")], "fail", "initAccess"),
            (
                &[("while (true)", "while (moves < 62)")],
                "fail",
                "while a move remains",
            ),
            (
                &[("return moves", "return moves + 1")],
                "fail",
                "the number of marked squares",
            ),
            (&[("row < 8", "row <= 8")], "fail", "off the board"),
            (
                &[(FIRST_LINE, "clearBoard(); initAccess(); return 63;")],
                "fail",
                "however far",
            ),
            (
                &[(
                    FIRST_LINE,
                    "for (auto &line : chessBoard) for (int &cell : line) cell = 1; return 63;",
                )],
                "fail",
                "however far",
            ),
            (
                const { &on_own_board(("accessibility[r][c]--;", "")) },
                "fail",
                "of its tours are full",
            ),
            (
                const { &on_own_board(("return moves", "return moves + 1")) },
                "fail",
                "0 to 63 moves",
            ),
        ],
    );
}

#[test]
fn drivers() {
    const CALL: &str = "counts[algorithm(tour % 64)]++;";
    const STOP: &str = "double time = stopTiming();";
    const EARLY: (&str, &str) = ("    startTiming();", "double time = 0;");
    check(
        "tour.cc",
        &[
            (&[], "pass", ""),
            (
                &[("count > 1 ? atoi(arguments[1]) : 64", "64 * 1000")],
                "pass",
                "",
            ),
            (
                &[
                    ("tour % 64", "tour / (tours / 64)"),
                    ("time / tours", "time / tours / 1000"),
                    ("us per tour", "ms per tour"),
                ],
                "pass",
                "",
            ),
            (&[("\"%2d %d\\n\", length,", "\"%d, \",")], "pass", ""),
            (
                &[(STOP, "double time = stopTiming(); algorithm(0);")],
                "warn",
                "1 more",
            ),
            (
                &[
                    EARLY,
                    (STOP, ""),
                    (
                        CALL,
                        "startTiming(); counts[algorithm(tour % 64)]++; time += stopTiming();",
                    ),
                ],
                "warn",
                "on its own",
            ),
            (
                &[
                    ("<cstdio>", "<cstdio>\n#include <ctime>"),
                    ("startTiming()", "long t = clock()"),
                    ("stopTiming()", "clock() - t"),
                ],
                "warn",
                "clock of its own",
            ),
            (
                &[("time / moves", "time / tours / 63")],
                "review",
                "time per move of brute was not found",
            ),
            (
                &[("counts[length]);", "0);")],
                "review",
                "counts of brute's lengths were not found",
            ),
            (
                &[("time / tours, time / moves", "time / moves, time / tours")],
                "review",
                "the wrong names",
            ),
            (
                &[
                    ("\"brute\", brute", "\"brute\", heuristic"),
                    ("\"heuristic\", heuristic", "\"heuristic\", brute"),
                ],
                "review",
                "the wrong names",
            ),
            (
                &[("(\"heuristic\",", "(\"brute\",")],
                "review",
                "the wrong names",
            ),
            (
                &[("per tour, %.2f us per move", "each move, %.2f us each tour")],
                "review",
                "the wrong names",
            ),
            (
                &[
                    ("length, counts[length]", "counts[length], length"),
                    ("atoi(arguments[1])", "64"),
                ],
                "pass",
                "",
            ),
            (&[(" us per", " seconds per")], "review", "printed as"),
            (
                &[
                    (" us per", " ms per"),
                    (
                        "time / tours, time / moves",
                        "time / tours / 1e3, time / moves / 1e3",
                    ),
                ],
                "pass",
                "",
            ),
            (
                &[
                    ("time / tours, time / moves", "0.0, 0.0"),
                    ("atoi(arguments[1])", "64000"),
                ],
                "review",
                "was not found",
            ),
            (
                &[(
                    "report(\"brute\"",
                    "if (!freopen(\"tour.out\", \"w\", stdout)) return 1; report(\"brute\"",
                )],
                "pass",
                "",
            ),
            (
                &[
                    ("<cstdio>", "<cstdio>\n#include <conio.h>"),
                    ("report(\"brute\"", "getch(); report(\"brute\""),
                ],
                "warn",
                "conio.h",
            ),
            (
                &[
                    ("printf(", "if (0) printf("),
                    ("report(\"brute\"", "puts(\"Done 1\"); report(\"brute\""),
                ],
                "fail",
                "prints no results",
            ),
            (&[("tour % 64", "0")], "fail", "It uses one start"),
            (&[("tour % 64", "rand() % 64")], "fail", "equally often"),
            (
                &[("tour < tours", "tour <= tours")],
                "fail",
                "equally often",
            ),
            (&[("tour % 64", "tour % 64 + 1")], "fail", "the start 64"),
            (
                &[("\"heuristic\", heuristic", "\"heuristic\", brute")],
                "fail",
                "never calls heuristic",
            ),
            (
                &[
                    (
                        "startTiming();",
                        "startTiming(); double time = stopTiming();",
                    ),
                    ("\n    double time = stopTiming();", ""),
                ],
                "fail",
                "must surround the loop",
            ),
            (
                &[
                    ("    startTiming();", ""),
                    (STOP, "startTiming(); double time = stopTiming();"),
                ],
                "fail",
                "must surround the loop",
            ),
            (
                &[(CALL, "startTiming(); counts[algorithm(tour % 64)]++;")],
                "fail",
                "must surround the loop",
            ),
            (
                &[
                    EARLY,
                    (STOP, ""),
                    (
                        CALL,
                        "startTiming(); counts[algorithm(tour % 64)]++; time = stopTiming();",
                    ),
                ],
                "fail",
                "must surround the loop",
            ),
            (&[EARLY, (STOP, "")], "fail", "Only 0 of its 640 calls"),
            (&[("{2, 1, -1,", "{2, 1, 1,")], "fail", "eight moves"),
            (
                &[("int chessBoard[8][8], ", "int ")],
                "fail",
                "the four tables",
            ),
            (
                &[("printf(", "if (0) printf(")],
                "fail",
                "prints no results",
            ),
        ],
    );
}
