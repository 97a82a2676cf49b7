/* What a user does with a lesson besides watching it: a match, or typing its input. */
#ifndef ACTIVITY_ACTIVITY_H
#define ACTIVITY_ACTIVITY_H

#include "engine/game.h"
#include "engine/player.h"
#include "scene/scene.h"

typedef struct {
    Move move;
    bool is_users;
    const char *story;
    const char *criticism; /* empty for a good move, and for the computer's */
} MatchMove;

typedef struct {
    const Game *game;
    Opening opening;
    MatchMove *moves;
    size_t count;
    void *position;
    Turn turn;
    Arena arena, position_arena, turn_arena; /* each for what lasts that long */
} Match;

/* Each returns false if the poll cancelled it. Whether or not it opens, close the match. */
bool match_open(Match *match, const Game *game, const void *input, Poll poll);
void match_close(Match *match);

/* Both start afresh; the second also makes the first move if that is the computer's. */
void match_reset(Match *match, int user);
bool match_begin(Match *match, int user);

/* The user's move and the computer's answer. An illegal move changes nothing. */
bool match_play(Match *match, const char *typed, Error *error);

/* A new position, after the first `count` moves. */
void *match_position_after(const Match *match, size_t count, Arena *arena);

/* Whether the user, or the computer, has made a move. */
bool match_has_moved(const Match *match, bool is_user);

/* Takes back the user's last move, with the answer to it; false if there is none. */
bool match_undo(Match *match);

/* The reasoning behind the computer's last move; false if it has made none. */
bool match_reason(const Match *match, Arena *arena, Reasoning *reasoning);

/* An online lesson on the input that the user has typed so far. */

/* The scene with these items as its whole input; refuses an item that the lesson would. */
bool feeding_scene(const Scene *base, const char *const *items, size_t count, Arena *arena,
                   Scene *fed, Error *error);

/* What the lesson suggests as the first item; NULL if that was cancelled. */
const char *feeding_first_item(const Scene *base, Poll poll, Arena *arena);

/* Moves to the step at which the algorithm waits for more. False if it was cancelled. */
bool feeding_seek_pause(Player *player);

#endif
