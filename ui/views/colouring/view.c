/* The graph beside the colours left and the search tree. */
#include "ui/views/view.h"

#include "lessons/colouring/colouring.h"
#include "ui/views/backtrack/panels.h"
#include "ui/widgets/graph.h"

enum { NARROWEST_PANELS = 18 };

static void draw(Area area, const Moment *moment, const void *arranged)
{
    const ColouringLayout *layout = arranged;
    const Situation now = situation_at(moment);
    const GraphPicture picture = colouring_picture(&now, layout);
    const int width = max_int(graph_least_size(&picture).width, area.width * 9 / 20);
    /* A player searches no tree, and the whole map matters more than the tree does. */
    if (now.kind == BACKTRACK_PLAY || area.width - width < NARROWEST_PANELS) {
        graph_draw(area, &picture);
        return;
    }
    graph_draw(cut_left(&area, width), &picture);
    cut_left(&area, PANEL_GAP);
    backtrack_draw_panels(area, &now, layout->tree, looks_ahead(now.puzzle));
}

static const LegendEntry legend[] = {
    {"a=1", {ROLE_FIRST, .is_solid = true}, "a vertex and its colour"},
    {"a=1×", {ROLE_FOCUS, .is_solid = true}, "tried in vain"},
    {"a=1↑", {ROLE_FOCUS, .is_solid = true}, "taken back"},
    {"b=1", {ROLE_SOURCE, .is_solid = true}, "in the way, or the one to go"},
    {"a=×", {ROLE_BAD, .is_solid = true}, "a dead end"},
    {"━━━", {.role = ROLE_BAD}, "the edge that rules one out"},
    {"1 · 3", {.role = ROLE_PLAIN}, "the colours left to a vertex"},
    {"×", {.role = ROLE_BAD}, "just struck out"},
    {"━━━", {.role = ROLE_FOCUS}, "tree: the colours that stand"},
    {0},
};

const View colouring_view = {colouring_arrange, draw, .legend = legend};
