#include "engine/game.h"

void turn_offer(Turn *turn, Move move)
{
    if (turn->count < TURN_MAX_CHOICES)
        APPEND(turn->words.arena, turn->choices, turn->count, move);
}

void reasoning_set(Reasoning *reasoning, const char *key, const char *value)
{
    settings_add(&reasoning->changes, (Setting){key, value, .rank = RANK_USER});
}

void reasoning_set_number(Reasoning *reasoning, const char *key, int64_t number)
{
    reasoning_set(reasoning, key, label_number(number).text);
}
