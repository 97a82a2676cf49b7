/* What is known, at one step, about any node of the search for a letter. */
#include "engine/lesson.h"
#include "lessons/letters/state.h"

const LettersCall *letters_call_at(const Moment *moment, LettersNode node)
{
    const Letters *state = moment->frame;
    const int depth = letters_depth(node);
    const bool is_running =
        moment->kind != LETTERS_START && depth <= state->depth && state->calls[depth].node == node;
    return is_running ? &state->calls[depth] : NULL;
}

bool letters_is_best_play(const Moment *moment, LettersNode node)
{
    return moment->kind == LETTERS_DONE &&
           letters_ancestor(letters_node_shown(moment), letters_depth(node)) == node;
}

const LettersVerdict *letters_verdict_at(const Moment *moment, LettersNode node)
{
    const Letters *state = moment->frame;
    const Kinds finishing = AT(LETTERS_LEAF) | AT(LETTERS_CUT) | AT(LETTERS_RETURN);
    if (letters_depth(node) < LETTERS_KEPT_LEVELS) {
        const LettersRecord *record = &state->records[node];
        return stamp_shows(record->stamp, moment) ? &record->verdict : NULL;
    }
    if (letters_is_best_play(moment, node))
        return &state->calls[0].best;
    if (moment->subject == node && finishing & AT(moment->kind))
        return &state->calls[state->depth].best;
    const LettersCall *caller = letters_call_at(moment, node / 2);
    return caller && (int)(node % 2) < caller->weighed ? &caller->heard[node % 2] : NULL;
}

LettersNode letters_nearest_reached(const Moment *moment, LettersNode node)
{
    while (node != LETTERS_ROOT && !letters_verdict_at(moment, node) &&
           !letters_call_at(moment, node))
        node /= 2;
    return node;
}

LettersNode letters_node_shown(const Moment *moment)
{
    const Letters *state = moment->frame;
    const LettersCall *call = &state->calls[state->depth];
    return moment->kind == LETTERS_DONE ? call->best.ending : call->node;
}
