/* The sum as on paper, with the digits that are held back and the carry that crosses them. */
#include "lessons/addition/marks.h"

#include "base/language.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/views/view.h"
#include "ui/widgets/big_text.h"

enum {
    MOST_SCALE = 3,
    ENOUGH_COLUMNS = 16, /* large digits may scroll, if this many stay in view */
    FED_COLUMNS = 10,    /* the room that is kept for columns still to be typed */
};

static int names_width(void)
{
    return 1 + WIDEST(_("column sum"), _("carry"), _("sum"), _("written"), _("waiting"),
                      _("whole sum"), label(_("held %d ◀"), 0).text);
}

typedef struct {
    int scale;
    int pitch;      /* from one column to the next */
    bool is_merged; /* held and written digits share a row, so that they can be large */
    bool is_packed; /* only the two numbers and their finished sum */
    int a, b, rule, sums, carry, held, braces, written, height;
} Layout;

typedef struct {
    const Moment *moment;
    const Addends *input;
    const Addition *state;
    AdditionKind kind;
    Layout layout;
    int first, last; /* the columns in view */
} Worksheet;

/* A gap of -1 saves a row, by writing the column sums on the rule. */
static Layout lay_out(int scale, bool is_merged, int gap)
{
    const Size digit = big_text_size(1, scale);
    const int rows = digit.height + (scale == 2);
    Layout layout = {scale, scale == 0 ? 4 : digit.width + 2, .is_merged = is_merged};
    layout.b = rows;
    layout.rule = layout.b + rows;
    layout.sums = layout.rule + (gap >= 0);
    layout.carry = layout.sums + 1 + (gap > 0);
    layout.held = layout.carry + 1;
    layout.braces = layout.held + rows - (scale == 2);
    layout.written = is_merged ? layout.held : layout.braces + 1 + gap;
    layout.height = is_merged ? layout.braces + 1 : layout.written + digit.height;
    return layout;
}

/* The largest digits that fit. A sum that scrolls leaves a row free for the overview. */
static Layout choose_layout(Area area, int columns)
{
    for (int scale = MOST_SCALE; scale > 0; scale--) {
        if (big_text_scale(area, 1, (Size){area.width, area.height}, scale) != scale)
            continue;
        const Layout options[] = {lay_out(scale, false, 1), lay_out(scale, false, 0),
                                  lay_out(scale, true, 0), lay_out(scale, true, -1)};
        const int shown = area.width / options[0].pitch;
        for (size_t i = 0; i < COUNT_OF(options); i++)
            if (shown >= min_int(columns, ENOUGH_COLUMNS) &&
                options[i].height + (shown < columns) <= area.height)
                return options[i];
    }
    return lay_out(0, false, area.height > lay_out(0, false, 1).height);
}

/* A finished sum needs no working, so its digits can close up until the most of them fit. */
static Layout pack(int width, int columns)
{
    Layout layout = lay_out(0, false, 0);
    layout.is_packed = true;
    layout.pitch = clamp_int(width / columns, 1, layout.pitch);
    layout.written = layout.rule + 1;
    layout.height = layout.written + 1;
    return layout;
}

static int left_of(const Worksheet *sheet, int column)
{
    return (clamp_int(column, sheet->first - 1, sheet->last + 1) - sheet->first) *
           sheet->layout.pitch;
}

static int middle_of(const Worksheet *sheet, int column)
{
    return left_of(sheet, column) + sheet->layout.pitch / 2;
}

static Area digit_box(Area area, const Worksheet *sheet, int column, int y)
{
    const Size size = big_text_size(1, sheet->layout.scale);
    return area_part(area, middle_of(sheet, column) - size.width / 2, y, size.width, size.height);
}

