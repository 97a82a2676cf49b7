/* A picture in real coordinates: a short list of lines, polygons, boxes and text. */
#ifndef UI_PRINT_PAINTERS_SKETCH_H
#define UI_PRINT_PAINTERS_SKETCH_H

#include "figure/figure.h"
#include "input/markdown/prose.h"

/* In pixels of a web page, with y downward. No text is smaller than SMALL_TEXT. */
enum { SMALL_TEXT = 13, NORMAL_TEXT = 15, LARGE_TEXT = 19 };

typedef struct {
    double x, y;
} Vector;

typedef struct {
    double left, top, right, bottom;
} Bounds;

/* A colour by its use: TONE_INK + role is for lines and text, and TONE_TINT + role lies behind. */
typedef enum {
    TONE_NONE,
    TONE_PAPER,
    TONE_SHADE, /* the dark squares of a board */
    TONE_RULE,  /* faint lines */
    TONE_ANSWER,
    TONE_INK,
    TONE_TINT = TONE_INK + ROLE_COUNT,
    TONE_COUNT = TONE_TINT + ROLE_COUNT,
} Tone;

/* 0xRRGGBB. */
uint32_t tone_colour(Tone tone, bool is_dark);

typedef enum { ELEMENT_LINE, ELEMENT_POLYGON, ELEMENT_BOX, ELEMENT_TEXT } ElementKind;
typedef enum { ALIGN_MIDDLE, ALIGN_START, ALIGN_END } Alignment;

typedef struct {
    ElementKind kind;
    /*
     * A box has two opposite corners, and a text the point on its baseline that it is aligned to.
     */
    Vector *points;
    size_t count;
    Tone stroke, fill; /* a text has only a fill */
    double width;      /* of the stroke */
    bool is_dashed;
    double radius; /* of a box's corners; a circle is a square with the largest */
    const char *text;
    Phrases phrases; /* optional, and not copied: the text in its styles, for SVG */
    double size;
    bool is_bold;
    Alignment alignment;
    Subject subject;
} Element;

typedef enum { SKETCH_STEP, SKETCH_SHEET, SKETCH_KEY } SketchPurpose;

/* Later elements lie on top. */
typedef struct {
    Arena *arena;
    SketchPurpose purpose;
    Element *elements;
    size_t count;
    Bounds bounds;    /* round all of them, and round any room that is kept free */
    Text content;     /* the same in words, a line for each row or node, for those who cannot see */
    bool is_abridged; /* something too large was folded or cut */
} Sketch;

Sketch sketch_new(SketchPurpose purpose, Arena *arena);

/* Copies the points and the text. */
void sketch_add(Sketch *sketch, Element element);
void sketch_keep_room(Sketch *sketch, Bounds room);

/* Adds all of `part`, with its top left corner at `corner`. */
void sketch_place(Sketch *sketch, const Sketch *part, Vector corner, double scale);

static inline Vector sketch_size(const Sketch *sketch)
{
    const Bounds bounds = sketch->bounds;
    if (bounds.right < bounds.left)
        return (Vector){0, 0};
    return (Vector){bounds.right - bounds.left, bounds.bottom - bounds.top};
}

static inline Bounds bounds_around(Vector middle, Vector size)
{
    return (Bounds){middle.x - size.x / 2, middle.y - size.y / 2, middle.x + size.x / 2,
                    middle.y + size.y / 2};
}

static inline bool bounds_meet(Bounds a, Bounds b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline Vector vector_between(Vector from, Vector to, double share)
{
    return (Vector){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/*
 * No font is at hand, so this is an estimate: about right for DejaVu Sans, ample for most others.
 */
double measure_text(const char *text, double size, bool is_bold);
Bounds element_bounds(const Element *element);

typedef struct {
    double size;
    Tone tone;
    bool is_bold;
    Alignment alignment;
} Lettering;

/* `at.y` is the middle of its height. */
void sketch_text(Sketch *sketch, Vector at, const char *text, Lettering style, Subject subject);

/* Wraps at `width` and at \n, from the top at `at.y`. Returns the y under it. */
double sketch_paragraph(Sketch *sketch, Vector at, double width, const char *text, Lettering style);

#endif
