/* Rows of cells: from lines, from a spreadsheet's file, or from lists in brackets. */
#ifndef INPUT_GRAPH_TABLE_H
#define INPUT_GRAPH_TABLE_H

#include "input/list.h"

typedef struct {
    const Span *cells;
    size_t count;
} Row;

typedef struct {
    Span *cells; /* of all the rows, one after another */
    size_t cell_count;
    Row *rows;
    size_t count;
    char delimiter;    /* of a spreadsheet's file; else 0 */
    bool is_bracketed; /* [(1, 2), (2, 3)] */
    bool has_heads;    /* each row is written a: b c */
    bool is_too_long;  /* why it was refused, if so */
} Table;

/* Whether it has more than one line, or lists within a list, or keys, or groups like "a b, b c". */
bool is_table(const char *text);

bool table_read(const char *text, size_t most_cells, Poll poll, Arena *arena, Table *table,
                Error *error);

/* From its first cell to its last, as it was written. */
static inline Span row_text(Row row)
{
    const Span last = row.cells[row.count - 1];
    return span_between(row.cells[0].start, last.start + last.length);
}

/* Refuses a row in which a comma or a space may be part of a number. */
bool row_is_unambiguous(const Table *table, Row row, Error *error);

/* False for a cell that is not just digits. */
bool cell_number(Span cell, int64_t *number);

/* How many cells each row from `first` on has; 0 if they differ, or there is none. */
size_t table_width(const Table *table, size_t first);

#endif
