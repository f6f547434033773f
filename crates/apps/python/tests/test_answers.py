"""The module says what the command does, however a board is given."""

import copy
import io
import json
import pickle
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

import knights_tour as kt
from knights_tour import _types

GRID = [[1, 4, 7, 10], [8, 11, 2, 5], [3, 6, 9, 12]]
HOLEY = "1 . . .\n. . . .\n. . . #\n"


def command(line, text=None):
    return subprocess.run(
        ["tour", *line.split()], input=text, text=True, capture_output=True, check=False
    ).stdout


@pytest.mark.parametrize(
    ("line", "board", "options"),
    [
        ("5x6 --from a1 --closed", (5, 6), {"start": "a1", "end": None, "closed": True}),
        (
            "8 --from 2,3 --to 0,0 --seed 4",
            8,
            {"start": (2, 3), "end": np.array([0, 0]), "seed": np.int64(4)},
        ),
        ("10 --piece 2,3 --wrap torus", "10", {"piece": (2, 3), "wrap": "Torus"}),
        ("6 --closed --symmetry half-turn", np.int32(6), {"closed": np.True_, "symmetry": "half-turn"}),
        ("6 --random --seed 9", 6, {"random": True, "seed": 9, "time_limit": 30.0}),
    ],
)
def test_solve(line, board, options):
    found, printed = kt.solve(board, **options), json.loads(command(f"solve {line} --format json"))
    assert found.path == [tuple(square) for square in printed["path"]]
    assert found.closed == printed["closed"]
    assert found.grid == [
        [int(step) for step in row.split()] for row in command(f"solve {line}").splitlines()
    ]
    assert f"{found}\n" == command(f"solve {line}")
    assert kt.check(found)[0]["valid"]


def test_every_form_of_a_board(tmp_path, monkeypatch):
    rows = [line.split() for line in HOLEY.splitlines()]
    numbers = np.array([[1, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, -1]])
    monkeypatch.chdir(tmp_path)
    Path("8").write_text(HOLEY, encoding="utf-16")
    for board in [
        HOLEY,
        HOLEY.splitlines(),
        Path("8"),
        rows,
        np.array(rows),
        pd.DataFrame(rows, columns=list("abcd")),
        [[1, None, "", float("nan")], [pd.NA, ".", ".", "."], (".", ".", ".", kt.HOLE)],
    ]:
        assert kt.solve(board).grid == [*GRID[:2], [3, 6, 9, kt.HOLE]]
    for board in [numbers, numbers.astype(float), list(numbers), pd.DataFrame(numbers)]:
        assert kt.solve(board, holes=-1) == kt.solve(HOLEY)
    assert kt.solve([[None] * 9], piece="wazir").grid == [list(range(1, 10))]
    assert kt.count([[0, 0]] * 3, piece="wazir", closed=True) == 1


def test_every_form_of_a_walk():
    found, expected = kt.solve("3x4"), [json.loads(command("check --format json", str(GRID)))]
    frame = pd.read_csv(io.StringIO(kt.show(found, "csv")), header=None)
    names = kt.show(found, "moves").split()
    for walk in [GRID, str(found), found, found.path, np.array(found.path), np.array(GRID) - 1, frame, names]:
        assert kt.check(walk) == expected
    assert len(kt.check(f"{found}\n\n{found.grid[::-1]}")) == 2
    assert kt.check([[1, 2], [4, 3], [5, 6]], piece="wazir")[0]["valid"]
    assert kt.check(kt.solve(HOLEY).grid)[0]["valid"]


def test_an_empty_cell_is_no_hole(caplog):
    for empty in [None, float("nan"), ""]:
        (verdict,) = kt.check([*GRID[:2], [3, 6, 9, empty]])
        assert (verdict["valid"], verdict["legal"], verdict["visited"]) == (False, True, 11)
    caplog.clear()
    kt.check([(0, 0), (1, 2), (2, 0)])
    assert "taken to be 3x3" in caplog.text


