/* The marks that the board and the trees share. */
#include "ui/views/queens/queens.h"

#include "ui/canvas/writing.h"

static bool is_solved(const Situation *now)
{
    return now->kind != BACKTRACK_PLACE && now->shown.count == now->puzzle->values;
}

Ink queens_ink(const Situation *now, Choice square, Fate fate)
{
    static const Role roles[] = {[FATE_UNTRIED] = ROLE_QUIET,
                                 [FATE_RULED_OUT] = ROLE_BAD,
                                 [FATE_STANDS] = ROLE_FIRST,
                                 [FATE_TAKEN_BACK] = ROLE_SECOND};
    const Subject subject = choice_subject(square);
    if (subject == now->focus || subject == now->source)
        return about(solid(subject == now->focus ? ROLE_FOCUS : ROLE_SOURCE), subject);
    if (fate == FATE_STANDS)
        return about(solid(is_solved(now) ? ROLE_GOOD : roles[fate]), subject);
    return about(ink(roles[fate]), subject);
}

Pen queens_edge(const Situation *now, Choice square, Fate fate)
{
    if (fate == FATE_STANDS)
        return pen(STROKE_HEAVY, is_solved(now) ? ROLE_GOOD : ROLE_FOCUS);
    if (choice_subject(square) == now->focus)
        return pen(STROKE_LIGHT, ROLE_FOCUS);
    return pen(STROKE_LIGHT, ROLE_PRUNED);
}

void queens_draw_letter(Area area, int x, const Situation *now, int column)
{
    const int current = now->shown.count - (now->kind == BACKTRACK_PLACE);
    Ink with = ink(ROLE_QUIET);
    if (column == current && now->kind != BACKTRACK_DONE)
        with = now->kind == BACKTRACK_DEAD_END ? solid(ROLE_FOCUS) : ink(ROLE_FOCUS);
    draw_tag(area, x, 0, column_name(column).text, with);
}
