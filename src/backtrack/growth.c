/* The whole tree of a small search, which takes its variables in order. */
#include "backtrack/figure.h"

/* The value of the child after `value` among those drawn. */
static int next_child(const Growth *growth, const Assignment *parent, int value)
{
    return growth->shows_conflicts
               ? value + 1
               : puzzle_next_value(growth->now->puzzle, parent,
                                   (Choice){first_open_variable(parent), value + 1});
}

static Assignment follow(const Growth *growth, Route route)
{
    Assignment node = growth->now->puzzle->given;
    for (int depth = 0; depth < route.depth; depth++) {
        int value = -1;
        for (int turn = 0; turn <= route.turns[depth]; turn++)
            value = next_child(growth, &node, value);
        assignment_add(&node, (Choice){first_open_variable(&node), value});
    }
    return node;
}

/* In how many of their first choices the two agree. */
static int shared_choices(const Assignment *a, const Assignment *b)
{
    int depth = 0;
    while (depth < min_int(a->count, b->count) && a->values[depth] == b->values[depth])
        depth++;
    return depth;
}

/* Those that the search will have tried by its end. */
static int count_children(const Growth *growth, const Assignment *node)
{
    const Assignment *last = growth->last;
    const Puzzle *puzzle = growth->now->puzzle;
    if (node->count == puzzle->variables ||
        (looks_ahead(puzzle) && node->count > puzzle->given.count &&
         puzzle_stuck_variable(puzzle, node) != NO_VARIABLE))
        return 0;
    int end = puzzle->values;
    if (node->count < last->count && shared_choices(node, last) == node->count)
        end = last->values[node->count] + 1;
    int count = 0;
    for (int value = next_child(growth, node, -1); value < end;
         value = next_child(growth, node, value))
        count++;
    return count;
}

/* Off the path, a node has been tried if the choice where it leaves the path has. */
static void describe_choice(const Situation *now, const Assignment *node, TreeNode *look)
{
    const Choice choice = choice_at(node, node->count - 1);
    const int fork = min_int(shared_choices(node, &now->shown), node->count - 1);
    const Fate fate = choice_fate(now, choice_at(node, fork));
    const bool is_ruled_out = puzzle_conflict(now->puzzle, node, choice) != NO_CONFLICT;
    look->is_hidden = fate == FATE_UNTRIED;
    look->label = is_ruled_out ? label("×") : label_number(choice.value + 1);
    look->children = is_ruled_out ? 0 : look->children;
    if (fork == node->count - 1) {
        look->ink = choice_ink(now, choice, fate);
        look->edge = choice_edge(now, choice, fate);
    } else {
        look->ink =
            about(ink(is_ruled_out ? ROLE_BAD : ROLE_QUIET), branch_subject(now->puzzle, node));
        look->edge = pen(STROKE_LIGHT, ROLE_PRUNED);
    }
    if (!is_ruled_out && node->count == now->puzzle->variables && !look->ink.is_solid) {
        look->label = label("✓");
        look->ink.role = ROLE_GOOD;
    }

    /* A dead end whose ruled-out children are left out gets one cross for them all. */
    const bool goes_on = fate == FATE_STANDS && now->values_tried < now->puzzle->values;
    if (!is_ruled_out && look->children == 0 && node->count < now->puzzle->variables && !goes_on)
        look->label = label("%d×", choice.value + 1);
}

int growth_variable(const Growth *growth, int depth)
{
    if (depth == 0)
        return NO_VARIABLE;
    return growth->last ? nth_open_variable(&growth->now->puzzle->given, depth - 1)
                        : level_variable(growth->now, depth - 1);
}

void growth_describe(const void *context, Route route, TreeNode *look)
{
    const Growth *growth = context;
    const Assignment node = follow(growth, route);
    look->children = count_children(growth, &node);
    if (route.depth > 0) {
        describe_choice(growth->now, &node, look);
    } else {
        look->label = label("●");
        look->ink = about(ink(ROLE_STRONG), PUZZLE_ROOT);
    }
}
