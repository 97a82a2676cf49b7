/* The user's own inputs for the open scene, each on top of the one before. */
#ifndef UI_SCREENS_STAGE_VARIANTS_H
#define UI_SCREENS_STAGE_VARIANTS_H

#include "ui/screens/stage/stage.h"

void stage_edit(Stage *stage);
void stage_randomise(Stage *stage);
/* Back to the input before; there must be one. */
void stage_revert(Stage *stage);
void stage_forget_variants(Stage *stage);

#endif
