/* A second run that differs from a scene in a few keys. */
#ifndef SCENE_COMPARISON_H
#define SCENE_COMPARISON_H

#include "scene/scene.h"

typedef struct Comparison {
    const char *changes; /* as they were written: "order=best root=min" */
    Scene rival;
    Label names[2]; /* what sets the scene, and the rival, apart */
} Comparison;

bool comparison_prepare(const Scene *scene, const char *changes, Poll poll, Arena *arena,
                        const Comparison **comparison, Error *error);

/* Gives a prepared scene the comparison that its settings ask for, if they do. */
bool comparison_read(const Settings *given, Poll poll, Arena *arena, Scene *scene, Error *error);

#endif
