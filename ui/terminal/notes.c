/* Where --notes goes. A reader that is slow or gone must never hold up the lecture. */
#include "ui/terminal/terminal.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "ui/canvas/ascii.h"
#include "ui/canvas/writing.h"

static bool is_own_terminal(int descriptor)
{
    struct stat own;
    struct stat other;
    return isatty(descriptor) && fstat(STDOUT_FILENO, &own) == 0 &&
           fstat(descriptor, &other) == 0 &&
           (own.st_rdev == other.st_rdev || tcgetpgrp(descriptor) == getpgrp());
}

bool notes_open(Notes *notes, const char *path, bool is_ascii, Error *error)
{
    *notes =
        (Notes){open(path, O_WRONLY | O_APPEND | O_CREAT | O_NOCTTY | O_NONBLOCK | O_CLOEXEC, 0666),
                .is_ascii = is_ascii};
    if (notes->descriptor < 0)
        return fail_system(error, _("cannot write %s"), path);
    signal(SIGPIPE, SIG_IGN);
    if (!is_own_terminal(notes->descriptor))
        return true;
    notes_close(notes);
    return fail(error,
                _("%s is this terminal; run tty in a second one, and give --notes what it prints"),
                path);
}

/* A terminal would break a long line within a word. */
static void add_wrapped(Text *text, const char *words, int width)
{
    const Area row = canvas_area(canvas_new(text->arena, (Size){width, 1}, false));
    while (*words)
        text_add(text, "%s\n", span_copy(text->arena, take_line(row, &words)));
}

void notes_tell(void *context, const char *words)
{
    Notes *notes = context;
    if (notes->told && strcmp(notes->told, words) == 0)
        return;
    arena_free(&notes->arena);
    notes->told = span_copy(&notes->arena, span_of(words));
    Text printable = text_new(&notes->arena);
    Text text = text_new(&notes->arena);
    struct winsize size = {0};
    const bool is_terminal = ioctl(notes->descriptor, TIOCGWINSZ, &size) == 0;
    text_add_printable(&printable, words, is_terminal && notes->is_ascii);
    text_add(&text, is_terminal ? "\033[H\033[2J" : "----\n");
    if (size.ws_col > 1)
        add_wrapped(&text, printable.chars, size.ws_col - 1);
    else
        text_add(&text, "%s\n", printable.chars);
    if (write(notes->descriptor, text.chars, text.length) < 0)
        notes->told = NULL; /* so it is tried again */
}

void notes_close(Notes *notes)
{
    close(notes->descriptor);
    arena_free(&notes->arena);
}
