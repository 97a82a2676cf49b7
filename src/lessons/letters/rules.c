#include "lessons/letters/rules.h"

#include <assert.h>
#include <string.h>

static_assert(sizeof(LettersPosition) <= POSITION_MAX_SIZE, "a search has no room for a position");

static int count_moves(const void *game, const void *position)
{
    return min_int(2, letters_left(game, position));
}

/* A letter that is left alone in the pile is no choice, so it goes at once to whoever is next. */
static void play(const void *game, const void *position, int move, void *next)
{
    *(LettersPosition *)next = *(const LettersPosition *)position;
    letters_take(game, next, move);
    if (letters_left(game, next) == 1)
        letters_take(game, next, 0);
}

static Side turn(const void *game, const void *position)
{
    (void)game;
    return letters_turn(position);
}

static Score score(const void *game, const void *position)
{
    (void)game;
    return letters_lead(position);
}

static int moves_to_end(const void *game, const void *position)
{
    const int left = letters_left(game, position);
    return left > 1 ? left - 1 : left;
}

static Label name_move(const void *game, const void *position, int move)
{
    return label("%c", letters_offer(game, position, move));
}

const Rules letters_rules = {
    .position_size = sizeof(LettersPosition),
    .count_moves = count_moves,
    .play = play,
    .turn = turn,
    .score = score,
    .moves_to_end = moves_to_end,
    .name_move = name_move,
};

Line letters_line_shown(const Moment *moment)
{
    return moment->kind == SEARCH_DONE ? search_line_to(moment, search_result(moment)->ending)
                                       : search_path(moment);
}

LettersPosition letters_best_ending(const Moment *end)
{
    const AnyPosition ending = search_best_ending(end);
    LettersPosition position;
    memcpy(&position, &ending, sizeof position);
    return position;
}

int64_t letters_count_nodes(const SearchInput *input)
{
    const bool has_choice = count_moves(input->game, input->start) > 1;
    return has_choice ? (INT64_C(2) << search_height(input)) - 1 : 2;
}
