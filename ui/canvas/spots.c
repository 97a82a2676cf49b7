#include "ui/canvas/spots.h"

#include <string.h>

enum { LONGEST_TAG = 8 };

/* A block has no ground to colour, and a line would turn into one. */
static bool is_drawing(const Cell *cell)
{
    return cell->ground == GROUND_NONE &&
           (cell->arms || (cell->rune >= U'▀' && cell->rune <= U'▟'));
}

static void light_row(Area picture, int y, Subject subject, Role role)
{
    int first = -1;
    int last = -1;
    for (int x = 0; x < picture.width; x++) {
        Cell *cell = area_cell(picture, x, y);
        if (!cell || cell->ink.subject != subject)
            continue;
        cell->ink = (Ink){role, !is_drawing(cell), subject};
        if (cell->ink.is_solid && cell->rune != ' ' && cell->ground == GROUND_NONE) {
            first = first < 0 ? x : first;
            last = x;
        }
        if (role == ROLE_FOCUS)
            picture.canvas->cursor = (Point){picture.origin.x + x, picture.origin.y + y};
    }
    /* The marks of draw_tag(), around a short label with room beside it. */
    if (first < 0 || last - first > LONGEST_TAG)
        return;
    for (int side = 0; side < 2; side++) {
        const int x = side == 0 ? first - 1 : last + 1;
        const Cell *cell = area_cell(picture, x, y);
        if (cell && cell->rune == ' ')
            draw_rune(picture, x, y, (role == ROLE_FOCUS ? U"[]" : U"()")[side],
                      about(solid(role), subject));
    }
}

void light_subject(Area picture, Subject subject, Role role)
{
    for (int y = 0; subject != NO_SUBJECT && y < picture.height; y++)
        light_row(picture, y, subject, role);
}

void calm_picture(Area picture)
{
    const Rect seen = picture.clip;
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            Cell *cell = canvas_cell(picture.canvas, x, y);
            if (cell->ink.role != ROLE_FOCUS && cell->ink.role != ROLE_SOURCE)
                continue;
            if (cell->ink.is_solid && cell->rune < 0x80 && cell->rune != 0 &&
                strchr("[]()", (char)cell->rune))
                cell->rune = ' ';
            cell->ink = about(ink(ROLE_STRONG), cell->ink.subject);
        }
    }
}
