"""The types of arguments and results."""

from __future__ import annotations

import enum
import os
from collections.abc import Hashable, Iterable, Sequence
from decimal import Decimal
from typing import Any, Literal, NamedTuple, Protocol, TypedDict, Union


class Cell(enum.IntEnum):
    """What stands for a hole in a grid. As a number it is 0."""

    HOLE = 0

    def __repr__(self) -> str:
        return "HOLE"


HOLE = Cell.HOLE


class Array(Protocol):
    """A NumPy array, or the like."""

    def tolist(self) -> Any: ...


class Frame(Protocol):
    """A pandas frame, or the like."""

    def to_numpy(self) -> Any: ...


class Network(Protocol):
    """A networkx graph, or the like."""

    def is_directed(self) -> bool: ...


class Written:
    """A result that can be given back as a board or a walk: a `Tour` or a `Puzzle`."""

    def _as_source(self, keyword: str) -> str:
        raise NotImplementedError


Square = Union[str, Sequence[int]]
Moves = Union[str, Iterable[Union[str, Sequence[Any]]]]
Graph = Union[str, "os.PathLike[str]", Iterable[Any], Network]
Walk = Union[str, "os.PathLike[str]", Sequence[Any], Array, Frame, Written]
Board = Union[int, Walk, Network]


class BoardOptions(TypedDict, total=False):
    piece: str | tuple[int, int] | None
    wrap: str | None
    holes: str | int | None
    ordered: bool
    index: int | Literal["last"] | None


class Ends(TypedDict, total=False):
    start: Square | Hashable | None
    end: Square | Hashable | None
    closed: bool


class MoveRules(TypedDict, total=False):
    require: Moves | None
    forbid: Moves | None


class QuestionOptions(BoardOptions, Ends, MoveRules, total=False):
    graph: Graph | None
    symmetry: str | None
    magic: bool
    distinct: bool
    time_limit: float | None


class SolveOptions(QuestionOptions, total=False):
    seed: int | None
    random: bool
    fewest: str | None
    longest: bool
    uncrossed: bool
    unique: bool
    explain: bool


class ToursOptions(QuestionOptions, total=False):
    seed: int | None
    random: bool
    limit: int | None


class CountOptions(QuestionOptions, total=False):
    part: str | tuple[int, int] | None
    threads: int | None
    memory: float | None


class EstimateOptions(QuestionOptions, total=False):
    seed: int | None
    threads: int | None
    memory: float | None


class Estimate(NamedTuple):
    """An estimate and its 95% interval. They are decimals, since a count can outgrow a float."""

    estimate: Decimal
    low: Decimal
    high: Decimal


class Forecast(NamedTuple):
    """What a count would take. `parts` is the fewest that each fit the memory, or None if no number does."""

    cpu_seconds: float
    bytes: int
    parts: int | None


class WalkOptions(BoardOptions, MoveRules, total=False):
    board: Board | None
    notation: str | None


class CheckOptions(WalkOptions, Ends, total=False):
    graph: Graph | None
    partial: bool
    uncrossed: bool


class ShowOptions(WalkOptions, total=False):
    base: int | None
    animate: bool
    style: str | None
    coordinates: bool


class PuzzleOptions(BoardOptions, total=False):
    difficulty: str | None
    closed: bool
    seed: int | None
    text: str | None
    texts: str | os.PathLike[str] | Sequence[str] | None
    cells: str | None
    hide_start: bool
    forbid: Moves | None
    walls: int | None
    time_limit: float | None


class BookOptions(BoardOptions, total=False):
    sort: bool
    paper: str | None
    per_page: int | None
    title: str | None
    rules: str | None
    labels: str | None
    coordinates: bool
    closed: bool
    time_limit: float | None


class ExperimentOptions(TypedDict, total=False):
    algorithms: str | Sequence[str] | None
    rule: str | Sequence[str] | None
    size: int | str | tuple[int, int] | range | None
    start: Square | None
    seed: int | None
    threads: int | None
    kernel: str | None
    until_full: bool
    by_start: bool


class Fault(TypedDict):
    """The first thing that is wrong with a walk."""

    step: int
    message: str


class _Extent(TypedDict, total=False):
    """A board has rows and columns, a box layers too, and a graph only vertices."""

    rows: int
    cols: int
    layers: int
    vertices: int


class _Length(TypedDict, total=False):
    """Only a walk that may leave squares out has this."""

    moves: int


class Verdict(_Extent, _Length):
    """What `check` says of one walk."""

    valid: bool
    legal: bool
    stuck: bool
    visited: int
    closed: bool
    magic: str
    symmetries: list[str]
    turns: int | None
    crossings: int | None
    fault: Fault | None
