/* The search tree with boards as nodes, and beside it the current position, large. */
#include "ui/views/view.h"
#include "ui/canvas/writing.h"
#include "ui/views/tictactoe/board.h"
#include "ui/views/tictactoe/nodes.h"
#include "ui/views/tictactoe/play.h"

enum {
    MARGIN = 10,       /* "X to move" */
    BOARD_GAP = 2,     /* so that the values above two boards stay apart */
    WIDEST_GAP = 5,    /* where there is room */
    ENOUGH_BOARDS = 9, /* in a row; the large position yields to fewer */
    ENOUGH_LEVELS = 5, /* larger boards yield to fewer */

};

typedef struct {
    Area area;
    const Moment *moment;
    const TictactoeInput *input;
    const Tictactoe *state;
    const Archive *archive;
    Subject source;
    int overlooked; /* the winning reply that hangs under the chosen move, or NO_SQUARE */
    int levels;
    BoardScale scale;
    int padding; /* beside each board, on top of the column that the widget leaves */
    bool is_whole;
} Sight;

static const void *arrange(const void *input, Arena *arena)
{
    return archive_new(input, arena);
}

static bool is_overlooked(const Sight *sight, Route route)
{
    return sight->overlooked != NO_SQUARE && route.depth == 2;
}

static SearchNode node_at(const Sight *sight, Route route)
{
    if (!is_overlooked(sight, route))
        return search_node_at(sight->moment, sight->archive, route);
    const SearchNode chosen = node_at(sight, (Route){route.turns, 1});
    return (SearchNode){position_after(chosen.position, sight->overlooked), sight->overlooked,
                        tictactoe_subject(chosen.subject, sight->overlooked),
                        .progress = NODE_FINISHED};
}

/* The last step is about the chosen move. */
static bool has_focus(const Sight *sight, const SearchNode *node, int depth)
{
    if (sight->moment->kind == TICTACTOE_DONE)
        return depth == 1 && node->is_best_play;
    return node->call && node->subject == sight->moment->subject;
}

static BoardLook board_look(const Sight *sight, Route route)
{
    const SearchNode node = node_at(sight, route);
    BoardLook look = {node.position, node.square, TONE_SEEN, node.subject};
    if (has_focus(sight, &node, route.depth))
        look.tone = TONE_FOCUS;
    else if (node.progress == NODE_PRUNED)
        look.tone = TONE_PRUNED;
    else if (node.progress == NODE_UNSEEN)
        look.tone = TONE_WAITING;
    return look;
}

/* While a board is open, its best move so far bounds its value, unless that is a bound itself. */
static Label value_label(const SearchNode *node, int depth)
{
    const Bound bound = (Bound)node->rating.bound;
    if (node->progress == NODE_FINISHED)
        return bound_label(node->rating.value, bound);
    if (!node->call)
        return (Label){0};
    if (node->call->weighed == 0)
        return label("?");
    return open_label(node->rating.value, bound, tictactoe_is_max(depth));
}

/* Blanks part a value from the line that it stands on; a solid one has its brackets. */
static Label set_apart(const Sight *sight, Label value, Ink with)
{
    const int pitch = board_extent(&sight->input->board, sight->scale).width + sight->padding + 1;
    const Label spaced = label(" %s ", value.text);
    const bool fits = text_width(sight->area, spaced.text) <= pitch;
    return value.text[0] && !with.is_solid && fits ? spaced : value;
}

static Ink value_ink(const Sight *sight, const SearchNode *node, int depth)
{
    if (has_focus(sight, node, depth))
        return solid(ROLE_FOCUS);
    return node->subject == sight->source ? solid(ROLE_SOURCE) : ink(ROLE_STRONG);
}

