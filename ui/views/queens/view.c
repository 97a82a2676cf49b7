/* The board beside the search tree, each as large as the other allows. */
#include "ui/views/view.h"

#include "base/language.h"
#include "ui/canvas/camera.h"
#include "ui/views/queens/queens.h"

enum { WHOLE_TREE_HEIGHT = 13 };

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
    {"♛ ", {ROLE_FIRST, .is_solid = true}, N_("a queen")},
    {"q", {.role = ROLE_SECOND}, N_("a queen that was taken back")},
    {"×", {.role = ROLE_BAD}, N_("tried, but attacked")},
    {"·", {.role = ROLE_BAD}, N_("attacked")},
    {"×", {ROLE_FOCUS, .is_solid = true}, N_("the square of this step")},
    {"♛ ", {ROLE_SOURCE, .is_solid = true}, N_("attacks it, or is taken back")},
    {"━━━", {.role = ROLE_FOCUS}, N_("tree: the queens on the board")},
    {"━━━", {.role = ROLE_GOOD}, N_("tree: a solution")},
    {0},
};

static void draw_key(Area row, const Puzzle *puzzle, Size square)
{
    const bool is_ahead = looks_ahead(puzzle);
    const LegendEntry key[] = {
        {"×", {.role = ROLE_BAD}, is_ahead ? N_("newly attacked") : N_("tried, but attacked")},
        {queens_taken_back_mark(square), {.role = ROLE_SECOND}, N_("queen taken back")},
        {"·", {.role = ROLE_BAD}, N_("attacked")},
        is_ahead ? (LegendEntry){"3", {.role = ROLE_STRONG}, N_("safe rows in the column")}
                 : (LegendEntry){"━", {.role = ROLE_FOCUS}, N_("queens in place")},
        {0},
    };
    backtrack_draw_key(row, key);
}

static void draw_with_whole_tree(Area area, const Situation *now, const Assignment *last)
{
    /* A cell is about twice as high as it is wide. */
    const bool is_tall = area.height >= 2 * WHOLE_TREE_HEIGHT && area.width < 3 * area.height;
    const Size room = is_tall ? (Size){area.width, area.height - WHOLE_TREE_HEIGHT - 1}
                              : (Size){area.width * 2 / 5, area.height};
    const Size square = choose_square(now, room);
    const Size board = board_size(now, square);
    const Area below = area_part(area, 0, area.height - 1, area.width, 1);
    const bool is_key_beside = !is_tall && board.height >= area.height;
    const Area place =
        is_tall ? cut_top(&area, board.height + 1) : cut_left(&area, board.width + PANEL_GAP);
    queens_draw_board(area_centred(place, (Size){board.width + PANEL_GAP, board.height}), now,
                      square, 0);
    const Area beside = cut_bottom(&area, 1);
    draw_key(is_key_beside ? beside : below, now->puzzle, square);
    backtrack_draw_tree(area, now, last);
}

static void draw_with_path(Area area, const Situation *now)
{
    const int n = now->puzzle->values;
    const Size square = choose_square(
        now, (Size){area.width - PANEL_GAP - backtrack_path_width(now->puzzle), area.height});
    const Size board = board_size(now, square);
    /* The caption and then the key give way, if that saves the board from scrolling. */
    const int spare = board.height > area.height ? 2 : min_int(area.height - board.height, 3);
    area = area_centred(area, (Size){area.width, board.height + spare});
    if (spare > 0)
        draw_key(cut_bottom(&area, 1), now->puzzle, square);
    if (spare > 1) {
        Area caption = cut_top(&area, 1);
        cut_left(&caption, board.width + PANEL_GAP);
        backtrack_draw_caption(caption, now->puzzle);
    }
    if (spare > 2)
        cut_bottom(&area, 1);

    const Reel rows = {n, max_int(1, (area.height - board_extra_lines(now)) / square.height)};
    const int row = now->focus ? subject_choice(now->focus).value : now->values_tried - 1;
    const int first_row = (int)camera_follow(area, AXIS_Y, rows, row);
    queens_draw_board(cut_left(&area, board.width), now, square, first_row);
    cut_left(&area, PANEL_GAP);
    backtrack_draw_path(area, now,
                        (PathStyle){square.height, first_row, queens_taken_back_mark(square)});
}

/* A player searches no tree, so the board has all the room. */
static void draw_alone(Area area, const Situation *now, Subject considered)
{
    const int n = now->puzzle->values;
    const Size square = choose_square(now, (Size){area.width, area.height});
    area = area_centred(area, board_size(now, square));
    const Reel rows = {n, max_int(1, (area.height - board_extra_lines(now)) / square.height)};
    const int row = considered ? subject_choice(considered).value : 0;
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
