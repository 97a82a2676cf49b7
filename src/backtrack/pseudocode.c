/* The outline and the whole pseudocode of the three searches. */
#include "backtrack/lesson.h"

#include "base/language.h"

const CodeLine *backtrack_outline(const Moment *moment)
{
    static const CodeLine plain[] = {
        {N_("fill(): if all are filled, a solution"), AT(BACKTRACK_START) | AT(BACKTRACK_SOLUTION)},
        {N_("  each value: if it conflicts, skip it"), AT(BACKTRACK_CONFLICT)},
        {N_("    place it; fill()"), AT(BACKTRACK_PLACE)},
        {N_("    take it back"), AT(BACKTRACK_TAKE_BACK)},
        {N_("  no value is left: go back"), AT(BACKTRACK_DEAD_END)},
        {0},
    };
    static const CodeLine forward[] = {
        {N_("fill(): if all are filled, a solution"), AT(BACKTRACK_START) | AT(BACKTRACK_SOLUTION)},
        {N_("  each value: place it, remove conflicts"), AT(BACKTRACK_PLACE)},
        {N_("    fill(), if all still have a value"), AT(BACKTRACK_WIPE_OUT)},
        {N_("    take it back"), AT(BACKTRACK_TAKE_BACK)},
        {N_("  no value is left: go back"), AT(BACKTRACK_DEAD_END)},
        {0},
    };
    static const CodeLine fewest[] = {
        {N_("fill(): if all are filled, a solution"), AT(BACKTRACK_START) | AT(BACKTRACK_SOLUTION)},
        {N_("  pick the one with the fewest values"), AT(BACKTRACK_PICK)},
        {N_("  each value: place it, remove conflicts"), AT(BACKTRACK_PLACE)},
        {N_("    fill(), if all still have a value"), AT(BACKTRACK_WIPE_OUT)},
        {N_("    take it back; after the last, go back"),
         AT(BACKTRACK_TAKE_BACK) | AT(BACKTRACK_DEAD_END)},
        {0},
    };
    static const CodeLine around_it[] = {
        {N_("start with what is given"), 0},
        {N_("fill()"), 0},
        {N_("report what was found"), AT(BACKTRACK_DONE)},
        {0},
    };
    static const CodeLine *const searches[] = {plain, forward, fewest};
    return moment->kind == BACKTRACK_DONE ? around_it
                                          : searches[((const Puzzle *)moment->input)->strategy];
}

Listing backtrack_listing(const void *input)
{
    static const CodeLine plain[] = {
        {N_("backtrack():"), 0},
        {N_("  if all variables have a value:"), 0},
        {N_("    a solution; stop if one is enough"), AT(BACKTRACK_SOLUTION)},
        {N_("  take the next empty variable"), 0},
        {N_("  for each of its values:"), 0},
        {N_("    if it has a conflict: skip it"), AT(BACKTRACK_CONFLICT)},
        {N_("    place the value"), AT(BACKTRACK_PLACE)},
        {N_("    backtrack()"), 0},
        {N_("    take the value back"), AT(BACKTRACK_TAKE_BACK)},
        {N_("  no value is left: a dead end"), AT(BACKTRACK_DEAD_END)},
        {N_("start: backtrack()"), AT(BACKTRACK_START)},
        {N_("report what was found"), AT(BACKTRACK_DONE)},
        {0},
    };
    static const CodeLine forward[] = {
        {N_("backtrack():"), 0},
        {N_("  if all variables have a value:"), 0},
        {N_("    a solution; stop if one is enough"), AT(BACKTRACK_SOLUTION)},
        {N_("  take the next variable, or else the"), AT(BACKTRACK_PICK)},
        {N_("    one with the fewest values left"), 0},
        {N_("  for each value that it has left:"), 0},
        {N_("    place it; remove conflicts"), AT(BACKTRACK_PLACE)},
        {N_("    if a variable has none left: fail"), AT(BACKTRACK_WIPE_OUT)},
        {N_("    else: backtrack()"), 0},
        {N_("    take the value back"), AT(BACKTRACK_TAKE_BACK)},
        {N_("  no value is left: a dead end"), AT(BACKTRACK_DEAD_END)},
        {N_("start: backtrack()"), AT(BACKTRACK_START)},
        {N_("report what was found"), AT(BACKTRACK_DONE)},
        {0},
    };
    if (looks_ahead(input))
        return (Listing){forward, .files = {"src/backtrack/forward.c"}};
    return (Listing){plain, .files = {"src/backtrack/algorithm.c"}};
}
