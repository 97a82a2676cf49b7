/* The key `levels`. */
#include "lessons/minimax/tree_game.h"

#include "base/language.h"

static const char *const words[] = {
    [MOVER_MAX] = "max", [MOVER_MIN] = "min", [MOVER_CHANCE] = "chance"};

bool levels_read(const char *text, Levels *levels, Error *error)
{
    Span list = span_of(text);
    if (list_count(list) < 1 || list_count(list) > MOST_LEVELS_LISTED)
        return fail_key(error, "levels",
                        PLURAL("levels must list from 1 to %d mover, as in max,min,min",
                               "levels must list from 1 to %d movers, as in max,min,min",
                               MOST_LEVELS_LISTED),
                        MOST_LEVELS_LISTED);
    levels->count = 0;
    for (Span item; list_next(&list, &item);) {
        size_t mover = 0;
        while (mover < COUNT_OF(words) && !span_is(item, words[mover]))
            mover++;
        if (mover == COUNT_OF(words))
            return fail_key(error, "levels", _("a level must be max, min or chance, not %s"),
                            span_quote(item).text);
        levels->movers[levels->count++] = (Mover)mover;
    }
    return true;
}

bool levels_have(const Levels *levels, Mover mover)
{
    for (int i = 0; i < levels->count; i++)
        if (levels->movers[i] == mover)
            return true;
    return false;
}

bool levels_alternate(const Levels *levels)
{
    for (int i = 0; i < levels->count; i++)
        if (levels->movers[i] == levels->movers[(i + 1) % levels->count])
            return false;
    return !levels_have(levels, MOVER_CHANCE);
}

Label levels_label(const Levels *levels, int depth)
{
    Label list = {""};
    for (int i = 0; i < levels->count; i++)
        list = label("%s%s%s", list.text, i > 0 ? "," : "",
                     words[levels->movers[(depth + i) % levels->count]]);
    return list;
}
