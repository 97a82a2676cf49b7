/* The whole search tree of a small board. Each node has its place, and appears when it is tried. */
#include "ui/views/queens/queens.h"

#include "ui/widgets/tree.h"

typedef struct {
    const Situation *now;
    const Assignment *last;
    bool shows_attacked; /* these squares are left out when there is no room for them */
} Growth;

/* The row of the child after `row` among those drawn. */
static int next_child(const Growth *growth, const Assignment *parent, int row)
{
    return growth->shows_attacked
               ? row + 1
               : puzzle_next_value(growth->now->puzzle, parent, (Choice){parent->count, row + 1});
}

static Assignment follow(const Growth *growth, Route route)
{
    Assignment node = {0};
    while (node.count < route.depth) {
        int row = -1;
        for (int turn = 0; turn <= route.turns[node.count]; turn++)
            row = next_child(growth, &node, row);
        assignment_add(&node, (Choice){node.count, row});
    }
    return node;
}

/* In how many columns from the left the two agree. */
static int shared_columns(const Assignment *a, const Assignment *b)
{
    int column = 0;
    while (column < min_int(a->count, b->count) && a->values[column] == b->values[column])
        column++;
    return column;
}

/* Those that the search will have tried by its end. */
static int count_children(const Growth *growth, const Assignment *node)
{
    const Assignment *last = growth->last;
    int end = node->count < growth->now->puzzle->values ? growth->now->puzzle->values : 0;
    if (node->count < last->count && shared_columns(node, last) == node->count)
        end = last->values[node->count] + 1;
    int count = 0;
    for (int row = next_child(growth, node, -1); row < end; row = next_child(growth, node, row))
        count++;
    return count;
}

/* Off the path, a node has been tried if the square where it leaves the path has. */
static void describe_square(const Situation *now, const Assignment *node, TreeNode *look)
{
    const Choice square = choice_at(node, node->count - 1);
    const int fork = min_int(shared_columns(node, &now->shown), square.variable);
    const Fate fate = choice_fate(now, choice_at(node, fork));
    const bool is_attacked = puzzle_conflict(now->puzzle, node, square) != NO_CONFLICT;
    look->is_hidden = fate == FATE_UNTRIED;
    look->label = is_attacked ? label("×") : label_number(square.value + 1);
    look->children = is_attacked ? 0 : look->children;
    if (fork == square.variable) {
        look->ink = queens_ink(now, square, fate);
        look->edge = queens_edge(now, square, fate);
    } else {
        look->ink = about(ink(is_attacked ? ROLE_BAD : ROLE_QUIET), branch_subject(node));
        look->edge = pen(STROKE_LIGHT, ROLE_PRUNED);
    }
    if (!is_attacked && node->count == now->puzzle->values && !look->ink.is_solid) {
        look->label = label("✓");
        look->ink.role = ROLE_GOOD;
    }

    /* A dead end whose attacked children are left out gets one cross for them all. */
    const bool is_open = fate == FATE_STANDS && now->values_tried < now->puzzle->values;
    if (!is_attacked && look->children == 0 && node->count < now->puzzle->values && !is_open)
        look->label = label("%d×", square.value + 1);
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Growth *growth = context;
    const Assignment node = follow(growth, route);
    look->children = count_children(growth, &node);
    if (route.depth > 0) {
        describe_square(growth->now, &node, look);
    } else {
        look->label = label("●");
        look->ink = about(ink(ROLE_STRONG), PUZZLE_ROOT);
    }
}

static Label name_level(const void *context, int depth, Ink *with)
{
    const Situation *now = ((const Growth *)context)->now;
    if (depth == now->shown.count + (now->kind != BACKTRACK_PLACE) && now->kind != BACKTRACK_DONE)
        *with = ink(ROLE_FOCUS);
    return depth == 0 ? label("%s", "") : label("  %s", column_name(depth - 1).text);
}

void queens_draw_tree(Area area, const Situation *now, const Assignment *last)
{
    Growth growth = {now, last, .shows_attacked = true};
    const Tree tree = {
        .context = &growth,
        .describe = describe,
        .name_level = name_level,
        .node = {1, 1},
        .levels = now->puzzle->values + 1,
    };
    growth.shows_attacked = tree_fits(area, &tree);
    tree_draw(area, &tree);
}
