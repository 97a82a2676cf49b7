/* The game tree, with α and β along the current path and pruned branches greyed out. */
#include "lessons/minimax/state.h"

#include "ui/canvas/writing.h"
#include "ui/views/view.h"
#include "ui/widgets/tree.h"

enum { SAMPLES_A_COLUMN = 8 };

typedef struct {
    const Moment *moment;
    const MinimaxInput *input;
    const Minimax *state;
    const uint8_t *digits; /* by node: the longest value below it */
    bool is_ascii;
} Sight;

static const void *arrange(const void *input, Arena *arena)
{
    const GameTree *tree = &((const MinimaxInput *)input)->tree;
    uint8_t *digits = NEW(arena, uint8_t, tree->count);
    for (size_t id = tree->count; id-- > 1;) {
        const GameNode *node = &tree->nodes[id];
        if (node->children == 0)
            digits[id] = (uint8_t)number_width(node->value);
        digits[node->parent] = (uint8_t)max_int(digits[node->parent], digits[id]);
    }
    return digits;
}

static NodeProgress progress_of(const Sight *sight, NodeId id)
{
    if (minimax_is_finished(sight->moment, id))
        return NODE_FINISHED;
    if (minimax_is_on_path(sight->moment, id))
        return NODE_OPEN;
    id = minimax_nearest_reached(sight->moment, id);
    return minimax_is_finished(sight->moment, id) ? NODE_PRUNED : NODE_UNSEEN;
}

static bool is_best_play(const Sight *sight, NodeId id)
{
    const GameNode *nodes = sight->input->tree.nodes;
    while (sight->moment->kind == MINIMAX_DONE && id != 0 &&
           sight->state->verdicts[nodes[id].parent].best == id)
        id = nodes[id].parent;
    return sight->moment->kind == MINIMAX_DONE && id == 0;
}

static bool is_source(const Sight *sight, NodeId id)
{
    const MinimaxCall *call = &sight->state->calls[sight->state->depth];
    switch (sight->moment->kind) {
    case MINIMAX_UPDATE:
        return id == minimax_child(sight->input, call->node, call->weighed - 1);
    case MINIMAX_RETURN:
        return id == call->best;
    case MINIMAX_CUT:
        return id == sight->state->verdicts[call->node].limiter;
    default:
        return false;
    }
}

/* While a node is open, the best child so far bounds its value, unless that is a bound itself. */
static Label value_so_far(const Sight *sight, NodeId id)
{
    const GameNode *node = &sight->input->tree.nodes[id];
    const MinimaxCall *call = &sight->state->calls[node->depth];
    if (call->weighed == 0)
        return label("?");
    return open_label(call->value, call->bound, minimax_is_max(sight->input, id));
}

static Label node_label(const Sight *sight, NodeId id, NodeProgress progress)
{
    const GameNode *node = &sight->input->tree.nodes[id];
    const Verdict *verdict = &sight->state->verdicts[id];
    const bool is_max = minimax_is_max(sight->input, id);
    if (node->children == 0)
        return label_number(node->value);
    if (progress == NODE_UNSEEN || progress == NODE_PRUNED || sight->moment->kind == MINIMAX_PLAY)
        return label("%s", is_max ? "△" : "▽");
    const Label value = progress == NODE_OPEN ? value_so_far(sight, id)
                                              : bound_label(verdict->value, verdict->bound);
    return label("%s %s", is_max ? "▲" : "▼", value.text);
}

static Role player_role(const Sight *sight, NodeId id)
{
    return minimax_is_max(sight->input, id) ? ROLE_FIRST : ROLE_SECOND;
}

static Ink node_ink(const Sight *sight, NodeId id, NodeProgress progress)
{
    if (is_best_play(sight, id))
        return solid(id == 0 ? ROLE_FOCUS : ROLE_GOOD);
    if (sight->moment->subject == minimax_subject(id))
        return solid(ROLE_FOCUS);
    if (is_source(sight, id))
        return solid(ROLE_SOURCE);
    if (progress == NODE_PRUNED)
        return ink(ROLE_PRUNED);
    if (progress == NODE_UNSEEN)
        return ink(ROLE_PLAIN);
    return ink(sight->input->tree.nodes[id].children == 0 ? ROLE_STRONG : player_role(sight, id));
}

static Pen edge_pen(const Sight *sight, NodeId id, NodeProgress progress)
{
    if (is_best_play(sight, id))
        return pen(STROKE_HEAVY, ROLE_GOOD);
    if (minimax_is_on_path(sight->moment, id))
        return pen(STROKE_HEAVY, ROLE_FOCUS);
    if (progress == NODE_PRUNED)
        return pen(STROKE_DASHED, ROLE_PRUNED);
    return pen(STROKE_LIGHT, ROLE_PLAIN);
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Sight *sight = context;
    const GameNode *nodes = sight->input->tree.nodes;
    NodeId id = 0;
    for (int depth = 0; depth < route.depth; depth++)
        id = nodes[id].first_child + (NodeId)route.turns[depth];
    const NodeProgress progress = progress_of(sight, id);

    look->children = (int)nodes[id].children;
    look->width = sight->digits[id] + (look->children > 0 ? 3 + sight->is_ascii : 0);
    look->label = node_label(sight, id, progress);
    look->ink = about(node_ink(sight, id, progress), minimax_subject(id));
    look->edge = edge_pen(sight, id, progress);
    look->is_crossed_out =
        progress == NODE_PRUNED && minimax_is_finished(sight->moment, nodes[id].parent);
    if (sight->input->prune != PRUNE_NO && sight->moment->kind < MINIMAX_DONE &&
        look->children > 0 && minimax_is_on_path(sight->moment, id)) {
        const MinimaxCall *call = &sight->state->calls[route.depth];
        look->note = window_label(call->alpha, call->beta);
        look->note_ink = ink(route.depth == sight->state->depth ? ROLE_FOCUS : ROLE_STRONG);
    }
}

