#include "ui/commands/judging.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "ui/canvas/ascii.h"
#include "ui/terminal/terminal.h"

enum { USUAL_SECONDS = 5, MOST_SECONDS = 86400, LEAST_MEGABYTES = 8, MOST_MEGABYTES = 1 << 20 };

bool read_limits(const Invocation *invocation, Launch *launch, Error *error)
{
    const char *text = invocation->options[OPTION_TIMEOUT];
    char *end = NULL;
    const double seconds = text ? strtod(text, &end) : USUAL_SECONDS;
    if (text &&
        (*end || text[strspn(text, "0123456789.")] || seconds < 0.1 || seconds > MOST_SECONDS))
        return fail(error, _("--timeout must be a number of seconds from 0.1 to %d, not %s"),
                    MOST_SECONDS, span_quote(span_of(text)).text);
    launch->milliseconds = (int64_t)(seconds * 1000 + 0.5);

    const char *memory = invocation->options[OPTION_MEMORY];
    int64_t megabytes = launch->megabytes;
    if (memory && !read_number(span_of(memory), "--memory",
                               (Range){LEAST_MEGABYTES, MOST_MEGABYTES}, &megabytes, error))
        return false;
    launch->megabytes = (int)megabytes;
    return true;
}

/* The program gets the user's file as it is, and must answer all that it holds. */
static bool take_users_file(const char *path, CaseSuite *suite, Arena *arena, Error *error)
{
    Source source;
    if (!source_read(path, arena, &source, error))
        return false;
    Text expected = text_new(arena);
    for (size_t i = 0; i < suite->count; i++) {
        Arena scratch = {0};
        const Scene *scene = suite->cases[i].scene;
        const Moment end = lesson_solve(scene->lesson, scene->input, (Poll){0}, &scratch);
        Text hint = text_new(&scratch);
        lesson_answer_briefly(scene->lesson, &end, &expected, &hint);
        arena_free(&scratch);
    }
    suite->cases[0].file = source.text;
    suite->cases[0].expected = expected.chars;
    suite->count = 1;
    return true;
}

bool load_suite(const Invocation *invocation, bool takes_own, CaseSuite *suite, Error *error)
{
    const Request *request = &invocation->request;
    const bool is_batch = invocation->options[OPTION_BATCH];
    Arena *arena = invocation->arena;
    Lecture lecture;
    if (takes_own ? !lecture_load(&(Request){request->what, .poll = request->poll}, arena, &lecture,
                                  error)
                  : !invocation_load(invocation, false, &lecture, error))
        return false;
    if (takes_own && (lecture.count > 1 ? !invocation_load(invocation, false, &lecture, error)
                                        : !suite_load(lecture.scenes[0].lesson, is_batch, request,
                                                      arena, &lecture, error)))
        return false;

    const bool has_file = is_batch && request->exercise && strcmp(request->exercise, "-") != 0 &&
                          !invocation->options[OPTION_SCENE];
    return invocation_choose_scene(invocation, &lecture, error) &&
           suite_prepare(&lecture, is_batch, request->poll, arena, suite, error) &&
           (!has_file || take_users_file(request->exercise, suite, arena, error));
}

static volatile sig_atomic_t interruption;

static void note_interruption(int number)
{
    interruption = number;
}

void defer_interruptions(void)
{
    catch_interruptions(note_interruption);
}

bool is_interrupted(void)
{
    return interruption != 0;
}

void admit_interruptions(void)
{
    catch_interruptions(SIG_DFL);
    if (interruption)
        raise(interruption);
}

json_t *json_text(const char *text, Arena *arena)
{
    Text printable = text_new(arena);
    text_add_printable(&printable, text, false);
    return json_string(printable.chars);
}
