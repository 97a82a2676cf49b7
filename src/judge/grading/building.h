/* From sources to a program that can be judged. */
#ifndef JUDGE_GRADING_BUILDING_H
#define JUDGE_GRADING_BUILDING_H

#include "input/source.h"
#include "judge/grading/submission.h"
#include "judge/grading/workplace.h"

/* The files of src/judge/library, compiled in, so that grading needs nothing installed. */
extern const Source library_files[];
extern const size_t library_files_count;

/* Builds the students' library in the workplace's directory. */
bool build_library(const Workplace *workplace, Error *error);

/* `run` has the time and the memory for one input. If a tool is missing, the system is to blame. */
bool build_submission(const Workplace *workplace, const Submission *submission, Allowance run,
                      Arena *arena, Launch *launch, Error *error);

#endif
