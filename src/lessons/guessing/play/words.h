/* What the referee of the guessing games says: prompts, endings, hints and criticism. */
#ifndef LESSONS_GUESSING_PLAY_WORDS_H
#define LESSONS_GUESSING_PLAY_WORDS_H

#include "engine/game.h"
#include "lessons/guessing/play/state.h"

void say_turn(const Referee *referee, Text *words);
/* What each answer to the open question would leave. */
void say_weighing(const Referee *referee, Text *words);
void say_ending(const Referee *referee, Text *words);

bool referee_hint(const void *state, Move *move, Text *why);
void referee_criticise(const void *state, const Move *move, Text *criticism);

#endif
