/* The whole search tree of a small board. Each node has its place, and appears when it is tried. */
#include "ui/widgets/tree.h"
#include "ui/views/queens/view.h"

typedef struct {
    const QueensSight *sight;
    const Placement *last;
    bool shows_attacked; /* these squares are left out when there is no room for them */
} Growth;

/* The row of the child after `row` among those drawn. */
static int next_child(const Growth *growth, const Placement *parent, int row)
{
    return growth->shows_attacked ? row + 1 : queens_next_row(parent, row + 1, growth->sight->n);
}

static Placement follow(const Growth *growth, Route route)
{
    Placement node = {0};
    while (node.count < route.depth) {
        int row = -1;
        for (int turn = 0; turn <= route.turns[node.count]; turn++)
            row = next_child(growth, &node, row);
        node.rows[node.count++] = (uint8_t)row;
    }
    return node;
}

/* In how many columns from the left the two agree. */
static int shared_columns(const Placement *a, const Placement *b)
{
    int column = 0;
    while (column < min_int(a->count, b->count) && a->rows[column] == b->rows[column])
        column++;
    return column;
}

/* Those that the search will have tried by its end. */
static int count_children(const Growth *growth, const Placement *node)
{
    const Placement *last = growth->last;
    int end = node->count < growth->sight->n ? growth->sight->n : 0;
    if (node->count < last->count && shared_columns(node, last) == node->count)
        end = last->rows[node->count] + 1;
    int count = 0;
    for (int row = next_child(growth, node, -1); row < end; row = next_child(growth, node, row))
        count++;
    return count;
}

/* Off the path, a node has been tried if the square where it leaves the path has. */
static void describe_square(const QueensSight *sight, const Placement *node, TreeNode *look)
{
    const Square square = queen_in(node, node->count - 1);
    const int fork = min_int(shared_columns(node, &sight->queens), square.column);
    const Fate fate = queens_fate(sight, queen_in(node, fork));
    const bool is_attacked = queens_attacker(node, square) != NO_ATTACKER;
    look->is_hidden = fate == FATE_UNTRIED;
    look->label = is_attacked ? label("×") : label_number(square.row + 1);
    look->children = is_attacked ? 0 : look->children;
    if (fork == square.column) {
        look->ink = queens_ink(sight, square, fate);
        look->edge = queens_edge(sight, square, fate);
    } else {
        look->ink = about(ink(is_attacked ? ROLE_BAD : ROLE_QUIET), queens_node_subject(node));
        look->edge = pen(STROKE_LIGHT, ROLE_PRUNED);
    }
    if (!is_attacked && node->count == sight->n && !look->ink.is_solid) {
        look->label = label("✓");
        look->ink.role = ROLE_GOOD;
    }

    /* A dead end whose attacked children are left out gets one cross for them all. */
    const bool is_open = fate == FATE_QUEEN && sight->rows_tried < sight->n;
    if (!is_attacked && look->children == 0 && node->count < sight->n && !is_open)
        look->label = label("%d×", square.row + 1);
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Growth *growth = context;
    const Placement node = follow(growth, route);
    look->children = count_children(growth, &node);
    if (route.depth > 0) {
        describe_square(growth->sight, &node, look);
    } else {
        look->label = label("●");
        look->ink = about(ink(ROLE_STRONG), QUEENS_ROOT);
    }
}

static Label name_level(const void *context, int depth, Ink *with)
{
    const QueensSight *sight = ((const Growth *)context)->sight;
    if (depth == sight->queens.count + (sight->kind != QUEENS_PLACE) && sight->kind != QUEENS_DONE)
        *with = ink(ROLE_FOCUS);
    return depth == 0 ? label("%s", "") : label("  %c", column_letter(depth - 1));
}

void queens_draw_tree(Area area, const QueensSight *sight, const Placement *last)
{
    Growth growth = {sight, last, .shows_attacked = true};
    const Tree tree = {
        .context = &growth,
        .describe = describe,
        .name_level = name_level,
        .node = {1, 1},
        .levels = sight->n + 1,
    };
    growth.shows_attacked = tree_fits(area, &tree);
    tree_draw(area, &tree);
}
