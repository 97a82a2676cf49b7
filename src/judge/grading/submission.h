/* A student's source file or folder, copied to where it is built. */
#ifndef JUDGE_GRADING_SUBMISSION_H
#define JUDGE_GRADING_SUBMISSION_H

#include "base/error.h"
#include "base/text.h"

typedef enum { LANGUAGE_NONE, LANGUAGE_C, LANGUAGE_CXX, LANGUAGE_PYTHON, LANGUAGE_JAVA } Language;

enum { MOST_SUBMITTED_FILES = 200, MOST_SUBMITTED_BYTES = 4 << 20 };

typedef struct {
    const char *name; /* from the top of the copy; it begins with ./ so that it is no option */
    Language language;
    const char *text;
} SubmittedFile;

typedef struct {
    Language language;
    SubmittedFile *sources; /* without the headers */
    size_t count;
} Submission;

/* Only sources and headers are taken, and within a folder no link is followed. */
bool submission_copy(const char *path, const char *directory, Arena *arena, Submission *submission,
                     Error *error);

/* The file that is to be run. */
const SubmittedFile *submission_main(const Submission *submission);

/* All that a folder holds, if that is several programs and so a class; otherwise nothing. */
const char *const *folder_programs(const char *path, Arena *arena, size_t *count);

#endif
