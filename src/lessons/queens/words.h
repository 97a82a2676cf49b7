/* The queens in words. A variable is a column, and its value is a row. */
#ifndef LESSONS_QUEENS_WORDS_H
#define LESSONS_QUEENS_WORDS_H

#include "backtrack/words.h"

/* They depend on whether the board fills up from the left. */
const PuzzleWords *queens_words(bool is_in_order, Arena *arena);

void queens_state_problem(const void *input, Text *text);

/* "c4". */
Label square_name(Choice square);

#endif
