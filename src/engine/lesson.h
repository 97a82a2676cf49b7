/* A lesson exports one constant Lesson, and the rest of the program works from that. */
#ifndef ENGINE_LESSON_H
#define ENGINE_LESSON_H

#include "engine/listing.h"
#include "engine/result.h"
#include "engine/trace.h"
#include "input/exercise.h"
#include "input/keys.h"

typedef enum {
    TOPIC_ONLINE,
    TOPIC_GUESSING,
    TOPIC_GAMES,
    TOPIC_SEARCH,
    TOPIC_TREES,
    TOPIC_COUNT
} Topic;

enum { MAX_GAUGES = 5, PROBLEM_MAX_WIDTH = 74 };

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
    /* Optional: the line that they expect, and in `hint` anything that the user should know. */
    void (*answer)(const Moment *end, Text *line, Text *hint);
    /* How a file is written for --batch: by a layout for keys_write(), or else by a function. */
    const char *layout;
    void (*write)(const Value *values, const void *input, Text *file);
} Exercise;

/* A program's reading of a tree has a picture of its own, since it may go in any order. */
typedef enum { PICTURE_OF_LESSON, PICTURE_OF_READING } JudgedPicture;

/* How a lesson that is made at run time is drawn in the picture of a real one. */
typedef struct {
    const struct Lesson *lesson;
    const void *input;
    Moment (*depict)(const Moment *moment); /* one of its own, as one of that lesson's */
    const char *outline_title;
    JudgedPicture picture;
} DrawnAs;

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
    /* Optional: a faster way to all that `report` reads in the last frame. It takes no steps. */
    Algorithm *solve;

    Kinds events;
    const char *event_rule; /* "An event is a cut." */
    /* The few lines of pseudocode that matter at this step. */
    const CodeLine *(*outline)(const Moment *moment);
    Listing (*listing)(const void *input);
    /* The problem in one line, which stays on the screen: "Find the fewest pumps that ...". */
    void (*state_problem)(const void *input, Text *text);
    void (*narrate)(const Moment *moment, Text *text);
    void (*measure)(const Moment *moment, Gauges *gauges);
    /* Only the input and the frame of `end` may be used. */
    void (*report)(const Moment *end, Result *result);

    const Exercise *exercise; /* optional */

    const struct Tutor *tutor;
    const struct Illustrator *illustrator; /* see figure/figure.h */

    /* To be played, a lesson has one of these; see game.h. */
    const struct Game *game;
    const struct Feed *feed;

    const DrawnAs *drawn_as; /* NULL in every lesson of the registry */
} Lesson;

/* The line of `solve --brief`. Without an exercise to follow, it is the values of the result. */
void lesson_answer_briefly(const Lesson *lesson, const Moment *end, Text *line, Text *hint);

const char *topic_title(Topic topic);

/* Runs the lesson with nobody watching, and returns where it ended. `poll` may not cancel. */
Moment lesson_solve(const Lesson *lesson, const void *input, Poll poll, Arena *arena);

#endif
