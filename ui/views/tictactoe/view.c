/* The search tree with boards as nodes, and beside it the current position, large. */
#include "ui/views/view.h"

#include "base/language.h"
#include "search/marks.h"
#include "ui/canvas/writing.h"
#include "ui/views/search/methods.h"
#include "ui/views/tictactoe/board.h"
#include "ui/widgets/tree.h"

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
    const SearchInput *input;
    const SearchState *state;
    const Board *board;
    Subject source;
    int overlooked; /* the winning reply that hangs under the chosen move, or NO_SQUARE */
    int first_moves, levels;
    BoardScale scale;
    int padding; /* beside each board, on top of the column that the widget leaves */
    bool is_whole;
} Drawing;

static bool is_overlooked(const Drawing *drawing, Route route)
{
    return drawing->overlooked != NO_SQUARE && route.depth == 2;
}

/* The last step is about the chosen move. */
static bool has_focus(const Drawing *drawing, const SearchNode *node)
{
    if (drawing->moment->kind == SEARCH_DONE)
        return node->depth == 1 && node->is_best_play;
    return node->call && node->subject == drawing->moment->subject;
}

static BoardLook board_look(const Drawing *drawing, Route route)
{
    const SearchNode node =
        search_follow(drawing->moment, route.turns, route.depth - is_overlooked(drawing, route));
    BoardLook look = {board_position(&node.position), TONE_SEEN, node.subject};
    if (is_overlooked(drawing, route))
        look = (BoardLook){position_after(look.position, drawing->overlooked), TONE_SEEN,
                           OVERLOOKED_REPLY};
    else if (has_focus(drawing, &node))
        look.tone = TONE_FOCUS;
    else if (node.progress == NODE_PRUNED)
        look.tone = TONE_PRUNED;
    else if (node.progress == NODE_UNSEEN && node.depth > 0)
        look.tone = TONE_WAITING;
    return look;
}

/* Blanks part a value from the line that it stands on; a solid one has its brackets. */
static Label set_apart(const Drawing *drawing, Label value, Ink with)
{
    const int pitch = board_extent(drawing->board, drawing->scale).width + drawing->padding + 1;
    const Label spaced = label(" %s ", value.text);
    const bool fits = text_width(drawing->area, spaced.text) <= pitch;
    return value.text[0] && !with.is_solid && fits ? spaced : value;
}

static Ink value_ink(const Drawing *drawing, const SearchNode *node)
{
    if (has_focus(drawing, node))
        return solid(ROLE_FOCUS);
    return node->subject == drawing->source ? solid(ROLE_SOURCE) : ink(ROLE_STRONG);
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Drawing *drawing = context;
    if (is_overlooked(drawing, route)) {
        look->edge = pen(STROKE_DASHED, ROLE_BAD);
        look->note = label(_("never looked at"));
        look->note_ink = ink(ROLE_BAD);
        return;
    }
    const SearchNode node = search_follow(drawing->moment, route.turns, route.depth);
    look->children = drawing->is_whole || node.call || route.depth == 0 ? node.moves : 0;
    if (drawing->overlooked != NO_SQUARE && route.depth == 1)
        look->children = node.is_best_play;
    look->ink = about(value_ink(drawing, &node), node.subject);
    look->edge = search_edge(&node, ROLE_QUIET);
    look->is_crossed_out = node.is_cut_off;

    /* The root has no edge for its value to stand on. */
    const Label value = search_value_label(drawing->input, &node);
    if (route.depth > 0)
        look->label = set_apart(drawing, value, look->ink);
    else
        look->note = label(look->ink.is_solid ? "[%s]" : " %s", value.text[0] ? value.text : "?");
    look->note_ink = look->ink;
}

static void paint(const void *context, Route route, Area area)
{
    const Drawing *drawing = context;
    cut_left(&area, (drawing->padding + 1) / 2);
    cut_right(&area, drawing->padding / 2);
    board_draw(area, drawing->board, drawing->scale, board_look(drawing, route));
}

/* Who moves from the boards of this level, and the window of the one on the path. */
static void paint_margin(const void *context, int depth, Area area)
{
    const Drawing *drawing = context;
    const bool is_max = depth % 2 == 0;
    const Mark first = start_of(drawing->moment).turn;
    const Mark mover = is_max ? first : mark_rival(first);
    const int top = (area.height - 3) / 2;
    if (depth >= max_int(drawing->levels - 1, search_height(drawing->input)) ||
        (!drawing->is_whole &&
         depth > drawing->state->depth + (drawing->moment->kind != SEARCH_LEAF)))
        return;
    draw_text(area, 0, top, label("%s to move", mark_name(mover)).text, ink(mark_role(mover)));

    const int working = drawing->state->depth - (drawing->moment->kind == SEARCH_LEAF);
    if (drawing->input->prune == PRUNE_NO || depth > working ||
        drawing->moment->kind == SEARCH_DONE) {
        draw_text(area, 0, top + 1, is_max ? "as MAX" : "as MIN", ink(mark_role(mover)));
        return;
    }
    const Call *call = &drawing->state->calls[depth];
    const Ink with = about(ink(depth == working ? ROLE_FOCUS : ROLE_PLAIN), call->subject);
    draw_text(area, 0, top + 1, label("α %s", score_label(drawing->input, call->alpha).text).text,
              with);
    draw_text(area, 0, top + 2, label("β %s", score_label(drawing->input, call->beta).text).text,
              with);
}

