/* algostep grade */
#include "ui/commands/judging.h"

#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "judge/grading/course.h"
#include "judge/grading/submission.h"
#include "lessons/registry.h"
#include "ui/commands/output.h"

enum { USUAL_MEGABYTES = 256, WIDEST_NAME = 40, LEAST_PASSED_WIDTH = 7 };

typedef struct {
    Progress *progress;
    const Course *course;
} Waiting;

static bool may_go_on(void *context, int64_t reached)
{
    const Waiting *waiting = context;
    (void)reached;
    progress_say(waiting->progress,
                 label(_("Graded: %zu of %zu"), waiting->course->done, waiting->course->count));
    return !is_interrupted();
}

/* A name or a verdict stays on its line. */
static const char *one_line(const char *text, Arena *arena)
{
    return join_lines(span_copy(arena, span_of(text)));
}

static void add_row(Text *table, int name_width, const char *name, const char *passed,
                    const char *verdict)
{
    const int passed_width = max_int(LEAST_PASSED_WIDTH, text_columns(_("passed")));
    text_add_padded(table, name, name_width);
    text_add(table, "  %*s%s  %s\n", max_int(0, passed_width - text_columns(passed)), "", passed,
             verdict);
}

static const char *to_table(const Course *course, Arena *arena)
{
    Text table = text_new(arena);
    int width = text_columns(_("submission"));
    size_t accepted = 0;
    for (size_t i = 0; i < course->count; i++)
        width = max_int(width, min_int(WIDEST_NAME, text_columns(course->paths[i])));
    add_row(&table, width, _("submission"), _("passed"), _("verdict"));
    for (size_t i = 0; i < course->count; i++) {
        const Marks *marks = &course->marks[i];
        add_row(&table, width, one_line(course->paths[i], arena),
                label("%zu/%zu", marks->passed, course->suite->count).text,
                one_line(marks->verdict, arena));
        accepted += marks->passed == course->suite->count;
    }
    text_add(&table, "\n");
    text_add(&table, _("Accepted: %zu of %zu.\n"), accepted, course->count);
    if (accepted < course->count)
        text_add(
            &table, "%s\n",
            _("To try a program on input N again, give \"algostep judge\" --suite --scene N."));
    return table.chars;
}

static const char *to_csv(const Course *course, Arena *arena)
{
    Text csv = text_new(arena);
    text_add(&csv, "submission,passed,total,verdict\n");
    for (size_t i = 0; i < course->count; i++) {
        add_text_cell(&csv, course->paths[i]);
        text_add(&csv, ",%zu,%zu,", course->marks[i].passed, course->suite->count);
        add_text_cell(&csv, course->marks[i].verdict);
        text_add(&csv, "\n");
    }
    return csv.chars;
}

static const char *to_json(const Course *course, Arena *arena)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < course->count; i++)
        json_array_append_new(rows, json_pack("{so sI sI so}", "submission",
                                              json_text(course->paths[i], arena), "passed",
                                              (json_int_t)course->marks[i].passed, "total",
                                              (json_int_t)course->suite->count, "verdict",
                                              json_text(course->marks[i].verdict, arena)));
    Text text = text_new(arena);
    text_add_json(&text, rows, JSON_INDENT(1));
    text_add(&text, "\n");
    return text.chars;
}

/* What would go wrong only after all the work is found out before it. */
static bool check_request(const Invocation *invocation, Error *error)
{
    const char *output = output_path(invocation);
    if (invocation->file_count == 0)
        return fail(error, _("name the submissions, as in: algostep grade %s class/*"),
                    invocation->request.what);
    for (size_t i = 0; i < invocation->file_count; i++)
        if (access(invocation->files[i], F_OK) != 0)
            return fail(error, _("there is no submission %s"),
                        span_quote(span_of(invocation->files[i])).text);
    if (!output)
        return true;
    if (!span_is_among(path_ending(output), ".csv .json"))
        return fail(error, _("marks are written to a file that ends in .csv or .json, not to %s"),
                    span_quote(span_of(output)).text);
    if (!spares_inputs(output, invocation, invocation->request.what, error))
        return false;
    const char *slash = strrchr(output, '/');
    const char *folder =
        slash ? span_copy(invocation->arena, span_between(output, slash + 1)) : ".";
    return access(folder, W_OK) == 0 || fail_system(error, _("cannot write %s"), output);
}

static void take_submissions(const Invocation *invocation, Course *course)
{
    course->paths = invocation->files;
    course->count = invocation->file_count;
    size_t count = 0;
    const char *const *inside =
        course->count == 1 ? folder_programs(course->paths[0], invocation->arena, &count) : NULL;
    if (count == 0)
        return;
    invocation_tell(invocation,
                    _("%s holds several programs, so each file or folder in it is a submission"),
                    course->paths[0]);
    course->paths = inside;
    course->count = count;
}

/* The table is left out when the marks themselves go to standard output. */
static bool write_marks(const Invocation *invocation, const Course *course, Error *error)
{
    Arena *arena = invocation->arena;
    const char *path = output_path(invocation);
    const bool has_output = invocation->options[OPTION_OUTPUT];
    if (path || !has_output)
        invocation_print(invocation, stdout, to_table(course, arena));
    if (!has_output)
        return true;
    const char *marks =
        span_is(path_ending(path), ".json") ? to_json(course, arena) : to_csv(course, arena);
    return write_bytes(invocation, path, span_of(marks), error);
}

static bool run_grade(const Invocation *invocation, Error *error)
{
    Arena *arena = invocation->arena;
    Launch limits = {.megabytes = USUAL_MEGABYTES};
    CaseSuite suite;
    const bool is_lesson = lesson_find(&(Spelling){.word = span_of(invocation->request.what)});
    if (!check_request(invocation, error) || !read_limits(invocation, &limits, error) ||
        !load_suite(invocation, is_lesson, &suite, error))
        return false;
    Course course = {&suite, .milliseconds = limits.milliseconds, limits.megabytes,
                     !invocation->options[OPTION_NO_SANDBOX],
                     .workers = (int)max_int64(1, sysconf(_SC_NPROCESSORS_ONLN))};
    Waiting waiting = {invocation->progress, &course};
    course.clock = (Clock){now_ms, {may_go_on, &waiting}};
    take_submissions(invocation, &course);

    defer_interruptions();
    const bool is_graded = grade_course(&course, arena, error);
    progress_erase(invocation->progress);
    admit_interruptions();
    return is_graded && write_marks(invocation, &course, error);
}

const Command grade_command = {
    .name = "grade",
    .arguments = N_("WHAT SUBMISSION..."),
    .help = N_("mark a class's programs"),
    .options = TAKES(OPTION_BATCH) | TAKES(OPTION_NO_SANDBOX) | TAKES(OPTION_OUTPUT) |
               TAKES(OPTION_TIMEOUT) | TAKES(OPTION_MEMORY),
    .needs_what = true,
    .run = run_grade,
    .takes_files = true,
};
