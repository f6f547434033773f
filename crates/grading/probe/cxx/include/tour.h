// The board, the knight's moves, and the two algorithms.
#ifndef TOUR_H
#define TOUR_H

// tour.cc defines these four.
extern int chessBoard[8][8];     // [row][column]: 0 if the square is free, else its step from 1
extern int accessibility[8][8];  // from how many free squares a square can be reached
extern const int horizontal[8];  // move k goes horizontal[k] columns to the right
extern const int vertical[8];    // and vertical[k] rows down

// Each clears the board, walks from square `start` (0 to 63: row * 8 + column) until the knight is
// stuck, and returns the moves made (0 to 63). Standing on the start square is not a move.
int brute(int start);      // brute.cc: to any free square in reach, each equally likely
int heuristic(int start);  // heuristic.cc: to the free square with the lowest accessibility

#endif
