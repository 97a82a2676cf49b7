/* A graph. An edge bows if it would touch a third vertex or lie on another edge. */
#include "ui/print/painters/painters.h"

#include <math.h>

#include "base/language.h"
#include "ui/print/painters/brushes.h"

enum {
    RADIUS = 16,
    CLEARANCE = 8,
    SAMPLES = 32,             /* along a curve */
    MOST_BOWS = 24,           /* to try, to the left and the right in turn */
    MOST_CAREFUL_EDGES = 150, /* for more, weights are not moved out of each other's way */
    MOST_EDGES = 2500,        /* of more, only the heavy ones are drawn */
};

typedef struct {
    Vector middle;
    double half_width; /* of a circle that is drawn out sideways to hold its label */
    VertexLook look;
} Disc;

typedef struct {
    size_t edge;
    EdgeLook look;
    int bow; /* which of the ways it takes; 0 is straight */
    Vector points[SAMPLES + 1];
} Curve;

typedef struct {
    Sketch *sketch;
    const GraphPicture *picture;
    Disc *discs;
    Curve *curves;
    size_t curve_count;
    Bounds *labels; /* the room that weights and badges have taken */
    size_t label_count;
} Painter;

/* From its outline; negative inside. */
static double distance_from(const Disc *disc, Vector point)
{
    const double across = fmax(0, fabs(point.x - disc->middle.x) - (disc->half_width - RADIUS));
    return hypot(across, point.y - disc->middle.y) - RADIUS;
}

static Bounds disc_bounds(const Disc *disc)
{
    return bounds_around(disc->middle, (Vector){2 * disc->half_width, 2 * RADIUS});
}

static Vector lattice_pitch(const GraphPicture *picture, double widest)
{
    const GraphLayout *layout = picture->layout;
    const double room = (picture->has_weights ? 70 : 40) + 8.0 * picture->edge_room;
    const Vector least = {widest + room, 2 * RADIUS + (picture->has_weights ? 76 : 42)};
    if (layout->is_fine)
        return (Vector){widest * 0.62 + 10, 29};
    if (!layout->is_given)
        return least;
    const double scale = fmax(least.x / layout->gap.x, least.y / layout->gap.y) * 0.75;
    const double fill = 260.0 / max_int(1, max_int(layout->extent.x, layout->extent.y));
    const double pitch = picture->graph->vertices.count > 3 ? fmax(scale, fill) : scale / 0.75;
    return (Vector){pitch, pitch};
}

static void place_discs(Painter *painter)
{
    const GraphPicture *picture = painter->picture;
    const size_t count = picture->graph->vertices.count;
    double widest = 0;
    painter->discs = NEW(painter->sketch->arena, Disc, count);
    for (Vertex v = 0; v < count; v++) {
        Disc *disc = &painter->discs[v];
        disc->look = graph_vertex_look(picture, v);
        const double text = room_for_text(disc->look.label.text, disc->look.ink,
                                          min_int(picture->label_width, 4), NORMAL_TEXT);
        disc->half_width = fmax(RADIUS, text / 2 + 5);
        widest = fmax(widest, 2 * disc->half_width);
    }
    const Vector pitch = lattice_pitch(picture, widest);
    for (Vertex v = 0; v < count; v++) {
        const Point place = picture->layout->places[v];
        painter->discs[v].middle = (Vector){place.x * pitch.x, place.y * pitch.y};
    }
}

/* A cubic Bézier curve. The bows of an edge and of its opposite are counted alike. */
static void bend(const Painter *painter, Curve *curve)
{
    const Edge *edge = &painter->picture->graph->edges[curve->edge];
    const Vector from = painter->discs[edge->from].middle;
    const Vector to = painter->discs[edge->to].middle;
    Vector pulls[2];
    if (edge->from == edge->to) {
        const double reach =
            62 + painter->discs[edge->from].half_width + 26 * floor(curve->bow / 8.0);
        for (int i = 0; i < 2; i++) {
            const double angle = -M_PI / 2 + curve->bow * 3 * M_PI / 4 + (i ? 0.55 : -0.55);
            pulls[i] = (Vector){from.x + reach * cos(angle), from.y + reach * sin(angle)};
        }
    } else {
        const double side = (curve->bow % 2 ? 1 : -1) * (edge->from < edge->to ? 1 : -1);
        const double share =
            side * ceil(curve->bow / 2.0) * 34 / hypot(to.x - from.x, to.y - from.y);
        for (int i = 0; i < 2; i++) {
            const Vector on = vector_between(from, to, i ? 0.72 : 0.28);
            pulls[i] = (Vector){on.x + (to.y - from.y) * share, on.y - (to.x - from.x) * share};
        }
    }
    for (int i = 0; i <= SAMPLES; i++) {
        const double t = (double)i / SAMPLES;
        const Vector middle = vector_between(pulls[0], pulls[1], t);
        curve->points[i] =
            vector_between(vector_between(vector_between(from, pulls[0], t), middle, t),
                           vector_between(middle, vector_between(pulls[1], to, t), t), t);
    }
}

