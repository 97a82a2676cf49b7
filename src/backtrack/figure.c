/* The search tree on paper. */
#include "backtrack/figure.h"

#include "backtrack/recorder.h"
#include "base/language.h"

enum { MOST_VALUES_OF_WHOLE_TREE = 4, MOST_DEPTH_OF_WHOLE_TREE = 6, LEVELS_OF_PATH = 5 };

/*
 * A tree that is drawn whole needs its final shape from the start, so that no node moves, and one
 * variable for each of its levels.
 */
const void *backtrack_arrange(const void *input, Arena *arena)
{
    const Puzzle *puzzle = input;
    if (puzzle->values > MOST_VALUES_OF_WHOLE_TREE ||
        puzzle_depth(puzzle) > MOST_DEPTH_OF_WHOLE_TREE || puzzle->strategy == STRATEGY_FEWEST)
        return NULL;
    const BacktrackState *end = trace_run(backtrack_run, puzzle, arena, (Watcher){0}).last.frame;
    return &end->standing;
}

static void describe_whole(const void *context, Route route, TreeNode *look)
{
    growth_describe(context, route, look);
    look->form = look->ink.role == ROLE_BAD ? FORM_BARE : FORM_CIRCLE;
    if (route.depth == 0)
        look->label = (Label){""};
}

static void describe_path(const void *context, Route route, TreeNode *look)
{
    const Situation *now = ((const Growth *)context)->now;
    look->form = FORM_CIRCLE;
    look->ink = about(ink(ROLE_STRONG), PUZZLE_ROOT);
    look->children = level_variable(now, route.depth) == NO_VARIABLE ? 0 : now->puzzle->values;
    if (route.depth == 0)
        return;
    const Choice choice = {level_variable(now, route.depth - 1), route.turns[route.depth - 1]};
    const Fate fate = choice_fate(now, choice);
    look->label = fate == FATE_RULED_OUT || is_struck(fate) ? label("×") : value_name(choice.value);
    look->ink = choice_ink(now, choice, fate);
    look->edge = choice_edge(now, choice, fate);
    look->form = fate == FATE_STANDS || fate == FATE_TAKEN_BACK ? FORM_CIRCLE : FORM_BARE;
    if (fate != FATE_STANDS)
        look->children = 0;
}

static Label name_level(const void *context, int depth, Ink *with)
{
    (void)with;
    const Situation *now = ((const Growth *)context)->now;
    const int variable = growth_variable(context, depth);
    return variable == NO_VARIABLE ? (Label){""} : variable_name(now->puzzle, variable);
}

Part backtrack_tree_part(const Situation *now, const void *layout, const Figure *figure)
{
    const Growth growth = {now, layout, .shows_conflicts = !looks_ahead(now->puzzle)};
    Tree tree = {KEEP(figure, growth), describe_whole, name_level, .node = {1, 1},
                 .levels = puzzle_depth(now->puzzle) + 1};
    if (layout)
        return (Part){PART_TREE, _("The search tree"), .tree = tree};
    const int depth = situation_depth(now);
    int *turns = NEW(figure->arena, int, (size_t)depth);
    for (int i = 0; i < depth; i++)
        turns[i] = now->shown.values[now->puzzle->given.count + i];
    tree.describe = describe_path;
    tree.path = (Route){turns, depth};
    tree.focus_depth = depth - 1;
    tree.most_levels = LEVELS_OF_PATH;
    tree.is_ladder = true;
    return (Part){PART_TREE, _("The path through the search tree"), .tree = tree};
}
