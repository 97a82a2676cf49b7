/*
 * The table of the games that are planned by dynamic programming. A cell for each position holds
 * the least that it can cost at worst, and the first question that achieves it.
 */
#ifndef LESSONS_GUESSING_TABLE_H
#define LESSONS_GUESSING_TABLE_H

#include "lessons/guessing/subjects.h"

enum { LIMITED_TABLE_MAX_N = 1000, COST_MAX_N = 500 };
#define COST_MAX_PRICE INT64_C(1000000000000000)

/*
 * With prices it matters where a range lies: the row is its low end and the column its high end.
 * Without them only its size does, which is the column, and the row is the noes left.
 */
typedef struct {
    const int64_t *prices;
    int rows, columns;
    int64_t **cost; /* [row][column]: C or M */
    int64_t **cut;  /* X, the x to ask about; or F, how many numbers a yes leaves */
    Stamp **stamp;
} Table;

/* Both from 1. With no noes left the row is 0, which the table does not have. */
typedef struct {
    int row, column;
} Slot;

static inline Slot table_slot(const Table *table, Position position)
{
    if (table->prices)
        return (Slot){(int)position.low, (int)position.high};
    return (Slot){(int)min_int64(position.noes, table->rows), (int)position_size(position)};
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

static inline Slot subject_slot(const Table *table, Subject subject)
{
    const int index = (int)(subject - answer_subject(MAX_ANSWERS));
    return (Slot){index / table->columns + 1, index % table->columns + 1};
}

/* The lowest of the positions that share the slot. */
static inline Position slot_position(const Table *table, Slot slot)
{
    return table->prices ? (Position){slot.row, slot.column, .noes = NOES_UNLIMITED}
                         : (Position){1, slot.column, .noes = slot.row};
}

#endif
