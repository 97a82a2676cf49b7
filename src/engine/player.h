/* Moves about in one run. It keeps the frames around the current step, so a step is a look-up. */
#ifndef ENGINE_PLAYER_H
#define ENGINE_PLAYER_H

#include "engine/lesson.h"
#include "engine/step_counter.h"

enum { WINDOW_BYTES = 4 * 1024 * 1024, WINDOW_LEAST = 8, WINDOW_MOST = 2048 };

/* The first window is small, so that the first screen comes at once. */
enum { FIRST_WINDOW = 256 };

/* So is the one that a jump lands in, if shortcuts make the next one cheap. */
enum { LANDING_WINDOW = 32 };

/* A backward search looks at so many steps before it looks at all the rest. */
enum { NEARBY_STEPS = 1000000 };

typedef struct {
    Arena arena; /* also holds the tables of the run that filled it */
    Moment *moments;
    size_t count;
} Window;

typedef struct {
    const Lesson *lesson;
    const void *input;
    Poll poll;
    Window window;
    Step current;
    Step last;            /* STEP_LAST until it is known */
    StepCounter *counter; /* while it is being counted */
    bool has_begun_counting;
    Shortcuts shortcuts; /* from the count */
} Player;

typedef enum { BACKWARD = -1, FORWARD = 1 } Direction;

/* What a search looks for. */
typedef struct {
    bool (*matches)(const void *context, const Moment *moment);
    const void *context;
} Sought;

typedef enum { LOOKUP_FOUND, LOOKUP_NONE, LOOKUP_CANCELLED } Lookup;

/* Opens at step 0. False when `poll` cancelled it; there is then nothing to close. */
bool player_open(Player *player, const Lesson *lesson, const void *input, Poll poll);
void player_close(Player *player);

/* Valid until the player next moves. */
const Moment *player_moment(const Player *player);

/* Starts or collects the count of steps in the background; true while it is still going on. */
bool player_count(Player *player);

/* Each move stops at the ends of the run. False when it was cancelled and nothing changed. */
bool player_seek(Player *player, Step target);
bool player_to_event(Player *player, Direction direction);
/* Also false, and stays put, if no step that way is about the subject. */
bool player_to_subject(Player *player, Direction direction, Subject subject);
bool player_over(Player *player);
bool player_out(Player *player);

/* The nearest matching step after or before the current one. The player stays where it is. */
Lookup player_find(Player *player, Direction direction, Sought sought, Step *found);

#endif
