/* The position that the search has reached, beside the search tree with a letter on each edge. */
#include "ui/views/view.h"

#include "base/language.h"
#include "search/marks.h"
#include "ui/canvas/writing.h"
#include "ui/views/letters/table.h"
#include "ui/views/search/methods.h"
#include "ui/widgets/tree.h"

/* Beside two nodes; with fewer columns, the names of the levels give way. */
enum { LEAST_SPARE = 7 };

typedef struct {
    const Moment *moment;
    int digits; /* of the longest value, with its sign */
    Subject source;
} Drawing;

static int widest_ending(const SearchInput *input, const LettersPosition *position)
{
    int digits =
        letters_left(input->game, position) == 0 ? number_width(letters_lead(position)) : 0;
    for (int move = 0; move < input->rules->count_moves(input->game, position); move++) {
        LettersPosition next;
        input->rules->play(input->game, position, move, &next);
        digits = max_int(digits, widest_ending(input, &next));
    }
    return digits;
}

/* A small tree is measured at its leaves, since a column saved there may let it fit whole. */
static const void *arrange(const void *given, Arena *arena)
{
    const SearchInput *input = given;
    int *digits = NEW(arena, int, 1);
    *digits = search_keeps_every_value(input) ? widest_ending(input, input->start)
                                              : number_width(-letters_total_score(input->game));
    return digits;
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Drawing *drawing = context;
    const Moment *moment = drawing->moment;
    SearchNode node = search_follow(moment, route.turns, max_int(0, route.depth - 1));
    if (route.depth > 0) {
        look->edge_label = search_move_name(moment->input, &node, route.turns[route.depth - 1]);
        node = search_child(moment, &node, route.turns[route.depth - 1]);
    }
    look->children = node.moves;
    look->width = node.moves == 0 ? drawing->digits : 0;
    look->label = search_value_label(moment->input, &node);
    look->ink = search_ink(moment, &node, drawing->source);
    look->edge = search_edge(&node, look->label.text[0] ? ROLE_PLAIN : ROLE_QUIET);
    look->edge.ink.subject = node.subject;
    look->is_hidden = node.progress == NODE_FORGOTTEN;
    if (node.is_cut_off) {
        look->label = label("╳");
        look->ink.role = ROLE_BAD;
    } else if (!look->label.text[0]) {
        look->label = label("%s", node.moves == 0 ? "·" : node.side == SIDE_MAX ? "△" : "▽");
    }
}

static Label name_level(const void *context, int depth, Ink *with)
{
    return search_level_name(((const Drawing *)context)->moment, depth, with);
}

/* Through the current node, and on to the leaf that it has just heard from or will try first. */
static Line line_to_show(const Moment *moment)
{
    const SearchNode node = search_current(moment);
    if (moment->kind == SEARCH_DONE || !search_keeps_every_value(moment->input))
        return letters_line_shown(moment);
    if (node.found.weighed > 0)
        return search_line_to(moment,
                              search_child(moment, &node, node.found.weighed - 1).found.ending);
    Line line = search_path(moment);
    line.length = search_height(moment->input);
    return line;
}

static LetterSet letters_gone(const SearchNode *node)
{
    return letters_position(node)->hands[SIDE_MAX] | letters_position(node)->hands[SIDE_MIN];
}

/* The position at the current node; at the end, the one that best play leads to. */
static LettersTable table_of(const Moment *moment)
{
    const Line line = letters_line_shown(moment);
    const SearchNode node = search_follow(moment, line.moves, line.length);
    const bool has_just_moved =
        AT(moment->kind) & (AT(SEARCH_ENTER) | AT(SEARCH_LEAF) | AT(SEARCH_PLAY));
    LettersTable table = {letters_game(moment), .position = *letters_position(&node)};
    if (moment->kind == SEARCH_DONE) {
        table.fresh = letter_bit(letters_best_letter(moment));
    } else if (has_just_moved && line.length > 0) {
        const SearchNode before = search_follow(moment, line.moves, line.length - 1);
        table.fresh = letters_gone(&node) & ~letters_gone(&before);
    }
    const Subject source = search_source(moment);
    for (int move = 0; move < node.moves; move++) {
        const Subject subject = search_child(moment, &node, move).subject;
        if (moment->kind == SEARCH_PLAY)
            table.moves[move] = subject;
        else if (subject == source)
            table.told = letter_bit(letters_offer(table.game, &table.position, move));
    }
    return table;
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    const LettersTable table = table_of(moment);
    if (moment->kind == SEARCH_PLAY) {
        letters_table_fill(area, &table);
        return;
    }
    letters_table_draw(&area, &table);

    const Drawing drawing = {moment, max_int(2, *(const int *)layout), search_source(moment)};
    const int width = drawing.digits + 1 + area.canvas->is_ascii;
    const Line line = line_to_show(moment);
    const Tree tree = {
        .context = &drawing,
        .describe = describe,
        .name_level = area.width >= 2 * width + LEAST_SPARE ? name_level : NULL,
        .node = {width, 1},
        .levels = search_height(moment->input) + 1,
        .path = {line.moves, line.length},
        .focus_depth = search_path(moment).length,
        .is_ladder = !search_keeps_every_value(moment->input),
    };
    /* A whole tree has room beside its root. */
    const char *key = _("value = MAX−MIN points");
    const int key_width = text_width(area, key);
    const bool needs_row = !tree_fits(area, &tree) || area.width < 2 * key_width + width;
    const Area top = area_part(area, 0, 0, area.width, 1);
    cut_top(&area, needs_row);
    tree_draw(area, &tree);
    draw_right(top, top.width, 0, key, ink(ROLE_QUIET));
}

static const LegendEntry legend[] = {
    {"SEA", {ROLE_FIRST, .is_solid = true}, N_("a word that MAX has completed")},
    {"A", {.role = ROLE_SECOND}, N_("in a word: MIN has this letter")},
    {"a", {.role = ROLE_QUIET}, N_("in the pile: taken earlier")},
    {"↑ ↓", {.role = ROLE_FOCUS}, N_("it has just gone to that hand")},
    {"3", {ROLE_FOCUS, .is_solid = true}, N_("the search; a letter just taken")},
    {"3", {ROLE_SOURCE, .is_solid = true}, N_("the reason for this step")},
    {"≤2", {.role = ROLE_SECOND}, N_("MAX leads by at most 2")},
    {"─ A ─", {.role = ROLE_PLAIN}, N_("the letter taken")},
    {"△ ▽ ·", {.role = ROLE_PLAIN}, N_("not reached yet")},
    {"╌╳╌", {.role = ROLE_PRUNED}, N_("pruned: never looked at")},
    {"━━━", {.role = ROLE_GOOD}, N_("best play, at the end")},
    {0},
};

const View letters_view = {arrange, draw, .legend = legend, METHOD_VIEWS};
