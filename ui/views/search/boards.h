/* What the games of lines share in drawing one board, in the search and in play. */
#ifndef UI_VIEWS_SEARCH_BOARDS_H
#define UI_VIEWS_SEARCH_BOARDS_H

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

/* In play: names the players, and returns the room between them for the largest numbered board. */
Area boards_draw_players(Area area, const Moment *play, const BoardStyle *style, BoardScale *scale);

/* Beside a mark: ( ) if the search only supposes it; else if it is large, * * in a line, or [ ]. */
void draw_brackets(Area square, bool is_real, bool is_newest, bool is_in_line, Ink with);

static inline Role player_role(const SearchInput *input, Side side)
{
    return (side == SIDE_MAX) == (input->max_player == 0) ? ROLE_FIRST : ROLE_SECOND;
}

#endif
