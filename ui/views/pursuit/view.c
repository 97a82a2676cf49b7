/* The graph with the players on it, beside the move tree at first and then the two matrices. */
#include "ui/views/view.h"

#include "lessons/pursuit/picture/shown_step.h"
#include "ui/canvas/writing.h"
#include "ui/widgets/graph.h"
#include "ui/widgets/matrix.h"
#include "ui/widgets/tree.h"

enum { CAPTION_ROWS = 2, LEAST_STACKED_ROWS = 24, LEAST_PANEL_WIDTH = 32 };

typedef enum { PAIR_ABREAST, PAIR_STACKED, PAIR_ONE_SHOWN } Pairing;

typedef struct {
    Area graph, panel;
    Pairing pairing;
} Plan;

static ShownStep look_at(Area area, const Moment *moment)
{
    ShownStep shown = shown_step(moment);
    shown.is_ascii = area.canvas->is_ascii;
    for (Vertex v = 0; v < shown.game->vertices; v++)
        shown.name_width = max_int(shown.name_width, text_width(area, vertex_name(shown.game, v)));
    return shown;
}

/* The panel takes the width that it needs, and `thirds` of what the graph can spare. */
static Plan plan_beside(Area area, Size graph, int width, int thirds, Pairing pairing)
{
    width = max_int(width, LEAST_PANEL_WIDTH);
    const Area panel =
        cut_right(&area, width + max_int(0, area.width - graph.width - width) * thirds / 3);
    return (Plan){area, panel, pairing};
}

static Plan plan(Area area, Size graph, Size matrix)
{
    const int pair_width = 2 * (matrix.width + 1);
    const int spare_rows = area.height - graph.height - matrix.height - CAPTION_ROWS;
    const bool fits_beside =
        graph.width + pair_width <= area.width && matrix.height + CAPTION_ROWS <= area.height;
    const bool is_tall = area.width < 3 * area.height;
    if (pair_width <= area.width && spare_rows >= 0 && (is_tall || !fits_beside)) {
        const Area panel = cut_bottom(&area, matrix.height + CAPTION_ROWS + spare_rows / 3);
        return (Plan){area, panel, PAIR_ABREAST};
    }
    if (fits_beside)
        return plan_beside(area, graph, pair_width, 2, PAIR_ABREAST);
    if (graph.width + matrix.width <= area.width && area.height >= LEAST_STACKED_ROWS)
        return plan_beside(area, graph, matrix.width, 1, PAIR_STACKED);
    const int left_over = area.width - min_int(graph.width * 4 / 3, area.width * 3 / 5);
    return plan_beside(area, graph, min_int(matrix.width, left_over), 1,
                       area.height >= LEAST_STACKED_ROWS ? PAIR_STACKED : PAIR_ONE_SHOWN);
}

/* The anchor's own table and the one that its moves lead to, in the order of play. */
static void draw_matrices(Area area, Pairing pairing, const ShownStep *shown)
{
    const int mover = mover_of(shown->game, shown->anchor);
    const int next = (mover + 1) % (shown->game->hunters + 1);
    Slice slice = {shown,
                   shown->frame->unplaced > 0 ? 0 : mover_of(shown->game, shown->frame->state)};
    if (pairing != PAIR_ONE_SHOWN) {
        const Slice earlier = {shown, min_int(mover, next)};
        const Matrix matrix = pursuit_matrix(&earlier);
        const Area half = pairing == PAIR_ABREAST ? cut_left(&area, area.width / 2)
                                                  : cut_top(&area, area.height / 2);
        matrix_draw(half, &matrix);
        area = area_part(area, 0, 0, half.width, half.height);
        slice.mover = max_int(mover, next);
    }
    const Matrix matrix = pursuit_matrix(&slice);
    matrix_draw(area, &matrix);
}

static void draw_tree(Area area, const ShownStep *shown)
{
    int turns[LONGEST_LOOP] = {0};
    const Tree tree = pursuit_tree(shown, turns);
    tree_draw(area, &tree);
}

