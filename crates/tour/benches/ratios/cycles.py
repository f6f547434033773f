"""Counts the closed tours of ROWS COLS with graphillion. Prints its CPU seconds and the count."""

import sys
import time

from graphillion import GraphSet


def main() -> None:
    rows, cols = int(sys.argv[1]), int(sys.argv[2])
    squares = [(col, row) for col in range(cols) for row in range(rows)]
    moves = [
        (a, b) for a in squares for b in squares if a < b and abs((a[0] - b[0]) * (a[1] - b[1])) == 2
    ]
    started = time.process_time()
    GraphSet.set_universe(moves, traversal="as-is")  # Faster here than its default order.
    count = GraphSet.cycles(is_hamilton=True).len()
    print(time.process_time() - started, count)


if __name__ == "__main__":
    main()
