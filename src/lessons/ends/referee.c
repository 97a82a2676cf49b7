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
    return (Move){
        label("%s", end_letter(end)), {end}, ends_number_subject(stretch_end(game->rest, end))};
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

Label ends_number_at(const Ends *game, End end)
{
    return label_number(game->row->items[stretch_end(game->rest, end)]);
}

void ends_offer_moves(const Ends *game, Turn *turn)
{
    const int length = stretch_length(game->rest);
    turn->side = (int)ends_mover(game, game->rest);
    turn->is_over = length == 0;
    if (turn->is_over)
        return;
    if (length == 1)
        text_say(&turn->words, _("L and R both take the last number, %s."),
                 ends_number_at(game, END_LEFT).text);
    else
        text_say(&turn->words, _("Do you take the %s on the left (L) or the %s on the right (R)?"),
                 ends_number_at(game, END_LEFT).text, ends_number_at(game, END_RIGHT).text);
    turn_offer(turn, ends_move(game, END_LEFT));
    turn_offer(turn, ends_move(game, END_RIGHT));
}

bool ends_read_move(const void *state, const char *typed, Move *move, Error *error)
{
    const Span word = span_of(typed);
    for (End end = END_LEFT; end <= END_RIGHT; end++) {
        *move = ends_move(state, end);
        if (span_is(word, end_letter(end)) || span_is(word, end == END_LEFT ? "left" : "right") ||
            span_sounds_like(word, end_name(end)))
            return true;
    }
    return fail(error, _("only an end can be taken: L for the left or R for the right, not %s"),
                span_quote(word).text);
}

void ends_apply_move(void *state, const Move *move, Text *story)
{
    Ends *game = state;
    const End end = (End)move->numbers[0];
    const bool is_users = ends_mover(game, game->rest) == game->user;
    const Label number = ends_number_at(game, end);
    if (stretch_length(game->rest) == 1)
        text_say(story,
                 is_users ? _("You take the last number, %s.")
                          : _("The computer takes the last number, %s."),
                 number.text);
    else if (end == END_LEFT)
        text_say(story,
                 is_users ? _("You take the %s on the left.")
                          : _("The computer takes the %s on the left."),
                 number.text);
    else
        text_say(story,
                 is_users ? _("You take the %s on the right.")
                          : _("The computer takes the %s on the right."),
                 number.text);
    ends_take(game, end);
}

bool ends_hint(const void *state, Move *move, Text *why)
{
    const End end = ends_best_end(state);
    const int64_t score = ends_forced_score(state, end);
    const int64_t rival = ends_forced_score(state, end_other(end));
    *move = ends_move(state, end);
    if (score == rival)
        text_say(why, _("With either move you are sure to get %s in total."),
                 label_number(score).text);
    else
        text_say(why,
                 end == END_LEFT
                     ? _("Take the %s on the left: you are sure to get %s in total, not only %s.")
                     : _("Take the %s on the right: you are sure to get %s in total, not only %s."),
                 ends_number_at(state, end).text, label_number(score).text,
                 label_number(rival).text);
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
