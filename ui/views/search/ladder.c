#include "ui/views/search/ladder.h"

#include "base/language.h"
#include "search/lesson.h"
#include "search/marks.h"
#include "ui/canvas/writing.h"
#include "ui/views/search/open_lines.h"
#include "ui/widgets/tree.h"

enum {
    MARGIN = 10,       /* "X to move" */
    BOARD_GAP = 2,     /* so that the values above two boards stay apart */
    WIDEST_GAP = 5,    /* where there is room */
    ENOUGH_BOARDS = 9, /* in a row; the large position yields to fewer */
    FEWEST_BOARDS = 4, /* but not if it has lines to count */
    ENOUGH_LEVELS = 5, /* larger boards yield to fewer */
    PLAYER_WIDTH = 20, /* in play, on each side of the board */
};

typedef struct {
    Area area;
    const Moment *moment;
    const SearchInput *input;
    const SearchState *state;
    const BoardStyle *style;
    Subject source;
    int overlooked; /* the winning reply that hangs under the chosen move, or NO_MOVE */
    int first_moves, levels;
    BoardScale scale;
    int padding; /* beside each board, on top of the column that the widget leaves */
    bool is_whole, counts_lines;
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
    if (has_focus(drawing, &node))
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
    const int pitch = extent(drawing, drawing->scale).width + drawing->padding + 1;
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
    if (drawing->overlooked != NO_MOVE && route.depth == 1)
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
    const BoardLook look = board_look(drawing, route);
    drawing->style->draw(area, drawing->input, drawing->scale, &look);
}

/* Who moves from the boards of this level, and the window of the one on the path. */
static void paint_margin(const void *context, int depth, Area area)
{
    const Drawing *drawing = context;
    const bool is_max = depth % 2 == 0;
    const Side side = is_max ? SIDE_MAX : SIDE_MIN;
    const char *mover = drawing->input->names[side];
    const Ink own = ink(player_role(drawing->input, side));
    if (depth >= max_int(drawing->levels - 1, search_height(drawing->input)) ||
        (!drawing->is_whole &&
         depth > drawing->state->depth + (drawing->moment->kind != SEARCH_LEAF)))
        return;

    /* Beside a row of one line, the window follows the name and goes on in the gap below. */
    Point at = {0, (area.height - 3) / 2 + 1};
    const Label turn = label(_("%s to move"), mover);
    if (area.height == 1) {
        area = area_part(drawing->area, 0, area.origin.y - drawing->area.origin.y, MARGIN + 2, 2);
        at = (Point){draw_text(area, 0, 0, mover, own) + 1, 0};
    } else {
        draw_text(area, 0, at.y - 1, text_width(area, turn.text) < MARGIN ? turn.text : mover, own);
    }

    const int working = drawing->state->depth - (drawing->moment->kind == SEARCH_LEAF);
    if (drawing->input->prune == PRUNE_NO || depth > working ||
        drawing->moment->kind == SEARCH_DONE) {
        draw_text(area, at.x, at.y,
                  at.x > 0 ? side_name(side)
                  : is_max ? _("as MAX")
                           : _("as MIN"),
                  own);
        return;
    }
    const Call *call = &drawing->state->calls[depth];
    const Ink with = about(ink(depth == working ? ROLE_FOCUS : ROLE_PLAIN), call->subject);
    draw_text(area, at.x, at.y, label("α %s", score_label(drawing->input, call->alpha).text).text,
              with);
    draw_text(area, at.x, at.y + 1,
              label("β %s", score_label(drawing->input, call->beta).text).text, with);
}

