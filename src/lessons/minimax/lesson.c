/* The minimax, alphabeta and negamax lessons and their keys. */
#include <math.h>

#include "base/language.h"
#include "lessons/minimax/tree_game.h"
#include "search/keys.h"

enum { ROOT = LEAVES + 1, PRUNE, ORDER, NAMES, LEVELS, SEARCH };
enum { NAMES_GIVEN, NAMES_LETTERS, NAMES_INNER };

/* The lessons differ only in the choices of `search` and `prune` that come first. */
#define MINIMAX_KEYS(searches, ...)                                                                \
    {                                                                                              \
        [TREE] = {"tree", VALUE_TREE,                                                              \
                  N_("a tree in brackets, perhaps named as in A[B[3,12],x:0.5]: up to 64 levels "  \
                     "and 1,000,000 leaves of size 10^15, or inf"),                                \
                  "[[3,12,8],[2,4,6],[14,5,2]]", .form = 1},                                       \
        [BRANCHING] = KEY_BRANCHING, [LEAVES] = KEY_LEAVES,                                        \
        [ROOT] = {"root", VALUE_CHOICE, N_("who moves first"), .choices = CHOICES("max", "min")},  \
        [PRUNE] = {"prune", VALUE_CHOICE, N_("cut when α ≥ β (strict: only when α > β)"),          \
                   .choices = CHOICES(__VA_ARGS__)},                                               \
        [ORDER] = {"order", VALUE_CHOICE, N_("which child is tried first"),                        \
                   .choices = CHOICES("left", "right", "best")},                                   \
        [NAMES] = KEY_NAMES,                                                                       \
        [LEVELS] = {"levels", VALUE_TEXT,                                                          \
                    N_("who moves, repeated down the tree, as in max,min,min"),                    \
                    .absent = N_("they take turns")},                                              \
        [SEARCH] = SEARCH_KEY(searches), {0},                                                      \
    }

static const Key minimax_keys[] = MINIMAX_KEYS(MINIMAX_FIRST, "no", "yes", "strict");
static const Key alphabeta_keys[] = MINIMAX_KEYS(ALPHABETA_FIRST, "yes", "no", "strict");
static const Key negamax_keys[] = MINIMAX_KEYS(NEGAMAX_FIRST, "yes", "no", "strict");

bool tree_from_keys(const Value *values, const Value *names, Arena *arena, GameTree *tree,
                    Error *error)
{
    *tree = values[TREE].tree;
    if (!values[TREE].is_set && !game_tree_complete((size_t)values[BRANCHING].number,
                                                    values[LEAVES].numbers, arena, tree, error))
        return fail_key(error, "leaves", "%s", error->message);
    if (names->choice != NAMES_GIVEN)
        game_tree_add_letters(tree, names->choice == NAMES_LETTERS, arena);
    return true;
}

SearchInput *tree_input(const Rules *rules, const GameWords *words, const TreeGame *game,
                        Arena *arena)
{
    static const NodeId root = 0;
    SearchInput *input = search_input_new(rules, words, game, &root, arena);
    input->places = game->tree.places;
    input->kept_depth = SEARCH_MAX_HEIGHT;
    return input;
}

static bool choose_levels(const Value *values, TreeGame *game, Error *error)
{
    const bool min_begins =
        values[ROOT].is_set ? values[ROOT].choice == 1 : game->tree.root == TREE_ROOT_MIN;
    if (!values[LEVELS].is_set)
        return levels_read(min_begins ? "min,max" : "max,min", &game->levels, error);
    if (!levels_read(values[LEVELS].text, &game->levels, error))
        return false;
    if (levels_have(&game->levels, MOVER_CHANCE))
        return fail_key(error, "levels",
                        _("this search has no chance nodes; use the lesson expectimax"));
    return !values[ROOT].is_set || min_begins == (tree_side(game, 0) == SIDE_MIN) ||
           fail_key(error, "root",
                    _("root and levels disagree about who moves first; leave root out"));
}

static bool prepare(const Key *keys, const Value *values, Arena *arena, const void **result,
                    Error *error)
{
    TreeGame *game = NEW(arena, TreeGame, 1);
    if (!tree_from_keys(values, &values[NAMES], arena, &game->tree, error) ||
        !choose_levels(values, game, error))
        return false;
    game->unit = 1;
    game->order = (Order)values[ORDER].choice;
    game->tried = tree_order(game, game->order, arena);

    SearchInput *input = tree_input(&tree_rules, &tree_words, game, arena);
    const Span prune = span_of(keys[PRUNE].choices[values[PRUNE].choice]);
    input->prune = span_is(prune, "no")    ? PRUNE_NO
                   : span_is(prune, "yes") ? PRUNE_YES
                                           : PRUNE_STRICT;
    *result = input;
    return search_choose(input, &keys[SEARCH], &values[SEARCH], &values[PRUNE], error);
}

