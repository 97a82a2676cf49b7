/* algostep export */
#include <string.h>

#include "base/safe_file.h"
#include "ui/commands/command.h"
#include "ui/export/plain.h"
#include "ui/screens/app.h"
#include "ui/screens/page.h"

enum { MOST_STEPS = 10000, LARGEST_SIDE = 500 };

typedef struct {
    Size size;
    bool is_ascii;
    Step first, last; /* as asked for; either may be STEP_LAST */
    FILE *stream;
    Page page;
    Step stop; /* the last step to write of the current scene */
} Export;

/* Splits "80x24" or "3-9" at the mark. */
static bool split_pair(const char *text, const char *marks, Span *first, Span *second)
{
    const size_t length = strcspn(text, marks);
    *first = (Span){text, length};
    *second = span_of(text + length + (text[length] != '\0'));
    return text[length] != '\0';
}

static bool read_size(const char *text, Size *size, Error *error)
{
    Span columns;
    Span rows;
    int64_t width;
    int64_t height;
    if (!split_pair(text, "xX", &columns, &rows))
        return fail(error, "--size must be like 80x24, not %s", span_quote(span_of(text)).text);
    if (!read_number(columns, "the width in --size", (Range){LEAST_WIDTH, LARGEST_SIDE}, &width,
                     error) ||
        !read_number(rows, "the height in --size", (Range){LEAST_HEIGHT, LARGEST_SIDE}, &height,
                     error))
        return false;
    *size = (Size){(int)width, (int)height};
    return true;
}

static bool read_steps(const char *one, const char *range, Export *export, Error *error)
{
    Span first;
    Span last;
    if (one && range)
        return fail(error, "--step and --steps exclude each other; keep one of them");
    if (one)
        first = last = span_of(one);
    else if (!split_pair(range ? range : "0-last", "-", &first, &last))
        return fail(error, "--steps must be like 3-9, not %s", span_quote(span_of(range)).text);
    const char *what = one ? "--step" : "a step in --steps";
    return read_step(first, what, &export->first, error) &&
           read_step(last, what, &export->last, error) &&
           (export->first <= export->last || fail(error, "--steps must not run backwards"));
}

static bool read_options(const Invocation *invocation, Export *export, Error *error)
{
    const char *const *given = invocation->options;
    const Key format = {"--format", VALUE_CHOICE, "text", .choices = CHOICES("text")};
    Value chosen;
    return (!given[OPTION_FORMAT] ||
            key_read(&format, given[OPTION_FORMAT], invocation->arena, &chosen, error)) &&
           (!given[OPTION_SIZE] || read_size(given[OPTION_SIZE], &export->size, error)) &&
           read_steps(given[OPTION_STEP], given[OPTION_STEPS], export, error);
}

static Step count_steps(const Scene *scene)
{
    Arena arena = {0};
    const Step last = trace_run(scene->lesson->run, scene->input, &arena, (Watcher){0}).last.step;
    arena_free(&arena);
    return last;
}

static bool check_length(const Export *export, Step last, Error *error)
{
    if (export->first != STEP_LAST && export->first > last)
        return fail(error, "there is no step %" PRId64 "; the last is %" PRId64, export->first,
                    last);
    const Step count = min_int64(export->last, last) - min_int64(export->first, last) + 1;
    return count <= MOST_STEPS ||
           fail(error, "%s steps are too many to export; choose up to %s with --steps A-B",
                label_grouped(count).text, label_grouped(MOST_STEPS).text);
}

static bool write_step(void *context, const Moment *moment)
{
    Export *export = context;
    Arena arena = {0};
    Canvas *canvas = canvas_new(&arena, export->size, export->is_ascii);
    Area area = canvas_area(canvas);
    cut_bottom(&area, 1); /* the footer's row parts one screen from the next */
    export->page.moment = moment;
    export->page.shows_note = moment->step == export->page.scene->step;
    page_draw(area, &export->page);

    Text text = text_new(&arena);
    canvas_to_plain(canvas, &text);
    const bool is_written = fputs(text.chars, export->stream) != EOF;
    arena_free(&arena);
    return is_written && moment->step < export->stop;
}

static void write_scene(Export *export, const Scene *scene, Step last)
{
    Arena arena = {0};
    export->page = (Page){scene, picture_new(scene->lesson, scene->input, &arena), .last = last};
    export->stop = export->last;
    const Watcher watcher = {min_int64(export->first, last), write_step, .context = export};
    trace_run(scene->lesson->run, scene->input, &arena, watcher);
    arena_free(&arena);
}

bool command_export(const Invocation *invocation, Error *error)
{
    const char *path = invocation->options[OPTION_OUTPUT];
    Export export = {{80, 24}, invocation->look.is_ascii, .stream = stdout};
    Lecture lecture;
    if (!read_options(invocation, &export, error) ||
        !lecture_load_steps(&invocation->request, invocation->arena, &lecture, error))
        return false;
    Step *lasts = NEW(invocation->arena, Step, lecture.count);
    for (size_t i = 0; i < lecture.count; i++) {
        lasts[i] = count_steps(&lecture.scenes[i]);
        if (!check_length(&export, lasts[i], error))
            return false;
    }

    SafeFile file;
    if (path && !safe_file_open(&file, path, invocation->arena, error))
        return false;
    export.stream = path ? file.stream : stdout;
    for (size_t i = 0; i < lecture.count; i++)
        write_scene(&export, &lecture.scenes[i], lasts[i]);
    return !path || safe_file_commit(&file, error);
}