static Tree tree_of(const Drawing *drawing, Route path)
{
    static const TreePainting painting = {paint, paint_margin, MARGIN};
    const Size board = extent(drawing, drawing->scale);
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
    return MARGIN + boards * (extent(drawing, scale).width + BOARD_GAP) + 2;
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

static Label position_caption(const Drawing *drawing, const BoardLook *look)
{
    const SearchInput *input = drawing->input;
    const Side side = input->rules->turn(input->game, &look->position);
    const char *moved = input->names[side_rival(side)];
    if (lines_is_won(input, &look->position))
        return label(_("%s wins"), moved);
    if (drawing->moment->kind == SEARCH_DONE) {
        const int best = search_result(drawing->moment)->best;
        return label(_("%s plays %s"), moved,
                     input->rules->name_move(input->game, input->start, best).text);
    }
    if (input->rules->count_moves(input->game, &look->position) == 0)
        return label(_("a draw"));
    return label(_("%s to move"), input->names[side]);
}

/* The count stays while the leaf's score is weighed. False if the step is about no such leaf. */
static bool draw_count(Area panel, const Drawing *drawing, Route path)
{
    const int kind = drawing->moment->kind;
    const SearchNode leaf = search_follow(drawing->moment, path.turns, path.depth);
    return (kind == SEARCH_LEAF || kind == SEARCH_UPDATE) && leaf.moves == 0 &&
           lines_are_counted(drawing->input, &leaf.position) &&
           open_lines_draw(panel, drawing->input, &leaf);
}

/* Takes its room from the right of `rest`, if the tree can spare it. */
static void draw_position(Area *rest, const Drawing *drawing, Route path)
{
    const SearchInput *input = drawing->input;
    const int counting = drawing->counts_lines ? open_lines_width(*rest, input) : 0;
    const int boards = min_int(drawing->first_moves, counting ? FEWEST_BOARDS : ENOUGH_BOARDS);
    for (BoardScale scale = BOARD_HUGE; scale >= BOARD_RULED; scale--) {
        const Size size = extent(drawing, scale);
        const int width = max_int(size.width + 3, counting);
        if (size.height + 2 > rest->height ||
            (3 * width > rest->width && (scale > BOARD_RULED || !counting)) ||
            row_width(drawing, BOARD_TINY, boards) + width > rest->width)
            continue;
        Area panel = cut_right(rest, width);
        if (draw_count(panel, drawing, path))
            return;
        if (drawing->moment->kind != SEARCH_DONE)
            path.depth = drawing->state->depth;
        const BoardLook look = board_look(drawing, path);
        panel = area_centred(panel, (Size){size.width + 3, size.height + 2});
        cut_left(&panel, 1);
        draw_centred(cut_top(&panel, 1), 2 + size.width / 2, 0,
                     position_caption(drawing, &look).text, ink(ROLE_STRONG));
        drawing->style->draw_numbered(panel, input, scale, &look);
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
    Drawing drawing = {
        .area = area,
        .moment = moment,
        .input = moment->input,
        .state = moment->frame,
        .style = style,
        .source = search_source(moment),
        .overlooked = is_done ? lines_overlooked_reply(moment) : NO_MOVE,
        .first_moves = search_root(moment).moves,
        .levels = search_height(moment->input) + 1,
        .padding = BOARD_GAP - 1,
        .counts_lines =
            lines_terms(moment->input).counts_lines && !search_sees_the_end(moment->input),
    };
    if (drawing.counts_lines || !try_whole(area, &drawing, path)) {
        draw_position(&area, &drawing, path);
        if (is_done)
            drawing.levels = drawing.overlooked == NO_MOVE ? 2 : 3;
        drawing.scale = ladder_scale(area, &drawing);
    }
    widen_gaps(area, &drawing, path);
    const Tree tree = tree_of(&drawing, path);
    tree_draw(area, &tree);
}

static void draw_player(Area area, const Moment *moment, Side side)
{
    const SearchInput *input = moment->input;
    const bool is_user = side == search_user(moment);
    const bool has_depth = input->depth < input->rules->moves_to_end(input->game, input->opening) &&
                           search_finds_value(moment);
    const Label name = label(is_user ? _("%s: you") : _("%s: computer"), input->names[side]);
    draw_centred(area, area.width / 2, area.height / 2, name.text, ink(player_role(input, side)));
    if (!is_user && has_depth)
        draw_centred(area, area.width / 2, area.height / 2 + 1,
                     label(_("at depth %d"), input->depth).text, ink(ROLE_QUIET));
}

Area ladder_draw_players(Area area, const Moment *play, const BoardStyle *style, BoardScale *scale)
{
    const SearchInput *input = play->input;
    Size size = style->extent(input->game, *scale = BOARD_HUGE);
    while (*scale > BOARD_RULED && (size.height + 1 > area.height || size.width + 2 > area.width))
        size = style->extent(input->game, --*scale);
    const int side = clamp_int((area.width - size.width - 2) / 2, 0, PLAYER_WIDTH);
    const Side first = input->max_player == 0 ? SIDE_MAX : SIDE_MIN;
    area = area_centred(area, (Size){size.width + 2 + 2 * side, size.height + 1});
    draw_player(cut_left(&area, side), play, first);
    draw_player(cut_right(&area, side), play, side_rival(first));
    return area;
}
