/* The tree with each mover's own values, and beside it how the calls turn windows and values. */
#include "ui/views/search/methods.h"

#include "base/language.h"
#include "search/figure.h"
#include "search/marks.h"
#include "search/negamax/shown.h"
#include "ui/canvas/writing.h"
#include "ui/views/search/position.h"
#include "ui/widgets/tree.h"

enum {
    CALLS_WIDTH = 27,
    ALPHA_X = 8, /* the middles of its columns */
    BETA_X = 15,
    VALUE_X = 22,
    COLUMN_WIDTH = 7,
    ROWS_A_CALL = 3,
    NARROWEST_TREE = 30,  /* the calls yield to it */
    LEVELS_OF_BOARDS = 3, /* with room for fewer, only the current board is drawn */
    LONGEST_NAME = 10,
    MOST_TIGHT_COLUMNS = 5, /* a wider board cannot be read without gaps */
    ROWS_A_BOXED_LEVEL = 7,
    WINDOWS_WIDTH = 18, /* of a margin that has α and β in place of the calls */
    COLUMNS_A_MOVE = 5,
    NAMES_WIDTH = 5,
};

typedef struct {
    Area area;
    const Moment *moment;
    const SearchInput *input;
    Subject source;
    Subject at_work; /* only its children show what they give it */
    int digits;
    Size board; /* none if the nodes are labels */
    GridScale scale;
    bool has_calls, has_windows_in_margin;
} Drawing;

static bool has_window(const Drawing *drawing, const SearchNode *node)
{
    return drawing->input->prune != PRUNE_NO && node->call && drawing->moment->kind != SEARCH_DONE;
}

static Label window_note(const Drawing *drawing, const SearchNode *node)
{
    return label("α=%s  β=%s", negamax_alpha(drawing->input, node->call).text,
                 negamax_beta(drawing->input, node->call).text);
}

static Ink window_ink(const Drawing *drawing, const SearchNode *node)
{
    return about(ink(node->subject == drawing->moment->subject ? ROLE_FOCUS : ROLE_STRONG),
                 node->subject);
}

static const BoardPicture *board_at(const Drawing *drawing, const SearchNode *node)
{
    TreeNode look = {.ink = search_ink(drawing->moment, node, drawing->source)};
    search_dress_as_board(drawing->moment, node, &(Figure){.arena = drawing->area.canvas->scratch},
                          &look);
    return look.board;
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Drawing *drawing = context;
    const SearchInput *input = drawing->input;
    const SearchNode node = search_follow(drawing->moment, route.turns, route.depth);
    const bool is_given = negamax_is_given(input);
    look->children = is_given || node.call || route.depth == 0 ? node.moves : 0;
    look->ink = search_ink(drawing->moment, &node, drawing->source);
    look->edge = search_edge(&node, is_given ? ROLE_PLAIN : ROLE_QUIET);
    look->is_crossed_out = node.is_cut_off;
    look->label = negamax_value(input, &node);
    if (!drawing->has_calls && !drawing->has_windows_in_margin && has_window(drawing, &node) &&
        node.moves > 0) {
        look->note = window_note(drawing, &node);
        look->note_ink = window_ink(drawing, &node);
    }
    if (drawing->board.width > 0) {
        look->width =
            max_int(drawing->board.width + 1, text_width(drawing->area, look->label.text) + 1);
        return;
    }

    look->width = drawing->digits + 1;
    if (!is_given) {
        const SearchNode above =
            search_follow(drawing->moment, route.turns, max_int(0, route.depth - 1));
        if (route.depth > 0)
            look->edge_label = search_move_name(input, &above, node.move);
        if (!look->label.text[0])
            look->label = label("△");
        look->width = max_int(look->width, text_width(drawing->area, look->label.text));
        return;
    }
    if (route.depth > 0 &&
        search_follow(drawing->moment, route.turns, route.depth - 1).subject == drawing->at_work)
        look->edge_label = negamax_edge(input, &node);
    if (node.moves > 0) {
        look->label = look->label.text[0] ? label("▲ %s", look->label.text) : label("△");
        look->width += 2 + drawing->area.canvas->is_ascii;
    }
    if (node.name) {
        const Label name = text_shortened(drawing->area, node.name, LONGEST_NAME);
        look->label = label("%s%s%s", name.text, node.moves > 0 ? " " : ":", look->label.text);
        look->width += text_width(drawing->area, name.text) + 1;
    }
}

static void paint(const void *context, Route route, Area area)
{
    const Drawing *drawing = context;
    const SearchNode node = search_follow(drawing->moment, route.turns, route.depth);
    cut_left(&area, area.width / 2 - drawing->board.width / 2);
    grid_draw(area, board_at(drawing, &node), drawing->scale, node.subject);
}

static Label name_level(const void *context, int depth, Ink *with)
{
    return negamax_level_name(((const Drawing *)context)->moment, depth, with);
}

