/* A scene as a scenario file that opens on the same screen. */
#ifndef SCENE_SAVING_H
#define SCENE_SAVING_H

#include "scene/scene.h"

/* A note that the class no longer sees is kept as a comment. */
void scene_write(const Scene *scene, bool shows_note, Text *text);

/* A failure leaves any old file whole. */
bool scene_save(const Scene *scene, bool shows_note, const char *path, Poll poll, Error *error);

#endif
