#include "ui/screens/page/page.h"

#include "base/language.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"

enum {
    SIDE_WIDTH = OUTLINE_MAX_WIDTH + 5,
    SIDE_FROM_WIDTH = 120, /* from this size on, the panels stand beside the picture */
    SIDE_FROM_HEIGHT = 27,
    SOURCE_SIDE_WIDTH = SOURCE_MAX_WIDTH + 7,
    PICTURE_WIDTH = 78, /* on a projector */
    PICTURE_ROWS = 13,
    PANELS_FROM_WIDTH = 76, /* below this size they give way */
    PANELS_FROM_HEIGHT = 22,
    PROBLEM_ROW_FROM_HEIGHT = 24,
    PANEL_ROWS = MAX_GAUGES,
    GAUGE_ROWS_BESIDE = MAX_GAUGES + 2,
    AMPLE_PICTURE_ROWS = 22, /* a taller picture gives rows to the pseudocode */
    NARRATION_ROWS = 2,
};

static void draw_gauges(Area area, const Page *page)
{
    Gauges gauges = {0};
    page->scene->lesson->measure(page->moment, &gauges);
    draw_heading(cut_top(&area, 1), _("Now"));
    int name_width = 0;
    for (size_t i = 0; i < gauges.count; i++)
        name_width = max_int(name_width, text_width(area, _(gauges.items[i].name)));
    for (size_t i = 0; i < gauges.count; i++) {
        draw_text(area, 2, (int)i, _(gauges.items[i].name), ink(ROLE_QUIET));
        draw_fitted(area, name_width + 4, (int)i, gauges.items[i].value.text, ink(ROLE_PLAIN));
    }
}

/* The rule runs through the heading's row and a row beyond, so that it joins what it meets. */
static void draw_divider(Area area, int x, int from_y)
{
    draw_line(area, (Point){x, from_y}, (Point){x, area.height}, pen(STROKE_LIGHT, ROLE_QUIET));
}

static CodePanel code_in_detail(Area area, const Page *page, Detail detail)
{
    return code_panel(page->scene->lesson, page->moment, detail, area.canvas->scratch);
}

/* What the user chose; failing that, the whole pseudocode if so many rows can hold it. */
static CodePanel choose_code(Area area, const Page *page, int rows)
{
    const CodePanel code =
        code_in_detail(area, page, page->code.is_chosen ? page->code.detail : DETAIL_WHOLE);
    return page->code.is_chosen || code.count <= rows ? code
                                                      : code_in_detail(area, page, DETAIL_OUTLINE);
}

static void draw_code(Area area, const CodePanel *code, Page *page)
{
    code_panel_draw(area, code, &page->code, page->shows_code_keys);
}

/* On a projector the picture has no row to spare, so there the problem heads the panels. */
static bool has_problem_in_rule(Area area, const Page *page)
{
    return area.width >= PANELS_FROM_WIDTH && area.height >= PANELS_FROM_HEIGHT &&
           area.height - page->answer_rows < PROBLEM_ROW_FROM_HEIGHT &&
           !(page->code.is_chosen && page->code.detail != DETAIL_OUTLINE);
}

/* Takes its room from the bottom of `body`, and returns it. */
static Area draw_panels_below(Area *body, int loan, Page *page)
{
    const int spare_rows = body->height - AMPLE_PICTURE_ROWS;
    const int most_rows = body->height / 2 - 1; /* that the picture can be made to give up */
    const CodePanel code = choose_code(*body, page, max_int(PANEL_ROWS, spare_rows));
    int rows = clamp_int(spare_rows, PANEL_ROWS, 2 * PANEL_ROWS);
    bool has_gauges = code.detail != DETAIL_SOURCE && body->width >= PANELS_FROM_WIDTH;
    if (code.detail == DETAIL_WHOLE && code.count > rows) {
        has_gauges &= code.count <= max_int(most_rows, body->height - 1 - PICTURE_ROWS);
        rows = has_gauges ? code.count : code_panel_rows(&code, body->width);
    }
    if (code.detail == DETAIL_SOURCE || !has_gauges)
        rows = min_int(code.detail == DETAIL_SOURCE ? code.count : rows, most_rows);

    Area panels = cut_bottom(body, rows + 1);
    cut_bottom(&panels, loan);
    if (!has_gauges) {
        draw_code(panels, &code, page);
        return panels;
    }
    const int code_width = max_int(SIDE_WIDTH, panels.width / 2);
    draw_divider(panels, code_width, 0);
    draw_code(area_part(panels, 0, 0, code_width + 1, panels.height), &code, page);
    draw_gauges(area_part(panels, code_width, 0, panels.width - code_width, panels.height), page);
    return panels;
}