static void paint_margin(const void *context, int depth, Area area)
{
    const Drawing *drawing = context;
    Ink with;
    const Label name = negamax_level_name(drawing->moment, depth, &with);
    draw_text(area, 0, 0, name.text, with);
    if (depth > search_path(drawing->moment).length)
        return;
    const SearchNode node = search_on_path(drawing->moment, depth);
    if (has_window(drawing, &node) && node.moves > 0)
        draw_fitted(area, NAMES_WIDTH, 0, window_note(drawing, &node).text,
                    window_ink(drawing, &node));
}

static void draw_column(Area area, int x, int y, Label text, Ink with)
{
    draw_tag(area, x, y, text_shortened(area, text.text, COLUMN_WIDTH).text, with);
}

/* What happens between a call and its caller, in the two rows above it. */
static void draw_crossing(Area area, int y, const Drawing *drawing, const SearchNode *node)
{
    const Moment *moment = drawing->moment;
    const int middle = (ALPHA_X + BETA_X + 1) / 2;
    const bool is_new = node->subject == moment->subject &&
                        (moment->kind == SEARCH_ENTER || moment->kind == SEARCH_LEAF);
    const Ink down = ink(is_new ? ROLE_FOCUS : ROLE_QUIET);
    if (has_window(drawing, node)) {
        draw_text(area, middle - 2, y - 2, "╲ ╱", down);
        draw_text(area, middle - 2, y - 1, "↙ ↘", down);
        draw_right(area, middle - 3, y - 1, "-β", down);
        draw_text(area, middle + 2, y - 1, "-α", down);
    }
    if (negamax_edge(drawing->input, node).text[0]) {
        draw_column(area, VALUE_X, y - 2, negamax_negated(drawing->input, node),
                    about(ink(ROLE_SOURCE), node->subject));
        draw_right(area, VALUE_X + 1, y - 1, _("the sign changes ↑"), ink(ROLE_SOURCE));
    }
}

static void draw_call(Area area, int y, const Drawing *drawing, const SearchNode *node)
{
    const SearchInput *input = drawing->input;
    Ink with;
    const Label name = negamax_level_name(drawing->moment, node->depth, &with);
    draw_text(area, 1, y, name.text, with);
    with = window_ink(drawing, node);
    if (has_window(drawing, node)) {
        draw_column(area, ALPHA_X, y, negamax_alpha(input, node->call), with);
        draw_column(area, BETA_X, y, negamax_beta(input, node->call), with);
    }
    const Label value = negamax_value(input, node);
    draw_column(area, VALUE_X, y, value.text[0] ? value : label("?"),
                search_ink(drawing->moment, node, drawing->source));
}

/* The open calls, and the one that has just returned; at the end, the best play. */
static Line line_of_calls(const Moment *moment)
{
    Line line = moment->kind == SEARCH_DONE ? search_line_ahead(moment) : search_path(moment);
    if (moment->kind == SEARCH_UPDATE) {
        line.moves[line.length] = search_call_at_work(moment)[1].move;
        line.length++;
    }
    return line;
}

static void draw_calls(Area area, const Drawing *drawing)
{
    const Line line = line_of_calls(drawing->moment);
    const int shown =
        clamp_int((area.height + 1) / ROWS_A_CALL, 1, search_height(drawing->input) + 1);
    const int first =
        drawing->moment->kind == SEARCH_DONE ? 0 : max_int(0, line.length + 1 - shown);

    cut_top(&area, max_int(0, area.height + 1 - shown * ROWS_A_CALL) / 2);
    if (drawing->input->prune != PRUNE_NO && drawing->moment->kind != SEARCH_DONE) {
        draw_centred(area, ALPHA_X, 0, "α", ink(ROLE_QUIET));
        draw_centred(area, BETA_X, 0, "β", ink(ROLE_QUIET));
    }
    draw_centred(area, VALUE_X, 0, _("value"), ink(ROLE_QUIET));
    draw_text(area, 1, 0, first > 0 ? " ⋮" : _("path"), ink(ROLE_QUIET));
    for (int depth = first; depth <= line.length && depth < first + shown; depth++) {
        const SearchNode node = search_follow(drawing->moment, line.moves, depth);
        const int y = 1 + (depth - first) * ROWS_A_CALL;
        draw_call(area, y, drawing, &node);
        if (depth > first)
            draw_crossing(area, y, drawing, &node);
    }
}

/* On a tall terminal they stand under a given tree, which then has the width for large nodes. */
static void place_calls(Area *rest, const Drawing *drawing)
{
    const int levels = search_height(drawing->input) + 1;
    if (negamax_is_given(drawing->input) &&
        rest->height >= levels * (ROWS_A_CALL + ROWS_A_BOXED_LEVEL)) {
        const Area strip = cut_bottom(rest, levels * ROWS_A_CALL + 1);
        draw_calls(area_centred(strip, (Size){CALLS_WIDTH, strip.height}), drawing);
        return;
    }
    Area column = cut_right(rest, CALLS_WIDTH + 1);
    area_fill(cut_left(&column, 1), U'┆', ink(ROLE_QUIET));
    draw_calls(column, drawing);
}

