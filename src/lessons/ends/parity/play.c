/*
 * Playing ends for half of the total. As first player the computer keeps to its class. As second
 * it plays its best, so that a first player who lets half go does not get it back.
 */
#include "lessons/ends/ends.h"

/* First's final score if it takes only from this class from now on. */
static Sum class_score(const Ends *game, Parity parity)
{
    Sum score = game->scores[HAND_FIRST];
    for (int i = game->rest.low; i <= game->rest.high; i++)
        score += parity_of(i) == parity ? game->row->items[i] : 0;
    return score;
}

static End end_in_class(const Ends *game, Parity parity)
{
    return parity_of(game->rest.low) == parity ? END_LEFT : END_RIGHT;
}

static void *begin(const Opening *opening, Arena *arena)
{
    Ends *game = ends_begin(opening, arena);
    const Sum odd = game->sums[PARITY_ODD] = class_score(game, PARITY_ODD);
    const Sum even = game->sums[PARITY_EVEN] = class_score(game, PARITY_EVEN);
    game->chosen = odd > even ? PARITY_ODD : PARITY_EVEN;
    return game;
}

static bool is_half(const Ends *game, int64_t score)
{
    return 2 * score >= game->total;
}

static void turn(const void *state, Turn *turn)
{
    const Ends *game = state;
    const int64_t *scores = game->scores;
    ends_offer_moves(game, turn);
    if (!turn->is_over)
        return;
    if (game->user == HAND_SECOND)
        text_add(&turn->words,
                 "The computer wins with at least half, %" PRId64 " to %" PRId64
                 ". You could not have kept it from the %s positions.",
                 scores[HAND_FIRST], scores[HAND_SECOND], parity_name(game->chosen));
    else if (is_half(game, scores[HAND_FIRST]))
        text_add(&turn->words, "You win with at least half, %" PRId64 " to %" PRId64 ".",
                 scores[HAND_FIRST], scores[HAND_SECOND]);
    else
        text_add(&turn->words,
                 "You lose, %" PRId64 " to %" PRId64
                 ". The %s positions would have made sure of %" PRId64 ".",
                 scores[HAND_FIRST], scores[HAND_SECOND], parity_name(game->chosen),
                 game->sums[game->chosen]);
}

static bool reply(const void *state, Move *move)
{
    const Ends *game = state;
    *move = ends_move(game, game->user == HAND_FIRST ? ends_best_end(game)
                                                     : end_in_class(game, game->chosen));
    return true;
}

/* After a move out of the chosen class, half may need the other class, or best play. */
static bool best(const void *state, Move *move, Text *why)
{
    const Ends *game = state;
    Parity parity = game->chosen;
    if (game->user == HAND_SECOND) {
        *move = ends_move(game, ends_best_end(game));
        text_add(why,
                 "It makes no difference: you cannot reach an %s position, and the computer "
                 "takes them all.",
                 parity_name(parity));
        return true;
    }
    if (!is_half(game, class_score(game, parity)))
        parity = parity_other(parity);
    const int64_t score = class_score(game, parity);
    if (!is_half(game, score)) {
        text_add(why, "Neither class brings you half now. ");
        return ends_hint(game, move, why);
    }
    const End end = end_in_class(game, parity);
    *move = ends_move(game, end);
    text_add(why,
             "Take %s and keep to the %s positions: the computer can then reach only %s ones, and "
             "you end with %" PRId64 " of %" PRId64 ".",
             ends_move_name(game, end).text, parity_name(parity), parity_name(parity_other(parity)),
             score, game->total);
    return true;
}

/* Points beyond half do not count here, and nothing that second does changes the scores. */
static void criticise(const void *state, const Move *move, Text *criticism)
{
    const Ends *game = state;
    const End better = ends_best_end(game);
    const int64_t score = ends_forced_score(game, (End)move->numbers[0]);
    if (game->user == HAND_FIRST && !is_half(game, score) &&
        is_half(game, ends_forced_score(game, better)))
        text_add(criticism,
                 "That throws away the win: you can force only %" PRId64 " of %" PRId64
                 " now. Taking %s would have made sure of half.",
                 score, game->total, ends_move_name(game, better).text);
}

/* As first player the computer decides only once, when it adds up the whole row. */
static void reason(const void *state, Reasoning *reasoning)
{
    const Ends *game = state;
    if (game->user == HAND_FIRST)
        ends_reason(game, reasoning);
    else
        reasoning->subject = parity_subject(game->chosen);
}

static Moment picture(const void *state)
{
    const Ends *game = state;
    return (Moment){game->row, game, sizeof *game, .kind = ENDS_PLAY};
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
