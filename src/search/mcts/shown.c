#include "search/mcts/shown.h"

#include "base/language.h"
#include "search/marks.h"

static int line_length(const Moment *moment)
{
    return mcts_sampling(moment)->line.length - mcts_is_asked(moment);
}

Fork mcts_fork(const Moment *moment, int depth)
{
    const SearchInput *input = moment->input;
    const Sampling *sampling = mcts_sampling(moment);
    Fork fork = {depth, SEARCH_ROOT,
                 .taken = depth < line_length(moment) ? sampling->line.moves[depth] : NO_MOVE,
                 .family = &sampling->families[depth % MOST_FAMILIES]};
    memcpy(&fork.position, input->start, input->rules->position_size);
    for (int i = 0; i < depth; i++) {
        const AnyPosition before = fork.position;
        input->rules->play(input->game, &before, sampling->line.moves[i], &fork.position);
        fork.subject = search_subject(input, fork.subject, sampling->line.moves[i], NULL);
    }
    fork.mover = input->rules->turn(input->game, &fork.position);
    return fork;
}

Fork mcts_last_fork(const Moment *moment)
{
    return mcts_fork(moment, max_int(0, mcts_sampling(moment)->inside - 1));
}

BoardPicture *mcts_board(const Moment *moment, Arena *arena)
{
    const SearchInput *input = moment->input;
    const Fork end = mcts_fork(moment, line_length(moment));
    return input->rules->depict(input->game, &end.position, arena);
}

Label fork_move_name(const Moment *moment, const Fork *fork, int move)
{
    const SearchInput *input = moment->input;
    return input->rules->name_move(input->game, &fork->position, move);
}

bool fork_has_child(const Fork *fork, int move)
{
    return move == fork->taken || fork->family->children[move].visits > 0;
}

Ink fork_ink(const Moment *moment, const Fork *fork, int move)
{
    const Subject subject = search_subject(moment->input, fork->subject, move, NULL);
    Ink with = ink(fork_has_child(fork, move) ? side_role(fork->mover) : ROLE_QUIET);
    if (move == fork->taken && moment->kind == SEARCH_DONE)
        with = solid(ROLE_GOOD);
    else if (move == fork->taken && (subject == moment->subject || moment->kind == SEARCH_BACK_UP))
        with = solid(moment->kind == SEARCH_SIMULATE ? ROLE_SOURCE : ROLE_FOCUS);
    else if (move == fork->taken)
        with = ink(ROLE_FOCUS);
    return about(with, subject);
}

int64_t fork_promise(const Fork *fork, int move)
{
    return promise_of(fork->family->children[move], fork->family->own.visits);
}

int fork_highest_mean(const Fork *fork)
{
    const Odds *children = fork->family->children;
    int best = fork->taken;
    for (int move = 0; move < fork->family->moves; move++)
        if (children[move].visits > 0 && mean_result(children[move]) > mean_result(children[best]))
            best = move;
    return best;
}

void mcts_add_moves(const Moment *moment, int from, int to, Text *text)
{
    for (int depth = from; depth < to; depth++) {
        const Fork fork = mcts_fork(moment, depth);
        text_add(text, "%s%s", depth > from ? " → " : "",
                 fork_move_name(moment, &fork, fork.taken).text);
    }
}

Label wins_label(int32_t half_wins)
{
    return label_decimal(5 * (int64_t)half_wins, 1);
}

Label odds_label(Odds odds)
{
    return label("%s/%" PRId32, wins_label(odds.half_wins).text, odds.visits);
}

Label millionths_label(int64_t millionths)
{
    const int hundredths = (int)((millionths + 5000) / 10000);
    return label("%d.%02d", hundredths / 100, hundredths % 100);
}

const char *term_name(Term term)
{
    return term == TERM_MEAN ? _("mean") : term == TERM_BONUS ? _("+ bonus") : _("= sum");
}

Label term_label(const Moment *moment, const Fork *fork, int move, Term term)
{
    const Odds odds = fork->family->children[move];
    if (term == TERM_SUM)
        return mcts_is_asked(moment) ? label("?") : millionths_label(fork_promise(fork, move));
    return millionths_label(term == TERM_MEAN ? mean_result(odds)
                                              : exploration_bonus(odds, fork->family->own.visits));
}

Label mcts_outcome(const SearchInput *input, Winner winner)
{
    return winner == NOBODY ? label(_("It is a draw."))
                            : label(_("%s wins."), player_name(input, (Side)winner));
}
