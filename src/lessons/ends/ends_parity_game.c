/*
 * Playing ends for half of the total. As first player the computer keeps to its class. As second
 * it plays its best, so that a first player who lets half go does not get it back.
 */
#include "lessons/ends/ends_parity.h"
#include "lessons/ends/ends_referee.h"

typedef struct {
    EndsPosition ends;
    EndsParity classes; /* its game is a copy, for the picture */
} Position;

static void *begin(const Opening *opening, Arena *arena)
{
    Position *position = NEW(arena, Position, 1);
    EndsParity *classes = &position->classes;
    position->ends = ends_position_new(opening, arena);
    classes->game = position->ends.state.game;
    for (Parity parity = PARITY_ODD; parity <= PARITY_EVEN; parity++)
        classes->sums[parity] = ends_class_sum(opening->input, classes->game.rest, parity);
    classes->chosen = ends_larger_class(classes);
    return position;
}

static bool is_half(const Position *position, int64_t score)
{
    return 2 * score >= position->ends.total;
}

static void turn(const void *state, Turn *turn)
{
    const Position *position = state;
    const EndsParity *classes = &position->classes;
    const int64_t *scores = classes->game.scores;
    ends_offer_moves(&position->ends, turn);
    if (!turn->is_over)
        return;
    if (position->ends.user == HAND_SECOND)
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

static void apply(void *state, const Move *move, Text *story)
{
    Position *position = state;
    ends_apply_move(&position->ends, move, story);
    position->classes.game = position->ends.state.game;
}

static bool reply(const void *state, Move *move)
{
    const Position *position = state;
    const EndsParity *classes = &position->classes;
    *move = ends_move(&position->ends, position->ends.user == HAND_FIRST
                                           ? ends_best_end(&position->ends)
                                           : ends_parity_move(classes->game.rest, classes->chosen));
    return true;
}

/* First's final score if it takes only from this class from now on. */
static int64_t class_score(const Position *position, Parity parity)
{
    const EndsGame *game = &position->classes.game;
    return game->scores[HAND_FIRST] + ends_class_sum(position->ends.row, game->rest, parity);
}

/* After a move out of the chosen class, half may need the other class, or best play. */
static bool best(const void *state, Move *move, Text *why)
{
    const Position *position = state;
    Parity parity = position->classes.chosen;
    if (position->ends.user == HAND_SECOND) {
        *move = ends_move(&position->ends, ends_best_end(&position->ends));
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
        return ends_hint(&position->ends, move, why);
    }
    const End end = ends_parity_move(position->classes.game.rest, parity);
    *move = ends_move(&position->ends, end);
    text_add(why,
             "Take %s and keep to the %s positions: the computer can then reach only %s ones, and "
             "you end with %" PRId64 " of %" PRId64 ".",
             ends_move_name(&position->ends, end).text, parity_name(parity),
             parity_name(parity_other(parity)), score, position->ends.total);
    return true;
}

/* Points beyond half do not count here, and nothing that second does changes the scores. */
static void criticise(const void *state, const Move *move, Text *criticism)
{
    const Position *position = state;
    const EndsPosition *ends = &position->ends;
    const End better = ends_best_end(ends);
    const int64_t score = ends_forced_score(ends, (End)move->numbers[0]);
    if (ends->user == HAND_FIRST && !is_half(position, score) &&
        is_half(position, ends_forced_score(ends, better)))
        text_add(criticism,
                 "That throws away the win: you can force only %" PRId64 " of %" PRId64
                 " now. Taking %s would have made sure of half.",
                 score, ends->total, ends_move_name(ends, better).text);
}

/* As first player the computer decides only once, when it adds up the whole row. */
static void reason(const void *state, Reasoning *reasoning)
{
    const Position *position = state;
    if (position->ends.user == HAND_FIRST)
        ends_reason(&position->ends, reasoning);
    else
        reasoning->subject = parity_subject(position->classes.chosen);
}

static Moment picture(const void *state)
{
    const Position *position = state;
    return (Moment){position->ends.row, &position->classes, sizeof position->classes,
                    .kind = ENDS_PLAY};
}

const Game ends_parity_game = {
    .sides = {[HAND_FIRST] = "first", [HAND_SECOND] = "second"},
    .study = ends_study,
    .begin = begin,
    .turn = turn,
    .read = ends_read_move,
    .apply = apply,
    .best = best,
    .reply = reply,
    .criticise = criticise,
    .reason = reason,
    .picture = picture,
};
