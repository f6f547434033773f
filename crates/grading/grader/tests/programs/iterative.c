#include <stdio.h>

static const int down[8] = {2, 1, -1, -2, -2, -1, 1, 2};
static const int right[8] = {1, 2, 2, 1, -1, -2, -2, -1};
static int n, board[16][16], rows[256], cols[256], tried[256];

static void print_from(int square) {
    if (square == n * n) return;
    printf(square % n == n - 1 ? "%3d\n" : "%3d", board[square / n][square % n]);
    print_from(square + 1);
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    board[0][0] = 1;
    for (int top = 0; top < n * n - 1;) {
        if (tried[top] == 8) {
            board[rows[top]][cols[top]] = 0;
            top--;
            continue;
        }
        int move = tried[top]++, row = rows[top] + down[move], col = cols[top] + right[move];
        if (row < 0 || row >= n || col < 0 || col >= n || board[row][col]) continue;
        top++;
        rows[top] = row, cols[top] = col, tried[top] = 0, board[row][col] = top + 1;
    }
    print_from(0);
    return 0;
}
