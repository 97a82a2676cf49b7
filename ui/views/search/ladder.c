#include "ui/views/search/ladder.h"

#include "base/language.h"
#include "search/marks.h"
#include "ui/canvas/writing.h"
#include "ui/views/search/open_lines.h"
#include "ui/views/search/value_key.h"
#include "ui/widgets/tree.h"

enum {
    MARGIN = 10,       /* "X to move" */
    ASCII_MARGIN = 12, /* "alpha loss-3" */
    BOARD_GAP = 2,     /* so that the values above two boards stay apart */
    WIDEST_GAP = 5,    /* where there is room */
    ENOUGH_BOARDS = 9, /* in a row; the large position yields to fewer */
    FEWEST_BOARDS = 4, /* but not if it has lines to count */
    ENOUGH_LEVELS = 5, /* larger boards yield to fewer */
};

typedef struct {
    Area area;
    const Moment *moment;
    const SearchInput *input;
    const SearchState *state;
    const BoardStyle *style;
    Subject source;
    Subject told;   /* the board that the move in the narration leads to */
    int overlooked; /* the winning reply that hangs under the chosen move, or NO_MOVE */
    int first_moves, levels;
    BoardScale scale;
    int padding; /* beside each board, on top of the column that the widget leaves */
    bool is_whole;
} Drawing;

static bool is_overlooked(const Drawing *drawing, Route route)
{
    return drawing->overlooked != NO_MOVE && route.depth == 2;
}

/* The last step is about the chosen move. */
static bool has_focus(const Drawing *drawing, const SearchNode *node)
{
    if (drawing->moment->kind == SEARCH_DONE)
        return node->depth == 1 && node->is_best_play;
    return node->call && node->subject == drawing->moment->subject;
}

static Size extent(const Drawing *drawing, BoardScale scale)
{
    return drawing->style->extent(drawing->input->game, scale);
}

static BoardLook board_look(const Drawing *drawing, Route route)
{
    const SearchInput *input = drawing->input;
    const SearchNode node =
        search_follow(drawing->moment, route.turns, route.depth - is_overlooked(drawing, route));
    BoardLook look = {node.position, TONE_SEEN, node.subject};
    if (is_overlooked(drawing, route)) {
        input->rules->play(input->game, &node.position, drawing->overlooked, &look.position);
        look.subject = OVERLOOKED_REPLY;
        return look;
    }
    if (node.subject == drawing->told)
        look.tone = TONE_FOCUS;
    else if (node.progress == NODE_PRUNED)
        look.tone = TONE_PRUNED;
    else if (node.progress == NODE_UNSEEN && node.depth > 0)
        look.tone = TONE_WAITING;
    return look;
}

static int pitch_of(const Drawing *drawing)
{
    return extent(drawing, drawing->scale).width + drawing->padding + 1;
}

/* Between close neighbours, a win or a loss does without its empty squares. */
static Label fitted_value(const Drawing *drawing, SearchNode node)
{
    const Label whole = search_value_label(drawing->input, &node);
    if (node.depth == 0 || text_width(drawing->area, whole.text) < pitch_of(drawing) ||
        !is_a_win(node.found.value) || imaxabs(node.found.value) == INFINITE)
        return whole;
    node.found.value = node.found.value > 0 ? LEAST_WIN : -LEAST_WIN;
    return search_value_label(drawing->input, &node);
}

/* Blanks part a value from the line that it stands on; a solid one has its brackets. */
static Label set_apart(const Drawing *drawing, Label value, Ink with)
{
    const Label spaced = label(" %s ", value.text);
    const bool fits = text_width(drawing->area, spaced.text) <= pitch_of(drawing);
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
    if (drawing->overlooked != NO_MOVE && route.depth == 1)
        look->children = node.is_best_play;
    look->ink = about(value_ink(drawing, &node), node.subject);
    look->edge = search_edge(&node, ROLE_QUIET);
    look->is_crossed_out = node.is_cut_off;

    /* The root has no edge for its value to stand on. */
    const Label value = fitted_value(drawing, node);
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
    const BoardLook look = board_look(drawing, route);
    drawing->style->draw(area, drawing->input, drawing->scale, &look);
}

static int depth_at_work(const Drawing *drawing)
{
    return drawing->state->depth - (drawing->moment->kind == SEARCH_LEAF);
}

static Side side_at(int depth)
{
    return depth % 2 == 0 ? SIDE_MAX : SIDE_MIN;
}

/* Whether moves are tried from the boards of this level, as far as the picture goes. */
static bool has_mover(const Drawing *drawing, int depth)
{
    return depth < max_int(drawing->levels - 1, search_height(drawing->input)) &&
           (drawing->is_whole ||
            depth <= drawing->state->depth + (drawing->moment->kind != SEARCH_LEAF));
}

static bool has_window(const Drawing *drawing, int depth)
{
    return drawing->input->prune != PRUNE_NO && depth <= depth_at_work(drawing) &&
           drawing->moment->kind != SEARCH_DONE;
}

