/* A cursor on the picture: how did this get its value, and from what? */
#ifndef UI_SCREENS_WHY_H
#define UI_SCREENS_WHY_H

#include "ui/screens/app.h"
#include "ui/screens/show.h"

void why_push(App *app, Show *show);

#endif
