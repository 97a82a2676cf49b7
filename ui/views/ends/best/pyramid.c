/* The table, hung under the row: a line for each length, so a cell comes from the two above it. */
#include "ui/views/ends/best/picture.h"

#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"
#include "ui/widgets/big_text.h"

enum { HEADING_GAPS = 2 };

static int turn_column(void)
{
    return 1 + max_int(4, text_columns(_("length")));
}

int ends_pyramid_margin(void)
{
    return max_int(ends_least_margin(), turn_column() + max_int(4, text_columns(_("turn"))) + 1);
}

bool ends_pyramid_fits(const TableStep *shown, const EndsRowPlan *plan)
{
    return plan->slots == shown->row.game->count && plan->pitch >= shown->opt_digits + 2;
}

static int scale_in(Area room, const TableStep *shown, const EndsRowPlan *plan)
{
    const Size cell = {plan->pitch - 3, (room.height - 1) / shown->row.game->count};
    return big_text_scale(room, shown->opt_digits, cell, 1);
}

static int rise_in(Area room, const TableStep *shown, const EndsRowPlan *plan)
{
    const int least = big_text_size(1, scale_in(room, shown, plan)).height;
    return clamp_int((room.height - 1) / shown->row.game->count, least, least + 1);
}

int ends_pyramid_height(Area room, const TableStep *shown, const EndsRowPlan *plan)
{
    return min_int(room.height,
                   1 + shown->row.game->count * rise_in(room, shown, plan) + HEADING_GAPS);
}

static void draw_cell(Area line, int middle, int width, MatrixCell cell)
{
    if (line.height == BIG_LABEL_HEIGHT)
        big_label_draw(area_part(line, middle - width / 2, 0, width, line.height), cell.text.text,
                       cell.ink);
    else
        draw_tag(line, middle, 0, cell.text.text, cell.ink);
}

static void draw_length(Area line, const TableStep *shown, const EndsRowPlan *plan, int length)
{
    const Ends *game = shown->row.game;
    const Hand mover = ends_mover(game, (Stretch){0, length - 1});
    const int left = plan->left - plan->margin;
    const bool is_current = length == stretch_length(shown->row.stretch);
    draw_right(line, left + turn_column() - 3, line.height / 2, label_number(length).text,
               ink(is_current ? ROLE_STRONG : ROLE_QUIET));
    draw_text(line, left + turn_column() + 1, line.height / 2, hand_mark(mover).text,
              ink(hand_role(mover)));
    for (Stretch stretch = {0, length - 1}; stretch.high < game->count;
         stretch.low++, stretch.high++)
        draw_cell(line,
                  (ends_row_middle(plan, stretch.low) + ends_row_middle(plan, stretch.high)) / 2,
                  plan->pitch - 1, ends_cell(shown, stretch));
}

void ends_pyramid_draw(Area area, const TableStep *shown, const EndsRowPlan *plan)
{
    const Ends *game = shown->row.game;
    const int scale = scale_in(area, shown, plan);
    const int rise = rise_in(area, shown, plan);
    const int left = plan->left - plan->margin;
    const int gap = area.height >= 1 + game->count * rise + HEADING_GAPS;
    cut_top(&area, gap);
    const Area heading = cut_top(&area, 1 + gap);
    draw_text(heading, left, 0, _("length"), ink(ROLE_QUIET));
    draw_text(heading, left + turn_column(), 0, _("turn"), ink(ROLE_QUIET));
    const char *title = _("Opt: the points that P1 gets from each part of the row");
    if (plan->left + 1 + text_width(heading, title) > heading.width)
        title = _("Opt: P1's points from each part");
    if (plan->left + 1 + text_width(heading, title) > heading.width)
        title = "Opt";
    draw_fitted(heading, plan->left + 1, 0, title, ink(ROLE_PLAIN));

    const int lines = clamp_int(area.height / rise, 1, game->count);
    const int current = stretch_length(shown->row.stretch);
    const int focus = current > 0 ? current : game->played > 0 ? game->count : 1;
    /* The line above the focus holds its sources, so the pages overlap by one. */
    const int64_t page =
        camera_page((Reel){game->count - 1, max_int(1, lines - 1)}, max_int(0, focus - 2));
    const int first = (int)camera_pan(area, AXIS_Y, (Reel){game->count, lines}, page);
    for (int i = 0; i < lines; i++)
        draw_length(area_part(area, 0, i * rise, area.width, big_text_size(1, scale).height), shown,
                    plan, first + i + 1);
    if (first > 0)
        draw_rune(area, left, 0, U'▲', ink(ROLE_ACCENT));
    if (first + lines < game->count)
        draw_rune(area, left, (lines - 1) * rise, U'▼', ink(ROLE_ACCENT));
}
