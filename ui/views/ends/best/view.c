/* The triangle of states, the stretch of the row that one cell stands for, and its two moves. */
#include "ui/views/view.h"
#include "base/language.h"
#include "lessons/ends/best/triangle.h"
#include "ui/canvas/writing.h"
#include "ui/views/ends/row.h"
#include "ui/widgets/matrix.h"

enum { STACKED_FROM_HEIGHT = 28, LEAST_SIDE_WIDTH = 28, LEAST_COLUMNS = 5, MOVE_NAME_WIDTH = 9 };

/* "L  left  3 + (▼5) = 8": what first gains at once, and what from the state that is left. */
static void draw_move(Area line, const TableStep *shown, End end)
{
    const Ends *game = shown->row.game;
    const Stretch from = shown->row.stretch;
    const Stretch after = stretch_without(from, end);
    const int position = stretch_end(from, end);
    const bool is_live = ends_is_candidate(shown, end);
    const Ink with = ink(is_live ? ROLE_PLAIN : ROLE_QUIET);
    const int plus = MOVE_NAME_WIDTH + shown->row.digits + 1;
    const int equals = plus + shown->opt_digits + 6;
    line = area_centred(line, (Size){equals + shown->opt_digits + 4, 1});

    draw_text(line, 0, 0, end == END_LEFT ? "L  left" : "R  right", with);
    draw_right(
        line, plus - 1, 0,
        label_number(ends_mover(game, from) == HAND_FIRST ? game->row->items[position] : 0).text,
        about(with, ends_number_subject(position)));
    draw_rune(line, plus, 0, U'+', with);
    draw_tag(line, (plus + equals + 1) / 2, 0,
             label("%s%" PRId64, hand_mark(ends_mover(game, after)), ends_opt(game, after)).text,
             about(is_live ? solid(ROLE_SOURCE) : with, ends_stretch_subject(after)));
    const Label outcome =
        ends_is_decided(shown) ? label_number(ends_outcome(game, from, end)) : label("?");
    const int x = draw_text(line, equals, 0, label("= %s", outcome.text).text, with);
    if (is_live && ends_is_decided(shown))
        draw_rune(line, x + 1, 0, U'✓', ink(ROLE_GOOD));
}

static void draw_moves(Area area, const TableStep *shown)
{
    if (!ends_shows_moves(shown))
        return;
    draw_move(cut_top(&area, 1), shown, END_LEFT);
    draw_move(cut_top(&area, 1), shown, END_RIGHT);
}

/* Until the game begins the hands are empty, and their place says what each player wants. */
static void draw_players(Area area, const TableStep *shown)
{
    static const char *const aims[] = {"▲ first picks the larger", "▼ second picks the smaller"};
    if (shown->row.kind >= ENDS_FIRST_TURN) {
        ends_hands_draw(area, &shown->row);
        return;
    }
    area = area_centred(area, (Size){text_width(area, aims[HAND_SECOND]), 2});
    for (Hand hand = HAND_FIRST; hand <= HAND_SECOND; hand++)
        draw_text(area, 0, (int)hand, aims[hand], ink(hand_role(hand)));
}

static int hand_rows(Area area)
{
    return area.height >= 20 ? ENDS_HAND_PANEL_HEIGHT : 2;
}

static void draw_beside(Area area, const TableStep *shown, const Matrix *matrix, int table_width)
{
    matrix_draw(cut_left(&area, table_width), matrix);
    cut_left(&area, 1);
    const int hands = hand_rows(area);
    const int below = hands + 4;
    const EndsRowPlan plan =
        ends_row_plan(area_part(area, 0, 0, area.width, area.height - below), &shown->row);
    area = area_centred(area, (Size){area.width, plan.height + below});
    ends_row_draw(cut_top(&area, plan.height), &shown->row, &plan);
    draw_players(cut_bottom(&area, hands), shown);
    draw_moves(area_inset(area, 0, 1), shown);
}

