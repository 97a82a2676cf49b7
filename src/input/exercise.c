#include "input/exercise.h"

#include <string.h>

#include "base/language.h"

enum { MAX_CASES = 50000, MAX_HELD_BYTES = 160 * 1024 * 1024 };

/* Only a list is longer. Its key checks it, after counting, so that too long a one fails soon. */
enum { LONGEST_CHECKED_LINE = 1024 * 1024 };

ExerciseFile exercise_open(Source source, Arena *arena)
{
    ExerciseFile file = {.arena = arena, .origin = {source.name, 1}};
    file.rest = span_of(source_blank_comments(source_plain(source.text, arena), source_is_comment));
    APPEND(arena, file.cases, file.count, (Settings){.arena = arena});
    return file;
}

/* Moves `rest` and `origin` up to `start`. */
static void skip_to(ExerciseFile *file, const char *start)
{
    for (; file->rest.start < start; file->rest.start++, file->rest.length--)
        file->origin.line += *file->rest.start == '\n';
}

bool exercise_digits(ExerciseFile *file, const char *name, Span *word, Error *error)
{
    Span after = file->rest;
    if (!list_next(&after, word))
        /* TRANSLATORS: %s is a key or a variable: costs, n. */
        return fail_at(error, file->origin, _("the file ends where a value for %s should come"),
                       name);
    skip_to(file, after.start);
    return true;
}

bool exercise_word(ExerciseFile *file, const char *name, Span *word, Error *error)
{
    if (!exercise_digits(file, name, word, error))
        return false;
    if (file->checked_line == file->origin.line)
        return true;
    file->checked_line = file->origin.line;
    const Span line = {word->start, strcspn(word->start, "\n")};
    if (line.length > LONGEST_CHECKED_LINE || list_is_unambiguous(line, error))
        return true;
    error_locate(error, file->origin);
    return false;
}

bool exercise_number(ExerciseFile *file, const char *name, Range range, int64_t *number,
                     Error *error)
{
    Span word;
    if (exercise_word(file, name, &word, error) && read_number(word, name, range, number, error))
        return true;
    error_locate(error, file->origin);
    return false;
}

bool exercise_line(ExerciseFile *file, Span *line)
{
    skip_to(file, span_trim(file->rest).start);
    *line = span_trim((Span){file->rest.start, strcspn(file->rest.start, "\n")});
    skip_to(file, line->start + line->length);
    return line->length > 0;
}

Span exercise_rest(ExerciseFile *file)
{
    const Span rest = span_trim(file->rest);
    if (rest.length > 0)
        skip_to(file, rest.start);
    file->rest = (Span){file->rest.start + file->rest.length, 0};
    return rest;
}

bool exercise_end(ExerciseFile *file, Error *error)
{
    Span after = file->rest;
    Span extra;
    if (!list_next(&after, &extra))
        return true;
    skip_to(file, after.start);
    return fail_at(error, file->origin, _("%s comes after the end of the exercise"),
                   span_quote(extra).text);
}

void exercise_set(ExerciseFile *file, const char *key, Span value)
{
    settings_share(&file->cases[file->count - 1], (Setting){key, span_copy(file->arena, value),
                                                            file->origin, .rank = RANK_EXERCISE});
}

bool exercise_set_word(ExerciseFile *file, const char *key, Error *error)
{
    Span word;
    if (!exercise_word(file, key, &word, error))
        return false;
    exercise_set(file, key, word);
    return true;
}

bool exercise_next_case(ExerciseFile *file, Error *error)
{
    if (file->count == MAX_CASES || file->arena->size > MAX_HELD_BYTES)
        return fail(error,
                    PLURAL("only the %s case before this line can be held at once; split the file",
                           "only the %s cases before this line can be held at once; split the file",
                           file->count),
                    label_grouped((int64_t)file->count).text);
    APPEND(file->arena, file->cases, file->count, (Settings){.arena = file->arena});
    return true;
}
