/* The letters game as one to search, for MAX's score minus MIN's. A position is a LettersPosition.
 */
#ifndef LESSONS_LETTERS_RULES_H
#define LESSONS_LETTERS_RULES_H

#include "lessons/letters/pile.h"
#include "search/nodes.h"

extern const Rules letters_rules;

static inline const LettersGame *letters_game(const Moment *moment)
{
    return ((const SearchInput *)moment->input)->game;
}

static inline const LettersPosition *letters_position(const SearchNode *node)
{
    return (const void *)&node->position;
}

/* Whose hands are on the table: the current node, or at the end the leaf of best play. */
Line letters_line_shown(const Moment *moment);

static inline char letters_best_letter(const Moment *end)
{
    const SearchInput *input = end->input;
    return letters_offer(input->game, input->start, search_result(end)->best);
}

/* The hands at the end of best play. */
LettersPosition letters_best_ending(const Moment *end);

/* Of the whole tree, unpruned. */
int64_t letters_count_nodes(const SearchInput *input);

static inline Subject letter_subject(int place)
{
    return FIRST_OWN_SUBJECT + (Subject)place;
}

static inline Subject word_subject(size_t word)
{
    return letter_subject(LETTERS_MAX_PILE) + word;
}

#endif
