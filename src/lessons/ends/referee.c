#include "lessons/ends/referee.h"

#include "lessons/ends/row.h"

void *ends_begin(const Opening *opening, Arena *arena)
{
    const Numbers *row = opening->input;
    EndsPosition *position = NEW(arena, EndsPosition, 1);
    *position =
        (EndsPosition){row, ends_total(row), (Hand)opening->user, *(const Ends *)opening->studied};
    position->state.game = ends_game_new(row, arena);
    return position;
}

static Hand mover(const EndsPosition *position)
{
    return ends_mover(position->row, position->state.game.rest);
}

Move ends_move(const EndsPosition *position, End end)
{
    return (Move){label(end == END_LEFT ? "L" : "R"),
                  {end},
                  ends_number_subject(stretch_end(position->state.game.rest, end))};
}

End ends_best_end(const EndsPosition *position)
{
    return ends_best_move(position->row, &position->state, position->state.game.rest);
}

int64_t ends_forced_score(const EndsPosition *position, End end)
{
    const EndsGame *game = &position->state.game;
    const Sum firsts =
        game->scores[HAND_FIRST] + ends_outcome(position->row, &position->state, game->rest, end);
    return mover(position) == HAND_FIRST ? firsts : position->total - firsts;
}

Label ends_move_name(const EndsPosition *position, End end)
{
    const Stretch rest = position->state.game.rest;
    const int64_t number = position->row->items[stretch_end(rest, end)];
    if (stretch_length(rest) == 1)
        return label("the last number, %" PRId64, number);
    return label("the %" PRId64 " on the %s", number, end_name(end));
}

void ends_offer_moves(const EndsPosition *position, Turn *turn)
{
    const int length = stretch_length(position->state.game.rest);
    turn->side = (int)mover(position);
    turn->is_over = length == 0;
    if (turn->is_over)
        return;
    if (length == 1)
        text_add(&turn->words, "Either move takes %s.", ends_move_name(position, END_LEFT).text);
    else
        text_add(&turn->words, "Do you take %s (L) or %s (R)?",
                 ends_move_name(position, END_LEFT).text, ends_move_name(position, END_RIGHT).text);
    turn_offer(turn, ends_move(position, END_LEFT));
    turn_offer(turn, ends_move(position, END_RIGHT));
}

bool ends_read_move(const void *state, const char *typed, Move *move, Error *error)
{
    const Span word = span_of(typed);
    for (End end = END_LEFT; end <= END_RIGHT; end++) {
        *move = ends_move(state, end);
        if (span_is(word, end == END_LEFT ? "l" : "r") || span_is(word, end_name(end)))
            return true;
    }
    return fail(error, "only an end can be taken: L for the left or R for the right, not %s",
                span_quote(word).text);
}

void ends_apply_move(void *state, const Move *move, Text *story)
{
    EndsPosition *position = state;
    const End end = (End)move->numbers[0];
    text_add(story, "%s %s.", mover(position) == position->user ? "You take" : "The computer takes",
             ends_move_name(position, end).text);
    ends_take(&position->state.game, position->row, end);
}

bool ends_hint(const void *state, Move *move, Text *why)
{
    const End end = ends_best_end(state);
    const int64_t score = ends_forced_score(state, end);
    const int64_t rival = ends_forced_score(state, end_other(end));
    *move = ends_move(state, end);
    if (score == rival)
        text_add(why, "Either move makes sure of %" PRId64 " in all.", score);
    else
        text_add(why,
                 "Take %s: it makes sure of %" PRId64 " in all, the other end of only %" PRId64 ".",
                 ends_move_name(state, end).text, score, rival);
    return true;
}

/* The table of what is left, in which the computer is the first player. */
void ends_reason(const void *state, Reasoning *reasoning)
{
    const EndsPosition *position = state;
    const Stretch rest = position->state.game.rest;
    Text numbers = text_new(reasoning->changes.arena);
    for (int i = rest.low; i <= rest.high; i++)
        text_add(&numbers, "%s%" PRId64, i > rest.low ? " " : "", position->row->items[i]);
    reasoning_set(reasoning, "lesson", "ends");
    reasoning_set(reasoning, "numbers", numbers.chars);
    reasoning->subject = ends_stretch_subject((Stretch){0, rest.high - rest.low});
}
