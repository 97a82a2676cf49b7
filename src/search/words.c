/* What a lecturer would say at each step of a game search, and the live values. */
#include "search/method.h"

#include "base/language.h"
#include "search/game_words.h"

void search_say_mover(const SearchInput *input, const SearchNode *node, Text *text)
{
    if (node->name)
        text_say(text, _("%s moves at %s."), player_name(input, node->side), node->name);
    else
        text_say(text, _("%s moves here."), player_name(input, node->side));
}

void search_say_value_taken(const SearchInput *input, const SearchNode *node, Text *text)
{
    text_say(text,
             node->side == SIDE_MAX ? _("%s moves here, and takes the highest value: %s.")
                                    : _("%s moves here, and takes the lowest value: %s."),
             player_name(input, node->side), score_label(input, node->found.value).text);
}

Label search_nodes_label(int64_t nodes)
{
    return label(PLURAL("%s node", "%s nodes", nodes), label_grouped(nodes).text);
}

static void say_choice(const SearchInput *input, const SearchNode *node, Text *text)
{
    const char *mover = player_name(input, node->side);
    const bool is_max = node->side == SIDE_MAX;
    if (node->moves == 1)
        text_say(text, _("%s has only one move."), mover);
    else if (node->moves == 2)
        text_say(text,
                 is_max ? _("%s will choose move %s or move %s: the one with the higher value.")
                        : _("%s will choose move %s or move %s: the one with the lower value."),
                 mover, search_move_name(input, node, 0).text,
                 search_move_name(input, node, 1).text);
    else
        text_say(text,
                 is_max ? PLURAL("%s has %d move, and wants the highest value.",
                                 "%s has %d moves, and wants the highest value.", node->moves)
                        : PLURAL("%s has %d move, and wants the lowest value.",
                                 "%s has %d moves, and wants the lowest value.", node->moves),
                 mover, node->moves);
}

static void say_window(const SearchInput *input, const Call *call, Text *text)
{
    const Label alpha = score_label(input, call->alpha);
    const Label beta = score_label(input, call->beta);
    if (call->alpha != -INFINITE && call->beta != INFINITE)
        text_say(text, _("Only values between α = %s and β = %s can still matter."), alpha.text,
                 beta.text);
    else if (call->alpha != -INFINITE)
        text_say(text, _("%s can already get α = %s by another move."),
                 player_name(input, SIDE_MAX), alpha.text);
    else if (call->beta != INFINITE)
        text_say(text, _("%s can already get β = %s by another move."),
                 player_name(input, SIDE_MIN), beta.text);
    else
        text_say(text, _("There are no limits yet: α = -∞, β = ∞."));
}

static void say_enter(const Moment *moment, const SearchNode *node, Text *text)
{
    const SearchInput *input = moment->input;
    if (node->name)
        text_say(text, _("The search is at %s."), node->name);
    else if (input->words->say_arrival)
        input->words->say_arrival(moment, text);
    say_choice(input, node, text);
    if (input->prune != PRUNE_NO)
        say_window(input, node->call, text);
}

static void say_meaning(const SearchInput *input, const Verdict *found, Text *text)
{
    if (input->words->say_meaning)
        input->words->say_meaning(input, found->value, found->bound, text);
}

static void say_named_value(const SearchInput *input, const SearchNode *node, Text *text)
{
    text_say(text,
             node->found.bound == BOUND_AT_LEAST  ? _("%s is worth at least %s.")
             : node->found.bound == BOUND_AT_MOST ? _("%s is worth at most %s.")
                                                  : _("%s is worth %s."),
             node->name, score_label(input, node->found.value).text);
}

static void say_move_value(const Moment *moment, const SearchNode *node, int move, Text *text)
{
    const SearchInput *input = moment->input;
    const SearchNode heard = search_child(moment, node, move);
    if (heard.name)
        say_named_value(input, &heard, text);
    else
        text_say(text,
                 heard.found.bound == BOUND_AT_LEAST  ? _("%s's move %s is worth at least %s.")
                 : heard.found.bound == BOUND_AT_MOST ? _("%s's move %s is worth at most %s.")
                                                      : _("%s's move %s is worth %s."),
                 player_name(input, node->side), search_move_name(input, node, move).text,
                 score_label(input, heard.found.value).text);
}

static void say_bound_change(const Moment *moment, const SearchNode *node, Text *text)
{
    const SearchInput *input = moment->input;
    const bool is_max = node->side == SIDE_MAX;
    const Score before = ((const SearchState *)moment->frame)->bound_before;
    const Score now = is_max ? node->call->alpha : node->call->beta;
    if (now == before)
        text_say(text,
                 is_max ? _("α stays %s, from an earlier move.")
                        : _("β stays %s, from an earlier move."),
                 score_label(input, now).text);
    else
        text_say(text, is_max ? _("α rises from %s to %s.") : _("β falls from %s to %s."),
                 score_label(input, before).text, score_label(input, now).text);
}

static void say_update(const Moment *moment, const SearchNode *node, Text *text)
{
    const SearchInput *input = moment->input;
    const Call *heard = node->call + 1;
    const char *mover = player_name(input, node->side);
    const bool is_max = node->side == SIDE_MAX;
    const Label value = score_label(input, node->found.value);
    say_move_value(moment, node, heard->move, text);
    say_meaning(input, &heard->found, text);
    if (node->found.best != heard->move) {
        text_say(text,
                 is_max ? _("It is not higher than %s, so %s keeps move %s.")
                        : _("It is not lower than %s, so %s keeps move %s."),
                 value.text, mover, search_move_name(input, node, node->found.best).text);
        return;
    }
    if (node->name)
        text_say(text,
                 node->found.weighed == 1 ? _("It is the first move tried at %s, so v = %s.")
                 : is_max                 ? _("It is the highest so far at %s, so v = %s.")
                                          : _("It is the lowest so far at %s, so v = %s."),
                 node->name, value.text);
    else
        text_say(text,
                 node->found.weighed == 1 ? _("It is the first move tried here, so v = %s.")
                 : is_max                 ? _("It is the highest so far, so v = %s.")
                                          : _("It is the lowest so far, so v = %s."),
                 value.text);
    if (input->prune != PRUNE_NO)
        say_bound_change(moment, node, text);
}

