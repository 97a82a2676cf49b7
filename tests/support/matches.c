#include "tests/support/matches.h"

#include <string.h>

enum { LONGEST_GAME = 5000 };

Match *open_match_on(const Scene *scene, int side)
{
    Match *match = NEW(&test_arena, Match, 1);
    REQUIRE(match_open(match, scene->lesson->game, scene->input, (Poll){0}) &&
                match_begin(match, side),
            "%s does not begin", scene->lesson->name);
    return match;
}

Match *open_match(const char *arguments, int side)
{
    return open_match_on(open_scene(arguments), side);
}

static const char *play_move(Match *match, const char *move)
{
    const size_t index = match->count;
    Error error;
    REQUIRE(match_play(match, move, &error), "%s is refused: %s", move, error.message);
    return match->moves[index].criticism;
}

const char *play_moves(Match *match, const char *moves)
{
    const char *criticism = "";
    while (*(moves += strspn(moves, " "))) {
        const Span move = {moves, strcspn(moves, " ")};
        criticism = play_move(match, span_copy(&test_arena, move));
        moves += move.length;
    }
    return criticism;
}

const char *play_illegal(Match *match, const char *move)
{
    const size_t count = match->count;
    Error error;
    REQUIRE(!match_play(match, move, &error), "%s is accepted", move);
    REQUIRE(match->count == count, "%s costs a turn", move);
    return format("%s", error.message);
}

const char *play_by_hints(Match *match)
{
    Text why = text_new(&test_arena);
    while (!match->turn.is_over) {
        Move move = {0};
        text_clear(&why);
        REQUIRE(match->game->best(match->position, &move, &why) && why.length > 0, "no hint");
        const char *criticism = play_move(match, move.text.text);
        REQUIRE(!criticism[0], "the hint %s is criticised: %s", move.text.text, criticism);
        REQUIRE(match->count < LONGEST_GAME, "the game does not end");
    }
    return match->turn.words.chars;
}