static Vector nearest_on(Vector from, Vector to, Vector point)
{
    const Vector way = {to.x - from.x, to.y - from.y};
    const double along = ((point.x - from.x) * way.x + (point.y - from.y) * way.y) /
                         fmax(1e-9, way.x * way.x + way.y * way.y);
    return vector_between(from, to, fmin(1, fmax(0, along)));
}

static bool touches(const Curve *curve, const Disc *disc, bool is_straight)
{
    const int stride = is_straight ? SAMPLES : 1;
    for (int i = 0; i < SAMPLES; i += stride)
        for (int end = -1; end <= 1; end++) {
            const Vector centre = {disc->middle.x + end * (disc->half_width - RADIUS),
                                   disc->middle.y};
            if (distance_from(disc, nearest_on(curve->points[i], curve->points[i + stride],
                                               centre)) < CLEARANCE)
                return true;
        }
    return false;
}

/* How many things are in the way of the curve; a loop also minds the other edges of its vertex. */
static int count_obstacles(const Painter *painter, const Curve *curve)
{
    const Graph *graph = painter->picture->graph;
    const Edge *edge = &graph->edges[curve->edge];
    const bool is_loop = edge->from == edge->to;
    const Disc tip = {curve->points[SAMPLES / 2], .half_width = RADIUS};
    int obstacles = 0;
    for (const Curve *other = painter->curves; other < painter->curves + painter->curve_count;
         other++) {
        if (other != curve && other->bow == curve->bow &&
            joins_the_same(edge, &graph->edges[other->edge]))
            return INT16_MAX;
        obstacles += is_loop && other != curve && other->bow >= 0 && touches(other, &tip, false);
    }
    for (Vertex v = 0; v < graph->vertices.count; v++)
        if (v != edge->from && v != edge->to)
            obstacles += 4 * touches(curve, &painter->discs[v], curve->bow == 0 && !is_loop);
    return obstacles;
}

static bool has_twin(const Painter *painter, const Curve *curve)
{
    const Edge *edges = painter->picture->graph->edges;
    size_t alike = 0;
    for (const Curve *other = painter->curves; other < painter->curves + painter->curve_count;
         other++)
        alike += joins_the_same(&edges[curve->edge], &edges[other->edge]);
    return alike % 2 == 0 && edges[curve->edge].from != edges[curve->edge].to;
}

/* Two edges between the same vertices bow to either side. */
static void choose_bow(const Painter *painter, Curve *curve)
{
    const int tries =
        painter->curve_count > MOST_CAREFUL_EDGES ? 5 : MOST_BOWS + (int)painter->curve_count;
    int best = 0;
    int least = INT32_MAX;
    for (curve->bow = has_twin(painter, curve); curve->bow < tries && least > 0; curve->bow++) {
        bend(painter, curve);
        const int obstacles = count_obstacles(painter, curve);
        best = obstacles < least ? curve->bow : best;
        least = min_int(least, obstacles);
    }
    curve->bow = best;
    bend(painter, curve);
}

static bool repeats_earlier(const Painter *painter, const Edge *edge)
{
    for (size_t i = 0; i < painter->curve_count && !painter->picture->has_weights; i++) {
        const Edge *earlier = &painter->picture->graph->edges[painter->curves[i].edge];
        if (joins_the_same(earlier, edge) && (earlier->from == edge->from || !edge->is_directed))
            return true;
    }
    return false;
}

