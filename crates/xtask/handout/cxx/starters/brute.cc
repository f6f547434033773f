// A random walk: move to any free square in reach, each equally likely, until there is none.
//
// Author:  your name
// Section: your course and section
#include <cstdlib>

#include "board.h"
#include "tour.h"

int brute(int start) {
    (void)start;  // Delete this line once you use it.

    // Your code goes here. You will want:
    //
    //   clearBoard()                  before anything else
    //   start / 8, start % 8          the row and the column of the first square
    //   chessBoard[row][column]       0 if the square is free; number your steps there, from 1
    //   vertical[k], horizontal[k]    what move k, from 0 to 7, adds to the row and the column
    //   rand() % n                    a number from 0 to n - 1
    return 0;  // the moves made
}
