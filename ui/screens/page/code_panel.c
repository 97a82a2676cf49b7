#include "ui/screens/page/page.h"

#include <string.h>

#include "base/language.h"
#include "ui/canvas/writing.h"

enum { MARGIN = 4, SOURCE_MARGIN = 5, COLUMN_WIDTH = PSEUDOCODE_MAX_WIDTH + 3 };

void code_choose_next(CodeChoice *choice)
{
    *choice = (CodeChoice){true, .detail = (Detail)((choice->detail + 1) % DETAIL_COUNT)};
}

static CodePanel pseudocode_panel(const CodeLine *code, Arena *arena)
{
    CodePanel panel = {.count = code_length(code)};
    panel.lines = NEW(arena, const char *, (size_t)panel.count);
    for (int i = 0; i < panel.count; i++)
        panel.lines[i] = code[i].text[0] ? _(code[i].text) : "";
    return panel;
}

static CodePanel source_panel(const Source *source, Arena *arena)
{
    CodePanel panel = {.heading = source->name};
    size_t count = 0;
    for (const char *line = source->text; *line; line += strcspn(line, "\n") + 1)
        APPEND(arena, panel.lines, count, arena_string(arena, line, strcspn(line, "\n")));
    panel.count = (int)count;
    return panel;
}

CodePanel code_panel(const Lesson *lesson, const Moment *moment, Detail detail, Arena *arena)
{
    CodePanel panel;
    if (detail == DETAIL_OUTLINE || !lesson->listing) {
        const CodeLine *outline = lesson->outline(moment);
        panel = pseudocode_panel(outline, arena);
        panel.heading = lesson->drawn_as ? lesson->drawn_as->outline_title : _("Algorithm");
        panel.current = code_current_line(outline, moment);
        return panel;
    }
    if (detail == DETAIL_WHOLE) {
        const Listing listing = lesson->listing(moment->input);
        panel = pseudocode_panel(listing.pseudocode, arena);
        panel.heading = _("The whole algorithm");
        panel.current = listing_current_line(&listing, moment);
    } else {
        panel = source_panel(shown_source(moment->source.file), arena);
        panel.current = moment->source.line - 1;
    }
    panel.detail = detail;
    return panel;
}

int code_panel_rows(const CodePanel *panel, int width)
{
    const bool has_two_columns = panel->detail == DETAIL_WHOLE && width >= 2 * COLUMN_WIDTH;
    return has_two_columns ? (panel->count + 1) / 2 : panel->count;
}

/* Comments, and the calls that only tell the picture, stand back from the algorithm. */
static Role source_role(const char *line)
{
    static const char *const asides[] = {"/*", "* ", "*/", "#", "show_"};
    line += strspn(line, " ");
    for (size_t i = 0; i < COUNT_OF(asides); i++)
        if (strncmp(line, asides[i], strlen(asides[i])) == 0)
            return ROLE_QUIET;
    return strcmp(line, "*") == 0 ? ROLE_QUIET : ROLE_PLAIN;
}

static void draw_code_line(Area row, const CodePanel *panel, int index, int margin)
{
    const bool is_source = panel->detail == DETAIL_SOURCE;
    const Role role = is_source ? source_role(panel->lines[index]) : ROLE_PLAIN;
    if (is_source)
        draw_right(row, margin - 1, 0, label_number(index + 1).text, ink(ROLE_QUIET));
    if (index == panel->current)
        draw_rune(row, margin - 2 - 2 * is_source, 0, U'▶', ink(ROLE_FOCUS));
    draw_fitted(row, margin, 0, panel->lines[index],
                ink(index == panel->current ? ROLE_FOCUS : role));
}

/* The numbers say in which order to read. */
static void draw_two_columns(Area area, const CodePanel *panel, int rows)
{
    for (int i = 0; i < panel->count; i++) {
        const Area row = area_part(area, i / rows * area.width / 2, i % rows, area.width / 2, 1);
        if (i != panel->current)
            draw_right(row, MARGIN - 2, 0, label_number(i + 1).text, ink(ROLE_QUIET));
        draw_code_line(row, panel, i, MARGIN - 1);
    }
}

/*
 * Pseudocode turns by pages, like a picture, so that most steps move only the arrow. A line of C
 * means little without those above it, so there the current one stays below the middle.
 */
static int first_line(const CodePanel *panel, int rows)
{
    const int turn = max_int(1, rows - 1);
    const int first = panel->detail == DETAIL_SOURCE ? panel->current - rows * 2 / 3
                                                     : (panel->current - 1) / turn * turn;
    return clamp_int(first, 0, panel->count - rows);
}

static void draw_one_column(Area area, const CodePanel *panel, CodeChoice *choice)
{
    const bool is_source = panel->detail == DETAIL_SOURCE;
    const int unscrolled = first_line(panel, area.height);
    const int first = clamp_int(unscrolled + choice->scroll, 0, panel->count - area.height);
    choice->scroll = first - unscrolled;
    choice->is_cut = panel->count > area.height;
    for (int i = first; i < min_int(panel->count, first + area.height); i++)
        draw_code_line(area_part(area, 0, i - first, area.width, 1), panel, i,
                       is_source ? SOURCE_MARGIN : MARGIN);
    if (first > 0 && !is_source)
        draw_rune(area, 1, 0, U'⋮', ink(ROLE_QUIET));
    if (first + area.height < panel->count && !is_source)
        draw_rune(area, 1, area.height - 1, U'⋮', ink(ROLE_QUIET));
}

static Label key_name(Action action)
{
    return press_name(key_for(action), true);
}

/* At the right end of what is left of the heading's rule. */
static void draw_key(Area *rule, Label key, const char *meaning)
{
    const int width = text_width(*rule, key.text) + text_width(*rule, meaning) + 3;
    if (width + 1 > rule->width)
        return;
    const Area place = cut_right(rule, width + 1);
    const int x = draw_text(place, 0, 0, label(" %s ", key.text).text, ink(ROLE_ACCENT));
    draw_text(place, x, 0, label("%s ", meaning).text, ink(ROLE_QUIET));
}

void code_panel_draw(Area area, const CodePanel *panel, CodeChoice *choice, bool shows_keys)
{
    static const char *const next_details[DETAIL_COUNT] = {
        [DETAIL_OUTLINE] = N_("all of it"),
        [DETAIL_WHOLE] = N_("the C"),
        [DETAIL_SOURCE] = N_("outline"),
    };
    Area rule = cut_top(&area, 1);
    draw_heading(rule, panel->heading);
    choice->detail = panel->detail;
    choice->is_cut = false;
    if (panel->count > area.height && code_panel_rows(panel, area.width) <= area.height)
        draw_two_columns(area, panel, area.height);
    else
        draw_one_column(area, panel, choice);

    if (!shows_keys)
        return;
    cut_left(&rule, text_width(rule, panel->heading) + 5);
    cut_right(&rule, 1);
    draw_key(&rule, key_name(ACTION_CODE), _(next_details[panel->detail]));
    if (choice->is_cut)
        draw_key(&rule,
                 label("%s %s", key_name(ACTION_CODE_UP).text, key_name(ACTION_CODE_DOWN).text),
                 _("scroll"));
}