static void draw_window(Area area, const Drawing *drawing, int depth, bool is_one_line)
{
    const Call *call = &drawing->state->calls[depth];
    const Ink with =
        about(ink(depth == depth_at_work(drawing) ? ROLE_FOCUS : ROLE_PLAIN), call->subject);
    const Label alpha = label("α=%s", score_label(drawing->input, call->alpha).text);
    const Label beta = label("β=%s", score_label(drawing->input, call->beta).text);
    const Label both = label("%s β=%s", alpha.text, score_label(drawing->input, call->beta).text);
    if (!is_one_line) {
        draw_text(area, 0, 0, alpha.text, with);
        draw_text(area, 0, 1, beta.text, with);
    } else if (area_is_blank(area, 0, 0, text_width(area, both.text))) {
        draw_text(area, 0, 0, both.text, with);
    }
}

/* A row of single moves is named by who makes them, under the window that they are tried in. */
static void paint_margin_of_moves(const Drawing *drawing, int depth, Area area)
{
    const int y = area.origin.y - drawing->area.origin.y;
    const bool is_shown = drawing->is_whole || drawing->moment->kind == SEARCH_DONE ||
                          depth <= depth_at_work(drawing) + 1;
    if (depth == 0 || !is_shown)
        return;
    const Side side = side_at(depth - 1);
    const char *mover = player_name(drawing->input, side);
    const Label plays = label(_("%s plays"), mover);
    draw_text(area, 0, 0, text_width(area, plays.text) <= MARGIN ? plays.text : mover,
              ink(player_role(drawing->input, side)));
    if (has_window(drawing, depth - 1) && y > 1)
        draw_window(area_part(drawing->area, 0, y - 1, drawing->area.width, 1), drawing, depth - 1,
                    true);
}

/* Who moves from the boards of this level, and the window of the one on the path. */
static void paint_margin(const void *context, int depth, Area area)
{
    const Drawing *drawing = context;
    if (area.height == 1) {
        paint_margin_of_moves(drawing, depth, area);
        return;
    }
    if (!has_mover(drawing, depth))
        return;
    const Side side = side_at(depth);
    const char *mover = player_name(drawing->input, side);
    const Ink own = ink(player_role(drawing->input, side));
    const Label turn = label(_("%s to move"), mover);
    const Label next = label(_("%s next"), mover);
    cut_top(&area, (area.height - 3) / 2);
    draw_text(cut_top(&area, 1), 0, 0,
              text_width(area, turn.text) < MARGIN    ? turn.text
              : text_width(area, next.text) <= MARGIN ? next.text
                                                      : mover,
              own);
    if (has_window(drawing, depth))
        draw_window(area, drawing, depth, false);
    else
        draw_text(area, 0, 0, side == SIDE_MAX ? _("as MAX") : _("as MIN"), own);
}

static const TreePainting *painting_of(const Drawing *drawing)
{
    static const TreePainting paintings[] = {{paint, paint_margin, MARGIN},
                                             {paint, paint_margin, ASCII_MARGIN}};
    return &paintings[drawing->area.canvas->is_ascii];
}

static Tree tree_of(const Drawing *drawing, Route path)
{
    const Size board = extent(drawing, drawing->scale);
    return (Tree){
        .context = drawing,
        .describe = describe,
        .painting = painting_of(drawing),
        .node = {board.width + drawing->padding, board.height},
        .levels = drawing->levels,
        .path = path,
        .focus_depth = path.depth,
        .is_ladder = !drawing->is_whole,
    };
}

static int row_width(const Drawing *drawing, BoardScale scale, int boards)
{
    return painting_of(drawing)->margin + boards * (extent(drawing, scale).width + BOARD_GAP) + 2;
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
        const int rows = extent(drawing, scale).height + 1;
        const bool is_taller = rows > extent(drawing, BOARD_TINY).height + 1;
        const int levels = min_int(drawing->levels, is_taller ? ENOUGH_LEVELS : 1);
        if (row_width(drawing, scale, drawing->first_moves) <= area.width &&
            levels * rows - 1 <= area.height)
            break;
    }
    return scale;
}

/* The way to the board that the narration is about: for a value, the move that has it. */
static Route route_told(const Moment *moment, Route path)
{
    if (!(AT(moment->kind) & (AT(SEARCH_UPDATE) | AT(SEARCH_RETURN) | AT(SEARCH_DONE))))
        path.depth = ((const SearchState *)moment->frame)->depth;
    return path;
}

