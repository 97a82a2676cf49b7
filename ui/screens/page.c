#include "ui/screens/page.h"

#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"

enum {
    SIDE_WIDTH = OUTLINE_MAX_WIDTH + 5,
    SIDE_FROM_WIDTH = 120, /* from this size on, the panels stand beside the picture */
    SIDE_FROM_HEIGHT = 27,
    PANELS_FROM_WIDTH = 76, /* below this size they give way */
    PANELS_FROM_HEIGHT = 22,
    PANEL_ROWS = MAX_GAUGES,
    AMPLE_PICTURE_ROWS = 22, /* a taller picture gives rows to the pseudocode */
    NARRATION_ROWS = 2,
};

void draw_title(Area row, const char *first, const char *second, const char *status)
{
    row = area_inset(row, 1, 0);
    draw_right(row, row.width, 0, status, ink(ROLE_PLAIN));
    cut_right(&row, text_width(row, status) + 2);
    const int x = draw_fitted(row, 0, 0, first, ink(ROLE_ACCENT));
    if (second[0])
        draw_fitted(row, draw_text(row, x, 0, " › ", ink(ROLE_QUIET)), 0, second, ink(ROLE_STRONG));
}

Label join_status(const char *first, const char *second)
{
    return label("%s%s%s", first, first[0] && second[0] ? " · " : "", second);
}

void draw_heading(Area area, const char *heading)
{
    draw_line(area, (Point){0, 0}, (Point){area.width - 1, 0}, pen(STROKE_LIGHT, ROLE_QUIET));
    draw_text(area, 2, 0, label(" %s ", heading).text, ink(ROLE_QUIET));
}

int draw_legend(Area area, const LegendEntry *legend)
{
    const int each = LEGEND_SAMPLE_WIDTH + 1 + LEGEND_MEANING_WIDTH + 1;
    int count = 0;
    while (legend[count].sample)
        count++;
    const int columns = max_int(1, area.width / each);
    const int rows = (count + columns - 1) / columns;
    for (int i = 0; i < count; i++) {
        const int x = i / rows * each;
        draw_tag(area, x + LEGEND_SAMPLE_WIDTH / 2, i % rows, legend[i].sample, legend[i].ink);
        draw_text(area, x + LEGEND_SAMPLE_WIDTH + 1, i % rows, legend[i].meaning, ink(ROLE_PLAIN));
    }
    return rows;
}

/* A long listing turns by pages, like a picture, so that most steps move only the arrow. */
static void draw_code(Area area, const Page *page)
{
    const CodeLine *code = page->scene->lesson->outline(page->moment);
    const int length = code_length(code);
    const int current = code_current_line(code, page->moment);
    const Borrowing *borrowing = page->scene->lesson->borrowing;
    draw_heading(cut_top(&area, 1), borrowing ? borrowing->listing_title : "Algorithm");
    const int turn = max_int(1, area.height - 1);
    const int first = clamp_int((current - 1) / turn * turn, 0, length - area.height);
    for (int i = first; i < length; i++)
        draw_fitted(area, 4, i - first, code[i].text, ink(i == current ? ROLE_FOCUS : ROLE_PLAIN));
    draw_rune(area, 2, current - first, U'▶', ink(ROLE_FOCUS));
    if (first > 0)
        draw_rune(area, 1, 0, U'⋮', ink(ROLE_QUIET));
    if (first + area.height < length)
        draw_rune(area, 1, area.height - 1, U'⋮', ink(ROLE_QUIET));
}

static void draw_gauges(Area area, const Page *page)
{
    Gauges gauges = {0};
    page->scene->lesson->measure(page->moment, &gauges);
    draw_heading(cut_top(&area, 1), "Now");
    int name_width = 0;
    for (size_t i = 0; i < gauges.count; i++)
        name_width = max_int(name_width, text_width(area, gauges.items[i].name));
    for (size_t i = 0; i < gauges.count; i++) {
        draw_text(area, 2, (int)i, gauges.items[i].name, ink(ROLE_QUIET));
        draw_fitted(area, name_width + 4, (int)i, gauges.items[i].value.text, ink(ROLE_PLAIN));
    }
}

/* The rule runs through the heading's row and a row beyond, so that it joins what it meets. */
static void draw_divider(Area area, int x, int from_y)
{
    draw_line(area, (Point){x, from_y}, (Point){x, area.height}, pen(STROKE_LIGHT, ROLE_QUIET));
}

static void draw_panels_below(Area area, const Page *page)
{
    const int code_width = max_int(SIDE_WIDTH, area.width / 2);
    draw_divider(area, code_width, 0);
    draw_code(area_part(area, 0, 0, code_width + 1, area.height), page);
    cut_left(&area, code_width);
    draw_gauges(area, page);
}

