#include "ui/export/progress.h"

#include <string.h>

#include "base/text.h"

enum { MILLION = 1000000, PICTURES_A_REPORT = 100 };

static void show(Progress *progress, Label line)
{
    if (!progress->terminal)
        return;
    progress->width = max_int(progress->width, (int)strlen(line.text));
    fprintf(progress->terminal, "\r%-*s", progress->width, line.text);
}

void progress_pass(Progress *progress, Step reached)
{
    const Step millions = reached / MILLION;
    if (reached == POLL_SLOW_WORK_AHEAD)
        show(progress, label("reading a large input"));
    else if (millions > 0 && millions != progress->millions)
        show(progress, label("running: %s million steps", label_grouped(millions).text));
    progress->millions = millions;
}

void progress_count_picture(Progress *progress)
{
    if (++progress->done % PICTURES_A_REPORT == 0)
        show(progress,
             label("exporting: %s of %s steps", label_grouped((int64_t)progress->done).text,
                   label_grouped((int64_t)progress->total).text));
}

void progress_erase(Progress *progress)
{
    if (progress->width > 0)
        fprintf(progress->terminal, "\r%*s\r", progress->width, "");
    progress->width = 0;
}
