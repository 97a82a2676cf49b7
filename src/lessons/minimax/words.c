/* What is said about a game that is given as its tree. */
#include "lessons/minimax/tree_game.h"

#include "base/language.h"

static void say_start(const Moment *moment, Text *text)
{
    const TreeGame *game = tree_game(moment);
    const int64_t leaves = game->tree.nodes[0].leaves;
    text_say(text, _("MAX wants a large leaf and MIN a small one, and %s moves first."),
             side_name(game->first));
    if (((const SearchInput *)moment->input)->prune == PRUNE_NO)
        text_say(text, _("Which leaf does the game reach if both play their best?"));
    else
        text_say(text,
                 PLURAL("What is the game worth, and must its %s leaf be read to know?",
                        "What is the game worth, and how many of the %s leaves must be read to "
                        "know?",
                        leaves),
                 label_grouped(leaves).text);
}

static void say_leaf(const Moment *moment, Text *text)
{
    const Call *caller = search_call_at_work(moment);
    text_say(text, _("The game ends at this leaf, so its value, %s, goes back up to %s."),
             score_label(caller[1].found.value).text, side_name(caller->side));
}

static void say_done(const Moment *moment, Text *text)
{
    const TreeGame *game = tree_game(moment);
    const Tally *tally = search_tally(moment);
    const int64_t leaves = game->tree.nodes[0].leaves;
    text_say(text, _("The game is worth %s, and %s gets that by move %d."),
             score_label(search_result(moment)->value).text, side_name(game->first),
             search_result(moment)->best + 1);
    text_say(text,
             PLURAL("The search visited %s of %s nodes and read %s of %s leaf.",
                    "The search visited %s of %s nodes and read %s of %s leaves.", leaves),
             label_grouped(tally->visited).text, label_grouped((int64_t)game->tree.count).text,
             label_grouped(tally->leaves).text, label_grouped(leaves).text);
}

static void explain_leaf(const Moment *moment, const SearchNode *leaf, Explanation *explanation)
{
    (void)moment;
    text_say(&explanation->words, _("The game ends at this leaf, worth %s. It has been read."),
             score_label(leaf->found.value).text);
}

static void ask_move(const Moment *play, const SearchNode *here, Text *text)
{
    (void)play;
    text_say(text, here->side == SIDE_MAX
                       ? _("You want a large leaf. Which child do you move to?")
                       : _("You want a small leaf. Which child do you move to?"));
}

static bool read_move(const Moment *play, const SearchNode *here, const char *typed, int *move,
                      Error *error)
{
    (void)play;
    int64_t number;
    if (!read_number(span_of(typed), "the child, counted from the left,", (Range){1, here->moves},
                     &number, error))
        return false;
    *move = (int)number - 1;
    return true;
}

static void tell_move(const Moment *play, const SearchNode *here, int move, Text *story)
{
    text_say(story,
             here->side == search_user(play) ? _("You move to child %d.")
                                             : _("The computer moves to child %d."),
             move + 1);
}

static void write_keys(const Moment *play, const SearchNode *here, Reasoning *reasoning)
{
    Text subtree = text_new(reasoning->changes.arena);
    game_tree_write(&tree_game(play)->tree, (NodeId)(here->subject - SEARCH_ROOT), &subtree);
    reasoning_set(reasoning, "tree", subtree.chars);
    reasoning_set(reasoning, "root", here->side == SIDE_MAX ? "max" : "min");
}

const GameWords tree_words = {
    .say_start = say_start,
    .say_leaf = say_leaf,
    .say_done = say_done,
    .explain_leaf = explain_leaf,
    .ask_move = ask_move,
    .read_move = read_move,
    .tell_move = tell_move,
    .write_keys = write_keys,
    .commentary = &commentary_on_values,
};
