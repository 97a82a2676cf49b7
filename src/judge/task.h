/* A lesson as a task for a program: a table of calls, and the state that they work on. */
#ifndef JUDGE_TASK_H
#define JUDGE_TASK_H

#include "engine/lesson.h"

/* One call, and what comes of it. */
typedef struct {
    int64_t number; /* from 1 */
    Span line, argument;
    int64_t value; /* of an argument that is a number */
    Text reply;    /* "ok" if it is left empty */
    Text story;    /* for those who watch */
    bool is_idle;  /* the task is no further on */
    bool is_last;  /* the reply is "end" */
} CallExchange;

typedef enum { TAKES_NOTHING, TAKES_NUMBER, TAKES_WORD } ArgumentKind;

/* A table ends with a call that has no usage. */
typedef struct {
    const char *usage; /* its name first: "depart X" */
    ArgumentKind takes;
    /* Of a wrong call, the error says what would have been right. */
    bool (*answer)(void *state, CallExchange *exchange, Error *error);
} Call;

typedef struct {
    const Lesson *lesson;
    const Call *calls;
    void *(*begin)(const Lesson *lesson, const void *input, Arena *arena);
    void (*close)(void *state); /* optional */
    /* Whether the program may exit now. Says what it has achieved, or else what is still due. */
    bool (*is_done)(const void *state, Text *words);
    /* What the lesson's view is to draw. */
    Moment (*picture)(const void *state, Arena *arena);
} Task;

/* The answer to a call that only asks; `meaning` is for the story: "the number of pumps". */
bool exchange_inform(CallExchange *exchange, const char *meaning, int64_t value);

/* The last moment of the lesson's run before one that has not been reached. */
Moment task_follow(const Lesson *lesson, const void *input, Arena *arena,
                   bool (*has_reached)(const void *state, const Moment *moment), const void *state);

#endif
