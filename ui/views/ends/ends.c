/* The triangle of states, the stretch of the row that one cell stands for, and its two moves. */
#include "lessons/ends/ends.h"

#include "ui/canvas/writing.h"
#include "ui/views/ends/ends_row.h"
#include "ui/views/view.h"
#include "ui/widgets/matrix.h"

enum { STACKED_FROM_HEIGHT = 28, LEAST_SIDE_WIDTH = 28, LEAST_COLUMNS = 5, MOVE_NAME_WIDTH = 9 };

/* The widest that each kind of number gets. */
typedef struct {
    int number, opt, position;
} Widths;

typedef struct {
    const Ends *state;
    const Widths *widths;
    EndsRow row;
    bool is_ascii;
} Sight;

static const void *arrange(const void *input, Arena *arena)
{
    const Numbers *numbers = input;
    Range sums = {0, 0};
    Range items = {0, 0};
    for (size_t i = 0; i < numbers->count; i++) {
        const int64_t item = numbers->items[i];
        sums = (Range){sums.min + min_int64(item, 0), sums.max + max_int64(item, 0)};
        items = (Range){min_int64(items.min, item), max_int64(items.max, item)};
    }
    /* Opt is a sum of one hand, which holds at most half of the row, rounded up. */
    const int64_t held = ((int64_t)numbers->count + 1) / 2;
    const int64_t gains = min_int64(sums.max, held * items.max);
    const int64_t losses = max_int64(sums.min, held * items.min);
    Widths *widths = NEW(arena, Widths, 1);
    *widths = (Widths){ends_row_digits(numbers), max_int(number_width(gains), number_width(losses)),
                       number_width((int64_t)numbers->count)};
    return widths;
}

static bool is_same(Stretch a, Stretch b)
{
    return a.low == b.low && a.high == b.high;
}

static bool shows_moves(const Sight *sight)
{
    return stretch_length(sight->row.stretch) > 1 && sight->row.kind != ENDS_DIAGONAL;
}

static bool is_decided(const Sight *sight)
{
    return sight->row.kind == ENDS_FILL || ends_is_take(sight->row.kind);
}

/* Both moves stand out until one is chosen, and then only that one. */
static bool is_candidate(const Sight *sight, End end)
{
    return shows_moves(sight) &&
           (!is_decided(sight) ||
            end == ends_best_move(sight->row.numbers, sight->state, sight->row.stretch));
}

static bool is_source(const Sight *sight, Stretch stretch)
{
    for (End end = END_LEFT; end <= END_RIGHT; end++)
        if (is_same(stretch, stretch_without(sight->row.stretch, end)))
            return sight->row.kind == ENDS_FILL || is_candidate(sight, end);
    return false;
}

/* The move that was made from this state, if the game has passed through it. */
static const EndsMove *move_from(const Sight *sight, Stretch stretch)
{
    const EndsGame *game = &sight->state->game;
    const int index = (int)sight->row.numbers->count - stretch_length(stretch);
    return index < game->played && is_same(game->moves[index].from, stretch) ? &game->moves[index]
                                                                             : NULL;
}

/* Towards the cell that the move leaves. ASCII would spell ← in two columns. */
static const char *arrow(const Sight *sight, End end)
{
    return end == END_LEFT ? "↓" : sight->is_ascii ? "<" : "←";
}

static MatrixCell cell(const void *context, int low, int high)
{
    const Sight *sight = context;
    const Stretch stretch = {low, high};
    if (low > high)
        return (MatrixCell){0};
    const Hand mover = ends_mover(sight->row.numbers, stretch);
    const EndsMove *move = move_from(sight, stretch);
    const bool is_current = is_same(stretch, sight->row.stretch);
    const char *mark = hand_mark(mover);

    MatrixCell cell = {label(mover == HAND_FIRST ? "△" : "▽"), ink(ROLE_QUIET)};
    if (ends_is_known(sight->state, stretch))
        cell = (MatrixCell){label("%s%" PRId64, mark, ends_opt(sight->state, stretch)),
                            move ? solid(hand_role(mover)) : ink(hand_role(mover))};
    else if (is_current)
        cell.text = label("%s?", mark);
    else if (stretch_length(stretch) == sight->state->length)
        cell.ink = ink(hand_role(mover));

    if (move && low < high)
        cell.text =
            label("%" PRId64 "%s", ends_opt(sight->state, stretch), arrow(sight, move->end));

    if (is_current || (sight->row.kind == ENDS_SINGLES && low == high))
        cell.ink = solid(ROLE_FOCUS);
    else if (is_source(sight, stretch))
        cell.ink = solid(ROLE_SOURCE);
    cell.ink.subject = ends_stretch_subject(stretch);
    return cell;
}

static Matrix triangle(const Sight *sight)
{
    const int count = (int)sight->row.numbers->count;
    const Stretch current = sight->row.stretch;
    const bool has_current = stretch_length(current) > 0;
    const Point resting = {sight->state->game.played > 0 ? count - 1 : 0, 0};
    return (Matrix){
        .context = sight,
        .cell = cell,
        .row_label = matrix_count_from_one,
        .column_label = matrix_count_from_one,
        .rows = count,
        .columns = count,
        .cell_width = max_int(sight->widths->opt + 1, sight->widths->position),
        .label_width = max_int(3, sight->widths->position),
        .title = "Opt(i,j): first's share",
        .corner = "i\\j",
        .title_role = ROLE_QUIET,
        .row_role = ROLE_QUIET,
        .column_role = ROLE_QUIET,
        .focus = has_current ? (Point){current.high, current.low} : resting,
        .marks_focus = has_current,
    };
}

