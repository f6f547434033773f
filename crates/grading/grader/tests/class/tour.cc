#include "tour.h"

#include <cstdio>
#include <cstdlib>

#include "timing.h"

int chessBoard[8][8], accessibility[8][8];
const int horizontal[8] = {2, 1, -1, -2, -2, -1, 1, 2};
const int vertical[8] = {-1, -2, -2, -1, 1, 2, 2, 1};

static void report(const char *name, int (*algorithm)(int), int tours) {
    int counts[64] = {}, moves = 0;
    startTiming();
    for (int tour = 0; tour < tours; tour++) {
        counts[algorithm(tour % 64)]++;
    }
    double time = stopTiming();
    for (int length = 0; length < 64; length++) {
        printf("%2d %d\n", length, counts[length]);
        moves += length * counts[length];
    }
    printf("%s: %.2f us per tour, %.2f us per move\n", name, time / tours, time / moves);
}

int main(int count, char **arguments) {
    int tours = count > 1 ? atoi(arguments[1]) : 64;
    report("brute", brute, tours);
    report("heuristic", heuristic, tours);
}
