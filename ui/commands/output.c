#include "ui/commands/output.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "ui/terminal/terminal.h"

const char *output_path(const Invocation *invocation)
{
    const char *path = invocation->options[OPTION_OUTPUT];
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

Span path_ending(const char *path)
{
    if (!path)
        return span_of("");
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *dot = name[0] ? strrchr(name + 1, '.') : NULL;
    return span_of(dot && dot[1 + strspn(dot + 1, "0123456789")] ? dot : name + strlen(name));
}

const char *numbered_path(const char *path, const char *number, Arena *arena)
{
    if (!path)
        return NULL;
    const char *ending = path_ending(path).start;
    Text numbered = text_new(arena);
    text_add(&numbered, "%.*s%s%s", (int)(ending - path), path, number, ending);
    return numbered.chars;
}

bool spares_inputs(const char *path, const Invocation *invocation, const char *scenario,
                   Error *error)
{
    const char *inputs[] = {scenario, invocation->request.exercise};
    for (size_t i = 0; path && i < COUNT_OF(inputs); i++)
        if (inputs[i] && is_same_file(path, inputs[i]))
            return fail(error, _("%s is the file that is being read; give -o another name"), path);
    return true;
}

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

bool flush_standard_output(Error *error)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           fail_system(error, _("cannot write the output"));
}

bool output_close(SafeFile *file, Error *error)
{
    if (!file->path)
        return flush_standard_output(error);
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

bool write_bytes(const Invocation *invocation, const char *path, Span bytes, Error *error)
{
    SafeFile file;
    if (!path)
        progress_erase(invocation->progress);
    if (!output_open(&file, path, invocation->arena, error))
        return false;
    fwrite(bytes.start, 1, bytes.length, file.stream);
    return output_close(&file, error);
}