static Label name_level(const void *context, int depth, Ink *with)
{
    const Sight *sight = context;
    const bool is_max = (depth % 2 == 0) == sight->input->root_is_max;
    *with = ink(is_max ? ROLE_FIRST : ROLE_SECOND);
    return label("%s", depth == sight->input->tree.depth ? "" : is_max ? "MAX" : "MIN");
}

/* Through the current node, and on to a leaf by the children that were or will be tried next. */
static Route path_to_show(const Sight *sight, Arena *arena)
{
    const MinimaxInput *input = sight->input;
    int *turns = NEW(arena, int, (size_t)input->tree.depth);
    int depth = 0;
    for (NodeId id = 0; input->tree.nodes[id].children > 0; depth++) {
        const Verdict *verdict = &sight->state->verdicts[id];
        uint32_t weighed = minimax_is_finished(sight->moment, id) ? verdict->weighed : 0;
        if (minimax_is_on_path(sight->moment, id))
            weighed = sight->state->calls[depth].weighed + (depth < sight->state->depth);
        id = is_best_play(sight, id) ? verdict->best
                                     : minimax_child(input, id, weighed > 0 ? weighed - 1 : 0);
        turns[depth] = (int)minimax_move(input, id) - 1;
    }
    return (Route){turns, depth};
}

static NodeId leaf_number(const GameTree *tree, uint32_t number)
{
    NodeId id = 0;
    while (tree->nodes[id].children > 0) {
        NodeId low = tree->nodes[id].first_child;
        for (NodeId high = low + tree->nodes[id].children - 1; low < high;) {
            const NodeId middle = (low + high + 1) / 2;
            if (tree->nodes[middle].first_leaf <= number)
                low = middle;
            else
                high = middle - 1;
        }
        id = low;
    }
    return id;
}

/* All the leaves in one row, so that the part on the screen has a place in the whole. */
static void draw_overview(Area row, const Sight *sight)
{
    const GameTree *tree = &sight->input->tree;
    const int64_t leaves = tree->nodes[0].leaves;
    const GameNode *current = &tree->nodes[sight->state->calls[sight->state->depth].node];
    const Label caption = label("read of %s: ", label_count(leaves, "leaf", "leaves").text);
    cut_left(&row, draw_text(row, 0, 0, caption.text, ink(ROLE_QUIET)));

    const int64_t samples = (int64_t)row.width * SAMPLES_A_COLUMN;
    for (int x = 0; x < row.width; x++) {
        int counts[NODE_PRUNED + 1] = {0};
        for (int64_t i = 0; i < SAMPLES_A_COLUMN; i++) {
            const int64_t number = ((int64_t)x * SAMPLES_A_COLUMN + i) * leaves / samples;
            counts[progress_of(sight, leaf_number(tree, (uint32_t)number))]++;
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
    const Sight sight = {moment, moment->input, moment->frame, layout, area.canvas->is_ascii};
    const Route path = path_to_show(&sight, area.canvas->scratch);
    const Tree tree = {
        .context = &sight,
        .describe = describe,
        .name_level = name_level,
        .node = {sight.digits[0] + 3 + sight.is_ascii, 1},
        .levels = sight.input->tree.depth + 1,
        .path = path,
        .focus_depth = moment->kind == MINIMAX_DONE ? path.depth : sight.state->depth,
    };
    if (moment->kind != MINIMAX_PLAY && !tree_fits(area, &tree))
        draw_overview(cut_bottom(&area, 1), &sight);
    tree_draw(area, &tree);
}

static const LegendEntry legend[] = {
    {"▲ 3", {.role = ROLE_FIRST}, "MAX moves; the node's value"},
    {"▼ ≤2", {.role = ROLE_SECOND}, "MIN moves; at most 2"},
    {"△ ▽", {.role = ROLE_PLAIN}, "not reached yet"},
    {"5", {ROLE_FOCUS, .is_solid = true}, "where the search is"},
    {"5", {ROLE_SOURCE, .is_solid = true}, "the reason for this step"},
    {"╌╳╌", {.role = ROLE_PRUNED}, "pruned: never looked at"},
    {"━━━", {.role = ROLE_GOOD}, "best play, at the end"},
    {"▼ ?", {.role = ROLE_SECOND}, "open; no value known yet"},
    {"⋮", {.role = ROLE_QUIET}, "a folded subtree"},
    {"█▄×", {.role = ROLE_SOURCE}, "leaves read: all, some, none"},
    {0},
};

const View minimax_view = {arrange, draw, legend};
