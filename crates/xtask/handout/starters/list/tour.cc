// Knight's tours from a list of start squares. GUIDE.md has the task.

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>

struct Square {
    int row;
    int col;
};

// TODO: keep the squares in a linked list of your own. Entries are numbered from 1.
class StartList {
  public:
    void add(Square /* square */) {}

    void remove(int /* entry */) {}

    void modify(int /* entry */, Square /* square */) {}

    void show() const {}

    void solve() const {
        // TODO: find and print a tour from each square, as GUIDE.md says.
        std::cerr << "The search is not written yet.\n";
        std::exit(1);
    }
};

// Reads ROW,COL.
Square readSquare(const std::string &text) {
    Square square{};
    if (std::sscanf(text.c_str(), "%d,%d", &square.row, &square.col) != 2) {
        std::cerr << "Expected a square, such as 3,4.\n";
        std::exit(1);
    }
    return square;
}

int main() {
    StartList starts;
    std::string word;
    while (std::cin >> word && word != "done") starts.add(readSquare(word));
    starts.show();

    std::string command;
    int entry = 0;
    while (std::cin >> command && command != "quit") {
        if (command == "add" && std::cin >> word) {
            starts.add(readSquare(word));
        } else if (command == "delete" && std::cin >> entry) {
            starts.remove(entry);
        } else if (command == "modify" && std::cin >> entry >> word) {
            starts.modify(entry, readSquare(word));
        } else if (command == "list") {
            starts.show();
        } else if (command == "solve") {
            starts.solve();
            break;
        } else {
            std::cout << "There is no such command.\n";
        }
    }
}
