/* Times one traversal of an array of 32-bit words and prints CPU nanoseconds per access, the least of REPEATS.
 *
 *     traverse REPEATS SNAKE TRIPS STRIDE [TRIPS STRIDE ...]      loops outermost first; SNAKE is 0 or 1
 *
 * The offsets are listed beforehand, so every traversal runs the same instructions and differs only in its addresses.
 */
#define _POSIX_C_SOURCE 200809L
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_LOOPS = 8, MAX_WORDS = 1 << 26, MIN_ACCESSES_PER_TIMING = 1 << 22 };

static void fail(const char *message) {
    fprintf(stderr, "traverse: error: %s\n", message);
    exit(2);
}

static size_t argument(const char *text, long low, long high) {
    char *end;
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < low || value > high) fail("an argument is not a whole number in its range");
    return (size_t)value;
}

static double cpu_nanoseconds(void) {
    struct timespec now;
    if (clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now)) fail("no CPU-time clock");
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

int main(int argc, char **argv) {
    if (argc < 5 || argc % 2 == 0 || argc > 3 + 2 * MAX_LOOPS) fail("usage: traverse REPEATS SNAKE TRIPS STRIDE ...");
    size_t repeats = argument(argv[1], 1, 1000), snake = argument(argv[2], 0, 1);
    size_t trips[MAX_LOOPS], strides[MAX_LOOPS], words = 1;
    int loops = (argc - 3) / 2;
    for (int k = 0; k < loops; k++) {
        trips[k] = argument(argv[3 + 2 * k], 1, MAX_WORDS);
        strides[k] = argument(argv[4 + 2 * k], 1, MAX_WORDS);
        if (trips[k] > MAX_WORDS / words) fail("more than 2^26 words");
        words *= trips[k];
    }

    uint32_t *offsets = malloc(words * sizeof *offsets);
    volatile uint32_t *data = calloc(words, sizeof *data); /* volatile: one scalar load per access, in order */
    if (!offsets || !data) fail("out of memory");
    for (size_t i = 0; i < words; i++) {
        size_t outer = i, offset = 0;
        for (int k = loops - 1; k >= 0; k--) {
            size_t trip = outer % trips[k];
            outer /= trips[k];
            offset += (snake && outer % 2 ? trips[k] - 1 - trip : trip) * strides[k];
        }
        if (offset >= words || data[offset]) fail("the loops do not visit every word exactly once");
        data[offset] = 1;
        offsets[i] = (uint32_t)offset;
    }

    size_t passes = (MIN_ACCESSES_PER_TIMING + words - 1) / words;
    double best = 0;
    for (size_t repeat = 0; repeat < repeats; repeat++) {
        size_t sum = 0;
        double start = cpu_nanoseconds();
        for (size_t pass = 0; pass < passes; pass++)
            for (size_t i = 0; i < words; i++) sum += data[offsets[i]];
        double elapsed = cpu_nanoseconds() - start;
        if (sum != passes * words) fail("wrong checksum");
        if (repeat == 0 || elapsed < best) best = elapsed;
    }
    printf("%.4f\n", best / (double)(passes * words));
    return 0;
}
