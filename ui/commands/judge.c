/* algostep judge */
#include "ui/commands/judging.h"

#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "ui/print/command_line.h"

enum { LONGEST_SHOWN_KEYS = 240, LONGEST_SHOWN_FILE = 400 };

typedef struct {
    const Invocation *invocation;
    CaseSuite suite;
    bool is_suite, is_json, is_watched;
} Judging;

static bool may_go_on(void *context, int64_t reached)
{
    return poll_allows(progress_poll(context), reached) && !is_interrupted();
}

static bool prepare(Judging *judging, Launch *launch, Error *error)
{
    const Invocation *invocation = judging->invocation;
    const bool takes_own = invocation->options[OPTION_SUITE];
    if (!read_limits(invocation, launch, error) ||
        !load_suite(invocation, takes_own, &judging->suite, error))
        return false;
    judging->is_suite = judging->suite.count > 1;
    if (!invocation->program || !invocation->program[0])
        return fail(error, _("name the program after --, as in: algostep judge %s -- ./solution"),
                    invocation->request.what);
    if (!judging->is_watched)
        return true;
    if (invocation->options[OPTION_BATCH])
        return fail(error,
                    _("with --batch a program makes no calls, so there is nothing to --watch"));
    return invocation_reclaim_keyboard(invocation, error) &&
           ((isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) ||
            fail(error, _("--watch needs a terminal; leave it out to get the verdict alone")));
}

static void print_progress(const void *context, size_t index, const Judgement *judgement)
{
    const Judging *judging = context;
    const char *passed = C_("one input of a suite", "passed");
    const char *failed = C_("one input of a suite", "FAILED");
    Text line = text_new(judging->invocation->arena);
    text_add(&line, "%3zu  ", index + 1);
    text_add_padded(&line, judgement->is_accepted ? passed : failed,
                    max_int(text_columns(passed), text_columns(failed)));
    text_add(&line, "  %s\n", judgement->of->scene->title);
    invocation_print(judging->invocation, stdout, line.chars);
    fflush(stdout);
}

static size_t case_number(const Judging *judging, const Case *each)
{
    return (size_t)(each - judging->suite.cases) + 1;
}

/* The input spelt out if it is short, and otherwise by its number. */
static const char *command_to_watch(const Judging *judging, const Case *failed)
{
    const Invocation *invocation = judging->invocation;
    const Scene *scene = failed->scene;
    Text command = text_new(invocation->arena);
    text_add(&command, failed->task ? "algostep judge %s" : "algostep %s", scene->lesson->name);
    command_add_settings(&command, &scene->keys);
    const bool is_long = command.length > LONGEST_SHOWN_KEYS;
    if (is_long) {
        text_clear(&command);
        text_add(&command, "algostep judge");
        command_add_word(&command, invocation->request.what);
        command_add_settings(&command, &invocation->request.overrides);
        if (invocation->request.exercise) {
            text_add(&command, " --input");
            command_add_word(&command, invocation->request.exercise);
        }
        text_add(&command, "%s --scene %zu", invocation->options[OPTION_SUITE] ? " --suite" : "",
                 case_number(judging, failed));
    }
    if (failed->task || is_long) {
        text_add(&command, failed->task ? " --watch --" : " --batch --");
        for (char *const *word = invocation->program; *word; word++)
            command_add_word(&command, *word);
    }
    return command.chars;
}

static void add_excerpt(Text *text, const char *lines)
{
    const size_t length = utf8_prefix(lines, LONGEST_SHOWN_FILE);
    for (const char *at = lines; at < lines + length; at += *at == '\n') {
        const size_t width = min_size(strcspn(at, "\n"), (size_t)(lines + length - at));
        text_add(text, "    %.*s%s\n", (int)width, at,
                 at + width == lines + length && lines[length] ? "…" : "");
        at += width;
    }
}

