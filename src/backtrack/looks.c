/* How a choice or a variable looks, in the terminal and on paper. */
#include "backtrack/figure.h"

static bool is_solved(const Situation *now)
{
    return now->kind != BACKTRACK_PLACE && now->shown.count == now->puzzle->variables;
}

Ink choice_ink(const Situation *now, Choice choice, Fate fate)
{
    static const Role roles[] = {[FATE_UNTRIED] = ROLE_QUIET,     [FATE_RULED_OUT] = ROLE_BAD,
                                 [FATE_STANDS] = ROLE_FIRST,      [FATE_TAKEN_BACK] = ROLE_SECOND,
                                 [FATE_STRUCK_OUT] = ROLE_PRUNED, [FATE_JUST_STRUCK] = ROLE_BAD};
    const Subject subject = choice_subject(choice);
    if (subject == now->focus || subject == now->source)
        return about(solid(subject == now->focus ? ROLE_FOCUS : ROLE_SOURCE), subject);
    if (fate == FATE_STANDS && !is_open(&now->puzzle->given, choice.variable))
        return about(solid(ROLE_STRONG), subject);
    if (fate == FATE_STANDS)
        return about(solid(is_solved(now) ? ROLE_GOOD : roles[fate]), subject);
    return about(ink(roles[fate]), subject);
}

Pen choice_edge(const Situation *now, Choice choice, Fate fate)
{
    if (fate == FATE_STANDS)
        return pen(STROKE_HEAVY, is_solved(now) ? ROLE_GOOD : ROLE_FOCUS);
    if (choice_subject(choice) == now->focus)
        return pen(STROKE_LIGHT, ROLE_FOCUS);
    return pen(STROKE_LIGHT, ROLE_PRUNED);
}

Ink heading_ink(const Situation *now, int variable)
{
    if (variable != variable_at_work(now))
        return ink(ROLE_QUIET);
    const Kinds about_all_of_it =
        AT(BACKTRACK_DEAD_END) | AT(BACKTRACK_PICK) | AT(BACKTRACK_WIPE_OUT);
    return AT(now->kind) & about_all_of_it ? solid(ROLE_FOCUS) : ink(ROLE_FOCUS);
}

/* In play it keeps the variable's subject after a wrong try, so that a click tries again. */
static VariableLook look_at_work(const Situation *now)
{
    const Subject whole = variable_subject(now->variable);
    if (!now->focus) {
        const bool is_stuck = now->kind == BACKTRACK_DEAD_END || now->kind == BACKTRACK_WIPE_OUT;
        return (VariableLook){label(is_stuck ? "×" : "?"),
                              about(solid(is_stuck ? ROLE_BAD : ROLE_FOCUS), whole)};
    }
    const char *verdict = shows_conflict(now) ? "×" : now->kind == BACKTRACK_TAKE_BACK ? "↑" : "?";
    return (VariableLook){
        label("%s%s", value_name(subject_choice(now->focus).value).text, verdict),
        about(solid(ROLE_FOCUS), now->kind == BACKTRACK_PLAY ? whole : now->focus)};
}

VariableLook variable_look(const Situation *now, int variable)
{
    if (!is_open(&now->shown, variable)) {
        const Choice choice = choice_at(&now->shown, assignment_find(&now->shown, variable));
        return (VariableLook){value_name(choice.value), choice_ink(now, choice, FATE_STANDS)};
    }
    if (variable == variable_at_work(now) && now->kind != BACKTRACK_START)
        return look_at_work(now);
    return (VariableLook){.ink = about(ink(ROLE_QUIET), variable_subject(variable))};
}
