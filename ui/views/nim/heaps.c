/* The heaps as stones and in binary columns, added up like a sum at school. */
#include "ui/views/nim/picture.h"

#include "base/language.h"
#include "lessons/nim/picture.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/views/nim/stone.h"
#include "ui/views/view.h"
#include "ui/widgets/big_text.h"

enum { DIGIT_PITCH = 5, BIG_DIGIT_PITCH = 7 };
enum {
    BIG_ROW = 4,
    MOST_STONE_PITCH = 5,
    ROWS_ROUND_HEAPS = 4 /* the headings, the rule, the sum and the aim */
};

static int least_number_width(void)
{
    return 1 + WIDEST(_("stones"), _("value"));
}

static int name_width(void)
{
    return 2 + WIDEST(_("nim-sum"), label(_("heap %d"), 1).text);
}

typedef struct {
    Area area;
    const Moment *moment;
    const NimInput *game;
    const Nim *state;
    int columns;            /* binary ones */
    int stone_pitch;        /* 0 if the stones do not fit */
    int number_width;       /* of the size, and of the value */
    int numbers, digits;    /* where each begins */
    int pitch, high, shown; /* of the digits: from the bit `high` down */
    int rise, scale;        /* the lines of a row, and the size of its digits */
    int middle;             /* the line of a row that its text stands on */
} Layout;

/* In a game, a stone stands for the move that takes it and all to its right. */
static Subject stone_subject(const Layout *layout, int heap, int64_t amount)
{
    const bool is_move =
        layout->moment->kind == NIM_PLAY && amount > 0 && nim_allows(layout->game, amount);
    return is_move ? nim_move_subject((NimMove){heap, amount}) : nim_subject(NIM_ABOUT_HEAP, heap);
}

static void draw_stones(const Layout *layout, Area row, int heap)
{
    const Nim *state = layout->state;
    const NimMove meant = nim_move_of(layout->moment->considered);
    const int64_t size = state->heaps[heap];
    const int64_t kept = size - (meant.heap == heap ? meant.amount : 0);
    const int64_t before = size + (state->move.heap == heap ? state->move.amount : 0);
    const int pitch = layout->stone_pitch;
    const Size stone = pitch == MOST_STONE_PITCH ? (Size){4, 2} : (Size){pitch > 2 ? 2 : 1, 1};
    for (int i = 0; pitch > 0 && i < before; i++) {
        const Area place =
            area_part(row, name_width() + i * pitch, layout->middle, stone.width, stone.height);
        const Subject subject = stone_subject(layout, heap, size - i);
        if (i >= kept && i < size)
            area_fill(place, U'×', about(solid(ROLE_FOCUS), subject));
        else
            draw_stone(place, i >= size, about(ink(i < size ? ROLE_PLAIN : ROLE_FOCUS), subject));
    }
}

/* What a row under the heaps is for, where their stones leave room to say it. */
static void draw_meaning(const Layout *layout, Area row, int index, int x)
{
    const char *meaning =
        index == nim_sum_row(layout->game) ? _("(the xor of the heaps)") : _("(to get nim-sum 0)");
    if (x + text_width(row, meaning) <=
        layout->numbers + layout->number_width - number_width(2 * layout->game->largest) - 3)
        draw_text(row, x, layout->middle, meaning, ink(ROLE_QUIET));
}

static void draw_number(const Layout *layout, Area row, int column, MatrixCell cell)
{
    const int end = layout->numbers + (column + 1) * layout->number_width - 1;
    const int width = text_width(row, cell.text.text);
    draw_tag(row, end - width + width / 2, layout->middle, cell.text.text, cell.ink);
}

