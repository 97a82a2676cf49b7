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
    const Label first = label_number(scores[HAND_FIRST]);
    const Label second = label_number(scores[HAND_SECOND]);
    const bool is_odd = game->chosen == PARITY_ODD;
    if (game->user == HAND_SECOND)
        text_say(&turn->words,
                 is_odd ? _("The computer wins with at least half, %s to %s. You could not stop it "
                            "from taking the odd positions.")
                        : _("The computer wins with at least half, %s to %s. You could not stop it "
                            "from taking the even positions."),
                 first.text, second.text);
    else if (is_half(game, scores[HAND_FIRST]))
        text_say(&turn->words, _("You win with at least half, %s to %s."), first.text, second.text);
    else
        text_say(&turn->words,
                 is_odd ? _("You lose, %s to %s. With the odd positions you were sure to get %s.")
                        : _("You lose, %s to %s. With the even positions you were sure to get %s."),
                 first.text, second.text, label_number(game->sums[game->chosen]).text);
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
        text_say(why, parity == PARITY_ODD ? _("Both moves are the same: you cannot reach an odd "
                                               "position, and the computer takes them all.")
                                           : _("Both moves are the same: you cannot reach an even "
                                               "position, and the computer takes them all."));
        return true;
    }
    if (!is_half(game, class_score(game, parity)))
        parity = parity_other(parity);
    const int64_t score = class_score(game, parity);
    if (!is_half(game, score)) {
        text_say(why, _("Now neither the odd nor the even positions give you half."));
        return ends_hint(game, move, why);
    }
    const End end = end_in_class(game, parity);
    *move = ends_move(game, end);
    text_say(
        why,
        parity == PARITY_ODD
            ? _("Take the %s at position %d, and then only odd positions. You end with %s of %s.")
            : _("Take the %s at position %d, and then only even positions. You end with %s of %s."),
        ends_number_at(game, end).text, stretch_end(game->rest, end) + 1, label_number(score).text,
        label_number(game->total).text);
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
        text_say(criticism,
                 better == END_LEFT ? _("That loses the game: you can be sure of only %s of %s "
                                        "now. With the %s on the left you were sure to get half.")
                                    : _("That loses the game: you can be sure of only %s of %s "
                                        "now. With the %s on the right you were sure to get half."),
                 label_number(score).text, label_number(game->total).text,
                 ends_number_at(game, better).text);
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
    .sides = {[HAND_FIRST] = N_("Player 1"), [HAND_SECOND] = N_("Player 2")},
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
