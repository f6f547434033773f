"""A knight's tour. GUIDE.md has the task."""

import sys


def main() -> None:
    arguments = sys.argv[1:]
    words = sys.stdin.read().split()
    # TODO: find and print what GUIDE.md asks for.
    raise NotImplementedError(f"nothing is done yet with {arguments} and {words}")


if __name__ == "__main__":
    main()
