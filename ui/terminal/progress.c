#include "ui/terminal/interact.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/language.h"

static int64_t milliseconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int64_t now_ms(void)
{
    return milliseconds_on(CLOCK_MONOTONIC);
}

int64_t busy_ms(void)
{
    return milliseconds_on(CLOCK_THREAD_CPUTIME_ID);
}

Label working_label(int64_t began, int64_t reached)
{
    const double seconds = (double)(now_ms() - began) / 1000;
    return reached > 0 ? label(_("Working: step %s (%.1f s)"), label_grouped(reached).text, seconds)
                       : label(_("Working (%.1f s)"), seconds);
}

Progress progress_begin(void)
{
    const int64_t now = now_ms();
    return (Progress){isatty(STDERR_FILENO), now, .next_report = now + PATIENCE_MS};
}

/* A job in the background must not write over what the user is doing. */
static bool is_due(const Progress *progress)
{
    return progress->is_shown && now_ms() >= progress->next_report &&
           tcgetpgrp(STDERR_FILENO) == getpgrp();
}

void progress_say(Progress *progress, Label line)
{
    if (!is_due(progress))
        return;
    progress->width = max_int(progress->width, text_columns(line.text));
    progress->next_report = now_ms() + PATIENCE_MS;
    /* The cursor goes back, so that what a judged program says begins its line. */
    fprintf(stderr, " %s%*s\r", line.text, progress->width - text_columns(line.text), "");
}

static bool report(void *context, int64_t reached)
{
    Progress *progress = context;
    if (reached == POLL_OUT_OF_MEMORY)
        progress_erase(progress);
    else if (is_due(progress))
        progress_say(progress, progress->done > 0
                                   ? label(_("Exporting: step %s of %s"),
                                           label_grouped((int64_t)progress->done).text,
                                           label_grouped((int64_t)progress->total).text)
                                   : working_label(progress->began, reached));
    return true;
}

Poll progress_poll(Progress *progress)
{
    return (Poll){report, progress};
}

void progress_count_picture(Progress *progress)
{
    progress->done++;
    report(progress, POLL_PREPARING);
}

void progress_erase(Progress *progress)
{
    if (progress->width > 0)
        fprintf(stderr, " %*s\r", progress->width, "");
    progress->width = 0;
}

void progress_give_way(Progress *progress)
{
    struct stat output;
    progress_erase(progress);
    progress->is_shown &=
        !isatty(STDOUT_FILENO) && fstat(STDOUT_FILENO, &output) == 0 && !S_ISFIFO(output.st_mode);
}
