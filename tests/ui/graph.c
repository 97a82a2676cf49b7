/* Reads pictures of random graphs back from their cells: each must show the graph and no other. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "tests/ui/screen.h"
#include "ui/views/view.h"
#include "ui/widgets/graph/weighted.h"

enum { FIRST_EDGE_SUBJECT = 1000, ALL_EDGES = -1, ROUNDS = 60 };

typedef struct {
    GraphPicture picture;
    Size size;
    bool is_ascii;
    Stroke stroke;
    int only; /* the one edge that is shown, or ALL_EDGES */
    const char *what;
} Trial;

static void describe_vertex(const void *context, Vertex vertex, VertexLook *look)
{
    (void)context;
    look->ink = about(ink(ROLE_STRONG), vertex + 1);
}

static void describe_edge(const void *context, size_t edge, EdgeLook *look)
{
    const Trial *trial = context;
    look->pen = (Pen){trial->stroke, about(ink(ROLE_PLAIN), FIRST_EDGE_SUBJECT + edge)};
    look->is_hidden = trial->only != ALL_EDGES && trial->only != (int)edge;
    if (trial->picture.has_weights)
        look->label = label_number(trial->picture.graph->edges[edge].weight);
}

static const Canvas *draw(Trial *trial, int only, Arena *arena)
{
    Canvas *canvas = canvas_new(arena, trial->size, trial->is_ascii);
    trial->only = only;
    graph_draw(canvas_area(canvas), &trial->picture);
    return canvas;
}

static bool row_holds(const Canvas *canvas, int y, const char *text)
{
    Text row = text_new(canvas->scratch);
    for (int x = 0; x < canvas->width; x++)
        text_add_rune(&row, canvas_cell(canvas, x, y)->rune);
    return strstr(row.chars, text) != NULL;
}

static bool is_arrow(const Canvas *canvas, Rune rune)
{
    return canvas->is_ascii ? rune < 0x80 && strchr("<>^v", (int)rune)
                            : rune == U'▶' || rune == U'◀' || rune == U'▲' || rune == U'▼';
}

/* In cells, to the nearest cell of the vertex. */
static int distance_to(const Canvas *canvas, Point from, Vertex vertex)
{
    int least = INT32_MAX;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            if (canvas_cell(canvas, x, y)->ink.subject == vertex + 1)
                least = min_int(least, max_int(abs(x - from.x) - 1, abs(y - from.y)));
    return least;
}

typedef struct {
    Point *cells;
    size_t count;
} Stretch;

static Stretch cells_about(const Canvas *canvas, Subject subject)
{
    Stretch stretch = {0};
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            if (canvas_cell(canvas, x, y)->ink.subject == subject)
                APPEND(canvas->scratch, stretch.cells, stretch.count, (Point){x, y});
    return stretch;
}

/* A vertex that stood in the way would have cut it in two. */
static bool is_in_one_piece(Stretch stretch)
{
    size_t joined = 1;
    for (size_t i = 0; i < joined; i++)
        for (size_t j = joined; j < stretch.count; j++) {
            const Point other = stretch.cells[j];
            if (abs(other.x - stretch.cells[i].x) > 1 || abs(other.y - stretch.cells[i].y) > 1)
                continue;
            stretch.cells[j] = stretch.cells[joined];
            stretch.cells[joined++] = other;
        }
    return joined == stretch.count;
}

static void assert_joins_its_ends(const Trial *trial, const Canvas *alone, size_t index)
{
    const Edge *edge = &trial->picture.graph->edges[index];
    const Stretch stretch = cells_about(alone, FIRST_EDGE_SUBJECT + index);
    int from = INT32_MAX;
    int to = INT32_MAX;
    int arrows = 0;
    for (const Point *cell = stretch.cells; cell < stretch.cells + stretch.count; cell++) {
        from = min_int(from, distance_to(alone, *cell, edge->from));
        to = min_int(to, distance_to(alone, *cell, edge->to));
        arrows += is_arrow(alone, canvas_cell(alone, cell->x, cell->y)->rune);
    }
    REQUIRE(is_in_one_piece(stretch), "%s: edge %zu is broken", trial->what, index);
    REQUIRE(from <= 2 && to <= 2, "%s: edge %zu does not reach its ends", trial->what, index);
    REQUIRE(arrows == edge->is_directed, "%s: edge %zu has %d arrows", trial->what, index, arrows);
}

