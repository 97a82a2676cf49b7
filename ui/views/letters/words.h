/* The dictionary as a table: each word, its points, and who gets it. */
#ifndef UI_VIEWS_LETTERS_WORDS_H
#define UI_VIEWS_LETTERS_WORDS_H

#include "lessons/letters/letters.h"
#include "ui/canvas/canvas.h"

/* The columns that all the words need in so many rows. */
int word_list_width(const LettersGame *game, int rows);
/* What its headings take. */
int word_list_least_width(void);

void word_list_draw(Area area, const LettersGame *game, const LettersPosition *position);

#endif
