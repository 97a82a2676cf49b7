/* Playing Nim until one side is stuck. A move is typed as the heap and the amount. */
#include "lessons/nim/recorder.h"

#include "base/language.h"

enum { OFFERED_A_HEAP = TURN_MAX_CHOICES / NIM_MAX_HEAPS, LISTED = 6 };

typedef struct {
    const NimInput *game;
    Nim state;
    int user, side;
    bool could_win; /* the user, at the start */
} Position;

static void *begin(const Opening *opening, Arena *arena)
{
    const NimInput *game = opening->input;
    const Nim *studied = opening->studied;
    Position *position = NEW(arena, Position, 1);
    *position = (Position){game, nim_opening(game, studied->table), opening->user,
                           .could_win = (studied->sum != 0) == (opening->user == 0)};
    /* For the picture after a hint. */
    position->state.written = game->count;
    position->state.summed = nim_width(game, studied->table);
    return position;
}

static Move as_move(NimMove move)
{
    return (Move){label("%d %" PRId64, move.heap + 1, move.amount),
                  {move.heap, move.amount},
                  nim_move_subject(move)};
}

static void turn(const void *context, Turn *turn)
{
    const Position *position = context;
    const NimInput *game = position->game;
    for (int heap = 0; heap < game->count; heap++) {
        const int64_t moves = nim_count_moves(game, position->state.heaps[heap]);
        for (int64_t i = 0; i < min_int64(moves, OFFERED_A_HEAP); i++)
            turn_offer(turn, as_move((NimMove){heap, nim_amount(game, i)}));
    }
    turn->side = position->side;
    turn->is_over = nim_waiting_move(game, &position->state).amount == 0;
    if (!turn->is_over && nim_has_table(game))
        text_say(&turn->words, _("Type a heap, then one of these amounts: %s."),
                 nim_list(game->take, game->amounts, LISTED).text);
    else if (!turn->is_over)
        text_say(&turn->words, _("The last stone wins. Type a heap, then how many you take."));
    else if (turn->side != position->user)
        text_say(&turn->words, _("You win: the computer has no move."));
    else
        text_say(&turn->words, position->could_win
                                   ? _("You have no move and lose. With best play you would win.")
                                   : _("You have no move and lose. No other moves would win."));
}

static bool read_move(const void *context, const char *typed, Move *move, Error *error)
{
    const Position *position = context;
    const NimInput *game = position->game;
    Span rest = span_of(typed);
    Span first;
    Span second;
    int64_t heap;
    int64_t amount;
    if (!list_next(&rest, &first) || !list_next(&rest, &second) || list_count(rest) > 0)
        return fail(error, _("a move is two numbers, the heap and the amount, as in \"%s\""),
                    as_move(nim_waiting_move(game, &position->state)).text.text);
    if (!read_number(first, NULL, (Range){1, game->count}, &heap, error))
        return fail(error, _("%s is not a heap; they go from 1 to %d"), span_quote(first).text,
                    game->count);
    const int64_t size = position->state.heaps[heap - 1];
    const int64_t moves = nim_count_moves(game, size);
    if (moves == 0)
        return fail(error, _("nothing can be taken from heap %d; choose another"), (int)heap);
    if (!read_number(second, NULL, (Range){1, size}, &amount, error))
        return fail(error, _("the amount must be from 1 to %s, not %s"), limit_label(size).text,
                    span_quote(second).text);
    if (!nim_allows(game, amount))
        return fail(error, _("from heap %d you can take only these amounts: %s"), (int)heap,
                    nim_list(game->take, (int)moves, LISTED).text);
    *move = as_move((NimMove){(int)heap - 1, amount});
    return true;
}

static void apply(void *context, const Move *move, Text *story)
{
    Position *position = context;
    const NimMove made = nim_move_of(move->subject);
    nim_make_move(&position->state, made);
    text_say(story,
             position->side == position->user ? _("You take %s from heap %d.")
                                              : _("The computer takes %s from heap %d."),
             label_number(made.amount).text, made.heap + 1);
    position->side = !position->side;
}

static bool best(const void *context, Move *move, Text *why)
{
    const Position *position = context;
    const int64_t sum = nim_sum(position->game, &position->state);
    const NimMove chosen =
        (sum != 0 ? nim_winning_move : nim_waiting_move)(position->game, &position->state);
    *move = as_move(chosen);
    if (sum != 0)
        text_say(why, _("The nim-sum is %s. Taking %s from heap %d makes it 0."),
                 label_number(sum).text, label_number(chosen.amount).text, chosen.heap + 1);
    else
        text_say(why, _("The nim-sum is 0, so every move loses. You can take %s from heap %d."),
                 label_number(chosen.amount).text, chosen.heap + 1);
    return true;
}

static void criticise(const void *context, const Move *move, Text *criticism)
{
    const Position *position = context;
    const NimMove better = nim_winning_move(position->game, &position->state);
    Nim next = position->state;
    nim_make_move(&next, nim_move_of(move->subject));
    if (better.amount > 0 && nim_sum(position->game, &next) != 0)
        text_say(criticism,
                 _("That lets the computer win. It was better to take %s from heap %d, which makes "
                   "the nim-sum 0."),
                 label_number(better.amount).text, better.heap + 1);
}

static void reason(const void *context, Reasoning *reasoning)
{
    const Position *position = context;
    reasoning_set(reasoning, "heaps",
                  nim_list(position->state.heaps, position->game->count, NIM_MAX_HEAPS).text);
    reasoning->subject = NIM_ABOUT_SUM;
}

static Moment picture(const void *context)
{
    const Position *position = context;
    return (Moment){position->game, &position->state, sizeof position->state, .kind = NIM_PLAY};
}

const Game nim_game = {
    .sides = {N_("Player 1"), N_("Player 2")},
    .study = nim_run,
    .begin = begin,
    .turn = turn,
    .read = read_move,
    .apply = apply,
    .best = best,
    .criticise = criticise,
    .reason = reason,
    .picture = picture,
};
