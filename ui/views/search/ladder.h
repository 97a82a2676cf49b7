/* The search tree with boards as nodes, and beside it the current position, large. */
#ifndef UI_VIEWS_SEARCH_LADDER_H
#define UI_VIEWS_SEARCH_LADDER_H

#include "base/language.h"
#include "search/lines/lines.h"
#include "ui/canvas/canvas.h"

typedef enum {
    BOARD_TINY,
    BOARD_SMALL,
    BOARD_RULED,
    BOARD_MEDIUM,
    BOARD_LARGE,
    BOARD_HUGE
} BoardScale;

typedef enum {
    TONE_PRUNED,
    TONE_WAITING, /* not reached yet */
    TONE_SEEN,
    TONE_FOCUS,
} BoardTone;

typedef struct {
    AnyPosition position;
    BoardTone tone;
    Subject subject;
} BoardLook;

/* How a game draws one board. */
typedef struct {
    Size (*extent)(const void *game, BoardScale scale);
    void (*draw)(Area area, const SearchInput *input, BoardScale scale, const BoardLook *look);
    /* From BOARD_RULED up, with numbers that take two more columns and one more row. */
    void (*draw_numbered)(Area area, const SearchInput *input, BoardScale scale,
                          const BoardLook *look);
} BoardStyle;

void ladder_draw(Area area, const Moment *moment, const BoardStyle *style);

/* In play: names the players, and returns the room between them for the largest numbered board. */
Area ladder_draw_players(Area area, const Moment *play, const BoardStyle *style, BoardScale *scale);

/* Beside a mark: ( ) if the search only supposes it; else if it is large, * * in a line, or [ ]. */
void draw_brackets(Area square, bool is_real, bool is_newest, bool is_in_line, Ink with);

static inline Role player_role(const SearchInput *input, Side side)
{
    return (side == SIDE_MAX) == (input->max_player == 0) ? ROLE_FIRST : ROLE_SECOND;
}

/* The part of a legend that is about the tree. */
#define LADDER_LEGEND                                                                              \
    {"≤0", {.role = ROLE_STRONG}, N_("the value below is at most 0")},                             \
        {N_("win+2"), {.role = ROLE_STRONG}, N_("MAX wins, 2 squares still empty")},               \
        {N_("loss-2"), {.role = ROLE_STRONG}, N_("MIN wins, 2 squares still empty")},              \
        {"0", {ROLE_FOCUS, .is_solid = true}, N_("where the search is")},                          \
        {"0", {ROLE_SOURCE, .is_solid = true}, N_("the reason for this step")},                    \
        {"╌╳╌", {.role = ROLE_PRUNED}, N_("pruned: never looked at")},                             \
    {                                                                                              \
        "━━━", {.role = ROLE_GOOD}, N_("the chosen move, at the end")                              \
    }

#endif
