#include "backtrack/figure.h"

static bool is_solved(const Situation *now)
{
    return now->kind != BACKTRACK_PLACE && now->shown.count == now->puzzle->variables;
}

Ink choice_ink(const Situation *now, Choice choice, Fate fate)
{
    static const Role roles[] = {[FATE_UNTRIED] = ROLE_QUIET,
                                 [FATE_RULED_OUT] = ROLE_BAD,
                                 [FATE_STANDS] = ROLE_FIRST,
                                 [FATE_TAKEN_BACK] = ROLE_SECOND};
    const Subject subject = choice_subject(choice);
    if (subject == now->focus || subject == now->source)
        return about(solid(subject == now->focus ? ROLE_FOCUS : ROLE_SOURCE), subject);
    if (fate == FATE_STANDS)
        return about(solid(is_solved(now) ? ROLE_GOOD : roles[fate]), subject);
    return about(ink(roles[fate]), subject);
}

Pen choice_edge(const Situation *now, Choice choice, Fate fate)
{
    if (fate == FATE_STANDS)
        return pen(STROKE_HEAVY, is_solved(now) ? ROLE_GOOD : ROLE_FOCUS);
    if (choice_subject(choice) == now->focus)
        return pen(STROKE_LIGHT, ROLE_FOCUS);
    return pen(STROKE_LIGHT, ROLE_PRUNED);
}

/* The value of the child after `value` among those drawn. */
static int next_child(const Growth *growth, const Assignment *parent, int value)
{
    return growth->shows_conflicts
               ? value + 1
               : puzzle_next_value(growth->now->puzzle, parent, (Choice){parent->count, value + 1});
}

static Assignment follow(const Growth *growth, Route route)
{
    Assignment node = {0};
    while (node.count < route.depth) {
        int value = -1;
        for (int turn = 0; turn <= route.turns[node.count]; turn++)
            value = next_child(growth, &node, value);
        assignment_add(&node, (Choice){node.count, value});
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
    int end = node->count < growth->now->puzzle->variables ? growth->now->puzzle->values : 0;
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
    const int fork = min_int(shared_choices(node, &now->shown), choice.variable);
    const Fate fate = choice_fate(now, choice_at(node, fork));
    const bool is_ruled_out = puzzle_conflict(now->puzzle, node, choice) != NO_CONFLICT;
    look->is_hidden = fate == FATE_UNTRIED;
    look->label = is_ruled_out ? label("×") : label_number(choice.value + 1);
    look->children = is_ruled_out ? 0 : look->children;
    if (fork == choice.variable) {
        look->ink = choice_ink(now, choice, fate);
        look->edge = choice_edge(now, choice, fate);
    } else {
        look->ink = about(ink(is_ruled_out ? ROLE_BAD : ROLE_QUIET), branch_subject(node));
        look->edge = pen(STROKE_LIGHT, ROLE_PRUNED);
    }
    if (!is_ruled_out && node->count == now->puzzle->variables && !look->ink.is_solid) {
        look->label = label("✓");
        look->ink.role = ROLE_GOOD;
    }

    /* A dead end whose ruled-out children are left out gets one cross for them all. */
    const bool is_open = fate == FATE_STANDS && now->values_tried < now->puzzle->values;
    if (!is_ruled_out && look->children == 0 && node->count < now->puzzle->variables && !is_open)
        look->label = label("%d×", choice.value + 1);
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
