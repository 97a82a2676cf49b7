/* Playing any game against its search. The computer looks as far as the input says; a hint,
 * further. */
#ifndef SEARCH_PLAY_H
#define SEARCH_PLAY_H

#include "engine/game.h"

void search_study(Trace *trace, const void *input);
void *search_begin(const Opening *opening, Arena *arena);
void search_turn(const void *position, Turn *turn);
bool search_read(const void *position, const char *typed, Move *move, Error *error);
void search_apply(void *position, const Move *move, Text *story);
bool search_hint(const void *position, Move *move, Text *why);
bool search_reply(const void *position, Move *move);
void search_criticise(const void *position, const Move *move, Text *criticism);
void search_reason(const void *position, Reasoning *reasoning);
Moment search_picture(const void *position);

/* The Game of a lesson, given what its players are called. */
#define SEARCH_GAME(...)                                                                           \
    {                                                                                              \
        {__VA_ARGS__}, search_study, search_begin, search_turn, search_read, search_apply,         \
            search_hint, search_reply, search_criticise, search_reason, search_picture,            \
    }

#endif
