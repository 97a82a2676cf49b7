/* Playing against a lesson, in the lesson's own picture. */
#ifndef UI_SCREENS_PLAY_H
#define UI_SCREENS_PLAY_H

#include "ui/screens/app.h"
#include "ui/screens/show.h"

/* A lesson has a game or a feed. The scene must outlive the screen. */
void play_push(App *app, const Scene *scene, Cue cue);
void feed_push(App *app, const Scene *scene, Cue cue);

#endif
