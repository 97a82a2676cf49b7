/* The exam's question about a given tree: v, α and β at every node. */
#include "lessons/minimax/tree_game.h"

#include "base/language.h"
#include "search/expectimax/words.h"
#include "search/figure.h"
#include "search/marks.h"

/* The run, on a tree whose inner nodes all have names. */
typedef struct {
    Moment end;
    Call *returns; /* by node: as it returned */
    Text cuts;     /* why each was made */
    int digits;
    Arena *arena;
} Worked;

static bool note_return(void *context, const Moment *moment)
{
    Worked *worked = context;
    if (moment->kind == SEARCH_CUT || moment->kind == SEARCH_RETURN) {
        const Call *call = search_call_at_work(moment);
        worked->returns[call->subject - SEARCH_ROOT] = *call;
    }
    if (moment->kind == SEARCH_CUT)
        search_narrate(moment, &worked->cuts);
    worked->end = *moment;
    return true;
}

static const Worked *work_out(const Moment *end, int digits, Arena *arena)
{
    TreeGame *game = NEW(arena, TreeGame, 1);
    SearchInput *input = NEW(arena, SearchInput, 1);
    Worked *worked = NEW(arena, Worked, 1);
    *game = *tree_game(end);
    *input = *(const SearchInput *)end->input;
    input->game = game;
    game_tree_add_letters(&game->tree, false, arena);
    *worked =
        (Worked){.returns = NEW(arena, Call, game->tree.count), text_new(arena), digits, arena};
    trace_run(search_run, input, arena, (Watcher){.see = note_return, .context = worked});
    return worked;
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Worked *worked = context;
    const SearchInput *input = worked->end.input;
    const SearchNode node = search_follow(&worked->end, route.turns, route.depth);
    const Call *call = &worked->returns[node.subject - SEARCH_ROOT];
    const bool is_pruned = node.progress == NODE_PRUNED;
    look->children = node.moves;
    look->ink = ink(is_pruned ? ROLE_PRUNED : ROLE_PLAIN);
    look->edge = node.is_best_play || is_pruned ? search_edge(&node, ROLE_PLAIN)
                                                : pen(STROKE_LIGHT, ROLE_PLAIN);
    look->is_crossed_out = node.is_cut_off;
    look->name = node.name;
    tree_dress(&worked->end, &node, NULL, look);
    if (node.moves == 0)
        return;
    if (text_columns(node.name) <= 2) {
        look->label = label("%s", node.name);
        look->name = NULL;
    }
    const Label values[] = {search_value_label(input, &node), score_label(input, call->alpha),
                            score_label(input, call->beta)};
    NodeField *fields = NEW(worked->arena, NodeField, COUNT_OF(values));
    for (size_t i = 0; i < COUNT_OF(values); i++)
        fields[i] = (NodeField){(const char *[]){"v", "α", "β"}[i],
                                is_pruned ? (Label){""} : values[i], as_answer(ink(ROLE_PLAIN))};
    look->fields = fields;
    look->field_count = input->prune == PRUNE_NO ? 1 : 3;
}

static Label name_level(const void *context, int depth, Ink *with)
{
    return search_level_name(&((const Worked *)context)->end, depth, with);
}

static void state_problem(const Moment *end, Text *text)
{
    const TreeGame *game = tree_game(end);
    const SearchInput *input = end->input;
    if (levels_have(&game->levels, MOVER_CHANCE)) {
        text_say(text, _("MAX moves at a triangle that points up, and wants a high leaf."));
        if (levels_have(&game->levels, MOVER_MIN))
            text_say(text, _("MIN moves at one that points down, and wants a low leaf."));
        text_say(text, _("At a circle, chance picks a child with the probability on its edge. "
                         "Round expected values to two decimals or more."));
        return;
    }
    text_say(text, tree_side(game, 0) == SIDE_MAX
                       ? _("MAX moves first and wants a high leaf; MIN wants a low one.")
                       : _("MIN moves first and wants a low leaf; MAX wants a high one."));
    if (!levels_alternate(&game->levels))
        text_say(
            text,
            _("They do not simply take turns: the name at the left of a level says who moves."));
    tree_say_order(input, text);
}

