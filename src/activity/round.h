/* Chooses the questions of a test: of every kind, and with answers that no habit can guess. */
#ifndef ACTIVITY_ROUND_H
#define ACTIVITY_ROUND_H

#include "engine/player.h"
#include "engine/tutor.h"
#include "scene/scene.h"

enum { ROUND_QUESTIONS = 10 };

typedef struct {
    const Scene *scene;
    const char *kind;
    Step settled_at;           /* a step's question is made there */
    const Question *whole_run; /* or else this one is asked at step 0 */
} RoundItem;

/* Start with `arena`, `random` and `poll`. */
typedef struct {
    Arena *arena;
    Random random;
    Poll poll;
    RoundItem items[ROUND_QUESTIONS];
    size_t count;
} Round;

/*
 * Both ask about the steps that the player has ahead of it, and then about a whole run. The first
 * keeps to the scene, as a lecturer has prepared it. The second asks the rest on fresh inputs.
 * False if the poll cancelled it.
 */
bool round_on_scene(Round *round, const Scene *scene, const Player *player);
bool round_on_lesson(Round *round, const Scene *scene, const Player *player);

/* Adds up to so many questions of one kind, on fresh inputs like the model's. */
bool round_add_kind(Round *round, const Scene *model, const char *kind, size_t count);

#endif
