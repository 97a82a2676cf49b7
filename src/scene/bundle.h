/* The files of scenarios/, compiled in, so that the program finds them wherever it is run. */
#ifndef SCENE_BUNDLE_H
#define SCENE_BUNDLE_H

#include "base/spelling.h"
#include "engine/lesson.h"

/* Each is named as its file, less the ending. src/embed writes these two. */
extern const Source bundle[];
extern const size_t bundle_count;

/* The scenario called `spelling->word`, or NULL; every name is offered to `spelling`. */
const Source *bundle_find(Spelling *spelling);

/* What a list shows of a bundled scenario, read without preparing its input. */
typedef struct {
    const Lesson *lesson; /* NULL for a lecture of several scenes */
    const char *title;
} ScenarioSummary;

ScenarioSummary bundle_summary(const Source *bundled, Arena *arena);

#endif
