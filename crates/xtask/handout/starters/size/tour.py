"""A knight's tour. GUIDE.md has the task."""

from __future__ import annotations


def find_tour(size: int) -> list[list[int]] | None:
    """Each square's step, row by row, or None if there is no tour."""
    # TODO: search the board, as GUIDE.md says.
    raise NotImplementedError(f"the search on {size}x{size} is not written yet")


def main() -> None:
    size = int(input("Board size: "))
    print()
    tour = find_tour(size)
    if tour is None:
        print("There is no solution.")
    else:
        for row in tour:
            print(" ".join(f"{step:2}" for step in row))


if __name__ == "__main__":
    main()
