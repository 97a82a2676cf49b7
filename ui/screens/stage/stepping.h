/* Moving through the run on the stage. In a comparison both runs make every move. */
#ifndef UI_SCREENS_STAGE_STEPPING_H
#define UI_SCREENS_STAGE_STEPPING_H

#include "ui/screens/stage/stage.h"

/* False for an action that is not a move. */
bool stage_move(Stage *stage, Action action);

/* False if the scene has no more stops that way. */
bool stage_go_to_stop(Stage *stage, Direction direction);

const char *stage_speed_name(const Stage *stage);

/* For a ScreenType */
bool stage_take_click(void *state, Press press);
int stage_delay(void *state);
void stage_tick(void *state);

#endif
