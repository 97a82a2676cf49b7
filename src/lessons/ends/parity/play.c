/*
 * Playing ends for half of the total. As first player the computer keeps to its class. As second
 * it plays its best, so that a first player who lets half go does not get it back.
 */
#include "lessons/ends/parity/play.h"
#include "lessons/ends/referee.h"

/* First's final score if it takes only from this class from now on. */
static Sum class_score(const EndsPosition *position, Parity parity)
{
    const EndsGame *game = &position->state.game;
    Sum score = game->scores[HAND_FIRST];
    for (int i = game->rest.low; i <= game->rest.high; i++)
        score += parity_of(i) == parity ? position->row->items[i] : 0;
    return score;
}

static End end_in_class(const EndsPosition *position, Parity parity)
{
    return parity_of(position->state.game.rest.low) == parity ? END_LEFT : END_RIGHT;
}

static void *begin(const Opening *opening, Arena *arena)
{
    EndsPosition *position = ends_begin(opening, arena);
    const Sum odd = position->state.sums[PARITY_ODD] = class_score(position, PARITY_ODD);
    const Sum even = position->state.sums[PARITY_EVEN] = class_score(position, PARITY_EVEN);
    position->state.chosen = odd > even ? PARITY_ODD : PARITY_EVEN;
    return position;
}

static bool is_half(const EndsPosition *position, int64_t score)
{
    return 2 * score >= position->total;
}

static void turn(const void *state, Turn *turn)
{
    const EndsPosition *position = state;
    const Ends *classes = &position->state;
    const int64_t *scores = classes->game.scores;
    ends_offer_moves(position, turn);
    if (!turn->is_over)
        return;
    if (position->user == HAND_SECOND)
        text_add(&turn->words,
                 "The computer wins with at least half, %" PRId64 " to %" PRId64
                 ". You could not have kept it from the %s positions.",
                 scores[HAND_FIRST], scores[HAND_SECOND], parity_name(classes->chosen));
    else if (is_half(position, scores[HAND_FIRST]))
        text_add(&turn->words, "You win with at least half, %" PRId64 " to %" PRId64 ".",
                 scores[HAND_FIRST], scores[HAND_SECOND]);
    else
        text_add(&turn->words,
                 "You lose, %" PRId64 " to %" PRId64
                 ". The %s positions would have made sure of %" PRId64 ".",
                 scores[HAND_FIRST], scores[HAND_SECOND], parity_name(classes->chosen),
                 classes->sums[classes->chosen]);
}

static bool reply(const void *state, Move *move)
{
    const EndsPosition *position = state;
    *move = ends_move(position, position->user == HAND_FIRST
                                    ? ends_best_end(position)
                                    : end_in_class(position, position->state.chosen));
    return true;
}

/* After a move out of the chosen class, half may need the other class, or best play. */
static bool best(const void *state, Move *move, Text *why)
{
    const EndsPosition *position = state;
    Parity parity = position->state.chosen;
    if (position->user == HAND_SECOND) {
        *move = ends_move(position, ends_best_end(position));
        text_add(why,
                 "It makes no difference: you cannot reach an %s position, and the computer "
                 "takes them all.",
                 parity_name(parity));
        return true;
    }
    if (!is_half(position, class_score(position, parity)))
        parity = parity_other(parity);
    const int64_t score = class_score(position, parity);
    if (!is_half(position, score)) {
        text_add(why, "Neither class brings you half now. ");
        return ends_hint(position, move, why);
    }
    const End end = end_in_class(position, parity);
    *move = ends_move(position, end);
    text_add(why,
             "Take %s and keep to the %s positions: the computer can then reach only %s ones, and "
             "you end with %" PRId64 " of %" PRId64 ".",
             ends_move_name(position, end).text, parity_name(parity),
             parity_name(parity_other(parity)), score, position->total);
    return true;
}

/* Points beyond half do not count here, and nothing that second does changes the scores. */
static void criticise(const void *state, const Move *move, Text *criticism)
{
    const EndsPosition *position = state;
    const End better = ends_best_end(position);
    const int64_t score = ends_forced_score(position, (End)move->numbers[0]);
    if (position->user == HAND_FIRST && !is_half(position, score) &&
        is_half(position, ends_forced_score(position, better)))
        text_add(criticism,
                 "That throws away the win: you can force only %" PRId64 " of %" PRId64
                 " now. Taking %s would have made sure of half.",
                 score, position->total, ends_move_name(position, better).text);
}

/* As first player the computer decides only once, when it adds up the whole row. */
static void reason(const void *state, Reasoning *reasoning)
{
    const EndsPosition *position = state;
    if (position->user == HAND_FIRST)
        ends_reason(position, reasoning);
    else
        reasoning->subject = parity_subject(position->state.chosen);
}

static Moment picture(const void *state)
{
    const EndsPosition *position = state;
    return (Moment){position->row, &position->state, sizeof position->state, .kind = ENDS_PLAY};
}

const Game ends_parity_game = {
    .sides = {[HAND_FIRST] = "first", [HAND_SECOND] = "second"},
    .study = ends_study,
    .begin = begin,
    .turn = turn,
    .read = ends_read_move,
    .apply = ends_apply_move,
    .best = best,
    .reply = reply,
    .criticise = criticise,
    .reason = reason,
    .picture = picture,
};
