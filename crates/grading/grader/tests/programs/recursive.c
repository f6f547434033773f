#include <stdio.h>

static const int down[8] = {2, 1, -1, -2, -2, -1, 1, 2};
static const int right[8] = {1, 2, 2, 1, -1, -2, -2, -1};
static int n, board[16][16];

static int visit(int row, int col, int step) {
    if (row < 0 || row >= n || col < 0 || col >= n || board[row][col]) return 0;
    board[row][col] = step;
    if (step == n * n) return 1;
    for (int k = 0; k < 8; k++)
        if (visit(row + down[k], col + right[k], step + 1)) return 1;
    board[row][col] = 0;
    return 0;
}

int main(void) {
    printf("Size of the board: ");
    if (scanf("%d", &n) != 1) return 1;
    if (!visit(0, 0, 1)) {
        puts("There is no solution.");
        return 0;
    }
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) printf("%3d", board[row][col]);
        puts("");
    }
    return 0;
}
