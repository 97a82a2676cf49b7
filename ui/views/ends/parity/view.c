/* The row in its two classes, each class's sum beneath its own numbers, and the two hands. */
#include "ui/views/view.h"
#include "ui/canvas/writing.h"
#include "ui/views/ends/row.h"

enum { NAME_WIDTH = 7, TOTAL_WIDTH = 15, SUM_ROWS = 2, PANELS_FROM_HEIGHT = 22 };

static const Rune class_marks[] = {[PARITY_ODD] = U'○', [PARITY_EVEN] = U'◆'};

/* What the player to move can reach: the whole argument in a few words. */
static Label offer(const Ends *game)
{
    const Stretch rest = game->rest;
    const Hand mover = ends_mover(game, rest);
    const char *left = parity_name(parity_of(rest.low));
    if (mover == HAND_FIRST)
        return label("%s first can reach %s or %s", hand_mark(mover), left,
                     parity_name(parity_of(rest.high)));
    return label("%s second can reach only %s", hand_mark(mover), left);
}

static void draw_terms(Area line, const EndsRow *row, const EndsRowPlan *plan, Parity parity)
{
    for (int position = (int)parity; position < plan->slots; position += 2) {
        if (position >= 2)
            draw_rune(line, ends_row_middle(plan, position - 1), 0, U'+', ink(ROLE_QUIET));
        draw_centred(line, ends_row_middle(plan, position), 0,
                     label_number(row->game->row->items[position]).text,
                     about(ink(ends_class_roles[parity]), ends_number_subject(position)));
    }
}

/* The class's name ends at column `left`, and its sum begins at `right`. */
static void draw_sum(Area line, const Moment *moment, Parity parity, int left, int right)
{
    const Ends *state = moment->frame;
    const Subject subject = parity_subject(parity);
    const Ink with = about(ink(ends_class_roles[parity]), subject);
    const Label sum = label_number(state->sums[parity]);
    const int width = text_width(line, sum.text);
    draw_rune(line, left - NAME_WIDTH, 0, class_marks[parity], with);
    draw_text(line, left - NAME_WIDTH + 2, 0, parity_name(parity), with);
    draw_rune(line, right, 0, U'=', ink(ROLE_QUIET));
    draw_tag(line, right + 2 + width / 2, 0, sum.text,
             moment->subject == subject ? about(solid(ROLE_FOCUS), subject) : with);
    if (moment->kind >= ENDS_CHOOSE_CLASS && moment->kind != ENDS_PLAY) {
        const Hand owner = parity == state->chosen ? HAND_FIRST : HAND_SECOND;
        draw_text(line, right + width + 4, 0, hand_title(owner).text, ink(hand_role(owner)));
    }
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    EndsRow row = ends_row_of(moment);
    if (ends_is_take(row.kind))
        row.stretch = row.game->rest;
    row.caption = offer(row.game);
    row.marks = class_marks;
    row.roles = ends_class_roles;
    const int gap = area.height >= PANELS_FROM_HEIGHT + 6 ? 2 : 1;
    const int hands = area.height < PANELS_FROM_HEIGHT ? 2 : ENDS_HAND_PANEL_HEIGHT + 2 * (gap - 1);
    const int below = SUM_ROWS + hands + 3 * gap - 2;
    /* If the whole row fits between the names and the sums, the terms stand under their tiles. */
    const int between = area.width - NAME_WIDTH - TOTAL_WIDTH - row.digits;
    const bool shows_terms = row.game->count * (row.digits + 2) <= between;
    const int margin = shows_terms ? NAME_WIDTH : 0;
    const int width = shows_terms ? between : area.width;
    const EndsRowPlan plan =
        ends_row_plan(area_part(area, margin, 0, width, area.height - below), &row);

    area = area_centred(area, (Size){area.width, plan.height + below});
    ends_row_draw(area_part(cut_top(&area, plan.height), margin, 0, width, plan.height), &row,
                  &plan);
    ends_hands_draw(area_inset(cut_bottom(&area, hands), hands > 2 ? area.width / 8 : 0, 0), &row);
    cut_top(&area, gap - 1);
    for (Parity parity = PARITY_ODD; parity <= PARITY_EVEN; parity++) {
        const Area line = cut_top(&area, gap);
        if (moment->kind < ENDS_SUM_ODD + (int)parity)
            break;
        if (!shows_terms) {
            const int middle = (line.width - TOTAL_WIDTH) / 2;
            draw_sum(line, moment, parity, middle, middle);
            continue;
        }
        draw_terms(area_part(line, margin, 0, width, 1), &row, &plan, parity);
        draw_sum(line, moment, parity, margin + plan.left, margin + width - plan.left);
    }
}

static const LegendEntry legend[] = {
    {"○1", {.role = ROLE_GOOD}, "an odd position"},
    {"◆2", {.role = ROLE_PENDING}, "an even position"},
    {"▲", {.role = ROLE_FIRST}, "the first player's"},
    {"▼", {.role = ROLE_SECOND}, "the second player's"},
    {"5", {ROLE_SOURCE, .is_solid = true}, "an end on offer: heavy frame"},
    {"5", {ROLE_FOCUS, .is_solid = true}, "just taken, or just added up"},
    {"╰──╯", {.role = ROLE_FIRST}, "what is left of the row"},
    {"···", {.role = ROLE_QUIET}, "numbers left out of a long row"},
    {0},
};

const View ends_parity_view = {NULL, draw, .legend = legend};
