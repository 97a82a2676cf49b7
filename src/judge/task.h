/*
 * A lesson as a task for a program: a table of calls, and the dialogue in which lines go in and
 * replies come out. Neither knows of any process.
 */
#ifndef JUDGE_TASK_H
#define JUDGE_TASK_H

#include "activity/activity.h"
#include "engine/lesson.h"

typedef struct Dialogue Dialogue;

typedef enum { TAKES_NOTHING, TAKES_NUMBER, TAKES_WORD } ArgumentKind;

/* A table ends with a call that has no usage. */
typedef struct {
    const char *usage; /* its name first: "depart X" */
    ArgumentKind takes;
    /* Of a wrong call, the error says what would have been right. NULL if it asks for a fact. */
    bool (*answer)(Dialogue *dialogue, Error *error);
    const char *meaning; /* of the fact, for the story: "the number of pumps" */
    int64_t fact;
} Call;

typedef struct {
    const Lesson *lesson;
    const Call *calls;
    /* Optional: makes the state, and adds the facts. */
    void (*begin)(Dialogue *dialogue);
    /* Whether the program may exit now. Says what it has achieved, or else what is still due. */
    bool (*is_done)(const Dialogue *dialogue, Text *words);
    /* How far the picture follows the lesson's run. A task without this is a duel. */
    bool (*has_reached)(const void *state, const Moment *moment);
} Task;

struct Dialogue {
    const Task *task;
    const void *input;
    void *state; /* the task's own */
    Call *calls;
    size_t call_count;
    Arena arena;

    /* In a duel the program has side 0, and the lesson's Game referees. */
    Match match;
    size_t told; /* the moves that the program knows of: the match answers each one at once */

    /* The latest call, and what comes of it. */
    int64_t number; /* from 1 */
    Span line, argument;
    int64_t value; /* of an argument that is a number */
    Text reply;    /* "ok" if it is left empty */
    Text story;    /* for those who watch */
    bool is_idle;  /* the task is no further on */
    bool is_last;  /* the reply is "end" */
};

bool task_find(const Lesson *lesson, const Task **task, Arena *arena, Error *error);

/* It must not be moved while it is open. */
void dialogue_open(Dialogue *dialogue, const Task *task, const void *input);
void dialogue_close(Dialogue *dialogue);

/* Adds a call that only asks for a number. */
void dialogue_add_fact(Dialogue *dialogue, const char *name, const char *meaning, int64_t fact);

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

/* One of the game's sentences, as a part of the verdict: no capital, and no full stop. */
void duel_quote(Text *text, const char *sentence);

static inline bool duel_has_answer(const Dialogue *dialogue)
{
    return dialogue->told < dialogue->match.count;
}

#endif
