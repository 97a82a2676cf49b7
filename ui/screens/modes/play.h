/* Playing against a lesson that has a Game, in the lesson's own picture. */
#ifndef UI_SCREENS_MODES_PLAY_H
#define UI_SCREENS_MODES_PLAY_H

#include "engine/game.h"
#include "ui/screens/stage/stage.h"

/* Opens the run that shows why the computer moved as it did. */
typedef void ExplainMove(App *app, Scene *scene, const Reasoning *reasoning);

void play_push(Stage *stage, ExplainMove *explain_move);

#endif
