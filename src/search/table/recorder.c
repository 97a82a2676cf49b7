#include "search/table/table.h"

typedef struct {
    Search search; /* first, so that the algorithm's pointer leads here */
    Entries entries;
    Record *records;
    Memory *memory;
    int64_t visited_before[SEARCH_MAX_HEIGHT + 1]; /* by depth */
} Keeper;

static uint64_t key_of(const Search *search, Node node)
{
    return search->input->rules->key(search->input->game, position_of(search, node),
                                     search->input->folds_symmetry);
}

Entry look_up(Search *search, Node node)
{
    Keeper *keeper = (Keeper *)search;
    keeper->visited_before[search->state->depth] = search->state->tally.visited;
    const Entry known = *entries_find(&keeper->entries, key_of(search, node));
    keeper->memory->found = known.is_used ? known.record + 1U : 0;
    return known;
}

void store(Search *search, Node node, Score value, Bound bound)
{
    Keeper *keeper = (Keeper *)search;
    SearchState *state = search->state;
    Record record = {.length = state->depth,
                     value,
                     bound,
                     max_int64(0, state->tally.visited - keeper->visited_before[state->depth] - 1),
                     .stored = trace_stamp(search->trace)};
    const Entry *old = entries_find(&keeper->entries, key_of(search, node));
    if (old->is_used)
        keeper->records[old->record].replaced = record.stored;
    for (int i = 0; i < record.length; i++)
        record.moves[i] = (uint8_t)state->calls[i + 1].move;
    if (entries_are_crowded(&keeper->entries))
        entries_grow(&keeper->entries, search->trace->arena);
    entries_put(&keeper->entries, (Entry){key_of(search, node), (int32_t)value, true, bound & 3U,
                                          keeper->memory->count & 0x1FFFFFFFU});
    APPEND(search->trace->arena, keeper->records, keeper->memory->count, record);
    keeper->memory->records = keeper->records;
    state->tally.positions = (int64_t)keeper->entries.count;
}

Score table_record_hit(Search *search, Entry known)
{
    Keeper *keeper = (Keeper *)search;
    SearchState *state = search->state;
    keeper->memory->saved += keeper->records[known.record].cost;
    state->tally.visited++;
    state->tally.hits++;
    state->calls[state->depth].found.bound = known.bound;
    return search_record_end(search, SEARCH_HIT, known.value);
}

Search *table_open(Trace *trace, const SearchInput *input, Node *root)
{
    Keeper *keeper = NEW(trace->arena, Keeper, 1);
    *root = search_open(&keeper->search, trace, input, sizeof(Memory));
    keeper->search.may_skip = false; /* a skipped call would leave nothing in the table */
    keeper->memory = keeper->search.extra;
    entries_grow(&keeper->entries, trace->arena);
    return &keeper->search;
}
