/* The commands that are run in a workplace, and bubblewrap's around them. */
#include "judge/grading/workplace.h"

#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "judge/process/child.h"

enum { LARGEST_FILE_MB = 128, MOST_OPEN_FILES = 256, MOST_COMPLAINT_BYTES = 1 << 16 };

/* Beside its data a process maps libraries; and Java reserves gigabytes that it never uses. */
enum { SPARE_ADDRESSES_MB = 256, SPARE_ADDRESSES_WITH_THREADS_MB = 4096, FEW_TASKS = 8 };

void words_add(Words *words, const char *word)
{
    size_t count = words->count + (words->words != NULL);
    if (!words->words)
        APPEND(words->arena, words->words, count, NULL);
    APPEND(words->arena, words->words, count, NULL);
    words->words[words->count++] = span_copy(words->arena, span_of(word));
}

void words_add_all(Words *words, const char *text)
{
    while (*(text += strspn(text, " "))) {
        const Span word = {text, strcspn(text, " ")};
        words_add(words, span_copy(words->arena, word));
        text += word.length;
    }
}

static void bind(Words *words, const char *how, const char *from, const char *to)
{
    words_add(words, how);
    words_add(words, from);
    words_add(words, to);
}

/* Not /usr/share, where the example solutions are installed; nor this program, which solves all. */
static void bind_system(Words *words)
{
    static const char *const patterns[] = {
        "/bin",
        "/lib*",
        "/usr/bin",
        "/usr/lib*",
        "/usr/include",
        "/usr/local/bin",
        "/usr/local/lib*",
        "/usr/local/include",
        "/etc/alternatives",
        "/etc/ld.so.cache",
        "/etc/java*",
    };
    char self[PATH_MAX];
    const bool knows_self = realpath("/proc/self/exe", self) != NULL;
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        glob_t found = {0};
        glob(patterns[i], 0, NULL, &found);
        for (size_t k = 0; k < found.gl_pathc; k++) {
            char real[PATH_MAX];
            const char *path = found.gl_pathv[k];
            if (!realpath(path, real))
                continue;
            bind(words, strcmp(path, real) == 0 ? "--ro-bind" : "--symlink", real, path);
            if (knows_self && strncmp(self, path, strlen(path)) == 0 && self[strlen(path)] == '/')
                bind(words, "--ro-bind", "/dev/null", self);
        }
        globfree(&found);
    }
}

static void add_sandbox(Words *words, const Workplace *workplace, Allowance allowance)
{
    words_add_all(words, "bwrap --unshare-all --unshare-user --die-with-parent --new-session "
                         "--cap-drop ALL --clearenv --setenv PATH /usr/local/bin:/usr/bin:/bin "
                         "--setenv LC_ALL C.UTF-8 --setenv TMPDIR /work --proc /proc --dev /dev");
    bind_system(words);
    bind(words, "--ro-bind", workplace->library, "/library");
    bind(words, allowance.is_build ? "--bind" : "--ro-bind", workplace->directory, "/work");
    words_add_all(words, "--remount-ro /dev --remount-ro / --chdir /work --");

    /* Set inside, the limit on tasks counts only those of this sandbox. */
    const int64_t data = allowance.megabytes;
    const int64_t spare =
        allowance.tasks > FEW_TASKS ? SPARE_ADDRESSES_WITH_THREADS_MB : SPARE_ADDRESSES_MB;
    words_add_all(words, label("prlimit --core=0 --nproc=%d --nofile=%d --data=%" PRId64
                               " --as=%" PRId64 " --fsize=%d --",
                               allowance.tasks, MOST_OPEN_FILES, data << 20, (data + spare) << 20,
                               allowance.is_build ? LARGEST_FILE_MB << 20 : 0)
                             .text);
}

