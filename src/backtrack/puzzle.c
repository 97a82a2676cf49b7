#include "backtrack/puzzle.h"

#include <string.h>

int assignment_find(const Assignment *assignment, int variable)
{
    const uint8_t *found = variable < 0 || variable > UINT8_MAX
                               ? NULL
                               : memchr(assignment->variables, variable, (size_t)assignment->count);
    return found ? (int)(found - assignment->variables) : assignment->count;
}

int nth_open_variable(const Assignment *assignment, int n)
{
    int variable = 0;
    while (!is_open(assignment, variable) || n-- > 0)
        variable++;
    return variable;
}

int puzzle_conflict(const Puzzle *puzzle, const Assignment *assignment, Choice choice)
{
    int index = assignment_find(assignment, choice.variable) - 1;
    while (index != NO_CONFLICT && !puzzle->conflict(puzzle, choice_at(assignment, index), choice))
        index--;
    return index;
}

int puzzle_next_value(const Puzzle *puzzle, const Assignment *assignment, Choice from)
{
    while (from.value < puzzle->values && puzzle_conflict(puzzle, assignment, from) != NO_CONFLICT)
        from.value++;
    return from.value;
}

ValueSet puzzle_values_left(const Puzzle *puzzle, const Assignment *assignment, int variable)
{
    ValueSet left = 0;
    for (int value = 0; value < puzzle->values; value++)
        left |= (ValueSet)(puzzle_conflict(puzzle, assignment, (Choice){variable, value}) ==
                           NO_CONFLICT)
                << value;
    return left;
}

int puzzle_count_left(const Puzzle *puzzle, const Assignment *assignment, int variable)
{
    return __builtin_popcount(puzzle_values_left(puzzle, assignment, variable));
}

int puzzle_next_variable(const Puzzle *puzzle, const Assignment *assignment)
{
    int best = first_open_variable(assignment);
    if (puzzle->strategy != STRATEGY_FEWEST)
        return best;
    int least = INT32_MAX;
    for (int variable = best; variable < puzzle->variables; variable++) {
        if (!is_open(assignment, variable))
            continue;
        const int left = puzzle_count_left(puzzle, assignment, variable);
        best = left < least ? variable : best;
        least = min_int(least, left);
    }
    return best;
}

int puzzle_stuck_variable(const Puzzle *puzzle, const Assignment *assignment)
{
    for (int variable = 0; variable < puzzle->variables; variable++)
        if (is_open(assignment, variable) && !puzzle_values_left(puzzle, assignment, variable))
            return variable;
    return NO_VARIABLE;
}

Subject branch_subject(const Puzzle *puzzle, const Assignment *branch)
{
    Subject digits = 0;
    for (int i = puzzle->given.count; i < branch->count; i++)
        digits = digits * (PUZZLE_MAX_VALUES + 1) + branch->values[i] + 1;
    return PUZZLE_ROOT + digits;
}
