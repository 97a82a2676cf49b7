/* The Grundy values in a row with arrows for moves, and the heaps in binary columns. */
#include "lessons/nim/picture.h"

#include "base/language.h"

enum { MOST_ARROWS = 8 };

static RowCell describe_size(const void *context, int lane, int64_t size)
{
    const MatrixCell cell = nim_size_cell(context, size);
    if (lane == 0)
        return (RowCell){cell.text, .ink = cell.ink};
    return (RowCell){label_number(size), .ink = about(ink(ROLE_PLAIN), cell.ink.subject)};
}

static Part table_part(const Moment *moment, const Figure *figure)
{
    const NimInput *game = moment->input;
    const Nim *state = moment->frame;
    const Lane lanes[] = {{_("value"), .style = LANE_BOXES}, {_("stones"), .style = LANE_TEXT}};
    RowPicture row = {moment,
                      describe_size,
                      game->largest + 1,
                      state->size,
                      max_int(2, number_width(game->largest)),
                      KEEP(figure, lanes),
                      .lane_count = COUNT_OF(lanes),
                      .arrow_tiers = min_int(game->amounts, MOST_ARROWS)};
    for (int i = 0; i < row.arrow_tiers && game->take[i] <= state->size; i++) {
        const int64_t to = state->size - game->take[i];
        const RowLink arrow = {state->size, to, figure_text(figure, label_number(game->take[i])),
                               pen(STROKE_HEAVY, ROLE_SOURCE)};
        if (nim_size_cell(moment, to).ink.role == ROLE_SOURCE)
            APPEND(figure->arena, row.arrows, row.arrow_count, arrow);
    }
    return (Part){PART_ROW, .row = row};
}

static RowCell describe_candidate(const void *context, int lane, int64_t value)
{
    const MatrixCell cell = nim_candidate_cell(context, (int)value);
    if (lane == 0)
        return (RowCell){cell.text, .ink = cell.ink};
    return (RowCell){label("%s", cell.note), .ink = ink(cell.ink.role)};
}

static Part candidates_part(const Moment *moment, const Figure *figure)
{
    const NimInput *game = moment->input;
    const Nim *state = moment->frame;
    const Lane lanes[] = {{_("values"), .style = LANE_DISCS}, {_("reached"), .style = LANE_TEXT}};
    return (Part){PART_ROW, .starts_line = true,
                  .row = {moment, describe_candidate, game->amounts + 1,
                          moment->kind == NIM_VALUE ? state->table[state->size] : 0,
                          number_width(game->amounts), KEEP(figure, lanes),
                          .lane_count = COUNT_OF(lanes)}};
}

static Label name_row(const void *context, int row)
{
    return nim_row_name(context, row);
}

static MatrixCell describe_number(const void *context, int row, int column)
{
    const Moment *moment = context;
    const NimInput *game = moment->input;
    const Nim *state = moment->frame;
    const MatrixCell value = nim_value_cell(moment, row);
    if (column == nim_has_table(game) && value.text.text[0])
        return value;
    if (column > 0 || row >= game->count)
        return (MatrixCell){0};
    return (MatrixCell){label_number(state->heaps[row]),
                        .ink = about(ink(ROLE_PLAIN), nim_subject(NIM_ABOUT_HEAP, row))};
}

static Label name_number(const void *context, int column)
{
    (void)context;
    return label("%s", column == 0 ? _("stones") : _("value"));
}

static MatrixCell describe_digit(const void *context, int row, int column)
{
    return nim_digit_cell(context, row, nim_columns(context) - 1 - column);
}

static Label name_digit(const void *context, int column)
{
    return nim_place(nim_columns(context) - 1 - column);
}

/* Both tables name their rows, since a narrow page puts one under the other. */
static void add_heaps(const Moment *moment, Figure *figure)
{
    enum { HEADING_WIDTH = 6, NAME_WIDTH = 13 };
    const NimInput *game = moment->input;
    const int columns = nim_columns(moment);
    const int rows = columns > 0 ? nim_aim_row(game) + 1 : game->count;
    const int heap = ((const Nim *)moment->frame)->heap;
    figure_add(figure, (Part){PART_MATRIX, .starts_line = true,
                              .matrix = {moment, describe_number, name_row, name_number, rows,
                                         1 + (nim_has_table(game) && columns > 0),
                                         max_int(HEADING_WIDTH, number_width(game->largest) + 1),
                                         NAME_WIDTH, .focus = {0, heap}}});
    if (columns > 0)
        figure_add(
            figure,
            (Part){PART_MATRIX,
                   .matrix = {moment, describe_digit, name_row, name_digit, rows, columns,
                              max_int(2, text_columns(name_digit(moment, 0).text)), NAME_WIDTH,
                              .focus = {columns - 1 - nim_focus_bit(moment), heap}}});
}

void nim_depict(const Moment *moment, const void *layout, Figure *figure)
{
    (void)layout;
    if (((const Nim *)moment->frame)->filled > 0 || nim_is_filling(moment))
        figure_add(figure, table_part(moment, figure));
    if (nim_is_filling(moment))
        figure_add(figure, candidates_part(moment, figure));
    else
        add_heaps(moment, figure);
}

const Symbol nim_legend[] = {
    {N_("what this step writes"), "1", .ink = {ROLE_FOCUS, .is_solid = true}, .form = FORM_BOX},
    {N_("what that comes from"), "1", .ink = {ROLE_SOURCE, .is_solid = true}, .form = FORM_BOX},
    {N_("a value that the heap cannot get"), "6", .ink = {ROLE_BAD, .is_solid = true},
     .form = FORM_BOX},
    {N_("not written yet"), "·", .ink.role = ROLE_QUIET, .form = FORM_BOX},
    {0},
};
