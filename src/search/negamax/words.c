#include "search/negamax/shown.h"

#include "base/language.h"
#include "search/game_words.h"

static Label own_best(const SearchInput *input, const SearchNode *node)
{
    return score_label(input, own_value(node->side, node->found.value));
}

static void say_enter(const SearchInput *input, const SearchNode *node, Text *text)
{
    search_say_mover(input, node, text);
    const Call *call = node->call;
    if (input->prune == PRUNE_NO)
        text_say(text, _("It changes the sign of each child's value, and takes the highest."));
    else if (node->depth == 0)
        text_say(text, _("It wants the highest value. Nothing is known yet: α = -∞, β = ∞."));
    else
        text_say(text,
                 _("One player's \"at least α\" is the other's \"at most -α\". So the bounds swap "
                   "places and change sign: (%s, %s) becomes (%s, %s)."),
                 negamax_alpha(input, call - 1).text, negamax_beta(input, call - 1).text,
                 negamax_alpha(input, call).text, negamax_beta(input, call).text);
}

static void say_leaf(const SearchInput *input, const SearchNode *leaf, Text *text)
{
    const Label score = score_label(input, leaf->found.value);
    if (leaf->name)
        text_say(text, _("The leaf %s scores %s for %s."), leaf->name, score.text,
                 player_name(input, SIDE_MAX));
    else
        text_say(text, _("This leaf scores %s for %s."), score.text, player_name(input, SIDE_MAX));
    if (leaf->found.value == 0) {
        text_say(text, _("That is the same for both players."));
        return;
    }
    text_say(text,
             leaf->side == SIDE_MAX
                 ? _("It is the turn of %s here, so it returns the same: %s.")
                 : _("But it is the turn of %s here, so it returns the opposite: %s."),
             player_name(input, leaf->side), own_best(input, leaf).text);
    if (leaf->depth > 0)
        text_say(text, _("Its parent will change the sign."));
}

static void say_update(const Moment *moment, const SearchNode *node, Text *text)
{
    const SearchInput *input = moment->input;
    const SearchNode heard = search_child(moment, node, node->call[1].move);
    const Label best = own_best(input, node);
    const Score before = ((const SearchState *)moment->frame)->bound_before;
    text_say(text, _("Move %s is worth %s for %s. With the sign changed, that is %s for %s."),
             search_move_name(input, node, heard.move).text, negamax_value(input, &heard).text,
             player_name(input, heard.side), negamax_negated(input, &heard).text,
             player_name(input, node->side));
    if (node->found.best != heard.move) {
        text_say(text, _("It is not higher than v = %s, so v stays."), best.text);
        return;
    }
    text_say(text, _("It is the highest so far, so v = %s."), best.text);
    if (input->prune != PRUNE_NO)
        text_say(text,
                 side_prefers(node->side, node->found.value, before) ? _("α rises to %s.")
                                                                     : _("α stays %s."),
                 negamax_alpha(input, node->call).text);
}

static void say_cut(const Moment *moment, const SearchNode *node, Text *text)
{
    const SearchInput *input = moment->input;
    const int skipped = node->moves - node->found.weighed;
    const Side rival = side_rival(node->side);
    const Call *call = node->call;
    text_say(text,
             call->alpha == call->beta ? _("A cut: α = %s is equal to β = %s.")
                                       : _("A cut: α = %s is above β = %s."),
             negamax_alpha(input, call).text, negamax_beta(input, call).text);
    if (search_is_ideal(node))
        text_say(text, _("Nothing can be better for %s."), player_name(input, node->side));
    else
        text_say(text, _("%s gets at most %s here, but has %s by another move."),
                 player_name(input, rival),
                 score_label(input, own_value(rival, node->found.value)).text,
                 score_label(input, own_alpha(rival, call->alpha, call->beta)).text);
    text_say(text,
             PLURAL("So the other move is skipped.", "So the other %d moves are skipped.", skipped),
             skipped);
}

static void say_return(const SearchInput *input, const SearchNode *node, Text *text)
{
    text_say(text, _("%s has tried every move, and move %s has the highest value."),
             player_name(input, node->side), search_move_name(input, node, node->found.best).text);
    text_say(text,
             node->depth == 0 ? _("So the root returns %s.")
                              : _("So this node returns %s, and its parent will change the sign."),
             negamax_value(input, node).text);
}

void negamax_narrate(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const SearchNode node = search_current(moment);
    switch (moment->kind) {
    case SEARCH_START:
        text_say(text,
                 _("%s moves first. Each value is for the player whose turn it is at that node. So "
                   "both players take the highest value, and one function is enough."),
                 player_name(input, node.side));
        break;
    case SEARCH_ENTER:
        say_enter(input, &node, text);
        break;
    case SEARCH_LEAF:
        say_leaf(input, &node, text);
        break;
    case SEARCH_UPDATE:
        say_update(moment, &node, text);
        break;
    case SEARCH_CUT:
        say_cut(moment, &node, text);
        break;
    case SEARCH_RETURN:
        say_return(input, &node, text);
        break;
    default:
        if (node.side == SIDE_MAX)
            input->words->say_done(moment, text);
        else
            text_say(
                text,
                _("%s gets %s by move %s. The result is given for %s, so the game is worth %s."),
                player_name(input, SIDE_MIN), own_best(input, &node).text,
                search_move_name(input, &node, node.found.best).text, player_name(input, SIDE_MAX),
                score_label(input, node.found.value).text);
        break;
    }
}

void negamax_measure(const Moment *moment, Gauges *gauges)
{
    const SearchInput *input = moment->input;
    const Call *call = search_call_at_work(moment);
    if (input->prune != PRUNE_NO) {
        gauge(gauges, "α", negamax_alpha(input, call));
        gauge(gauges, "β", negamax_beta(input, call));
    }
    gauge(gauges, "v",
          moment->kind == SEARCH_START
              ? label(_("none yet"))
              : score_label(input, own_value(call->side, call->found.value)));
    gauge(gauges, N_("visited"), search_nodes_label(search_tally(moment)->visited));
    if (input->prune != PRUNE_NO)
        gauge(gauges, N_("cuts"), label_grouped(search_tally(moment)->cuts));
}