static void draw_digits(const Layout *layout, Area row, int index)
{
    for (int i = 0; i < layout->shown; i++) {
        const MatrixCell cell = nim_digit_cell(layout->moment, index, layout->high - i);
        const int x = layout->digits + i * layout->pitch;
        if (layout->pitch < DIGIT_PITCH)
            draw_text(row, x, 0, cell.text.text, cell.ink);
        else if (layout->scale > 0 && is_digit(cell.text.text[0]))
            big_text_draw(area_part(row, x, 0, layout->pitch, BIG_ROW - 1), cell.text.text, 1,
                          cell.ink.is_solid ? about(ink(cell.ink.role), cell.ink.subject)
                                            : cell.ink);
        else
            draw_tag(row, x + layout->pitch / 2, layout->middle, cell.text.text, cell.ink);
        if (layout->scale > 0 && cell.ink.is_solid)
            draw_bracket(row, x + 1, x + layout->pitch - 2, BIG_ROW - 1, BRACKET_UNDER,
                         ink(cell.ink.role));
    }
}

static void draw_row(const Layout *layout, Area row, int index)
{
    const Moment *moment = layout->moment;
    const MatrixCell value = nim_value_cell(moment, index);
    const bool is_heap = index < layout->game->count;
    const bool is_held = index == layout->state->heap && nim_is_aiming(moment);
    const int end = draw_text(row, 0, layout->middle, nim_row_name(moment, index).text,
                              ink(is_held || !is_heap ? ROLE_STRONG : ROLE_PLAIN));
    if (!is_heap && end > 0)
        draw_meaning(layout, row, index, end + 1);
    if (is_heap) {
        const NimMove meant = nim_move_of(moment->considered);
        const Ink with =
            meant.amount > 0 && meant.heap == index ? solid(ROLE_FOCUS) : ink(ROLE_STRONG);
        draw_stones(layout, row, index);
        draw_number(layout, row, 0,
                    (MatrixCell){label_number(layout->state->heaps[index]),
                                 .ink = about(with, nim_subject(NIM_ABOUT_HEAP, index))});
    }
    if (layout->columns > 0 && value.text.text[0])
        draw_number(layout, row, nim_has_table(layout->game), value);
    if (value.ink.role == ROLE_BAD)
        draw_rune(row, layout->digits - 2, layout->middle, U'✗', ink(ROLE_BAD));
    draw_digits(layout, row, index);
}

/* Close columns have no room for headings, so only the one that matters gets its own. */
static void draw_headings(const Layout *layout, Area row)
{
    const Moment *moment = layout->moment;
    const int end = layout->numbers + layout->number_width - 1;
    draw_right(row, end, 0, _("stones"), ink(ROLE_QUIET));
    if (nim_has_table(layout->game) && layout->columns > 0)
        draw_right(row, end + layout->number_width, 0, _("value"), ink(ROLE_QUIET));
    for (int i = 0; i < layout->shown; i++) {
        const int bit = layout->high - i;
        const int x = layout->digits + i * layout->pitch;
        const bool is_focus = bit == nim_focus_bit(moment);
        const Ink with = ink(is_focus && moment->kind == NIM_COLUMN ? ROLE_FOCUS : ROLE_QUIET);
        if (layout->pitch >= DIGIT_PITCH)
            draw_centred(row, x + layout->pitch / 2, 0, nim_place(bit).text, with);
        else if (is_focus && 2 * i < layout->shown)
            draw_text(row, x, 0, label("▼ %s", nim_place(bit).text).text, with);
        else if (is_focus)
            draw_right(row, x + 1, 0, label("%s ▼", nim_place(bit).text).text, with);
    }
}

static void draw_rule(const Layout *layout, Area row)
{
    const int end = layout->digits + layout->shown * layout->pitch - 1;
    draw_line(row, (Point){0, 0}, (Point){end, 0}, pen(STROKE_LIGHT, ROLE_QUIET));
    if (layout->high < layout->columns - 1)
        draw_rune(row, layout->digits, 0, U'◀', ink(ROLE_ACCENT));
    if (layout->high >= layout->shown)
        draw_rune(row, end, 0, U'▶', ink(ROLE_ACCENT));
}