/* "L  left  3 + (▼5) = 8": what first gains at once, and what from the state that is left. */
static void draw_move(Area line, const Sight *sight, End end)
{
    const Numbers *numbers = sight->row.numbers;
    const Widths *widths = sight->widths;
    const Stretch from = sight->row.stretch;
    const Stretch after = stretch_without(from, end);
    const int position = stretch_end(from, end);
    const bool is_live = is_candidate(sight, end);
    const Ink with = ink(is_live ? ROLE_PLAIN : ROLE_QUIET);
    const int plus = MOVE_NAME_WIDTH + widths->number + 1;
    const int equals = plus + widths->opt + 6;
    line = area_centred(line, (Size){equals + widths->opt + 4, 1});

    draw_text(line, 0, 0, end == END_LEFT ? "L  left" : "R  right", with);
    draw_right(
        line, plus - 1, 0,
        label_number(ends_mover(numbers, from) == HAND_FIRST ? numbers->items[position] : 0).text,
        about(with, ends_number_subject(position)));
    draw_rune(line, plus, 0, U'+', with);
    draw_tag(
        line, (plus + equals + 1) / 2, 0,
        label("%s%" PRId64, hand_mark(ends_mover(numbers, after)), ends_opt(sight->state, after))
            .text,
        about(is_live ? solid(ROLE_SOURCE) : with, ends_stretch_subject(after)));
    const Label outcome = is_decided(sight)
                              ? label_number(ends_outcome(numbers, sight->state, from, end))
                              : label("?");
    const int x = draw_text(line, equals, 0, label("= %s", outcome.text).text, with);
    if (is_live && is_decided(sight))
        draw_rune(line, x + 1, 0, U'✓', ink(ROLE_GOOD));
}

static void draw_moves(Area area, const Sight *sight)
{
    if (!shows_moves(sight))
        return;
    draw_move(cut_top(&area, 1), sight, END_LEFT);
    draw_move(cut_top(&area, 1), sight, END_RIGHT);
}

/* Until the game begins the hands are empty, and their place says what each player wants. */
static void draw_players(Area area, const Sight *sight)
{
    static const char *const aims[] = {"▲ first picks the larger", "▼ second picks the smaller"};
    if (sight->row.kind >= ENDS_FIRST_TURN) {
        ends_hands_draw(area, &sight->row);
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

static void draw_beside(Area area, const Sight *sight, const Matrix *matrix, int table_width)
{
    matrix_draw(cut_left(&area, table_width), matrix);
    cut_left(&area, 1);
    const int hands = hand_rows(area);
    const int below = hands + 4;
    const EndsRowPlan plan =
        ends_row_plan(area_part(area, 0, 0, area.width, area.height - below), &sight->row);
    area = area_centred(area, (Size){area.width, plan.height + below});
    ends_row_draw(cut_top(&area, plan.height), &sight->row, &plan);
    draw_players(cut_bottom(&area, hands), sight);
    draw_moves(area_inset(area, 0, 1), sight);
}

/* In a low window this is for numbers so wide that the table needs every column. */
static void draw_stacked(Area area, const Sight *sight, Matrix matrix)
{
    const bool is_tall = area.height >= STACKED_FROM_HEIGHT;
    const EndsRowPlan plan = ends_row_plan(
        area_part(area, 0, 0, area.width, is_tall ? area.height / 4 + 1 : 0), &sight->row);
    ends_row_draw(cut_top(&area, plan.height), &sight->row, &plan);
    if (is_tall) {
        const int hands = area.height >= 32 ? ENDS_HAND_PANEL_HEIGHT : 2;
        draw_players(area_inset(cut_bottom(&area, hands), hands > 2 ? area.width / 6 : 0, 0),
                     sight);
        draw_moves(area_inset(cut_bottom(&area, 4), 0, 1), sight);
    } else {
        const bool is_playing = sight->row.kind >= ENDS_FIRST_TURN;
        (is_playing ? draw_players : draw_moves)(cut_bottom(&area, 2), sight);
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
    const Ends *state = moment->frame;
    const Widths *widths = layout;
    const Stretch current = ends_current(moment);
    const Hand mover = ends_mover(moment->input, current);
    const EndsKind kind = (EndsKind)moment->kind;
    const Sight sight = {
        state,
        widths,
        {
            .numbers = moment->input,
            .game = &state->game,
            .kind = kind,
            .digits = widths->number,
            .stretch = current,
            .offers_ends =
                kind == ENDS_WEIGH || kind == ENDS_FILL || ends_is_turn(kind) || kind == ENDS_PLAY,
            .caption = label("%s %s", hand_title(mover).text,
                             ends_is_take(kind) ? "has moved" : "to move"),
        },
        area.canvas->is_ascii,
    };
    if (kind == ENDS_PLAY) {
        draw_position(area, &sight.row);
        return;
    }
    const Matrix matrix = triangle(&sight);
    const int whole_width = matrix_least_size(&matrix).width;
    const int least_width =
        whole_width - max_int(0, matrix.columns - LEAST_COLUMNS) * (matrix.cell_width + 1);
    const int spare = area.width - (LEAST_SIDE_WIDTH + widths->number + 2 * widths->opt - 5) - 1;
    if (area.height >= STACKED_FROM_HEIGHT || least_width > spare)
        draw_stacked(area, &sight, matrix);
    else
        draw_beside(area, &sight, &matrix,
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

const View ends_view = {arrange, draw, legend};