/* Returns how many edges are left out. */
static size_t lay_curves(Painter *painter)
{
    const Graph *graph = painter->picture->graph;
    size_t left_out = 0;
    for (size_t i = 0; i < graph->edge_count; i++) {
        const EdgeLook look = graph_edge_look(painter->picture, i);
        if (graph->edge_count > MOST_EDGES && (look.is_hidden || look.pen.stroke != STROKE_HEAVY ||
                                               painter->curve_count == MOST_EDGES))
            left_out += !look.is_hidden;
        else if (!repeats_earlier(painter, &graph->edges[i]))
            APPEND(painter->sketch->arena, painter->curves, painter->curve_count,
                   (Curve){i, look, .bow = -1});
    }
    for (int loops = 0; loops <= 1; loops++)
        for (Curve *curve = painter->curves; curve < painter->curves + painter->curve_count;
             curve++)
            if (loops == (graph->edges[curve->edge].from == graph->edges[curve->edge].to))
                choose_bow(painter, curve);
    return left_out;
}

/* Where the way from a point inside the disc to one outside crosses its outline. */
static Vector on_outline(const Disc *disc, Vector inside, Vector outside)
{
    for (int i = 0; i < 12; i++) {
        const Vector middle = vector_between(inside, outside, 0.5);
        *(distance_from(disc, middle) < 1 ? &inside : &outside) = middle;
    }
    return outside;
}

static void paint_curve(const Painter *painter, const Curve *curve)
{
    const Edge *edge = &painter->picture->graph->edges[curve->edge];
    const Disc *from = &painter->discs[edge->from];
    const Disc *to = &painter->discs[edge->to];
    int first = 1;
    int last = SAMPLES - 1;
    while (first < SAMPLES / 2 && distance_from(from, curve->points[first]) < 1)
        first++;
    while (last > SAMPLES / 2 && distance_from(to, curve->points[last]) < 1)
        last--;
    Vector way[SAMPLES + 1] = {on_outline(from, curve->points[first - 1], curve->points[first])};
    size_t count = 1;
    for (int i = first; i <= last && (curve->bow > 0 || from == to); i++)
        way[count++] = curve->points[i];
    way[count++] = on_outline(to, curve->points[last + 1], curve->points[last]);
    (edge->is_directed ? brush_arrow : brush_line)(painter->sketch, way, count, curve->look.pen);
}

static bool curve_enters(const Curve *curve, Bounds box)
{
    const Vector middle = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    for (int i = 0; i < SAMPLES; i++) {
        const Vector near = nearest_on(curve->points[i], curve->points[i + 1], middle);
        if (bounds_meet(box, bounds_around(near, (Vector){5, 5})))
            return true;
    }
    return false;
}

static int cost_of_covering(const Painter *painter, Bounds box, const Curve *own)
{
    int cost = 0;
    for (size_t i = 0; i < painter->label_count; i++)
        cost += 100 * bounds_meet(box, painter->labels[i]);
    for (Vertex v = 0; v < painter->picture->graph->vertices.count; v++)
        cost += 100 * bounds_meet(box, disc_bounds(&painter->discs[v]));
    for (const Curve *other = painter->curves; other < painter->curves + painter->curve_count;
         other++)
        cost += other != own && curve_enters(other, box) ? 10 : 0;
    return cost;
}

static void paint_weight(Painter *painter, const Curve *curve)
{
    const GraphPicture *picture = painter->picture;
    Ink with = curve->look.pen.ink;
    with.is_solid = curve->look.is_tagged;
    with.is_answer &= !picture->has_weights;
    const Label weight =
        label_decimal(picture->graph->edges[curve->edge].weight, picture->graph->places);
    const Vector size =
        tag_size(picture->has_weights ? weight.text : curve->look.label.text, with, NORMAL_TEXT);
    if (!picture->has_weights && !curve->look.label.text[0])
        return;
    Vector best = curve->points[SAMPLES / 2];
    int least = INT32_MAX;
    for (int i = 0; i < 23 && least > 0 && painter->curve_count <= MOST_CAREFUL_EDGES; i++) {
        const Vector at = curve->points[SAMPLES / 2 + (i % 2 ? -1 : 1) * ((i + 1) / 2)];
        const int cost = cost_of_covering(painter, bounds_around(at, size), curve);
        best = cost < least ? at : best;
        least = min_int(least, cost);
    }
    APPEND(painter->sketch->arena, painter->labels, painter->label_count,
           bounds_around(best, size));
    sketch_keep_room(painter->sketch, bounds_around(best, size));
    if (!curve->look.is_hidden)
        brush_tag(painter->sketch, best, curve->look.label.text, with, NORMAL_TEXT);
}

