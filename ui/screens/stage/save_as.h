/* Asks for a name, and saves the open scene at its current step. */
#ifndef UI_SCREENS_STAGE_SAVE_AS_H
#define UI_SCREENS_STAGE_SAVE_AS_H

#include "ui/screens/stage/stage.h"

void stage_ask_to_save(Stage *stage);

#endif
