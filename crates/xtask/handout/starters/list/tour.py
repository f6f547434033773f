"""Knight's tours from a list of start squares. GUIDE.md has the task."""

import sys

Square = tuple[int, int]


class StartList:
    """TODO: keep the squares in a linked list of your own. Entries are numbered from 1."""

    def add(self, square: Square) -> None:
        pass

    def delete(self, entry: int) -> None:
        pass

    def modify(self, entry: int, square: Square) -> None:
        pass

    def show(self) -> None:
        pass

    def solve(self) -> None:
        # TODO: find and print a tour from each square, as GUIDE.md says.
        raise NotImplementedError("the search is not written yet")


def read_square(text: str) -> Square:
    row, col = text.split(",")
    return int(row), int(col)


def main() -> None:
    starts = StartList()
    lines = (line.split() for line in sys.stdin if line.strip())
    for words in lines:
        if words[0] == "done":
            break
        starts.add(read_square(words[0]))
    starts.show()

    for command, *arguments in lines:
        if command == "add":
            starts.add(read_square(arguments[0]))
        elif command == "delete":
            starts.delete(int(arguments[0]))
        elif command == "modify":
            starts.modify(int(arguments[0]), read_square(arguments[1]))
        elif command == "list":
            starts.show()
        elif command == "solve":
            starts.solve()
            return
        elif command == "quit":
            return
        else:
            print("There is no such command.")


if __name__ == "__main__":
    main()
