/* Runs a program and measures it from outside. A command is a list of words that ends with NULL. */
#ifndef TESTS_BENCH_PROCESS_H
#define TESTS_BENCH_PROCESS_H

#include <sys/types.h>
#include <time.h>

#define COMMAND(...) ((const char *const[]){__VA_ARGS__, NULL})

#define RIGHT "\033OC"
#define LEFT "\033OD"
#define HOME "\033OH"
#define END "\033OF"

typedef struct {
    double cpu_ms;
    double peak_mb; /* resident */
} Cost;

double milliseconds_on(clockid_t clock);

/* The least of each figure: whatever else the machine does can only add to them. */
Cost cheaper(Cost a, Cost b);

/* Runs it to a successful end, and throws its output away. */
Cost cost_of(const char *const *command);

typedef struct {
    unsigned short columns, rows;
} Screen;

/* A program on a pseudo-terminal. */
typedef struct {
    pid_t pid;
    const char *name; /* for complaints */
    int terminal;
    int status; /* its file in /proc */
    clockid_t cpu_clock;
} Session;

/* From a cause to the last byte of the screen that answers it. */
typedef struct {
    double wall_ms, cpu_ms;
} Delay;

Delay session_open(Session *session, Screen screen, const char *const *command);

/* The keys must change the screen. */
Delay session_press(const Session *session, const char *keys);

/* Waits until the program has stopped working in the background, and has shown the outcome. */
void session_settle(const Session *session);

Cost session_close(const Session *session);

#endif
