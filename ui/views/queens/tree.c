/* The whole search tree of a small board. Each node has its place, and appears when it is tried. */
#include "ui/views/queens/queens.h"

#include "ui/widgets/tree.h"

static Label name_level(const void *context, int depth, Ink *with)
{
    const Situation *now = ((const Growth *)context)->now;
    if (depth == now->shown.count + (now->kind != BACKTRACK_PLACE) && now->kind != BACKTRACK_DONE)
        *with = ink(ROLE_FOCUS);
    return depth == 0 ? label("%s", "") : label("  %s", column_name(depth - 1).text);
}

void queens_draw_tree(Area area, const Situation *now, const Assignment *last)
{
    Growth growth = {now, last, .shows_conflicts = true};
    const Tree tree = {
        .context = &growth,
        .describe = growth_describe,
        .name_level = name_level,
        .node = {1, 1},
        .levels = now->puzzle->values + 1,
    };
    growth.shows_conflicts = tree_fits(area, &tree);
    tree_draw(area, &tree);
}
