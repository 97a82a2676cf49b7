/* The lessons by topic, their scenarios, and a preview of the one under the cursor. */
#ifndef UI_SCREENS_MENU_H
#define UI_SCREENS_MENU_H

#include "ui/screens/app/app.h"

void menu_push(App *app);

#endif
