#include "backtrack/lesson.h"

#include "base/language.h"

bool backtrack_give(Puzzle *puzzle, Choice choice, const char *key, Error *error)
{
    const int conflict = puzzle_conflict(puzzle, &puzzle->given, choice);
    if (conflict != NO_CONFLICT)
        return fail_key(error, key, _("the givens %s and %s conflict with each other"),
                        choice_name(puzzle, choice_at(&puzzle->given, conflict)).text,
                        choice_name(puzzle, choice).text);
    assignment_add(&puzzle->given, choice);
    return true;
}
