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
    const Ends *game = state;
    return (Moment){game->row, game, sizeof *game,
                    .kind = stretch_length(game->rest) > 0 ? ENDS_PLAY : ENDS_DONE};
}

const Game ends_game = {
    .sides = {[HAND_FIRST] = "first", [HAND_SECOND] = "second"},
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
