"""Python's values as the text that the engine reads. What they mean is for the engine to say."""

from __future__ import annotations

import difflib
import json
import os
import re
from collections.abc import Generator, Iterable, Mapping, Sequence
from typing import Any

from . import _engine, _graphs
from ._errors import BadInput, NoTour
from ._types import HOLE, Written

# What joins the numbers of a pair, where that is not a comma.
_JOINTS = {"board": "x", "size": "x", "part": "/"}
_SOURCES = ("board", "walk", "graph", "texts")


def check_keywords(function: str, given: Iterable[str], known: type) -> None:
    """Refuses what a function with these keywords spelt out would refuse."""
    for name in given:
        if name not in known.__annotations__:
            near = difflib.get_close_matches(name, known.__annotations__, 1)
            hint = f". Did you mean {near[0]!r}?" if near else ""
            raise TypeError(f"{function}() got an unexpected keyword argument {name!r}{hint}")


def ask(
    function: str, arguments: Mapping[str, Any], vertices: _graphs.Vertices | None = None
) -> tuple[list[bytes], list[str]]:
    """All the results of a call, and its notes.

    The first argument is the function's subject. `vertices` is given those of its graph, if it has one.
    """
    notes: list[str] = []
    vertices = vertices or _graphs.Vertices()
    try:
        return list(_engine.results(_call(function, arguments, vertices, is_lazy=False), notes)), notes
    except NoTour as error:
        error.squares = [vertices.square(square) for square in error.squares]
        raise


def ask_lazily(
    function: str, arguments: Mapping[str, Any], vertices: _graphs.Vertices | None = None
) -> Generator[bytes, None, None]:
    """A call's results, as they are wanted. But a bad argument is refused now."""
    results = _engine.results(_call(function, arguments, vertices or _graphs.Vertices(), is_lazy=True), [])
    next(results)
    return results


def _call(
    function: str, arguments: Mapping[str, Any], vertices: _graphs.Vertices, is_lazy: bool
) -> dict[str, object]:
    subject = next(iter(arguments))
    given = {name: value for name, value in arguments.items() if value is not None}
    if _graphs.is_networkx(given.get("board")) and "graph" not in given:
        given["graph"] = given.pop("board")
    is_graph = "graph" in given
    if subject in _SOURCES and subject not in given and not (is_graph and subject == "board"):
        raise TypeError(f"{subject} cannot be None")
    for name in given.keys() & {"require", "forbid"}:
        given[name] = _graphs.moves(name, _plain(given[name]), is_graph)
    if is_graph:
        given["graph"] = vertices.source(_plain(given["graph"]))
        for name in given.keys() & {"start", "end"}:
            given[name] = str(given[name])
        if "walk" in given:
            given["walk"] = _graphs.walk(_plain(given["walk"]))
    sources = {name: _source(name, given.pop(name)) for name in _SOURCES if name in given}
    for index, puzzle in enumerate(given.pop("puzzles", [])):
        sources[f"puzzles[{index}]"] = _source("board", puzzle)
    return {
        "function": function,
        "is_lazy": is_lazy,
        "sources": sources,
        "options": {name: _option(name, _plain(value)) for name, value in given.items()},
    }


def _plain(value: Any) -> Any:
    """NumPy's and pandas's values as Python's own."""
    if hasattr(value, "to_numpy"):
        _check_labels(getattr(value, "columns", []))
        value = value.to_numpy()
    return value.tolist() if hasattr(value, "tolist") else value


def _check_labels(columns: Iterable[object]) -> None:
    labels = [str(label) for label in columns]
    counted = [[str(first + place) for place in range(len(labels))] for first in (0, 1)]
    are_names = all(label[:1].isalpha() and not label.startswith("Unnamed") for label in labels)
    if labels not in counted and not are_names:
        raise BadInput(
            f"the frame's columns are labelled {labels[:4]}, which looks like a row of the board. "
            "Read it with header=None, or pass frame.to_numpy() if the labels are no part of it."
        )


