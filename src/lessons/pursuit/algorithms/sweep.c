/*
 * A state's length is the number of hunter moves to capture. Each table
 * reads only the one swept before it, so a length once found is final.
 */
#include "lessons/pursuit/recorder.h"

static bool sweep(Recorder *recorder, const Pursuit *game, Length length[])
{
    bool has_changed = false;
    for (int player = game->fugitive; player >= 0; player--) {
        show_table(recorder, player);
        State state = first_in_table(game, player);
        for (; state != NO_STATE; state = next_look(recorder, state)) {
            show_look(recorder);
            if (length[state] != INFINITE)
                continue;
            const Moves moves = moves_from(game, state);
            if (player == game->fugitive) {
                length[state] = length[slowest(moves, length)];
                show_length(recorder, state);
            } else {
                length[state] = plus_one(length[quickest(moves, length)]);
                show_length(recorder, state);
            }
            if (length[state] != INFINITE)
                has_changed = true;
        }
    }
    return has_changed;
}

void sweep_all(Recorder *recorder, const Pursuit *game, Length length[])
{
    show_empty(recorder); /* every length starts as INFINITE */
    State state = FIRST_CAPTURE;
    for (; state != NO_STATE; state = next_capture(game, state)) {
        length[state] = 0;
        show_capture(recorder, state);
    }
    show_captures(recorder);
    while (sweep(recorder, game, length))
        continue;
    show_filled(recorder); /* what is still INFINITE is an escape */
}
