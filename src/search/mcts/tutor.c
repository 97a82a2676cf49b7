/* Questions about selecting and backing up, and the reasons for a node's counts. */
#include "search/mcts/shown.h"

#include "base/language.h"

/* A closer race cannot be told from the two decimals that are shown. */
enum { LEAST_LEAD = 20000 };

#define KIND_PLAYED N_("the move that is played")

static void offer_moves(const Moment *settled, const Fork *fork, Question *question)
{
    for (int move = 0; move < fork->family->moves; move++)
        question_offer(question, fork_move_name(settled, fork, move),
                       fork_ink(settled, fork, move).subject);
    question->answer = fork_move_name(settled, fork, fork->taken);
}

static bool ask_selection(const Moment *settled, const Fork *fork, Question *question)
{
    for (int move = 0; move < fork->family->moves; move++) {
        const int64_t lead = fork_promise(fork, fork->taken) - fork_promise(fork, move);
        if (lead > 0 && lead < LEAST_LEAD)
            return false;
        if (lead == 0 && move != fork->taken)
            question_accept(question, fork_move_name(settled, fork, move));
    }
    if (2 * (int)question->equal_count >= fork->family->moves - 1)
        return false; /* a guess would mostly be right */
    question->kind = N_("which move is selected");
    text_say(&question->words, _("%s has tried every move here. Which one is selected now?"),
             player_name(settled->input, fork->mover));
    offer_moves(settled, fork, question);
    question_foresee(question, fork_move_name(settled, fork, fork_highest_mean(fork)),
                     _("The mean alone does not decide: add the bonus."));
    question->posed = *settled;
    question->posed.subject = NO_SUBJECT;
    question->posed.frame = memcpy(arena_alloc(question->words.arena, 1, settled->frame_size),
                                   settled->frame, settled->frame_size);
    return true;
}

/* The node above the new one has counts to add to. */
static void ask_wins(const Moment *settled, Question *question)
{
    const SearchInput *input = settled->input;
    const Sampling *sampling = mcts_sampling(settled);
    const Fork fork = mcts_fork(settled, max_int(0, sampling->inside - 2));
    const int32_t half_wins = fork.family->children[fork.taken].half_wins;
    question->kind = N_("counting a result");
    text_say(&question->words, "%s", mcts_outcome(input, sampling->winner).text);
    text_say(&question->words,
             _("How many wins does the marked move, %s by %s, have after this game is counted?"),
             fork_move_name(settled, &fork, fork.taken).text, player_name(input, fork.mover));
    question->subject = fork_ink(settled, &fork, fork.taken).subject;
    question->answer = wins_label(half_wins);
    if (sampling->winner == NOBODY)
        question_foresee(question, wins_label(half_wins - 1), _("A draw counts as half a win."));
    else
        question_foresee(question,
                         wins_label(half_wins + (sampling->winner == (Winner)fork.mover ? -2 : 2)),
                         _("A move counts the wins of the player who made it."));
}

static bool has_a_wrong_move(const Fork *root)
{
    for (int move = 0; move < root->family->moves; move++)
        if (root->family->children[move].visits < root->family->children[root->taken].visits)
            return true;
    return false;
}

static void offer_final_moves(const Moment *end, const Fork *root, Question *question)
{
    const Odds *children = root->family->children;

    offer_moves(end, root, question);
    int fewest = root->taken;
    for (int move = 0; move < root->family->moves; move++) {
        if (move != root->taken && children[move].visits == children[root->taken].visits)
            question_accept(question, fork_move_name(end, root, move));
        fewest = children[move].visits < children[fewest].visits ? move : fewest;
    }
    question_foresee(question, fork_move_name(end, root, fork_highest_mean(root)),
                     _("At the end, the number of games decides, not the mean."));
    question_foresee(question, fork_move_name(end, root, fewest),
                     _("The bonus is not used for the move that is played."));
}

bool mcts_ask(const Moment *settled, Question *question)
{
    const Fork fork = mcts_last_fork(settled);
    if (settled->kind == SEARCH_BACK_UP) {
        ask_wins(settled, question);
        return true;
    }
    if (fork.family->moves == 1)
        return false;
    if (settled->kind != SEARCH_DONE || !has_a_wrong_move(&fork))
        return settled->kind == SEARCH_SELECT && ask_selection(settled, &fork, question);
    question->kind = KIND_PLAYED;
    text_say(&question->words, _("That was the last game. Which first move is played?"));
    offer_final_moves(settled, &fork, question);
    return true;
}

static void ask_played_move(const Moment *end, Sheet *sheet)
{
    const Fork root = mcts_fork(end, 0);
    if (!has_a_wrong_move(&root))
        return;
    Text counts = text_new(sheet->figure.arena);
    for (int move = 0; move < root.family->moves; move++)
        text_add(&counts, "%s%s", move > 0 ? "; " : "",
                 odds_label(root.family->children[move]).text);
    Question *question = sheet_ask_on_screen(sheet, KIND_PLAYED);
    text_say(&question->words,
             _("At the end the first moves have these wins/games, from the left: %s. Which move is "
               "played?"),
             counts.chars);
    offer_final_moves(end, &root, question);
    mcts_narrate(end, &question->reason);
}

static void ask_tree_size(const Moment *end, Sheet *sheet)
{
    const int64_t rounds = search_tally(end)->leaves;
    const int64_t nodes = search_tally(end)->visited;
    const Label idle = label_grouped(rounds + 1 - nodes);
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words,
             PLURAL("In %s of the %s round, the selection ends at a node where the game is already "
                    "over. How many nodes does the tree have at the end, with the root?",
                    "In %s of the %s rounds, the selection ends at a node where the game is "
                    "already over. How many nodes does the tree have at the end, with the root?",
                    rounds),
             idle.text, label_grouped(rounds).text);
    question->answer = label_grouped(nodes);
    question_foresee(question, label_grouped(rounds + 1),
                     _("Where the game is over, there is no move to add."));
    question_foresee(question, label_grouped(nodes - 1),
                     _("The root is in the tree before the first round."));
    text_say(&question->reason,
             _("Each other round adds one node; the random moves are not kept. So the tree has 1 + "
               "%s − %s = %s."),
             label_grouped(rounds).text, idle.text, question->answer.text);
}

void mcts_ask_about_run(const Moment *end, Sheet *sheet)
{
    ask_played_move(end, sheet);
    ask_tree_size(end, sheet);
}

static void explain_move(const Moment *moment, const Fork *fork, int move, Explanation *explanation)
{
    const Odds odds = fork->family->children[move];
    const char *mover = player_name(moment->input, fork->mover);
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
        text_say(&explanation->words,
                 _("Below the tree each move is chosen at random, and only the "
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
    text_say(&explanation->words, _("This round's game goes through this node. Its number of games "
                                    "is the N in the bonus of each move below it."));
}
