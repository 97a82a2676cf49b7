/* A cursor on the picture: how did this get its value, and from what? */
#ifndef UI_SCREENS_MODES_WHY_H
#define UI_SCREENS_MODES_WHY_H

#include "ui/screens/app/app.h"
#include "ui/screens/page/playback.h"

void why_push(App *app, Playback *playback);

#endif