static void ask_value_and_move(const Moment *end, Sheet *sheet)
{
    const SearchInput *input = end->input;
    const SearchNode root = search_root(end);
    const SearchNode chosen = search_child(end, &root, root.found.best);
    SheetQuestion value = sheet_question(sheet);
    text_say(&value.text, _("What is the value of the root?"));
    text_say(&value.answer, "%s", score_label(input, root.found.value).text);
    search_say_why_root(end, &value.reason);
    sheet_ask(sheet, value);
    if (root.is_chance)
        return;

    SheetQuestion move = sheet_question(sheet);
    text_say(&move.text,
             _("Which first move does the search choose? Number the moves from the left."));
    text_say(&move.answer, "%d", root.found.best + 1);
    if (chosen.name)
        text_say(&move.reason, _("It leads to %s."), chosen.name);
    text_say(&move.reason, _("It is the first move tried that is worth %s."),
             score_label(input, root.found.value).text);
    sheet_ask(sheet, move);
}

/* Names the boxes' values and the pruned leaves, from the left. */
static void list_answers(const Worked *worked, const SearchNode *node, Text *boxes, Text *pruned)
{
    const SearchInput *input = worked->end.input;
    const Call *call = &worked->returns[node->subject - SEARCH_ROOT];
    const Label value = search_value_label(input, node);
    if (node->moves == 0 && node->progress == NODE_PRUNED)
        text_add(pruned, "%s%s", pruned->length > 0 ? ", " : "",
                 node->name
                     ? node->name
                     : score_label(input, input->rules->score(input->game, &node->position)).text);
    if (node->moves > 0 && node->progress != NODE_PRUNED) {
        text_add(boxes, "%s%s: %s", boxes->length > 0 ? "; " : "", node->name, value.text);
        if (input->prune != PRUNE_NO)
            text_add(boxes, ", %s, %s", score_label(input, call->alpha).text,
                     score_label(input, call->beta).text);
    }
    for (int move = 0; move < node->moves; move++) {
        const SearchNode child = search_child(&worked->end, node, move);
        list_answers(worked, &child, boxes, pruned);
    }
}

static void explain_means(const Worked *worked, const SearchNode *node, Text *text)
{
    if (node->is_chance && node->moves > 0)
        text_say(text, "%s: %s.", node->name, expectimax_sum(&worked->end, node).text);
    for (int move = 0; move < node->moves; move++) {
        const SearchNode child = search_child(&worked->end, node, move);
        explain_means(worked, &child, text);
    }
}

static void ask_boxes_and_cuts(const Worked *worked, Sheet *sheet)
{
    const bool prunes = ((const SearchInput *)worked->end.input)->prune != PRUNE_NO;
    const SearchNode root = search_root(&worked->end);
    SheetQuestion boxes = sheet_question(sheet);
    SheetQuestion pruned = sheet_question(sheet);
    list_answers(worked, &root, &boxes.answer, &pruned.answer);
    boxes.lines = 0;
    text_say(&boxes.text, prunes ? _("Fill in v, α and β as they are when each node returns. Leave "
                                     "the boxes of a pruned node empty.")
                                 : _("Fill in the value v of every node."));
    text_say(&boxes.reason,
             prunes
                 ? _("A node gets α and β from its parent. Each child's value raises v and α at a "
                     "MAX node, and lowers v and β at a MIN node. After ≤ or ≥, v is only a bound.")
                 : _("A MAX node takes the highest value of its children, and a MIN node the "
                     "lowest."));
    explain_means(worked, &root, &boxes.reason);
    sheet_ask(sheet, boxes);
    if (!prunes)
        return;
    text_say(&pruned.text,
             _("Cross out the branches that are pruned. Which leaves are never read?"));
    if (pruned.answer.length == 0)
        text_say(&pruned.answer, _("none"));
    text_say(&pruned.reason, "%s",
             worked->cuts.length > 0
                 ? worked->cuts.chars
                 : _("No node with a move left to try meets the condition for a cut."));
    sheet_ask(sheet, pruned);
    sheet_ask(sheet, search_visited_question(&worked->end, sheet));
}

bool tree_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    const GameTree *tree = &tree_game(end)->tree;
    if (tree->nodes[0].leaves > MOST_POSED_LEAVES || tree->depth > MOST_POSED_HEIGHT)
        return search_refuse_large_tree(error);
    const Worked *worked = work_out(end, *(const int *)layout, sheet->figure.arena);
    state_problem(end, &sheet->problem);
    figure_add(&sheet->figure, (Part){PART_TREE, .tree = {worked, describe, name_level,
                                                          .field_width = worked->digits + 1,
                                                          .levels = tree->depth + 1}});
    ask_value_and_move(&worked->end, sheet);
    ask_boxes_and_cuts(worked, sheet);
    tree_ask_on_screen(end, sheet);
    return true;
}
