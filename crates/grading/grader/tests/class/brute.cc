#include <cstdlib>

#include "board.h"
#include "tour.h"

static bool isFree(int row, int col) {
    return row >= 0 && row < 8 && col >= 0 && col < 8 && chessBoard[row][col] == 0;
}

int brute(int start) {
    clearBoard();
    int row = start / 8, col = start % 8, moves = 0;
    chessBoard[row][col] = 1;
    while (true) {
        int open[8], n = 0;
        for (int k = 0; k < 8; k++)
            if (isFree(row + vertical[k], col + horizontal[k])) open[n++] = k;
        if (n == 0) break;
        int k = open[rand() % n];
        row += vertical[k];
        col += horizontal[k];
        moves++;
        chessBoard[row][col] = moves + 1;
    }
    return moves;
}
