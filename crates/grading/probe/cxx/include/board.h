// The two tables of tour.h.
#ifndef BOARD_H
#define BOARD_H

void clearBoard();  // sets every square of chessBoard to 0
void initAccess();  // sets accessibility to the numbers of an empty board: 2 in a corner, up to 8
void printBoard();  // prints chessBoard, with a dot for 0, and then an empty line

#endif
