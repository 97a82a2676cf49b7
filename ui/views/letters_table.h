/* One position of the letters game: the pile between the two hands, and the dictionary. */
#ifndef UI_VIEWS_LETTERS_TABLE_H
#define UI_VIEWS_LETTERS_TABLE_H

#include "lessons/games/letters_rules.h"
#include "ui/canvas/canvas.h"

typedef struct {
    const LettersGame *game;
    LettersPosition position;
    LetterSet fresh; /* the letters that this step took */
} LettersTable;

/* Takes its room from the left of `rest`, or from the top when that is tall. */
void letters_table_draw(Area *rest, const LettersTable *table);

static inline Role hand_role(Hand hand)
{
    return hand == HAND_MAX ? ROLE_FIRST : ROLE_SECOND;
}

/* These lie beyond the subjects of the search tree. */
static inline Subject letter_subject(int place)
{
    return ((Subject)1 << 32) + (Subject)place;
}

static inline Subject word_subject(size_t word)
{
    return letter_subject(LETTERS_MAX_PILE) + word;
}

#endif
