/* algostep export */
#include <string.h>

#include "base/language.h"
#include "ui/commands/commands.h"
#include "ui/print/export.h"
#include "ui/screens/app/app.h"

enum { LARGEST_SIDE = 500 };
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

typedef enum { FORMAT_TEXT, FORMAT_SVG, FORMAT_HTML } Format;

typedef struct {
    Format format;
    bool has_range;
    StepRange range;
    Document document;
    Progress *progress;
} Export;

static bool read_size(const char *text, Size *size, Error *error)
{
    const char *cross = strpbrk(text, "xX");
    int64_t width;
    int64_t height;
    if (!cross)
        return fail(error, "--size must be like 80x24, not %s", span_quote(span_of(text)).text);
    if (!read_number(span_between(text, cross), "the width in --size",
                     (Range){LEAST_WIDTH, LARGEST_SIDE}, &width, error) ||
        !read_number(span_of(cross + 1), "the height in --size",
                     (Range){LEAST_HEIGHT, LARGEST_SIDE}, &height, error))
        return false;
    *size = (Size){(int)width, (int)height};
    return true;
}

static bool read_range(const char *one, const char *several, Export *export, Error *error)
{
    StepRange *range = &export->range;
    export->has_range = one || several;
    if (one && several)
        return fail(error, "--step and --steps exclude each other; keep one of them");
    if (several)
        return read_step_range(span_of(several), "a step in --steps", range, error);
    if (one && !read_step(span_of(one), "--step", &range->first, error))
        return false;
    range->last = range->first;
    return true;
}

static bool read_ending(const char *path, Format *format, Error *error)
{
    const char *name = !path ? "" : strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *dot = name[0] ? strrchr(name + 1, '.') : NULL;
    const Span ending = span_of(dot && strpbrk(dot, LETTERS) ? dot : "");
    if (ending.length > 0 &&
        !span_is_among(ending, ".txt .text .log .out .md .asc .svg .html .htm"))
        return fail(error,
                    _("export writes no %s file; name one that ends in .svg, .html or .txt, or "
                      "choose with --format"),
                    span_quote(ending).text);
    const bool is_page = span_is(ending, ".html") || span_is(ending, ".htm");
    *format = is_page ? FORMAT_HTML : span_is(ending, ".svg") ? FORMAT_SVG : FORMAT_TEXT;
    return true;
}

static bool read_format(const Invocation *invocation, Format *format, Error *error)
{
    const char *given = invocation->options[OPTION_FORMAT];
    if (!given)
        return read_ending(invocation->options[OPTION_OUTPUT], format, error);
    const Key key = {"--format", VALUE_CHOICE, "the format",
                     .choices = CHOICES("text", "svg", "html")};
    Value value;
    const bool is_read = key_read(&key, given, (Poll){0}, invocation->arena, &value, error);
    *format = (Format)value.choice;
    return is_read;
}

static bool read_options(const Invocation *invocation, Export *export, Error *error)
{
    const char *const *given = invocation->options;
    if (!read_format(invocation, &export->format, error))
        return false;

    /* The locale and NO_COLOR describe this terminal, and a file is read elsewhere. */
    const bool is_file = given[OPTION_OUTPUT] || export->format != FORMAT_TEXT;
    const char *slash = strrchr(invocation->request.what, '/');
    export->document = (Document){
        .name = slash ? slash + 1 : invocation->request.what,
        .size = {80, 24},
        .theme = given[OPTION_THEME] ? invocation->look.theme : THEME_AUTO,
        .is_ascii = is_file ? given[OPTION_ASCII] != NULL : invocation->look.is_ascii,
    };
    return (!given[OPTION_SIZE] || read_size(given[OPTION_SIZE], &export->document.size, error)) &&
           read_range(given[OPTION_STEP], given[OPTION_STEPS], export, error);
}

static bool check_one_picture(const Export *export, const Lecture *lecture, Error *error)
{
    if (lecture->count > 1)
        return fail(error,
                    "an SVG holds one step, and this lecture has %zu scenes; export it as HTML, or "
                    "put the scene in a file of its own",
                    lecture->count);
    return export->range.first == export->range.last ||
           fail(error, "an SVG holds one step; choose it with --step N, or export these as HTML");
}

static bool choose_chapter(Export *export, const Scene *scene, Arena *arena, Chapter *chapter,
                           Error *error)
{
    const StepRange opening = {scene->step, scene->step};
    const StepRange *range = export->has_range              ? &export->range
                             : export->format == FORMAT_SVG ? &opening
                                                            : NULL;
    chapter->own = (Selection){scene, .progress = export->progress};
    if (!selection_choose(&chapter->own, range, arena, error))
        return false;
    Step last = chapter->own.last;
    if (scene->comparison && export->format == FORMAT_HTML) {
        chapter->rival = (Selection){&scene->comparison->rival, .progress = export->progress};
        if (!selection_choose(&chapter->rival, range, arena, error))
            return false;
        last = max_int64(last, chapter->rival.last);
    }
    export->progress->total += chapter->own.count + chapter->rival.count;
    return export->range.first == STEP_LAST || export->range.first <= last ||
           fail(error, "there is no step %" PRId64 "; the last is %" PRId64, export->range.first,
                last);
}

static bool choose_chapters(Export *export, const Lecture *lecture, Arena *arena, Error *error)
{
    Document *document = &export->document;
    if (lecture->title[0])
        document->name = lecture->title;
    document->count = lecture->count;
    document->chapters = NEW(arena, Chapter, lecture->count);
    for (size_t i = 0; i < lecture->count; i++)
        if (!choose_chapter(export, &lecture->scenes[i], arena, &document->chapters[i], error))
            return lecture->count > 1 && fail(error, "scene %zu: %s", i + 1, error->message);
    return true;
}

static bool write_document(const Export *export, const char *path, Arena *arena, Error *error)
{
    SafeFile file;
    if (!output_open(&file, path, arena, error))
        return false;
    if (export->format == FORMAT_HTML)
        write_html(&export->document, file.stream);
    else
        write_screens(&export->document, export->format == FORMAT_SVG, file.stream);
    return output_close(&file, error);
}

static bool spares_inputs(const char *path, const Invocation *invocation, const Lecture *lecture,
                          Error *error)
{
    const char *inputs[] = {lecture->path, invocation->request.exercise};
    for (size_t i = 0; path && i < COUNT_OF(inputs); i++)
        if (inputs[i] && is_same_file(path, inputs[i]))
            return fail(error, _("%s is the file that is being read; give -o another name"), path);
    return true;
}

static bool run_export(const Invocation *invocation, Error *error)
{
    const char *path = invocation->options[OPTION_OUTPUT];
    Export export = {.progress = invocation->progress};
    Lecture lecture;
    if (!read_options(invocation, &export, error) ||
        !invocation_load(invocation, true, &lecture, error) ||
        !spares_inputs(path, invocation, &lecture, error) ||
        (export.format == FORMAT_SVG && !check_one_picture(&export, &lecture, error)))
        return false;

    if (!choose_chapters(&export, &lecture, invocation->arena, error))
        return false;
    if (!path)
        progress_give_way(export.progress);
    return write_document(&export, path, invocation->arena, error);
}

const Command export_command = {"export",
                                "WHAT [KEY=VALUE...]",
                                "write text, an SVG or a web page",
                                TAKES(OPTION_STEP) | TAKES(OPTION_STEPS) | TAKES(OPTION_FORMAT) |
                                    TAKES(OPTION_SIZE) | TAKES(OPTION_OUTPUT),
                                true,
                                run_export};
