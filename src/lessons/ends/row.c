/* The row of both lessons: how it is read, how it is taken, and the scores that come of it. */
#include "lessons/ends/ends.h"

Ends ends_new(const Numbers *row, Arena *arena)
{
    const int count = (int)row->count;
    Ends game = {row, count, .rest = {0, count - 1}, .moves = NEW(arena, EndsMove, row->count),
                 .taken_in = NEW(arena, int, row->count)};
    for (int i = 0; i < count; i++)
        game.total += row->items[i];
    return game;
}

void ends_take(Ends *game, End end)
{
    const int position = stretch_end(game->rest, end);
    game->scores[game->played % 2] += game->row->items[position];
    game->taken_in[position] = game->played;
    game->moves[game->played++] = (EndsMove){game->rest, end, position};
    game->rest = stretch_without(game->rest, end);
}

const Sum *ends_from_one(const Numbers *row, Arena *arena)
{
    Sum *a = NEW(arena, Sum, row->count + 1);
    for (size_t i = 0; i < row->count; i++)
        a[i + 1] = row->items[i];
    return a;
}

bool ends_prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    (void)error;
    Numbers *row = NEW(arena, Numbers, 1);
    *row = values[0].numbers;
    *input = row;
    return true;
}

bool ends_read_exercise(ExerciseFile *file, Error *error)
{
    int64_t count;
    if (!exercise_number(file, "n", (Range){1, ENDS_MAX_COUNT}, &count, error))
        return false;
    const Span numbers = exercise_rest(file);
    if ((int64_t)list_count(numbers) != count)
        return list_is_unambiguous(numbers, error) &&
               fail_at(error, file->origin,
                       PLURAL("the first number is the count of the values; it is %s, but %s value "
                              "follows",
                              "the first number is the count of the values; it is %s, but %s "
                              "values follow",
                              list_count(numbers)),
                       label_number(count).text, label_grouped((int64_t)list_count(numbers)).text);
    exercise_set(file, "numbers", numbers);
    return true;
}

void ends_answer(const Moment *end, Text *line, Text *hint)
{
    (void)hint;
    const Sum *scores = ((const Ends *)end->frame)->scores;
    text_add(line, "%" PRId64 " %" PRId64, scores[HAND_FIRST], scores[HAND_SECOND]);
}

void ends_report_scores(const Moment *end, Result *result)
{
    const Sum *scores = ((const Ends *)end->frame)->scores;
    result_number(result, "first", scores[HAND_FIRST]);
    result_number(result, "second", scores[HAND_SECOND]);
}

void ends_narrate_fold(const Ends *game, Text *text)
{
    const int skipped = game->played - ENDS_MOVES_SHOWN;
    text_say(text,
             PLURAL("The players follow the same rule to the end, so we skip the last %s move.",
                    "The players follow the same rule to the end, so we skip the last %s moves.",
                    skipped),
             label_grouped(skipped).text);
}

Label ends_term(int64_t number)
{
    return number < 0 ? label("(%" PRId64 ")", number) : label_number(number);
}
