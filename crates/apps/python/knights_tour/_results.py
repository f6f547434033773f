"""Tours and puzzles."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from ._calls import Written, ask
from ._types import HOLE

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
        return int(self._fields["rows"])

    @property
    def cols(self) -> int:
        """The board's width."""
        return int(self._fields["cols"])

    @property
    def closed(self) -> bool:
        """Whether the last square is a move from the first."""
        return bool(self._fields["closed"])

    def _empty_grid(self) -> list[list[Any]]:
        grid: list[list[Any]] = [[None] * self.cols for _ in range(self.rows)]
        for row, col in self._fields.get("holes", []):
            grid[row][col] = HOLE
        return grid

    def _identity(self) -> str:
        return str({name: value for name, value in self._fields.items() if name != "grade"})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _OnBoard) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())


class Tour(_OnBoard):
    """A tour. It prints as a grid, and draws itself in a notebook.

    Attributes:
        notes: What the command would say beside it, such as the deductions of `explain=True`.
    """

    def __init__(self, line: bytes, notes: Sequence[str] = ()) -> None:
        super().__init__(line)
        self.notes = list(notes)

    @property
    def grade(self) -> str | None:
        """After `explain=True`, the puzzle's grade, if the deductions finish it."""
        grade: str | None = self._fields.get("grade")
        return grade

    @cached_property
    def path(self) -> list[tuple[int, int]]:
        """The squares in visiting order, as (row, column) from 0 at the top left."""
        return [(row, col) for row, col in self._fields["path"]]

    @cached_property
    def grid(self) -> list[list[int]]:
        """For each row, the step of each square, from 1. A hole has `HOLE`."""
        grid = self._empty_grid()
        for step, (row, col) in enumerate(self._fields["path"], 1):
            grid[row][col] = step
        return grid

    def _as_source(self, keyword: str) -> str:
        return self._line.decode()

    def _shown(self, form: str) -> str:
        return ask("show", {"walk": self, "format": form})[0][0].decode()

    def __str__(self) -> str:
        return self._shown("grid").rstrip("\n")

    def __repr__(self) -> str:
        first, last = (tuple(self._fields["path"][end]) for end in (0, -1))
        kind = "closed" if self.closed else "open"
        return f"<Tour of {self.rows}x{self.cols}, {kind}, from {first} to {last}>"

    def _repr_svg_(self) -> str | None:
        return self._shown("svg") if self.rows * self.cols <= _MOST_SQUARES_DRAWN else None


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

    @cached_property
    def givens(self) -> dict[tuple[int, int], int]:
        """The step of each square that has one given."""
        return {(row, col): step for row, col, step in self._fields["givens"]}

    @cached_property
    def grid(self) -> list[list[int | None]]:
        """For each row, the givens, and None for the other squares. A hole has `HOLE`."""
        grid = self._empty_grid()
        for (row, col), step in self.givens.items():
            grid[row][col] = step
        return grid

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