def test_listing_and_counting():
    assert len(set(kt.tours("3x7"))) == kt.count("3x7") == 104
    assert list(kt.tours(4)) == [] and kt.count(4) == 0
    assert len(list(kt.tours(8, limit=3))) == 3
    assert len(set(kt.tours(6, random=True, limit=5, seed=1))) == 5
    assert kt.count(5, by_start=True)[0] == [304, 0, 56, 0, 304]
    assert kt.count(HOLEY.replace("1", "."), by_start=True)[2][3] is kt.HOLE
    assert sum(kt.count(5, part=(part, 3)) for part in (1, 2, 3)) == 1728


def test_estimates_and_forecasts():
    found = kt.estimate(6, closed=True, time_limit=2, seed=1)
    assert 9000 < found.low < found.estimate < found.high < 11000
    assert kt.estimate(7, closed=True) == (0, 0, 0)
    assert kt.forecast(6).parts == 1 and kt.forecast("7x8", closed=True, memory=0.001).parts is None


def test_a_count_of_more_digits_than_python_reads():
    count, printed = kt.count("3x12000", closed=True), command("count 3x12000 --closed").strip()
    assert len(printed) > 4300 and count % 10**9 == int(printed[-9:])
    assert 10 ** (len(printed) - 1) <= count < 10 ** len(printed)


def test_a_book_of_numbers_and_words():
    words = list(kt.puzzles(texts=["kasteels", "paardjes"], hide_start=True, seed=1))
    assert [(puzzle.rows, puzzle.cols, puzzle.effort) for puzzle in words] == [(3, 3, None)] * 2
    hard, easy = (kt.puzzle(6, difficulty=grade, seed=1) for grade in ("hard", "easy"))
    assert easy.effort < hard.effort
    assert kt.book([hard, easy, *words], sort=True, paper="a5") == kt.book([*words, easy, hard], paper="a5")
    with pytest.raises(kt.BadInput, match="at least one"):
        kt.book([])


def test_zip():
    puzzle = kt.puzzle(6, piece="wazir", ordered=True, walls=3, forbid=["a1-a2"], seed=1)
    assert kt.solve(puzzle, unique=True).path == puzzle.solution.path
    assert kt.count(puzzle) == 1
    assert kt.check(puzzle.solution, board=puzzle)[0]["valid"]
    assert kt.count([[".", ".", 4], [3, ".", 2], [1, ".", "."]], piece="wazir", ordered=True) == 1


def test_puzzles():
    puzzle = kt.puzzle(6, piece="king", closed=True, difficulty="easy")
    line = f"puzzle 6 --piece king --closed --difficulty easy --seed {puzzle.seed}"
    assert f"{puzzle}\n" == command(line)
    solved = kt.solve(puzzle, unique=True, explain=True)
    assert solved == puzzle.solution and solved.grade == "easy" and "easy" in solved.notes[-1]
    assert kt.solve(puzzle.grid, piece="king", closed=True) == solved
    assert all(solved.grid[row][col] == step for (row, col), step in puzzle.givens.items())
    assert kt.check(solved.grid, board=puzzle)[0]["valid"]
    assert not kt.check(solved.grid[::-1], board=puzzle)[0]["valid"]
    assert kt.show(puzzle, "pdf").startswith(b"%PDF")
    assert len(set(kt.puzzles(5, 3, seed=2))) == 3


def test_pictures_and_copies():
    found, words = kt.solve(5), kt.puzzle("3x4", text="a<b>&cdefghijkl", seed=1)
    for result in (found, words):
        assert ElementTree.fromstring(result._repr_svg_()).tag.endswith("svg")
        assert pickle.loads(pickle.dumps(result)) == copy.deepcopy(result) == result
    assert kt.show(found, "png").startswith(b"\x89PNG")
    assert kt.solve(200)._repr_svg_() is None


