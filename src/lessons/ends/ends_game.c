#include "lessons/ends/ends_game.h"

EndsGame ends_game_new(const Numbers *row, Arena *arena)
{
    return (EndsGame){
        .rest = ends_whole(row),
        .moves = NEW(arena, EndsMove, row->count),
        .owners = NEW(arena, Hand, row->count),
    };
}

int64_t ends_total(const Numbers *row)
{
    int64_t total = 0;
    for (size_t i = 0; i < row->count; i++)
        total += row->items[i];
    return total;
}

void ends_take(EndsGame *game, const Numbers *row, End end)
{
    const Hand hand = ends_mover(row, game->rest);
    const int position = stretch_end(game->rest, end);
    game->moves[game->played++] = (EndsMove){game->rest, end};
    game->owners[position] = hand;
    game->scores[hand] += row->items[position];
    game->rest = stretch_without(game->rest, end);
}

void ends_play(Trace *trace, EndsGame *game, const Numbers *row, EndsStrategy *choose,
               const void *knowledge)
{
    while (stretch_length(game->rest) > 0 && game->played < ENDS_MOVES_SHOWN) {
        const Stretch rest = game->rest;
        const bool is_first = ends_mover(row, rest) == HAND_FIRST;
        step(trace, is_first ? ENDS_FIRST_TURN : ENDS_SECOND_TURN, ends_stretch_subject(rest));
        trace_enter(trace);
        const End end = choose(row, rest, knowledge);
        ends_take(game, row, end);
        step(trace, is_first ? ENDS_FIRST_TAKES : ENDS_SECOND_TAKES,
             ends_number_subject(stretch_end(rest, end)));
        trace_leave(trace);
    }
    if (stretch_length(game->rest) == 0)
        return;
    while (stretch_length(game->rest) > 0)
        ends_take(game, row, choose(row, game->rest, knowledge));
    step(trace, ENDS_FOLD, NO_SUBJECT);
}

Stretch ends_in_play(const EndsGame *game, EndsKind kind)
{
    return ends_is_take(kind) ? game->moves[game->played - 1].from : game->rest;
}

const Numbers *ends_row_new(Numbers numbers, Arena *arena)
{
    Numbers *row = NEW(arena, Numbers, 1);
    *row = numbers;
    return row;
}

bool ends_read_exercise(ExerciseFile *file, Error *error)
{
    int64_t count;
    if (!exercise_number(file, "the length n", (Range){1, ENDS_MAX_COUNT}, &count, error))
        return false;
    const Span numbers = exercise_rest(file);
    if ((int64_t)list_count(numbers) != count)
        return list_is_unambiguous(numbers, "the numbers", error) &&
               fail_at(error, file->origin, "n is %" PRId64 ", but the file holds %s after it",
                       count, label_count((int64_t)list_count(numbers), "number", "numbers").text);
    exercise_set(file, "numbers", numbers);
    return true;
}

void ends_narrate_fold(const EndsGame *game, Text *text)
{
    text_add(text, "The same rule carries the game to its end, so we skip the last %s.",
             label_count(game->played - ENDS_MOVES_SHOWN, "move", "moves").text);
}

Label ends_term(int64_t number)
{
    return number < 0 ? label("(%" PRId64 ")", number) : label_number(number);
}
