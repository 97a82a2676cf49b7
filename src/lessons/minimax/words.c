/* What is said about a game that is given as its tree. */
#include "lessons/minimax/tree_game.h"

#include <string.h>

#include "base/language.h"
#include "search/expectimax/words.h"

static void say_goal(const SearchInput *input, Text *text)
{
    (void)input;
    text_say(text, _("MAX wants a high leaf, MIN a low one."));
}

static void state_problem(const SearchInput *input, Text *text)
{
    say_goal(input, text);
    text_say(text, input->prune == PRUNE_NO ? _("Find the value of the game.")
                                            : _("Find the value, reading few leaves."));
}

static void say_start(const Moment *moment, Text *text)
{
    const TreeGame *game = tree_game(moment);
    if (levels_alternate(&game->levels))
        text_say(text, _("The players take turns to move down the tree, and %s moves first."),
                 side_name(tree_side(game, 0)));
    else
        text_say(text, _("The name at the left of each level says who moves down from there."));
    text_say(text, ((const SearchInput *)moment->input)->prune == PRUNE_NO
                       ? _("Which leaf does the game reach if both play their best?")
                       : _("The search skips every move that cannot change the result."));
}

static void say_leaf(const Moment *moment, Text *text)
{
    const SearchNode leaf = search_current(moment);
    const SearchNode above = search_on_path(moment, leaf.depth - 1);
    const Label value = score_label(moment->input, leaf.found.value);
    const char *receiver = above.name ? above.name : side_name(above.side);
    if (above.is_chance)
        text_say(
            text,
            _("The game ends at this leaf, so its value, %s, goes back up and is multiplied by "
              "its probability."),
            value.text);
    else if (leaf.name)
        text_say(text, _("The game ends at %s, so its value, %s, goes back up to %s."), leaf.name,
                 value.text, receiver);
    else
        text_say(text, _("The game ends at this leaf, so its value, %s, goes back up to %s."),
                 value.text, receiver);
}

static void say_done(const Moment *moment, Text *text)
{
    const TreeGame *game = tree_game(moment);
    const Tally *tally = search_tally(moment);
    const SearchNode root = search_root(moment);
    const int64_t leaves = game->tree.nodes[0].leaves;
    text_say(text, _("The game is worth %s, and %s gets that by move %s."),
             score_label(moment->input, search_result(moment)->value).text, side_name(root.side),
             search_move_name(moment->input, &root, root.found.best).text);
    text_say(text,
             PLURAL("The search visited %s of %s node.", "The search visited %s of %s nodes.",
                    game->tree.count),
             label_grouped(tally->visited).text, label_grouped((int64_t)game->tree.count).text);
    text_say(text, PLURAL("It read %s of %s leaf.", "It read %s of %s leaves.", leaves),
             label_grouped(tally->leaves).text, label_grouped(leaves).text);
}

static void explain_leaf(const Moment *moment, const SearchNode *leaf, Explanation *explanation)
{
    const Label value = score_label(moment->input, leaf->found.value);
    if (leaf->name)
        text_say(&explanation->words, _("The game ends at %s, worth %s. It has been read."),
                 leaf->name, value.text);
    else
        text_say(&explanation->words, _("The game ends at this leaf, worth %s. It has been read."),
                 value.text);
}

static void ask_move(const Moment *play, const SearchNode *here, Text *text)
{
    (void)play;
    text_say(text, here->side == SIDE_MAX ? _("You want a high leaf. Which child do you move to?")
                                          : _("You want a low leaf. Which child do you move to?"));
}

/* Letter case counts only where it must. -1 if no child has the name. */
static int move_by_name(const Moment *play, const SearchNode *here, const char *typed)
{
    int found = -1;
    for (int move = here->moves - 1; move >= 0; move--) {
        const char *name = search_child(play, here, move).name;
        if (name && strcmp(name, typed) == 0)
            return move;
        found = name && span_is(span_of(typed), name) ? move : found;
    }
    return found;
}

static bool read_move(const Moment *play, const SearchNode *here, const char *typed, int *move,
                      Error *error)
{
    *move = move_by_name(play, here, typed);
    if (*move >= 0)
        return true;
    int64_t number;
    const SearchNode first = search_child(play, here, 0);
    if (first.name && !is_digit(typed[0]))
        return fail(error,
                    _("no child is called %s; type a name, such as %s, or a number from 1 to %d"),
                    span_quote(span_of(typed)).text, first.name, here->moves);
    if (!read_number(span_of(typed), NULL, (Range){1, here->moves}, &number, error))
        return fail(error, _("%s is not a child; they go from 1 to %d, from the left"),
                    span_quote(span_of(typed)).text, here->moves);
    *move = (int)number - 1;
    return true;
}

static void tell_move(const Moment *play, const SearchNode *here, int move, Text *story)
{
    const bool is_users = here->side == search_user(play);
    const char *name = search_child(play, here, move).name;
    const Label odds = tree_edge_label(tree_game(play), search_child(play, here, move).subject);
    if (here->is_chance && name)
        text_say(story, _("Chance picks %s, which had probability %s."), name, odds.text);
    else if (here->is_chance)
        text_say(story, _("Chance picks child %d, which had probability %s."), move + 1, odds.text);
    else if (name)
        text_say(story, is_users ? _("You move to %s.") : _("The computer moves to %s."), name);
    else
        text_say(story,
                 is_users ? _("You move to child %d.") : _("The computer moves to child %d."),
                 move + 1);
}

static void write_keys(const Moment *play, const SearchNode *here, Reasoning *reasoning)
{
    Text subtree = text_new(reasoning->changes.arena);
    game_tree_write(&tree_game(play)->tree, (NodeId)(here->subject - SEARCH_ROOT), &subtree);
    reasoning_set(reasoning, "tree", subtree.chars);
    const bool has_root_key = !((const SearchInput *)play->input)->rules->is_chance;
    const Levels *levels = &tree_game(play)->levels;
    reasoning_set(
        reasoning, "levels",
        has_root_key && levels_alternate(levels) ? "" : levels_label(levels, here->depth).text);
    if (has_root_key)
        reasoning_set(reasoning, "root", here->side == SIDE_MAX ? "max" : "min");
}

#define TREE_WORDS                                                                                 \
    .state_problem = state_problem, .say_goal = say_goal, .say_start = say_start,                  \
    .say_leaf = say_leaf, .say_done = say_done, .explain_leaf = explain_leaf,                      \
    .ask_move = ask_move, .read_move = read_move, .tell_move = tell_move, .write_keys = write_keys

const GameWords tree_words = {TREE_WORDS, .commentary = &commentary_on_values};
const GameWords chance_tree_words = {TREE_WORDS, .commentary = &commentary_on_expectations};
