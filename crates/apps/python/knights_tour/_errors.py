"""The exceptions, which follow the command's exit statuses."""

from __future__ import annotations

from typing import Any


class Error(Exception):
    """A call has no result.

    Attributes:
        reason: Why, in words.
        notes: What was said on the way, such as how a board was read.
    """

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.reason = message
        self.notes: list[str] = []


class ProvedNo(Error):
    """It is proved that what was asked for does not exist, or is not unique."""


class NoTour(ProvedNo):
    """It is proved that there is no tour. `reason` is the proof.

    Attributes:
        squares: Those that the proof is about, as in a tour's `path`.
    """

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.squares: list[Any] = []


class GaveUp(Error):
    """The work was stopped at a limit, and the answer is unknown."""


class OutOfMemory(GaveUp, MemoryError):
    """The system granted no more memory."""


class BadInput(Error, ValueError):
    """An argument is wrong, ambiguous or past a limit."""
