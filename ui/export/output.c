#include "ui/export/output.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

static const char *volatile unfinished;

static void remove_unfinished(void)
{
    if (unfinished)
        unlink(unfinished);
}

static void die_tidily(int number)
{
    remove_unfinished();
    signal(number, SIG_DFL);
    raise(number);
}

bool output_open(SafeFile *file, const char *path, Arena *arena, Error *error)
{
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then a failed write, like a full disk */
    *file = (SafeFile){.stream = stdout};
    if (!path)
        return true;

    signal(SIGPIPE, SIG_IGN); /* and so is a named pipe that its reader has left */

    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        if (signal(fatal_signals[i], die_tidily) == SIG_IGN)
            signal(fatal_signals[i], SIG_IGN); /* as under nohup */
    atexit(remove_unfinished);                 /* running out of memory exits */
    if (!safe_file_open(file, path, arena, error))
        return false;
    unfinished = file->temporary;
    return true;
}

bool output_close(SafeFile *file, Error *error)
{
    if (!file->path)
        return (fflush(stdout) == 0 && !ferror(stdout)) ||
               fail_system(error, "write", "the output");
    const bool is_written = safe_file_commit(file, error);
    unfinished = NULL;
    return is_written;
}
