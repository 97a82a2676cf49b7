/* The moves of a guessing game: how they are written, offered and read. */
#ifndef LESSONS_GUESSING_PLAY_MOVES_H
#define LESSONS_GUESSING_PLAY_MOVES_H

#include "engine/game.h"
#include "lessons/guessing/play/state.h"

Move move_asking(const Split *question);
Move move_answering(const Referee *referee, int answer);
Move move_naming(int64_t number);
bool move_is_naming(const Move *move);

void referee_offer(const Referee *referee, Turn *turn);
bool referee_read(const void *state, const char *typed, Move *move, Error *error);

/* A match offers to cut a range into at most so many equal pieces. */
enum { MOST_PIECES = 24 };

/* The last number of piece `index`, counted from 1. */
int64_t piece_end(Position range, int index, int pieces);

#endif
