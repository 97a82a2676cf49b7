/* How the row of ends and ends-parity looks, in a terminal and on paper. */
#ifndef LESSONS_ENDS_PICTURE_H
#define LESSONS_ENDS_PICTURE_H

#include "figure/figure.h"
#include "lessons/ends/ends.h"

typedef struct {
    const Ends *game;
    EndsKind kind;
    int digits; /* of the widest number or position */

    Stretch stretch;   /* bracketed, with both ends kept in view; may be empty */
    bool offers_ends;  /* they are what this step chooses between */
    Label caption;     /* under the bracket */
    const Rune *marks; /* optional: before the odd and the even positions */
    const Role *roles; /* optional: of their tiles */
} EndsRow;

static inline int ends_digits(int64_t number)
{
    return (int)strlen(label_number(number).text);
}

static inline Role hand_role(Hand hand)
{
    return hand == HAND_FIRST ? ROLE_FIRST : ROLE_SECOND;
}

static inline const char *hand_mark(Hand hand)
{
    return hand == HAND_FIRST ? "▲" : "▼";
}

static inline Label hand_title(Hand hand)
{
    return label("%s %s", hand_mark(hand), hand_name(hand));
}

/* marks.c */

/* Without a caption, marks or roles. */
EndsRow ends_row_of(const Moment *moment);
bool ends_is_just_taken(const EndsRow *row, int position);
Ink ends_number_ink(const EndsRow *row, int position);

/* figure.c. The row must last as long as the figure. */

Part ends_row_part(const EndsRow *row, const Figure *figure);
Part ends_hands_part(const EndsRow *row);

/* sheet.c */

/* States the game and adds the row; if `asks_moves`, with boxes for when each number is taken. */
void ends_pose_row(const Ends *game, bool asks_moves, Sheet *sheet);
/* What the first player scores if both always take the larger end. */
void ends_ask_greedy(const Ends *game, Sheet *sheet);
/* "3 + (-1) + 2 = 4" */
const char *ends_hand_sum(const Ends *game, Hand hand, Arena *arena);

/* best/ and parity/ */

extern const Role ends_class_roles[2]; /* by Parity */
extern const Symbol ends_legend[], ends_parity_legend[];
void ends_depict(const Moment *moment, const void *layout, Figure *figure);
void ends_parity_depict(const Moment *moment, const void *layout, Figure *figure);
bool ends_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);
bool ends_parity_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error);

#endif
