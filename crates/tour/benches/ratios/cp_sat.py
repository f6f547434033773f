"""Seeks a closed tour of a board file with CP-SAT. Prints the solver's CPU seconds and its status."""

import sys
import time
from pathlib import Path

from ortools.sat.python import cp_model

MOVES = [(down, right) for down in range(-2, 3) for right in range(-2, 3) if abs(down * right) == 2]


def main() -> None:
    rows = Path(sys.argv[1]).read_text().split()
    squares = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "."]
    number = {square: index for index, square in enumerate(squares)}
    model = cp_model.CpModel()
    model.add_circuit(
        [
            (number[r, c], number[r + down, c + right], model.new_bool_var(""))
            for r, c in squares
            for down, right in MOVES
            if (r + down, c + right) in number
        ]
    )
    solver = cp_model.CpSolver()
    started = time.process_time()
    status = solver.solve(model)
    print(time.process_time() - started, solver.status_name(status))


if __name__ == "__main__":
    main()
