// Stands in for the other four modules under a student's main, and notes how they are called.
#include <dlfcn.h>

#include "common.h"
#include "tour.h"

namespace {

struct StandIn {
    const char *name;
    // Time passes only in tours. The figures are unlike any count, so they can be found in the output.
    int microsecondsPerMove;
    // Five lengths, and after how many of each 64 calls the next takes over.
    int lengthsInTurn[5], turnEnds[5];
    long calls, starts[64], lengths[64];
    // Calls since the timer was last started or read, and those that it has covered.
    long pending, timed, readings;
};

StandIn standIns[2] = {
    {"brute", 137, {4, 26, 37, 48, 63}, {5, 13, 26, 43, 64}, 0, {}, {}, 0, 0, 0},
    {"heuristic", 349, {41, 55, 59, 61, 63}, {3, 9, 18, 29, 64}, 0, {}, {}, 0, 0, 0},
};
double now, startedAt = -1;
bool isMixed, isOffTheBoard;

// The system's clocks move too, where the grader answers for them, for a driver that reads those.
void passTime(uint64_t microseconds) {
    static const auto passSystemTime = (uint64_t(*)(uint64_t))dlsym(RTLD_DEFAULT, "tour_pass_time");
    if (passSystemTime) passSystemTime(microseconds);
    now += microseconds;
}

int walk(StandIn &algorithm, int start) {
    static unsigned char route[128], place[64];
    if (route[0] == route[1]) {
        if (read(open("route", O_RDONLY), route, 64) != 64) _exit(2);
        for (int step = 0; step < 64; step++) place[route[64 + step] = route[step]] = step;
    }
    if (start < 0 || start > 63) {
        if (!isOffTheBoard) note("stray-start %d\n", start);
        isOffTheBoard = true;
        start = 0;
    }
    const int call = algorithm.calls++ % 64;
    int turn = 0;
    while (call >= algorithm.turnEnds[turn]) turn++;
    const int moves = algorithm.lengthsInTurn[turn];
    algorithm.starts[start]++;
    algorithm.lengths[moves]++;
    algorithm.pending += startedAt >= 0;
    passTime(moves * algorithm.microsecondsPerMove);
    clearBoard();
    for (int step = 0; step <= moves; step++) {
        const int square = route[place[start] + step];
        chessBoard[square / 8][square % 8] = step + 1;
    }
    return moves;
}

void noteAll(const char *name, const char *key, const long *numbers, int count) {
    note("%s-%s", name, key);
    for (int at = 0; at < count; at++) note(" %ld", numbers[at]);
    note("\n");
}

void lastWords() {
    for (const StandIn &algorithm : standIns) {
        noteAll(algorithm.name, "starts", algorithm.starts, 64);
        noteAll(algorithm.name, "lengths", algorithm.lengths, 64);
        note("%s-timed %ld\n", algorithm.name, algorithm.timed);
        note("%s-readings %ld\n", algorithm.name, algorithm.readings);
        note("%s-move-time %d\n", algorithm.name, algorithm.microsecondsPerMove);
    }
    note("moves");
    for (int move = 0; move < 8; move++) note(" %d %d", horizontal[move], vertical[move]);
    note("\n%s%sfinished\n", isMixed ? "mixed\n" : "", startedAt < 0 ? "never-started\n" : "");
}

}  // namespace

int brute(int start) { return walk(standIns[0], start); }
int heuristic(int start) { return walk(standIns[1], start); }

void clearBoard() { memset(chessBoard, 0, sizeof chessBoard); }

// A board's numbers would hide those that the judge looks for.
void printBoard() {}

void startTiming() {
    startedAt = now;
    for (StandIn &algorithm : standIns) algorithm.pending = 0;
}

double stopTiming() {
    isMixed |= standIns[0].pending && standIns[1].pending;
    for (StandIn &algorithm : standIns) {
        algorithm.readings += algorithm.pending > 0;
        algorithm.timed += algorithm.pending;
        algorithm.pending = 0;
    }
    return startedAt < 0 ? 0 : now - startedAt;
}
