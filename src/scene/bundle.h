/* The files of scenarios/, compiled in, so that the program finds them wherever it is run. */
#ifndef SCENE_BUNDLE_H
#define SCENE_BUNDLE_H

#include "base/names.h"
#include "scene/scene.h"

/* Each is named as its file, less the ending. src/embed writes these two. */
extern const Source bundle[];
extern const size_t bundle_count;

/* The scenario called `spelling->word`, or NULL after offering it every name. */
const Source *bundle_find(Spelling *spelling);

bool bundle_is_lecture(const Source *bundled);

/* In the user's language. */
Source bundle_open(const Source *bundled, Arena *arena);

/*
 * Passes each title, note and line of prose through `reword`. So none may go on in a second line.
 */
typedef const char *Rewording(const char *words);
const char *bundle_reword(const char *text, bool is_lecture, Rewording *reword, Arena *arena);

/* What a list shows of a bundled scenario, read without preparing its input. */
typedef struct {
    const Lesson *lesson; /* NULL for a lecture */
    const char *title;
} ScenarioSummary;

ScenarioSummary bundle_summary(const Source *bundled, Arena *arena);

#endif
