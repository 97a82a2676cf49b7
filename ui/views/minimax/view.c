/* The game tree, with α and β along the current path and pruned branches greyed out. */
#include "ui/views/view.h"

#include <string.h>

#include "base/language.h"
#include "input/nested.h"
#include "lessons/minimax/tree_game.h"
#include "search/marks.h"
#include "ui/canvas/writing.h"
#include "ui/views/search/methods.h"
#include "ui/widgets/tree.h"

enum { SAMPLES_A_COLUMN = 8, WHOLE_NAME = 2 * NAME_MAX_CHARACTERS, SHORT_NAME = 10 };

typedef struct {
    const uint8_t *digits; /* by node: the longest value below it */
    int longest_name;      /* in bytes, which are never fewer than its columns */
} Widths;

typedef struct {
    const Moment *moment;
    Area area;
    const Widths *widths;
    Subject source;
    int name_width; /* longer ones are shortened */
} Drawing;

static const void *arrange(const void *input, Arena *arena)
{
    const GameTree *tree = &((const TreeGame *)((const SearchInput *)input)->game)->tree;
    Widths *widths = NEW(arena, Widths, 1);
    widths->digits = tree_widths(input, arena);
    for (size_t id = 0; tree->names && id < tree->count; id++)
        if (tree->names[id])
            widths->longest_name = max_int(widths->longest_name, (int)strlen(tree->names[id]));
    return widths;
}

static Label value_label(const Moment *moment, const SearchNode *node)
{
    static const char *const hollow[] = {
        [MOVER_MAX] = "△", [MOVER_MIN] = "▽", [MOVER_CHANCE] = "○"};
    static const char *const filled[] = {
        [MOVER_MAX] = "▲", [MOVER_MIN] = "▼", [MOVER_CHANCE] = "●"};
    const TreeGame *game = tree_game(moment);
    const Mover mover = tree_mover(game, node->depth);
    const Label value = search_value_label(moment->input, node);
    if (node->moves == 0)
        return score_label(moment->input, tree_score(game, tree_node(game, &node->position)));
    if (!value.text[0] || moment->kind == SEARCH_PLAY)
        return label("%s", hollow[mover]);
    return label("%s %s", filled[mover], value.text);
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Drawing *drawing = context;
    const Moment *moment = drawing->moment;
    const SearchNode node = search_follow(moment, route.turns, route.depth);
    const int digits = drawing->widths->digits[node.subject - SEARCH_ROOT];
    look->children = node.moves;
    look->width = digits + (node.moves > 0 ? 3 + drawing->area.canvas->is_ascii : 0);
    look->label = value_label(moment, &node);
    if (node.name) {
        const Label name = text_shortened(drawing->area, node.name, drawing->name_width);
        look->label = label("%s%s%s", name.text, node.moves > 0 ? " " : ":", look->label.text);
        look->width += text_width(drawing->area, name.text) + 1;
    }
    look->ink = search_ink(moment, &node, drawing->source);
    look->edge = search_edge(&node, ROLE_PLAIN);
    look->edge_label = tree_edge_label(tree_game(moment), node.subject);
    look->width = max_int(look->width, text_columns(look->edge_label.text));
    look->is_crossed_out = node.is_cut_off;
    if (node.is_chance && node.moves > 0 && node.progress == NODE_OPEN && node.found.weighed > 0 &&
        moment->kind != SEARCH_PLAY) {
        look->note = label(_("the sum so far"));
        look->note_ink = ink(ROLE_QUIET);
    }
    if (((const SearchInput *)moment->input)->prune != PRUNE_NO && moment->kind < SEARCH_DONE &&
        node.moves > 0 && node.call) {
        look->note = label("α=%s  β=%s", score_label(moment->input, node.call->alpha).text,
                           score_label(moment->input, node.call->beta).text);
        look->note_ink = ink(node.subject == moment->subject ? ROLE_FOCUS : ROLE_STRONG);
    }
}

static Label name_level(const void *context, int depth, Ink *with)
{
    return search_level_name(((const Drawing *)context)->moment, depth, with);
}

/* The way down to the last leaf that was asked about, which the next one mostly shares. */
typedef struct {
    SearchNode way[GAME_TREE_MAX_DEPTH + 1];
    int depth;
} Descent;

/* Leaves are counted from the left, and must be asked about in that order. */
static NodeProgress progress_of_leaf(const Moment *moment, Descent *descent, uint32_t number)
{
    const GameNode *nodes = tree_game(moment)->tree.nodes;
    SearchNode *node = &descent->way[descent->depth];
    while (number >= nodes[node->subject - SEARCH_ROOT].first_leaf +
                         nodes[node->subject - SEARCH_ROOT].leaves)
        node--;
    for (; node->moves > 0 && (node->progress == NODE_OPEN || node->progress == NODE_FINISHED);
         node++) {
        const GameNode *children = &nodes[nodes[node->subject - SEARCH_ROOT].first_child];
        int low = 0;
        for (int high = node->moves - 1; low < high;) {
            const int middle = (low + high + 1) / 2;
            if (children[middle].first_leaf <= number)
                low = middle;
            else
                high = middle - 1;
        }
        node[1] = search_child(moment, node, low);
    }
    descent->depth = node->depth;
    return node->progress;
}

