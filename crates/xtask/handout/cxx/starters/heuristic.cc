// The accessibility rule: move to the free square in reach that has the lowest accessibility.
//
// Author:  your name
// Section: your course and section
#include "board.h"
#include "tour.h"

int heuristic(int start) {
    (void)start;  // Delete this line once you use it.

    // Your code goes here. Break ties as you like. Besides what brute.cc uses, you will want:
    //
    //   initAccess()                  sets up the table for an empty board
    //   accessibility[row][column]    from how many free squares a square can be reached;
    //                                 keeping it true as squares fill is your job
    return 0;  // the moves made
}
