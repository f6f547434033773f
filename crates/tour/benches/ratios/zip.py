"""Solves Zip puzzles with CP-SAT, given the JSON that `tour puzzle` writes.

The model is a circuit, with a position for each square that orders the waypoints.
Prints the solver's CPU seconds, and whether its lines are the puzzles'.
"""

import json
import sys
import time
from itertools import pairwise
from pathlib import Path
from typing import Any

from ortools.sat.python import cp_model


def solve(puzzle: dict[str, Any]) -> tuple[float, bool]:
    squares = [(row, col) for row in range(puzzle["rows"]) for col in range(puzzle["cols"])]
    number = {square: index for index, square in enumerate(squares)}
    walls = {frozenset(map(tuple, wall)) for wall in puzzle["forbidden"]}
    waypoints = [(row, col) for row, col, _ in puzzle["givens"]]

    model = cp_model.CpModel()
    position = {square: model.new_int_var(0, len(squares) - 1, "") for square in squares}
    arcs = [(number[waypoints[-1]], number[waypoints[0]], model.new_constant(1))]
    for here in squares:
        for down, right in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            there = (here[0] + down, here[1] + right)
            if there in number and frozenset((here, there)) not in walls:
                is_made = model.new_bool_var("")
                arcs.append((number[here], number[there], is_made))
                model.add(position[there] == position[here] + 1).only_enforce_if(is_made)
    model.add_circuit(arcs)
    model.add(position[waypoints[0]] == 0)
    for earlier, later in pairwise(waypoints):
        model.add(position[earlier] < position[later])

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    started = time.process_time()
    solver.solve(model)
    seconds = time.process_time() - started
    line = sorted(squares, key=lambda square: solver.value(position[square]))
    return seconds, line == list(map(tuple, puzzle["path"]))


def main() -> None:
    results = [solve(json.loads(line)) for line in Path(sys.argv[1]).read_text().splitlines()]
    agrees = all(is_same for _, is_same in results)
    print(sum(seconds for seconds, _ in results), "agrees" if agrees else "differs")


if __name__ == "__main__":
    main()
