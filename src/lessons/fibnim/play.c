/* Playing Fibonacci Nim. */
#include <string.h>

#include "lessons/fibnim/fibnim.h"

/* A loser who takes one stone at a time could drag out a larger pile for ever. */
enum { LARGEST_PLAYED_OUT = 10000 };

typedef struct {
    const FibnimInput *input;
    Arena *arena;
    int user;
    Fibnim state;
    Heap before; /* the last move */
} Position;

static void *begin(const Opening *opening, Arena *arena)
{
    const FibnimInput *input = opening->input;
    Position *position = NEW(arena, Position, 1);
    *position = (Position){input, arena, opening->user, .state.heap = input->opening};
    return position;
}

static bool mover_wins(Heap heap)
{
    return fibnim_winning_take(heap) > 0;
}

static Move taking(int64_t take)
{
    return (Move){label_number(take), {take}, fibnim_stone_subject(take)};
}

static void tell_ending(const Position *position, Text *words)
{
    const Heap heap = position->state.heap;
    const int moves = position->state.moves;
    const bool has_won = mover_wins(heap) == (moves % 2 == position->user);
    const bool could_win = mover_wins(position->input->opening) == (position->user == 0);
    if (heap.stones > 0)
        text_say(words,
                 has_won ? PLURAL("The pile is too large to play to the end: after %d move, you "
                                  "have the winning position.",
                                  "The pile is too large to play to the end: after %d moves, you "
                                  "have the winning position.",
                                  moves)
                         : PLURAL("The pile is too large to play to the end: after %d move, the "
                                  "computer has the winning position.",
                                  "The pile is too large to play to the end: after %d moves, the "
                                  "computer has the winning position.",
                                  moves),
                 moves);
    else
        text_say(words, has_won ? _("You win with the last stone.")
                                : _("The computer wins with the last stone."));
    if (!has_won)
        text_say(words,
                 could_win ? _("With best play you would win.") : _("No other moves would win."));
}

static void turn(const void *state, Turn *turn)
{
    const Position *position = state;
    const Heap heap = position->state.heap;
    const int64_t most = fibnim_reach(heap);
    turn->side = position->state.moves % 2;
    turn->is_over = heap.stones == 0 || (heap.stones > LARGEST_PLAYED_OUT &&
                                         position->state.moves >= FIBNIM_SHOWN_MOVES);
    if (turn->is_over) {
        tell_ending(position, &turn->words);
        return;
    }
    text_say(&turn->words, _("The last stone wins. How many do you take? At most %s."),
             label_number(most).text);
    for (int64_t take = 1; take <= min_int64(most, TURN_MAX_CHOICES); take++)
        turn_offer(turn, taking(take));
}

static bool refuse_amount(const Position *position, const char *typed, Error *error)
{
    const Heap heap = position->state.heap;
    return fail(error,
                heap.limit >= heap.stones
                    ? _("a move takes no more than is left, so it must be from 1 to %s, not %s")
                : position->state.moves == 0
                    ? _("the first move must be from 1 to %s, not %s")
                    : _("a move is at most twice the last, so it must be from 1 to %s, not %s"),
                limit_label(fibnim_reach(heap)).text, span_quote(span_of(typed)).text);
}

static bool read_move(const void *state, const char *typed, Move *move, Error *error)
{
    const Position *position = state;
    const bool is_number = is_digit(typed[0]) && !typed[strspn(typed, "0123456789")];
    int64_t take;
    if (!read_number(span_of(typed), NULL, (Range){1, fibnim_reach(position->state.heap)}, &take,
                     error))
        return is_number && refuse_amount(position, typed, error);
    *move = taking(take);
    return true;
}

static void apply(void *state, const Move *move, Text *story)
{
    Position *position = state;
    Fibnim *game = &position->state;
    const bool is_users = position->state.moves % 2 == position->user;
    size_t moves = (size_t)game->moves;
    APPEND(position->arena, game->takes, moves, move->numbers[0]);
    game->moves = (int)moves;
    position->before = game->heap;
    game->heap = fibnim_after(game->heap, move->numbers[0]);
    text_say(story,
             is_users ? _("You take %s and leave %s.") : _("The computer takes %s and leaves %s."),
             move->text.text, label_number(game->heap.stones).text);
}

static bool reply(const void *state, Move *move)
{
    *move = taking(max_int64(1, fibnim_winning_take(((const Position *)state)->state.heap)));
    return true;
}

static bool best(const void *state, Move *move, Text *why)
{
    const Heap heap = ((const Position *)state)->state.heap;
    if (heap.limit >= heap.stones) {
        *move = taking(heap.stones);
        text_say(why, _("Take %s: the limit lets you take the whole pile."), move->text.text);
        return true;
    }
    reply(state, move);
    fibnim_add_sum(why, heap.stones);
    if (mover_wins(heap))
        text_say(why, _("Take the smallest term, %s. Then the computer cannot take the next one."),
                 move->text.text);
    else
        text_say(why, _("Every term is more than your limit, so every move loses. Take 1."));
    return true;
}

static void criticise(const void *state, const Move *move, Text *criticism)
{
    const Heap heap = ((const Position *)state)->state.heap;
    if (!mover_wins(heap) || !mover_wins(fibnim_after(heap, move->numbers[0])))
        return;
    text_say(criticism, _("That lets the computer win."));
    if (heap.limit >= heap.stones) {
        text_say(criticism, _("It was better to take all %s."), label_number(heap.stones).text);
        return;
    }
    fibnim_add_sum(criticism, heap.stones);
    text_say(criticism, _("So it was better to take %s."),
             label_number(fibnim_winning_take(heap)).text);
}

/* The lesson has no pile of one stone, so that one is shown from the move before. */
static void reason(const void *state, Reasoning *reasoning)
{
    const Position *position = state;
    const Heap heap = position->state.heap.stones > 1 ? position->state.heap : position->before;
    reasoning_set_number(reasoning, "stones", heap.stones);
    reasoning_set_number(reasoning, "limit", fibnim_reach(heap));
}

static Moment picture(const void *state)
{
    const Position *position = state;
    return (Moment){position->input, &position->state, sizeof position->state, .kind = FIBNIM_PLAY};
}

const Game fibnim_game = {
    .sides = {N_("Player 1"), N_("Player 2")},
    .begin = begin,
    .turn = turn,
    .read = read_move,
    .apply = apply,
    .best = best,
    .reply = reply,
    .criticise = criticise,
    .reason = reason,
    .picture = picture,
};
