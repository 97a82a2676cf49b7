/*
 * Planning "at most k?" by dynamic programming: a cell for each position holds the least that it
 * can cost at worst, and the first question that achieves it. The table is then a Strategy.
 */
#ifndef LESSONS_GUESSING_TABLE_H
#define LESSONS_GUESSING_TABLE_H

#include "lessons/guessing/game.h"

typedef struct {
    int64_t cost;
    int64_t cut; /* how many numbers a yes leaves */
    Stamp stamp;
} Entry;

/*
 * With prices it matters where a range lies: the row is its low end and the column its high end.
 * Without them only its size does, which is the column, and the row is the noes left.
 */
typedef struct Table {
    const int64_t *prices;
    int rows, columns;
    Entry *entries;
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

static inline int slot_index(const Table *table, Slot slot)
{
    return (slot.row - 1) * table->columns + slot.column - 1;
}

static inline Entry *table_entry(const Table *table, Slot slot)
{
    return &table->entries[slot_index(table, slot)];
}

static inline Subject slot_subject(const Table *table, Slot slot)
{
    return answer_subject(MAX_ANSWERS) + (Subject)slot_index(table, slot);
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

int64_t table_cost(const Table *table, Position position);

/* "At most k?" with its price, and the most that a game which opens so can cost. */
Split table_split(const Table *table, Position position, int64_t k);
int64_t table_worst(const Table *table, const Split *question);

/* The frame, with an empty table for its strategy. Takes step 0. */
Guess *table_begin(Trace *trace, const GuessInput *input, int rows);

void table_write(Trace *trace, const Table *table, Position cell, int64_t cost, int64_t cut);

/* Tries every first question. The cells of the smaller positions must be filled. */
void table_fill(Trace *trace, Guess *game, Position cell);

/* Reads the tree from the full table, and plays the game on it. */
void table_play(Trace *trace, const GuessInput *input, Guess *game);

#endif
