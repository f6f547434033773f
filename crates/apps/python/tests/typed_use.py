"""What a user's type checker must accept, and, where a line says so, refuse."""

from pathlib import Path

import numpy as np

import knights_tour as kt


def use() -> None:
    found = kt.solve("5x6", start="a1", end=None, closed=True, piece="knight")
    row, col = found.path[0]
    step: int = found.grid[row][col]
    total: int = kt.count((6, 6), closed=True, threads=step)
    grid: list[list[int]] = kt.count(Path("board.txt"), by_start=True)
    valid: bool = kt.check(np.array(grid), board=kt.puzzle(8, seed=total))[0]["valid"]
    picture: bytes = kt.show(next(kt.tours(5, magic=valid)), "png")
    text: str = kt.show(found)
    print(picture, text, kt.experiment(64, size=range(5, 9)))

    kt.solve(8, clsoed=True)  # type: ignore[call-arg]
    kt.solve(8, closed="yes")  # type: ignore[arg-type]
    kt.solve(8.5)  # type: ignore[arg-type]
