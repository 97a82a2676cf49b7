/* One position of the letters game: the pile between the two hands, and the dictionary. */
#ifndef UI_VIEWS_LETTERS_TABLE_H
#define UI_VIEWS_LETTERS_TABLE_H

#include "lessons/letters/letters.h"
#include "ui/canvas/canvas.h"

typedef struct {
    const LettersGame *game;
    LettersPosition position;
    LetterSet fresh;  /* the letters that were just taken */
    LetterSet told;   /* the one in the pile whose value is the reason for this step */
    Subject moves[2]; /* in play: what the two letters on offer stand for */
} LettersTable;

/* Takes its room from the left of `rest`, or from the top when that is tall. */
void letters_table_draw(Area *rest, const LettersTable *table);

/* With all of the area to itself. */
void letters_table_fill(Area area, const LettersTable *table);

#endif
