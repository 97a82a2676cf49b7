/* Numbers as a row of tiles, or to scale if they are many, with bands of them captioned. */
#ifndef UI_VIEWS_GUESSING_NUMBER_BAR_H
#define UI_VIEWS_GUESSING_NUMBER_BAR_H

#include "lessons/guessing/picture/picture.h"
#include "ui/canvas/writing.h"

enum { BAND_NOTES = 2 };

typedef struct {
    Position numbers;
    Role role;
    Label name, notes[BAND_NOTES];
    Subject subject; /* optional: in place of each number's own */
} Band;

typedef struct {
    Position shown;
    const int *columns;      /* optional: where each number stands */
    Band bands[MAX_ANSWERS]; /* from the left; what lies outside them is grey */
    int count;
    int64_t starred; /* a number to mark, or 0 */
    Position
        offered; /* optional, to scale: each of its pieces has the subject of its last number */
} NumberBar;

/* Whether a bar as wide as the area has a tile for each of these numbers. */
bool number_bar_has_tiles(Area area, Position shown);

/* The column just after a number. */
int number_bar_after(Area area, const NumberBar *bar, int64_t number);

/* The first and the last number, for a bar without tiles. */
void number_bar_draw_ends(Area row, const NumberBar *bar);

/* The last rows take the names of the bands, and so many of their notes. */
void number_bar_draw(Area area, const NumberBar *bar, int notes);

/* The numbers that an answer would leave: "if yes". */
Band band_if(const Split *question, int answer);
Band band_of_possible(Position left);

#endif
