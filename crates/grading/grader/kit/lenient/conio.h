// The console of DOS and Windows, as far as a program without a keyboard needs it.
#ifndef LENIENT_CONIO_H
#define LENIENT_CONIO_H

static inline int getch(void) { return '\r'; }
static inline int kbhit(void) { return 1; }
static inline void clrscr(void) {}
#define _getch getch
#define getche getch
#define _getche getch
#define _kbhit kbhit

#endif