/* The digits get their room first, and the stones what is left. */
static void plan_columns(Layout *layout)
{
    const NimInput *game = layout->game;
    const int columns = layout->columns;
    const int widest_name = text_width(layout->area, label(_("heap %d needs"), game->count).text);
    layout->number_width = max_int(least_number_width(), number_width(2 * game->largest) + 2);
    const int numbers = layout->number_width * (1 + (nim_has_table(game) && columns > 0)) + 2;
    const int room = layout->area.width - widest_name - numbers;
    if (columns * BIG_DIGIT_PITCH > room)
        layout->scale = 0;
    layout->pitch = layout->scale > 0 ? BIG_DIGIT_PITCH : DIGIT_PITCH;
    if (columns * layout->pitch > room)
        layout->pitch = 2 * columns <= room ? 2 : 1;
    layout->shown = clamp_int(room / layout->pitch, 0, columns);

    const int digits = layout->shown * layout->pitch;
    const int spare = layout->area.width - name_width() - numbers - digits;
    const bool has_tall_rows =
        layout->area.height >= BIG_ROW * (game->count + (columns > 0 ? 2 : 0)) + 1;
    const int fitting = (int)(spare / max_int64(game->largest, 1));
    layout->stone_pitch = has_tall_rows && fitting >= MOST_STONE_PITCH
                              ? MOST_STONE_PITCH
                              : clamp_int(fitting, 0, has_tall_rows ? 3 : 2);
    layout->numbers =
        max_int(widest_name, name_width() + (int)(layout->stone_pitch * game->largest));
    layout->digits = layout->numbers + numbers;
    layout->high = columns - 1;
    if (layout->shown > 0 && layout->shown < columns)
        layout->high -= (int)camera_follow(layout->area, AXIS_X, (Reel){columns, layout->shown},
                                           columns - 1 - nim_focus_bit(layout->moment));
}

void nim_draw_heaps(Area area, const Moment *moment)
{
    const NimInput *game = moment->input;
    Layout layout = {area, moment, game, moment->frame, .columns = nim_columns(moment)};
    const bool has_sum = layout.columns > 0;
    const int rows = game->count + 2 * has_sum;
    const Size big_row = {area.width, (area.height - 2) / rows - 1};
    layout.scale = has_sum ? big_text_scale(area, 1, big_row, 1) : 0;
    plan_columns(&layout);
    layout.middle = layout.scale > 0 ? 1 : 0;
    layout.rise = layout.scale > 0 || layout.stone_pitch == MOST_STONE_PITCH ? BIG_ROW
                  : 2 * rows + has_sum <= area.height                        ? 2
                                                                             : 1;

    /* The last row needs no gap after it, which leaves a line for the title of the columns. */
    const int height = rows * layout.rise - (layout.rise > 1) + 1 + has_sum;
    const bool has_title = has_sum && height < area.height;
    Area rest =
        area_centred(area, (Size){layout.digits + layout.shown * layout.pitch, height + has_title});
    if (has_title)
        draw_centred(cut_top(&rest, 1),
                     min_int(layout.digits + layout.shown * layout.pitch / 2,
                             rest.width - text_width(area, _("in binary")) / 2 - 1),
                     0, _("in binary"), ink(ROLE_QUIET));
    const int room = rest.height - (has_sum ? ROWS_ROUND_HEAPS : 1);
    const int shown = clamp_int(room, 1, game->count);
    const NimMove meant = nim_move_of(moment->considered);
    const int held = moment->kind == NIM_PLAY ? layout.state->move.heap : layout.state->heap;
    const int first = (int)camera_follow(area, AXIS_Y, (Reel){game->count, shown},
                                         meant.amount > 0 ? meant.heap : held);
    draw_headings(&layout, cut_top(&rest, 1));
    for (int heap = first; heap < first + shown; heap++) {
        const Area row = cut_top(&rest, layout.rise);
        draw_row(&layout, row, heap);
        if (heap == first && first > 0)
            draw_rune(row, name_width() - 1, 0, U'▲', ink(ROLE_ACCENT));
        if (heap == first + shown - 1 && heap < game->count - 1)
            draw_rune(row, name_width() - 1, 0, U'▼', ink(ROLE_ACCENT));
    }
    if (!has_sum)
        return;
    draw_rule(&layout, cut_top(&rest, 1));
    draw_row(&layout, cut_top(&rest, layout.rise), nim_sum_row(game));
    draw_row(&layout, cut_top(&rest, layout.rise), nim_aim_row(game));
}
