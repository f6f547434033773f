"""Tours and puzzles."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, count
from typing import Any

from ._calls import ask
from ._graphs import Vertices
from ._types import HOLE, Written

# A larger picture would make a notebook slow, and its file huge.
_MOST_SQUARES_DRAWN = 10_000


class _OnBoard(Written):
    """A result as the engine's JSON, which is read only when a part of it is wanted."""

    def __init__(self, line: bytes) -> None:
        self._line = line

    @cached_property
    def _fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = json.loads(self._line)
        return fields

    @property
    def rows(self) -> int:
        """The board's height."""
        return self._side("rows")

    @property
    def cols(self) -> int:
        """The board's width."""
        return self._side("cols")

    @property
    def layers(self) -> int | None:
        """The depth of a box, or None."""
        layers: int | None = self._fields.get("layers")
        return layers

    @property
    def closed(self) -> bool:
        """Whether the last square is a move from the first."""
        return bool(self._fields["closed"])

    @property
    def _is_on_a_graph(self) -> bool:
        return "rows" not in self._fields

    def _side(self, name: str) -> int:
        if self._is_on_a_graph:
            raise AttributeError("a tour of a graph has no rows, columns or grid")
        return int(self._fields[name])

    def _grid(self, cells: Iterable[tuple[Sequence[int], int]]) -> list[list[Any]]:
        """Rows with these cells, and for a box, layers of rows."""
        layers: list[list[list[Any]]] = [
            [[None] * self.cols for _ in range(self.rows)] for _ in range(self.layers or 1)
        ]
        for square, cell in chain(((hole, HOLE) for hole in self._fields.get("holes", [])), cells):
            layers[square[2] if self.layers else 0][square[0]][square[1]] = cell
        return layers if self.layers else layers[0]

    def _identity(self) -> str:
        return str(
            {name: value for name, value in self._fields.items() if name not in ("grade", "moves", "proved")}
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _OnBoard) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())


class Tour(_OnBoard):
    """A tour. It prints as a grid, and draws itself in a notebook.

    Attributes:
        notes: What the command would say beside it, such as the deductions of `explain=True`.
    """

    def __init__(self, line: bytes, notes: Sequence[str] = (), vertices: Vertices | None = None) -> None:
        super().__init__(line)
        self._vertices = vertices or Vertices()
        self.notes = list(notes)

    @property
    def grade(self) -> str | None:
        """After `explain=True`, the puzzle's grade, if the deductions finish it."""
        grade: str | None = self._fields.get("grade")
        return grade

    @property
    def proved(self) -> bool | None:
        """After `longest=True` or `uncrossed=True`, whether it is proved that none is longer."""
        proved: bool | None = self._fields.get("proved")
        return proved

    @cached_property
    def path(self) -> list[Any]:
        """The squares in visiting order, as (row, column) from 0 at the top left.

        In a box they are (row, column, layer), and in a graph its vertices.
        """
        return [self._vertices.square(square) for square in self._fields["path"]]

    @cached_property
    def grid(self) -> list[list[Any]]:
        """For each row, the step of each square, from 1. A hole has `HOLE`. A box has a grid for each layer."""
        return self._grid(zip(self._fields["path"], count(1)))

    def _as_source(self, keyword: str) -> str:
        return self._line.decode()

    def _shown(self, form: str) -> str:
        return ask("show", {"walk": self, "format": form})[0][0].decode()

    def __str__(self) -> str:
        return "\n".join(self._fields["path"]) if self._is_on_a_graph else self._shown("grid").rstrip("\n")

    def __repr__(self) -> str:
        first, last = (self._vertices.square(self._fields["path"][end]) for end in (0, -1))
        sides = [str(self._fields[side]) for side in ("rows", "cols", "layers") if side in self._fields]
        kind = "closed" if self.closed else "open"
        return f"<Tour of {'x'.join(sides) or 'a graph'}, {kind}, from {first!r} to {last!r}>"

    def _repr_svg_(self) -> str | None:
        if self._is_on_a_graph or self.rows * self.cols * (self.layers or 1) > _MOST_SQUARES_DRAWN:
            return None
        return self._shown("svg")


class Puzzle(_OnBoard):
    """A puzzle, which any function takes as a board. It prints and draws without its solution.

    Attributes:
        seed: With the same options, this makes it again.
    """

    def __init__(self, result: bytes) -> None:
        parts = json.loads(result)
        super().__init__(parts["json"].encode())
        self._board_file: str = parts["board_file"]
        self._picture: str = parts["picture"]
        self.seed: int = parts["seed"]

    @property
    def difficulty(self) -> str | None:
        """Its grade, or None for a word puzzle."""
        grade: str | None = self._fields["difficulty"]
        return grade

    @property
    def effort(self) -> int | None:
        """A number that rises with its difficulty, or None for a word puzzle."""
        effort: int | None = self._fields["effort"]
        return effort

    @cached_property
    def givens(self) -> dict[tuple[int, int], int]:
        """The step of each square that has one given, or the number of each waypoint."""
        return {(row, col): step for row, col, step in self._fields["givens"]}

    @cached_property
    def grid(self) -> list[list[int | None]]:
        """For each row, the givens, and None for the other squares. A hole has `HOLE`."""
        return self._grid(self.givens.items())

    @cached_property
    def solution(self) -> Tour:
        """The tour that solves it."""
        return Tour(ask("show", {"walk": self._line.decode(), "format": "json"})[0][0])

    def _as_source(self, keyword: str) -> str:
        # The JSON has the piece and the surface, but as a walk it would give the solution away.
        return self._line.decode() if keyword == "board" else self._board_file

    def __str__(self) -> str:
        return self._board_file.rstrip("\n")

    def __repr__(self) -> str:
        return f"<Puzzle of {self.rows}x{self.cols}, {self.difficulty or 'words'}, seed {self.seed}>"

    def _repr_svg_(self) -> str:
        return self._picture
