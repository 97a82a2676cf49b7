/* Playing "within [a,b]?". */
#include "input/list.h"
#include "lessons/guessing/game_lesson.h"
#include "lessons/guessing/interval.h"
#include "lessons/guessing/referee.h"

enum { OFFERED_PIECES = MOST_PIECES / 2 }; /* fewer, since a choice is any two of the cuts */

static bool is_between_ends(char c)
{
    return c == '-' || c == ',' || is_space(c);
}

/* "4-6", "4 6" or "[4,6]"; "4" is [4,4]. */
static bool read_ends(const GuessInput *input, Span typed, int64_t terms[2], Error *error)
{
    if (typed.length >= 2 && typed.start[0] == '[' && typed.start[typed.length - 1] == ']')
        typed = span_trim((Span){typed.start + 1, typed.length - 2});
    const char *end = typed.start + typed.length;
    const char *gap = typed.start;
    while (gap < end && (gap == typed.start || !is_between_ends(*gap)))
        gap++;
    if (!read_number(span_between(typed.start, gap), "the a of a-b", (Range){1, input->n},
                     &terms[0], error))
        return false;
    terms[1] = terms[0];
    if (gap == end)
        return true;
    while (gap < end && is_between_ends(*gap))
        gap++;
    return read_number(span_between(gap, end), "the b of a-b", (Range){terms[0], input->n},
                       &terms[1], error);
}

static Split split(const GuessInput *input, Position left, const int64_t terms[2])
{
    (void)input;
    return split_within(left, terms[0], terms[1]);
}

static Move move(const int64_t terms[2])
{
    return (Move){label("%" PRId64 "-%" PRId64, terms[0], terms[1]),
                  {terms[0], terms[1]},
                  number_subject(terms[1])};
}

static void offer(const Referee *referee, Turn *turn)
{
    const Position left = referee->game.left;
    const int pieces = (int)min_int64(position_size(left), OFFERED_PIECES);
    /* Of more than two numbers, some are always left above. */
    for (int i = 1; i < pieces; i++)
        for (int j = i + 1; j <= max_int(2, pieces - 1); j++)
            turn_offer(turn, move((int64_t[2]){piece_end(left, i, pieces) + 1,
                                               piece_end(left, j, pieces)}));
}

static void *begin(const Opening *opening, Arena *arena)
{
    static const Asking within = {"Ask \"within [a,b]?\": choose an a-b, or type any.", read_ends,
                                  split, move, offer};
    const GuessInput *input = opening->input;
    return referee_new(opening, &within, thirding(input->n), arena);
}

const Game guess_interval_game = {REFEREED, .begin = begin};
