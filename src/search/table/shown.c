#include "search/table/shown.h"

const Record *table_found(const Moment *moment)
{
    const Memory *memory = table_memory(moment);
    const bool has_looked = moment->kind == SEARCH_HIT || moment->kind == SEARCH_ENTER;
    return has_looked && memory->found > 0 ? &memory->records[memory->found - 1] : NULL;
}

const Record *table_stored(const Moment *moment)
{
    const Memory *memory = table_memory(moment);
    const Record *newest = memory->count > 0 ? &memory->records[memory->count - 1] : NULL;
    return newest && newest->stored == moment->step ? newest : NULL;
}

size_t table_first_shown(const Moment *moment, size_t room)
{
    const Memory *memory = table_memory(moment);
    const size_t first = memory->count - min_size(memory->count, room);
    return table_found(moment) ? min_size(first, memory->found - 1) : first;
}

Line record_way(const Record *record)
{
    Line way = {.length = record->length};
    for (int i = 0; i < way.length; i++)
        way.moves[i] = record->moves[i];
    return way;
}

SearchNode record_node(const Moment *moment, const Record *record, int depth)
{
    return search_follow(moment, record_way(record).moves, depth);
}

Label record_value(const Moment *moment, const Record *record)
{
    return bound_label(moment->input, record->value, record->bound);
}

Ink record_ink(const Moment *moment, const Record *record)
{
    const Ink with = record == table_stored(moment)          ? solid(ROLE_FOCUS)
                     : record == table_found(moment)         ? solid(ROLE_SOURCE)
                     : stamp_shows(record->replaced, moment) ? ink(ROLE_PRUNED)
                                                             : ink(ROLE_STRONG);
    return about(with, FIRST_RECORD_SUBJECT + (Subject)(record - table_memory(moment)->records));
}

Label table_name_way(const Moment *moment, Line way)
{
    Label names = {""};
    SearchNode node = search_root(moment);
    for (int i = 0; i < way.length; node = search_child(moment, &node, way.moves[i++]))
        names = label("%s%s%s", names.text, i > 0 ? " → " : "",
                      search_move_name(moment->input, &node, way.moves[i]).text);
    return names;
}
