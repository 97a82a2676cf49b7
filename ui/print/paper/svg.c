#include "ui/print/paper/paper.h"

#include <math.h>

#include "ui/print/cells.h"

enum { MARGIN = 6 };

uint32_t palette_colour(Palette palette, Tone tone)
{
    const uint32_t colour = tone_colour(tone, palette == PALETTE_DARK);
    const uint32_t grey =
        (30 * (colour >> 16) + 59 * (colour >> 8 & 0xFF) + 11 * (colour & 0xFF)) / 100;
    return palette == PALETTE_GREY ? grey * 0x010101 : colour;
}

Label coordinate(double value)
{
    return label_decimal(llround(10 * value), 1);
}

Leaf leaf_around(const Sketch *sketch, const char *title)
{
    const Vector size = sketch_size(sketch);
    Leaf leaf = {sketch_new(sketch->purpose, sketch->arena),
                 {ceil(size.x) + 2 * MARGIN, ceil(size.y) + 2 * MARGIN},
                 title};
    sketch_place(&leaf.sketch, sketch, (Vector){MARGIN, MARGIN}, 1);
    return leaf;
}

static void add_tones(const Element *element, Palette palette, Text *svg)
{
    if (palette == PALETTE_CLASSES) {
        text_add(svg, " class='f%d s%d'", (int)element->fill, (int)element->stroke);
    } else {
        text_add(svg, element->fill ? " fill='" PRI_COLOUR "'" : " fill='none'",
                 palette_colour(palette, element->fill));
        if (element->stroke)
            text_add(svg, " stroke='" PRI_COLOUR "'", palette_colour(palette, element->stroke));
    }
    if (element->stroke)
        text_add(svg, " stroke-width='%s'", coordinate(element->width).text);
    if (element->stroke && element->is_dashed)
        text_add(svg, " stroke-dasharray='4 3'");
}

static void add_shape_of(const Element *element, Text *svg)
{
    static const char *const anchors[] = {
        [ALIGN_MIDDLE] = "middle", [ALIGN_START] = "start", [ALIGN_END] = "end"};
    const Vector *at = element->points;
    if (element->kind == ELEMENT_TEXT) {
        text_add(svg, "<text x='%s' y='%s' font-size='%s' text-anchor='%s'%s",
                 coordinate(at->x).text, coordinate(at->y).text, coordinate(element->size).text,
                 anchors[element->alignment], element->is_bold ? " font-weight='bold'" : "");
    } else if (element->kind == ELEMENT_BOX) {
        const Vector size = {fmax(0, at[1].x - at[0].x), fmax(0, at[1].y - at[0].y)};
        text_add(svg, "<rect x='%s' y='%s' width='%s' height='%s'", coordinate(at->x).text,
                 coordinate(at->y).text, coordinate(size.x).text, coordinate(size.y).text);
        if (element->radius > 0)
            text_add(svg, " rx='%s'",
                     coordinate(fmin(element->radius, fmin(size.x, size.y) / 2)).text);
    } else {
        text_add(svg, element->kind == ELEMENT_LINE ? "<polyline points='" : "<polygon points='");
        for (size_t i = 0; i < element->count; i++)
            text_add(svg, "%s%s,%s", i > 0 ? " " : "", coordinate(at[i].x).text,
                     coordinate(at[i].y).text);
        text_add(svg, "'");
    }
}

static void add_phrases(Phrases phrases, Text *svg)
{
    for (size_t i = 0; i < phrases.count; i++) {
        const unsigned style = phrases.items[i].style;
        text_add(svg, "<tspan%s%s%s>", style & STYLE_EMPHASIS ? " font-style='italic'" : "",
                 style & STYLE_STRONG ? " font-weight='bold'" : "",
                 style & STYLE_CODE ? " font-family='DejaVu Sans Mono, monospace'" : "");
        for (; i < phrases.count && phrases.items[i].style == style; i++)
            add_escaped(svg, phrases.items[i].text);
        i--;
        text_add(svg, "</tspan>");
    }
}

void element_to_svg(const Element *element, Palette palette, Text *svg)
{
    add_shape_of(element, svg);
    add_tones(element, palette, svg);
    if (palette == PALETTE_CLASSES && element->subject)
        text_add(svg, " data-s='%" PRIx64 "'", element->subject);
    text_add(svg, element->phrases.count > 0 ? " xml:space='preserve'>"
                  : element->text            ? ">"
                                             : "/>");
    if (element->text) {
        add_escaped(svg, element->phrases.count > 0 ? "" : element->text);
        add_phrases(element->phrases, svg);
        text_add(svg, "</text>");
    }
}

void leaf_to_svg(const Leaf *leaf, Palette palette, Text *svg)
{
    const Label width = coordinate(leaf->size.x);
    const Label height = coordinate(leaf->size.y);
    text_add(svg,
             "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='%s' height='%s' viewBox='0 "
             "0 %s %s' "
             "font-family='DejaVu Sans, Verdana, sans-serif' stroke-linejoin='round'>\n<title>",
             width.text, height.text, width.text, height.text);
    add_escaped(svg, leaf->title);
    text_add(svg, "</title>\n<desc>");
    add_escaped(svg, leaf->sketch.content.chars);
    text_add(svg, "</desc>\n<rect width='%s' height='%s' fill='" PRI_COLOUR "'/>\n", width.text,
             height.text, palette_colour(palette, TONE_PAPER));
    for (size_t i = 0; i < leaf->sketch.count; i++) {
        element_to_svg(&leaf->sketch.elements[i], palette, svg);
        text_add(svg, "\n");
    }
    text_add(svg, "</svg>\n");
}
