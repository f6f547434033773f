// The driver: runs both algorithms from every square, and reports their lengths and times.
//
// Author:  your name
// Section: your course and section
#include "tour.h"

#include <cstdlib>
#include <ctime>
#include <iostream>

#include "timing.h"

int chessBoard[8][8];
int accessibility[8][8];
const int horizontal[8] = {2, 1, -1, -2, -2, -1, 1, 2};
const int vertical[8] = {-1, -2, -2, -1, 1, 2, 2, 1};

int main() {
    std::srand(std::time(nullptr));  // once, here, and never inside an algorithm

    // Your code goes here. For brute, and then for heuristic:
    //
    //   call it a multiple of 64 times, on every start from 0 to 63 equally often;
    //   count the tours of each length, from 0 to 63 moves;
    //   time all the calls together, with startTiming() and stopTiming();
    //   print the counts, the time per tour, and the time per move.
}
