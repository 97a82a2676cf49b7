#include "lessons/guessing/limited.h"

#include "lessons/guessing/guess.h"

static int64_t gcd(int64_t a, int64_t b)
{
    return b == 0 ? a : gcd(b, a % b);
}

/* Whether there are n ways to answer so many questions with no more noes than allowed. */
static bool tells_apart(int64_t questions, int64_t noes, int64_t n)
{
    int64_t ways = 1;
    int64_t binomial = 1;
    for (int64_t i = 1; i <= min_int64(noes, questions) && ways < n; i++) {
        /* binomial × (questions − i + 1) ÷ i, divided first so that it can be checked. */
        const int64_t common = gcd(binomial, i);
        const int64_t factor = (questions - i + 1) / (i / common);
        if (binomial / common > n / factor)
            return true;
        binomial = binomial / common * factor;
        ways += binomial;
    }
    return ways >= n;
}

int64_t limited_questions(int64_t noes, int64_t n)
{
    int64_t low = 0;
    int64_t high = n - 1;
    while (low < high) {
        const int64_t middle = (low + high) / 2;
        if (tells_apart(middle, noes, n))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static int64_t count_sparing(const void *context, Position position)
{
    (void)context;
    const int64_t size = position_size(position);
    if (position.noes < 0 || (position.noes == 0 && size > 1))
        return cost_of_breaking(position);
    return limited_questions(position.noes, size);
}

/* F(h,n): a no is left as many numbers as it can cope with. */
static Split ask_sparing(const void *context, Position position)
{
    const int64_t questions = count_sparing(context, position) - 1;
    int64_t low = position.low;
    int64_t high = position.high - 1;
    while (low < high) {
        const int64_t k = (low + high) / 2;
        if (tells_apart(questions, position.noes - 1, position.high - k))
            high = k;
        else
            low = k + 1;
    }
    return split_at(position, low);
}

Strategy sparing_noes(void)
{
    return (Strategy){.split = ask_sparing, .cost_to_finish = count_sparing};
}

static void plan_and_play(Trace *trace, const GuessInput *input)
{
    const int rows = limited_rows(input);
    Guess *game = table_begin(trace, input, rows);

    for (int h = 1; h <= rows; h++)
        table_write(trace, game->table, (Position){1, 1, .noes = h}, 0, 0);
    for (int64_t n = 2; n <= input->n; n++)
        table_write(trace, game->table, (Position){1, n, .noes = 1}, n - 1, n - 1);
    step(trace, GUESS_BASE, NO_SUBJECT);

    for (int h = 2; h <= rows; h++)
        for (int64_t n = 2; n <= input->n; n++)
            table_fill(trace, game, (Position){1, n, .noes = h});
    table_play(trace, input, game);
}

void limited_run(Trace *trace, const void *problem)
{
    const GuessInput *input = problem;
    if (input->halves) {
        guess_run(trace, input);
    } else if (limited_only_counts(input)) {
        Guess *game = guess_begin(trace, input, (Strategy){0});
        game->questions = limited_questions(input->noes, input->n);
    } else {
        plan_and_play(trace, input);
    }
}
