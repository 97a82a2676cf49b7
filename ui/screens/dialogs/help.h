/* The legend, the keys and the lesson's rules, on one sheet that scrolls. */
#ifndef UI_SCREENS_DIALOGS_HELP_H
#define UI_SCREENS_DIALOGS_HELP_H

#include "engine/lesson.h"
#include "ui/screens/app/app.h"

/* Without a lesson, the keys alone. */
void help_push(App *app, const Lesson *lesson);

#endif
