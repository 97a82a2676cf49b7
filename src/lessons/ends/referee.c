/* What the referees of ends and ends-parity share: the rules, and the table of best play. */
#include "lessons/ends/ends.h"

void *ends_begin(const Opening *opening, Arena *arena)
{
    const Ends *studied = opening->studied;
    Ends *game = NEW(arena, Ends, 1);
    *game = ends_new(opening->input, arena);
    game->opt = studied->opt;
    game->length = studied->length;
    game->filled = studied->filled;
    game->user = (Hand)opening->user;
    return game;
}

Move ends_move(const Ends *game, End end)
{
    return (Move){label(end == END_LEFT ? "L" : "R"),
                  {end},
                  ends_number_subject(stretch_end(game->rest, end))};
}

End ends_best_end(const Ends *game)
{
    return ends_best_move(game, game->rest);
}

int64_t ends_forced_score(const Ends *game, End end)
{
    const Sum firsts = game->scores[HAND_FIRST] + ends_outcome(game, game->rest, end);
    return ends_mover(game, game->rest) == HAND_FIRST ? firsts : game->total - firsts;
}

Label ends_move_name(const Ends *game, End end)
{
    const Stretch rest = game->rest;
    const int64_t number = game->row->items[stretch_end(rest, end)];
    if (stretch_length(rest) == 1)
        return label("the last number, %" PRId64, number);
    return label("the %" PRId64 " on the %s", number, end_name(end));
}

void ends_offer_moves(const Ends *game, Turn *turn)
{
    const int length = stretch_length(game->rest);
    turn->side = (int)ends_mover(game, game->rest);
    turn->is_over = length == 0;
    if (turn->is_over)
        return;
    if (length == 1)
        text_add(&turn->words, "Either move takes %s.", ends_move_name(game, END_LEFT).text);
    else
        text_add(&turn->words, "Do you take %s (L) or %s (R)?", ends_move_name(game, END_LEFT).text,
                 ends_move_name(game, END_RIGHT).text);
    turn_offer(turn, ends_move(game, END_LEFT));
    turn_offer(turn, ends_move(game, END_RIGHT));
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
    Ends *game = state;
    const End end = (End)move->numbers[0];
    text_add(story, "%s %s.",
             ends_mover(game, game->rest) == game->user ? "You take" : "The computer takes",
             ends_move_name(game, end).text);
    ends_take(game, end);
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
    const Ends *game = state;
    const Stretch rest = game->rest;
    Text numbers = text_new(reasoning->changes.arena);
    for (int i = rest.low; i <= rest.high; i++)
        text_say(&numbers, "%" PRId64, game->row->items[i]);
    reasoning_set(reasoning, "lesson", "ends");
    reasoning_set(reasoning, "numbers", numbers.chars);
    reasoning->subject = ends_stretch_subject((Stretch){0, rest.high - rest.low});
}
