/* A lesson exports one constant Lesson, and the rest of the program works from that. */
#ifndef RUN_LESSON_H
#define RUN_LESSON_H

#include "input/exercise.h"
#include "input/keys.h"
#include "run/result.h"
#include "run/trace.h"

typedef enum { TOPIC_ONLINE, TOPIC_GUESSING, TOPIC_GAMES, TOPIC_SEARCH, TOPIC_COUNT } Topic;

/* A set of step kinds: AT(PLACE) | AT(TAKE_BACK). */
typedef uint32_t Kinds;
#define AT(kind) ((Kinds)1 << (kind))

enum { CODE_MAX_WIDTH = 42, MAX_GAUGES = 5 };

/* A listing ends with a line that has no text. */
typedef struct {
    const char *text;
    Kinds kinds; /* the steps at which this is the current line */
} CodeLine;

/* The live values beside the pseudocode. */
typedef struct {
    struct {
        const char *name;
        Label value;
    } items[MAX_GAUGES];
    size_t count;
} Gauges;

void gauge(Gauges *gauges, const char *name, Label value);

/* The lesson as contest sites pose it. */
typedef struct {
    const char *format; /* of the input and of the answer, for `help` */
    bool (*read)(ExerciseFile *file, Error *error);
    /* Writes the line that they expect, and in `hint` anything that the user should know. */
    void (*answer)(const Moment *end, Text *line, Text *hint);
} Exercise;

/* How a lesson that is made at run time is drawn in the picture of a real one. */
typedef struct {
    const struct Lesson *lesson;
    const void *input;
    Moment (*depict)(const Moment *moment); /* one of its own, as one of that lesson's */
    const char *listing_title;
} Borrowing;

typedef struct Lesson {
    const char *name;
    const char *title;
    Topic topic;
    const char *summary; /* one line */
    const char *rules;   /* paragraphs, split by \n */
    const Key *keys;

    /* Checks the keys against each other and builds the input, or blames one with fail_key(). */
    bool (*prepare)(const Value *values, Arena *arena, const void **input, Error *error);
    /* Optional: the checks that take a search, and so must be open to cancelling. */
    bool (*check_cost)(const void *input, Poll poll, Error *error);
    /* Optional: fails, with the reason, for an input that can be solved but has no steps. */
    bool (*can_step)(const void *input, Error *error);
    Algorithm *run;

    Kinds events;
    const char *event_name; /* "a cut, or a new best move" */
    const CodeLine *(*code)(const Moment *moment);
    void (*narrate)(const Moment *moment, Text *text);
    void (*measure)(const Moment *moment, Gauges *gauges);
    /* Only the input and the frame of `end` may be used. */
    void (*report)(const Moment *end, Result *result);

    const Exercise *exercise; /* optional */

    const struct Tutor *tutor;

    /* To be played, a lesson has one of these; see game.h. */
    const struct Game *game;
    const struct Feed *feed;

    const Borrowing *borrowing; /* NULL in every lesson of the registry */
} Lesson;

const char *topic_title(Topic topic);

/* The index of the current line in the listing, or -1. */
int code_current_line(const CodeLine *code, const Moment *moment);

/* Runs the lesson with nobody watching, and returns where it ended. `poll` may not cancel. */
Moment lesson_solve(const Lesson *lesson, const void *input, Poll poll, Arena *arena);

#endif