static void draw_cast(Area area, const ShownStep *shown)
{
    const Pursuit *game = shown->game;
    const int pitch = area.height >= 2 * game->hunters + 1 ? 2 : 1;
    area = area_centred(area, (Size){26, game->hunters * pitch + 1});
    for (int player = 0; player <= game->hunters; player++) {
        const char *text = player == game->fugitive ? "fugitive, moves last"
                           : player == 0            ? "hunter, moves first"
                                                    : "hunter, moves next";
        draw_tag(area, 2, player * pitch, player_initial(game, player).text,
                 solid(player_role(game, player)));
        draw_text(area, 6, player * pitch, text, ink(ROLE_PLAIN));
    }
}

static Label describe_axes(const ShownStep *shown)
{
    const Pursuit *game = shown->game;
    if (shown->moment->kind <= PURSUIT_LOOP)
        return label("a state: where %s and F stand", game->hunters == 1 ? "H" : "the Hs");
    if (game->hunters == 1)
        return label("columns: hunter   rows: fugitive");
    const int column = column_hunter(game, shown->anchor);
    Label axes = label("columns: %s  rows: F", player_initial(game, column).text);
    for (int hunter = 0; hunter < game->hunters; hunter++)
        if (hunter != column)
            axes = label("%s  %s at %s", axes.text, player_initial(game, hunter).text,
                         place_name(game, shown->anchor, hunter));
    return axes;
}

static void draw_caption(Area row, const char *text, Role role)
{
    draw_fitted(row, max_int(0, (row.width - text_width(row, text)) / 2), 0, text, ink(role));
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    static const char *const stay_rules[] = {
        [STAY_BOTH] = "everyone may stay put",
        [STAY_HUNTERS] = "only the fugitive must move",
        [STAY_NONE] = "everyone must move",
    };
    ShownStep shown = look_at(area, moment);
    const GraphPicture graph = pursuit_graph(&shown, layout);
    const Matrix matrix = pursuit_matrix(&(Slice){&shown, 0});
    Plan parts = plan(area, graph_least_size(&graph), matrix_least_size(&matrix));
    shown.lacks_next_matrix = parts.pairing == PAIR_ONE_SHOWN;

    graph_draw(parts.graph, &graph);
    draw_caption(cut_top(&parts.panel, 1), label("rule: %s", stay_rules[shown.game->stay]).text,
                 ROLE_PLAIN);
    /* With several hunters a matrix is a slice, and there is none until they all stand. */
    if (moment->kind == PURSUIT_START ||
        (shown.game->hunters > 1 && is_placing_hunter(shown.frame))) {
        draw_cast(parts.panel, &shown);
        return;
    }
    draw_caption(cut_bottom(&parts.panel, 1), describe_axes(&shown).text, ROLE_QUIET);
    if (moment->kind <= PURSUIT_LOOP)
        draw_tree(area_inset(parts.panel, 1, 0), &shown);
    else
        draw_matrices(parts.panel, parts.pairing, &shown);
}

static const LegendEntry legend[] = {
    {"H", {ROLE_FIRST, .is_solid = true}, "a hunter; its turns in a chase"},
    {"F", {ROLE_SECOND, .is_solid = true}, "the fugitive; its turns"},
    {"H×F", {.role = ROLE_BAD}, "a capture"},
    {"2", {.role = ROLE_PLAIN}, "hunter moves to capture"},
    {"·", {.role = ROLE_QUIET}, "open: no capture known yet"},
    {"∞", {.role = ROLE_GOOD}, "the fugitive escapes"},
    {"?", {ROLE_FOCUS, .is_solid = true}, "the state in question"},
    {"1", {ROLE_SOURCE, .is_solid = true}, "where its moves lead"},
    {"=1", {.role = ROLE_SOURCE}, "the length after a move there"},
    {0},
};

const View pursuit_view = {pursuit_arrange, draw, .legend = legend};