/* A large digit is loud enough in the role's colour alone. */
static void draw_digit(Area area, const Worksheet *sheet, int column, int y, int digit, Ink with)
{
    const char text[] = {(char)('0' + digit), '\0'};
    if (sheet->layout.scale == 0) {
        draw_tag(area, middle_of(sheet, column), y, text, with);
        return;
    }
    with.is_solid = false;
    big_text_draw(digit_box(area, sheet, column, y), text, sheet->layout.scale, with);
}

/* Nobody knows a digit that is still to be typed. */
static void draw_operand(Area area, const Worksheet *sheet, int column, int y, Span number)
{
    const Ink with = addition_operand_ink(sheet->moment, column);
    if (sheet->moment->is_fed && column > sheet->state->column)
        big_text_draw(digit_box(area, sheet, column, y), "?", sheet->layout.scale, with);
    else if (addition_has_digit(sheet->input, number, column))
        draw_digit(area, sheet, column, y, addition_digit(sheet->input, number, column), with);
}

static void draw_column_sum(Area area, const Worksheet *sheet, int column)
{
    if (sheet->layout.is_packed || column == 0 || column > sheet->state->column)
        return;
    const Label sum = label_number(addition_column_sum(sheet->input, column));
    const int middle = middle_of(sheet, column);
    draw_centred(area, middle, sheet->layout.sums, label(" %s ", sum.text).text, ink(ROLE_PLAIN));
    draw_tag(area, middle, sheet->layout.sums, sum.text,
             addition_column_sum_ink(sheet->moment, column));
}

static void draw_result_digit(Area area, const Worksheet *sheet, int column)
{
    const ResultDigit digit = addition_result_digit(sheet->moment, column);
    const int y = digit.state == DIGIT_HELD_BACK ? sheet->layout.held : sheet->layout.written;
    if (digit.state == DIGIT_LEFT_OUT) {
        const Area box = digit_box(area, sheet, column, y);
        draw_rune(box, box.width / 2, (box.height - 1) / 2, U'·', digit.ink);
    } else if (digit.state != DIGIT_NONE) {
        draw_digit(area, sheet, column, y, digit.value, digit.ink);
    }
}

static void draw_carry(Area area, const Worksheet *sheet)
{
    const int column = addition_focus_column(sheet->moment);
    const int from = middle_of(sheet, sheet->state->column);
    const int to = middle_of(sheet, column);
    const int y = sheet->layout.carry;
    const Ink with = about(ink(ROLE_FOCUS), addition_digit_subject(column));
    draw_run(area, to, y, from - to, U'━', with);
    draw_rune(area, from, y, U'┛', with);
    for (int above = sheet->layout.sums + 1; above < y; above++)
        draw_rune(area, from, above, U'┃', with);
    draw_tag(area, to, y, "+1", about(solid(ROLE_FOCUS), with.subject));
    draw_rune(area, to + 2, y, U'◀', with);
}

/* Under the columns `from` to `to`, with the longest of its names that fits the part in view. */
static void draw_brace(Area area, const Worksheet *sheet, int from, int to, const char *name,
                       const char *short_name, Ink with)
{
    if (from > to || to < sheet->first || from > sheet->last)
        return;
    const int y = sheet->layout.braces;
    const int left = left_of(sheet, from) + 1;
    const int right = left_of(sheet, to) + sheet->layout.pitch - 1;
    draw_bracket(area, left, right, y, BRACKET_UNDER, ink(with.role));

    const int start = max_int(0, left);
    const int room = min_int(area.width - 1, right) + 1 - start;
    const Label spaced = label(" %s ", name);
    const char *text = text_width(area, spaced.text) + 2 <= room ? spaced.text
                       : text_width(area, name) < room           ? name
                                                                 : short_name;
    if (text_width(area, text) > room + 1)
        return;
    if (text_width(area, text) + 2 > room) /* rather no corners than one */
        area_clear(area_part(area, start, y, room, 1));
    draw_centred(area, start + room / 2, y, text, with);
}

