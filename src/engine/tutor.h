/* What a lesson adds for the classroom: questions, reasons, random inputs and a cost to compare. */
#ifndef ENGINE_TUTOR_H
#define ENGINE_TUTOR_H

#include "base/random.h"
#include "engine/lesson.h"
#include "engine/question.h"

/*
 * A step's question is made from the step that settles a decision, and asked at the one before it.
 * False if the step settles none. The reason is never empty.
 */
bool question_settled_at(const Lesson *lesson, const Moment *moment, Arena *arena,
                         Question *question);

enum { MOST_SOURCES = 64 };

typedef struct {
    Text words;
    Subject sources[MOST_SOURCES]; /* what it came from */
    size_t count;
    Step step; /* optional: where it was settled, if not at the last step about it */
} Explanation;

/* Sources past MOST_SOURCES are left out. */
void explanation_cite(Explanation *explanation, Subject source);

typedef struct {
    Random random;
    const Value *given; /* by key: those that are set are the user's, and will be kept */
    Settings keys;

    /* For Tutor.vary: the input to resemble, and the keys `count` and `height`, or 0. */
    const void *model;
    int64_t count;
    int height;
} Invention;

void invention_set(Invention *invention, const char *key, const char *value);

/* What the textbook says that a run costs. */
typedef struct {
    const char *formula; /* "n²/4" */
    double value;
} Curve;

enum { MOST_CURVES = 2 };

typedef struct {
    Curve items[MOST_CURVES]; /* up to the first that has no formula */
} Curves;

typedef struct Tutor {
    Kinds decisions;
    /* For a step of one of those kinds. False if it is too plain to ask about. */
    bool (*ask)(const Moment *settled, Question *question);

    /* How the thing got its value, or why it has none yet, for any subject in the picture. */
    void (*explain)(const Moment *moment, Subject subject, Explanation *explanation);

    /* A random input that fits the projector. Draw no two numbers in one expression. */
    void (*invent)(Invention *invention);
    /*
     * A random input of the model's shape, and of its size unless that is given. Those for one
     * model should take about the same work and have many different answers. It must set every key
     * that depends on the input; an empty value takes a key away. invent() cannot serve for this,
     * since what a seed makes may not change.
     */
    void (*vary)(Invention *invention);
    Range counts;    /* that it takes; none if `count` means nothing here */
    int most_height; /* likewise */
    /* Optional: inputs are drawn until one is solved in a way that shows the lesson's point. */
    bool (*is_instructive)(const Moment *end);

    /* So far: "7 leaves read". */
    Label (*cost)(const Moment *moment);
    /* For a chart: the number behind that cost, from no more than Lesson.report may use. */
    double (*total_cost)(const Moment *end);
    const char *cost_unit;               /* marked with N_(): "leaves read" */
    Curves (*curves)(const void *input); /* optional */
    /* Optional: the keys of a second run that is worth comparing with: "prune=no". */
    Label (*contrast)(const void *input);
} Tutor;

#endif
