#include "ui/screens/page/page.h"

#include <string.h>

#include "base/language.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"

void draw_title(Area row, const char *first, const char *second, const char *status)
{
    row = area_inset(row, 1, 0);
    draw_right(row, row.width, 0, status, ink(ROLE_PLAIN));
    cut_right(&row, text_width(row, status) + 2);
    if (strcmp(first, second) == 0)
        second = "";
    if (second[0] && text_width(row, label("%s › %s", first, second).text) > row.width) {
        draw_fitted(row, 0, 0, second, ink(ROLE_STRONG));
        return;
    }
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

static const char *problem_of(const Scene *scene, Arena *arena)
{
    Text problem = text_new(arena);
    scene->lesson->state_problem(scene->input, &problem);
    return problem.chars;
}

void draw_problem(Area *rest, const Scene *scene)
{
    const char *problem = problem_of(scene, rest->canvas->scratch);
    const int rows = clamp_int(paragraph_height(area_inset(*rest, 1, 0), problem), 1, 2);
    draw_paragraph(area_inset(cut_top(rest, rows), 1, 0), problem, ink(ROLE_ACCENT));
}

void draw_problem_in_rule(Area area, const Scene *scene)
{
    const Area row = cut_top(&area, 1);
    draw_run(row, 0, 0, row.width, U'─', ink(ROLE_QUIET));
    draw_fitted(area_inset(row, 2, 0), 0, 0,
                label(" %s ", problem_of(scene, row.canvas->scratch)).text, ink(ROLE_ACCENT));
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
        draw_tag(area, x + LEGEND_SAMPLE_WIDTH / 2, i % rows, _(legend[i].sample), legend[i].ink);
        draw_text(area, x + LEGEND_SAMPLE_WIDTH + 1, i % rows, _(legend[i].meaning),
                  ink(ROLE_PLAIN));
    }
    return rows;
}
