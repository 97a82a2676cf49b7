/* The row in its two classes, each class's sum beneath its own numbers, and the two hands. */
#include "lessons/ends/ends_parity.h"

#include "ui/canvas/writing.h"
#include "ui/views/ends/ends_row.h"
#include "ui/views/view.h"

enum { NAME_WIDTH = 7, TOTAL_WIDTH = 15, SUM_ROWS = 2, PANELS_FROM_HEIGHT = 22 };

static const Rune class_marks[] = {[PARITY_ODD] = U'○', [PARITY_EVEN] = U'◆'};
static const Role class_roles[] = {[PARITY_ODD] = ROLE_GOOD, [PARITY_EVEN] = ROLE_PENDING};

static const void *arrange(const void *input, Arena *arena)
{
    int *digits = NEW(arena, int, 1);
    *digits = ends_row_digits(input);
    return digits;
}

/* What the player to move can reach: the whole argument in a few words. */
static Label offer(const Numbers *numbers, Stretch rest)
{
    const Hand mover = ends_mover(numbers, rest);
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
                     label_number(row->numbers->items[position]).text,
                     about(ink(class_roles[parity]), ends_number_subject(position)));
    }
}

/* The class's name ends at column `left`, and its sum begins at `right`. */
static void draw_sum(Area line, const Moment *moment, Parity parity, int left, int right)
{
    const EndsParity *state = moment->frame;
    const Subject subject = parity_subject(parity);
    const Ink with = about(ink(class_roles[parity]), subject);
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
    const EndsParity *state = moment->frame;
    const EndsKind kind = (EndsKind)moment->kind;
    const bool is_playing = ends_is_turn(kind) || ends_is_take(kind) || kind == ENDS_PLAY;
    const EndsRow row = {
        .numbers = moment->input,
        .game = &state->game,
        .kind = kind,
        .digits = *(const int *)layout,
        .stretch = is_playing ? state->game.rest : (Stretch){0, -1},
        .offers_ends = ends_is_turn(kind) || kind == ENDS_PLAY,
        .caption = offer(moment->input, state->game.rest),
        .marks = class_marks,
        .roles = class_roles,
    };
    const int gap = area.height >= PANELS_FROM_HEIGHT + 6 ? 2 : 1;
    const int hands = area.height < PANELS_FROM_HEIGHT ? 2 : ENDS_HAND_PANEL_HEIGHT + 2 * (gap - 1);
    const int below = SUM_ROWS + hands + 3 * gap - 2;
    /* If the whole row fits between the names and the sums, the terms stand under their tiles. */
    const int between = area.width - NAME_WIDTH - TOTAL_WIDTH - row.digits;
    const bool shows_terms = (int)row.numbers->count * (row.digits + 2) <= between;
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

const View ends_parity_view = {arrange, draw, legend};
