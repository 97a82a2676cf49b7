/* The minimax and alphabeta lessons: their keys, their counts, their results and random trees. */
#include <math.h>

#include "base/language.h"
#include "lessons/minimax/tree_game.h"

enum { TREE, BRANCHING, LEAVES, ROOT, PRUNE, ORDER, NAMES };
enum { NAMES_GIVEN, NAMES_LETTERS, NAMES_INNER };
enum { MOST_RANDOM_LEAVES = 16, LARGEST_RANDOM_LEAF = 20, MOST_RANDOM_HEIGHT = 19 };

/* The two lessons differ only in the choice of `prune` that comes first. */
#define MINIMAX_KEYS(...)                                                                          \
    {                                                                                              \
        [TREE] = {"tree", VALUE_TREE,                                                              \
                  "a tree in brackets, perhaps named as in A[B[3,12],x:0.5]: up to 64 levels "     \
                  "and 1,000,000 leaves of size 10^15, or inf",                                    \
                  "[[3,12,8],[2,4,6],[14,5,2]]", .form = 1},                                       \
        [BRANCHING] = {"branching",                                                                \
                       VALUE_NUMBER,                                                               \
                       "with leaves, the children of every node",                                  \
                       "2",                                                                        \
                       .range = {1, GAME_TREE_MAX_LEAVES},                                         \
                       .form = 2},                                                                 \
        [LEAVES] = {"leaves", VALUE_LEAVES,                                                        \
                    "in place of tree, the leaves from the left, within the same limits",          \
                    "3 5 6 9 1 2 0 -1", .form = 2},                                                \
        [ROOT] = {"root", VALUE_CHOICE, "who moves first", .choices = CHOICES("max", "min")},      \
        [PRUNE] = {"prune", VALUE_CHOICE, "cut when α ≥ β (strict: only when α > β)",              \
                   .choices = CHOICES(__VA_ARGS__)},                                               \
        [ORDER] = {"order", VALUE_CHOICE, "which child is tried first",                            \
                   .choices = CHOICES("left", "right", "best")},                                   \
        [NAMES] = {"names", VALUE_CHOICE, "letters for unnamed nodes (inner: not for leaves)",     \
                   .choices = CHOICES("given", "letters", "inner")},                               \
        {0},                                                                                       \
    }

static const Key minimax_keys[] = MINIMAX_KEYS("no", "yes", "strict");
static const Key alphabeta_keys[] = MINIMAX_KEYS("yes", "no", "strict");

static bool prepare(const Value *values, Prune prune, Arena *arena, const void **result,
                    Error *error)
{
    static const NodeId root = 0;
    TreeGame *game = NEW(arena, TreeGame, 1);
    game->tree = values[TREE].tree;
    if (!values[TREE].is_set &&
        !game_tree_complete((size_t)values[BRANCHING].number, values[LEAVES].numbers, arena,
                            &game->tree, error))
        return fail_key(error, "leaves", "%s", error->message);
    if (values[NAMES].choice != NAMES_GIVEN)
        game_tree_add_letters(&game->tree, values[NAMES].choice == NAMES_LETTERS, arena);
    const bool min_begins =
        values[ROOT].is_set ? values[ROOT].choice == 1 : game->tree.root == TREE_ROOT_MIN;
    game->first = min_begins ? SIDE_MIN : SIDE_MAX;
    game->order = (Order)values[ORDER].choice;
    game->tried = tree_order(game, game->order, arena);

    SearchInput *input = search_input_new(&tree_rules, &tree_words, game, &root, arena);
    input->prune = prune;
    input->places = game->tree.places;
    input->kept_depth = SEARCH_MAX_HEIGHT;
    *result = input;
    return true;
}

static bool prepare_minimax(const Value *values, Arena *arena, const void **input, Error *error)
{
    return prepare(values, (Prune)values[PRUNE].choice, arena, input, error);
}