static Label position_caption(const Drawing *drawing, Route told)
{
    const SearchInput *input = drawing->input;
    if (told.depth == 0)
        return label(_("start: %s to move"), player_name(input, SIDE_MAX));
    const SearchNode parent = search_follow(drawing->moment, told.turns, told.depth - 1);
    const SearchNode node = search_child(drawing->moment, &parent, told.turns[told.depth - 1]);
    const char *mover = player_name(input, parent.side);
    const Label move = search_move_name(input, &parent, node.move);
    const bool wins = lines_is_won(input, &node.position);
    if (lines_terms(input).has_columns)
        return label(wins ? _("%s wins in column %s") : _("%s plays column %s"), mover, move.text);
    return label(wins ? _("%s wins at %s") : _("%s plays %s"), mover, move.text);
}

static void draw_panel(Area panel, const Drawing *drawing, Route told, BoardScale scale)
{
    const SearchInput *input = drawing->input;
    const int kind = drawing->moment->kind;
    const SearchNode node = search_follow(drawing->moment, told.turns, told.depth);
    const bool is_counted = (kind == SEARCH_LEAF || kind == SEARCH_UPDATE) && node.moves == 0 &&
                            lines_are_counted(input, &node.position);
    if (is_counted && open_lines_draw(panel, input, &node))
        return;

    const Size size = extent(drawing, scale);
    const int key_rows = panel.width > VALUE_KEY_WIDTH ? value_key_height(input) : 0;
    const int air = key_rows > 0 && size.height + 2 + key_rows < panel.height;
    panel = area_centred(panel, (Size){panel.width, size.height + 2 + air + key_rows});
    cut_left(&panel, 1);
    draw_centred(cut_top(&panel, 1), panel.width / 2, 0, position_caption(drawing, told).text,
                 ink(ROLE_STRONG));
    const BoardLook look = board_look(drawing, told);
    const Size numbered = {size.width + 2, size.height + 1};
    drawing->style->draw_numbered(area_centred(cut_top(&panel, numbered.height), numbered), input,
                                  scale, &look);
    cut_top(&panel, air);
    value_key_draw(area_centred(panel, (Size){VALUE_KEY_WIDTH, panel.height}), input,
                   is_counted ? &node : NULL);
}

/* Takes its room from the right of `rest`. False if the tree cannot spare it. */
static bool draw_position(Area *rest, const Drawing *drawing, Route told)
{
    const SearchInput *input = drawing->input;
    const bool counts = lines_are_estimated(input);
    const int least = max_int(VALUE_KEY_WIDTH + 1, counts ? open_lines_width(*rest, input) : 0);
    const int boards = min_int(drawing->first_moves, counts ? FEWEST_BOARDS : ENOUGH_BOARDS);
    const int spare = rest->width - row_width(drawing, BOARD_TINY, boards);
    for (BoardScale scale = BOARD_HUGE; scale >= BOARD_RULED; scale--) {
        const Size size = extent(drawing, scale);
        const bool is_last = scale == BOARD_RULED;
        const int width = max_int(size.width + 3, is_last && least > spare ? 0 : least);
        const int height = size.height + 2 + (is_last ? 0 : value_key_height(input));
        if (height <= rest->height && width <= spare && (is_last || 3 * width <= rest->width)) {
            draw_panel(cut_right(rest, width), drawing, told, scale);
            return true;
        }
    }
    return false;
}

static void widen_gaps(Area area, Drawing *drawing, Route path)
{
    for (Drawing wider = *drawing; ++wider.padding < WIDEST_GAP; *drawing = wider) {
        const Tree tree = tree_of(&wider, path);
        const int row = tree.painting->margin + wider.first_moves * (tree.node.width + 1) + 2;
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
    if (moment->kind == SEARCH_LEAF)
        return line;
    const SearchNode node = search_current(moment);
    const int last = max_int(0, found->weighed - 1);
    line.moves[line.length++] =
        has_chosen ? found->best : search_move_to_try(moment->input, &node.position, last);
    return line;
}

void ladder_draw(Area area, const Moment *moment, const BoardStyle *style)
{
    const bool is_done = moment->kind == SEARCH_DONE;
    const Line line = line_to_show(moment);
    const Route path = {line.moves, line.length};
    const Route told = route_told(moment, path);
    Drawing drawing = {
        .area = area,
        .moment = moment,
        .input = moment->input,
        .state = moment->frame,
        .style = style,
        .source = search_source(moment),
        .told = search_follow(moment, told.turns, told.depth).subject,
        .overlooked = is_done ? lines_overlooked_reply(moment) : NO_MOVE,
        .first_moves = search_root(moment).moves,
        .levels = search_height(moment->input) + 1,
        .padding = BOARD_GAP - 1,
    };
    bool has_key = false;
    if (lines_are_estimated(moment->input) || !try_whole(area, &drawing, path)) {
        has_key = draw_position(&area, &drawing, told);
        if (is_done)
            drawing.levels = drawing.overlooked == NO_MOVE ? 2 : 3;
        drawing.scale = ladder_scale(area, &drawing);
    }
    widen_gaps(area, &drawing, path);
    const Tree tree = tree_of(&drawing, path);
    tree_draw(area, &tree);
    if (!has_key)
        value_key_draw_briefly(area, moment->input);
}
