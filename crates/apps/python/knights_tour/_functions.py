"""The module's functions. Each passes its arguments on to the command of its name."""

from __future__ import annotations

import contextlib
import json
import os
from collections.abc import Generator, Iterable, Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Literal, overload

from ._calls import ask, ask_lazily, check_keywords
from ._errors import BadInput, NoTour
from ._graphs import Vertices
from ._results import Puzzle, Tour
from ._types import (
    HOLE,
    Board,
    BookOptions,
    CheckOptions,
    CountOptions,
    Estimate,
    EstimateOptions,
    ExperimentOptions,
    Forecast,
    PuzzleOptions,
    ShowOptions,
    SolveOptions,
    ToursOptions,
    Verdict,
    Walk,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

_ENDLESS = 2**64 - 1


def solve(board: Board | None = None, **options: Unpack[SolveOptions]) -> Tour:
    """Finds a tour.

    Args:
        board: A size, a text, a Path, rows, or a puzzle. A box is "3x4x5" or (3, 4, 5).
        graph: In the place of a board: a list of edges, a networkx graph, or a graph file's text or Path.
        start, end: The first and the last square.
        ordered: The numbers of the board are waypoints, to be passed in rising order.
        closed: The last square must be a move from the first.
        piece: A name such as "zebra", or a leap such as (2, 5).
        wrap: "cylinder", "torus", "moebius" or "klein".
        require, forbid: Moves that the tour must make or must not, each as "a1-b3" or a pair of squares.
        holes: The marks in the board that are holes, such as "." or -1.
        index: Which of a text's boards or graphs, from 1, or "last".
        symmetry: What the tour's figure must have, such as "half-turn".
        magic: The rows must share one sum, and the columns one.
        seed: Gives another tour.
        random: Draws evenly from all tours.
        fewest: "turns" or "crossings".
        longest: Finds the longest walk or loop, which may leave squares out, and sets its `proved`.
        uncrossed: The same, where no two moves cross or touch.
        distinct: For `tours`, `count` and `unique`: turns, mirror images and reverses are one.
        unique: Raises ProvedNo if there is a second tour.
        explain: Puts a puzzle's deductions in the tour's `notes`, and sets its `grade`.
        time_limit: Seconds, or 0 for none. Without it, 60.

    Raises:
        NoTour: With the proof.
        GaveUp: At the time limit.
    """
    check_keywords("solve", options, SolveOptions)
    vertices = Vertices()
    (line,), notes = ask("solve", {"board": board, **options}, vertices)
    return Tour(line, notes, vertices)


def tours(board: Board | None = None, **options: Unpack[ToursOptions]) -> Iterator[Tour]:
    """Yields each tour that `count` counts, as it is found. There may be none.

    It takes the conditions of `solve`, and `limit`, the most to yield. With `random=True` the tours are
    even draws, which without a limit never end.
    """
    check_keywords("tours", options, ToursOptions)
    arguments = {"board": board, **options, "all": not options.get("random")}
    if arguments.get("limit") is None:
        arguments["limit"] = _ENDLESS
    vertices = Vertices()
    return _tours_among(ask_lazily("solve", arguments, vertices), vertices)


def _tours_among(lines: Generator[bytes, None, None], vertices: Vertices) -> Iterator[Tour]:
    with contextlib.closing(lines), contextlib.suppress(NoTour):
        yield from (Tour(line, vertices=vertices) for line in lines)


@overload
def count(
    board: Board | None = None, *, by_start: Literal[False] = False, **options: Unpack[CountOptions]
) -> int: ...
@overload
def count(board: Board | None = None, *, by_start: Literal[True], **options: Unpack[CountOptions]) -> Any: ...
def count(board: Board | None = None, *, by_start: bool = False, **options: Unpack[CountOptions]) -> Any:
    """Counts tours exactly: numberings, or with `closed=True` and no square fixed, loops.

    It takes the conditions of `solve`, and these.

    Args:
        by_start: Gives a grid instead, with the count from each square. For a graph it is a dict.
        part: (k, n) counts only the kth of n shares.
        threads: Without it, one for each core.
        memory: The GiB to keep within. Without it, three quarters of what is free.
        time_limit: Seconds. Without it there is none.
    """
    check_keywords("count", options, CountOptions)
    vertices = Vertices()
    lines, _ = ask("count", {"board": board, "by_start": by_start, **options}, vertices)
    if len(lines) > 1:
        raise BadInput("board: a range has several counts. `counts` gives them.")
    counted = json.loads(lines[0])
    if isinstance(counted["by_start"], dict):
        return {vertices.square(name): _numbers(count) for name, count in counted["by_start"].items()}
    return _numbers(counted["by_start" if by_start else "count"])


def _numbers(counts: Any) -> Any:
    """A count from its hexadecimal digits, or lists of counts."""
    if isinstance(counts, list):
        return [_numbers(count) for count in counts]
    return int(counts, 16) if counts else HOLE


def counts(boards: str, **options: Unpack[CountOptions]) -> dict[tuple[int, int], int]:
    """Counts a range such as "3x4..40", by (rows, columns), far sooner than `count` on each would."""
    check_keywords("counts", options, CountOptions)
    lines = map(json.loads, ask("count", {"board": boards, **options})[0])
    return {(line["size"][0], line["size"][1]): int(line["count"], 16) for line in lines}


def estimate(board: Board | None = None, **options: Unpack[EstimateOptions]) -> Estimate:
    """Estimates what `count` would give, by sampling. It raises `GaveUp` if there is no reliable estimate.

    It takes the conditions of `solve`, and these.

    Args:
        time_limit: The seconds to sample for. Without it, 10.
        seed: Other random numbers.
        threads, memory: As for `count`.
    """
    check_keywords("estimate", options, EstimateOptions)
    found = _one_figure({"board": board, "estimate": True, **options})
    return Estimate(*(Decimal(found[name]) for name in Estimate._fields))


def forecast(board: Board | None = None, **options: Unpack[CountOptions]) -> Forecast:
    """Says what `count` would take with these arguments, without making the count."""
    check_keywords("forecast", options, CountOptions)
    found = _one_figure({"board": board, "forecast": True, **options})
    return Forecast(*(found[name] for name in Forecast._fields))


def _one_figure(arguments: dict[str, Any]) -> Any:
    lines, _ = ask("count", arguments)
    if len(lines) > 1:
        raise BadInput("board: give one board, and not a range.")
    return json.loads(lines[0])


def check(walk: Walk, **options: Unpack[CheckOptions]) -> list[Verdict]:
    """Judges each walk in a text, or one that is given as a grid, a list of squares or a `Tour`.

    A verdict's "valid" says whether it is a tour, and its "fault" what is first wrong. Where it rests on
    an assumption, such as the size of the board, that is logged as a warning.

    Args:
        board: The board, or the puzzle that it must solve.
        notation: Looks for this one only.
        partial: Passes a legal walk that leaves squares out. The verdict gains its "moves".
        uncrossed: The same, where no two moves may cross or touch.
        graph, start, end, closed, require, forbid, piece, wrap, holes, index: As for `solve`.
    """
    check_keywords("check", options, CheckOptions)
    (lines,), _ = ask("check", {"walk": walk, **options})
    return [json.loads(line) for line in lines.splitlines()]


@overload
def show(walk: Walk, format: Literal["png", "pdf"], **options: Unpack[ShowOptions]) -> bytes: ...
@overload
def show(
    walk: Walk,
    format: Literal["grid", "moves", "csv", "json", "directions", "svg"] | None = None,
    **options: Unpack[ShowOptions],
) -> str: ...
def show(walk: Walk, format: str | None = None, **options: Unpack[ShowOptions]) -> str | bytes:
    """Writes a walk or a puzzle in another notation, or as a picture.

    Args:
        format: "grid", "moves", "csv", "json", "directions" or "svg"; or, as bytes, "png" or "pdf".
        base: The number of the first square: 0, or without it 1.
        animate: Makes the piece walk, in "svg".
        style: How a picture is drawn.
        coordinates: Names the ranks and files in any style.
        board, notation, require, forbid, piece, wrap, holes, index: As for `check`.
    """
    check_keywords("show", options, ShowOptions)
    (shown,), _ = ask("show", {"walk": walk, "format": format, **options})
    return shown if str(format).lower() in ("png", "pdf") else shown.decode()


def puzzle(board: Board | None = None, **options: Unpack[PuzzleOptions]) -> Puzzle:
    """Sets a puzzle with exactly one solution.

    Args:
        difficulty: "easy", "medium", "hard" or "expert". Without it, "medium".
        seed: The same seed gives the same puzzle.
        text: Makes a word puzzle of this phrase instead. Without a board, it gets one that fits.
        cells: A square holds each piece of the phrase between blanks or this separator.
        hide_start: Leaves the first square of the phrase unmarked.
        ordered: Its numbers are waypoints. With piece="wazir", it is a Zip.
        forbid, walls: These walls, and so many more.
        closed, piece, wrap, holes, index, time_limit: As for `solve`.
    """
    check_keywords("puzzle", options, PuzzleOptions)
    if options.get("texts") is not None:
        raise BadInput("texts: it makes several puzzles, so call puzzles()")
    return Puzzle(ask("puzzle", {**options, "board": board})[0][0])


def puzzles(board: Board | None = None, count: int = 1, **options: Unpack[PuzzleOptions]) -> Iterator[Puzzle]:
    """Yields `count` puzzles, as they are made. It takes the options of `puzzle`.

    Args:
        texts: A list of phrases, or the Path of a file of them. Each gives one word puzzle.
    """
    check_keywords("puzzles", options, PuzzleOptions)
    return map(Puzzle, ask_lazily("puzzle", {"count": count, "board": board, **options}))


def book(puzzles: Iterable[Board] | os.PathLike[str], **options: Unpack[BookOptions]) -> bytes:
    """Typesets puzzles as a PDF, with their solutions at the back.

    Args:
        puzzles: Puzzles, boards with givens, or the Paths of files of either.
        sort: Orders them by effort.
        paper: "a4", "a5", "letter", or a size such as "6x9in" or "150x200mm".
        per_page: The puzzles on each page. One is large print.
        title, rules: Your own heading and rules.
        labels: Your own words for "No.,Solutions,easy,medium,hard,expert".
        coordinates: Names the ranks and files.
        closed, piece, wrap, holes, index, time_limit: As for `solve`.
    """
    check_keywords("book", options, BookOptions)
    listed = [puzzles] if isinstance(puzzles, (str, os.PathLike, Puzzle)) else list(puzzles)
    return ask("book", {"puzzles": listed, **options})[0][0]


def experiment(tours: int | None = None, **options: Unpack[ExperimentOptions]) -> Any:
    """Compares a random walk with the accessibility heuristic, or any rules.

    Returns a dict, as `tour --format json` prints it, or for a range of sizes a list of them.

    Args:
        tours: For each algorithm. Without it, 64,000.
        algorithms: Names, such as ["brute", "look-ahead"].
        rule: One or several, such as "access,high-centre,random".
        size: 20, (6, 9), or square boards such as range(5, 41).
        start: The one square on which every tour starts.
        seed: The same seed gives the same tours.
        threads: Without it, one for each core.
        kernel: "avx512", "avx2", "neon", or "scalar" for one tour at a time.
        until_full: Runs until the first full tour.
        by_start: Adds figures for each start square.
    """
    check_keywords("experiment", options, ExperimentOptions)
    (lines,), _ = ask("experiment", {"tours": tours, **options})
    results = [json.loads(line) for line in lines.splitlines()]
    size = options.get("size")
    return results if isinstance(size, range) or ".." in str(size) else results[0]
