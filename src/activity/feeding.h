/* An online lesson on the input that the user has typed so far. */
#ifndef ACTIVITY_FEEDING_H
#define ACTIVITY_FEEDING_H

#include "engine/game.h"
#include "engine/player.h"
#include "scene/scene.h"

/* The scene with these items as its whole input; refuses an item that the lesson would. */
bool feeding_scene(const Scene *base, const char *const *items, size_t count, Arena *arena,
                   Scene *fed, Error *error);

/* What the lesson suggests as the first item; NULL if that was cancelled. */
const char *feeding_first_item(const Scene *base, Poll poll, Arena *arena);

/* Moves to the step at which the algorithm waits for more. False if it was cancelled. */
bool feeding_seek_pause(Player *player);

#endif