static void draw_panels_beside(Area area, const Page *page)
{
    draw_divider(area, 0, 0);
    draw_gauges(cut_top(&area, MAX_GAUGES + 2), page);
    draw_code(cut_top(&area, code_length(page->scene->lesson->outline(page->moment)) + 2), page);

    const LegendEntry *legend = page->picture.view->legend;
    const int rows = draw_legend(area_part(area, 0, 0, area.width, 0), legend) + 1;
    if (rows <= area.height && !(page->shows_note && page->scene->note[0])) {
        area = cut_bottom(&area, rows);
        draw_heading(cut_top(&area, 1), "Legend");
        draw_legend(area_inset(area, 1, 0), legend);
    }
}

/* It lies over the bottom of `area`, and over at least `least_rows` of it. */
static void draw_note(Area area, int least_rows, const char *note)
{
    const int rows = paragraph_height(area_inset(area, 3, 0), note);
    const Area box = cut_bottom(&area, max_int(least_rows, rows + 2));
    area_clear(box);
    draw_frame(box, pen(STROKE_LIGHT, ROLE_ACCENT));
    draw_paragraph(area_centred(area_inset(box, 3, 1), (Size){box.width, rows}), note,
                   ink(ROLE_STRONG));
}

static void draw_timeline(Area area, Step step, Step last)
{
    const double share = last == STEP_LAST ? 0 : last == 0 ? 1 : (double)step / (double)last;
    const int x = (int)(share * (area.width - 1) + 0.5);
    draw_run(area, 0, 0, area.width, U'─', ink(ROLE_QUIET));
    draw_run(area, 0, 0, x, U'━', ink(ROLE_ACCENT));
    draw_rune(area, x, 0, U'●', ink(ROLE_ACCENT));
}

Step timeline_step_at(Area timeline, int x, Step last)
{
    return (Step)((double)x / max_int(1, timeline.width - 1) * (double)last + 0.5);
}

/* A narrow screen has no panels to borrow a third row from. */
static int narration_rows(Area area)
{
    return NARRATION_ROWS + (area.width < PANELS_FROM_WIDTH);
}

static void draw_top_line(Area row, const Page *page)
{
    const Label last = page->last == STEP_LAST ? label("…") : label_number(page->last);
    const Label step = label("step %" PRId64 " of %s", page->moment->step, last.text);
    const Label status = join_status(page->status.text, step.text);
    draw_title(row, page->scene->lesson->title, page->scene->title, status.text);
}

/* Takes the panels' room from `body`. `loan` is what a long narration needs of it. */
static void draw_panels(Area *body, int loan, const Page *page)
{
    Area note_room = area_part(*body, 0, 0, body->width, body->height - loan);
    int note_rows = 0;
    const int height = body->height + NARRATION_ROWS + 2 + page->answer_rows;
    if (body->width >= SIDE_FROM_WIDTH && height >= SIDE_FROM_HEIGHT) {
        cut_right(body, SIDE_WIDTH);
        note_room = cut_right(&note_room, SIDE_WIDTH);
        draw_panels_beside(note_room, page);
        cut_left(&note_room, 1);
    } else if (body->width >= PANELS_FROM_WIDTH && height >= PANELS_FROM_HEIGHT) {
        const int rows = clamp_int(body->height - AMPLE_PICTURE_ROWS, PANEL_ROWS, 2 * PANEL_ROWS);
        Area panels = cut_bottom(body, rows + 1);
        cut_bottom(&panels, loan);
        draw_panels_below(panels, page);
        note_rows = panels.height;
    }
    if (!page->shows_note || !page->scene->note[0])
        return;
    draw_note(note_room, note_rows, page->scene->note);
    if (note_room.width == body->width) /* the picture makes way for a long note */
        *body = cut_top(body, note_room.height - 2 -
                                  paragraph_height(area_inset(note_room, 3, 0), page->scene->note));
}

PageAreas page_draw(Area area, const Page *page)
{
    const Moment *pictured = page->pictured ? page->pictured : page->moment;
    draw_top_line(cut_top(&area, 1), page);
    if (page->is_zoomed) {
        picture_draw(area_inset(area, 1, 0), page->picture, pictured);
        return (PageAreas){.picture = area};
    }

    Text narration = text_new(area.canvas->scratch);
    if (page->narration)
        text_add(&narration, "%s", page->narration);
    else
        page->scene->lesson->narrate(page->moment, &narration);
    const int rows = clamp_int(paragraph_height(area_inset(area, 1, 0), narration.chars),
                               narration_rows(area), area.height / 3);

    const Area answer = area_inset(cut_bottom(&area, page->answer_rows), 1, 0);
    Area body = area;
    cut_bottom(&body, narration_rows(area) + 1);
    draw_panels(&body, rows - narration_rows(area), page);
    picture_draw(area_inset(body, 1, 0), page->picture, pictured);

    Area words = cut_bottom(&area, rows + 1);
    area_clear(words);
    const Area timeline = cut_top(&words, 1);
    draw_timeline(timeline, page->moment->step, page->last);
    draw_paragraph(area_inset(words, 1, 0), narration.chars, ink(page->narration_role));
    return (PageAreas){body, timeline, answer};
}
