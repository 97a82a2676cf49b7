/* The graph beside the colours left and the search tree. */
#include "ui/views/view.h"

#include "lessons/colouring/colouring.h"
#include "ui/canvas/writing.h"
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
    const bool is_alone = now.kind == BACKTRACK_PLAY || area.width - width < NARROWEST_PANELS;
    Area map = cut_left(&area, is_alone ? area.width : width);
    if (map.height > graph_least_size(&picture).height) {
        const Area key = cut_bottom(&map, 1);
        draw_centred(key, key.width / 2, 0, _("=2 means: has colour 2"), ink(ROLE_QUIET));
    }
    graph_draw(map, &picture);
    if (is_alone)
        return;
    cut_left(&area, PANEL_GAP);
    backtrack_draw_panels(area, &now, layout->tree, looks_ahead(now.puzzle));
}

static const LegendEntry legend[] = {
    {"a=1", {ROLE_FIRST, .is_solid = true}, N_("a vertex and its colour")},
    {"a=1×", {ROLE_FOCUS, .is_solid = true}, N_("tried, but has a conflict")},
    {"a=1↑", {ROLE_FOCUS, .is_solid = true}, N_("taken back")},
    {"b=1", {ROLE_SOURCE, .is_solid = true}, N_("conflicts, or is taken back")},
    {"a=×", {ROLE_BAD, .is_solid = true}, N_("a dead end")},
    {"━━━", {.role = ROLE_BAD}, N_("the edge that forbids a colour")},
    {"1 · 3", {.role = ROLE_PLAIN}, N_("the colours left for a vertex")},
    {"×", {.role = ROLE_BAD}, N_("just removed")},
    {"━━━", {.role = ROLE_FOCUS}, N_("tree: the colours in place")},
    {0},
};

const View colouring_view = {colouring_arrange, draw, .legend = legend};
