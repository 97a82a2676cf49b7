/* The guessing games on paper: their figures and their sheets. */
#ifndef LESSONS_GUESSING_PAPER_PAPER_H
#define LESSONS_GUESSING_PAPER_PAPER_H

#include "lessons/guessing/picture/picture.h"

/* figure.c */
extern const Illustrator guess_halves_illustrator, guess_thirds_illustrator, guess_bits_illustrator,
    guess_limited_illustrator, guess_cost_illustrator;

/* numbers.c: which are still possible, and what each answer would leave of them. */
Part guess_numbers_part(const Moment *moment, const QuestionTree *tree, const Figure *figure);
/* Those of the questions that tell nothing about the numbers `left` are greyed out. */
Part guess_prices_part(const GuessInput *input, Position left, const Figure *figure);

/* cards.c */
void guess_add_cards(const Moment *moment, Figure *figure);

/* game_sheet.c, for the games without a table, and plan_sheet.c for the others. */
bool guess_pose_game(const Moment *end, const void *layout, Sheet *sheet, Error *error);
bool guess_pose_plan(const Moment *end, const void *layout, Sheet *sheet, Error *error);
/* The questions that were asked, with their answers. */
void guess_list_exchanges(const Guess *game, Text *text);

static inline const char *table_caption(const Table *table, CellContent content)
{
    if (table->prices)
        return content == SHOW_COST ? _("C(i,j): least cost") : _("X(i,j): best x");
    return content == SHOW_COST ? _("M(h,n): questions needed") : _("F(h,n): where to ask");
}

#endif
