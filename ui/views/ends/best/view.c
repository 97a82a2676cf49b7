/* The row, the table of its stretches beneath it, and the two moves from one of them. */
#include "ui/views/view.h"
#include "ui/views/ends/best/picture.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/matrix.h"

enum { TALL_FROM_HEIGHT = 24, WIDE_TABLE = 46, PANELS_FROM_HEIGHT = 20 };

static bool is_playing(const TableStep *shown)
{
    return shown->row.kind >= ENDS_FIRST_TURN;
}

/* The tiles get the rows that the table leaves, in large digits if it can have those too. */
static EndsRowPlan plan_row(Area area, const TableStep *shown)
{
    const int count = shown->row.game->count;
    const int line = area.height > (BIG_LABEL_HEIGHT + 1) * count + 2 ? BIG_LABEL_HEIGHT : 1;
    return ends_row_plan(area_part(area, 0, 0, area.width, area.height - 1 - line * count),
                         &shown->row, ends_pyramid_margin());
}

/* A row that is too long for the pyramid gets a table by i and j, which scrolls both ways. */
static void draw_long_row(Area area, const TableStep *shown)
{
    const int rows = area.height >= TALL_FROM_HEIGHT ? area.height / 4 + 1 : 0;
    const EndsRowPlan plan =
        ends_row_plan(area_part(area, 0, 0, area.width, rows), &shown->row, ends_least_margin());
    ends_row_draw(cut_top(&area, plan.height), &shown->row, &plan);
    Matrix matrix = ends_triangle(shown);
    matrix.title = _("Opt: P1's points from positions i to j");
    matrix_draw(area, &matrix);
}

static void draw_row_and_table(Area area, const TableStep *shown)
{
    const EndsRowPlan plan = plan_row(area, shown);
    if (!ends_pyramid_fits(shown, &plan)) {
        draw_long_row(area, shown);
        return;
    }
    const int table = ends_pyramid_height(
        area_part(area, 0, 0, area.width, area.height - plan.height), shown, &plan);
    area = area_centred(area, (Size){area.width, plan.height + table});
    ends_row_draw(cut_top(&area, plan.height), &shown->row, &plan);
    ends_pyramid_draw(area, shown, &plan);
}

static void draw_with_side(Area area, const TableStep *shown)
{
    Area table = area;
    Area side = cut_right(&table, ends_moves_width(shown));
    cut_right(&table, 1);
    draw_row_and_table(table, shown);
    ends_moves_draw(cut_bottom(&side, ENDS_MOVES_HEIGHT + 1), shown);
    if (is_playing(shown))
        ends_hands_draw(area_part(side, 0, 1, side.width, 2), &shown->row);
}

static void draw_with_foot(Area area, const TableStep *shown)
{
    const bool is_tall = area.height >= TALL_FROM_HEIGHT;
    Area foot = cut_bottom(&area, is_tall ? ENDS_MOVES_HEIGHT + 1 : 2);
    draw_row_and_table(area, shown);
    const bool has_room_for_both = foot.width >= 2 * ends_moves_width(shown);
    if (has_room_for_both || !is_playing(shown))
        ends_moves_draw(has_room_for_both ? cut_left(&foot, foot.width / 2) : foot, shown);
    if (is_playing(shown))
        ends_hands_draw(area_centred(foot, (Size){foot.width, 2}), &shown->row);
}

static void draw_without_table(Area area, const EndsRow *row)
{
    const int hands = area.height >= PANELS_FROM_HEIGHT ? ENDS_HAND_PANEL_HEIGHT : 2;
    const EndsRowPlan plan = ends_row_plan(
        area_part(area, 0, 0, area.width, area.height - hands - 1), row, ends_least_margin());
    area = area_centred(area, (Size){area.width, plan.height + 1 + hands});
    ends_row_draw(cut_top(&area, plan.height), row, &plan);
    ends_hands_draw(area_inset(cut_bottom(&area, hands), hands > 2 ? area.width / 8 : 0, 0), row);
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    const TableStep shown = {ends_row_of(moment), .opt_digits = *(const int *)layout};
    if (moment->hides_solution)
        draw_without_table(area, &shown.row);
    else if (area.height < TALL_FROM_HEIGHT && area.width >= WIDE_TABLE + ends_moves_width(&shown))
        draw_with_side(area, &shown);
    else
        draw_with_foot(area, &shown);
}

static const LegendEntry legend[] = {
    {"5", {.role = ROLE_FIRST}, N_("P1 moves, and will get 5")},
    {"5", {.role = ROLE_SECOND}, N_("P2 moves, and P1 will get 5")},
    {"·", {.role = ROLE_QUIET}, N_("not known yet")},
    {"?", {ROLE_FOCUS, .is_solid = true}, N_("the cell of this step")},
    {"╰──╯", {.role = ROLE_FIRST}, N_("that cell's part of the row")},
    {"5", {ROLE_SOURCE, .is_solid = true}, N_("what remains after one move")},
    {"5", {ROLE_FIRST, .is_solid = true}, N_("the game came through here")},
    {N_("P1"), {.role = ROLE_FIRST}, N_("Player 1, who moves first")},
    {"···", {.role = ROLE_QUIET}, N_("hidden numbers of a long row")},
    {0},
};

const View ends_view = {ends_arrange, draw, .legend = legend};
