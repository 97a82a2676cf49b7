/*
 * A lesson as a task for a program: a table of calls, and the dialogue in which lines go in and
 * replies come out. Neither knows of any process.
 */
#ifndef JUDGE_TASK_H
#define JUDGE_TASK_H

#include "activity/activity.h"
#include "engine/lesson.h"

typedef struct Dialogue Dialogue;

typedef enum { TAKES_NOTHING, TAKES_NUMBER, TAKES_WORD, TAKES_PAIR, TAKES_NUMBERS } ArgumentKind;

enum { MOST_CALL_NUMBERS = 8 };

/* A table ends with a call that has no usage. */
typedef struct {
    const char *usage; /* its name first: "depart X" */
    ArgumentKind takes;
    /* Of a wrong call, the error says what would have been right. NULL if it asks for a fact. */
    bool (*answer)(Dialogue *dialogue, Error *error);
    const char *story; /* of a fact */
    int64_t fact;
} TaskCall;

typedef struct {
    const Lesson *lesson;
    const TaskCall *calls;
    /* Optional: makes the state, and adds the facts. */
    void (*begin)(Dialogue *dialogue);
    /* Whether the program may exit now. Says what it has achieved, or else what is still due. */
    bool (*is_done)(const Dialogue *dialogue, Text *words);
    /*
     * The picture follows the lesson's run so far, or is the task's own. A task with neither of
     * these is a duel.
     */
    bool (*has_reached)(const void *state, const Moment *moment);
    Moment (*depict)(const Dialogue *dialogue);
    JudgedPicture picture;
    /* Optional: refuses an input that the calls cannot tell the program about. */
    bool (*check)(const void *input, Error *error);
    /* Optional: up to three values for those who watch. */
    void (*measure)(const Dialogue *dialogue, Gauges *gauges);
} Task;

struct Dialogue {
    const Task *task;
    const void *input;
    void *state; /* the task's own */
    TaskCall *calls;
    size_t call_count;
    Arena arena;

    /* In a duel the lesson's Game referees. begin() may change the input, and the side from 0. */
    int side;
    Match match;
    size_t told; /* the moves that the program knows of: the match answers each one at once */

    /* The latest call, and what comes of it. */
    int64_t number; /* from 1 */
    Span line, argument;
    int64_t value; /* of an argument that is a number; or the first */
    int64_t values[MOST_CALL_NUMBERS];
    size_t value_count;
    Text reply;         /* "ok" if it is left empty */
    Text story;         /* for those who watch */
    bool is_idle;       /* the task is no further on */
    bool is_last;       /* the reply is "end" */
    int64_t idle_calls; /* in a row */

    /*
     * The first call that was legal but poor. If the program is rejected, that is where it began.
     */
    int64_t blamed;
    Text blame;
};

/* NULL for a lesson that has none. */
const Task *task_of(const Lesson *lesson);

/* Says which lessons have one, or why the scene's input cannot be judged. */
bool task_find(const Scene *scene, const Task **task, Arena *arena, Error *error);

/* It must not be moved while it is open. */
void dialogue_open(Dialogue *dialogue, const Task *task, const void *input);
void dialogue_close(Dialogue *dialogue);

/* Adds a call that only asks for a number. */
void dialogue_add_fact(Dialogue *dialogue, const char *name, const char *story, int64_t fact);
/* The format has a %s for the number. */
#define ADD_FACT(dialogue, name, format, fact)                                                     \
    dialogue_add_fact(dialogue, name, label(format, label_grouped(fact).text).text, fact)

/* Adds the sentence to the story, and keeps it if it is the first. */
void dialogue_blame(Dialogue *dialogue, const char *sentence);

/* A loop may well ask for its bound on every round, so this is far above any loop's need. */
enum { MOST_IDLE_CALLS = 10000 };

/* After a wrong call, only the picture is of any use. */
bool dialogue_answer(Dialogue *dialogue, Span line, Error *error);

/* What the lesson's view is to draw. */
Moment dialogue_picture(const Dialogue *dialogue, Arena *arena);

/* Tells the next move of the match in the story. */
const MatchMove *duel_tell(Dialogue *dialogue);

/* The program's move, which may be legal and still be criticised. NULL if it is illegal. */
const MatchMove *duel_move(Dialogue *dialogue, const char *typed, Error *error);

/* Refuses a criticised move too: a perfect opponent gives nothing back. */
bool duel_move_well(Dialogue *dialogue, const char *typed, Error *error);

static inline bool duel_has_answer(const Dialogue *dialogue)
{
    return dialogue->told < dialogue->match.count;
}

#endif
