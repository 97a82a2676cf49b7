/* A slide of text, laid out: the top line, its heading, and as much of its text as is due. */
#include "ui/screens/page/page.h"

#include "figure/typesetting.h"
#include "ui/canvas/writing.h"
#include "ui/widgets/headline.h"

enum { MARGIN = 4, WIDEST_TEXT = 96, LARGEST_SCALE = 2, MOST_HEADING_ROWS = 4 };

typedef struct {
    const char *heading;
    int scale; /* of a heading in large letters, or 0 */
    Area heading_area, body;
    Typeset set;
    bool is_cut;
} SlideLayout;

static double measure(const void *context, const char *text, unsigned style)
{
    (void)style;
    return text_width(*(const Area *)context, text);
}

/* With a blank row between the items of a list, if there is room. */
static Typeset set_text(Area area, Prose prose, bool is_centred)
{
    TypeArea type_area = {measure, &area, area.width, 1, 1, is_centred};
    const Typeset airy = typeset(prose, type_area, area.canvas->scratch);
    type_area.item_gap = 0;
    return airy.height <= area.height ? airy : typeset(prose, type_area, area.canvas->scratch);
}

static Area text_column(Area area)
{
    return area_centred(area, (Size){min_int(WIDEST_TEXT, area.width - 2 * MARGIN), area.height});
}

static bool lay_out_large(Area area, Prose body, bool is_title, int scale, SlideLayout *layout)
{
    const int rows = headline_height(area_inset(area, 1, 0), layout->heading, scale);
    Area rest = area;
    cut_top(&rest, rows + 1);
    const Typeset set = set_text(text_column(rest), body, is_title);
    const int spare = area.height - rows - 1 - (int)set.height;
    if (rows == 0 || spare < 0)
        return false;
    cut_top(&area, is_title ? max_int(0, spare / 2 - 1) : 0);
    layout->heading_area = area_inset(cut_top(&area, rows), 1, 0);
    cut_top(&area, 1 + (spare > 1));
    layout->body = text_column(area);
    layout->scale = scale;
    layout->set = set;
    return true;
}

static SlideLayout lay_out(Area area, Prose prose)
{
    const bool wants_large = prose.blocks->kind == PROSE_HEADING && prose.blocks->level == 1;
    const bool is_title = prose_is_title(prose);
    SlideLayout layout = {.heading = prose_take_heading(&prose, area.canvas->scratch)};
    for (int scale = LARGEST_SCALE; wants_large && scale > 0; scale--)
        if (lay_out_large(area, prose, is_title, scale, &layout))
            return layout;
    area = text_column(area);
    cut_top(&area, 1 + max_int(0, area.height - 26) / 4);
    const int rows = paragraph_height(area, layout.heading);
    layout.is_cut = rows > MOST_HEADING_ROWS;
    layout.heading_area = cut_top(&area, rows > 0 ? min_int(rows, MOST_HEADING_ROWS) + 1 : 0);
    layout.set = set_text(area_part(area, 0, 0, area.width, area.height - 1), prose, false);
    cut_top(&area, rows > 0 && layout.set.height < area.height);
    layout.body = area;
    return layout;
}

static void draw_slide_heading(const SlideLayout *layout)
{
    Area area = layout->heading_area;
    if (layout->scale > 0) {
        headline_draw(area, layout->heading, layout->scale, ink(ROLE_ACCENT));
        return;
    }
    draw_run(cut_bottom(&area, 1), 0, 0, area.width, U'━', ink(ROLE_ACCENT));
    draw_paragraph(area, layout->heading, ink(ROLE_STRONG));
}

/* A terminal has no italics, and all its letters are those of code, so colour stands for both. */
static Role role_of(const SetLine *line, const Phrase *phrase)
{
    if (line->kind != SET_TEXT)
        return line->kind == SET_CODE ? ROLE_PLAIN : ROLE_ACCENT;
    return phrase->style & STYLE_STRONG     ? ROLE_STRONG
           : phrase->style & STYLE_EMPHASIS ? ROLE_SOURCE
           : phrase->style & STYLE_CODE     ? ROLE_PENDING
                                            : ROLE_PLAIN;
}

static void draw_set_line(Area body, const SetLine *line, Showing showing)
{
    int x = (int)line->x;
    const int y = (int)(line->y - showing.top);
    if (line->kind == SET_RULE)
        draw_run(body, x, y, (int)line->width, U'─', ink(ROLE_QUIET));
    else if (line->kind == SET_QUOTE_BAR)
        draw_rune(body, x, y, U'┃', ink(ROLE_ACCENT));
    else if (line->kind == SET_CODE_BAR)
        draw_rune(body, x, y, U'│', ink(ROLE_QUIET));
    for (size_t i = 0; i < line->words.count && line->words.items[i].pauses <= showing.pauses; i++)
        x = draw_text(body, x, y, line->words.items[i].text,
                      ink(role_of(line, &line->words.items[i])));
}

SlideState slide_page_draw(Area area, const SlidePage *page)
{
    const Area top = cut_top(&area, 1);
    SlideLayout layout = lay_out(area, page->prose);
    if (page->skips_pauses)
        typeset_drop_pauses(&layout.set);
    const bool repeats_title = layout.scale == 0 || strcmp(page->title, layout.heading) == 0;
    draw_title(top, page->title, repeats_title ? "" : layout.heading, page->status);
    draw_slide_heading(&layout);

    const Area body = layout.body;
    const Showings showings = typeset_showings(&layout.set, body.height, area.canvas->scratch);
    const size_t index = min_size(page->showing, showings.count - 1);
    const Showing showing = showings.items[index];
    for (size_t i = 0; i < layout.set.count; i++)
        if (showing_holds(showing, body.height, &layout.set.lines[i]))
            draw_set_line(body, &layout.set.lines[i], showing);
    if (showing.top > 0)
        draw_rune(area, area.width - 2, body.origin.y - area.origin.y, U'▲', ink(ROLE_ACCENT));
    if (layout.set.height > showing.top + body.height)
        draw_rune(area, area.width - 2, area.height - 1, U'▼', ink(ROLE_ACCENT));
    return (SlideState){index, showings.count, showing.pauses,
                        .is_too_long = layout.set.height > body.height,
                        .is_too_wide = layout.set.is_too_wide || layout.is_cut};
}
