/* The screens that show a lesson. Watching opens the others on top of its stage. */
#ifndef UI_SCREENS_MODES_MODES_H
#define UI_SCREENS_MODES_MODES_H

#include "engine/game.h"
#include "ui/screens/stage/stage.h"

/* The scenes must outlive the screen. NULL, with nothing pushed, if the opening is cancelled. */
Stage *watch_push(App *app, const Lecture *lecture);

/* Whatever covers the stage ends with its slide. Nothing changes if it is cancelled. */
bool turn_to_slide(Stage *stage, size_t index, bool at_its_end);
/* To the next or the one before. Both are false outside a lecture. */
bool turn_slide(Stage *stage, Action action);
bool offer_overview(Stage *stage);
void enter_mode(Stage *stage, Mode mode);
/* For a ScreenType */
bool reload_if_saved(App *app, void *state);

typedef void JumpToSlide(Stage *stage, size_t index);

void overview_push(Stage *stage, JumpToSlide *jump);
void text_slide_push(Stage *stage);
void play_push(Stage *stage, ExplainMove *explain_move);
void feed_push(Stage *stage);
void chart_push(Stage *stage);
/* With the cursor on the subject, or near where it was. */
void why_push(App *app, Playback *playback, Subject subject);

/* It moves the stage's own player, from the current step on. */
void test_push(Stage *stage);
/* A test of what the scorebook has as due; it says so if there is nothing. */
void revise_push(App *app);

#endif
