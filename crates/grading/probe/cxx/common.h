// What the two C++ probes share. ../src/lib.rs describes their files.
#ifndef PROBE_COMMON_H
#define PROBE_COMMON_H

#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "board.h"
#include "timing.h"

extern int chessBoard[8][8], accessibility[8][8];

// All but the course's own names is hidden, so that none can clash with a student's.
namespace {

int notes = -1;
uintptr_t topOfStack;

// Writes what is known, however the program ends.
void lastWords();

__attribute__((format(printf, 1, 2))) void note(const char *format, ...) {
    char text[200];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    if (write(notes, text, length) != length) _exit(2);
}

void onSignal(int number, siginfo_t *info, void *) {
    if (number == SIGSEGV && topOfStack - uintptr_t(info->si_addr) < 16 << 20) note("overflow\n");
    lastWords();
    raise(number);
}

// This runs before the constructors of a student's globals.
__attribute__((constructor(101))) void prepare() {
    static char spareStack[1 << 16];
    stack_t stack = {};
    topOfStack = uintptr_t(&stack);
    stack.ss_sp = spareStack;
    stack.ss_size = sizeof spareStack;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_sigaction = onSignal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU, SIGXFSZ};
    // A sanitizer has more to say of a crash.
    if (!getenv("ASAN_OPTIONS"))
        for (int number : fatal) sigaction(number, &action, nullptr);
    notes = open("notes", O_WRONLY | O_CREAT | O_APPEND, 0600);
    atexit(lastWords);
}

bool tableIsSet;

}  // namespace

void initAccess() {
    // For each distance from the nearest side, by the distance from the top or the bottom.
    static const int quarter[4][4] = {{2, 3, 4, 4}, {3, 4, 6, 6}, {4, 6, 8, 8}, {4, 6, 8, 8}};
    static int table[8][8];
    if (!table[0][0])
        for (int row = 0; row < 8; row++)
            for (int col = 0; col < 8; col++)
                table[row][col] = quarter[row < 4 ? row : 7 - row][col < 4 ? col : 7 - col];
    memcpy(accessibility, table, sizeof table);
    tableIsSet = true;
}

#endif
