// Times some work and a nap, to show that the clock counts only the work.
#include <chrono>
#include <iostream>
#include <thread>

#include "timing.h"

int main() {
    startTiming();
    volatile long sum = 0;
    for (long number = 0; number < 50000000; number++) sum = sum + number;
    std::cout << "Adding 50 million numbers: " << stopTiming() << " microseconds of CPU time\n";

    startTiming();
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    std::cout << "Sleeping for 0.2 seconds:  " << stopTiming() << " microseconds of CPU time\n";
}
