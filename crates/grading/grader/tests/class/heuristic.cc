#include <cstdlib>

#include "board.h"
#include "tour.h"

static bool isFree(int row, int col) {
    return row >= 0 && row < 8 && col >= 0 && col < 8 && chessBoard[row][col] == 0;
}

int heuristic(int start) {
    clearBoard();
    initAccess();
    int row = start / 8, col = start % 8, moves = 0;
    chessBoard[row][col] = 1;
    while (true) {
        int best = -1, least = 9;
        for (int k = 0; k < 8; k++) {
            int r = row + vertical[k], c = col + horizontal[k];
            if (!isFree(r, c)) continue;
            accessibility[r][c]--;
            if (accessibility[r][c] < least) best = k, least = accessibility[r][c];
        }
        if (best < 0) break;
        row += vertical[best];
        col += horizontal[best];
        moves++;
        chessBoard[row][col] = moves + 1;
    }
    return moves;
}