static bool prepare_alphabeta(const Value *values, Arena *arena, const void **input, Error *error)
{
    static const Prune meaning[] = {PRUNE_YES, PRUNE_NO, PRUNE_STRICT};
    return prepare(values, meaning[values[PRUNE].choice], arena, input, error);
}

/* The leaves below the moves that are settled, less those that were read. */
static int64_t count_pruned(const Moment *moment)
{
    const TreeGame *game = tree_game(moment);
    const SearchState *state = moment->frame;
    int64_t settled = 0;
    for (const Call *call = state->calls; call <= state->calls + state->depth; call++) {
        const GameNode *node = &game->tree.nodes[call->subject - SEARCH_ROOT];
        settled += call->found.stamp ? node->leaves : 0;
        for (int nth = 0; nth < call->found.weighed && !call->found.stamp; nth++)
            settled += game->tree.nodes[game->tried[node->first_child + (NodeId)nth]].leaves;
    }
    return settled - state->tally.leaves;
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const GameTree *tree = &tree_game(moment)->tree;
    const Tally *tally = search_tally(moment);
    const bool prunes = ((const SearchInput *)moment->input)->prune != PRUNE_NO;
    if (search_measure(moment, gauges))
        return;
    gauge(gauges, _("visited"),
          label(PLURAL("%s of %s node", "%s of %s nodes", tree->count),
                label_grouped(tally->visited).text, label_grouped((int64_t)tree->count).text));
    gauge(gauges, prunes ? _("pruned") : _("read"),
          label(PLURAL("%s of %s leaf", "%s of %s leaves", tree->nodes[0].leaves),
                label_grouped(prunes ? count_pruned(moment) : tally->leaves).text,
                label_grouped(tree->nodes[0].leaves).text));
}

static void report(const Moment *end, Result *result)
{
    const Score value = search_result(end)->value;
    if (value == INFINITE || value == -INFINITE)
        result_string(result, "value", value < 0 ? "-inf" : "inf");
    else
        result_decimal(result, "value", value, tree_game(end)->tree.places);
    result_number(result, "move", search_result(end)->best + 1);
    result_number(result, "visited", search_tally(end)->visited);
    result_number(result, "evaluated", search_tally(end)->leaves);
    const GameTree *tree = &tree_game(end)->tree;
    const NodeId chosen = tree->nodes[0].first_child + (NodeId)search_result(end)->best;
    if (tree->names && tree->names[chosen])
        result_string(result, "move_name", tree->names[chosen]);
}

static void invent(Invention *invention)
{
    const Value *branching = &invention->given[BRANCHING];
    const int64_t children =
        branching->is_set ? branching->number : random_between(&invention->random, 2, 4);
    int64_t count = children;
    while (children > 1 &&
           (count == children ? count <= 100 : count * children <= MOST_RANDOM_LEAVES))
        count *= children;

    Text leaves = text_new(invention->keys.arena);
    for (int64_t i = 0; i < count; i++)
        text_say(&leaves, "%" PRId64, random_between(&invention->random, 1, LARGEST_RANDOM_LEAF));
    if (!invention->given[LEAVES].is_set)
        invention_set(invention, "branching", label_number(children).text);
    invention_set(invention, "leaves", leaves.chars);
}

/* The leaves differ as long as there are few, so that an answer can name one by its value. */
static int64_t *shuffled_values(size_t count, Invention *invention)
{
    const size_t largest = max_size(LARGEST_RANDOM_LEAF, min_size(2 * count, 99));
    int64_t *values = NEW(invention->keys.arena, int64_t, max_size(count, largest));
    for (size_t i = 0; i < max_size(count, largest); i++) {
        const size_t other = random_index(&invention->random, i + 1);
        values[i] = values[other];
        values[other] = (int64_t)(i % largest) + 1;
    }
    return values;
}

