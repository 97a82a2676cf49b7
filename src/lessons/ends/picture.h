/* How the row of ends and ends-parity looks, in a terminal and on paper. */
#ifndef LESSONS_ENDS_PICTURE_H
#define LESSONS_ENDS_PICTURE_H

#include "figure/figure.h"
#include "lessons/ends/ends.h"

typedef struct {
    const Ends *game;
    EndsKind kind;
    int digits; /* of the widest number or position */

    Stretch stretch;  /* bracketed, with both ends kept in view; may be empty */
    bool offers_ends; /* they are what this step chooses between */
    Label caption;    /* under the bracket */
} EndsRow;

static inline Role hand_role(Hand hand)
{
    return hand == HAND_FIRST ? ROLE_FIRST : ROLE_SECOND;
}

static inline Label hand_mark(Hand hand)
{
    return label(_("P%d"), hand_number(hand));
}

static inline Label hand_title(Hand hand)
{
    return label(_("Player %d"), hand_number(hand));
}

/* marks.c */

EndsRow ends_row_of(const Moment *moment);
/* The same for ends-parity, whose caption says which positions the mover can reach. */
EndsRow ends_parity_row_of(const Moment *moment);
bool ends_is_just_taken(const EndsRow *row, int position);
Ink ends_number_ink(const EndsRow *row, int position);

/* figure.c. The row must last as long as the figure. */

Part ends_row_part(const EndsRow *row, const Figure *figure);
Part ends_hands_part(const EndsRow *row);

/* sheet.c */

/* States the game and adds the row; if `asks_moves`, with boxes for when each number is taken. */
void ends_pose_row(const Ends *game, bool asks_moves, Sheet *sheet);
/* A length for a question about cost. The row's own would give every variant one answer. */
int ends_longer_count(const Ends *game, Sheet *sheet);
/* The game in which both always take the larger end, and the question about it. */
Ends ends_greedy_game(const Ends *game, Arena *arena);
void ends_ask_greedy(const Ends *game, Sheet *sheet);
/* "3 + (-1) + 2 = 4" */
const char *ends_hand_sum(const Ends *game, Hand hand, Arena *arena);

/* best/ and parity/ */

extern const Symbol ends_legend[], ends_parity_legend[];
void ends_depict(const Moment *moment, const void *layout, Figure *figure);
void ends_parity_depict(const Moment *moment, const void *layout, Figure *figure);
bool ends_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);
bool ends_parity_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);

#endif
