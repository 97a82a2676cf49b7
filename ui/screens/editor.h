/* A form made from a lesson's keys, under the picture that it will change. */
#ifndef UI_SCREENS_EDITOR_H
#define UI_SCREENS_EDITOR_H

#include "scene/scene.h"
#include "ui/screens/app.h"

typedef struct {
    const Scene *scene;
    /* Gets the fields that were changed. Refusing keeps the form open, with all that was typed. */
    bool (*accept)(App *app, void *context, const Settings *changes, Error *error);
    void *context;
} Editing;

void editor_push(App *app, Editing editing);

#endif
