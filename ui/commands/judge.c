/* algostep judge */
#include "judge/judge.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ui/commands/commands.h"
#include "ui/terminal/terminal.h"

enum { USUAL_SECONDS = 5, MOST_SECONDS = 86400 };

static volatile sig_atomic_t interruption;

typedef struct {
    Progress *progress;
    int64_t allowed;
    int64_t end; /* 0 until it is first asked: preparing the task costs the program nothing */
} Timer;

static int64_t milliseconds_left(void *context)
{
    Timer *timer = context;
    if (timer->end == 0)
        timer->end = now_ms() + timer->allowed;
    poll_allows(progress_poll(timer->progress), POLL_PREPARING);
    return interruption ? 0 : timer->end - now_ms();
}

static void note_interruption(int number)
{
    interruption = number;
}

/* An interruption takes its usual course only when nothing of the program is left. */
static bool run_program(const Invocation *invocation, int64_t allowed, Judgement *judgement,
                        Error *error)
{
    Timer timer = {invocation->progress, allowed, 0};
    catch_interruptions(note_interruption);
    const bool has_started =
        judge_program(judgement, invocation->program,
                      (Deadline){milliseconds_left, &timer, allowed}, invocation->arena, error);
    catch_interruptions(SIG_DFL);
    progress_erase(invocation->progress);
    if (interruption)
        raise(interruption);
    return has_started;
}

static bool read_timeout(const char *text, int64_t *milliseconds, Error *error)
{
    char *end = NULL;
    const double seconds = text ? strtod(text, &end) : USUAL_SECONDS;
    if (text &&
        (*end || text[strspn(text, "0123456789.")] || seconds < 0.1 || seconds > MOST_SECONDS))
        return fail(error, "--timeout must be a number of seconds from 0.1 to %d, not %s",
                    MOST_SECONDS, span_quote(span_of(text)).text);
    *milliseconds = (int64_t)(seconds * 1000 + 0.5);
    return true;
}

static bool prepare(const Invocation *invocation, Judgement *judgement, Error *error)
{
    Lecture lecture;
    if (!invocation_load(invocation, false, &lecture, error))
        return false;
    if (lecture.count > 1)
        return fail(error, "%s has %zu scenes; the judge takes a lesson or a single scene",
                    invocation->request.what, lecture.count);
    *judgement = (Judgement){.input = lecture.scenes[0].input,
                             .is_recorded = invocation->options[OPTION_WATCH] != NULL};
    if (!task_find(lecture.scenes[0].lesson, &judgement->task, invocation->arena, error))
        return false;
    if (!invocation->program || !invocation->program[0])
        return fail(error, "name the program after --, as in: algostep judge %s -- ./solution",
                    invocation->request.what);
    if (!judgement->is_recorded)
        return true;
    return invocation_reclaim_keyboard(invocation, error) &&
           ((isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) ||
            fail(error, "--watch needs a terminal; leave it out to get the verdict alone"));
}

static bool watch(const Invocation *invocation, const Judgement *judgement, Error *error)
{
    Scene scene = replay_open(judgement, "your program", invocation->arena);
    const bool has_shown = interact(&(Lecture){&scene, 1, .title = ""}, invocation->look, error);
    replay_close(&scene);
    return has_shown;
}

static bool run_judge(const Invocation *invocation, Error *error)
{
    int64_t allowed;
    Judgement judgement;
    if (!read_timeout(invocation->options[OPTION_TIMEOUT], &allowed, error) ||
        !prepare(invocation, &judgement, error) ||
        !run_program(invocation, allowed, &judgement, error))
        return false;
    const bool is_sound = !judgement.is_recorded || watch(invocation, &judgement, error);
    invocation_print(invocation, stdout, judgement.verdict);
    putchar('\n');
    if (is_sound)
        *error = (Error){0};
    return is_sound && judgement.is_accepted;
}

const Command judge_command = {"judge",
                               "WHAT [...] -- PROGRAM",
                               "judge your own program",
                               TAKES(OPTION_WATCH) | TAKES(OPTION_TIMEOUT),
                               true,
                               run_judge};
