// A knight's tour. GUIDE.md has the task.

#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <vector>

// Each square's step, row by row. A free square holds -1.
using Board = std::vector<std::vector<int>>;

// Fills the board with a tour and returns true, or returns false if there is none.
bool findTour(Board &board) {
    // TODO: search the board, as GUIDE.md says.
    std::cerr << "The search on " << board.size() << " rows is not written yet.\n";
    std::exit(1);
}

int main() {
    int size = 0;
    std::cout << "Board size: ";
    if (!(std::cin >> size) || size < 1) {
        std::cerr << "Expected a number from 1.\n";
        return 1;
    }
    std::cout << '\n';
    Board board(size, std::vector<int>(size, -1));
    if (!findTour(board)) {
        std::cout << "There is no solution.\n";
        return 0;
    }
    for (const auto &row : board) {
        for (int step : row) std::cout << ' ' << std::setw(2) << step;
        std::cout << '\n';
    }
}
