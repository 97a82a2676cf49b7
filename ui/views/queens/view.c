/* The board beside the search tree, each as large as the other allows. */
#include "ui/views/view.h"

#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"
#include "ui/views/queens/queens.h"

enum {
    WHOLE_TREE_HEIGHT = 13,
    KEY_HEIGHT = 2,
    KEY_ENTRIES = 4,
};

static Size board_size(const Situation *now, Size square)
{
    const int n = now->puzzle->values;
    return (Size){BOARD_MARGIN + n * square.width, board_extra_lines(now) + n * square.height};
}

/* The largest squares that fit. Those a line high need only fit across: the rows can scroll. */
static Size choose_square(const Situation *now, Size room)
{
    static const Size sizes[] = {{15, 7}, {11, 5}, {9, 4}, {7, 3}, {5, 2}, {4, 2}, {3, 1}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const Size board = board_size(now, sizes[i]);
        if (board.width <= room.width && (board.height <= room.height || sizes[i].height == 1))
            return sizes[i];
    }
    return (Size){2, 1};
}

static const LegendEntry legend[] = {
    {"♛ ", {ROLE_FIRST, .is_solid = true}, "a queen"},
    {"q", {.role = ROLE_SECOND}, "taken back"},
    {"×", {.role = ROLE_BAD}, "tried in vain"},
    {"·", {.role = ROLE_BAD}, "attacked"},
    {"×", {ROLE_FOCUS, .is_solid = true}, "the square of this step"},
    {"♛ ", {ROLE_SOURCE, .is_solid = true}, "the attacker, or the one to go"},
    {"━━━", {.role = ROLE_FOCUS}, "tree: the queens on the board"},
    {"━━━", {.role = ROLE_GOOD}, "tree: a solution"},
    {0},
};

/* The marks on the board, which come first in the legend. */
static void draw_key(Area row, const Puzzle *puzzle)
{
    static const LegendEntry looking_ahead[KEY_ENTRIES] = {
        {"q", {.role = ROLE_SECOND}, "taken back"},
        {"×", {.role = ROLE_BAD}, "just struck out"},
        {"·", {.role = ROLE_BAD}, "attacked"},
        {"3", {.role = ROLE_STRONG}, "safe rows left"},
    };
    const LegendEntry *key = looks_ahead(puzzle) ? looking_ahead : legend;
    int x = BOARD_MARGIN;
    for (const LegendEntry *entry = key; entry < key + KEY_ENTRIES; entry++) {
        x = draw_text(row, x, 0, entry->sample, entry->ink);
        x = draw_text(row, x + 1, 0, entry->meaning, ink(ROLE_QUIET)) + 3;
    }
}

static void draw_with_whole_tree(Area area, const Situation *now, const Assignment *last)
{
    /* A cell is about twice as high as it is wide. */
    const bool is_tall = area.height >= 2 * WHOLE_TREE_HEIGHT && area.width < 3 * area.height;
    const Size room = is_tall ? (Size){area.width, area.height - WHOLE_TREE_HEIGHT - 1}
                              : (Size){area.width * 2 / 5, area.height};
    const Size square = choose_square(now, room);
    const Size board = board_size(now, square);
    const Area place =
        is_tall ? cut_top(&area, board.height + 1) : cut_left(&area, board.width + PANEL_GAP);
    queens_draw_board(area_centred(place, (Size){board.width + PANEL_GAP, board.height}), now,
                      square, 0);
    backtrack_draw_tree(area, now, last);
}

static void draw_with_path(Area area, const Situation *now)
{
    const int n = now->puzzle->values;
    const Size square = choose_square(
        now, (Size){area.width - PANEL_GAP - backtrack_path_width(now->puzzle), area.height});
    const Size board = board_size(now, square);
    const bool has_key = board.height + KEY_HEIGHT <= area.height;
    area = area_centred(area, (Size){area.width, board.height + (has_key ? KEY_HEIGHT : 0)});
    if (has_key)
        draw_key(area_part(cut_bottom(&area, KEY_HEIGHT), 0, 1, area.width, 1), now->puzzle);

    const Reel rows = {n, max_int(1, (area.height - board_extra_lines(now)) / square.height)};
    const int row = now->focus ? subject_choice(now->focus).value : now->values_tried - 1;
    const int first_row = (int)camera_follow(area, AXIS_Y, rows, row);
    queens_draw_board(cut_left(&area, board.width), now, square, first_row);
    cut_left(&area, PANEL_GAP);
    backtrack_draw_path(area, now, (PathStyle){square.height, first_row, "q"});
}

/* A player searches no tree, so the board has all the room. */
static void draw_alone(Area area, const Situation *now, Subject considered)
{
    const int n = now->puzzle->values;
    const Size square = choose_square(now, (Size){area.width, area.height});
    area = area_centred(area, board_size(now, square));
    const Reel rows = {n, max_int(1, (area.height - board_extra_lines(now)) / square.height)};
    const int row = considered ? subject_choice(considered).value
                               : puzzle_next_value(now->puzzle, &now->shown,
                                                   (Choice){max_int(0, now->variable), 0}) %
                                     n;
    queens_draw_board(area, now, square, (int)camera_follow(area, AXIS_Y, rows, row));
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    const Situation now = situation_at(moment);
    if (now.kind == BACKTRACK_PLAY)
        draw_alone(area, &now, moment->considered);
    else if (layout)
        draw_with_whole_tree(area, &now, layout);
    else
        draw_with_path(area, &now);
}

const View queens_view = {backtrack_arrange, draw, .legend = legend};
