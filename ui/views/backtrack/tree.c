/*
 * The whole search tree of a small puzzle. Each node has its place, and appears when it is tried.
 */
#include "ui/views/backtrack/panels.h"

#include "backtrack/words.h"
#include "ui/canvas/writing.h"
#include "ui/widgets/tree.h"

enum { NAME_WIDTH = 3 };

static Label name_level(const void *context, int depth, Ink *with)
{
    const Situation *now = ((const Growth *)context)->now;
    const int variable = growth_variable(context, depth);
    if (variable == NO_VARIABLE)
        return (Label){""};
    *with = ink(heading_ink(now, variable).role);
    return label("%*s", NAME_WIDTH, variable_name(now->puzzle, variable).text);
}

void backtrack_draw_caption(Area row, const Puzzle *puzzle)
{
    draw_fitted(row, 1, 0, puzzle_sentence(puzzle, CAPTION_TREE), ink(ROLE_PLAIN));
}

void backtrack_draw_tree(Area area, const Situation *now, const Assignment *last)
{
    backtrack_draw_caption(cut_top(&area, 1), now->puzzle);
    Growth growth = {now, last, .shows_conflicts = !looks_ahead(now->puzzle)};
    const Tree tree = {
        .context = &growth,
        .describe = growth_describe,
        .name_level = name_level,
        .node = {1, 1},
        .levels = puzzle_depth(now->puzzle) + 1,
    };
    growth.shows_conflicts &= tree_fits(area, &tree);
    tree_draw(area, &tree);
}