static Pen edge_pen(const SearchNode *node)
{
    if (node->is_best_play)
        return pen(STROKE_HEAVY, ROLE_GOOD);
    if (node->call)
        return pen(STROKE_HEAVY, ROLE_FOCUS);
    if (node->progress == NODE_PRUNED)
        return pen(STROKE_DASHED, ROLE_PRUNED);
    return pen(STROKE_LIGHT, ROLE_QUIET);
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Sight *sight = context;
    if (is_overlooked(sight, route)) {
        look->edge = pen(STROKE_DASHED, ROLE_BAD);
        look->note = label("never looked at");
        look->note_ink = ink(ROLE_BAD);
        return;
    }
    const SearchNode node = node_at(sight, route);
    look->children = sight->is_whole || node.call ? node.moves : 0;
    if (sight->overlooked != NO_SQUARE && route.depth == 1)
        look->children = node.is_best_play;
    look->ink = about(value_ink(sight, &node, route.depth), node.subject);
    look->edge = edge_pen(&node);
    look->is_crossed_out = node.is_cut_off;

    /* The root has no edge for its value to stand on. */
    const Label value = value_label(&node, route.depth);
    if (route.depth > 0)
        look->label = set_apart(sight, value, look->ink);
    else
        look->note = label(look->ink.is_solid ? "[%s]" : " %s", value.text);
    look->note_ink = look->ink;
}

static void paint(const void *context, Route route, Area area)
{
    const Sight *sight = context;
    cut_left(&area, (sight->padding + 1) / 2);
    cut_right(&area, sight->padding / 2);
    board_draw(area, &sight->input->board, sight->scale, board_look(sight, route));
}

/* Who moves from the boards of this level, and the window of the one on the path. */
static void paint_margin(const void *context, int depth, Area area)
{
    const Sight *sight = context;
    const bool is_max = tictactoe_is_max(depth);
    const Mark mover = is_max ? sight->input->start.turn : mark_rival(sight->input->start.turn);
    const int top = (area.height - 3) / 2;
    if (depth >= max_int(sight->levels - 1, tictactoe_horizon(sight->input)) ||
        (!sight->is_whole && depth > sight->state->depth + (sight->moment->kind != TICTACTOE_LEAF)))
        return;
    draw_text(area, 0, top, label("%s to move", mark_name(mover)).text, ink(mark_role(mover)));

    const int working = sight->state->depth - (sight->moment->kind == TICTACTOE_LEAF);
    if (!sight->input->prunes || depth > working || sight->moment->kind == TICTACTOE_DONE) {
        draw_text(area, 0, top + 1, is_max ? "as MAX" : "as MIN", ink(mark_role(mover)));
        return;
    }
    const TictactoeCall *call = &sight->state->calls[depth];
    const Ink with = about(ink(depth == working ? ROLE_FOCUS : ROLE_PLAIN), call->subject);
    draw_text(area, 0, top + 1, label("α %s", score_label(call->alpha).text).text, with);
    draw_text(area, 0, top + 2, label("β %s", score_label(call->beta).text).text, with);
}

static Tree tree_of(const Sight *sight, Route path)
{
    const Size board = board_extent(&sight->input->board, sight->scale);
    return (Tree){
        .context = sight,
        .describe = describe,
        .paint = paint,
        .paint_margin = paint_margin,
        .margin = MARGIN,
        .node = {board.width + sight->padding, board.height},
        .levels = sight->levels,
        .path = path,
        .focus_depth = path.depth,
        .is_ladder = !sight->is_whole,
    };
}

static int row_width(const Sight *sight, BoardScale scale, int boards)
{
    return MARGIN + boards * (board_extent(&sight->input->board, scale).width + BOARD_GAP) + 2;
}

static int count_first_moves(const Sight *sight)
{
    return board_count_empty(&sight->input->board, sight->input->start);
}

static bool try_whole(Area area, Sight *sight, Route path)
{
    Sight whole = *sight;
    whole.is_whole = true;
    for (int scale = BOARD_RULED; sight->archive && sight->levels > 2 && scale >= 0; scale--) {
        whole.scale = (BoardScale)scale;
        const Tree tree = tree_of(&whole, path);
        if (tree_fits(area, &tree)) {
            *sight = whole;
            return true;
        }
    }
    return false;
}

static BoardScale ladder_scale(Area area, const Sight *sight)
{
    BoardScale scale = BOARD_LARGE;
    for (; scale > BOARD_TINY; scale--) {
        const int rows = board_extent(&sight->input->board, scale).height + 1;
        const int levels = min_int(sight->levels, scale == BOARD_SMALL ? 1 : ENOUGH_LEVELS);
        if (row_width(sight, scale, count_first_moves(sight)) <= area.width &&
            levels * rows - 1 <= area.height)
            break;
    }
    return scale;
}

