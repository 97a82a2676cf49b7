/* How the numbers, questions, answers and cells of a picture are numbered. */
#ifndef LESSONS_GUESSING_SUBJECTS_H
#define LESSONS_GUESSING_SUBJECTS_H

#include "lessons/guessing/strategy.h"

static inline Subject number_subject(int64_t number)
{
    return 2 * (Subject)number - 1;
}

static inline Subject bit_subject(int bit)
{
    return 2 * ((Subject)bit + 1);
}

/* No two questions of a tree cut at the same place, so the first cut names a question. */
static inline Subject question_subject(const Split *split)
{
    return split->form == FORM_BIT ? bit_subject((int)split->terms[0])
                                   : 2 * (Subject)split->parts[0].high;
}

static inline Subject answer_subject(int answer)
{
    return number_subject(GUESSING_MAX_N + 1) + (Subject)answer;
}

static inline Subject slot_subject(const Table *table, Slot slot)
{
    const int index = (slot.row - 1) * table->columns + slot.column - 1;
    return answer_subject(MAX_ANSWERS) + (Subject)index;
}

static inline Subject cell_subject(const Table *table, Position cell)
{
    return slot_subject(table, table_slot(table, cell));
}

/* And back: the number itself, the last of a question's first part, or a card's bit plus 1. */
static inline int64_t subject_number(Subject subject)
{
    return (int64_t)((subject + 1) / 2);
}

static inline Slot subject_slot(const Table *table, Subject subject)
{
    const int index = (int)(subject - answer_subject(MAX_ANSWERS));
    return (Slot){index / table->columns + 1, index % table->columns + 1};
}

#endif