static void paint_badge(Painter *painter, const Disc *disc)
{
    enum { DIRECTIONS = 16 };
    const VertexLook *look = &disc->look;
    const Vector size = tag_size(look->badge.text, look->badge_ink, NORMAL_TEXT);
    Vector best = disc->middle;
    int least = INT32_MAX;
    for (int i = 0; i < DIRECTIONS && least > 0; i++) {
        const double angle = (i % 2 ? -1 : 1) * ceil(i / 2.0) * 2 * M_PI / DIRECTIONS;
        const double reach = 1 / fmax(fabs(sin(angle)), fabs(cos(angle)));
        const Vector at = {disc->middle.x +
                               sin(angle) * reach * (disc->half_width + size.x / 2 + 1),
                           disc->middle.y - cos(angle) * reach * (RADIUS + size.y / 2 + 1)};
        const int cost = cost_of_covering(painter, bounds_around(at, size), NULL);
        best = cost < least ? at : best;
        least = min_int(least, cost);
    }
    APPEND(painter->sketch->arena, painter->labels, painter->label_count,
           bounds_around(best, size));
    brush_tag(painter->sketch, best, look->badge.text, look->badge_ink, NORMAL_TEXT);
}

static void paint_discs(Painter *painter)
{
    Sketch *sketch = painter->sketch;
    text_add(&sketch->content, "%s", _("Vertices:"));
    for (Vertex v = 0; v < painter->picture->graph->vertices.count; v++) {
        const Disc *disc = &painter->discs[v];
        const VertexLook *look = &disc->look;
        const double for_badge = painter->picture->has_weights ? 4 : 46;
        sketch_keep_room(sketch,
                         bounds_around(disc->middle, (Vector){2 * disc->half_width + for_badge,
                                                              2 * RADIUS + for_badge}));
        if (look->is_hidden)
            continue;
        brush_form(sketch, FORM_CIRCLE, disc_bounds(disc), look->ink, ROLE_PLAIN);
        brush_text(sketch, disc->middle, look->label.text, look->ink, NORMAL_TEXT, ALIGN_MIDDLE);
        say_item(sketch, look->label.text, look->ink);
        if (look->badge.text[0] || look->badge_ink.is_answer) {
            paint_badge(painter, disc);
            say_item(sketch, look->badge.text, (Ink){.is_answer = look->badge_ink.is_answer});
        }
        text_add(&sketch->content, ";");
    }
    text_add(&sketch->content, "\n");
}

void paint_graph(Sketch *sketch, const GraphPicture *picture)
{
    Painter painter = {.sketch = sketch, .picture = picture};
    place_discs(&painter);
    const size_t left_out = lay_curves(&painter);
    const Curve *end = painter.curves + painter.curve_count;
    for (int heavy = 0; heavy <= 1; heavy++)
        for (const Curve *curve = painter.curves; curve < end; curve++)
            if (!curve->look.is_hidden &&
                heavy == (shown_pen(sketch, curve->look.pen).stroke == STROKE_HEAVY))
                paint_curve(&painter, curve);
    for (const Curve *curve = painter.curves; curve < end; curve++) {
        paint_weight(&painter, curve);
        sketch_keep_room(sketch, bounds_around(curve->points[SAMPLES / 2], (Vector){4, 4}));
    }
    paint_discs(&painter);

    text_add(&sketch->content, "%s", _("Edges:"));
    for (const Curve *curve = painter.curves; curve < end; curve++) {
        if (curve->look.is_hidden)
            continue;
        const Label name = edge_label(picture->graph, &picture->graph->edges[curve->edge]);
        say_item(sketch,
                 label("%s %s", name.text, picture->has_weights ? curve->look.label.text : "").text,
                 ink(curve->look.pen.ink.role));
        text_add(&sketch->content, ";");
    }
    text_add(&sketch->content, "\n");
    sketch->is_abridged |= left_out > 0;
    if (left_out > 0)
        brush_text(sketch, (Vector){sketch->bounds.left, sketch->bounds.bottom + 12},
                   label(PLURAL("%s edge is not drawn.", "%s edges are not drawn.", left_out),
                         label_grouped((int64_t)left_out).text)
                       .text,
                   ink(ROLE_QUIET), SMALL_TEXT, ALIGN_START);
}
