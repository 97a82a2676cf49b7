/* The minimax and alphabeta lessons: their keys, their pseudocode and their results. */
#include <string.h>

#include "lessons/minimax/state.h"
#include "lessons/registry.h"

/* The two lessons differ only in the choice of `prune` that comes first. */
#define MINIMAX_KEYS(...)                                                                          \
    {                                                                                              \
        [MINIMAX_TREE] =                                                                           \
            {"tree", VALUE_TREE,                                                                   \
             "a tree of any shape, in brackets: up to 1,000,000 leaves of size 10^15, "            \
             "and 64 levels",                                                                      \
             "[[3,12,8],[2,4,6],[14,5,2]]", .form = 1},                                            \
        [MINIMAX_BRANCHING] = {"branching",                                                        \
                               VALUE_NUMBER,                                                       \
                               "with leaves, the children of every node",                          \
                               "2",                                                                \
                               .range = {1, GAME_TREE_MAX_LEAVES},                                 \
                               .form = 2},                                                         \
        [MINIMAX_LEAVES] = {"leaves",                                                              \
                            VALUE_NUMBERS,                                                         \
                            "in place of tree, the leaves from the left",                          \
                            "3 5 6 9 1 2 0 -1",                                                    \
                            .range = {-GAME_TREE_MAX_VALUE, GAME_TREE_MAX_VALUE},                  \
                            .most = GAME_TREE_MAX_LEAVES,                                          \
                            .form = 2},                                                            \
        [MINIMAX_ROOT] = {"root", VALUE_CHOICE, "who moves first",                                 \
                          .choices = CHOICES("max", "min")},                                       \
        [MINIMAX_PRUNE] = {"prune", VALUE_CHOICE, "cut when α ≥ β (strict: only when α > β)",      \
                           .choices = CHOICES(__VA_ARGS__)},                                       \
        [MINIMAX_ORDER] = {"order", VALUE_CHOICE, "which child is tried first",                    \
                           .choices = CHOICES("left", "right", "best")},                           \
        {0},                                                                                       \
    }

static const Key minimax_keys[] = MINIMAX_KEYS("no", "yes", "strict");
static const Key alphabeta_keys[] = MINIMAX_KEYS("yes", "no", "strict");

static bool prepare(const Value *values, Prune prune, Arena *arena, const void **result,
                    Error *error)
{
    MinimaxInput *input = NEW(arena, MinimaxInput, 1);
    input->tree = values[MINIMAX_TREE].tree;
    if (!values[MINIMAX_TREE].is_set &&
        !game_tree_complete((size_t)values[MINIMAX_BRANCHING].number,
                            values[MINIMAX_LEAVES].numbers, arena, &input->tree, error))
        return fail_key(error, "leaves", "%s", error->message);
    input->root_is_max = values[MINIMAX_ROOT].choice == 0;
    input->prune = prune;
    input->order = (Order)values[MINIMAX_ORDER].choice;
    input->tried = minimax_order(input, arena);
    *result = input;
    return true;
}

static bool prepare_minimax(const Value *values, Arena *arena, const void **input, Error *error)
{
    return prepare(values, (Prune)values[MINIMAX_PRUNE].choice, arena, input, error);
}

static bool prepare_alphabeta(const Value *values, Arena *arena, const void **input, Error *error)
{
    static const Prune meaning[] = {PRUNE_YES, PRUNE_NO, PRUNE_STRICT};
    return prepare(values, meaning[values[MINIMAX_PRUNE].choice], arena, input, error);
}

static const MinimaxCall *current_call(const Moment *moment)
{
    const Minimax *state = moment->frame;
    return &state->calls[state->depth];
}

