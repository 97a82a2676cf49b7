/* The search tree on paper. */
#include "backtrack/figure.h"

#include "backtrack/recorder.h"
#include "base/language.h"

enum { MOST_VALUES_OF_WHOLE_TREE = 4, LEVELS_OF_PATH = 5 };

/* A tree that is drawn whole needs its final shape from the start, so that no node moves. */
const void *backtrack_arrange(const void *puzzle, Arena *arena)
{
    if (((const Puzzle *)puzzle)->values > MOST_VALUES_OF_WHOLE_TREE)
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
    look->children = now->puzzle->values;
    if (route.depth == 0)
        return;
    const Choice choice = {route.depth - 1, route.turns[route.depth - 1]};
    const Fate fate = choice_fate(now, choice);
    look->label = fate == FATE_RULED_OUT ? label("×") : value_name(choice.value);
    look->ink = choice_ink(now, choice, fate);
    look->edge = choice_edge(now, choice, fate);
    look->form = fate == FATE_RULED_OUT || fate == FATE_UNTRIED ? FORM_BARE : FORM_CIRCLE;
    if (fate != FATE_STANDS || route.depth == now->puzzle->variables)
        look->children = 0;
}

static Label name_level(const void *context, int depth, Ink *with)
{
    (void)with;
    return depth == 0 ? (Label){""}
                      : ((const Growth *)context)->now->puzzle->words->name_variable(depth - 1);
}

Part backtrack_tree_part(const Situation *now, const void *layout, const Figure *figure)
{
    const Growth growth = {now, layout, .shows_conflicts = true};
    Tree tree = {KEEP(figure, growth), describe_whole, name_level, .node = {1, 1},
                 .levels = now->puzzle->variables + 1};
    if (layout)
        return (Part){PART_TREE, _("The search tree"), .tree = tree};
    int *turns = NEW(figure->arena, int, (size_t)now->shown.count);
    for (int i = 0; i < now->shown.count; i++)
        turns[i] = now->shown.values[i];
    tree.describe = describe_path;
    tree.path = (Route){turns, now->shown.count};
    tree.focus_depth = now->shown.count - 1;
    tree.most_levels = LEVELS_OF_PATH;
    tree.is_ladder = true;
    return (Part){PART_TREE, _("The path through the search tree"), .tree = tree};
}
