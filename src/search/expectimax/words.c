#include "search/expectimax/words.h"

#include <string.h>

#include "base/language.h"
#include "search/expectimax/expectimax.h"
#include "search/method.h"

enum { LONGEST_SUM = 70 }; /* in bytes; the terms past it are left out */

SearchNode expectimax_node_at_work(const Moment *moment)
{
    const SearchState *state = moment->frame;
    return search_on_path(moment, (int)(search_call_at_work(moment) - state->calls));
}

static Fraction odds_of(const SearchInput *input, const SearchNode *node, int move)
{
    return input->rules->probability(input->game, &node->position, move);
}

static Label term(const Moment *moment, const SearchNode *node, int move)
{
    const Score value = search_child(moment, node, move).found.value;
    return label(value < 0 ? "%s × (%s)" : "%s × %s",
                 label_fraction(odds_of(moment->input, node, move)).text,
                 score_label(moment->input, value).text);
}

Label expectimax_sum(const Moment *moment, const SearchNode *node)
{
    Label sum = term(moment, node, 0);
    for (int move = 1; move < node->found.weighed; move++) {
        const Label longer = label("%s + %s", sum.text, term(moment, node, move).text);
        if (strlen(longer.text) > LONGEST_SUM) {
            sum = label("%s + …", sum.text);
            break;
        }
        sum = longer;
    }
    return label("%s = %s", sum.text, score_label(moment->input, node->found.value).text);
}

static void say_start(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const SearchNode root = search_root(moment);
    text_say(text,
             _("At a circle, chance picks a child. Each line shows the probability of its child."));
    if (root.is_chance)
        text_say(text, _("What is the game worth on average?"));
    else
        text_say(text,
                 root.side == SIDE_MAX ? _("Which move gives %s the highest average?")
                                       : _("Which move gives %s the lowest average?"),
                 player_name(input, root.side));
}

static void say_enter(const SearchNode *node, Text *text)
{
    if (node->name)
        text_say(text, _("Chance moves at %s."), node->name);
    else
        text_say(text, _("Chance moves here."));
    text_say(
        text,
        _("The average is a sum: probability × value, for each child. The sum starts at v = 0."));
}

static void say_update(const Moment *moment, const SearchNode *node, Text *text)
{
    const SearchInput *input = moment->input;
    const Call *heard = node->call + 1;
    const Fraction p = odds_of(input, node, heard->move);
    const Score before = node->found.value - times(p, heard->found.value);
    text_say(text, _("Child %s is worth %s, and its probability is %s."),
             search_move_name(input, node, heard->move).text,
             score_label(input, heard->found.value).text, label_fraction(p).text);
    text_say(text, _("So the sum for the average is now v = %s + %s = %s."),
             score_label(input, before).text, term(moment, node, heard->move).text,
             score_label(input, node->found.value).text);
}

static void say_return(const Moment *moment, const SearchNode *node, Text *text)
{
    if (node->name)
        text_say(text, _("So on average %s is worth %s."), node->name,
                 expectimax_sum(moment, node).text);
    else
        text_say(text, _("All children are in the sum, so on average this node is worth %s."),
                 expectimax_sum(moment, node).text);
}

static void say_done(const Moment *moment, const SearchNode *root, Text *text)
{
    const SearchInput *input = moment->input;
    const Label value = score_label(input, root->found.value);
    if (root->is_chance)
        text_say(text, _("The game is worth %s on average; chance makes the first move."),
                 value.text);
    else
        text_say(text, _("The game is worth %s on average, if %s plays move %s."), value.text,
                 player_name(input, root->side),
                 search_move_name(input, root, root->found.best).text);
    text_say(text, _("One game can end at any leaf below the thick lines."));
}

static bool has_chance(const SearchInput *input)
{
    for (int depth = 0; depth < search_height(input); depth++)
        if (input->rules->chance_at(input->game, depth))
            return true;
    return false;
}

void expectimax_narrate(const Moment *moment, Text *text)
{
    const SearchNode node = search_current(moment);
    const int kind = moment->kind;
    if (kind == SEARCH_START && has_chance(moment->input))
        say_start(moment, text);
    else if (kind == SEARCH_DONE && has_chance(moment->input))
        say_done(moment, &node, text);
    else if (kind == SEARCH_ENTER && node.is_chance)
        say_enter(&node, text);
    else if (kind == SEARCH_UPDATE && node.is_chance)
        say_update(moment, &node, text);
    else if (kind == SEARCH_RETURN && node.is_chance)
        say_return(moment, &node, text);
    else
        alphabeta_narrate(moment, text);
}

static void hint(const Moment *play, Advice best, Text *text)
{
    text_say(text,
             search_user(play) == SIDE_MAX
                 ? _("Play move %s: its expected value is %s, and no move has a higher one.")
                 : _("Play move %s: its expected value is %s, and no move has a lower one."),
             best.move.text, search_shown_value(play, best.value).text);
}

static void criticise(const Moment *play, Advice best, Score value, Text *text)
{
    if (higher(value, best.value) != value)
        text_say(text, _("That move has an expected value of %s; move %s has %s."),
                 search_shown_value(play, value).text, best.move.text,
                 search_shown_value(play, best.value).text);
}

static void conclude(const Moment *play, Advice at_opening, Score value, Text *text)
{
    text_say(text, _("This game ends at %s. With best play, games end at %s on average."),
             search_shown_value(play, value).text, search_shown_value(play, at_opening.value).text);
}

const Commentary commentary_on_expectations = {hint, criticise, conclude};
