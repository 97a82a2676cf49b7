/* The search with a table: what it adds to alpha-beta's frame, and to its recorder. */
#ifndef SEARCH_TABLE_TABLE_H
#define SEARCH_TABLE_TABLE_H

#include "search/recorder.h"
#include "search/table/entries.h"

/* A run that stores more is solved, but not stepped. */
enum { MOST_STEPPED_POSITIONS = 200000 };

/* One storing of a value. A position is stored again if its bound was not enough. */
typedef struct {
    uint8_t moves[SEARCH_MAX_HEIGHT]; /* the way by which the search came to it */
    int length;
    Score value;
    Bound bound;
    int64_t cost; /* the nodes that were visited below it */
    Stamp stored, replaced;
} Record;

/* At the end of the frame. */
typedef struct {
    const Record *records; /* oldest first */
    size_t count;
    size_t found;  /* by the last look-up: a record's number from 1, or 0 */
    int64_t saved; /* the sum of the costs of all hits so far */
} Memory;

static inline bool prunes(const Search *search)
{
    return search->input->prune != PRUNE_NO;
}

/* Not `is_used` if the position is new. */
Entry look_up(Search *search, Node node);
void store(Search *search, Node node, Score value, Bound bound);

Score table_record_hit(Search *search, Entry known);
#define show_hit(...) FROM_THIS_LINE(table_record_hit, __VA_ARGS__)

Search *table_open(Trace *trace, const SearchInput *input, Node *root);
void run_with_table(Search *search, Node root);

void table_run(Trace *trace, const void *input);
PassEnd table_solve(const SearchInput *input, Poll poll, Solution *solution);

#endif
