/* The row of tiles and the two hands, as ends and ends-parity both show them. */
#ifndef UI_VIEWS_ENDS_ROW_H
#define UI_VIEWS_ENDS_ROW_H

#include "lessons/ends/ends.h"
#include "ui/canvas/canvas.h"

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

/* Where the tiles stand. A row that is too long leaves one slot out, between its two ends. */
typedef struct {
    int left, pitch, scale;
    int slots, gap;    /* gap is `slots` if nothing is left out */
    int first, resume; /* the positions in slot 0 and after the gap */
    int tile_width, tile_height;
    int height; /* with the positions, the bracket and its caption */
} EndsRowPlan;

/* Without a caption, marks or roles. */
EndsRow ends_row_of(const Moment *moment);

/* The largest tiles that `room` has space for. */
EndsRowPlan ends_row_plan(Area room, const EndsRow *row);
int ends_row_middle(const EndsRowPlan *plan, int slot);
void ends_row_draw(Area area, const EndsRow *row, const EndsRowPlan *plan);

/* Two lines, or from this height on, two panels with large scores. */
enum { ENDS_HAND_PANEL_HEIGHT = 7 };
void ends_hands_draw(Area area, const EndsRow *row);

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

#endif
