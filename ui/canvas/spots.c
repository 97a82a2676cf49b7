#include "ui/canvas/spots.h"

#include <stdlib.h>
#include <string.h>

#include "ui/canvas/writing.h"

enum { LONGEST_TAG = 8 };

/* A block has no ground to colour, and a line would turn into one. */
static bool is_drawing(const Cell *cell)
{
    return cell->ground == GROUND_NONE &&
           (cell->arms || (cell->rune >= U'▀' && cell->rune <= U'▟'));
}

static bool is_mark(const Cell *cell)
{
    return cell->ink.is_solid && cell->rune < 0x80 && cell->rune != 0 &&
           strchr("[]()", (char)cell->rune);
}

/* Large digits are blocks, and would be lost if the blanks between them were lit too. */
static bool has_blocks(Area picture, int y, Subject subject)
{
    for (int x = 0; x < picture.width; x++) {
        const Cell *cell = area_cell(picture, x, y);
        if (cell && cell->ink.subject == subject && is_drawing(cell) && !cell->arms)
            return true;
    }
    return false;
}

static void light_row(Area picture, int y, Subject subject, Role role)
{
    int first = -1;
    int last = -1;
    const bool is_large = has_blocks(picture, y, subject);
    for (int x = 0; x < picture.width; x++) {
        Cell *cell = area_cell(picture, x, y);
        if (!cell || cell->ink.subject != subject)
            continue;
        if (is_mark(cell)) /* of its earlier role */
            cell->rune = ' ';
        cell->ink = (Ink){role, !is_drawing(cell) && (!is_large || cell->ground != GROUND_NONE),
                          .subject = subject};
        if (cell->ink.is_solid && cell->rune != ' ' && cell->ground == GROUND_NONE) {
            first = first < 0 ? x : first;
            last = x;
        }
        if (role == ROLE_FOCUS)
            picture.canvas->cursor = (Point){picture.origin.x + x, picture.origin.y + y};
    }
    /* The marks of draw_tag(), around a short label with room beside it. */
    const Cell *before = area_cell(picture, first - 1, y);
    const Cell *after = area_cell(picture, last + 1, y);
    if (first < 0 || last - first > LONGEST_TAG || !before || !after || before->rune != ' ' ||
        after->rune != ' ')
        return;
    const Rune *marks = tag_marks(role);
    draw_rune(picture, first - 1, y, marks[0], about(solid(role), subject));
    draw_rune(picture, last + 1, y, marks[1], about(solid(role), subject));
}

void light_subject(Area picture, Subject subject, Role role)
{
    for (int y = 0; subject != NO_SUBJECT && y < picture.height; y++)
        light_row(picture, y, subject, role);
}

void quieten(Area picture, Role role)
{
    const Rect seen = picture.clip;
    for (int y = seen.y; y < seen.y + seen.height; y++) {
        for (int x = seen.x; x < seen.x + seen.width; x++) {
            Cell *cell = canvas_cell(picture.canvas, x, y);
            if (cell->ink.role != role)
                continue;
            if (is_mark(cell))
                cell->rune = ' ';
            cell->ink = about(ink(ROLE_STRONG), cell->ink.subject);
        }
    }
}

const Spot *spots_about(Spots spots, Subject subject)
{
    for (size_t i = spots.count; i-- > 0;) /* while they are being found, it is a recent one */
        if (spots.items[i].subject == subject)
            return &spots.items[i];
    return NULL;
}

/* A thing that is drawn in several places is put at the middle of the first. */
static Point middle_of_patch(Area picture, int left, int top, Subject subject)
{
    Point end = {left, top};
    for (const Cell *cell;
         (cell = area_cell(picture, end.x + 1, top)) && cell->ink.subject == subject;)
        end.x++;
    for (const Cell *cell;
         (cell = area_cell(picture, left, end.y + 1)) && cell->ink.subject == subject;)
        end.y++;
    return (Point){picture.origin.x + (left + end.x + 1) / 2, picture.origin.y + (top + end.y) / 2};
}

Spots spots_find(Area picture, Arena *arena)
{
    Spots spots = {0};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            const Cell *cell = area_cell(picture, x, y);
            const Subject subject = cell ? cell->ink.subject : NO_SUBJECT;
            if (subject != NO_SUBJECT && !spots_about(spots, subject))
                APPEND(arena, spots.items, spots.count,
                       (Spot){subject, middle_of_patch(picture, x, y, subject)});
        }
    }
    return spots;
}

/* A row is as far as two columns. Sideways the cursor keeps to its row if it can. */
const Spot *spots_towards(Spots spots, Point from, Point heading)
{
    const Spot *nearest = NULL;
    int least = 0;
    for (size_t i = 0; i < spots.count; i++) {
        const int across = spots.items[i].middle.x - from.x;
        const int down = 2 * (spots.items[i].middle.y - from.y);
        const bool has_heading = heading.x != 0 || heading.y != 0;
        if (has_heading && across * heading.x + down * heading.y <= 0)
            continue;
        const int distance = abs(across) + abs(down) * (heading.x != 0   ? 12
                                                        : heading.y != 0 ? 3
                                                                         : 1);
        if (!nearest || distance < least) {
            nearest = &spots.items[i];
            least = distance;
        }
    }
    return nearest;
}

const Spot *spots_nearest(Spots spots, Point point)
{
    return spots_towards(spots, point, (Point){0, 0});
}
