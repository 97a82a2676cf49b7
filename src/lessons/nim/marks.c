/* What each cell of the picture holds at a step, and how it is lit. */
#include "lessons/nim/picture.h"

#include "base/language.h"

static Ink size_ink(const Moment *moment, int64_t size)
{
    const Nim *state = moment->frame;
    const int kind = moment->kind;
    const bool weighs_moves = nim_is_filling(moment) || kind == NIM_AIM || kind == NIM_PASS;
    if (size == state->size && nim_is_filling(moment))
        return solid(ROLE_FOCUS);
    if ((weighs_moves && nim_allows(moment->input, state->size - size)) ||
        ((kind == NIM_HEAP || kind == NIM_TAKE) && size == state->heaps[state->heap]))
        return solid(ROLE_SOURCE);
    return ink(size < state->filled ? ROLE_STRONG : ROLE_QUIET);
}

MatrixCell nim_size_cell(const Moment *moment, int64_t size)
{
    const Nim *state = moment->frame;
    const Label unknown = label(size == state->size ? "?" : "·");
    return (MatrixCell){size < state->filled ? label_number(state->table[size]) : unknown,
                        .ink = about(size_ink(moment, size), nim_subject(NIM_ABOUT_SIZE, size))};
}

MatrixCell nim_candidate_cell(const Moment *moment, int value)
{
    const Nim *state = moment->frame;
    if (nim_reaches(moment->input, state->table, state->size, value))
        return (MatrixCell){label_number(value), solid(ROLE_SOURCE), _("yes")};
    if (moment->kind == NIM_VALUE && state->table[state->size] == value)
        return (MatrixCell){label_number(value), solid(ROLE_FOCUS), _("no")};
    return (MatrixCell){label_number(value), ink(ROLE_PLAIN), _("no")};
}

int nim_columns(const Moment *moment)
{
    const Nim *state = moment->frame;
    if (moment->hides_solution || (nim_has_table(moment->input) && state->written == 0))
        return 0;
    return nim_width(moment->input, state->table);
}

int nim_focus_bit(const Moment *moment)
{
    const Nim *state = moment->frame;
    if (moment->kind == NIM_COLUMN)
        return state->bit;
    return (state->sum > 0 ? nim_digits(state->sum) : nim_columns(moment)) - 1;
}

Label nim_row_name(const Moment *moment, int row)
{
    const Nim *state = moment->frame;
    if (row == nim_sum_row(moment->input))
        return label("%s", _("nim-sum"));
    if (row == nim_aim_row(moment->input))
        return nim_is_aiming(moment) ? label(_("heap %d needs"), state->heap + 1) : (Label){""};
    return label(_("heap %d"), row + 1);
}

static Ink aim_ink(int kind)
{
    if (kind == NIM_PASS)
        return solid(ROLE_BAD);
    return solid(kind == NIM_AIM ? ROLE_FOCUS : ROLE_SOURCE);
}

static Ink heap_ink(const Moment *moment, int heap)
{
    const bool is_held = heap == ((const Nim *)moment->frame)->heap;
    if (is_held && (moment->kind == NIM_HEAP || moment->kind == NIM_TAKE))
        return solid(ROLE_FOCUS);
    return is_held && moment->kind == NIM_AIM ? solid(ROLE_SOURCE) : ink(ROLE_STRONG);
}

MatrixCell nim_value_cell(const Moment *moment, int row)
{
    const NimInput *game = moment->input;
    const Nim *state = moment->frame;
    if (row < state->written)
        return (MatrixCell){label_number(nim_heap_value(game, state, row)),
                            .ink = about(heap_ink(moment, row), nim_subject(NIM_ABOUT_HEAP, row))};
    if (row == nim_sum_row(game) && moment->kind >= NIM_SUM) {
        const bool is_new = moment->kind == NIM_SUM || moment->kind == NIM_TAKE;
        return (MatrixCell){
            label_number(nim_sum(game, state)),
            .ink = about(is_new ? solid(ROLE_FOCUS) : ink(ROLE_STRONG), NIM_ABOUT_SUM)};
    }
    if (row == nim_aim_row(game) && nim_is_aiming(moment))
        return (MatrixCell){label_number(state->wanted),
                            .ink = about(aim_ink(moment->kind), NIM_ABOUT_AIM)};
    return (MatrixCell){0};
}

/* A digit that this step is not about is bold if it is a 1. */
static MatrixCell digit(int64_t value, int bit, bool is_lit, Ink lit, Subject subject)
{
    const int64_t one = value >> bit & 1;
    const Ink unlit = ink(one ? ROLE_STRONG : ROLE_QUIET);
    return (MatrixCell){label_number(one), .ink = about(is_lit ? lit : unlit, subject)};
}

MatrixCell nim_digit_cell(const Moment *moment, int row, int bit)
{
    const NimInput *game = moment->input;
    const Nim *state = moment->frame;
    const int kind = moment->kind;
    const bool is_odd = state->sum >> bit & 1;
    const bool is_added = kind == NIM_COLUMN && bit == state->bit;
    if (row < state->written) {
        const int64_t value = nim_heap_value(game, state, row);
        const bool is_one = value >> bit & 1;
        const Ink with = is_added ? solid(ROLE_SOURCE) : heap_ink(moment, row);
        return digit(value, bit, with.is_solid && (kind <= NIM_COLUMN ? is_one : is_odd), with,
                     nim_subject(NIM_ABOUT_HEAP, row));
    }
    if (row == nim_sum_row(game) && bit >= nim_columns(moment) - state->summed) {
        const bool is_used = kind == NIM_SUM || kind == NIM_AIM;
        return digit(nim_sum(game, state), bit,
                     is_added || (is_odd && (is_used || kind == NIM_TAKE)),
                     solid(is_used ? ROLE_SOURCE : ROLE_FOCUS), nim_subject(NIM_ABOUT_COLUMN, bit));
    }
    if (row == nim_aim_row(game))
        return nim_is_aiming(moment)
                   ? digit(state->wanted, bit, is_odd, aim_ink(kind), NIM_ABOUT_AIM)
                   : (MatrixCell){0};
    const bool is_due = row == nim_sum_row(game) && state->written == game->count;
    return (MatrixCell){
        label("·"),
        .ink = about(ink(ROLE_QUIET), is_due ? nim_subject(NIM_ABOUT_COLUMN, bit) : NO_SUBJECT)};
}