/* Five lines, so that a projector shows them all: those of the player at the current node. */
static const CodeLine *outline(const Moment *moment)
{
#define PLAIN(player, start, better)                                                               \
    {                                                                                              \
        {"search(node), where " player " is to move:", AT(MINIMAX_START)},                         \
            {"  if it is a leaf: return its value", AT(MINIMAX_LEAF)},                             \
            {"  v ← " start, AT(MINIMAX_ENTER)},                                                   \
            {"  each child: v ← " better "(v, search(child))", AT(MINIMAX_UPDATE)},                \
            {"  return v", AT(MINIMAX_RETURN) | AT(MINIMAX_DONE)},                                 \
        {                                                                                          \
            0                                                                                      \
        }                                                                                          \
    }
#define PRUNING(player, start, better, bound, test)                                                \
    {                                                                                              \
        {"search(" player " node, α, β):  v ← " start, AT(MINIMAX_START) | AT(MINIMAX_ENTER)},     \
            {"  for each child: c ← search(child, α, β)", AT(MINIMAX_LEAF)},                       \
            {"    v ← " better "(v, c);  " bound " ← " better "(" bound ", v)",                    \
             AT(MINIMAX_UPDATE)},                                                                  \
            {"    if α " test " β: skip the other children", AT(MINIMAX_CUT)},                     \
            {"  return v", AT(MINIMAX_RETURN) | AT(MINIMAX_DONE)},                                 \
        {                                                                                          \
            0                                                                                      \
        }                                                                                          \
    }
    static const CodeLine listings[][2][6] = {
        [PRUNE_NO] = {PLAIN("MIN", "∞", "min"), PLAIN("MAX", "-∞", "max")},
        [PRUNE_YES] = {PRUNING("MIN", "∞", "min", "β", "≥"), PRUNING("MAX", "-∞", "max", "α", "≥")},
        [PRUNE_STRICT] = {PRUNING("MIN", "∞", "min", "β", ">"),
                          PRUNING("MAX", "-∞", "max", "α", ">")},
    };
    const MinimaxInput *input = moment->input;
    const NodeId node = current_call(moment)->node;
    const NodeId caller = moment->kind == MINIMAX_LEAF ? input->tree.nodes[node].parent : node;
    return listings[input->prune][minimax_is_max(input, caller)];
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const MinimaxInput *input = moment->input;
    const Minimax *state = moment->frame;
    const bool has_begun = moment->kind != MINIMAX_START;
    const MinimaxCall *call = current_call(moment) - (moment->kind == MINIMAX_LEAF);
    const int64_t leaves = input->tree.nodes[0].leaves;
    if (input->prune != PRUNE_NO) {
        gauge(gauges, "α", score_label(has_begun ? call->alpha : -SCORE_INFINITY));
        gauge(gauges, "β", score_label(has_begun ? call->beta : SCORE_INFINITY));
    }
    gauge(gauges, "v", has_begun ? score_label(call->value) : label("none yet"));
    gauge(gauges, "visited",
          label("%s of %s nodes", label_grouped(state->visited).text,
                label_grouped((int64_t)input->tree.count).text));
    gauge(gauges, input->prune == PRUNE_NO ? "read" : "pruned",
          label("%s of %s",
                label_grouped(input->prune == PRUNE_NO ? state->evaluated : state->pruned).text,
                label_count(leaves, "leaf", "leaves").text));
}

static void report(const Moment *end, Result *result)
{
    const Minimax *state = end->frame;
    result_number(result, "value", state->calls[0].value);
    result_number(result, "move", minimax_move(end->input, state->calls[0].best));
    result_number(result, "visited", state->visited);
    result_number(result, "evaluated", state->evaluated);
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    const Span text = span_trim(file->rest);
    if (text.length > 0 && strchr("[({", text.start[0])) {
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
    const MinimaxInput *input = end->input;
    const Minimax *state = end->frame;
    text_add(line, "%" PRId64 " %" PRId64, state->calls[0].value, state->visited);
    if (input->prune == PRUNE_NO)
        text_add(hint, "nothing was pruned; the exercise expects the count of alphabeta");
}

static const Exercise exercise = {
    "The depth D and the branching B, then the B^D leaves; or a tree in brackets. The answer is "
    "the value and the number of nodes visited.",
    read_exercise,
    answer,
};

#define GAME_RULES                                                                                 \
    "Two players take turns down a tree. MAX wants the game to end at a large leaf, MIN at a "     \
    "small one. A node's value is the largest of its children's where MAX moves, and the "         \
    "smallest where MIN moves."

const Lesson minimax_lesson = {
    .name = "minimax",
    .title = "Minimax",
    .topic = TOPIC_SEARCH,
    .summary = "Values rise from the leaves of a game tree",
    .rules = GAME_RULES " The search reads every leaf.",
    .keys = minimax_keys,
    .prepare = prepare_minimax,
    .run = minimax_run,
    .events = AT(MINIMAX_CUT) | AT(MINIMAX_RETURN),
    .event_name = "a node getting its value",
    .outline = outline,
    .narrate = minimax_narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &minimax_tutor,
    .game = &minimax_game,
};

const Lesson alphabeta_lesson = {
    .name = "alphabeta",
    .title = "Alpha-beta",
    .topic = TOPIC_SEARCH,
    .summary = "Minimax that skips what cannot matter",
    .rules = GAME_RULES "\nα is the most that MAX is already sure of on the way here, and β the "
                        "least that MIN is. Once α ≥ β, one of them will steer clear of this node, "
                        "so its other children are pruned and its value is only a bound.",
    .keys = alphabeta_keys,
    .prepare = prepare_alphabeta,
    .run = minimax_run,
    .events = AT(MINIMAX_CUT),
    .event_name = "a cut",
    .outline = outline,
    .narrate = minimax_narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &minimax_tutor,
    .game = &minimax_game,
};
