/* A chart, laid out: title, plot, the scene's note and a few words. */
#include "ui/screens/page/page.h"

#include "base/language.h"
#include "ui/canvas/writing.h"
#include "ui/widgets/plot.h"

enum { WORD_ROWS = 2 };

/* The gap at that point, or else the first. */
static const Gap *gap_to_name(const Survey *survey, size_t point)
{
    for (size_t i = 0; i < survey->gap_count; i++)
        if (survey->gaps[i].first <= point && point <= survey->gaps[i].last)
            return &survey->gaps[i];
    return survey->gaps;
}

void chart_page_draw(Area area, const Scene *scene, const Survey *survey, size_t point,
                     const char *status)
{
    draw_title(cut_top(&area, 1), _(scene->lesson->title), scene->title, status);
    Area body = area_inset(area, 1, 0);
    Text words = text_new(area.canvas->scratch);
    const Gap *gap = gap_to_name(survey, point);
    if (gap)
        survey_name_gap(survey, gap, &words);
    else if (scene->note[0])
        text_add(&words, "%s", scene->note);
    else
        survey_explain(survey, &words);

    const int rows = clamp_int(paragraph_height(body, words.chars), WORD_ROWS, body.height / 4);
    draw_paragraph(cut_bottom(&body, rows), words.chars, ink(ROLE_PLAIN));
    draw_run(area, 0, body.height - 1, area.width, U'─', ink(ROLE_QUIET));
    cut_bottom(&body, 1);
    draw_plot(body, &survey->plot, point);
}