static Tree tree_of(const Drawing *drawing, Route path)
{
    static const TreePainting painting = {paint, paint_margin, MARGIN};
    const Size board = board_extent(drawing->board, drawing->scale);
    return (Tree){
        .context = drawing,
        .describe = describe,
        .painting = &painting,
        .node = {board.width + drawing->padding, board.height},
        .levels = drawing->levels,
        .path = path,
        .focus_depth = path.depth,
        .is_ladder = !drawing->is_whole,
    };
}

static int row_width(const Drawing *drawing, BoardScale scale, int boards)
{
    return MARGIN + boards * (board_extent(drawing->board, scale).width + BOARD_GAP) + 2;
}

static bool try_whole(Area area, Drawing *drawing, Route path)
{
    Drawing whole = *drawing;
    whole.is_whole = true;
    for (int scale = BOARD_RULED;
         drawing->input->kept_depth > 0 && drawing->levels > 2 && scale >= 0; scale--) {
        whole.scale = (BoardScale)scale;
        const Tree tree = tree_of(&whole, path);
        if (tree_fits(area, &tree)) {
            *drawing = whole;
            return true;
        }
    }
    return false;
}

static BoardScale ladder_scale(Area area, const Drawing *drawing)
{
    BoardScale scale = BOARD_LARGE;
    for (; scale > BOARD_TINY; scale--) {
        const int rows = board_extent(drawing->board, scale).height + 1;
        const int levels = min_int(drawing->levels, scale == BOARD_SMALL ? 1 : ENOUGH_LEVELS);
        if (row_width(drawing, scale, drawing->first_moves) <= area.width &&
            levels * rows - 1 <= area.height)
            break;
    }
    return scale;
}

static Label position_caption(const Drawing *drawing, BoardLook look)
{
    const Board *board = drawing->board;
    const char *moved = mark_name(mark_rival(look.position.turn));
    if (board_won_lines(board, look.position))
        return label("%s wins", moved);
    if (drawing->moment->kind == SEARCH_DONE)
        return label("%s plays %s", moved, board_square_name(board, look.position.newest).text);
    if (board_empty(board, look.position) == 0)
        return label("a draw");
    return label("%s to move", mark_name(look.position.turn));
}

/* Takes its room from the right of `rest`, if the tree can spare it. */
static void draw_position(Area *rest, const Drawing *drawing, Route path)
{
    const Board *board = drawing->board;
    const int boards = min_int(drawing->first_moves, ENOUGH_BOARDS);
    if (drawing->moment->kind != SEARCH_DONE)
        path.depth = drawing->state->depth;
    for (BoardScale scale = BOARD_HUGE; scale >= BOARD_RULED; scale--) {
        const Size size = board_extent(board, scale);
        const int width = size.width + 3;
        if (size.height + 2 > rest->height || 3 * width > rest->width ||
            row_width(drawing, BOARD_TINY, boards) + width > rest->width)
            continue;
        const BoardLook look = board_look(drawing, path);
        Area panel = area_centred(cut_right(rest, width), (Size){width, size.height + 2});
        cut_left(&panel, 1);
        draw_centred(cut_top(&panel, 1), 2 + size.width / 2, 0,
                     position_caption(drawing, look).text, ink(ROLE_STRONG));
        board_draw_numbered(panel, board, scale, look);
        return;
    }
}

static void widen_gaps(Area area, Drawing *drawing, Route path)
{
    for (Drawing wider = *drawing; ++wider.padding < WIDEST_GAP; *drawing = wider) {
        const Tree tree = tree_of(&wider, path);
        const int row = MARGIN + wider.first_moves * (tree.node.width + 1) + 2;
        if (wider.is_whole ? !tree_fits(area, &tree) : row > area.width)
            return;
    }
}

/* Through the running call, and on to the move of it that this step is about. */
static Line line_to_show(const Moment *moment)
{
    const Verdict *found = &search_call_at_work(moment)->found;
    const bool has_chosen = moment->kind == SEARCH_RETURN || moment->kind == SEARCH_DONE;
    Line line = search_path(moment);
    if (moment->kind != SEARCH_LEAF)
        line.moves[line.length++] = has_chosen ? found->best : max_int(0, found->weighed - 1);
    return line;
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    if (moment->kind == SEARCH_PLAY) {
        board_draw_game(area, moment);
        return;
    }
    const bool is_done = moment->kind == SEARCH_DONE;
    const Line line = line_to_show(moment);
    const Route path = {line.moves, line.length};
    Drawing drawing = {
        .area = area,
        .moment = moment,
        .input = moment->input,
        .state = moment->frame,
        .board = board_of(moment),
        .source = search_source(moment),
        .overlooked = is_done ? tictactoe_overlooked_square(moment) : NO_SQUARE,
        .first_moves = search_root(moment).moves,
        .levels = search_height(moment->input) + 1,
        .padding = BOARD_GAP - 1,
    };
    if (!try_whole(area, &drawing, path)) {
        draw_position(&area, &drawing, path);
        if (is_done)
            drawing.levels = drawing.overlooked == NO_SQUARE ? 2 : 3;
        drawing.scale = ladder_scale(area, &drawing);
    }
    widen_gaps(area, &drawing, path);
    const Tree tree = tree_of(&drawing, path);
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

const View tictactoe_view = {.draw = draw, .legend = legend, METHOD_VIEWS};
