/* A tree as contest sites give it. */
#include "lessons/minimax/tree_game.h"

#include <string.h>

#include "base/language.h"

static bool read_exercise(ExerciseFile *file, Error *error)
{
    const char *text = span_trim(file->rest).start;
    if (!is_digit(text[strspn(text, "\"'+")]) && (is_letter(text[0]) || strpbrk(text, "[({:>="))) {
        exercise_set(file, "tree", exercise_rest(file));
        return true;
    }
    int64_t depth;
    int64_t branching;
    if (!exercise_number(file, "the depth D", (Range){1, GAME_TREE_MAX_DEPTH}, &depth, error) ||
        !exercise_number(file, "the branching B", (Range){1, GAME_TREE_MAX_LEAVES}, &branching,
                         error))
        return false;
    int64_t expected = 1;
    for (int64_t level = 0; level < depth; level++)
        if ((expected *= branching) > GAME_TREE_MAX_LEAVES)
            return fail(error, "B^D is more than %s leaves",
                        limit_label(GAME_TREE_MAX_LEAVES).text);

    const Span leaves = exercise_rest(file);
    if ((int64_t)list_count(leaves) != expected)
        return list_is_unambiguous(leaves, "the leaves", error) &&
               fail(error, "B^D is %s, but the file holds %zu",
                    label_count(expected, "leaf", "leaves").text, list_count(leaves));
    if (branching > 1) {
        exercise_set(file, "branching", span_of(label_number(branching).text));
        exercise_set(file, "leaves", leaves);
        return true;
    }
    /* One leaf says nothing of the depth, so a chain is written out. */
    Text chain = text_new(file->arena);
    for (int64_t i = -depth; i <= depth; i++)
        text_add(&chain, "%s", i < 0 ? "[" : i > 0 ? "]" : span_copy(file->arena, leaves));
    exercise_set(file, "tree", span_of(chain.chars));
    return true;
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    text_add(line, "%s %" PRId64, score_label(end->input, search_result(end)->value).text,
             search_tally(end)->visited);
    if (((const SearchInput *)end->input)->prune == PRUNE_NO)
        text_add(hint, _("nothing was pruned; the exercise expects the count of alphabeta"));
}

const Exercise tree_exercise = {
    "The depth D and the branching B, then the B^D leaves; or a tree in brackets. The answer is "
    "the value and the number of nodes visited.",
    read_exercise,
    answer,
};
