// Warnsdorff's rule with random ties on an n x n board, as a careful student writes it in C++.
//
//   g++ -O2 any_size.cc -o any_size && ./any_size 50 10000
//
// Prints the full tours, and the nanoseconds of CPU time per move.
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>

const int horizontal[8] = {2, 1, -1, -2, -2, -1, 1, 2};
const int vertical[8] = {-1, -2, -2, -1, 1, 2, 2, 1};

int n;
std::vector<int> board, accessibility, initialAccess;

static bool isOnBoard(int row, int col) { return row >= 0 && row < n && col >= 0 && col < n; }

static int walk(int start) {
    board.assign(n * n, 0);
    accessibility = initialAccess;
    int row = start / n, col = start % n, moves = 0;
    board[start] = 1;
    for (;;) {
        int tied[8], count = 0, lowest = 9;
        for (int m = 0; m < 8; m++) {
            int r = row + vertical[m], c = col + horizontal[m];
            if (!isOnBoard(r, c) || board[r * n + c]) continue;
            int access = --accessibility[r * n + c];
            if (access < lowest) lowest = access, count = 0;
            if (access == lowest) tied[count++] = m;
        }
        if (count == 0) return moves;
        int m = tied[count == 1 ? 0 : rand() % count];
        row += vertical[m];
        col += horizontal[m];
        board[row * n + col] = ++moves + 1;
    }
}

int main(int, char **argv) {
    n = atoi(argv[1]);
    initialAccess.assign(n * n, 0);
    for (int square = 0; square < n * n; square++)
        for (int m = 0; m < 8; m++)
            initialAccess[square] += isOnBoard(square / n + vertical[m], square % n + horizontal[m]);
    long full = 0, moves = 0;
    clock_t begin = clock();
    for (long tour = 0; tour < atol(argv[2]); tour++) {
        int length = walk(tour % (n * n));
        moves += length;
        full += length == n * n - 1;
    }
    printf("%ld\t%.2f\n", full, 1e9 * (clock() - begin) / CLOCKS_PER_SEC / moves);
}
