// Watches the calls of a program in C, C++ or Rust, and notes how its functions recurse.
// src/programs/recursion.rs explains the figures.
//
// The compiler calls a hook at the start of each function. Rust has none for the end, so a call
// is taken to have ended when a later one begins at the same height of the stack, or above it.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_FUNCTIONS = 1 << 16, MOST_CALLS = 1 << 16, PLAIN_DEPTHS = 256 };

struct function {
    uintptr_t address;
    unsigned long active, depth, branches, roots;
    int has_just_returned;
};

struct call {
    struct function *function;
    uintptr_t height;
};

static _Thread_local struct function *functions;
static _Thread_local struct call *calls;
static _Thread_local size_t function_count, call_count;

static int is_power_of_two(unsigned long number) { return (number & (number - 1)) == 0; }

static void note(const struct function *function) {
    const char *name = getenv("TOUR_CALLS");
    FILE *file = name && function->depth > 1 ? fopen(name, "a") : NULL;
    if (!file) return;
    fprintf(file, "%p %lu %lu %lu\n", (const void *)function, function->depth, function->branches,
            function->roots);
    fclose(file);
}

// A hash table with linear probing. Returns NULL if it is full.
static struct function *function_at(uintptr_t address) {
    size_t index = address % MOST_FUNCTIONS;
    while (functions[index].address != address && functions[index].address != 0)
        index = (index + 1) % MOST_FUNCTIONS;
    if (functions[index].address == 0) {
        if (function_count == MOST_FUNCTIONS - 1) return NULL;
        function_count++;
        functions[index].address = address;
    }
    return &functions[index];
}

// Ends the calls that cannot enclose a new one. A function that was inlined has the height of its
// caller, so at the same height only an earlier call of the same function is known to have ended.
static void end_calls(const struct function *function, uintptr_t height) {
    size_t open = call_count;
    while (open > 0 && calls[open - 1].height < height) open--;
    for (size_t level = open; level > 0 && calls[level - 1].height == height; level--)
        if (calls[level - 1].function == function) open = level - 1;
    while (call_count > open) {
        struct function *ended = calls[--call_count].function;
        ended->active--;
        ended->has_just_returned = 1;
    }
}

static void begin_call(uintptr_t address, uintptr_t height) {
    if (!functions) functions = calloc(MOST_FUNCTIONS, sizeof *functions);
    if (!calls) calls = calloc(MOST_CALLS, sizeof *calls);
    struct function *function = functions && calls ? function_at(address) : NULL;
    if (!function) return;
    end_calls(function, height);
    if (call_count == MOST_CALLS) return;
    calls[call_count++] = (struct call){function, height};

    int is_news = 0;
    if (function->active == 0) is_news = is_power_of_two(++function->roots);
    else if (function->has_just_returned) is_news = is_power_of_two(++function->branches);
    function->has_just_returned = 0;
    if (++function->active > function->depth) {
        function->depth = function->active;
        is_news |= function->depth <= PLAIN_DEPTHS || function->depth % PLAIN_DEPTHS == 0;
    }
    if (is_news) note(function);
}

// For -finstrument-functions.
void __cyg_profile_func_enter(void *function, void *caller) {
    (void)caller;
    begin_call((uintptr_t)function, (uintptr_t)__builtin_frame_address(0));
}

void __cyg_profile_func_exit(void *function, void *caller) { (void)function, (void)caller; }

// For LLVM's sanitizer coverage, which rustc can turn on.
void __sanitizer_cov_trace_pc(void) {
    begin_call((uintptr_t)__builtin_return_address(0), (uintptr_t)__builtin_frame_address(0));
}