def _option(name: str, value: Any) -> bool | list[str]:
    if isinstance(value, bool):
        return value
    if isinstance(value, range) and name == "size" and value.step == 1 and value:
        return [f"{value[0]}..{value[-1]}"]
    if isinstance(value, (str, int, float)):
        return [_text(value)]
    items = [_plain(item) for item in value] if isinstance(value, (list, tuple)) else [value]
    if name == "holes":
        raise TypeError('holes names the marks that are holes. To make a square one, put "#" in its row.')
    if all(isinstance(item, str) for item in items):
        return items
    if all(isinstance(item, (int, float)) for item in items):
        return [_JOINTS.get(name, ",").join(map(_text, items))]
    raise TypeError(f"{name} cannot be {value!r}")


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _source(keyword: str, value: Any) -> dict[str, str]:
    if isinstance(value, Written):
        return {"text": value._as_source(keyword)}
    if isinstance(value, os.PathLike):
        os.stat(value)
        return {"path": os.path.abspath(value)}
    value = _plain(value)
    if isinstance(value, str):
        if re.fullmatch(r"[^\n]*\w\.[A-Za-z]{2,4}", value):
            raise BadInput(f"{keyword}: a str is the text itself. For a file, pass Path({value!r}).")
        return {"text": value}
    if type(value) is int and keyword == "board":
        return {"text": str(value)}
    if not isinstance(value, (list, tuple)):
        raise TypeError(f"{keyword} must be a size, a text, a Path or rows, not {type(value).__name__}")
    rows = [_plain(row) for row in value]
    if all(isinstance(row, str) for row in rows):
        return {"text": "\n".join(rows)}
    if all(isinstance(row, (list, tuple)) for row in rows):
        if rows[0] and all(isinstance(cell, (list, tuple)) for row in rows for cell in row):
            return {"text": _layers(keyword, rows)}
        return {"text": _grid(keyword, [[_cell(cell) for cell in row] for row in rows])}
    if keyword == "board" and len(rows) not in (2, 3):
        raise TypeError("board must be rows of cells, or the numbers of rows, columns and any layers")
    return {"text": _JOINTS.get(keyword, " ").join(map(_text, rows))}


def _grid(keyword: str, rows: Sequence[Sequence[int | str]]) -> str:
    """As JSON, unless that would be taken for a list of squares or of cells."""
    widths = {len(row) for row in rows}
    lines = (" ".join(map(str, row)) + "\n" for row in rows)
    if keyword == "board" and len(widths) == 1 and (len(rows) == 1 or widths <= {1, 2}):
        return f"{len(rows)}x{len(rows[0])}\n" + "".join(lines)
    if widths == {2} and _are_steps([cell for row in rows for cell in row if isinstance(cell, int)]):
        return "".join(lines)
    return "[" + ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "]"


def _layers(keyword: str, layers: Sequence[Sequence[Sequence[Any]]]) -> str:
    if keyword == "board":
        raise TypeError("a box is given by its size, such as (3, 4, 5)")
    grids = ("".join(" ".join(str(_cell(cell)) for cell in row) + "\n" for row in rows) for rows in layers)
    return "\n".join(grids)


def _are_steps(numbers: Sequence[int]) -> bool:
    """A grid has each number once, and a list of squares repeats some."""
    return len(set(numbers)) == len(numbers) == max(numbers, default=0) - min(numbers, default=0) + 1


def _cell(cell: Any) -> int | str:
    if cell is HOLE:
        return "#"
    if type(cell) is int:
        return cell
    cell = _plain(cell)
    if isinstance(cell, bool):
        raise TypeError('a cell cannot be True or False. Use "." for an open square and "#" for a hole.')
    text = _text(cell).strip()
    if text in ("", "None", "nan", "<NA>"):
        return "."
    if re.fullmatch(r"-?[0-9]+", text):
        return int(text)
    if not isinstance(cell, str):
        raise BadInput(f"a cell must be a whole number or a mark, not {cell!r}")
    return text
