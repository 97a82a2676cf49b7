/* What fibnim's picture shows, in a terminal and on paper alike. */
#ifndef LESSONS_FIBNIM_MARKS_H
#define LESSONS_FIBNIM_MARKS_H

#include "figure/tree.h"
#include "lessons/fibnim/fibnim.h"

/* The stones of one term, or those that are in none yet. */
typedef struct {
    int64_t size;
    Ink ink; /* of its number */
    bool is_term;
} Group;

int fibnim_group_count(const Fibnim *state);
Group fibnim_group(const Moment *moment, int index);
int64_t fibnim_being_taken(const Moment *moment);

/* The number of the move that the limit on show is for, and its pile. */
int fibnim_limited_move(const Moment *moment);
Heap fibnim_limited_heap(const Moment *moment);

/* Of a Fibonacci number, in the list of them all. */
Ink fibnim_ruler_ink(const Moment *moment, int64_t number);

/* tree.c, for an input that has nodes */
int fibnim_node_at(const FibnimInput *input, Route route);
Tree fibnim_tree(const Moment *moment, Arena *arena);

static inline Role fibnim_player_role(int move)
{
    return move % 2 == 0 ? ROLE_FIRST : ROLE_SECOND;
}

#endif
