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
bool guess_pose_game(const Moment *end, Sheet *sheet, Error *error);
bool guess_pose_plan(const Moment *end, Sheet *sheet, Error *error);
void guess_define_halving(Text *text);
/* The questions that were asked, with their answers. */
void guess_list_exchanges(const Guess *game, Text *text);

/* The secrets for which halving hears too many noes. */
SheetQuestion guess_ask_for_fouls(const GuessInput *input, const Sheet *sheet);

/* The most numbers with prices whose table can be filled in a minute or two. */
enum { MOST_PLANNED_UNAIDED = 5 };

/* screen_sheet.c: what a test on the screen asks about the whole game. */
void guess_pose_on_screen(const Moment *end, Sheet *sheet);

/* trials.c: a row for each first question of the cell at hand, with the cells that it leads to. */
Part guess_trials_part(TableView view, const Figure *figure);

#endif
