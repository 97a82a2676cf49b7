#include "lessons/guessing/strategy.h"

#include "lessons/guessing/few_noes.h"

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
        return split_at(NULL, position, (low + position.high) / 2);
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