/* All the leaves in one row, so that the part on the screen has a place in the whole. */
static void draw_overview(Area row, const Moment *moment)
{
    const GameTree *tree = &tree_game(moment)->tree;
    const int64_t leaves = tree->nodes[0].leaves;
    const GameNode *current = &tree->nodes[search_current(moment).subject - SEARCH_ROOT];
    const Label caption = label(PLURAL("%s leaf, █ = read:", "%s leaves, █ = read:", leaves),
                                label_grouped(leaves).text);
    cut_left(&row, draw_text(row, 0, 0, caption.text, ink(ROLE_QUIET)) + 1);

    Descent descent = {{search_root(moment)}, 0};
    const int64_t samples = (int64_t)row.width * SAMPLES_A_COLUMN;
    for (int x = 0; x < row.width; x++) {
        int counts[NODE_FORGOTTEN + 1] = {0};
        for (int64_t i = 0; i < SAMPLES_A_COLUMN; i++) {
            const int64_t number = ((int64_t)x * SAMPLES_A_COLUMN + i) * leaves / samples;
            counts[progress_of_leaf(moment, &descent, (uint32_t)number)]++;
        }
        const Rune bar = U"·▁▂▃▄▅▆▇█"[counts[NODE_FINISHED]];
        if (counts[NODE_FINISHED] == 0 && counts[NODE_PRUNED] > 0)
            draw_rune(row, x, 0, U'×', ink(ROLE_PRUNED));
        else
            draw_rune(row, x, 0, bar, ink(counts[NODE_FINISHED] ? ROLE_SOURCE : ROLE_QUIET));
    }
    if (current->depth > 0)
        draw_rune(row,
                  (int)((current->first_leaf + current->leaves / 2) * (int64_t)row.width / leaves),
                  0, U'●', ink(ROLE_FOCUS));
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    Drawing drawing = {moment, area, layout, search_source(moment), WHOLE_NAME};
    const int longest_name = drawing.widths->longest_name;
    const Line line = search_line_ahead(moment);
    Tree tree = {
        .context = &drawing,
        .describe = describe,
        .name_level = name_level,
        .node = {drawing.widths->digits[0] + 3 + area.canvas->is_ascii, 1},
        .levels = tree_game(moment)->tree.depth + 1,
        .path = {line.moves, line.length},
        .focus_depth = moment->kind == SEARCH_DONE ? line.length : search_path(moment).length,
    };
    if (longest_name > 0) {
        tree.node.width += min_int(longest_name, SHORT_NAME) + 1;
        drawing.name_width = tree_fits(area, &tree) ? WHOLE_NAME : SHORT_NAME;
    }
    if (moment->kind != SEARCH_PLAY && !tree_fits(area, &tree))
        draw_overview(cut_bottom(&area, 1), moment);
    tree_draw(area, &tree);
}

static const LegendEntry legend[] = {
    {"▲ 3", {.role = ROLE_FIRST}, N_("MAX moves; the node's value")},
    {"▼ ≤2", {.role = ROLE_SECOND}, N_("MIN moves; at most 2")},
    {"△ ▽", {.role = ROLE_PLAIN}, N_("not reached yet")},
    {"5", {ROLE_FOCUS, .is_solid = true}, N_("where the search is")},
    {"5", {ROLE_SOURCE, .is_solid = true}, N_("the reason for this step")},
    {"╌╳╌", {.role = ROLE_PRUNED}, N_("pruned: never looked at")},
    {"━━━", {.role = ROLE_GOOD}, N_("best play, at the end")},
    {"▼ ?", {.role = ROLE_SECOND}, N_("started; no value known yet")},
    {"⋮", {.role = ROLE_QUIET}, N_("a folded subtree")},
    {"█▄×", {.role = ROLE_SOURCE}, N_("leaves read: all, some, none")},
    {0},
};

const View minimax_view = {arrange, draw, .legend = legend, METHOD_VIEWS};

static void draw_with_chance(Area area, const Moment *moment, const void *layout)
{
    const TreeGame *game = tree_game(moment);
    if (levels_have(&game->levels, MOVER_CHANCE) && area.height >= 3 * game->tree.depth + 2)
        draw_fitted(cut_top(&area, 1), 0, 0,
                    _("AVG: a circle is worth its average. A number on a line is a probability."),
                    ink(ROLE_QUIET));
    draw(area, moment, layout);
}

static const LegendEntry chance_legend[] = {
    {"▲ 3", {.role = ROLE_FIRST}, N_("MAX moves; the node's value")},
    {"▼ 2", {.role = ROLE_SECOND}, N_("MIN moves")},
    {"● 2.5", {.role = ROLE_CHANCE}, N_("chance moves; expected value")},
    {"● 2+", {.role = ROLE_CHANCE}, N_("the sum so far; more to come")},
    {"─1/6─", {.role = ROLE_PLAIN}, N_("the probability of a child")},
    {"△ ▽ ○", {.role = ROLE_PLAIN}, N_("not reached yet")},
    {"5", {ROLE_FOCUS, .is_solid = true}, N_("where the search is")},
    {"5", {ROLE_SOURCE, .is_solid = true}, N_("the reason for this step")},
    {"━━━", {.role = ROLE_GOOD}, N_("where best play may lead")},
    {"⋮", {.role = ROLE_QUIET}, N_("a folded subtree")},
    {0},
};

const View chance_tree_view = {arrange, draw_with_chance, .legend = chance_legend};
