// A stopwatch for CPU time.
#ifndef TIMING_H
#define TIMING_H

void startTiming();   // starts again from zero
double stopTiming();  // the microseconds of CPU time since startTiming()

#endif
