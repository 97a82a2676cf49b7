#include "search/negamax/shown.h"

#include "base/language.h"
#include "search/game_words.h"

static Label own_best(const SearchInput *input, const SearchNode *node)
{
    return score_label(input, own_value(node->side, node->found.value));
}

static void say_enter(const SearchInput *input, const SearchNode *node, Text *text)
{
    const char *mover = input->names[node->side];
    if (node->name)
        text_say(text, _("%s moves at %s, and wants its own value high."), mover, node->name);
    else
        text_say(text, _("%s moves here, and wants its own value high."), mover);
    const Call *call = node->call;
    if (input->prune == PRUNE_NO)
        text_say(
            text,
            _("It will take the highest of its children's values, each with its sign changed."));
    else if (node->depth == 0)
        text_say(text, _("Nothing is sure yet: α = -∞, β = ∞."));
    else
        text_say(text,
                 _("One player's floor is the other's ceiling, so the window (%s, %s) turns into "
                   "(%s, %s)."),
                 negamax_alpha(input, call - 1).text, negamax_beta(input, call - 1).text,
                 negamax_alpha(input, call).text, negamax_beta(input, call).text);
}

static void say_leaf(const SearchInput *input, const SearchNode *leaf, Text *text)
{
    const Label score = score_label(input, leaf->found.value);
    if (leaf->name)
        text_say(text, _("The leaf %s scores %s for %s."), leaf->name, score.text,
                 input->names[SIDE_MAX]);
    else
        text_say(text, _("This leaf scores %s for %s."), score.text, input->names[SIDE_MAX]);
    if (leaf->found.value == 0) {
        text_say(text, _("That is the same from either side, so it returns 0."));
        return;
    }
    text_say(text,
             leaf->side == SIDE_MAX ? _("%s would move next, so it returns the score as it is: %s.")
                                    : _("But %s would move next, so it returns the opposite: %s."),
             input->names[leaf->side], own_best(input, leaf).text);
}

static void say_update(const Moment *moment, const SearchNode *node, Text *text)
{
    const SearchInput *input = moment->input;
    const SearchNode heard = search_child(moment, node, node->call[1].move);
    const Label best = own_best(input, node);
    const Score before = ((const SearchState *)moment->frame)->bound_before;
    text_say(text, _("Move %s is worth %s to %s, so it is worth %s to %s."),
             search_move_name(input, node, heard.move).text, negamax_value(input, &heard).text,
             input->names[heard.side], negamax_negated(input, &heard).text,
             input->names[node->side]);
    if (node->found.best != heard.move) {
        text_say(text, _("That is no higher than v = %s, which stays."), best.text);
        return;
    }
    text_say(text, _("That is the highest so far, so v = %s."), best.text);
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
    text_say(text, _("α = %s has reached β = %s."), negamax_alpha(input, call).text,
             negamax_beta(input, call).text);
    if (search_is_ideal(node))
        text_say(text, _("Nothing can be better for %s."), input->names[node->side]);
    else
        text_say(text, _("That leaves %s at most %s here, but it already has %s elsewhere."),
                 input->names[rival], score_label(input, own_value(rival, node->found.value)).text,
                 score_label(input, own_alpha(rival, call->alpha, call->beta)).text);
    text_say(text,
             PLURAL("So the other move is skipped.", "So the other %d moves are skipped.", skipped),
             skipped);
}

static void say_return(const SearchInput *input, const SearchNode *node, Text *text)
{
    text_say(text, _("%s has tried every move, and none beats move %s."), input->names[node->side],
             search_move_name(input, node, node->found.best).text);
    text_say(text,
             node->depth == 0 ? _("So the root returns %s.")
                              : _("So the call returns %s, and its caller will change the sign."),
             negamax_value(input, node).text);
}

void negamax_narrate(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const SearchNode node = search_current(moment);
    switch (moment->kind) {
    case SEARCH_START:
        text_say(text,
                 _("%s moves first. Every value is from the side of the player to move, so both "
                   "want it high, and one function serves them both."),
                 input->names[node.side]);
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
            text_say(text,
                     _("%s gets %s by move %s. Results are given from the side of %s, so the game "
                       "is worth %s."),
                     input->names[SIDE_MIN], own_best(input, &node).text,
                     search_move_name(input, &node, node.found.best).text, input->names[SIDE_MAX],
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
    gauge(gauges, _("visited"), label_grouped(search_tally(moment)->visited));
    if (input->prune != PRUNE_NO)
        gauge(gauges, _("cuts"), label_grouped(search_tally(moment)->cuts));
}
