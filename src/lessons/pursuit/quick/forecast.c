#include "lessons/pursuit/quick/quick.h"

static size_t place_in_forecast(const Pursuit *game, uint32_t sweep, int player)
{
    return (size_t)sweep * (size_t)(game->hunters + 1) + (size_t)player;
}

/* After sweep r, the table of player p holds just the lengths up to r × hunters − p. */
static uint32_t sweep_that_finds(const Pursuit *game, Length length, int player)
{
    return rounds_of(game, length + (Length)player);
}

Forecast forecast_sweeps(Trace *trace, const Pursuit *game, const Length known[])
{
    Length *length = find_lengths(trace, game, true);
    const uint32_t last = sweep_that_finds(game, longest_of(game, length), game->fugitive);
    /* Each length is read just once, so its place can then hold the link. */
    Forecast forecast = {.next = length, .count = place_in_forecast(game, last + 1, 0)};
    forecast.first = NEW(trace->arena, State, forecast.count);
    State **ends = NEW(trace->arena, State *, forecast.count);
    for (size_t i = 0; i < forecast.count; i++)
        *(ends[i] = &forecast.first[i]) = NO_STATE;
    for (int player = 0; player <= game->fugitive; player++) {
        trace_poll(trace);
        for (State state = first_in_table(game, player); state != NO_STATE;
             state = next_in_table(game, state)) {
            if (known[state] != INFINITE || length[state] == INFINITE)
                continue;
            State **end = &ends[place_in_forecast(
                game, sweep_that_finds(game, length[state], player), player)];
            **end = state;
            *(*end = &forecast.next[state]) = NO_STATE;
        }
    }
    return forecast;
}

State forecast_first(const Forecast *forecast, const Pursuit *game, uint32_t sweep, int player)
{
    const size_t place = place_in_forecast(game, sweep, player);
    return place < forecast->count ? forecast->first[place] : NO_STATE;
}
