/* algostep sheet */
#include "base/language.h"
#include "ui/canvas/ascii.h"
#include "ui/commands/formats.h"
#include "ui/print/sheets/sheets.h"

enum { MOST_PROBLEMS = 3000, LEAST_PERCENT = 55 };

/* With variants, the seed picks the series, and must not change the shape that they have. */
static bool take_seed(Invocation *invocation, uint64_t *seed, Error *error)
{
    const Settings given = invocation->request.overrides;
    const Setting *setting = settings_find(&given, "seed");
    Value value = {.number = 1};
    if (setting && !key_read(keys_find(scene_keys, "seed"), setting->value, (Poll){0},
                             invocation->arena, &value, error))
        return false;
    *seed = (uint64_t)value.number;
    if (setting && invocation->options[OPTION_VARIANTS])
        settings_remove(&invocation->request.overrides, "seed");
    return true;
}

static bool has_same_input(const Scene *one, const Scene *other)
{
    bool is_same = one->lesson == other->lesson && !one->chart == !other->chart;
    for (const Key *key = one->lesson->keys; is_same && key->name; key++)
        is_same = strcmp(scene_value(one, key->name), scene_value(other, key->name)) == 0;
    return is_same;
}

static bool add_series(const Invocation *invocation, const Scene *scene, uint64_t seed, Exam *exam,
                       Error *error)
{
    const Poll poll = invocation->request.poll;
    if (scene->chart)
        return fail(error, _("a chart makes no exercise"));
    Series series = {NEW(invocation->arena, Problem, 1), 0};
    if (!(exam->is_numbered
              ? series_make(scene, exam->variants, seed, poll, invocation->arena, &series, error)
              : problem_pose(scene, seed, poll, invocation->arena, series.problems, error)))
        return false;
    APPEND(invocation->arena, exam->series, exam->count, series);
    const double scale = exam_problem(exam, 0, exam->count - 1, invocation->arena).scale;
    if (100 * scale < LEAST_PERCENT)
        invocation_tell(invocation,
                        _("warning: the figure of problem %zu shrinks to %d%% to fit the page; a "
                          "smaller input, or shorter names, would print larger"),
                        exam->count, (int)(100 * scale));
    if (series.repeats > 0)
        invocation_tell(
            invocation,
            PLURAL("warning: in problem %zu, %zu variant has the answers of an earlier one; "
                   "a larger input gives more choice",
                   "warning: in problem %zu, %zu variants have the answers of earlier ones; "
                   "a larger input gives more choice",
                   series.repeats),
            exam->count, series.repeats);
    return true;
}

/* A lecture often shows one input in several scenes, and some that are too large for paper. */
static bool gather(const Invocation *invocation, const Lecture *lecture, uint64_t seed, Exam *exam,
                   Error *error)
{
    if (lecture->count * exam->variants > MOST_PROBLEMS)
        return fail(error,
                    _("there are too many problems, and the limit is %s; ask for fewer variants, "
                      "or choose one "
                      "scene with --scene"),
                    label_grouped(MOST_PROBLEMS).text);
    for (size_t i = 0; i < lecture->count; i++) {
        size_t first = 0;
        while (!has_same_input(&lecture->scenes[first], &lecture->scenes[i]))
            first++;
        if (first < i || add_series(invocation, &lecture->scenes[i], seed, exam, error))
            continue;
        if (lecture->count == 1)
            return false;
        invocation_tell(invocation, _("scene %zu is left out: %s"), i + 1, error->message);
    }
    return exam->count > 0 || fail(error, _("no scene of this lecture suits a sheet"));
}

static bool write_pages(const Invocation *invocation, const Lecture *lecture, const Exam *exam,
                        Format format, Error *error)
{
    const char *path = output_path(invocation);
    size_t count;
    const Leaf *pages = exam_to_pages(exam, invocation->arena, &count);
    if (format == FORMAT_PDF)
        return write_pdf(invocation, pages, count, error);
    if (count > 1 && !path)
        return fail(error,
                    _("this format holds one page, and there are %zu; name a file with -o, and "
                      "they are numbered"),
                    count);
    for (size_t i = 0; i < count; i++) {
        const char *own =
            count == 1
                ? path
                : numbered_path(path, label("-%0*zu", number_width((int64_t)count), i + 1).text,
                                invocation->arena);
        if (!spares_inputs(own, invocation, lecture->path, error) ||
            !write_leaf(invocation, &pages[i], format, own, error))
            return false;
    }
    return true;
}

static bool write_exam(const Invocation *invocation, const Lecture *lecture, const Exam *exam,
                       Format format, Error *error)
{
    Arena *arena = invocation->arena;
    const char *path = output_path(invocation);
    Text text = text_new(arena);
    if (invocation->options[OPTION_JSON])
        return write_bytes(invocation, path, span_of(exam_to_json(exam, arena)), error);
    if (format == FORMAT_TEX || format == FORMAT_HTML)
        return write_bytes(
            invocation, path,
            span_of((format == FORMAT_TEX ? exam_to_tex : exam_to_html)(exam, arena)), error);
    if (format != FORMAT_TEXT)
        return write_pages(invocation, lecture, exam, format, error);
    text_add_printable(&text, exam_to_plain(exam, arena),
                       path ? invocation->options[OPTION_ASCII] != NULL
                            : invocation->look.is_ascii);
    return write_bytes(invocation, path, span_of(text.chars), error);
}

static bool run_sheet(const Invocation *given, Error *error)
{
    Invocation invocation = *given;
    const char *variants = given->options[OPTION_VARIANTS];
    const char *path = output_path(given);
    int64_t count = 1;
    uint64_t seed;
    Format format = FORMAT_TEXT;
    Lecture lecture;
    if (given->options[OPTION_JSON] && (path || given->options[OPTION_FORMAT]))
        return fail(error, _("--json goes to standard output, and excludes -o and --format"));
    if ((variants &&
         !read_number(span_of(variants), "--variants", (Range){1, MOST_VARIANTS}, &count, error)) ||
        !read_format(given, &format, error) || !take_seed(&invocation, &seed, error) ||
        !invocation_load(&invocation, false, &lecture, error) ||
        !spares_inputs(path, given, lecture.path, error))
        return false;

    /* A scene's own title often tells its point, and so an answer. */
    Exam exam = {lecture.count > 1 ? lecture.title : "", .variants = (size_t)count,
                 .is_numbered = variants != NULL, .is_key = given->options[OPTION_KEY] != NULL,
                 .palette = chosen_palette(given)};
    if (exam.palette == PALETTE_DARK)
        return fail(error, _("a sheet is for white paper; leave --theme dark out"));
    return invocation_choose_scene(given, &lecture, error) &&
           gather(given, &lecture, seed, &exam, error) &&
           write_exam(given, &lecture, &exam, format, error);
}

const Command sheet_command = {
    .name = "sheet",
    .arguments = N_("WHAT [KEY=VALUE...]"),
    .help = N_("write an exercise, or its key"),
    .options = TAKES(OPTION_VARIANTS) | TAKES(OPTION_KEY) | TAKES(OPTION_JSON) |
               TAKES(OPTION_SCENE) | TAKES(OPTION_FORMAT) | TAKES(OPTION_OUTPUT),
    .needs_what = true,
    .run = run_sheet,
};
