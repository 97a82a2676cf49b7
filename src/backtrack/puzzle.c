#include "backtrack/puzzle.h"

int assignment_find(const Assignment *assignment, int variable)
{
    int index = 0;
    while (index < assignment->count && assignment->variables[index] != variable)
        index++;
    return index;
}

int first_open_variable(const Assignment *assignment)
{
    int variable = 0;
    while (assignment_find(assignment, variable) < assignment->count)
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

Subject branch_subject(const Assignment *branch)
{
    Subject digits = 0;
    for (int i = 0; i < branch->count; i++)
        digits = digits * (PUZZLE_MAX_VALUES + 1) + branch->values[i] + 1;
    return PUZZLE_ROOT + digits;
}
