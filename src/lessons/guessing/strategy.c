#include "lessons/guessing/strategy.h"

static int64_t gcd(int64_t a, int64_t b)
{
    return b == 0 ? a : gcd(b, a % b);
}

int64_t count_ways(int64_t questions, int64_t noes, int64_t n)
{
    int64_t ways = 1;
    int64_t binomial = 1;
    for (int64_t i = 1; i <= min_int64(noes, questions) && ways < n; i++) {
        /* binomial × (questions − i + 1) ÷ i, divided first so that it can be checked. */
        const int64_t common = gcd(binomial, i);
        const int64_t factor = (questions - i + 1) / (i / common);
        if (binomial / common > n / factor)
            return n;
        binomial = binomial / common * factor;
        ways += binomial;
    }
    return min_int64(ways, n);
}

int64_t few_noes_questions(int64_t noes, int64_t n)
{
    int64_t low = 0;
    int64_t high = n - 1;
    while (low < high) {
        const int64_t middle = (low + high) / 2;
        if (count_ways(middle, noes, n) == n)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* F(noes, n): a no is left as many numbers as it can cope with. */
static int64_t few_noes_cut(int64_t noes, int64_t n)
{
    return n - count_ways(few_noes_questions(noes, n) - 1, noes - 1, n - 1);
}

bool strategy_asks(const Strategy *strategy, Position position)
{
    if (strategy->method == BY_ALL_BITS)
        return position_size(position) > 0 && known_count(position) < strategy->depth;
    return position_size(position) > 1;
}

Split strategy_split(const Strategy *strategy, Position position)
{
    const Table *table = strategy->table;
    const int64_t low = position.low;
    const int64_t size = position_size(position);
    switch (strategy->method) {
    case BY_HALVES:
        return split_in_half(NULL, position);
    case BY_THIRDS:
        return split_within(position, low + (size + 2) / 3, position.high - size / 3);
    case BY_FEW_NOES:
        return split_at(NULL, position, low + few_noes_cut(position.noes, size) - 1);
    case BY_TABLE: {
        const Slot slot = table_slot(table, position);
        const int64_t cut = table->cut[slot.row][slot.column];
        return split_at(table->prices, position, table->prices ? cut : low + cut - 1);
    }
    default: /* the numbers left take turns in having the lowest bit that is unknown */
        return split_by_bit(position, __builtin_ctzll(~(uint64_t)position.known_bits));
    }
}

Position strategy_leaf(const Strategy *strategy, Position position, int64_t number)
{
    while (strategy_asks(strategy, position)) {
        const Split question = strategy_split(strategy, position);
        position = question.parts[split_answer(&question, number)];
    }
    return position;
}

int halving_noes(int64_t size)
{
    int noes = 0;
    for (; size > 1; size /= 2)
        noes++;
    return noes;
}

int64_t strategy_cost(const Strategy *strategy, Position position)
{
    const int64_t size = position_size(position);
    /* A no beyond the limit outranks every other answer, even one that leads to such a no later. */
    if (position.noes <= 0)
        return position.noes == 0 && size == 1 ? 0 : COST_BROKEN - position.noes;
    switch (strategy->method) {
    case BY_THIRDS:
        return questions_needed(size, 3);
    case BY_ALL_BITS:
        return strategy->depth - known_count(position);
    case BY_FEW_NOES:
        return few_noes_questions(position.noes, size);
    case BY_TABLE: {
        const Slot slot = table_slot(strategy->table, position);
        return strategy->table->cost[slot.row][slot.column];
    }
    default:
        return halving_noes(size) > position.noes ? COST_BROKEN : questions_needed(size, 2);
    }
}

int64_t strategy_worst(const Strategy *strategy, const Split *question)
{
    int64_t rest = 0;
    for (int answer = 0; answer < question->count; answer++)
        if (position_size(question->parts[answer]) > 0)
            rest = max_int64(rest, strategy_cost(strategy, question->parts[answer]));
    return question->price + rest;
}

Reply responder_reply(int64_t secret, const Strategy *strategy, const Split *question)
{
    Reply reply = {0};
    int worst = 0;
    for (int i = 0; i < question->count; i++) {
        const Position part = question->parts[i];
        reply.costs[i] = position_size(part) > 0 ? strategy_cost(strategy, part) : COST_OF_A_LIE;
        if (reply.costs[i] > reply.costs[worst])
            worst = i;
    }
    reply.answer = secret == NO_SECRET ? worst : split_answer(question, secret);
    return reply;
}