static void assert_keeps_apart(const Trial *trial, const Canvas *const *alone, size_t a, size_t b,
                               const Canvas *whole)
{
    const Stretch stretch = cells_about(alone[a], FIRST_EDGE_SUBJECT + a);
    for (size_t i = 0; i < stretch.count; i++) {
        const Point *at = &stretch.cells[i];
        const Cell *own = canvas_cell(alone[a], at->x, at->y);
        const Cell *other = canvas_cell(alone[b], at->x, at->y);
        const bool is_shared = other->ink.subject == FIRST_EDGE_SUBJECT + b;
        const bool is_digit_of_weight = own->rune >= '0' && own->rune <= '9';
        const bool is_own_arrow = is_arrow(whole, own->rune) && !trial->picture.is_layered;
        REQUIRE(!is_shared || trial->picture.is_layered || !(own->arms & other->arms),
                "%s: edges %zu and %zu share a stretch", trial->what, a, b);
        if (!is_digit_of_weight && !is_own_arrow)
            continue;
        REQUIRE(!is_shared && canvas_cell(whole, at->x, at->y)->rune == own->rune,
                "%s: the weight or arrow of edge %zu is on edge %zu", trial->what, a, b);
        for (int x = max_int(0, at->x - 1); x <= min_int(at->x + 1, whole->width - 1); x++) {
            const Rune beside = canvas_cell(alone[b], x, at->y)->rune;
            REQUIRE(!is_digit_of_weight || beside < '0' || beside > '9',
                    "%s: the weight of edge %zu runs into another", trial->what, a);
        }
    }
}

/* Returns how many edges were named instead of drawn. */
static size_t assert_truthful(Trial *trial)
{
    const Graph *graph = trial->picture.graph;
    Arena arena = {0};
    const Canvas *whole = draw(trial, ALL_EDGES, &arena);
    const Canvas **alone = NEW(&arena, const Canvas *, graph->edge_count);
    size_t named = 0;
    for (size_t i = 0; i < graph->edge_count; i++) {
        alone[i] = draw(trial, (int)i, &arena);
        if (row_holds(alone[i], whole->height - 1, "not drawn:")) {
            REQUIRE(row_holds(whole, whole->height - 1, "not drawn:"), "%s", trial->what);
            alone[i] = canvas_new(&arena, trial->size, false);
            named++;
        } else {
            assert_joins_its_ends(trial, alone[i], i);
        }
    }
    for (size_t a = 0; a < graph->edge_count; a++)
        for (size_t b = 0; b < graph->edge_count; b++)
            if (a != b)
                assert_keeps_apart(trial, alone, a, b, whole);
    for (Vertex v = 0; v < graph->vertices.count; v++)
        REQUIRE(cells_about(whole, v + 1).count > 0, "%s: a vertex is missing", trial->what);
    arena_free(&arena);
    return named;
}

static Trial trial_of(const char *arguments, size_t round)
{
    return (Trial){
        .size = round % 3 == 0 ? (Size){130, 34} : (Size){90, 19},
        .is_ascii = round % 4 == 1,
        .stroke = round % 2 ? STROKE_LIGHT : STROKE_HEAVY,
        .what = arguments,
    };
}

static size_t judge(Trial *trial)
{
    trial->picture.context = trial;
    trial->picture.describe_vertex = describe_vertex;
    trial->picture.describe_edge = describe_edge;
    const Size least = graph_least_size(&trial->picture);
    trial->size.width = max_int(trial->size.width, least.width);
    trial->size.height = max_int(trial->size.height, least.height + 1);
    return assert_truthful(trial);
}

/* Loops, repeats and both directions come up often among so few vertices. */
static const char *random_weighted_edges(Random *random, bool may_be_one_way)
{
    Text edges = text_new(&test_arena);
    const int64_t last = 'a' + random_between(random, 1, 7);
    for (int64_t left = random_between(random, 3, 12); left > 0; left--) {
        const char from = (char)random_between(random, 'a', last);
        const char to = (char)random_between(random, 'a', last);
        const char kind = may_be_one_way && random_index(random, 3) ? '>' : '-';
        text_add(&edges, "%c%c%c:%" PRId64 ",", from, kind, to, random_between(random, 1, 120));
    }
    return edges.chars;
}

static void scatter(Graph *graph, Random *random)
{
    Coordinates *at = NEW(&test_arena, Coordinates, graph->vertices.count);
    const size_t stride = 1 + 2 * random_index(random, 8);
    for (size_t v = 0; v < graph->vertices.count; v++) {
        const size_t spot = v * stride % 16;
        const size_t row = spot / 4;
        at[v] = (Coordinates){(double)(spot % 4), (double)row};
    }
    graph->at = at;
}

