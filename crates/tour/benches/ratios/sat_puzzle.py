"""Seeks two solutions of a knight's puzzle with MiniSat or CP-SAT, from the same plain clauses.

Prints the solver's CPU seconds, and the solutions that it found. CP-SAT gets a minute for each.
"""

import sys
import time
from itertools import combinations, count
from pathlib import Path

Clauses = list[list[int]]


def encode(rows: list[list[str]]) -> tuple[Clauses, set[int]]:
    """Returns the clauses, and the variables that put a step on a square."""
    cells = [(r, c) for r, row in enumerate(rows) for c in range(len(row))]
    steps, fresh = range(1, len(cells) + 1), count(1)
    at = {(cell, step): next(fresh) for cell in cells for step in steps}
    pairs = [(a, b) for a, b in combinations(cells, 2) if abs((a[0] - b[0]) * (a[1] - b[1])) == 2]
    link = {pair: next(fresh) for pair in pairs}
    clauses = [[at[(r, c), int(rows[r][c])]] for r, c in cells if rows[r][c] != "."]
    lines = [[at[cell, step] for step in steps] for cell in cells]
    for line in lines + [list(column) for column in zip(*lines, strict=True)]:
        clauses += [line, *([-a, -b] for a, b in combinations(line, 2))]
    for cell in cells:
        own = {a if b == cell else b: drawn for (a, b), drawn in link.items() if cell in (a, b)}
        ends = [at[cell, steps[0]], at[cell, steps[-1]]]
        clauses += [[-a, -b, -c] for a, b, c in combinations([*own.values(), *ends], 3)]
        clauses += [[*rest, *ends] for rest in combinations(own.values(), len(own) - 1)]
        for step in steps:
            beside = [near for near in (step - 1, step + 1) if near in steps]
            clauses += [[-at[cell, step], *(at[to, near] for to in own)] for near in beside]
            for to, drawn in own.items():
                clauses += [[-at[cell, step], -drawn, *(at[to, near] for near in beside)]]
                clauses += [[-at[cell, step], -at[to, near], drawn] for near in beside]
    return clauses, set(at.values())


def minisat(clauses: Clauses, places: set[int]) -> tuple[float, str]:
    from pysat.solvers import Minisat22

    solver = Minisat22(bootstrap_with=clauses)
    started, found = time.process_time(), 0
    while found < 2 and solver.solve():
        found += 1
        solver.add_clause([-true for true in solver.get_model() if true in places])
    return time.process_time() - started, str(found)


def cp_sat(clauses: Clauses, places: set[int]) -> tuple[float, str]:
    from ortools.sat.python import cp_model

    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = 60
    variables = [model.new_bool_var("") for _ in range(1 + max(max(one) for one in clauses))]
    for clause in clauses:
        model.add_bool_or([variables[one] if one > 0 else ~variables[-one] for one in clause])
    started = time.process_time()
    for found in range(2):
        status = solver.solve(model)
        if status != cp_model.OPTIMAL:
            doubt = "" if status == cp_model.INFEASIBLE else ", and then it gave up"
            return time.process_time() - started, f"{found}{doubt}"
        model.add_bool_or([~variables[one] for one in places if solver.value(variables[one])])
    return time.process_time() - started, "2"


def main() -> None:
    rows = [line.split() for line in Path(sys.argv[2]).read_text().splitlines()]
    print(*(minisat if sys.argv[1] == "minisat" else cp_sat)(*encode(rows)))


if __name__ == "__main__":
    main()
