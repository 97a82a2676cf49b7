/* What a lecturer would say about each pass, and the live values. */
#include "search/deepening/deepening.h"

#include "base/language.h"
#include "search/game_words.h"

static Side mover_of(const Moment *moment)
{
    return ((const SearchState *)moment->frame)->calls[0].side;
}

static void say_start(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const int deepest = passes_of(moment)->deepest;
    text_say(text, _("%s must have a move ready, as the time may end at any moment."),
             player_name(input, mover_of(moment)));
    if (deepest == 1)
        text_say(text, _("But with depth 1 there is only one pass."));
    else
        text_say(text, _("So pass 1 looks 1 move ahead, pass 2 looks 2, and so on up to %d."),
                 deepest);
}

static void say_pass(const Moment *moment, Text *text)
{
    const Passes *passes = passes_of(moment);
    const Label first = first_move_name(moment->input, passes->current.trials[0].move);
    if (passes->depth == 1) {
        text_say(text,
                 _("Pass 1 looks 1 move ahead. Nothing is known yet, so it tries the "
                   "moves in their usual order, from move %s."),
                 first.text);
        return;
    }
    text_say(text,
             _("Pass %d starts again and looks 1 move further. Move %s was best in the last pass, "
               "so it is tried first: a good first move gives more cuts."),
             passes->depth, first.text);
}

const Trial *deepening_rival(const Moment *moment, const DeepeningPass *pass, int place)
{
    const Trial *best = &pass->trials[0];
    for (int i = 1; i < place; i++)
        if (side_prefers(mover_of(moment), pass->trials[i].value, best->value))
            best = &pass->trials[i];
    return best;
}

void deepening_say_trial(const Moment *moment, const DeepeningPass *pass, int place, Text *text)
{
    const SearchInput *input = moment->input;
    const Trial *trial = &pass->trials[place];
    const Trial *best = deepening_rival(moment, pass, place);
    text_say(text,
             trial->bound == BOUND_AT_LEAST  ? _("Move %s is worth at least %s.")
             : trial->bound == BOUND_AT_MOST ? _("Move %s is worth at most %s.")
                                             : _("Move %s is worth %s."),
             first_move_name(input, trial->move).text, score_label(input, trial->value).text);
    const Label rival = first_move_name(input, best->move);
    const Label bar = score_label(input, best->value);
    const Label nodes = label_grouped(trial->nodes);
    if (place == 0)
        text_say(text,
                 PLURAL("It is the first move of this pass, so it is the best so far. Its search "
                        "visited %s node.",
                        "It is the first move of this pass, so it is the best so far. Its search "
                        "visited %s nodes.",
                        trial->nodes),
                 nodes.text);
    else if (side_prefers(mover_of(moment), trial->value, best->value))
        text_say(text,
                 _("That is better than move %s, which is worth %s. So it is the new best move of "
                   "this pass."),
                 rival.text, bar.text);
    else if (trial->bound == BOUND_EXACT)
        text_say(text, _("That is not better than move %s, which is worth %s and stays the best."),
                 rival.text, bar.text);
    else
        text_say(text,
                 PLURAL("It cannot be better than move %s, which is worth %s. So its search "
                        "stopped early, after %s node.",
                        "It cannot be better than move %s, which is worth %s. So its search "
                        "stopped early, after %s nodes.",
                        trial->nodes),
                 rival.text, bar.text, nodes.text);
}

static void say_pass_end(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const Passes *passes = passes_of(moment);
    const DeepeningPass *pass = &passes->current;
    const Label best = first_move_name(input, pass->best);
    const Label value = score_label(input, pass->value);
    if (passes->depth == 1)
        text_say(text, _("Pass 1 ends: move %s is best, worth %s."), best.text, value.text);
    else if (pass->best == pass->trials[0].move)
        text_say(text, _("Pass %d ends: move %s is still best, worth %s."), passes->depth,
                 best.text, value.text);
    else
        text_say(text, _("Pass %d changes the choice: move %s, worth %s, is better than move %s."),
                 passes->depth, best.text, value.text,
                 first_move_name(input, pass->trials[0].move).text);
    text_say(text, _("If the time ends now, %s plays move %s."),
             player_name(input, mover_of(moment)), best.text);
}

static void say_done(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const Passes *passes = passes_of(moment);
    const int64_t all = search_tally(moment)->visited;
    const int64_t earlier = all - passes->current.nodes;
    text_say(text, _("%s plays move %s, worth %s in pass %d."),
             player_name(input, mover_of(moment)),
             first_move_name(input, passes->current.best).text,
             score_label(input, passes->current.value).text, passes->depth);
    if (input->words->say_meaning)
        input->words->say_meaning(input, passes->current.value, BOUND_EXACT, text);
    if (passes->depth > 1)
        text_say(text,
                 PLURAL("The earlier passes took %s of the %s node, or %d%%.",
                        "The earlier passes took %s of the %s nodes, or %d%%.", all),
                 label_grouped(earlier).text, label_grouped(all).text,
                 (int)((200 * earlier + all) / (2 * all)));
}

void deepening_narrate(const Moment *moment, Text *text)
{
    const DeepeningPass *pass = &passes_of(moment)->current;
    if (moment->kind == SEARCH_START)
        say_start(moment, text);
    else if (moment->kind == SEARCH_PASS)
        say_pass(moment, text);
    else if (moment->kind == SEARCH_PASS_MOVE)
        deepening_say_trial(moment, pass, pass->tried - 1, text);
    else if (moment->kind == SEARCH_PASS_END)
        say_pass_end(moment, text);
    else
        say_done(moment, text);
}

void deepening_measure(const Moment *moment, Gauges *gauges)
{
    const Passes *passes = passes_of(moment);
    const int ended = passes_ended(moment);
    gauge(gauges, N_("pass"), label(_("%d of %d"), passes->depth, passes->deepest));
    gauge(gauges, N_("last best"),
          ended > 0 ? first_move_name(moment->input, pass_at(passes, ended)->best)
                    : label(_("none yet")));
    gauge(gauges, N_("this pass"), search_nodes_label(passes->current.nodes));
    gauge(gauges, N_("all passes"), search_nodes_label(search_tally(moment)->visited));
}