TEST_EACH(a_weighted_graph_is_drawn_as_it_was_given, ROUNDS)
{
    Random random = {index};
    const bool is_floyd = index % 2 == 0;
    const char *arguments = format("%s edges=%s", is_floyd ? "floyd" : "spanning",
                                   random_weighted_edges(&random, is_floyd));
    Graph graph = *(const Graph *)open_scene(arguments)->input;
    if (index % 5 == 3)
        scatter(&graph, &random);
    WeightedLayout layout = *(const WeightedLayout *)weighted_lay_out(&graph, &test_arena);
    if (index % 5 == 4)
        layout = seating_lay_out(&graph, layout, &test_arena);
    Trial trial = trial_of(arguments, index);
    trial.picture = weighted_picture(&graph, &layout);
    ck_assert_uint_le(judge(&trial), graph.edge_count / 2);
}

/* Each pair at most once, and always towards the later letter. */
static Graph random_simple_graph(Random *random, const char *link, const char **text)
{
    static const GraphRules rules = {"a-b", true, true, .most_vertices = 8, .most_edges = 28};
    Text edges = text_new(&test_arena);
    for (int to = 'b'; to <= 'h'; to++) {
        const int64_t sure = random_between(random, 'a', to - 1);
        for (int from = 'a'; from < to; from++)
            if (from == sure || random_index(random, 4) == 0)
                text_add(&edges, "%c%s%c,", from, link, to);
    }
    Graph graph;
    Error error;
    ck_assert(graph_read(edges.chars, &rules, (Poll){0}, &test_arena, &graph, &error));
    *text = edges.chars;
    return graph;
}

TEST_EACH(a_game_is_drawn_with_its_own_moves_only, ROUNDS)
{
    Random random = {index};
    const char *moves;
    const Graph graph = random_simple_graph(&random, "..", &moves);
    const Scene *scene = open_scene(format("winlose moves=%s", moves));
    Trial trial = trial_of(moves, index);
    trial.picture =
        (GraphPicture){&graph, picture_new(scene->lesson, scene->input, &test_arena).layout,
                       .label_width = 1, .edge_room = 5, .is_layered = true};
    ck_assert_uint_le(judge(&trial), 1);
}

TEST_EACH(a_plain_graph_is_drawn_as_it_was_given, ROUNDS)
{
    Random random = {index};
    const char *edges;
    Graph graph = random_simple_graph(&random, "-", &edges);
    if (index % 2)
        scatter(&graph, &random);
    const GraphLayout layout = graph_lay_out(&graph, &test_arena);
    Trial trial = trial_of(edges, index);
    trial.picture = (GraphPicture){&graph, &layout, .label_width = 1};
    ck_assert_uint_le(judge(&trial), 1);
}

TEST(a_move_past_a_position_goes_round_it)
{
    assert_picture("winlose/detour", "winlose moves=a..b,b..c,c..d,a..d,b..d", PROJECTOR, "End");
}

TEST(each_of_several_edges_between_two_vertices_has_its_own_line)
{
    assert_picture("spanning/four-lines", "spanning edges=a-b:4,a-b:9,a-b:2,a-b:7", PROJECTOR,
                   "End");
}

TEST(opposite_edges_have_their_own_arrows)
{
    assert_picture("floyd/opposite", "floyd edges=a>b:4,b>a:9,b>c:2,c>b:7", PROJECTOR, "End");
}

TEST(an_edge_that_finds_no_way_is_named)
{
    Screenplay *play = play_open(format("spanning edges=%sa-b:1", repeat("a-b:9,", 14)), PROJECTOR);
    assert_shows(play, "End", "not drawn:  a-b:1");
    app_close(&play->app);
}

static const char *const wired[] = {"spanning-replaced", "floyd", "winlose-graph", "pursuit",
                                    "colouring"};

TEST_EACH(remembered_wiring_gives_the_picture_that_fresh_wiring_does, COUNT_OF(wired))
{
    Screenplay *play = play_open(wired[index], PROJECTOR);
    for (int press = 0; press < 30; press++) {
        play->size = press % 10 < 7 ? PROJECTOR : (Size){100, 31};
        play_keys(play, "Right");
        const char *remembered = play_text(play);
        memo_forget(&play->app.memo);
        ck_assert_str_eq(play_text(play), remembered);
    }
    ck_assert_uint_gt(play->app.memo.count, 0);
    app_close(&play->app);
}
