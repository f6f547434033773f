// A sample submission that is right.
#include <stdio.h>

static const int down[8] = {2, 1, -1, -2, -2, -1, 1, 2};
static const int right[8] = {1, 2, 2, 1, -1, -2, -2, -1};
static int size, steps[8][8];

static int search(int row, int col, int step) {
    if (row < 0 || row >= size || col < 0 || col >= size || steps[row][col]) return 0;
    steps[row][col] = step;
    if (step == size * size) return 1;
    for (int move = 0; move < 8; move++) {
        if (search(row + down[move], col + right[move], step + 1)) return 1;
    }
    steps[row][col] = 0;
    return 0;
}

int main(void) {
    if (scanf("%d", &size) != 1 || size > 8) return 1;
    if (!search(0, 0, 1)) {
        puts("There is no solution.");
        return 0;
    }
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) printf("%3d", steps[row][col] - 1);
        putchar('\n');
    }
    return 0;
}
