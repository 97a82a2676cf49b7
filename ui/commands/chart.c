/* algostep chart */
#include <math.h>
#include <unistd.h>

#include "base/language.h"
#include "ui/commands/formats.h"
#include "ui/print/paper/slides.h"

static Label number_cell(double value)
{
    if (isnan(value))
        return (Label){""};
    return fabs(value) < 1e9 ? label_decimal(llround(value * 1e6), 6) : label("%.0f", value);
}

static const char *to_csv(const Survey *survey, Arena *arena)
{
    const Plot *plot = &survey->plot;
    Text csv = text_new(arena);
    add_text_cell(&csv, plot->across);
    for (size_t line = 0; line < survey->chart->line_count; line++) {
        text_add(&csv, ",");
        add_text_cell(&csv, survey->chart->lines[line].header);
    }
    for (size_t i = 0; i < plot->count; i++) {
        text_add(&csv, "\n%" PRId64, plot->places[i]);
        for (size_t line = 0; line < survey->chart->line_count; line++)
            text_add(&csv, ",%s", number_cell(plot->lines[line].values[i]).text);
    }
    text_add(&csv, "\n");
    return csv.chars;
}

static bool write_chart(const Invocation *invocation, const Scene *scene, Format format,
                        Error *error)
{
    Arena *arena = invocation->arena;
    const char *path = output_path(invocation);
    Selection selection = {scene, .progress = invocation->progress};
    if (!selection_choose(&selection, NULL, arena, error))
        return false;
    for (size_t i = 0; i < selection.survey->gap_count; i++) {
        Text gap = text_new(arena);
        survey_name_gap(selection.survey, &selection.survey->gaps[i], &gap);
        invocation_tell(invocation, "%s", gap.chars);
    }
    if (format == FORMAT_TEXT)
        return write_bytes(invocation, path, span_of(to_csv(selection.survey, arena)), error);

    selection.language = scene->language;
    const Document document = {.chapters = &(Chapter){.own = selection}, .count = 1};
    if (format == FORMAT_TEX)
        return write_bytes(
            invocation, path,
            span_of(document_to_tex(&document, true, chosen_palette(invocation), arena)), error);
    const Leaf *leaf = document_leaves(&document, true, arena).items;
    return format == FORMAT_PDF ? write_pdf(invocation, leaf, 1, error)
                                : write_leaf(invocation, leaf, format, path, error);
}

/* The options are the keys of a scene by other names. */
static bool set_key(Request *request, const char *key, const char *value, Error *error)
{
    return !value || settings_accept(&request->overrides, span_of(key), span_of(value), (Origin){0},
                                     RANK_USER, error);
}

static bool run_chart(const Invocation *given, Error *error)
{
    Invocation invocation = *given;
    Request *request = &invocation.request;
    Format format;
    Lecture lecture;
    if (!read_chart_format(given, &format, error) ||
        !set_key(request, "vary", given->options[OPTION_VARY], error) ||
        !set_key(request, "compare", given->options[OPTION_VERSUS], error))
        return false;
    /* A scene that --scene picks may be a chart already, and the others need not become one. */
    if (!given->options[OPTION_SCENE] || settings_find(&request->overrides, "vary"))
        settings_replace(&request->overrides, (Setting){"mode", "chart", .rank = RANK_USER});
    if (!invocation_load(&invocation, true, &lecture, error) ||
        !spares_inputs(output_path(given), given, lecture.path, error))
        return false;

    const size_t count = lecture.count;
    if (!invocation_choose_scene(given, &lecture, error))
        return false;
    if (lecture.count > 1)
        return fail(error, _("a chart is of one scene; choose it with --scene N"));
    if (!lecture.scenes->chart)
        return fail(error, _("this scene is not a chart; name a key with --vary KEY=A-B"));
    if (given->options[OPTION_OUTPUT] || given->options[OPTION_FORMAT] || !isatty(STDOUT_FILENO))
        return write_chart(given, lecture.scenes, format, error);

    if (count > 1)
        lecture.path = NULL; /* it has lost its place there, so saving adds a scene */
    progress_erase(given->progress);
    return invocation_reclaim_keyboard(given, error) && interact(&lecture, given->look, error);
}

const Command chart_command = {
    .name = "chart",
    .arguments = N_("WHAT --vary KEY=A-B"),
    .help = N_("plot the cost against a size"),
    .options = TAKES(OPTION_VARY) | TAKES(OPTION_VERSUS) | TAKES(OPTION_SCENE) |
               TAKES(OPTION_FORMAT) | TAKES(OPTION_OUTPUT),
    .needs_what = true,
    .run = run_chart,
};
