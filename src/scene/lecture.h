/* From what the user asked for to the scenes to show. A lone lesson is a lecture of one scene. */
#ifndef SCENE_LECTURE_H
#define SCENE_LECTURE_H

#include "base/names.h"
#include "scene/scene.h"

typedef struct {
    const char *what;     /* a lesson, a bundled scenario or a scenario file */
    const char *exercise; /* the path given to --input, or NULL */
    Settings overrides;
    Poll poll; /* for the checks that take a run */
} Request;

typedef struct {
    Scene *scenes;
    size_t count;
    const char *title;     /* the one above its first section, or "" */
    const char *path;      /* of its file, if it has one; "-" is standard input */
    const char **sections; /* by scene: its [title] in that file, or NULL */
} Lecture;

/* Checks every scene now, so that none can fail in front of the class. */
bool lecture_load(const Request *request, Arena *arena, Lecture *lecture, Error *error);

/* For whatever shows steps: also refuses a scene that can only be solved. */
bool lecture_load_steps(const Request *request, Arena *arena, Lecture *lecture, Error *error);

/* Like lecture_load(), from the text of a scenario; `request->what` is not used. */
bool lecture_read(Source source, const Request *request, Arena *arena, Lecture *lecture,
                  Error *error);

/* The files of scenarios/, compiled in, so that the program finds them wherever it is run. */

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
