/* The row, the sums of its odd and even positions beneath their own numbers, and the two hands. */
#include "ui/views/view.h"
#include "ui/canvas/writing.h"
#include "ui/views/ends/row.h"

enum { SUM_ROWS = 2, PANELS_FROM_HEIGHT = 22 };

static int total_width(void)
{
    return 7 + text_columns(label(_("for P%d"), 1).text);
}

static int name_width(void)
{
    return 1 + WIDEST(_("odd positions"), _("even positions"), _("position"), _("number"));
}

static void draw_terms(Area line, const EndsRow *row, const EndsRowPlan *plan, Parity parity)
{
    for (int position = (int)parity; position < plan->slots; position += 2) {
        if (position >= 2)
            draw_rune(line, ends_row_middle(plan, position - 1), 0, U'+', ink(ROLE_QUIET));
        draw_centred(line, ends_row_middle(plan, position), 0,
                     label_number(row->game->row->items[position]).text,
                     about(ink(ROLE_PLAIN), ends_number_subject(position)));
    }
}

/* The name ends before column `left`, and the sum begins at `right`. */
static void draw_sum(Area line, const Moment *moment, Parity parity, int left, int right)
{
    const Ends *state = moment->frame;
    const Subject subject = parity_subject(parity);
    const bool has_owner = moment->kind >= ENDS_CHOOSE_CLASS && moment->kind != ENDS_PLAY;
    const Hand owner = parity == state->chosen ? HAND_FIRST : HAND_SECOND;
    const Ink with = about(ink(has_owner ? hand_role(owner) : ROLE_STRONG), subject);
    const Label sum = label_number(state->sums[parity]);
    const int width = text_width(line, sum.text);
    draw_right(line, left - 1, 0, parity == PARITY_ODD ? _("odd positions") : _("even positions"),
               with);
    draw_rune(line, right, 0, U'=', ink(ROLE_QUIET));
    draw_tag(line, right + 3 + width / 2, 0, sum.text,
             moment->subject == subject ? about(solid(ROLE_FOCUS), subject) : with);
    if (has_owner)
        draw_text(line, right + width + 5, 0, label(_("for P%d"), hand_number(owner)).text, with);
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    const EndsRow row = ends_parity_row_of(moment);
    const int gap = area.height >= PANELS_FROM_HEIGHT + 6 ? 2 : 1;
    const int hands = area.height < PANELS_FROM_HEIGHT ? 2 : ENDS_HAND_PANEL_HEIGHT + 2 * (gap - 1);
    const int below = SUM_ROWS + hands + 3 * gap - 2;
    /* If the whole row fits between the names and the sums, the terms stand under their tiles. */
    const int before_sums = area.width - total_width() - row.digits;
    const bool shows_terms = name_width() + row.game->count * (row.digits + 2) <= before_sums;
    const int width = shows_terms ? before_sums : area.width;
    const EndsRowPlan plan = ends_row_plan(area_part(area, 0, 0, width, area.height - below), &row,
                                           shows_terms ? name_width() : ends_least_margin());

    area = area_centred(area, (Size){area.width, plan.height + below});
    ends_row_draw(cut_top(&area, plan.height), &row, &plan);
    ends_hands_draw(area_inset(cut_bottom(&area, hands), hands > 2 ? area.width / 8 : 0, 0), &row);
    cut_top(&area, gap - 1);
    for (Parity parity = PARITY_ODD; parity <= PARITY_EVEN; parity++) {
        const Area line = cut_top(&area, gap);
        if (moment->hides_solution || moment->kind < ENDS_SUM_ODD + (int)parity)
            break;
        if (shows_terms) {
            draw_terms(line, &row, &plan, parity);
            draw_sum(line, moment, parity, plan.left, width + name_width() - plan.left);
        } else {
            draw_sum(line, moment, parity, line.width / 2, line.width / 2);
        }
    }
}

static const LegendEntry legend[] = {
    {N_("P1"), {.role = ROLE_FIRST}, N_("taken by Player 1")},
    {N_("P2"), {.role = ROLE_SECOND}, N_("taken by Player 2")},
    {"5", {ROLE_SOURCE, .is_solid = true}, N_("can be taken, or is being added")},
    {"5", {ROLE_FOCUS, .is_solid = true}, N_("just taken, or a new sum")},
    {"╰──╯", {.role = ROLE_FIRST}, N_("what remains of the row")},
    {"···", {.role = ROLE_QUIET}, N_("hidden numbers of a long row")},
    {0},
};

const View ends_parity_view = {NULL, draw, .legend = legend};