Launch workplace_launch(const Workplace *workplace, const Words *command, Allowance allowance)
{
    Words words = {.arena = command->arena};
    if (workplace->is_sandboxed)
        add_sandbox(&words, workplace, allowance);
    for (size_t i = 0; i < command->count; i++)
        words_add(&words, command->words[i]);
    return (Launch){words.words,
                    workplace->clock,
                    allowance.milliseconds,
                    allowance.megabytes,
                    workplace->directory,
                    allowance.is_build ? ERRORS_IN_OUTPUT : ERRORS_KEPT,
                    workplace->is_sandboxed};
}

/* The first line that names an error, or else the first of all. */
static Span complaint_in(const char *output)
{
    static const char *const marks[] = {"undefined reference", "multiple definition", "error",
                                        "Error:"};
    const char *line = output;
    for (size_t i = COUNT_OF(marks); i-- > 0;)
        line = strstr(output, marks[i]) ? strstr(output, marks[i]) : line;
    while (line > output && line[-1] != '\n')
        line--;
    line += strncmp(line, "./", 2) == 0 ? 2 : 0;
    return span_trim((Span){line, min_size(strcspn(line, "\n"), utf8_prefix(line, 300))});
}

/* Python names the place some lines above the error, and the linker names its own files. */
static void complain(const char *output, Arena *arena, Error *error)
{
    const char *complaint = span_copy(arena, complaint_in(output));
    const char *file = strstr(output, "File \"./");
    const char *line = file ? strstr(file, "\", line ") : NULL;
    const char *twice = strstr(complaint, "multiple definition of");
    if (line)
        error_set(error, NULL, "%s:%ld: %s",
                  span_copy(arena, span_between(file + strlen("File \"./"), line)),
                  strtol(line + strlen("\", line "), NULL, 10), complaint);
    else if (twice)
        error_set(error, NULL, _("%.*s; is one of its files a copy of another?"),
                  (int)strcspn(twice, ";"), twice);
    else
        error_set(error, NULL, "%s", complaint);
}

bool workplace_run(const Workplace *workplace, const Words *command, Allowance allowance,
                   Error *error)
{
    const Launch launch = workplace_launch(workplace, command, allowance);
    Child child;
    if (!child_start(&child, &launch, "", error)) {
        error->is_system = true;
        return false;
    }
    Text output = text_new(command->arena);
    Text rest = text_new(command->arena);
    ChildOutput heard = child_collect(&child, MOST_COMPLAINT_BYTES, &output);
    for (; heard == OUTPUT_ENDLESS_LINE; text_clear(&rest)) /* warnings may be many */
        heard = child_collect(&child, MOST_COMPLAINT_BYTES, &rest);
    child_stop(&child);
    int status;
    if (heard == OUTPUT_NOTHING)
        return fail(error, _("%s took more than %g s"), command->words[0], launch_seconds(&launch));
    const ChildEnd end = child_end(&child, &status);
    if (end == ENDED_WELL || end == ENDED_BEFORE_CHILDREN)
        return true;
    complain(output.chars, command->arena, error);
    error->is_system =
        workplace->is_sandboxed && (strncmp(output.chars, "prlimit:", strlen("prlimit:")) == 0 ||
                                    strncmp(output.chars, "bwrap:", strlen("bwrap:")) == 0);
    return false;
}

bool workplace_try_sandbox(const Workplace *workplace, Error *error)
{
    enum { PATIENCE_MS = 30000, MEGABYTES = 64 };
    Arena arena = {0};
    Words command = {.arena = &arena};
    words_add(&command, "true");
    Error cause;
    const bool ok = workplace_run(workplace, &command,
                                  (Allowance){PATIENCE_MS, MEGABYTES, FEW_TASKS, true}, &cause);
    arena_free(&arena);
    if (!ok)
        error_set(
            error, NULL,
            _("students' programs are run only inside bubblewrap, which does not work here (%s); "
              "install the package bubblewrap and allow user namespaces, or give --no-sandbox "
              "if you trust every submission"),
            cause.message);
    return ok;
}
