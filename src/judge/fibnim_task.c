/* The program moves first, and must win if the opening can be won. */
#include "judge/duel.h"
#include "lessons/fibnim/fibnim.h"
#include "lessons/registry.h"

typedef struct {
    Duel duel;
    Heap opening;
} Pile;

static void *begin(const Lesson *lesson, const void *input, Arena *arena)
{
    Pile *pile = NEW(arena, Pile, 1);
    duel_open(&pile->duel, lesson, input);
    pile->opening = ((const FibnimInput *)input)->opening;
    return pile;
}

static bool get_n(void *state, CallExchange *exchange, Error *error)
{
    const Pile *pile = state;
    (void)error;
    return exchange_inform(exchange, "the stones at the start", pile->opening.stones);
}

static bool get_limit(void *state, CallExchange *exchange, Error *error)
{
    const Pile *pile = state;
    (void)error;
    return exchange_inform(exchange, "the limit on the first move", pile->opening.limit);
}

static bool take(void *state, CallExchange *exchange, Error *error)
{
    Duel *duel = &((Pile *)state)->duel;
    if (!duel_move_well(duel, label_number(exchange->value).text, exchange, error))
        return false;
    const char *answer = duel_has_answer(duel) ? duel_tell_answer(duel, exchange) : "";
    exchange->is_last = duel->match.turn.is_over;
    if (!exchange->is_last)
        text_add(&exchange->reply, "%s", answer);
    return true;
}

static bool is_done(const void *state, Text *words)
{
    const Turn *turn = &((const Pile *)state)->duel.match.turn;
    if (turn->is_over)
        duel_quote(words, turn->words.chars);
    else
        text_add(words, "stones are left, and \"take X\" is due");
    return turn->is_over;
}

static const Call calls[] = {
    {"get_n", TAKES_NOTHING, get_n},
    {"get_limit", TAKES_NOTHING, get_limit},
    {"take X", TAKES_NUMBER, take},
    {0},
};

const Task fibnim_task = {&fibnim_lesson, calls, begin, duel_close, is_done, duel_picture};