def test_experiment():
    def lasting(results):
        return [(each["name"], each["lengths"]) for each in results["algorithms"]]

    results = kt.experiment(640, seed=7, algorithms=["brute"], rule=["access,random", "static"])
    printed = json.loads(
        command("640 --seed 7 --algorithms brute --rule access,random --rule static --format json")
    )
    assert lasting(results) == lasting(printed) and results.keys() == printed.keys()
    assert len(kt.experiment(100, size=range(5, 8))) == 3


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: kt.solve(5, closed=True), kt.NoTour, "colour"),
        (lambda: kt.solve(4, unique=True), kt.NoTour, "No tour"),
        (lambda: kt.solve(5, unique=True), kt.ProvedNo, "at least two"),
        (lambda: kt.count(8, time_limit=0.05), kt.GaveUp, "time_limit"),
        (lambda: kt.experiment(64, algorithms="brute", until_full=True, seed=1), kt.GaveUp, "no full tour"),
        (lambda: kt.solve(8, start="z9"), kt.BadInput, "^start: "),
        (lambda: kt.solve(8, start=(-1, 0)), kt.BadInput, "^start: expected a square"),
        (lambda: kt.solve(8, wrap="sphere"), kt.BadInput, "^wrap=.*torus"),
        (lambda: kt.solve(8, closed="no"), kt.BadInput, "^closed: expected True or False"),
        (lambda: kt.solve(8, seed=True), kt.BadInput, "^seed: "),
        (lambda: kt.solve(8, start=["a1", "b1"]), kt.BadInput, "^start: expected a single value"),
        (lambda: kt.solve(8, clsoed=False), TypeError, "Did you mean 'closed'"),
        (lambda: kt.solve(8, holes=[(0, 0)]), TypeError, "marks"),
        (lambda: kt.solve(None), TypeError, "board"),
        (lambda: kt.solve(True), TypeError, "board"),
        (lambda: kt.solve(0), kt.BadInput, "side"),
        (lambda: kt.solve(10**6), kt.BadInput, "25,000,000"),
        (lambda: kt.solve("a.txt"), kt.BadInput, r"Path\('a.txt'\)"),
        (lambda: kt.solve(Path("no such file")), FileNotFoundError, "no such file"),
        (lambda: kt.solve(np.ones((5, 5), bool)), TypeError, "True or False"),
        (lambda: kt.solve([[0.5, 0, 0]] * 3), kt.BadInput, "whole number"),
        (lambda: kt.solve([[0, 0, 0], [0, 0], [0, 0, 0]]), kt.BadInput, "line 2"),
        (lambda: kt.check(pd.read_csv(io.StringIO("1,4,7,10\n8,11,2,5\n"))), kt.BadInput, "header=None"),
        (lambda: kt.tours("8y8"), kt.BadInput, "board"),
        (lambda: kt.count("3x4..7"), kt.BadInput, "counts"),
        (lambda: kt.experiment(-1), kt.BadInput, "^tours"),
    ],
)
def test_errors(call, error, words):
    with pytest.raises(error, match=words) as raised:
        call()
    assert "--" not in str(raised.value)
    assert vars(pickle.loads(pickle.dumps(raised.value))) == vars(raised.value)


@pytest.mark.parametrize(
    ("name", "types", "elsewhere"),
    [
        ("solve", [_types.SolveOptions, _types.ToursOptions], "all format base animate style coordinates"),
        ("count", [_types.CountOptions, _types.EstimateOptions], "by_start format estimate forecast"),
        ("check", [_types.CheckOptions], "format"),
        ("show", [_types.ShowOptions], "format"),
        ("puzzle", [_types.PuzzleOptions], "count format paper per_page title rules labels coordinates"),
        ("book", [_types.BookOptions], ""),
        ("", [_types.ExperimentOptions], "format plot version"),
    ],
)
def test_each_option_of_the_command_is_a_keyword(name, types, elsewhere):
    options = re.findall(r"^ +(?:-\w, )?--([\w-]+)", command(f"{name} --help"), re.MULTILINE)
    keywords = {{"from": "start", "to": "end"}.get(it, it.replace("-", "_")) for it in options}
    assert keywords - {"help", "output", *elsewhere.split()} == {
        it for known in types for it in known.__annotations__
    }