static void vary_complete(Invention *invention, const GameTree *model)
{
    const Value *given = &invention->given[BRANCHING];
    const size_t branching =
        given->is_set ? (size_t)given->number : max_size(2, model->nodes[0].children);
    size_t count = 1;
    for (int level = 0; level < invention->height && count <= GAME_TREE_MAX_LEAVES; level++)
        count *= branching;
    count = min_size(count, GAME_TREE_MAX_LEAVES + 1); /* which the key will refuse */
    const int64_t *values = shuffled_values(count, invention);
    Text leaves = text_new(invention->keys.arena);
    for (size_t i = 0; i < count; i++)
        text_say(&leaves, "%" PRId64, values[i]);
    invention_set(invention, "branching", label_number((int64_t)branching).text);
    invention_set(invention, "leaves", leaves.chars);
}

/* The model's shape and names, with other leaves. */
static void vary(Invention *invention)
{
    const TreeGame *model = ((const SearchInput *)invention->model)->game;
    GameTree tree = model->tree;
    if (invention->height > 0) {
        vary_complete(invention, &tree);
        return;
    }
    GameNode *nodes = NEW(invention->keys.arena, GameNode, tree.count);
    const int64_t *values = shuffled_values(tree.nodes[0].leaves, invention);
    for (size_t id = 0; id < tree.count; id++) {
        nodes[id] = tree.nodes[id];
        nodes[id].value = nodes[id].children == 0 ? values[nodes[id].first_leaf] : 0;
    }
    tree.nodes = nodes;
    tree.places = 0;
    Text text = text_new(invention->keys.arena);
    game_tree_write(&tree, 0, &text);
    invention_set(invention, "tree", text.chars);
    if (model->first == SIDE_MIN)
        invention_set(invention, "root", "min");
}

/* The first move must not be the best, and pruning must have something to show. */
static bool is_instructive(const Moment *end)
{
    const int64_t pruned = tree_game(end)->tree.nodes[0].leaves - search_tally(end)->leaves;
    return search_result(end)->best > 0 &&
           (((const SearchInput *)end->input)->prune == PRUNE_NO || pruned >= 2);
}

static Label cost(const Moment *moment)
{
    const int64_t leaves = search_tally(moment)->leaves;
    return label(PLURAL("%s leaf read", "%s leaves read", leaves), label_grouped(leaves).text);
}

static double total_cost(const Moment *end)
{
    return (double)search_tally(end)->leaves;
}

/* All leaves of a complete tree, and the fewest that can prove its value. */
static Curves curves(const void *input)
{
    const TreeGame *game = ((const SearchInput *)input)->game;
    const double b = game->tree.nodes[0].children;
    const double d = game->tree.depth;
    if (pow(b, d) != game->tree.nodes[0].leaves)
        return (Curves){0};
    return (Curves){{{"b^d", pow(b, d)},
                     {"b^⌈d/2⌉ + b^⌊d/2⌋ − 1", pow(b, ceil(d / 2)) + pow(b, floor(d / 2)) - 1}}};
}

static const Tutor tutor = {
    .decisions = SEARCH_DECISIONS,
    .ask = search_ask,
    .explain = search_explain,
    .invent = invent,
    .vary = vary,
    .most_height = MOST_RANDOM_HEIGHT,
    .is_instructive = is_instructive,
    .cost = cost,
    .total_cost = total_cost,
    .cost_unit = N_("leaves read"),
    .curves = curves,
    .contrast = search_contrast_pruning,
};

static const Game against_computer = SEARCH_GAME("MAX", "MIN");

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
    SEARCH_LESSON,
    .events = AT(SEARCH_CUT) | AT(SEARCH_RETURN),
    .event_name = "a node getting its value",
    .measure = measure,
    .report = report,
    .exercise = &tree_exercise,
    .tutor = &tutor,
    .illustrator = &tree_illustrator,
    .game = &against_computer,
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
    SEARCH_LESSON,
    .events = AT(SEARCH_CUT),
    .event_name = "a cut",
    .measure = measure,
    .report = report,
    .exercise = &tree_exercise,
    .tutor = &tutor,
    .illustrator = &tree_illustrator,
    .game = &against_computer,
};