static Label position_caption(const Sight *sight, BoardLook look)
{
    const Board *board = &sight->input->board;
    const char *moved = mark_name(mark_rival(look.position.turn));
    if (board_won_lines(board, look.position, look.newest))
        return label("%s wins", moved);
    if (sight->moment->kind == TICTACTOE_DONE)
        return label("%s plays %s", moved, board_square_name(board, look.newest).text);
    if (board_empty(board, look.position) == 0)
        return label("a draw");
    return label("%s to move", mark_name(look.position.turn));
}

/* Takes its room from the right of `rest`, if the tree can spare it. */
static void draw_position(Area *rest, const Sight *sight, Route path)
{
    const Board *board = &sight->input->board;
    const int boards = min_int(count_first_moves(sight), ENOUGH_BOARDS);
    if (sight->moment->kind != TICTACTOE_DONE)
        path.depth = sight->state->depth;
    for (BoardScale scale = BOARD_HUGE; scale >= BOARD_RULED; scale--) {
        const Size size = board_extent(board, scale);
        const int width = size.width + 3;
        if (size.height + 2 > rest->height || 3 * width > rest->width ||
            row_width(sight, BOARD_TINY, boards) + width > rest->width)
            continue;
        const BoardLook look = board_look(sight, path);
        Area panel = area_centred(cut_right(rest, width), (Size){width, size.height + 2});
        cut_left(&panel, 1);
        draw_centred(cut_top(&panel, 1), 2 + size.width / 2, 0, position_caption(sight, look).text,
                     ink(ROLE_STRONG));
        board_draw_numbered(panel, board, scale, look);
        return;
    }
}

static void widen_gaps(Area area, Sight *sight, Route path)
{
    const int boards = count_first_moves(sight);
    for (Sight wider = *sight; ++wider.padding < WIDEST_GAP; *sight = wider) {
        const Tree tree = tree_of(&wider, path);
        const int row = MARGIN + boards * (tree.node.width + 1) + 2;
        if (wider.is_whole ? !tree_fits(area, &tree) : row > area.width)
            return;
    }
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    if (moment->kind == TICTACTOE_PLAY) {
        tictactoe_draw_game(area, moment);
        return;
    }
    const bool is_done = moment->kind == TICTACTOE_DONE;
    const Route path = search_path(moment, area.canvas->scratch);
    Sight sight = {
        .area = area,
        .moment = moment,
        .input = moment->input,
        .state = moment->frame,
        .archive = layout,
        .source = search_source(moment),
        .overlooked = is_done ? tictactoe_overlooked_square(moment) : NO_SQUARE,
        .levels = tictactoe_horizon(moment->input) + 1,
        .padding = BOARD_GAP - 1,
    };
    if (!try_whole(area, &sight, path)) {
        draw_position(&area, &sight, path);
        if (is_done)
            sight.levels = sight.overlooked == NO_SQUARE ? 2 : 3;
        sight.scale = ladder_scale(area, &sight);
    }
    widen_gaps(area, &sight, path);
    const Tree tree = tree_of(&sight, path);
    tree_draw(area, &tree);
}

static const LegendEntry legend[] = {
    {"x o", {.role = ROLE_PLAIN}, "earlier marks"},
    {"X", {ROLE_FIRST, .is_solid = true}, "the move that made this board"},
    {"XXX", {ROLE_GOOD, .is_solid = true}, "a winning line"},
    {"≤0", {.role = ROLE_STRONG}, "the board below is at most 0"},
    {"0", {ROLE_FOCUS, .is_solid = true}, "where the search is"},
    {"0", {ROLE_SOURCE, .is_solid = true}, "the reason for this step"},
    {"╌╳╌", {.role = ROLE_PRUNED}, "pruned: never looked at"},
    {"━━━", {.role = ROLE_GOOD}, "the chosen move, at the end"},
    {0},
};

const View tictactoe_view = {arrange, draw, legend};
