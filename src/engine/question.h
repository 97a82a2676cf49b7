/* One question of a test, with all that is needed to mark an answer and to explain it. */
#ifndef ENGINE_QUESTION_H
#define ENGINE_QUESTION_H

#include "base/language.h"
#include "engine/game.h"

/* Items are numbers or names. In a list or a set, the word "none" stands for no items. */
typedef enum {
    ANSWER_ITEMS, /* as many as the question asks for, in order: "α=3 β=∞", "4-6" */
    ANSWER_LIST,  /* any number of them, in order */
    ANSWER_SET,   /* any number of them, in any order */
} AnswerForm;

typedef struct {
    Label answer;
    const char *words; /* the wrong idea that leads to it */
} Mistake;

/* The kind of every question about the work that a whole run takes. */
#define KIND_COST N_("the cost of a run")

typedef struct {
    /* What it practises: N_("cuts"). Progress files keep these words, so they may not change. */
    const char *kind;
    Text words;
    Label answer;
    AnswerForm form;
    Move *choices; /* without any, the answer is typed */
    size_t count;
    Label *equals; /* other answers that are just as good */
    size_t equal_count;
    Mistake *mistakes;
    size_t mistake_count;
    Subject subject; /* optional: lit while it is asked */
    Text reason;     /* optional for a step's question: otherwise that step's narration */
    Moment posed;    /* optional: what to draw, if the step before would give the answer away */
} Question;

Question question_new(Arena *arena);

void question_offer(Question *question, Label choice, Subject subject);
void question_yes_or_no(Question *question, bool is_yes);

/* Another answer that is just as good, or another way in which the lesson writes this one. */
void question_accept(Question *question, Label answer);

/*
 * A usual mistake, and the answer that it gives. Where that is right by chance, it counts as right.
 */
void question_foresee(Question *question, Label answer, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
