/* A grid of cells that knows no terminal. A cell holds a role and a subject, never a colour. */
#ifndef UI_CANVAS_CANVAS_H
#define UI_CANVAS_CANVAS_H

#include "figure/ink.h"

/* The squares of a board. What is drawn on a ground leaves it showing. */
typedef enum {
    GROUND_NONE,
    GROUND_LIGHT,
    GROUND_DARK,
    GROUND_LIGHT_SHADED,
    GROUND_DARK_SHADED,
    GROUND_COUNT,
} Ground;

enum { CELL_MARKS = 2 };

typedef struct {
    Ink ink;
    Rune rune;              /* 0 in the second half of a wide character */
    Rune marks[CELL_MARKS]; /* combining characters, or 0 */
    Rune button;            /* the press that a click on it stands for, or 0 */
    Ground ground;
    uint8_t arms; /* the lines that meet here; see lines.c */
} Cell;

typedef struct {
    int x, y, width, height;
} Rect;

typedef enum { AXIS_X, AXIS_Y } Axis;

/* How far the user has panned along one axis, and how far the picture found that it could go. */
typedef struct {
    int presses;
    int least, most;
} Pan;

typedef struct {
    int width, height;
    Cell *cells;
    Arena *scratch;                        /* lives as long as the canvas */
    struct Memo *memo;                     /* optional; outlives the canvas */
    const struct Proofreader *proofreader; /* optional */
    bool is_ascii;
    Pan pan[2];        /* by Axis */
    Rect picture;      /* where a lesson's picture was last drawn */
    Point cursor;      /* on the focus, for screen readers */
    bool shows_cursor; /* only where text is typed */
} Canvas;

/* A part of a canvas with coordinates of its own. What falls outside `clip` is not drawn. */
typedef struct {
    Canvas *canvas;
    int width, height;
    Point origin;
    Rect clip;
} Area;

/* Is told of all text as it is drawn, so that a test can find what is cut or covered. */
typedef struct Proofreader {
    void (*see_text)(void *context, Area area, Point at, Span text, Role role, bool is_shortened);
    void (*see_clearing)(void *context, Area area);
    void *context;
} Proofreader;

Canvas *canvas_new(Arena *arena, Size size, bool is_ascii);
Area canvas_area(Canvas *canvas);

/* Shows nothing but the terminal's own background, in every theme. */
static inline bool cell_is_empty(const Cell *cell)
{
    return cell->rune == ' ' && !cell->marks[0] && !cell->ink.is_solid &&
           cell->ground == GROUND_NONE;
}

/* True only if they do; it does not bother with combining characters. */
static inline bool cells_look_alike(const Cell *a, const Cell *b)
{
    return a->rune == b->rune && !a->marks[0] && !b->marks[0] && a->ink.role == b->ink.role &&
           a->ink.is_solid == b->ink.is_solid && a->ground == b->ground;
}

static inline Cell *canvas_cell(const Canvas *canvas, int x, int y)
{
    return &canvas->cells[y * canvas->width + x];
}

Area area_part(Area area, int x, int y, int width, int height);
Area area_inset(Area area, int columns, int rows);
/* A part in the middle, no larger than the area. */
Area area_centred(Area area, Size size);

/* Each cuts a strip off one side of `rest` and returns it. */
Area cut_top(Area *rest, int rows);
Area cut_bottom(Area *rest, int rows);
Area cut_left(Area *rest, int columns);
Area cut_right(Area *rest, int columns);

/* The part that is on the screen, in the area's own coordinates. */
static inline Rect area_visible(Area area)
{
    return (Rect){area.clip.x - area.origin.x, area.clip.y - area.origin.y, area.clip.width,
                  area.clip.height};
}

/* NULL where the area is not on the screen. */
static inline Cell *area_cell(Area area, int x, int y)
{
    const Rect seen = area_visible(area);
    if (x < seen.x || x >= seen.x + seen.width || y < seen.y || y >= seen.y + seen.height)
        return NULL;
    return canvas_cell(area.canvas, area.origin.x + x, area.origin.y + y);
}

bool area_is_blank(Area area, int x, int y, int width);

/* One character in one cell; in ASCII, its stand-in. */
void draw_rune(Area area, int x, int y, Rune rune, Ink with);
void draw_run(Area area, int x, int y, int length, Rune rune, Ink with);
void area_fill(Area area, Rune rune, Ink with);
void area_set_ground(Area area, Ground ground, Subject subject);
void area_clear(Area area);

/* After the columns from `left` up to `end` have been drawn. */
void area_set_button(Area area, int left, int end, int y, Rune button);

#endif