/* In a low window this is for numbers so wide that the table needs every column. */
static void draw_stacked(Area area, const TableStep *shown, Matrix matrix)
{
    const bool is_tall = area.height >= STACKED_FROM_HEIGHT;
    const EndsRowPlan plan = ends_row_plan(
        area_part(area, 0, 0, area.width, is_tall ? area.height / 4 + 1 : 0), &shown->row);
    ends_row_draw(cut_top(&area, plan.height), &shown->row, &plan);
    if (is_tall) {
        const int hands = area.height >= 32 ? ENDS_HAND_PANEL_HEIGHT : 2;
        draw_players(area_inset(cut_bottom(&area, hands), hands > 2 ? area.width / 6 : 0, 0),
                     shown);
        draw_moves(area_inset(cut_bottom(&area, 4), 0, 1), shown);
    } else {
        const bool is_playing = shown->row.kind >= ENDS_FIRST_TURN;
        (is_playing ? draw_players : draw_moves)(cut_bottom(&area, 2), shown);
        matrix.title = NULL;
    }
    matrix_draw(area, &matrix);
}

static void draw_position(Area area, const EndsRow *row)
{
    const int hands = hand_rows(area);
    const EndsRowPlan plan =
        ends_row_plan(area_part(area, 0, 0, area.width, area.height - hands - 1), row);
    area = area_centred(area, (Size){area.width, plan.height + 1 + hands});
    ends_row_draw(cut_top(&area, plan.height), row, &plan);
    ends_hands_draw(area_inset(cut_bottom(&area, hands), hands > 2 ? area.width / 8 : 0, 0), row);
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    TableStep shown = {ends_row_of(moment), *(const int *)layout,
                       .is_ascii = area.canvas->is_ascii};
    const bool is_first = ends_mover(moment->frame, shown.row.stretch) == HAND_FIRST;
    if (ends_is_take(shown.row.kind))
        shown.row.caption =
            label("%s", is_first ? _("▲ first has moved") : _("▼ second has moved"));
    else
        shown.row.caption = label("%s", is_first ? _("▲ first to move") : _("▼ second to move"));
    if (moment->kind == ENDS_PLAY) {
        draw_position(area, &shown.row);
        return;
    }
    const Matrix matrix = ends_triangle(&shown);
    const int whole_width = matrix_least_size(&matrix).width;
    const int least_width =
        whole_width - max_int(0, matrix.columns - LEAST_COLUMNS) * (matrix.cell_width + 1);
    const int spare =
        area.width - (LEAST_SIDE_WIDTH + shown.row.digits + 2 * shown.opt_digits - 5) - 1;
    if (area.height >= STACKED_FROM_HEIGHT || least_width > spare)
        draw_stacked(area, &shown, matrix);
    else
        draw_beside(area, &shown, &matrix,
                    min_int(spare, clamp_int(whole_width, area.width / 2, area.width * 4 / 7)));
}

static const LegendEntry legend[] = {
    {"▲5", {.role = ROLE_FIRST}, "first moves, and will get 5"},
    {"▼5", {.role = ROLE_SECOND}, "second moves; first will get 5"},
    {"△ ▽", {.role = ROLE_QUIET}, "not worked out yet"},
    {"▲?", {ROLE_FOCUS, .is_solid = true}, "the state in hand"},
    {"▼5", {ROLE_SOURCE, .is_solid = true}, "a state that one move leaves"},
    {"╰──╯", {.role = ROLE_FIRST}, "the state's stretch of the row"},
    {"5↓", {ROLE_FIRST, .is_solid = true}, "best play takes the left end"},
    {"5←", {ROLE_SECOND, .is_solid = true}, "best play takes the right end"},
    {"···", {.role = ROLE_QUIET}, "numbers left out of a long row"},
    {0},
};

const View ends_view = {ends_arrange, draw, .legend = legend};
