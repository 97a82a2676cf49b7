/* The sum on paper, with the digits that are held back and the carry that crosses them. */
#include "lessons/addition/figure.h"
#include "base/language.h"
#include "lessons/addition/marks.h"

enum { COLUMN, OPERAND_A, OPERAND_B, COLUMN_SUM, CARRY, RESULT, LANES };
enum { LONG_RUN = 4 };

/* A finished sum too long for one line needs no working, and is set close in several. */
enum { LONGEST_WORKED_END = 16, LINE_LENGTH = 25, MOST_LINES = 5 };

typedef struct {
    const Moment *moment;
    int first; /* the column that its row begins with */
} Line;

static const RowCell absent = {.is_absent = true};

static RowCell operand_cell(const Moment *moment, Span number, int column)
{
    if (!addition_has_digit(moment->input, number, column))
        return absent;
    return (RowCell){label_number(addition_digit(moment->input, number, column)),
                     .ink = addition_operand_ink(moment, column)};
}

static RowCell carry_cell(const Moment *moment, int column)
{
    const int reached = addition_focus_column(moment);
    if (!addition_is_carrying((AdditionKind)moment->kind) || column < reached ||
        column > ((const Addition *)moment->frame)->column)
        return absent;
    return (RowCell){label("%s", column == reached ? "+1" : "←"),
                     .ink = about(ink(ROLE_FOCUS), addition_digit_subject(reached))};
}

static RowCell result_cell(const Moment *moment, int column)
{
    const ResultDigit digit = addition_result_digit(moment, column);
    if (digit.state == DIGIT_NONE)
        return absent;
    return (RowCell){digit.state == DIGIT_LEFT_OUT ? label("·") : label_number(digit.value),
                     .ink = digit.ink};
}

static RowCell working_cell(const void *context, int lane, int64_t index)
{
    const Line *line = context;
    const Moment *moment = line->moment;
    const Addends *input = moment->input;
    const int column = line->first + (int)index;
    if (column > input->columns)
        return absent;
    switch (lane) {
    case COLUMN:
        return (RowCell){label_number(column), ink(ROLE_QUIET), .is_absent = column == 0};
    case OPERAND_A:
        return operand_cell(moment, input->a, column);
    case OPERAND_B:
        return operand_cell(moment, input->b, column);
    case COLUMN_SUM:
        if (column == 0 || column > ((const Addition *)moment->frame)->column)
            return absent;
        return (RowCell){label_number(addition_column_sum(input, column)),
                         .ink = addition_column_sum_ink(moment, column)};
    case CARRY:
        return carry_cell(moment, column);
    default:
        return result_cell(moment, column);
    }
}

static void add_bracket(RowPicture *row, int from, int to, Label name, Role role,
                        const Figure *figure)
{
    if (from <= to)
        APPEND(figure->arena, row->brackets, row->bracket_count,
               (RowLink){from, to, figure_text(figure, name), pen(STROKE_LIGHT, role)});
}

/* A long run may push the held digit out of view, and has room to name it. */
static Label name_nines(int held, int count)
{
    if (count < LONG_RUN)
        return label("%s", _("waiting"));
    return label(PLURAL("%s waiting 9 after the %d", "%s waiting 9s after the %d", count),
                 label_grouped(count).text, held);
}

static void add_brackets(RowPicture *row, const Moment *moment, const Figure *figure)
{
    const Addition *state = moment->frame;
    const int held = state->held_column;
    const bool is_writing = addition_is_writing(moment);
    add_bracket(row, state->skipped, (is_writing ? held : state->written) - 1,
                label("%s", _("written")), ROLE_GOOD, figure);
    if (is_writing && state->written == state->skipped) {
        add_bracket(row, held, state->written - 1, label("%s", _("left out")), ROLE_FOCUS, figure);
    } else if (is_writing) {
        add_bracket(row, max_int(held, state->skipped), state->written - 1,
                    label("%s", _("certain")), ROLE_FOCUS, figure);
    } else if (moment->kind != ADDITION_DONE) {
        const int waiting = state->nines - state->crossed;
        add_bracket(row, held, held, label("%s", _("held")), ROLE_SECOND, figure);
        add_bracket(row, held + 1, held + waiting, name_nines(state->held, waiting), ROLE_FIRST,
                    figure);
    }
}

static void depict_working(const Moment *moment, Figure *figure)
{
    const Line line = {moment, 0};
    const Lane lanes[LANES] = {
        [COLUMN] = {_("column"), .style = LANE_SMALL_TEXT},
        [OPERAND_A] = {"a", .style = LANE_TEXT},
        [OPERAND_B] = {"+ b", .style = LANE_TEXT},
        [COLUMN_SUM] = {_("column sum"), LANE_TEXT, .has_rule_above = true},
        [CARRY] = {_("carry"), .style = LANE_TEXT},
        [RESULT] = {_("sum"), .style = LANE_BOXES},
    };
    RowPicture row = {KEEP(figure, line),
                      working_cell,
                      .count = ((const Addends *)moment->input)->columns + 1,
                      .focus = addition_focus_column(moment),
                      .cell_width = 4, /* for the name under a single digit */
                      .lanes = KEEP(figure, lanes),
                      .lane_count = LANES};
    add_brackets(&row, moment, figure);
    figure_add(figure, (Part){PART_ROW, .row = row});
}

static RowCell finished_cell(const void *context, int lane, int64_t index)
{
    static const int kept[] = {OPERAND_A, OPERAND_B, RESULT};
    const RowCell cell = working_cell(context, kept[lane], index);
    return cell.ink.role == ROLE_PRUNED ? absent : cell;
}

static void depict_in_lines(const Moment *moment, int columns, Figure *figure)
{
    const Lane lanes[] = {
        {"a", .style = LANE_TEXT},
        {"+ b", .style = LANE_TEXT},
        {_("sum"), LANE_TEXT, .has_rule_above = true},
    };
    for (Line line = {moment, 0}; line.first < columns; line.first += LINE_LENGTH)
        figure_add(figure, (Part){PART_ROW, .starts_line = true,
                                  .row = {KEEP(figure, line), finished_cell, .count = LINE_LENGTH,
                                          .cell_width = 1, .lanes = KEEP(figure, lanes),
                                          .lane_count = COUNT_OF(lanes)}});
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    const int columns = ((const Addends *)moment->input)->columns + 1;
    (void)layout;
    if (moment->kind == ADDITION_DONE && columns > LONGEST_WORKED_END &&
        columns <= MOST_LINES * LINE_LENGTH)
        depict_in_lines(moment, columns, figure);
    else
        depict_working(moment, figure);
}

static const Symbol legend[] = {
    {N_("a digit not read yet"), "7", .ink.role = ROLE_PRUNED, .form = FORM_BARE},
    {N_("what this step changes"), "5", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("the reason for this step"), "14", .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("the carry, going left"), "+1", .ink.role = ROLE_FOCUS, .form = FORM_BARE},
    {N_("written: certain"), "3", .ink.role = ROLE_GOOD},
    {N_("a 0 at the front, left out"), "·", .ink.role = ROLE_PRUNED},
    {0},
};

const Illustrator addition_illustrator = {NULL, depict, legend, .pose = addition_pose};
