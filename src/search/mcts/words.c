/* What a lecturer would say at each phase of Monte Carlo search. */
#include "search/mcts/shown.h"

#include "base/language.h"

static void say_start(const Moment *moment, const Fork *root, Text *text)
{
    const SearchInput *input = moment->input;
    text_say(text,
             PLURAL("%s is to move, and will test the moves with %s random game.",
                    "%s is to move, and will test the moves with %s random games.",
                    input->playouts),
             player_name(input, root->mover), label_grouped(input->playouts).text);
    text_say(text, _("For each move, the tree counts its games and its wins."));
}

static void say_select(const Moment *moment, const Fork *fork, Text *text)
{
    const char *mover = player_name(moment->input, fork->mover);
    const Label name = fork_move_name(moment, fork, fork->taken);
    if (fork->family->moves == 1) {
        text_say(text, _("Select: %s has only the move %s, which is already in the tree."), mover,
                 name.text);
        return;
    }
    const int best = fork_highest_mean(fork);
    bool is_tie = false;
    for (int move = 0; move < fork->family->moves; move++)
        is_tie |=
            move != fork->taken && fork_promise(fork, move) == fork_promise(fork, fork->taken);
    text_say(text, _("Select: %s plays %s, because mean %s + bonus %s is the highest sum."), mover,
             name.text, term_label(moment, fork, fork->taken, TERM_MEAN).text,
             term_label(moment, fork, fork->taken, TERM_BONUS).text);
    if (best != fork->taken)
        text_say(text, _("%s has a higher mean, but %s has fewer games, so its bonus is higher."),
                 fork_move_name(moment, fork, best).text, name.text);
    else
        text_say(text, is_tie ? _("Of equal sums, it takes the move that was tried first.")
                              : _("No move here has a higher mean."));
}

static void say_simulate(const Moment *moment, Text *text)
{
    const Sampling *sampling = mcts_sampling(moment);
    const int moves = sampling->line.length - sampling->inside;
    if (moves == 0)
        text_say(text, _("Simulate: the game is already over here, so there is nothing to play."));
    else
        text_say(text,
                 PLURAL("Simulate: the tree ends here, so the game is played to its end with %d "
                        "random move.",
                        "Simulate: the tree ends here, so the game is played to its end with %d "
                        "random moves.",
                        moves),
                 moves);
    text_say(text, "%s", mcts_outcome(moment->input, sampling->winner).text);
}

static void say_back_up(const Moment *moment, Text *text)
{

    const Winner winner = mcts_sampling(moment)->winner;
    text_say(text, _("Back up: each move on the path gets 1 more game."));
    if (winner == NOBODY)
        text_say(text, _("This game was a draw, so each also gets half a win."));
    else
        text_say(text, _("%s won this game, so only the moves of %s get 1 more win."),
                 player_name(moment->input, (Side)winner),
                 player_name(moment->input, (Side)winner));
}

static void say_done(const Moment *moment, const Fork *root, Text *text)
{
    const SearchInput *input = moment->input;
    text_say(text, _("%s plays %s, the move with the most games: %s of %s."),
             player_name(input, root->mover), fork_move_name(moment, root, root->taken).text,
             label_grouped(root->family->children[root->taken].visits).text,
             label_grouped(input->playouts).text);
    text_say(text, _("Moves that win often get more games. This is a guess, not a proof."));
}

void mcts_narrate(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const Fork fork = mcts_last_fork(moment);
    if (moment->kind == SEARCH_START)
        say_start(moment, &fork, text);
    else if (moment->kind == SEARCH_SELECT)
        say_select(moment, &fork, text);
    else if (moment->kind == SEARCH_EXPAND)
        text_say(text,
                 _("Expand: %s has not tried %s here, so this move is added to the tree. Every "
                   "move gets one game before any move gets a second."),
                 player_name(input, fork.mover), fork_move_name(moment, &fork, fork.taken).text);
    else if (moment->kind == SEARCH_SIMULATE)
        say_simulate(moment, text);
    else if (moment->kind == SEARCH_BACK_UP)
        say_back_up(moment, text);
    else
        say_done(moment, &fork, text);
}

void mcts_measure(const Moment *moment, Gauges *gauges)
{
    gauge(gauges, N_("round"),
          label(_("%s of %s"), label_grouped(mcts_sampling(moment)->game).text,
                label_grouped(((const SearchInput *)moment->input)->playouts).text));
    gauge(gauges, N_("tree"), search_nodes_label(search_tally(moment)->visited));
    gauge(gauges, N_("mean"), label(_("wins / n games")));
    gauge(gauges, N_("bonus"), label("√(2 ln N / n)"));
    if (moment->kind == SEARCH_SELECT)
        gauge(gauges, "N",
              label(_("%s (parent's games)"),
                    label_grouped(mcts_last_fork(moment).family->own.visits).text));
}
