/* The graph with the players on it, beside the move tree at first and then the two matrices. */
#include "ui/views/view.h"

#include "base/language.h"
#include "lessons/pursuit/picture/shown_step.h"
#include "ui/canvas/writing.h"
#include "ui/widgets/graph.h"
#include "ui/widgets/matrix.h"
#include "ui/widgets/tree.h"

enum { CAPTION_ROWS = 1, LEAST_STACKED_ROWS = 24, LEAST_PANEL_WIDTH = 32 };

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
        const char *text = player == game->fugitive ? _("fugitive, moves last")
                           : player == 0            ? _("hunter, moves first")
                                                    : _("hunter, moves next");
        draw_tag(area, 2, player * pitch, player_initial(game, player).text,
                 solid(player_role(game, player)));
        draw_text(area, 6, player * pitch, text, ink(ROLE_PLAIN));
    }
}

/* The longer form if it fits. */
static Label fitting(Area row, Label longer, Label shorter)
{
    return text_width(row, longer.text) <= row.width ? longer : shorter;
}

static void draw_caption(Area row, Label text, Role role)
{
    draw_fitted(row, max_int(0, (row.width - text_width(row, text.text)) / 2), 0, text.text,
                ink(role));
}

static Label describe_numbers(Area row, const ShownStep *shown)
{
    const Label numbers = label(_("numbers: hunter moves still needed"));
    const char *rest = shown->moment->kind < PURSUIT_FILLED                ? _("· not known yet")
                       : shown->frame->settled == shown->game->state_count ? NULL
                       : shown->is_ascii                                   ? _("~ never")
                                                                           : _("∞ never");
    return rest ? fitting(row, label("%s   %s", numbers.text, rest), numbers) : numbers;
}

static Label describe_axes(Area row, const ShownStep *shown)
{
    const Pursuit *game = shown->game;
    const int column = column_hunter(game, shown->anchor);
    const Label name = player_initial(game, column);
    Text others = text_new(row.canvas->scratch);
    for (int hunter = 0; hunter < game->hunters; hunter++)
        if (hunter != column)
            text_add(&others, "  %s",
                     label(_("%s at %s"), player_initial(game, hunter).text,
                           place_name(game, shown->anchor, hunter))
                         .text);
    return fitting(row,
                   label("%s%s", label(_("column: where %s is  row: where F is"), name.text).text,
                         others.chars),
                   label("%s%s", label(_("column: %s  row: F"), name.text).text, others.chars));
}

/* By the newest node, as an example. */
static Label describe_nodes(Area row, const ShownStep *shown)
{
    Text places = text_new(row.canvas->scratch);
    pursuit_say_places(shown->game, shown->frame->state, &places);
    return fitting(row,
                   label(_("\"%s\" means: %s"),
                         pursuit_node_label(shown->game, shown->frame->state).text, places.chars),
                   label(_("a node: where H and F are")));
}

/* Returns the rest of the row. */
static Area draw_rule(Area row, const Pursuit *game)
{
    static const char *const rules[] = {
        [STAY_BOTH] = N_("rule: all may stay"),
        [STAY_HUNTERS] = N_("rule: only F must move"),
        [STAY_NONE] = N_("rule: all must move"),
    };
    cut_left(&row, draw_text(row, 0, 0, _(rules[game->stay]), ink(ROLE_PLAIN)) + 2);
    return row;
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    ShownStep shown = look_at(area, moment);
    const GraphPicture graph = pursuit_graph(&shown, layout);
    const Matrix matrix = pursuit_matrix(&(Slice){&shown, 0});
    const Area foot = draw_rule(cut_bottom(&area, 1), shown.game);
    Plan parts = plan(area, graph_least_size(&graph), matrix_least_size(&matrix));
    shown.lacks_next_matrix = parts.pairing == PAIR_ONE_SHOWN && !moment->hides_solution;

    graph_draw(parts.graph, &graph);
    /* With several hunters a matrix is a slice, and there is none until they all stand. */
    if (moment->kind == PURSUIT_START || moment->hides_solution ||
        (shown.game->hunters > 1 && is_placing_hunter(shown.frame))) {
        draw_cast(parts.panel, &shown);
        return;
    }
    const Area head = cut_top(&parts.panel, CAPTION_ROWS);
    if (moment->kind <= PURSUIT_LOOP) {
        draw_caption(head,
                     fitting(head, label(_("tree of moves; on the left, who moves next")),
                             label(_("tree of moves"))),
                     ROLE_PLAIN);
        draw_tree(area_inset(parts.panel, 1, 0), &shown);
        draw_caption(foot, describe_nodes(foot, &shown), ROLE_PLAIN);
    } else {
        draw_caption(head, describe_numbers(head, &shown), ROLE_STRONG);
        draw_matrices(parts.panel, parts.pairing, &shown);
        draw_caption(foot, describe_axes(foot, &shown), ROLE_PLAIN);
    }
}

static const LegendEntry legend[] = {
    {"H", {ROLE_FIRST, .is_solid = true}, N_("a hunter; its turns in a chase")},
    {"F", {ROLE_SECOND, .is_solid = true}, N_("the fugitive; its turns")},
    {"H×F", {.role = ROLE_BAD}, N_("a capture")},
    {"2", {.role = ROLE_PLAIN}, N_("hunter moves to capture")},
    {"·", {.role = ROLE_QUIET}, N_("no capture known yet")},
    {"∞", {.role = ROLE_GOOD}, N_("the fugitive escapes")},
    {"?", {ROLE_FOCUS, .is_solid = true}, N_("the state of this step")},
    {"1", {ROLE_SOURCE, .is_solid = true}, N_("where its moves lead")},
    {"=1", {.role = ROLE_SOURCE}, N_("the number after a move there")},
    {0},
};

const View pursuit_view = {pursuit_arrange, draw, .legend = legend};
