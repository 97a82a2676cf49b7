/* A form made from a lesson's keys, under the picture that it will change. */
#ifndef UI_SCREENS_DIALOGS_EDITOR_H
#define UI_SCREENS_DIALOGS_EDITOR_H

#include "scene/scene.h"
#include "ui/screens/app/app.h"

/* Gets the fields that were changed. Refusing keeps the form open, with all that was typed. */
typedef bool AcceptChanges(void *context, const Settings *changes, Error *error);

void editor_push(App *app, const Scene *scene, AcceptChanges *accept, void *context);

#endif
