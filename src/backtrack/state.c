#include "backtrack/state.h"

static int open_variable(const Situation *now, const Moment *moment)
{
    if (AT(now->kind) & (AT(BACKTRACK_CONFLICT) | AT(BACKTRACK_TAKE_BACK) | AT(BACKTRACK_DEAD_END) |
                         AT(BACKTRACK_PICK) | AT(BACKTRACK_WIPE_OUT)))
        return ((const BacktrackState *)moment->frame)->variable;
    if (AT(now->kind) & (AT(BACKTRACK_POSED) | AT(BACKTRACK_ASKED)) || shows_conflict(now))
        return subject_choice(moment->subject).variable;
    if (now->puzzle->strategy == STRATEGY_FEWEST &&
        AT(now->kind) & (AT(BACKTRACK_START) | AT(BACKTRACK_PLACE)))
        return NO_VARIABLE;
    const int next = puzzle_next_variable(now->puzzle, &now->shown);
    return next < now->puzzle->variables ? next : NO_VARIABLE;
}

Situation situation_at(const Moment *moment)
{
    const BacktrackState *state = moment->frame;
    Situation now = {moment->input, (BacktrackKind)moment->kind, .shown = state->standing,
                     .hides_conflicts = moment->hides_solution};
    const Choice choice = subject_choice(moment->subject);
    switch (now.kind) {
    case BACKTRACK_PLAY:
        if (!moment->subject)
            break;
    /* fall through */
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
    case BACKTRACK_ASKED:
        now.values_tried = choice.value;
        now.hides_conflicts = true;
        break;
    case BACKTRACK_DEAD_END:
    case BACKTRACK_WIPE_OUT:
        now.values_tried = now.puzzle->values;
        now.source = moment->subject;
        break;
    case BACKTRACK_DONE:
        now.shown = state->solutions > 0 ? state->first : now.puzzle->given;
        now.is_exhausted = state->standing.count < now.puzzle->variables;
        break;
    case BACKTRACK_START:
    case BACKTRACK_PICK:
    case BACKTRACK_SOLUTION:
        break;
    }
    now.variable = open_variable(&now, moment);
    return now;
}

int level_variable(const Situation *now, int level)
{
    const Puzzle *puzzle = now->puzzle;
    if (level < situation_depth(now))
        return now->shown.variables[puzzle->given.count + level];
    if (level == situation_depth(now))
        return now->variable;
    if (puzzle->strategy == STRATEGY_FEWEST || now->kind == BACKTRACK_WIPE_OUT ||
        level >= puzzle_depth(puzzle))
        return NO_VARIABLE;
    return nth_open_variable(&puzzle->given, level);
}

int variable_at_work(const Situation *now)
{
    if (now->kind == BACKTRACK_PLACE)
        return last_choice(&now->shown).variable;
    return now->kind == BACKTRACK_DONE ? NO_VARIABLE : now->variable;
}

bool is_just_struck(const Situation *now, Choice choice)
{
    const Puzzle *puzzle = now->puzzle;
    if ((now->kind != BACKTRACK_PLACE && now->kind != BACKTRACK_WIPE_OUT) || !looks_ahead(puzzle) ||
        now->shown.count == 0 || !is_open(&now->shown, choice.variable) ||
        !puzzle->conflict(puzzle, last_choice(&now->shown), choice))
        return false;
    Assignment before = now->shown;
    before.count--;
    return puzzle_conflict(puzzle, &before, choice) == NO_CONFLICT;
}

Fate choice_fate(const Situation *now, Choice choice)
{
    const Assignment *shown = &now->shown;
    const int index = assignment_find(shown, choice.variable);
    const bool is_set = index < shown->count;
    if (is_set && choice.value == shown->values[index])
        return FATE_STANDS;
    if (shows_conflict(now) && choice_subject(choice) == now->focus)
        return FATE_RULED_OUT;
    if (now->kind == BACKTRACK_PLAY || index < now->puzzle->given.count)
        return FATE_UNTRIED;
    const bool is_allowed = puzzle_conflict(now->puzzle, shown, choice) == NO_CONFLICT;
    if (!is_allowed && looks_ahead(now->puzzle))
        return is_just_struck(now, choice) ? FATE_JUST_STRUCK : FATE_STRUCK_OUT;
    const int tried = now->is_exhausted ? now->puzzle->values
                      : is_set          ? shown->values[index]
                                        : now->values_tried;
    if (choice.value >= tried || (!is_set && choice.variable != now->variable))
        return FATE_UNTRIED;
    return is_allowed ? FATE_TAKEN_BACK : FATE_RULED_OUT;
}

bool has_just_lost(const Situation *now, int variable)
{
    for (Choice choice = {variable, 0}; choice.value < now->puzzle->values; choice.value++)
        if (is_just_struck(now, choice))
            return true;
    return false;
}
