/* The board beside the search tree, each as large as the other allows. */
#include "ui/views/queens/view.h"

#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"
#include "ui/views/view.h"

enum {
    WHOLE_TREE_MAX_N = 4,
    WHOLE_TREE_HEIGHT = 13,
    GAP = 2,
    KEY_HEIGHT = 2,
    KEY_ENTRIES = 4,
};

/* A tree that is drawn whole needs its final shape from the start, so that no node moves. */
static const void *arrange(const void *input, Arena *arena)
{
    const QueensInput *board = input;
    if (board->n > WHOLE_TREE_MAX_N)
        return NULL;
    const Queens *end = trace_run(queens_run, input, arena, (Watcher){0}).last.frame;
    return &end->standing;
}

static bool is_solved(const QueensSight *sight)
{
    return sight->kind != QUEENS_PLACE && sight->queens.count == sight->n;
}

Ink queens_ink(const QueensSight *sight, Square square, Fate fate)
{
    static const Role roles[] = {[FATE_UNTRIED] = ROLE_QUIET,
                                 [FATE_ATTACKED] = ROLE_BAD,
                                 [FATE_QUEEN] = ROLE_FIRST,
                                 [FATE_TAKEN_BACK] = ROLE_SECOND};
    const Subject subject = queens_subject(square);
    if (subject == sight->focus || subject == sight->source)
        return about(solid(subject == sight->focus ? ROLE_FOCUS : ROLE_SOURCE), subject);
    if (fate == FATE_QUEEN)
        return about(solid(is_solved(sight) ? ROLE_GOOD : roles[fate]), subject);
    return about(ink(roles[fate]), subject);
}

/* The edge of the tree that leads to a square. */
Pen queens_edge(const QueensSight *sight, Square square, Fate fate)
{
    if (fate == FATE_QUEEN)
        return pen(STROKE_HEAVY, is_solved(sight) ? ROLE_GOOD : ROLE_FOCUS);
    if (queens_subject(square) == sight->focus)
        return pen(STROKE_LIGHT, ROLE_FOCUS);
    return pen(STROKE_LIGHT, ROLE_PRUNED);
}

void queens_draw_letter(Area area, int x, const QueensSight *sight, int column)
{
    const int current = sight->queens.count - (sight->kind == QUEENS_PLACE);
    Ink with = ink(ROLE_QUIET);
    if (column == current && sight->kind != QUEENS_DONE)
        with = sight->kind == QUEENS_DEAD_END ? solid(ROLE_FOCUS) : ink(ROLE_FOCUS);
    draw_tag(area, x, 0, label("%c", column_letter(column)).text, with);
}

static Size board_size(int n, Size square)
{
    return (Size){BOARD_MARGIN + n * square.width, 1 + n * square.height};
}

/* The largest squares that fit. Those a line high need only fit across: the rows can scroll. */
static Size choose_square(int n, Size room)
{
    static const Size sizes[] = {{15, 7}, {11, 5}, {9, 4}, {7, 3}, {5, 2}, {4, 2}, {3, 1}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const Size board = board_size(n, sizes[i]);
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
static void draw_key(Area row)
{
    int x = BOARD_MARGIN;
    for (const LegendEntry *entry = legend; entry < legend + KEY_ENTRIES; entry++) {
        x = draw_text(row, x, 0, entry->sample, entry->ink);
        x = draw_text(row, x + 1, 0, entry->meaning, ink(ROLE_QUIET)) + 3;
    }
}

static void draw_with_whole_tree(Area area, const QueensSight *sight, const Placement *last)
{
    /* A cell is about twice as high as it is wide. */
    const bool is_tall = area.height >= 2 * WHOLE_TREE_HEIGHT && area.width < 3 * area.height;
    const Size room = is_tall ? (Size){area.width, area.height - WHOLE_TREE_HEIGHT - 1}
                              : (Size){area.width * 2 / 5, area.height};
    const Size square = choose_square(sight->n, room);
    const Size board = board_size(sight->n, square);
    const Area place =
        is_tall ? cut_top(&area, board.height + 1) : cut_left(&area, board.width + GAP);
    queens_draw_board(area_centred(place, (Size){board.width + GAP, board.height}), sight, square,
                      0);
    queens_draw_tree(area, sight, last);
}

static void draw_with_path(Area area, const QueensSight *sight)
{
    const int n = sight->n;
    const Size square =
        choose_square(n, (Size){area.width - GAP - queens_path_width(n), area.height});
    const Size board = board_size(n, square);
    const bool has_key = board.height + KEY_HEIGHT <= area.height;
    area = area_centred(area, (Size){area.width, board.height + (has_key ? KEY_HEIGHT : 0)});
    if (has_key)
        draw_key(area_part(cut_bottom(&area, KEY_HEIGHT), 0, 1, area.width, 1));

    const Reel rows = {n, max_int(1, (area.height - 1) / square.height)};
    const int row = sight->focus ? queens_square(sight->focus).row : sight->rows_tried - 1;
    const int first_row = (int)camera_follow(area, AXIS_Y, rows, row);
    queens_draw_board(cut_left(&area, board.width), sight, square, first_row);
    cut_left(&area, GAP);
    queens_draw_path(area, sight, square.height, first_row);
}

/* A player searches no tree, so the board has all the room. */
static void draw_alone(Area area, const QueensSight *sight, Subject considered)
{
    const int n = sight->n;
    const Size square = choose_square(n, (Size){area.width, area.height});
    area = area_centred(area, board_size(n, square));
    const Reel rows = {n, max_int(1, (area.height - 1) / square.height)};
    const int row =
        considered ? queens_square(considered).row : queens_next_row(&sight->queens, 0, n) % n;
    queens_draw_board(area, sight, square, (int)camera_follow(area, AXIS_Y, rows, row));
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    const QueensSight sight = queens_sight(moment);
    if (sight.kind == QUEENS_PLAY)
        draw_alone(area, &sight, moment->considered);
    else if (layout)
        draw_with_whole_tree(area, &sight, layout);
    else
        draw_with_path(area, &sight);
}

const View queens_view = {arrange, draw, legend};
