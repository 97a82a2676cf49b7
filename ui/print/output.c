/* Where an export goes. Whatever ends it early, the old file stays and no other is left. */
#include "ui/print/export.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/language.h"
#include "ui/terminal/terminal.h"

static const char *volatile unfinished;

static void remove_unfinished(void)
{
    if (unfinished)
        unlink(unfinished);
}

static void die_tidily(int number)
{
    remove_unfinished();
    die_by_signal(number);
}

bool output_open(SafeFile *file, const char *path, Arena *arena, Error *error)
{
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then a failed write, like a full disk */
    *file = (SafeFile){.stream = stdout};
    if (!path)
        return true;

    signal(SIGPIPE, SIG_IGN); /* and so is a named pipe that its reader has left */

    static bool is_registered;
    catch_interruptions(die_tidily);
    if (!is_registered)
        is_registered = atexit(remove_unfinished) == 0; /* running out of memory exits */
    if (!safe_file_open(file, path, arena, error))
        return false;
    unfinished = file->temporary;
    return true;
}

bool output_close(SafeFile *file, Error *error)
{
    if (!file->path)
        return (fflush(stdout) == 0 && !ferror(stdout)) ||
               fail_system(error, _("cannot write the output"));
    const bool is_written = safe_file_commit(file, error);
    unfinished = NULL;
    return is_written;
}

void output_abandon(SafeFile *file)
{
    if (file->path)
        fclose(file->stream);
    remove_unfinished();
    unfinished = NULL;
}