static void draw_waiting_braces(Area area, const Worksheet *sheet, Ink news)
{
    const Addition *state = sheet->state;
    const int held = state->held_column;
    const int waiting = state->nines - state->crossed;
    if (sheet->kind == ADDITION_RAISE)
        draw_brace(area, sheet, held, held, label(_("was %d"), state->held - 1).text, _("held"),
                   news);
    else
        draw_brace(area, sheet, held, held, _("held"), _("held"),
                   sheet->kind == ADDITION_HOLD ? news : ink(ROLE_SECOND));
    draw_brace(
        area, sheet, held + 1, held + waiting,
        label(PLURAL("%s waiting 9", "%s waiting 9s", waiting), label_grouped(waiting).text).text,
        C_("very short for: waiting", "waits"),
        sheet->kind == ADDITION_NINE ? news : ink(ROLE_FIRST));
    draw_brace(area, sheet, held + waiting + 1, held + state->nines,
               PLURAL("was 9", "were 9s", state->crossed), "9+1",
               sheet->kind == ADDITION_CROSS ? news : ink(ROLE_SOURCE));
}

static void draw_braces(Area area, const Worksheet *sheet)
{
    const Addition *state = sheet->state;
    const Ink news = sheet->layout.scale > 0 ? solid(ROLE_FOCUS) : ink(ROLE_FOCUS);
    const int held = state->held_column;
    const bool is_writing = addition_is_writing(sheet->moment);
    if (sheet->layout.is_merged)
        draw_brace(area, sheet, state->skipped, (is_writing ? held : state->written) - 1,
                   _("written"), C_("very short for: written", "done"), ink(ROLE_GOOD));
    if (is_writing && state->written == state->skipped)
        draw_brace(area, sheet, held, state->written - 1, _("left out"), _("out"), news);
    else if (is_writing)
        draw_brace(area, sheet, max_int(held, state->skipped), state->written - 1, _("certain"),
                   _("sure"), news);
    else if (sheet->kind != ADDITION_DONE)
        draw_waiting_braces(area, sheet, news);
}

/* In the place of the column sums that are still missing. */
static void draw_unread_caption(Area area, const Worksheet *sheet, int last)
{
    const int first = max_int(sheet->first, sheet->state->column + 1);
    const int left = left_of(sheet, first);
    const int room = left_of(sheet, last) + sheet->layout.pitch - left;
    Label words = label(" %s ", _("not read yet"));
    if (text_width(area, words.text) > room)
        words = label("%s", _("not read"));
    if (first <= last && text_width(area, words.text) <= room)
        draw_centred(area, left + room / 2, sheet->layout.sums, words.text, ink(ROLE_QUIET));
}

static void draw_names(Area area, const Worksheet *sheet)
{
    const Layout *layout = &sheet->layout;
    const int middle = (big_text_size(1, layout->scale).height - 1) / 2;
    const Ink with = ink(ROLE_QUIET);
    draw_text(area, 0, layout->a + middle, "a", with);
    draw_text(area, 0, layout->b + middle, "+ b", with);
    if (layout->is_packed) {
        draw_text(area, 0, layout->written, _("sum"), with);
        return;
    }
    draw_text(area, 0, layout->sums, _("column sum"), with);
    draw_text(area, 0, layout->carry, _("carry"),
              addition_is_carrying(sheet->kind) ? ink(ROLE_FOCUS) : with);
    draw_text(area, 0, layout->written + middle, layout->is_merged ? _("sum") : _("written"), with);
    if (layout->is_merged)
        return;
    const Addition *state = sheet->state;
    if (state->held_column < sheet->first && state->held_column >= state->written)
        draw_text(area, 0, layout->held + middle, label(_("held %d ◀"), state->held).text,
                  about(ink(ROLE_SECOND), addition_digit_subject(state->held_column)));
    else
        draw_text(area, 0, layout->held + middle, _("waiting"), with);
}

