/* Sketches, written down as SVG, PDF, PNG or TikZ. None of these lays anything out. */
#ifndef UI_PRINT_PAPER_PAPER_H
#define UI_PRINT_PAPER_PAPER_H

#include "base/poll.h"
#include "ui/print/painters/sketch.h"

/* With PALETTE_CLASSES, a style sheet gives the colours: .f3 fills with tone 3, and .s3 strokes. */
typedef enum { PALETTE_LIGHT, PALETTE_DARK, PALETTE_GREY, PALETTE_CLASSES } Palette;

uint32_t palette_colour(Palette palette, Tone tone);

/* To a tenth of a pixel, with no zeros at its end. */
Label coordinate(double value);

/* A sketch on a sheet of paper, whose top left corner is at 0,0. */
typedef struct {
    Sketch sketch;
    Vector size;
    const char *title;
} Leaf;

/* The smallest leaf that has a narrow margin round the sketch. */
Leaf leaf_around(const Sketch *sketch, const char *title);

void element_to_svg(const Element *element, Palette palette, Text *svg);

/* The svg element, which is a whole file too. */
void leaf_to_svg(const Leaf *leaf, Palette palette, Text *svg);

/* Both through rsvg-convert. */
bool leaf_to_png(const Leaf *leaf, Palette palette, Poll poll, Arena *arena, Span *png,
                 Error *error);
bool leaves_to_pdf(const Leaf *leaves, size_t count, Palette palette, Poll poll, Arena *arena,
                   Span *pdf, Error *error);

/* The body of a TeX file is written first, since its text decides which engine it needs. */
typedef struct {
    Text body;
    Palette palette;
    bool needs_unicode;
} Tex;

/* As text, whatever it holds. */
void tex_add_text(Tex *tex, const char *text);

/* A tikzpicture that defines its own colours, so that it can be copied. */
void tex_add_picture(Tex *tex, const Leaf *leaf, double scale);

/* The whole file. `opening` is its \documentclass, and whatever else that needs. */
const char *tex_finish(const Tex *tex, const char *opening);

#endif
