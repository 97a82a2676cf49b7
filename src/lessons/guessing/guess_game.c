/* Playing the three games of "at most k?": plain, with few noes, and at a price. */
#include "input/list.h"
#include "lessons/guessing/cost.h"
#include "lessons/guessing/game_lesson.h"
#include "lessons/guessing/guess.h"
#include "lessons/guessing/limited.h"
#include "lessons/guessing/referee.h"

static bool read_k(const GuessInput *input, Span typed, int64_t terms[2], Error *error)
{
    const Range range = {1, input->prices ? input->n - 1 : input->n}; /* n has no price */
    return read_number(typed, "the k of \"at most k?\"", range, &terms[0], error);
}

/* A k outside the range is allowed, though it tells nothing. */
static Split split(const GuessInput *input, Position left, const int64_t terms[2])
{
    const int64_t k = terms[0];
    Split question = split_at(left, max_int64(left.low - 1, min_int64(k, left.high)));
    question.terms[0] = k;
    if (input->prices)
        question.price = input->prices[k - 1];
    return question;
}

static Move move(const int64_t terms[2])
{
    return (Move){label_number(terms[0]), {terms[0]}, number_subject(terms[0])};
}

static void offer(const Referee *referee, Turn *turn)
{
    const Position left = referee->game.left;
    const int pieces = (int)min_int64(position_size(left), MOST_PIECES);
    for (int i = 1; i < pieces; i++)
        turn_offer(turn, move((int64_t[2]){piece_end(left, i, pieces)}));
}

static const Asking at_most = {"Ask \"at most k?\": choose a k, or type any.", read_k, split, move,
                               offer};

static void *begin_plain(const Opening *opening, Arena *arena)
{
    const GuessInput *input = opening->input;
    return referee_new(opening, &at_most, halving(input->n), arena);
}

/* The filling of a cell weighs both answers to every question, the user's among them. */
static void explain_limited(const Referee *referee, Reasoning *reasoning)
{
    const GuessInput *input = referee->input;
    const Position left = referee->game.left;
    if (!input->halves && !limited_only_counts(input)) {
        const Table shape = {.rows = limited_rows(input), .columns = (int)input->n};
        const Slot slot = table_slot(&shape, left);
        if (slot.row > 1 && slot.column > 1) {
            reasoning->subject = slot_subject(&shape, slot);
            return;
        }
    }
    referee_replay_range(referee, reasoning);
}

static void *begin_limited(const Opening *opening, Arena *arena)
{
    const GuessInput *input = opening->input;
    Referee *referee =
        referee_new(opening, &at_most, input->halves ? halving(input->n) : sparing_noes(), arena);
    referee->best = sparing_noes();
    referee->explain_answer = explain_limited;
    return referee;
}

static void explain_priced(const Referee *referee, Reasoning *reasoning)
{
    const Table *table = referee->best.context;
    reasoning->subject = slot_subject(table, table_slot(table, referee->game.left));
}

static void *begin_priced(const Opening *opening, Arena *arena)
{
    const Guess *solved = opening->studied;
    Referee *referee = referee_new(opening, &at_most, solved->strategy, arena);
    referee->explain_answer = explain_priced;
    return referee;
}

const Game guess_game = {REFEREED, .begin = begin_plain};
const Game guess_limited_game = {REFEREED, .begin = begin_limited};
const Game guess_cost_game = {REFEREED, .study = cost_run, .begin = begin_priced};