/* A bound is handed down, so the move that set it may lie far above the node that it cuts. */
static void say_cause(const Moment *moment, const SearchNode *node, Text *text)
{
    const SearchInput *input = moment->input;
    const Line path = search_path(moment);
    const SearchNode cause = search_cause_of_cut(moment, &path);
    const SearchNode fork = search_on_path(moment, cause.depth - 1);
    const int levels = node->depth - fork.depth;
    const Label limit = score_label(input, cause.found.value);
    if (cause.name)
        text_say(text, _("But %s can already get %s at %s."), player_name(input, fork.side),
                 limit.text, cause.name);
    else if (levels == 1)
        text_say(text, _("But %s's earlier move %s is worth %s."), player_name(input, fork.side),
                 search_move_name(input, &fork, cause.move).text, limit.text);
    else
        text_say(text,
                 PLURAL("But %s has a move worth %s, %d level higher up.",
                        "But %s has a move worth %s, %d levels higher up.", levels),
                 player_name(input, fork.side), limit.text, levels);
}

static void say_cut(const Moment *moment, const SearchNode *node, Text *text)
{
    const SearchInput *input = moment->input;
    const int skipped = node->moves - node->found.weighed;
    const Label value = score_label(input, node->found.value);
    if (search_is_ideal(node)) {
        text_say(text,
                 PLURAL("Nothing can be better for %s than %s, so the other move is skipped.",
                        "Nothing can be better for %s than %s, so the other %d moves are skipped.",
                        skipped),
                 player_name(input, node->side), value.text, skipped);
        return;
    }
    if (node->name)
        say_named_value(input, node, text);
    else
        text_say(text,
                 node->side == SIDE_MAX ? _("This node is worth at least %s.")
                                        : _("This node is worth at most %s."),
                 value.text);
    say_cause(moment, node, text);
    text_say(text,
             node->call->alpha == node->call->beta
                 ? PLURAL("%s gains nothing here, so the other move is skipped.",
                          "%s gains nothing here, so the other %d moves are skipped.", skipped)
                 : PLURAL("%s will not come here, so the other move is skipped.",
                          "%s will not come here, so the other %d moves are skipped.", skipped),
             player_name(input, side_rival(node->side)), skipped);
}

static void say_return(const SearchInput *input, const SearchNode *node, Text *text)
{
    const Verdict *found = &node->found;
    const char *mover = player_name(input, node->side);
    if (node->moves == 1)
        text_say(text, _("%s has no other move."), mover);
    else
        text_say(text,
                 node->side == SIDE_MAX
                     ? _("%s has tried every move, and none is worth more than move %s.")
                     : _("%s has tried every move, and none is worth less than move %s."),
                 mover, search_move_name(input, node, found->best).text);
    const Label value = score_label(input, found->value);
    if (node->name)
        text_say(text,
                 found->bound == BOUND_AT_LEAST
                     ? _("So %s is worth at least %s (not exact, because of a cut).")
                 : found->bound == BOUND_AT_MOST
                     ? _("So %s is worth at most %s (not exact, because of a cut).")
                     : _("So %s is worth %s."),
                 node->name, value.text);
    else
        text_say(text,
                 found->bound == BOUND_AT_LEAST
                     ? _("So this node is worth at least %s (not exact, because of a cut).")
                 : found->bound == BOUND_AT_MOST
                     ? _("So this node is worth at most %s (not exact, because of a cut).")
                     : _("So this node is worth %s."),
                 value.text);
    say_meaning(input, found, text);
}

void alphabeta_narrate(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const SearchNode node = search_current(moment);
    switch ((SearchKind)moment->kind) {
    case SEARCH_START:
    case SEARCH_PLAY:
        input->words->say_start(moment, text);
        break;
    case SEARCH_ENTER:
        say_enter(moment, &node, text);
        break;
    case SEARCH_LEAF:
        input->words->say_leaf(moment, text);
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
    case SEARCH_DONE:
        input->words->say_done(moment, text);
        break;
    default: /* a step of another method */
        break;
    }
}

/* α and β in words, where the panel has room for them. */
static Label guarantee_label(const SearchInput *input, Score bound, Side owner)
{
    enum { PANEL_COLUMNS = 22 };
    const Label value = score_label(input, bound);
    const Label meaning =
        label(owner == SIDE_MAX ? _("%s: %s gets no less") : _("%s: %s gets no more"), value.text,
              player_name(input, SIDE_MAX));
    return bound == INFINITE || bound == -INFINITE || text_columns(meaning.text) > PANEL_COLUMNS
               ? value
               : meaning;
}

void alphabeta_measure(const Moment *moment, Gauges *gauges)
{
    const Call *call = search_call_at_work(moment);
    if (((const SearchInput *)moment->input)->prune != PRUNE_NO) {
        gauge(gauges, "α", guarantee_label(moment->input, call->alpha, SIDE_MAX));
        gauge(gauges, "β", guarantee_label(moment->input, call->beta, SIDE_MIN));
    }
    gauge(gauges, "v",
          moment->kind == SEARCH_START ? label(_("none yet"))
                                       : score_label(moment->input, call->found.value));
}
