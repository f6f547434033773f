"""Knight's tours: solve, list, count, check, set puzzles, and run the classroom experiment.

    >>> import knights_tour as kt
    >>> kt.solve("5x6", start="a1", closed=True).path[0]
    (4, 0)
    >>> kt.count(6, closed=True)
    9862

A board is a size (8, "5x6" or (5, 6)), a text, a `Path`, or rows as lists, an array or a frame. In rows,
"#" is a hole, a number is a given, and "." or None is an open square. A square is a chess name, or
(row, column) from 0 at the top left. `graph=` takes a list of edges or a networkx graph instead.

Keywords are the options of the `tour` command, whose --help describes each. Its --from and --to are
`start` and `end`.
"""

from ._errors import BadInput, Error, GaveUp, NoTour, OutOfMemory, ProvedNo
from ._functions import (
    book,
    check,
    count,
    counts,
    estimate,
    experiment,
    forecast,
    puzzle,
    puzzles,
    show,
    solve,
    tours,
)
from ._results import Puzzle, Tour
from ._types import HOLE, Board, Estimate, Fault, Forecast, Verdict

__all__ = [
    "HOLE",
    "BadInput",
    "Board",
    "Error",
    "Estimate",
    "Fault",
    "Forecast",
    "GaveUp",
    "NoTour",
    "OutOfMemory",
    "ProvedNo",
    "Puzzle",
    "Tour",
    "Verdict",
    "book",
    "check",
    "count",
    "counts",
    "estimate",
    "experiment",
    "forecast",
    "puzzle",
    "puzzles",
    "show",
    "solve",
    "tours",
]

# Tracebacks and help() then show the names that users type.
for _class in (BadInput, Error, Estimate, Forecast, GaveUp, NoTour, OutOfMemory, ProvedNo, Puzzle, Tour):
    _class.__module__ = __name__
