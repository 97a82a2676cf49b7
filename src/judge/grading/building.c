#include "judge/grading/building.h"

#include <string.h>

#include "base/language.h"

static const Allowance building = {60000, 2048, 64, .is_build = true};

/* A Java program has its threads and its own memory on top of the student's. */
enum { TASKS = 8, JAVA_TASKS = 48, JAVA_MEGABYTES = 256 };

#define JAVA_OPTIONS(prefix) " " prefix "-XX:+UseSerialGC " prefix "-XX:-UsePerfData "

bool build_library(const Workplace *workplace, Error *error)
{
    static const char *const commands[] = {"cc -O2 -c calls.c main.c",
                                           "ar rcs libalgostep.a calls.o main.o"};
    Arena arena = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < library_files_count; i++)
        ok = write_private_file(path_in(workplace->directory, library_files[i].name, &arena),
                                span_of(library_files[i].text), error);
    for (size_t i = 0; ok && i < COUNT_OF(commands); i++) {
        Words command = {.arena = &arena};
        words_add_all(&command, commands[i]);
        ok = workplace_run(workplace, &command, building, error);
    }
    arena_free(&arena);
    return ok;
}

static void add_sources(Words *command, const Submission *submission)
{
    for (size_t i = 0; i < submission->count; i++) {
        const SubmittedFile *file = &submission->sources[i];
        if (submission->language <= LANGUAGE_CXX) /* by the ending in any case, as in MAIN.C */
            words_add(command, file->language == LANGUAGE_C ? "-xc" : "-xc++");
        words_add(command, file->name);
    }
}

/* The word after `keyword`, if the line is not indented and begins with that; else `otherwise`. */
static Span declared_name(const char *line, const char *keyword, Span otherwise)
{
    Span word = {line, strcspn(line, " \t\n")};
    for (bool is_next = false; word.length > 0;) {
        if (is_next)
            return word;
        is_next = span_is(word, keyword);
        if (!is_next && !span_is_among(word, "public final"))
            break;
        word.start += word.length + strspn(word.start + word.length, " \t");
        word.length = strcspn(word.start, " \t\r\n;{<");
    }
    return otherwise;
}

/* The last outer class that begins before main(), with its package. */
static const char *java_main_class(const SubmittedFile *file, Arena *arena)
{
    const char *entry = strstr(file->text, "void main");
    const char *base = strrchr(file->name, '/') + 1;
    Span package = span_of("");
    Span outer = span_between(base, strrchr(base, '.'));
    for (const char *line = file->text; entry && line < entry;
         line += strcspn(line, "\n"), line += *line == '\n') {
        package = declared_name(line, "package", package);
        outer = declared_name(line, "class", outer);
    }
    Text name = text_new(arena);
    text_add(&name, "%s%s%s", span_copy(arena, package), package.length > 0 ? "." : "",
             span_copy(arena, outer));
    return name.chars;
}

bool build_submission(const Workplace *workplace, const Submission *submission, Allowance run,
                      Arena *arena, Launch *launch, Error *error)
{
    static const char *const packages[] = {[LANGUAGE_C] = "gcc",
                                           [LANGUAGE_CXX] = "g++",
                                           [LANGUAGE_PYTHON] = "python3",
                                           [LANGUAGE_JAVA] = "default-jdk-headless"};
    Words build = {.arena = arena};
    Words start = {.arena = arena};
    run.tasks = TASKS;
    if (submission->language == LANGUAGE_PYTHON) {
        words_add_all(&build, "python3 -I -m compileall -q");
        add_sources(&build, submission);
        words_add_all(&start, "python3 -B");
        words_add(&start, submission_main(submission)->name);
    } else if (submission->language == LANGUAGE_JAVA) {
        words_add_all(&build, "javac -nowarn -proc:none -d . -J-Xmx512m" JAVA_OPTIONS("-J"));
        add_sources(&build, submission);
        words_add_all(&start,
                      label("java -cp . -Xss8m -Xmx%dm" JAVA_OPTIONS(""), run.megabytes).text);
        words_add(&start, java_main_class(submission_main(submission), arena));
        run.tasks = JAVA_TASKS;
        run.megabytes += JAVA_MEGABYTES;
    } else {
        words_add(&build, submission->language == LANGUAGE_C ? "cc" : "c++");
        words_add_all(&build, "-O2 -pipe -w -I. -I../library -o algostep-program");
        add_sources(&build, submission);
        words_add_all(&build, "-L../library -lalgostep -lm");
        words_add(&start, "./algostep-program");
    }
    *launch = workplace_launch(workplace, &start, run);
    if (workplace_run(workplace, &build, building, error))
        return true;
    if (error->is_system) {
        error_set(error, NULL, _("%s; is the package %s installed?"), error->message,
                  packages[submission->language]);
        error->is_system = true;
    }
    return false;
}
