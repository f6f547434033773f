// The functions of timing.h.
#include "timing.h"

#if defined(_WIN32)

#include <windows.h>

#include <cmath>

// Windows counts CPU time in ticks of this many microseconds.
static const double TICK = 15625;

static double cpuAtStart, wallAtStart;

static double microseconds(FILETIME time) {
    return (time.dwHighDateTime * 4294967296.0 + time.dwLowDateTime) / 10;
}

static double cpuNow() {
    FILETIME created, ended, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    return microseconds(kernel) + microseconds(user);
}

static double wallNow() {
    LARGE_INTEGER count, perSecond;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&perSecond);
    return 1e6 * count.QuadPart / perSecond.QuadPart;
}

void startTiming() {
    cpuAtStart = cpuNow();
    wallAtStart = wallNow();
}

// A short run would take no ticks at all. The wall clock is finer, and is believed where it agrees.
double stopTiming() {
    const double wall = wallNow() - wallAtStart, cpu = cpuNow() - cpuAtStart;
    return std::fabs(wall - cpu) <= TICK ? wall : cpu;
}

#else

#include <ctime>

static std::clock_t atStart;

void startTiming() { atStart = std::clock(); }

double stopTiming() { return 1e6 * (std::clock() - atStart) / CLOCKS_PER_SEC; }

#endif