/* The boards are the nodes if they are small enough. */
static bool try_boards_as_nodes(Area area, Drawing *drawing)
{
    const SearchNode root = search_root(drawing->moment);
    const BoardPicture *board = board_at(drawing, &root);
    const int width = area.width - drawing->has_calls * (CALLS_WIDTH + 1);
    const Size room = {(width - 6) / root.moves - 2, (area.height - 1) / LEVELS_OF_BOARDS - 1};
    drawing->scale = grid_scale(board, room) == GRID_TIGHT ? GRID_TIGHT : GRID_SPACED;
    const Size node = grid_size(board, drawing->scale);
    if (node.height > room.height || node.width > room.width + 1 ||
        (drawing->scale == GRID_TIGHT && board->columns > MOST_TIGHT_COLUMNS))
        return false;
    drawing->board = node;
    return true;
}

/* The current board stands at the left. The calls yield to it, and α and β go to the margin. */
static void draw_lone_board(Area *area, Drawing *drawing)
{
    const SearchNode current = search_current(drawing->moment);
    const BoardPicture *board = board_at(drawing, &current);
    const int spare = area->width - search_root(drawing->moment).moves * COLUMNS_A_MOVE - 2;
    const int named = grid_size(board, GRID_NAMED).width;
    const int width = max_int(spare - WINDOWS_WIDTH, min_int(named, spare - NAMES_WIDTH));
    const PositionScale scale =
        position_scale(*area, board, (Size){min_int(width, area->width / 2), area->height - 1});
    const int left = spare - scale.size.width;
    drawing->has_calls &= left >= CALLS_WIDTH + NAMES_WIDTH;
    drawing->has_windows_in_margin =
        !drawing->has_calls && left >= WINDOWS_WIDTH && drawing->input->prune != PRUNE_NO;
    if (2 * scale.size.width > area->width)
        return;
    const Area column = cut_left(area, scale.size.width);
    position_draw_captioned(area_centred(column, (Size){column.width, scale.size.height + 1}),
                            _("now"), board, scale, current.subject);
    cut_left(area, 1);
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    static const TreePainting boards = {.paint = paint};
    static const TreePainting windows = {.paint_margin = paint_margin, .margin = WINDOWS_WIDTH};
    const SearchInput *input = moment->input;
    const bool is_given = negamax_is_given(input);
    Drawing drawing = {area,
                       moment,
                       input,
                       search_source(moment),
                       search_call_at_work(moment)->subject,
                       *(const int *)layout,
                       .has_calls = area.width >= CALLS_WIDTH + NARROWEST_TREE};
    if (input->rules->depict && !try_boards_as_nodes(area, &drawing))
        draw_lone_board(&area, &drawing);
    if (drawing.has_calls)
        place_calls(&area, &drawing);
    const char *key = _("Values are for the row's player: both maximise.");
    if (is_given && area.height >= 2 * (search_height(input) + 1) &&
        text_width(area, key) <= area.width)
        draw_text(cut_top(&area, 1), 0, 0, key, ink(ROLE_QUIET));

    Line line = search_line_ahead(moment);
    const int depth = search_path(moment).length;
    if (!is_given)
        line.length = min_int(line.length, depth + 1);
    const bool is_painted = drawing.board.width > 0;
    const Tree tree = {
        .context = &drawing,
        .describe = describe,
        .name_level = drawing.has_windows_in_margin ? NULL : name_level,
        .painting = is_painted                      ? &boards
                    : drawing.has_windows_in_margin ? &windows
                                                    : NULL,
        .node = is_painted ? (Size){drawing.board.width + 1, drawing.board.height}
                           : (Size){drawing.digits + (is_given ? 3 : 1), 1},
        .levels = !is_given && moment->kind == SEARCH_DONE ? 2 : search_height(input) + 1,
        .path = {line.moves, line.length},
        .focus_depth = is_given && moment->kind != SEARCH_DONE ? depth : line.length,
        .is_ladder = !is_given,
    };
    tree_draw(area, &tree);
}

static const LegendEntry legend[] = {
    {"▲ -3", {.role = ROLE_STRONG}, N_("value for that row's player")},
    {"↑3", {.role = ROLE_PLAIN}, N_("it goes up with the other sign")},
    {"↙ ↘", {.role = ROLE_PLAIN}, N_("(α, β) goes down as (-β, -α)")},
    {"≥-2", {.role = ROLE_STRONG}, N_("at least -2")},
    {"5", {ROLE_FOCUS, .is_solid = true}, N_("where the search is")},
    {"5", {ROLE_SOURCE, .is_solid = true}, N_("the reason for this step")},
    {"╌╳╌", {.role = ROLE_PRUNED}, N_("pruned: never searched")},
    {"━━━", {.role = ROLE_GOOD}, N_("best play, at the end")},
    {0},
};

const View negamax_view = {negamax_digits, draw, .legend = legend};