static void draw_panels_beside(Area area, Page *page)
{
    const CodePanel code = choose_code(area, page, area.height - GAUGE_ROWS_BESIDE - 1);
    draw_divider(area, 0, 0);
    draw_gauges(cut_top(&area, GAUGE_ROWS_BESIDE), page);
    draw_code(cut_top(&area, min_int(code.count + 1, area.height)), &code, page);

    const LegendEntry *legend = page->picture.view->legend;
    const int rows = draw_legend(area_part(area, 0, 0, area.width, 0), legend) + 1;
    if (rows <= area.height && !(page->shows_note && page->scene->note[0])) {
        area = cut_bottom(&area, rows);
        draw_heading(cut_top(&area, 1), _("Legend"));
        draw_legend(area_inset(area, 1, 0), legend);
    }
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
    const Label step = label(_("step %" PRId64 " of %s"), page->moment->step, last.text);
    const Label status = join_status(page->status.text, page->hides_step ? "" : step.text);
    draw_title(row, _(page->scene->lesson->title), page->scene->title, status.text);
}

/* Takes the panels' room from `body`. `loan` is what a long narration needs of it. */
static void draw_panels(Area *body, int loan, bool has_problem, Page *page)
{
    Area note_room = area_part(*body, 0, 0, body->width, body->height - loan);
    int note_rows = 0;
    const int height = body->height + NARRATION_ROWS + 2 + page->answer_rows + !has_problem;
    const Detail chosen = page->code.is_chosen ? page->code.detail : DETAIL_OUTLINE;
    const int side_width = chosen == DETAIL_SOURCE ? SOURCE_SIDE_WIDTH : SIDE_WIDTH;
    const int side_from = chosen == DETAIL_SOURCE ? side_width + PICTURE_WIDTH : SIDE_FROM_WIDTH;
    if (body->width >= side_from && height >= SIDE_FROM_HEIGHT) {
        cut_right(body, side_width);
        note_room = cut_right(&note_room, side_width);
        draw_panels_beside(note_room, page);
        cut_left(&note_room, 1);
    } else if ((body->width >= PANELS_FROM_WIDTH && height >= PANELS_FROM_HEIGHT) ||
               chosen != DETAIL_OUTLINE) {
        const Area panels = draw_panels_below(body, loan, page);
        note_rows = panels.height;
        if (has_problem)
            draw_problem_in_rule(panels, page->scene);
    } else {
        page->code.detail = DETAIL_OUTLINE;
    }
    if (!page->shows_note || !page->scene->note[0])
        return;
    note_rows = note_draw(note_room, note_rows, page->scene->note, &page->note);
    if (note_room.width == body->width) /* the picture makes way for a long note */
        *body = cut_top(body, note_room.height - note_rows);
}

PageAreas page_draw(Area area, Page page)
{
    const Moment *pictured = page.pictured ? page.pictured : page.moment;
    const Area whole = area;
    draw_top_line(cut_top(&area, 1), &page);
    if (page.is_zoomed) {
        picture_draw(area_inset(area, 1, 0), page.picture, pictured);
        return (PageAreas){.picture = area, .code = page.code};
    }

    const bool is_problem_below = has_problem_in_rule(whole, &page);
    if (!is_problem_below)
        draw_problem(&area, page.scene);

    Text narration = text_new(area.canvas->scratch);
    if (page.narration)
        text_add(&narration, "%s", page.narration);
    else
        scene_narrate(page.scene, page.moment, &narration);
    const int rows = clamp_int(paragraph_height(area_inset(area, 1, 0), narration.chars),
                               narration_rows(area), area.height / 3);

    const Area answer = area_inset(cut_bottom(&area, page.answer_rows), 1, 0);
    Area body = area;
    cut_bottom(&body, narration_rows(area) + 1);
    draw_panels(&body, rows - narration_rows(area), is_problem_below, &page);
    picture_draw(area_inset(body, 1, 0), page.picture, pictured);

    Area words = cut_bottom(&area, rows + 1);
    area_clear(words);
    const Area timeline = cut_top(&words, 1);
    draw_timeline(timeline, page.moment->step, page.last);
    if (page.what_next && page.moment->step == page.last)
        draw_fitted(area_inset(timeline, 2, 0), 0, 0, label(" %s ", page.what_next).text,
                    ink(ROLE_ACCENT));
    draw_paragraph(area_inset(words, 1, 0), narration.chars, ink(page.narration_role));
    return (PageAreas){body, timeline, answer, page.code, page.note};
}
