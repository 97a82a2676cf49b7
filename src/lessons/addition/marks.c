#include "lessons/addition/marks.h"

bool addition_is_writing(const Moment *moment)
{
    return AT(moment->kind) & (AT(ADDITION_RELEASE) | AT(ADDITION_CARRIED) | AT(ADDITION_FLUSH));
}

int addition_focus_column(const Moment *moment)
{
    const Addition *state = moment->frame;
    const AdditionKind kind = (AdditionKind)moment->kind;
    return addition_is_carrying(kind) ? addition_carry_column(state, kind) : state->column;
}

static bool is_current(const Moment *moment, int column)
{
    return column == ((const Addition *)moment->frame)->column && moment->kind < ADDITION_FLUSH;
}

Ink addition_operand_ink(const Moment *moment, int column)
{
    if (column > ((const Addition *)moment->frame)->column)
        return about(ink(moment->kind == ADDITION_START ? ROLE_PLAIN : ROLE_PRUNED),
                     addition_column_subject(column));
    const Ink with = !is_current(moment, column)     ? ink(ROLE_PLAIN)
                     : moment->kind == ADDITION_READ ? solid(ROLE_SOURCE)
                                                     : ink(ROLE_STRONG);
    return about(with, addition_column_subject(column));
}

Ink addition_column_sum_ink(const Moment *moment, int column)
{
    const Ink with = is_current(moment, column)
                         ? solid(moment->kind == ADDITION_READ ? ROLE_FOCUS : ROLE_SOURCE)
                         : ink(ROLE_PLAIN);
    return about(with, addition_column_subject(column));
}

ResultDigit addition_result_digit(const Moment *moment, int column)
{
    const Addition *state = moment->frame;
    const Subject subject = addition_digit_subject(column);
    const int nine = column - state->held_column; /* from 1; 0 is the held digit */
    if (column < state->skipped)
        return (ResultDigit){nine >= 0 && addition_is_writing(moment) ? DIGIT_LEFT_OUT : DIGIT_NONE,
                             0, about(ink(ROLE_PRUNED), subject)};
    if (column < state->written) {
        const Ink with =
            addition_is_writing(moment) && nine >= 0 ? solid(ROLE_FOCUS) : ink(ROLE_GOOD);
        return (ResultDigit){DIGIT_WRITTEN, state->digits[column] - '0', about(with, subject)};
    }
    if (nine > state->nines)
        return (ResultDigit){.state = DIGIT_NONE};
    const bool is_crossed = nine > state->nines - state->crossed;
    const bool is_new = column == addition_focus_column(moment) && moment->kind > ADDITION_READ;
    const Ink with = is_new       ? solid(ROLE_FOCUS)
                     : is_crossed ? ink(ROLE_SOURCE)
                     : nine == 0  ? ink(ROLE_SECOND)
                                  : ink(ROLE_FIRST);
    const int value = nine == 0 ? state->held : is_crossed ? 0 : 9;
    return (ResultDigit){DIGIT_HELD_BACK, value, about(with, subject)};
}
