/* Questions about selecting and backing up, and the reasons for a node's counts. */
#include "search/mcts/shown.h"

#include "base/language.h"

/* A closer race cannot be told from the two decimals that are shown. */
enum { LEAST_LEAD = 20000 };

static void offer_moves(const Moment *settled, const Fork *fork, Question *question)
{
    for (int move = 0; move < fork->family->moves; move++)
        question_offer(question, fork_move_name(settled, fork, move),
                       fork_ink(settled, fork, move).subject);
    question->answer = fork_move_name(settled, fork, fork->taken);
}

static bool ask_selection(const Moment *settled, const Fork *fork, Question *question)
{
    for (int move = 0; move < fork->family->moves; move++)
        if (move != fork->taken &&
            fork_promise(fork, fork->taken) - fork_promise(fork, move) < LEAST_LEAD)
            return false;
    text_say(&question->words, _("%s has tried every move here. Which one is selected now?"),
             ((const SearchInput *)settled->input)->names[fork->mover]);
    offer_moves(settled, fork, question);
    question->posed = *settled;
    question->posed.subject = NO_SUBJECT;
    question->posed.frame = memcpy(arena_alloc(question->words.arena, 1, settled->frame_size),
                                   settled->frame, settled->frame_size);
    return true;
}

/* The node above the new one has counts to add to. */
static void ask_counts(const Moment *settled, Question *question)
{
    const SearchInput *input = settled->input;
    const Sampling *sampling = mcts_sampling(settled);
    const Fork fork = mcts_fork(settled, max_int(0, sampling->inside - 2));
    const Odds odds = fork.family->children[fork.taken];
    text_say(&question->words, "%s", mcts_outcome(input, sampling->winner).text);
    text_say(&question->words,
             _("What do the wins and the visits of the marked move, %s by %s, become? Type both."),
             fork_move_name(settled, &fork, fork.taken).text, input->names[fork.mover]);
    question->subject = fork_ink(settled, &fork, fork.taken).subject;
    question->answer = label("%s %" PRId32, wins_label(odds.half_wins).text, odds.visits);
}

bool mcts_ask(const Moment *settled, Question *question)
{
    const Fork fork = mcts_last_fork(settled);
    if (settled->kind == SEARCH_BACK_UP) {
        ask_counts(settled, question);
        return true;
    }
    if (fork.family->moves == 1)
        return false;
    if (settled->kind != SEARCH_DONE)
        return settled->kind == SEARCH_SELECT && ask_selection(settled, &fork, question);
    text_say(&question->words,
             _("The games are used up. Which move is played? A tie goes to the one tried first."));
    offer_moves(settled, &fork, question);
    return true;
}

static void explain_move(const Moment *moment, const Fork *fork, int move, Explanation *explanation)
{
    const Odds odds = fork->family->children[move];
    const char *mover = ((const SearchInput *)moment->input)->names[fork->mover];
    const Label name = fork_move_name(moment, fork, move);
    Text *words = &explanation->words;
    if (odds.visits == 0) {
        text_say(words,
                 move == fork->taken ? _("%s has just added %s, and no game is counted for it yet.")
                                     : _("%s has not tried %s here, so it is not in the tree yet."),
                 mover, name.text);
        return;
    }
    explanation_cite(explanation, fork->subject);
    text_say(words,
             PLURAL("After %s, %s has won %s of n = %s game, with a draw as half: a mean of %s.",
                    "After %s, %s has won %s of n = %s games, with a draw as half: a mean of %s.",
                    odds.visits),
             name.text, mover, wins_label(odds.half_wins).text, label_grouped(odds.visits).text,
             term_label(moment, fork, move, TERM_MEAN).text);
    text_say(words, _("Its parent has N = %s, so its bonus is √(2 ln N / n) = %s."),
             label_grouped(fork->family->own.visits).text,
             term_label(moment, fork, move, TERM_BONUS).text);
}

void mcts_explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const Sampling *sampling = mcts_sampling(moment);
    if (subject == PLAYOUT_SUBJECT && mcts_is_played(moment)) {
        explanation_cite(explanation, moment->subject);
        text_say(&explanation->words, _("Below the tree each move is drawn at random, and only the "
                                        "result of the game is kept."));
        text_say(&explanation->words, "%s", mcts_outcome(moment->input, sampling->winner).text);
        return;
    }
    for (int depth = mcts_first_depth(moment); depth < max_int(1, sampling->inside); depth++) {
        const Fork fork = mcts_fork(moment, depth);
        const Subject move = subject - search_subject(moment->input, fork.subject, 0, NULL);
        if (move < (Subject)fork.family->moves) {
            explain_move(moment, &fork, (int)move, explanation);
            return;
        }
    }
    text_say(&explanation->words,
             _("This round's game passes through here. The visits of this node are the N in the "
               "bonus of each move from it."));
}
