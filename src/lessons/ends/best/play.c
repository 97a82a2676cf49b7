/* Playing ends for the largest sum. */
#include "lessons/ends/ends.h"

static void turn(const void *state, Turn *turn)
{
    const Ends *game = state;
    ends_offer_moves(game, turn);
    if (!turn->is_over)
        return;
    const int64_t yours = game->scores[game->user];
    const int64_t its = game->total - yours;
    const Sum firsts = ends_opt(game, ends_whole(game));
    const Sum forced = game->user == HAND_FIRST ? firsts : game->total - firsts;
    text_say(&turn->words,
             yours > its   ? _("You win, %s to %s.")
             : yours < its ? _("You lose, %s to %s.")
                           : _("It is a draw, %s to %s."),
             label_number(yours).text, label_number(its).text);
    if (yours == forced)
        text_say(&turn->words, _("That is the most that you could be sure to get."));
    else
        text_say(&turn->words, _("With best play you would get %s."), label_number(forced).text);
}

static void criticise(const void *state, const Move *move, Text *criticism)
{
    const End best = ends_best_end(state);
    const int64_t most = ends_forced_score(state, best);
    const int64_t lost = most - ends_forced_score(state, (End)move->numbers[0]);
    if (lost == 0)
        return;
    text_say(criticism,
             best == END_LEFT
                 ? PLURAL("That loses %s point: with the %s on the left you were sure to get %s.",
                          "That loses %s points: with the %s on the left you were sure to get %s.",
                          lost)
                 : PLURAL("That loses %s point: with the %s on the right you were sure to get %s.",
                          "That loses %s points: with the %s on the right you were sure to get %s.",
                          lost),
             label_grouped(lost).text, ends_number_at(state, best).text, label_number(most).text);
}

static Moment picture(const void *state)
{
    const Ends *game = state;
    return (Moment){game->row, game, sizeof *game,
                    .kind = stretch_length(game->rest) > 0 ? ENDS_PLAY : ENDS_DONE};
}

const Game ends_game = {
    .sides = {[HAND_FIRST] = N_("Player 1"), [HAND_SECOND] = N_("Player 2")},
    .study = ends_study,
    .begin = ends_begin,
    .turn = turn,
    .read = ends_read_move,
    .apply = ends_apply_move,
    .best = ends_hint,
    .criticise = criticise,
    .reason = ends_reason,
    .picture = picture,
};
