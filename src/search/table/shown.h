/* What the words and the pictures of a search with a table share. */
#ifndef SEARCH_TABLE_SHOWN_H
#define SEARCH_TABLE_SHOWN_H

#include "search/method.h"
#include "search/table/table.h"

#define FIRST_RECORD_SUBJECT FIRST_METHOD_SUBJECT

static inline const Memory *table_memory(const Moment *moment)
{
    return SEARCH_EXTRA(Memory, moment);
}

/* What this step has found in the table, whether or not it is enough; or NULL. */
const Record *table_found(const Moment *moment);
/* What this step has stored, or NULL. */
const Record *table_stored(const Moment *moment);

/* The first of `room` records to show: the newest, unless this step has found an older one. */
size_t table_first_shown(const Moment *moment, size_t room);

/* Whether the node has its value from the table. A leaf does not tell. */
static inline bool node_is_hit(const SearchNode *node)
{
    return node->progress == NODE_FINISHED && node->moves > 0 && node->found.weighed == 0;
}

Line record_way(const Record *record);
/* The node at this depth of the record's way. */
SearchNode record_node(const Moment *moment, const Record *record, int depth);
Label record_value(const Moment *moment, const Record *record);
Ink record_ink(const Moment *moment, const Record *record);

/* The names of the moves, with arrows between them. */
Label table_name_way(const Moment *moment, Line way);

enum { CARD_DIGITS = 5 };

/* For a Tree whose context is the looks of its nodes, by depth. */
void table_copy_look(const void *context, Route route, TreeNode *look);

/* A small board on its own, with the fields under it. */
Part table_card(const Moment *moment, const SearchNode *node, const NodeField *fields, int count,
                const Figure *figure);

void table_narrate(const Moment *moment, Text *text);
void table_measure(const Moment *moment, Gauges *gauges);
bool table_ask(const Moment *settled, Question *question);
void table_ask_about_run(const Moment *end, Sheet *sheet);
void table_explain(const Moment *moment, Subject subject, Explanation *explanation);
bool table_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);
extern const Illustrator table_illustrator;

#endif
