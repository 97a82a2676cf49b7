/* Playing against a lesson, in the lesson's own picture. */
#ifndef UI_SCREENS_PLAY_H
#define UI_SCREENS_PLAY_H

#include "run/scene.h"
#include "ui/screens/app.h"

/* A lesson has a game or a feed. The scene must outlive the screen. */
void play_push(App *app, const Scene *scene, bool shows_note);
void feed_push(App *app, const Scene *scene, bool shows_note);

#endif
