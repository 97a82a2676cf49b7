/* The spanning forest: the graph, and beside it a list of all edges that adds up the forest. */
#include "lessons/spanning/marks.h"

#include "base/language.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"
#include "ui/views/view.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/graph/weighted.h"

enum { LEAST_GRAPH_WIDTH = 30, FED_EDGES = 9 /* that the list keeps room for */ };

typedef struct {
    const Graph *graph;
    const WeightedLayout *layout;
    bool is_fed;
    ForestMarks marks;
} Diagram;

static void describe_edge(const void *context, size_t index, EdgeLook *look)
{
    const Diagram *diagram = context;
    *look = spanning_edge_look(&diagram->marks, (int)index);
    const bool is_clutter = look->pen.ink.role == ROLE_PRUNED ||
                            !weighted_edge_is_short(diagram->layout, &diagram->graph->edges[index]);
    if (diagram->layout->is_crowded && is_clutter && !look->is_tagged)
        *look = (EdgeLook){look->pen, .is_hidden = true};
}

static void describe_vertex(const void *context, Vertex vertex, VertexLook *look)
{
    spanning_mark_vertex(&((const Diagram *)context)->marks, vertex, look);
}

/* Where the list's two columns of numbers end. */
typedef struct {
    int weight, share;
} Columns;

static Columns plan_columns(Area area, const WeightedLayout *layout)
{
    const int name = max_int(2 * layout->name_width + 1, text_width(area, _("edge")));
    const int weight = name + 1 + max_int(layout->weight_width + 2, text_width(area, _("weight")));
    return (Columns){
        weight, weight + 2 + max_int(layout->weight_width + 3, text_width(area, _("in forest")))};
}

static void draw_listed_edge(Area row, const Diagram *diagram, int index, Columns columns)
{
    const EdgeLook look = spanning_edge_look(&diagram->marks, index);
    const Ink with = look.pen.ink;
    const int width = text_width(row, look.label.text);
    draw_text(row, 0, 0, edge_label(diagram->graph, &diagram->graph->edges[index]).text, with);
    draw_tag(row, columns.weight - 1 - width + width / 2, 0, look.label.text,
             look.is_tagged ? about(solid(with.role), with.subject) : with);
    draw_right(row, columns.share, 0, spanning_share(&diagram->marks, index).text, with);
}

/* Under the column that it is the sum of, and in large digits if there is room. */
static void draw_total(Area area, const Diagram *diagram, bool is_all_shown)
{
    const Label total = weight_label(diagram->graph, diagram->marks.forest->weight);
    const char *name = is_all_shown ? _("total") : _("whole forest");
    const int length = text_width(area, total.text);
    if (area.height > 1)
        draw_run(cut_top(&area, 1), 0, 0, area.width, U'─', ink(ROLE_QUIET));
    const Size room = {area.width - text_width(area, name) - 1, area.height};
    const int scale = diagram->graph->places > 0 ? 0 : big_text_scale(area, length, room, 2);
    const Size size = big_text_size(length, scale);
    draw_text(area, 0, (size.height - 1) / 2, name, ink(ROLE_STRONG));
    big_text_draw(area_part(area, area.width - size.width, 0, size.width, size.height), total.text,
                  scale, ink(ROLE_STRONG));
}

static void draw_list(Area area, const Diagram *diagram, Columns columns)
{
    enum { LARGE_TOTAL_ROWS = 6 };
    const ForestMarks *marks = &diagram->marks;
    const int count = diagram->is_fed ? marks->forest->arrived : (int)diagram->graph->edge_count;
    const int rows = max_int(count, diagram->is_fed ? FED_EDGES : 0);
    const int total_rows = clamp_int(area.height - 1 - rows, 1, LARGE_TOTAL_ROWS);
    const int pitch = area.height >= 2 * (rows + 1) + total_rows ? 2 : 1;
    area = area_centred(area, (Size){area.width, pitch * (rows + 1) + total_rows});

    const Area heading = cut_top(&area, pitch);
    draw_text(heading, 0, 0, _("edge"), ink(ROLE_QUIET));
    draw_right(heading, columns.weight, 0, _("weight"), ink(ROLE_QUIET));
    draw_right(heading, columns.share, 0, _("in forest"), ink(ROLE_QUIET));
    const bool is_all_shown = count * pitch <= area.height - total_rows;
    draw_total(cut_bottom(&area, total_rows), diagram, is_all_shown);

    const Area footer = cut_bottom(&area, !is_all_shown);
    const int shown = min_int(count, max_int(1, area.height / pitch));
    const int first =
        (int)camera_page((Reel){count, shown}, max_int(0, marks->forest->arrived - 1));
    for (int i = first; i < first + shown; i++)
        draw_listed_edge(cut_top(&area, pitch), diagram, i, columns);
    draw_text(footer, 0, 0, label(_("edges %d–%d of %d"), first + 1, first + shown, count).text,
              ink(ROLE_ACCENT));
}

/* The newcomer, and on round its cycle while that is lit. */
static Walk walk_of(ForestMarks *marks)
{
    if (marks->newcomer == NO_EDGE)
        return (Walk){0};
    const Vertex start = marks->graph->edges[marks->newcomer].from;
    if (marks->cycle.length == 0)
        return (Walk){start, &marks->newcomer, 1, .caption = _("only the new edge is drawn")};
    Walk walk = {start, marks->cycle.edges, marks->cycle.length,
                 .caption = _("only the cycle is drawn")};
    for (int i = 0; i < walk.count; i++)
        walk.focus = walk.edges[i] == marks->leaving ? i : walk.focus;
    return walk;
}

static void draw(Area area, const Moment *moment, const void *arranged)
{
    const Graph *graph = moment->input;
    WeightedLayout layout = *(const WeightedLayout *)arranged;
    if (moment->is_fed)
        layout = seating_lay_out(graph, layout, area.canvas->scratch);
    if (moment->kind == SPANNING_START && moment->is_fed) {
        weighted_draw_awaited(area,
                              _("edges are not known until they arrive,\nso the forest is empty"));
        return;
    }
    Diagram diagram = {
        .graph = graph,
        .layout = &layout,
        .is_fed = moment->is_fed,
        .marks = spanning_marks(moment),
    };
    const Columns columns = plan_columns(area, &layout);
    if (area.width - columns.share >= LEAST_GRAPH_WIDTH) {
        draw_list(cut_right(&area, columns.share), &diagram, columns);
        cut_right(&area, 2);
    }

    GraphPicture picture = weighted_picture(graph, &layout);
    picture.context = &diagram;
    picture.describe_vertex = describe_vertex;
    picture.describe_edge = describe_edge;
    const Walk walk = walk_of(&diagram.marks);
    picture.focus = walk.start;
    weighted_draw(area, &picture, &layout, &walk);
}

static const LegendEntry legend[] = {
    {"━━4━━", {.role = ROLE_PLAIN}, N_("an edge of the forest")},
    {"2", {ROLE_FOCUS, .is_solid = true}, N_("the edge that has just arrived")},
    {"5", {ROLE_SOURCE, .is_solid = true}, N_("the rest of its cycle")},
    {"×8", {ROLE_BAD, .is_solid = true}, N_("the heaviest, which is dropped")},
    {"╌╌8╌╌", {.role = ROLE_PRUNED}, N_("an edge that was dropped")},
    {"──6──", {.role = ROLE_PLAIN}, N_("at step 0: an edge to come")},
    {0},
};

const View spanning_view = {weighted_lay_out, draw, .legend = legend};
