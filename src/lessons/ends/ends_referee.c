/* Playing ends for the largest sum. */
#include "lessons/ends/ends_referee.h"

EndsPosition ends_position_new(const Opening *opening, Arena *arena)
{
    const Numbers *row = opening->input;
    EndsPosition position = {row, ends_total(row), (Hand)opening->user,
                             *(const Ends *)opening->studied};
    position.state.game = ends_game_new(row, arena);
    return position;
}

static Hand mover(const EndsPosition *position)
{
    return ends_mover(position->row, position->state.game.rest);
}

static int64_t share(const EndsPosition *position, Hand hand, int64_t firsts)
{
    return hand == HAND_FIRST ? firsts : position->total - firsts;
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
    return share(position, mover(position),
                 game->scores[HAND_FIRST] +
                     ends_outcome(position->row, &position->state, game->rest, end));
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

static void *begin(const Opening *opening, Arena *arena)
{
    EndsPosition *position = NEW(arena, EndsPosition, 1);
    *position = ends_position_new(opening, arena);
    return position;
}

static void turn(const void *state, Turn *turn)
{
    const EndsPosition *position = state;
    ends_offer_moves(position, turn);
    if (!turn->is_over)
        return;
    const int64_t yours = position->state.game.scores[position->user];
    const int64_t its = position->total - yours;
    const int64_t forced =
        share(position, position->user, ends_opt(&position->state, ends_whole(position->row)));
    text_add(&turn->words, "%s, %" PRId64 " to %" PRId64 ". ",
             yours > its   ? "You win"
             : yours < its ? "You lose"
                           : "It is a draw",
             yours, its);
    if (yours == forced)
        text_add(&turn->words, "That is the most that you could force.");
    else
        text_add(&turn->words, "You could have forced %" PRId64 ".", forced);
}

static void criticise(const void *state, const Move *move, Text *criticism)
{
    const End best = ends_best_end(state);
    const int64_t most = ends_forced_score(state, best);
    const int64_t lost = most - ends_forced_score(state, (End)move->numbers[0]);
    if (lost > 0)
        text_add(criticism, "That throws away %s: %s would have made sure of %" PRId64 ".",
                 label_count(lost, "point", "points").text, ends_move_name(state, best).text, most);
}

/* The table would give every move away, so it shows only at the end, with the way taken. */
static Moment picture(const void *state)
{
    const EndsPosition *position = state;
    return (Moment){position->row, &position->state, sizeof position->state,
                    .kind = stretch_length(position->state.game.rest) > 0 ? ENDS_PLAY : ENDS_DONE};
}

const Game ends_game = {
    .sides = {[HAND_FIRST] = "first", [HAND_SECOND] = "second"},
    .study = ends_study,
    .begin = begin,
    .turn = turn,
    .read = ends_read_move,
    .apply = ends_apply_move,
    .best = ends_hint,
    .criticise = criticise,
    .reason = ends_reason,
    .picture = picture,
};
