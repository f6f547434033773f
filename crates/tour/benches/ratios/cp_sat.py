"""Seeks a closed tour with CP-SAT, given a board file and the two lengths of a leap.

Prints the solver's CPU seconds and its status.
"""

import sys
import time
from pathlib import Path

from ortools.sat.python import cp_model


def main() -> None:
    rows = Path(sys.argv[1]).read_text().split()
    leap = sorted(map(int, sys.argv[2:]))
    reach = range(-leap[1], leap[1] + 1)
    moves = [(d, r) for d in reach for r in reach if sorted([abs(d), abs(r)]) == leap]
    squares = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "."]
    number = {square: index for index, square in enumerate(squares)}
    model = cp_model.CpModel()
    model.add_circuit(
        [
            (number[r, c], number[r + down, c + right], model.new_bool_var(""))
            for r, c in squares
            for down, right in moves
            if (r + down, c + right) in number
        ]
    )
    solver = cp_model.CpSolver()
    started = time.process_time()
    status = solver.solve(model)
    print(time.process_time() - started, solver.status_name(status))


if __name__ == "__main__":
    main()
