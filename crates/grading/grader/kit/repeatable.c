// Makes a program do the same in every run. The grader loads this library ahead of the C library, and
// it answers for the clocks, the process number and the system's randomness: all that seeds come from.
// For a whole program it also skips sleep, and saves the output when the time is up.
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

// The C library's own function of a name.
#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

enum { THOUSAND = 1000, MILLION = 1000000, START_OF_2020 = 1577836800 };

// No process has so high a number, so a signal that is sent to it reaches nobody.
enum { PROCESS_NUMBER = 5 * MILLION };

// Java's virtual machine needs the real clocks. Its programs read them through the JVM_ functions below.
extern void JLI_Launch(void) __attribute__((weak));
#define IS_JAVA (JLI_Launch != NULL)

static uint64_t elapsed, draws;

static int skips_sleep;

// The program is about to die, so it matters little that a signal may find the stream half changed.
static void on_time_up(int number) {
    fflush_unlocked(stdout);
    signal(number, SIG_DFL);
    raise(number);
}

__attribute__((constructor)) static void begin(void) {
    skips_sleep = getenv("TOUR_SKIPS_SLEEP") != NULL;
    if (skips_sleep) signal(SIGXCPU, on_time_up);
}

// Time passes only by sleeping, and by a microsecond for each look at a clock.
uint64_t tour_pass_time(uint64_t microseconds) {
    return __atomic_add_fetch(&elapsed, microseconds, __ATOMIC_RELAXED);
}

static uint64_t now(clockid_t which) {
    const int is_calendar = which == CLOCK_REALTIME || which == CLOCK_REALTIME_COARSE;
    return tour_pass_time(1) + (is_calendar ? (uint64_t)START_OF_2020 * MILLION : 0);
}

static struct timespec as_timespec(uint64_t microseconds) {
    return (struct timespec){microseconds / MILLION, microseconds % MILLION * THOUSAND};
}

int clock_gettime(clockid_t which, struct timespec *reading) {
    if (IS_JAVA) return REAL(clock_gettime)(which, reading);
    *reading = as_timespec(now(which));
    return 0;
}

int gettimeofday(struct timeval *reading, void *zone) {
    (void)zone;
    struct timespec exact;
    clock_gettime(CLOCK_REALTIME, &exact);
    *reading = (struct timeval){exact.tv_sec, exact.tv_nsec / THOUSAND};
    return 0;
}

time_t time(time_t *reading) {
    struct timespec exact;
    clock_gettime(CLOCK_REALTIME, &exact);
    if (reading) *reading = exact.tv_sec;
    return exact.tv_sec;
}

clock_t clock(void) { return now(CLOCK_MONOTONIC); }

// Each of Java's threads has its own clock, since the machine's own threads read it when they please.
static int64_t java_now(void) {
    static _Thread_local int64_t looks;
    return (int64_t)START_OF_2020 * MILLION + ++looks;
}

int64_t JVM_NanoTime(void) { return java_now() * THOUSAND; }
int64_t JVM_CurrentTimeMillis(void) { return java_now() / THOUSAND; }

int64_t JVM_GetNanoTimeAdjustment(void *machine, void *class, int64_t seconds) {
    (void)machine, (void)class;
    return (java_now() - seconds * MILLION) * THOUSAND;
}

int clock_nanosleep(clockid_t which, int flags, const struct timespec *wait, struct timespec *left) {
    if (IS_JAVA) return REAL(clock_nanosleep)(which, flags, wait, left);
    int64_t microseconds = wait->tv_sec * MILLION + wait->tv_nsec / THOUSAND;
    if (flags & TIMER_ABSTIME) microseconds -= now(which);
    if (microseconds <= 0) return 0;
    tour_pass_time(microseconds);
    if (skips_sleep) return 0;
    const struct timespec span = as_timespec(microseconds);
    return REAL(clock_nanosleep)(CLOCK_MONOTONIC, 0, &span, left);
}

int nanosleep(const struct timespec *wait, struct timespec *left) {
    if (IS_JAVA) return REAL(nanosleep)(wait, left);
    tour_pass_time(wait->tv_sec * MILLION + wait->tv_nsec / THOUSAND);
    return skips_sleep ? 0 : REAL(nanosleep)(wait, left);
}

int usleep(useconds_t microseconds) {
    const struct timespec wait = as_timespec(microseconds);
    return nanosleep(&wait, NULL);
}

unsigned sleep(unsigned seconds) {
    const struct timespec wait = {seconds, 0};
    return nanosleep(&wait, NULL) ? seconds : 0;
}

// Up to version 3.10, Python sleeps by waiting for no file.
int select(int count, fd_set *reads, fd_set *writes, fd_set *errors, struct timeval *wait) {
    if (count > 0 || !wait) return REAL(select)(count, reads, writes, errors, wait);
    const struct timespec span = {wait->tv_sec, wait->tv_usec * THOUSAND};
    return nanosleep(&span, NULL);
}

// Java's Thread.sleep, up to version 21 and after it.
void JVM_Sleep(void) {}
void JVM_SleepNanos(void) {}

pid_t getpid(void) { return IS_JAVA ? REAL(getpid)() : PROCESS_NUMBER; }

// SplitMix64, by Steele, Lea and Flood.
uint32_t arc4random(void) {
    uint64_t bits = __atomic_add_fetch(&draws, 0x9e3779b97f4a7c15, __ATOMIC_RELAXED);
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits >> 32;
}

uint32_t arc4random_uniform(uint32_t bound) { return (uint64_t)arc4random() * bound >> 32; }

ssize_t getrandom(void *bytes, size_t count, unsigned flags) {
    (void)flags;
    for (size_t at = 0; at < count; at++) ((uint8_t *)bytes)[at] = arc4random();
    return count;
}

int getentropy(void *bytes, size_t count) { return getrandom(bytes, count, 0) < 0; }

// Whether a file is /dev/random or /dev/urandom.
static int is_random_device(int file) {
    struct stat found;
    return fstat(file, &found) == 0 && S_ISCHR(found.st_mode) &&
           (found.st_rdev == makedev(1, 8) || found.st_rdev == makedev(1, 9));
}

ssize_t read(int file, void *bytes, size_t count) {
    return is_random_device(file) ? getrandom(bytes, count, 0) : REAL(read)(file, bytes, count);
}

size_t fread(void *bytes, size_t size, size_t count, FILE *file) {
    if (!is_random_device(fileno(file))) return REAL(fread)(bytes, size, count, file);
    getrandom(bytes, size * count, 0);
    return count;
}

// std::random_device asks the processor itself. These are its three methods in GCC's library: to open,
// to close, and to draw.
void _ZNSt13random_device7_M_initERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE(void) {}
void _ZNSt13random_device7_M_finiEv(void) {}
uint32_t _ZNSt13random_device9_M_getvalEv(void) { return arc4random(); }