/* The whole sum in one row: what is written, held back and unread, and where the window is. */
static void draw_overview(Area row, const Worksheet *sheet)
{
    const Addition *state = sheet->state;
    const int64_t columns = sheet->input->columns + 1;
    draw_text(cut_left(&row, names_width()), 0, 0, _("whole sum"), ink(ROLE_QUIET));
    for (int x = 0; x < row.width; x++) {
        const int64_t column = x * columns / row.width;
        if (column < state->written)
            draw_rune(row, x, 0, U'━', ink(ROLE_GOOD));
        else if (column <= state->column)
            draw_rune(row, x, 0, U'─', ink(ROLE_FIRST));
        else
            draw_rune(row, x, 0, U'·', ink(ROLE_QUIET));
    }
    draw_rune(row, (int)((int64_t)addition_focus_column(sheet->moment) * row.width / columns), 0,
              U'●', ink(ROLE_FOCUS));
}

static void draw(Area area, const Moment *moment, const void *unused)
{
    (void)unused;
    const Addends *input = moment->input;
    const int columns = max_int(input->columns + 1, moment->is_fed ? FED_COLUMNS : 1);
    const Area room = area_part(area, 0, 0, area.width - names_width() - 1, area.height);
    Worksheet sheet = {moment, input, moment->frame, (AdditionKind)moment->kind,
                       .layout = choose_layout(room, columns)};
    Layout *layout = &sheet.layout;
    layout->pitch = clamp_int(room.width / columns, layout->pitch, layout->pitch + 6);
    if (sheet.kind == ADDITION_DONE && room.width / layout->pitch < columns)
        *layout = pack(room.width, columns);
    const int shown = clamp_int(room.width / layout->pitch, 1, columns);
    sheet.first =
        (int)camera_follow(area, AXIS_X, (Reel){columns, shown}, addition_focus_column(moment));
    sheet.last = sheet.first + shown - 1;

    const int width = shown * layout->pitch + 1;
    area =
        area_centred(area, (Size){names_width() + width, layout->height + 2 * (shown < columns)});
    if (shown < columns)
        draw_overview(cut_bottom(&area, 1), &sheet);
    draw_names(cut_left(&area, names_width()), &sheet);

    draw_run(area, 0, layout->rule, width, U'─', ink(ROLE_QUIET));
    if (sheet.first > 0)
        draw_rune(area, 0, layout->rule, U'◀', ink(ROLE_ACCENT));
    if (sheet.last < input->columns)
        draw_rune(area, width - 1, layout->rule, U'▶', ink(ROLE_ACCENT));
    const int known =
        moment->is_fed ? sheet.state->column + (sheet.kind < ADDITION_FLUSH) : input->columns;
    for (int column = sheet.first; column <= min_int(sheet.last, known); column++) {
        draw_operand(area, &sheet, column, layout->a, input->a);
        draw_operand(area, &sheet, column, layout->b, input->b);
        draw_column_sum(area, &sheet, column);
        draw_result_digit(area, &sheet, column);
    }
    if (addition_is_carrying(sheet.kind))
        draw_carry(area, &sheet);
    draw_unread_caption(area, &sheet, min_int(sheet.last, known));
    draw_braces(area, &sheet);
}

static const LegendEntry legend[] = {
    {"7", {.role = ROLE_PRUNED}, N_("a digit not read yet")},
    {N_("held"), {.role = ROLE_SECOND}, N_("a carry can still add 1 to it")},
    {"9 9", {.role = ROLE_FIRST}, N_("waiting: a carry makes them 0")},
    {"+1◀━━┛", {.role = ROLE_FOCUS}, N_("the carry, going left")},
    {"5", {ROLE_FOCUS, .is_solid = true}, N_("what this step changes")},
    {"14", {ROLE_SOURCE, .is_solid = true}, N_("the reason for this step")},
    {"360", {.role = ROLE_GOOD}, N_("written: certain")},
    {"·", {.role = ROLE_PRUNED}, N_("a 0 at the front, left out")},
    {0},
};

const View addition_view = {NULL, draw, .legend = legend};
