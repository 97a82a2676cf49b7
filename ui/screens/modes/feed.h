/* Playing an online lesson: the user types an item, and the algorithm's answer runs by itself. */
#ifndef UI_SCREENS_MODES_FEED_H
#define UI_SCREENS_MODES_FEED_H

#include "ui/screens/stage/stage.h"

void feed_push(Stage *stage);

#endif
