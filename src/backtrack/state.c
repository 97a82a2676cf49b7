#include "backtrack/state.h"

Situation situation_at(const Moment *moment)
{
    const BacktrackState *state = moment->frame;
    Situation now = {moment->input, (BacktrackKind)moment->kind, .shown = state->standing};
    const Choice choice = subject_choice(moment->subject);
    const bool names_variable =
        AT(now.kind) & (AT(BACKTRACK_CONFLICT) | AT(BACKTRACK_TAKE_BACK) | AT(BACKTRACK_DEAD_END) |
                        AT(BACKTRACK_PICK) | AT(BACKTRACK_WIPE_OUT));
    now.variable =
        names_variable                ? state->variable
        : now.kind == BACKTRACK_POSED ? choice.variable
        : now.puzzle->strategy == STRATEGY_FEWEST && now.kind != BACKTRACK_PLAY
            ? NO_VARIABLE
            : first_open_variable(now.kind == BACKTRACK_DONE ? &state->first : &now.shown);
    switch (now.kind) {
    case BACKTRACK_CONFLICT:
        now.source =
            choice_subject(choice_at(&now.shown, puzzle_conflict(now.puzzle, &now.shown, choice)));
        /* fall through */
    case BACKTRACK_TAKE_BACK:
        now.values_tried = choice.value + 1;
        /* fall through */
    case BACKTRACK_PLACE:
        now.focus = moment->subject;
        break;
    case BACKTRACK_POSED:
        now.values_tried = choice.value;
        now.focus = moment->subject;
        break;
    case BACKTRACK_DEAD_END:
    case BACKTRACK_WIPE_OUT:
        now.values_tried = now.puzzle->values;
        now.source = moment->subject;
        break;
    case BACKTRACK_DONE:
        now.shown = state->first;
        now.is_exhausted = state->standing.count < now.puzzle->variables;
        break;
    case BACKTRACK_START:
    case BACKTRACK_PLAY:
    case BACKTRACK_PICK:
    case BACKTRACK_SOLUTION:
        break;
    }
    return now;
}

Fate choice_fate(const Situation *now, Choice choice)
{
    const Assignment *shown = &now->shown;
    const int index = assignment_find(shown, choice.variable);
    const bool is_open = index == shown->count;
    if (!is_open && choice.value == shown->values[index])
        return FATE_STANDS;
    const int tried = now->is_exhausted ? now->puzzle->values
                      : is_open         ? now->values_tried
                                        : shown->values[index];
    if (now->kind == BACKTRACK_PLAY || choice.value >= tried ||
        (is_open && choice.variable != now->variable))
        return FATE_UNTRIED;
    return puzzle_conflict(now->puzzle, shown, choice) == NO_CONFLICT ? FATE_TAKEN_BACK
                                                                      : FATE_RULED_OUT;
}