static bool prepare_minimax(const Value *values, Arena *arena, const void **input, Error *error)
{
    return prepare(minimax_keys, values, arena, input, error);
}

static bool prepare_alphabeta(const Value *values, Arena *arena, const void **input, Error *error)
{
    return prepare(alphabeta_keys, values, arena, input, error);
}

static bool prepare_negamax(const Value *values, Arena *arena, const void **input, Error *error)
{
    return prepare(negamax_keys, values, arena, input, error);
}

/* The first move must not be the best, and pruning must have something to show. */
static bool is_instructive(const Moment *end)
{
    const int64_t pruned = tree_game(end)->tree.nodes[0].leaves - search_tally(end)->leaves;
    return search_result(end)->best > 0 &&
           (((const SearchInput *)end->input)->prune == PRUNE_NO || pruned >= 2);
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

/* Negamax is worth seeing beside the search whose steps it takes. */
static Label contrast(const void *input)
{
    return ((const SearchInput *)input)->method ? label("search=alphabeta")
                                                : search_contrast_pruning(input);
}

static const Tutor tutor = {
    .decisions = SEARCH_DECISIONS,
    .ask = search_ask,
    .explain = search_explain,
    .invent = tree_invent,
    .vary = tree_vary,
    .most_height = MOST_RANDOM_HEIGHT,
    .is_instructive = is_instructive,
    .cost = tree_cost,
    .contrast = contrast,
    .total_cost = tree_total_cost,
    .cost_unit = N_("leaves read"),
    .curves = curves,
};

static const Game against_computer = SEARCH_GAME("MAX", "MIN");

#define ON_A_GIVEN_TREE                                                                            \
    SEARCH_LESSON, .state_problem = search_state_problem, .measure = tree_measure,                 \
                   .report = tree_report, .exercise = &tree_exercise, .tutor = &tutor,             \
                   .illustrator = &tree_illustrator, .game = &against_computer

const Lesson minimax_lesson = {
    .name = "minimax",
    .title = N_("Minimax"),
    .topic = TOPIC_TREES,
    .summary = N_("Values go up from the leaves of a game tree"),
    .rules =
        N_("Two players take turns down a tree. MAX wants the game to end at a high leaf, MIN at a "
           "low one. A node's value is the highest of its children's where MAX moves, and the "
           "lowest where MIN moves. The search reads every leaf."),
    .keys = minimax_keys,
    .prepare = prepare_minimax,
    .events = AT(SEARCH_CUT) | AT(SEARCH_RETURN),
    .event_rule = N_("An event is a node getting its value."),
    ON_A_GIVEN_TREE,
};

const Lesson alphabeta_lesson = {
    .name = "alphabeta",
    .title = N_("Alpha-beta"),
    .topic = TOPIC_TREES,
    .summary = N_("Minimax that skips what cannot matter"),
    .rules =
        N_("Two players take turns down a tree. MAX wants the game to end at a high leaf, MIN at a "
           "low one. A node's value is the highest of its children's where MAX moves, and the "
           "lowest where MIN moves."
           "\nα is the highest value that MAX can already get on the way here, and β "
           "the lowest that MIN can get. Once α ≥ β, one of them will avoid this node, "
           "so its other children are pruned and its value is only a bound."),
    .keys = alphabeta_keys,
    .prepare = prepare_alphabeta,
    .events = AT(SEARCH_CUT),
    .event_rule = N_("An event is a cut."),
    ON_A_GIVEN_TREE,
};

const Lesson negamax_lesson = {
    .name = "negamax",
    .title = N_("Negamax"),
    .topic = TOPIC_TREES,
    .summary = N_("Alpha-beta with one function for both players"),
    .rules =
        N_("Two players take turns down a tree. MAX wants the game to end at a high leaf, MIN at a "
           "low one. A node's value is the highest of its children's where MAX moves, and the "
           "lowest where MIN moves."
           "\nWhat one player gains, the other loses. So negamax gives each value for the "
           "player whose turn it is, who always takes the highest. A value changes its "
           "sign when it goes up, and (α, β) becomes (-β, -α) when it goes down."),
    .keys = negamax_keys,
    .prepare = prepare_negamax,
    .events = AT(SEARCH_CUT) | AT(SEARCH_RETURN),
    .event_rule = N_("An event is a node getting its value."),
    ON_A_GIVEN_TREE,
};