static void add_failure(Text *text, const Judging *judging, const SuiteResult *result)
{
    const Case *failed = result->smallest_failure->of;
    text_add(
        text,
        PLURAL("\nPassed: %zu of %zu input.", "\nPassed: %zu of %zu inputs.", judging->suite.count),
        result->passed, judging->suite.count);
    if (!result->judgements[judging->suite.count - 1].verdict)
        text_say(text, _("The time ran out twice, so the rest were not tried."));
    text_add(text, "\n");
    if (failed->scene->title[0])
        text_add(text, _("The smallest that fails is input %zu (%s).\n"),
                 case_number(judging, failed), failed->scene->title);
    else
        text_add(text, _("The smallest that fails is input %zu.\n"), case_number(judging, failed));
    if (failed->file) {
        text_add(text, "%s\n", _("The program was given:"));
        add_excerpt(text, failed->file);
        text_add(text, "%s\n", _("The right answer is:"));
        add_excerpt(text, failed->expected);
    }
    text_add(text, "%s\n    %s\n\n", _("To see it:"), command_to_watch(judging, failed));
}

static const char *verdict_of(const Judging *judging, const SuiteResult *result)
{
    Arena *arena = judging->invocation->arena;
    if (judging->is_suite)
        return suite_verdict(&judging->suite, result, arena);
    Text verdict = text_new(arena);
    text_add(&verdict, "%s.", result->judgements[0].verdict);
    text_say(&verdict, _("(This was one input; --suite tries the task's whole set.)"));
    return verdict.chars;
}

static json_t *to_json(const Judging *judging, const SuiteResult *result)
{
    Arena *arena = judging->invocation->arena;
    json_t *inputs = json_array();
    for (size_t i = 0; i < judging->suite.count; i++) {
        const Judgement *each = &result->judgements[i];
        json_array_append_new(
            inputs, json_pack("{so sb so}", "title", json_text(each->of->scene->title, arena),
                              "accepted", each->is_accepted, "verdict",
                              each->verdict ? json_text(each->verdict, arena) : json_null()));
    }
    const Judgement *failure = result->smallest_failure;
    return json_pack("{sb sI sI so so so}", "accepted", !failure, "passed",
                     (json_int_t)result->passed, "total", (json_int_t)judging->suite.count,
                     "verdict", json_text(verdict_of(judging, result), arena), "watch",
                     failure && judging->is_suite
                         ? json_text(command_to_watch(judging, failure->of), arena)
                         : json_null(),
                     "inputs", inputs);
}

static bool watch(const Invocation *invocation, const Judgement *judgement, Error *error)
{
    Scene scene = replay_open(judgement, _("your program"), invocation->arena);
    const bool has_shown = interact(&(Lecture){&scene, 1, .title = ""}, invocation->look, error);
    replay_close(&scene);
    return has_shown;
}

static bool run_judge(const Invocation *invocation, Error *error)
{
    Judging judging = {invocation, .is_json = invocation->options[OPTION_JSON],
                       invocation->options[OPTION_WATCH]};
    Launch launch = {invocation->program, .clock = {now_ms, {may_go_on, invocation->progress}}};
    if (!prepare(&judging, &launch, error))
        return false;
    const SuiteWatcher watcher = {judging.is_suite && !judging.is_json ? print_progress : NULL,
                                  &judging, judging.is_watched};
    SuiteResult result;
    defer_interruptions();
    const bool has_run =
        suite_run(&judging.suite, &launch, watcher, invocation->arena, &result, error);
    progress_erase(invocation->progress);
    admit_interruptions();
    if (!has_run)
        return false;

    const Judgement *failure = result.smallest_failure;
    const bool is_sound =
        !judging.is_watched || watch(invocation, failure ? failure : result.judgements, error);
    Text text = text_new(invocation->arena);
    if (judging.is_json) {
        text_add_json(&text, to_json(&judging, &result), 0);
    } else {
        if (failure && judging.is_suite)
            add_failure(&text, &judging, &result);
        text_add(&text, "%s", verdict_of(&judging, &result));
    }
    text_add(&text, "\n");
    invocation_print(invocation, stdout, text.chars);
    if (is_sound)
        *error = (Error){0};
    return is_sound && !failure;
}

const Command judge_command = {
    .name = "judge",
    .arguments = N_("WHAT [...] -- PROGRAM"),
    .help = N_("judge your own program"),
    .options = TAKES(OPTION_WATCH) | TAKES(OPTION_TIMEOUT) | TAKES(OPTION_MEMORY) |
               TAKES(OPTION_SUITE) | TAKES(OPTION_BATCH) | TAKES(OPTION_JSON) | TAKES(OPTION_SCENE),
    .needs_what = true,
    .run = run_judge,
};
