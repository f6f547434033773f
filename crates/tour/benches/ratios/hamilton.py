"""Seeks a Hamiltonian cycle on one thread, given a solver, its seconds, and a list of edges from 0.

Prints the wall seconds of the solving alone, or "-" if no cycle was found in the time.
"""

import sys
import time
from pathlib import Path

import clingo
from ortools.sat.python import cp_model

# One arc leaves each vertex and one enters it, and all are reached from the first.
PROGRAM = """
vertex(X) :- arc(X, _).
{ used(X, Y) : arc(X, Y) } = 1 :- vertex(X).
{ used(X, Y) : arc(X, Y) } = 1 :- vertex(Y).
reached(Y) :- used(0, Y).
reached(Y) :- reached(X), used(X, Y).
:- vertex(X), not reached(X).
"""


def with_clingo(arcs: list[tuple[int, int]], seconds: float) -> tuple[bool, float]:
    control = clingo.Control()
    control.add(PROGRAM + "".join(f"arc({a}, {b})." for a, b in arcs))
    control.ground([("base", [])])
    started = time.monotonic()
    with control.solve(async_=True) as search:
        is_found = search.wait(seconds) and bool(search.get().satisfiable)
        return is_found, time.monotonic() - started


def with_cp_sat(arcs: list[tuple[int, int]], seconds: float) -> tuple[bool, float]:
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    model.add_circuit([(a, b, model.new_bool_var("")) for a, b in arcs])
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    return solver.solve(model) == cp_model.OPTIMAL, solver.wall_time


def main() -> None:
    solver, seconds, file = sys.argv[1:]
    edges = [line.split() for line in Path(file).read_text().splitlines()]
    arcs = [(int(a), int(b)) for edge in edges for a, b in (edge, edge[::-1])]
    is_found, taken = {"clingo": with_clingo, "cp-sat": with_cp_sat}[solver](arcs, float(seconds))
    print(taken if is_found else "-")


if __name__ == "__main__":
    main()
