/* The expectimax lesson: a tree on some of whose levels chance moves. */
#include "search/expectimax/expectimax.h"

#include <string.h>

#include "base/language.h"
#include "lessons/minimax/tree_game.h"
#include "search/method.h"

enum { LEVELS = LEAVES + 1, NAMES };

static const Key keys[] = {
    [TREE] =
        {"tree", VALUE_TREE,
         N_("a tree in brackets, perhaps with probabilities as in [[0.9*2,1/10*3],[1,4]]: up to "
            "64 levels and 1,000,000 leaves of size 10^6"),
         "[[4,9],[1/2*8,1/3*9,1/6*6],[0.9*5,0.1*30]]", .form = 1, .takes_weights = true},
    [BRANCHING] = KEY_BRANCHING,
    [LEAVES] = KEY_LEAVES,
    [LEVELS] = {"levels", VALUE_TEXT, N_("who moves, repeated down the tree: max, min or chance"),
                .example = "max,chance"},
    [NAMES] = KEY_NAMES,
    {0},
};

/* As in 0.1:10, where the writer has put a colon for the star. */
static bool is_named_like_a_probability(const GameTree *tree, NodeId id)
{
    const char *name = tree->names ? tree->names[id] : NULL;
    return name && name[strspn(name, "0123456789./%")] == '\0' && strpbrk(name, "./%") &&
           !(tree->weights && tree->weights[id].under > 0);
}

/* With no chance at all the probabilities are passed over, so that minimax can be compared. */
static bool check_nodes(const TreeGame *game, const char *key, Error *error)
{
    const GameTree *tree = &game->tree;
    const bool is_weighted = tree->weights && levels_have(&game->levels, MOVER_CHANCE);
    int64_t largest;
    decimal_units((Decimal){LARGEST_EXPECTED_LEAF, 0}, tree->places, &largest);
    for (NodeId id = 1; id < tree->count; id++) {
        const GameNode *node = &tree->nodes[id];
        if (imaxabs(node->value) > largest)
            return fail_key(error, key,
                            _("expectimax takes leaves from -10^6 to 10^6; scale them down"));
        if (tree_mover(game, node->depth - 1) == MOVER_CHANCE &&
            is_named_like_a_probability(tree, id))
            return fail_key(error, key,
                            _("%s would be read as a name; write a probability with a star, as in "
                              "0.1*10 or 1/6*[2,3]"),
                            span_quote(span_of(tree->names[id])).text);
        if (is_weighted && tree->weights[id].under > 0 &&
            tree_mover(game, node->depth - 1) != MOVER_CHANCE)
            return fail_key(error, key,
                            _("the children of a node on level %d have probabilities, but %s moves "
                              "there; set levels, as in levels=max,chance,min"),
                            node->depth, side_name(tree_side(game, node->depth - 1)));
    }
    return true;
}

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    TreeGame *game = NEW(arena, TreeGame, 1);
    if (!tree_from_keys(values, &values[NAMES], arena, &game->tree, error) ||
        !levels_read(values[LEVELS].text, &game->levels, error) ||
        !check_nodes(game, values[TREE].is_set ? "tree" : "leaves", error))
        return false;
    decimal_units((Decimal){1, game->tree.places}, EXPECTED_PLACES, &game->unit);
    game->tried = tree_order(game, ORDER_LEFT, arena);

    SearchInput *input = tree_input(&chance_tree_rules, &chance_tree_words, game, arena);
    input->places = EXPECTED_PLACES;
    input->method = &expectimax_method;
    *result = input;
    return true;
}

static void state_problem(const void *input, Text *text)
{
    const TreeGame *game = ((const SearchInput *)input)->game;
    const Mover first = tree_mover(game, 0);
    if (!levels_have(&game->levels, MOVER_CHANCE))
        text_say(text, _("MAX wants a high leaf, MIN a low one. Find the best first move."));
    else if (first == MOVER_CHANCE)
        text_say(text,
                 _("At a circle, chance picks the child. Find the average result of the game."));
    else
        text_say(
            text,
            first == MOVER_MAX
                ? _("At a circle, chance picks the child. Find the move with the best average.")
                : _("At a circle, chance picks a child. Find the move with the lowest average."));
}

static bool is_instructive(const Moment *end)
{
    return search_result(end)->best > 0;
}

/* Every leaf is read in any case, so at the end it is the value that tells two runs apart. */
static Label cost(const Moment *moment)
{
    const int64_t leaves = search_tally(moment)->leaves;
    if (moment->kind != SEARCH_DONE)
        return tree_cost(moment);
    return label(PLURAL("worth %s; %s leaf", "worth %s; %s leaves", leaves),
                 score_label(moment->input, search_result(moment)->value).text,
                 label_grouped(leaves).text);
}

/* The same tree against an enemy in the place of chance, or the other way round. */
static Label contrast(const void *input)
{
    Levels levels = ((const TreeGame *)((const SearchInput *)input)->game)->levels;
    const bool has_chance = levels_have(&levels, MOVER_CHANCE);
    for (int i = 0; i < levels.count; i++)
        if (levels.movers[i] != MOVER_MAX)
            levels.movers[i] = has_chance ? MOVER_MIN : MOVER_CHANCE;
    return label("levels=%s", levels_label(&levels, 0).text);
}

static const Tutor tutor = {
    .decisions = SEARCH_DECISIONS,
    .ask = search_ask,
    .explain = search_explain,
    .invent = tree_invent,
    .vary = tree_vary,
    .most_height = MOST_RANDOM_HEIGHT,
    .is_instructive = is_instructive,
    .cost = cost,
    .total_cost = tree_total_cost,
    .cost_unit = N_("leaves read"),
    .contrast = contrast,
};

static const Game against_chance = SEARCH_GAME("MAX", "MIN");

const Lesson expectimax_lesson = {
    .name = "expectimax",
    .title = N_("Expectimax"),
    .topic = TOPIC_TREES,
    .summary = N_("Minimax with chance: the best move on average"),
    .rules =
        N_("MAX wants the game to end at a large leaf, and MIN, if it plays, at a small one. On "
           "some levels nobody chooses: chance picks a child, with the probability on its "
           "edge.\nSuch a node is worth the average of its children: the sum of probability × "
           "value. Every child can change an average, so nothing is pruned."),
    .keys = keys,
    .prepare = prepare,
    SEARCH_LESSON,
    .state_problem = state_problem,
    .events = AT(SEARCH_RETURN),
    .event_rule = N_("An event is a node getting its value."),
    .measure = tree_measure,
    .report = tree_report,
    .tutor = &tutor,
    .illustrator = &chance_tree_illustrator,
    .game = &against_chance,
};
