#include "lessons/fibnim/marks.h"

int fibnim_group_count(const Fibnim *state)
{
    return state->sum.count + (state->sum.rest > 0);
}

Group fibnim_group(const Moment *moment, int index)
{
    const Zeckendorf *sum = &((const Fibnim *)moment->frame)->sum;
    if (index == sum->count) {
        const Ink with = moment->kind == FIBNIM_SEEK ? solid(ROLE_FOCUS) : ink(ROLE_PLAIN);
        return (Group){sum->rest, about(with, FIBNIM_PILE_SUBJECT), false};
    }
    const Subject subject = fibnim_term_subject(sum->terms[index]);
    Ink with = ink(ROLE_STRONG);
    if (moment->subject == subject && moment->kind != FIBNIM_WEIGH)
        with = solid(moment->kind == FIBNIM_STALL ? ROLE_SOURCE : ROLE_FOCUS);
    return (Group){sum->terms[index], about(with, subject), true};
}

int64_t fibnim_being_taken(const Moment *moment)
{
    const Fibnim *state = moment->frame;
    return fibnim_is_moving(moment) ? state->takes[state->moves - 1] : 0;
}

int fibnim_limited_move(const Moment *moment)
{
    const Fibnim *state = moment->frame;
    if (moment->kind == FIBNIM_DONE)
        return 0;
    return state->moves - fibnim_is_moving(moment) + fibnim_shows_reply(moment);
}

Heap fibnim_limited_heap(const Moment *moment)
{
    const Fibnim *state = moment->frame;
    return fibnim_shows_reply(moment) ? fibnim_after_move(state) : state->heap;
}

Ink fibnim_ruler_ink(const Moment *moment, int64_t number)
{
    const Zeckendorf *sum = &((const Fibnim *)moment->frame)->sum;
    const Subject subject = fibnim_term_subject(number);
    const bool is_new = moment->kind == FIBNIM_TERM && moment->subject == subject;
    for (int i = 0; i < sum->count; i++)
        if (sum->terms[i] == number)
            return about(solid(is_new ? ROLE_FOCUS : ROLE_SOURCE), subject);
    return about(ink(ROLE_QUIET), subject);
}
