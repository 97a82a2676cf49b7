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
    if (!exercise_number(file, "D", (Range){1, GAME_TREE_MAX_DEPTH}, &depth, error) ||
        !exercise_number(file, "B", (Range){1, GAME_TREE_MAX_LEAVES}, &branching, error))
        return false;
    int64_t expected = 1;
    for (int64_t level = 0; level < depth; level++)
        if ((expected *= branching) > GAME_TREE_MAX_LEAVES)
            return fail(
                error,
                PLURAL("the depth and the branching that begin the file give more than %s leaf",
                       "the depth and the branching that begin the file give more than %s leaves",
                       GAME_TREE_MAX_LEAVES),
                limit_label(GAME_TREE_MAX_LEAVES).text);

    const Span leaves = exercise_rest(file);
    if ((int64_t)list_count(leaves) != expected)
        return list_is_unambiguous(leaves, error) &&
               fail(error,
                    PLURAL("the depth and the branching that begin the file give %" PRId64
                           " leaf, but it holds %zu",
                           "the depth and the branching that begin the file give %" PRId64
                           " leaves, but it holds %zu",
                           expected),
                    expected, list_count(leaves));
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

static void write_exercise(const Value *values, const void *input, Text *file)
{
    (void)values;
    const GameTree *tree = &((const TreeGame *)((const SearchInput *)input)->game)->tree;
    const uint32_t branching = tree->nodes[0].children;
    Score *leaves = NEW(file->arena, Score, tree->nodes[0].leaves);
    bool is_complete = true;
    for (const GameNode *node = tree->nodes; node < tree->nodes + tree->count; node++) {
        is_complete &= node->children == (node->depth < tree->depth ? branching : 0);
        if (node->children == 0)
            leaves[node->first_leaf] = node->value;
    }
    if (!is_complete) {
        game_tree_write(tree, 0, file);
        text_add(file, "\n");
        return;
    }
    text_add(file, "%d %" PRIu32, tree->depth, branching);
    for (uint32_t i = 0; i < tree->nodes[0].leaves; i++)
        text_add(file, "%s%s", i == 0 ? "\n" : " ",
                 leaves[i] == INFINITE    ? "inf"
                 : leaves[i] == -INFINITE ? "-inf"
                                          : label_decimal(leaves[i], tree->places).text);
    text_add(file, "\n");
}

const Exercise tree_exercise = {
    N_("The depth D and the branching B, then the B^D leaves; or a tree in brackets. The answer is "
       "the value and the number of nodes visited."),
    read_exercise,
    answer,
    .write = write_exercise,
};
