#include "lessons/tictactoe/state.h"

typedef struct {
    Trace *trace;
    const TictactoeInput *input;
    Tictactoe *state;
    int horizon;
} Search;

static int score_win(const TictactoeInput *input, BoardPosition position)
{
    const int score =
        TICTACTOE_WIN + (input->is_quick ? board_count_empty(&input->board, position) : 0);
    return position.turn == input->start.turn ? -score : score;
}

static void weigh(TictactoeCall *call, bool is_max, Rating heard)
{
    const int gain = is_max ? heard.value - call->rating.value : call->rating.value - heard.value;
    if (call->weighed == 0 || gain > 0)
        call->rating = (Rating){heard.value, heard.bound, (uint8_t)call->weighed};
    else if (gain == 0 && heard.bound == BOUND_EXACT)
        call->rating.bound = BOUND_EXACT;
    call->moves[call->weighed++] = heard;
    if (is_max)
        call->alpha = max_int64(call->alpha, heard.value);
    else
        call->beta = min_int64(call->beta, heard.value);
}

/* Field by field, since clearing `moves` at every node would cost more than the search. */
static void make_move(const TictactoeCall *call, int square, TictactoeCall *next)
{
    next->position = position_after(call->position, square);
    next->square = square;
    next->subject = tictactoe_subject(call->subject, square);
    next->alpha = call->alpha;
    next->beta = call->beta;
    next->weighed = 0;
}

static Rating conclude(const Search *search, const TictactoeCall *call, TictactoeKind kind)
{
    step(search->trace, (int)kind, call->subject);
    return call->rating;
}

static Rating search_board(const Search *search, TictactoeCall *call, int depth)
{
    const TictactoeInput *input = search->input;
    const bool is_max = tictactoe_is_max(depth);
    search->state->depth = depth;
    search->state->visited++;

    const bool is_won = board_won_lines(&input->board, call->position, call->square) != 0;
    if (is_won || depth == search->horizon) {
        call->rating = (Rating){.value = (int16_t)(is_won ? score_win(input, call->position) : 0)};
        return conclude(search, call, TICTACTOE_LEAF);
    }
    step(search->trace, TICTACTOE_ENTER, call->subject);

    for (Squares empty = board_empty(&input->board, call->position); empty; empty &= empty - 1) {
        if (input->prunes && call->alpha >= call->beta) {
            call->rating.bound = is_max ? BOUND_AT_LEAST : BOUND_AT_MOST;
            return conclude(search, call, TICTACTOE_CUT);
        }
        make_move(call, __builtin_ctz(empty), call + 1);
        trace_enter(search->trace);
        const Rating heard = search_board(search, call + 1, depth + 1);
        trace_leave(search->trace);

        search->state->depth = depth;
        weigh(call, is_max, heard);
        step(search->trace, TICTACTOE_UPDATE, call->subject);
    }
    return conclude(search, call, TICTACTOE_RETURN);
}

void tictactoe_run(Trace *trace, const void *input)
{
    const TictactoeInput *game = input;
    const int horizon = tictactoe_horizon(game);
    Tictactoe *state =
        trace_frame(trace, sizeof *state + ((size_t)horizon + 1) * sizeof(TictactoeCall));
    state->calls[0] = (TictactoeCall){game->start, NO_SQUARE, TICTACTOE_ROOT,
                                      .alpha = -SCORE_INFINITY, .beta = SCORE_INFINITY};

    step(trace, TICTACTOE_START, NO_SUBJECT);
    search_board(&(Search){trace, game, state, horizon}, state->calls, 0);
    step(trace, TICTACTOE_DONE, TICTACTOE_ROOT);
}

int tictactoe_horizon(const TictactoeInput *input)
{
    return min_int(input->depth, board_count_empty(&input->board, input->start));
}

int tictactoe_chosen_square(const Moment *end)
{
    const TictactoeInput *input = end->input;
    const Tictactoe *state = end->frame;
    return board_nth_empty(&input->board, input->start, state->calls[0].rating.best);
}

int tictactoe_overlooked_square(const Moment *end)
{
    const TictactoeInput *input = end->input;
    const Tictactoe *state = end->frame;
    if (state->calls[0].rating.value != 0)
        return NO_SQUARE;
    return board_winning_square(&input->board,
                                position_after(input->start, tictactoe_chosen_square(end)));
}

const TictactoeCall *tictactoe_cause_of_cut(const Tictactoe *state)
{
    const TictactoeCall *cut = &state->calls[state->depth];
    const Score limit = tictactoe_is_max(state->depth) ? cut->beta : cut->alpha;
    const TictactoeCall *call = cut - 1;
    while (call->weighed == 0 || call->rating.value != limit)
        call -= 2;
    return call;
}

Subject tictactoe_move_subject(const TictactoeInput *input, const TictactoeCall *call, int move)
{
    return tictactoe_subject(call->subject, board_nth_empty(&input->board, call->position, move));
}

bool tictactoe_is_surely_within(const TictactoeInput *input, int64_t most)
{
    const int empty = board_count_empty(&input->board, input->start);
    int64_t level = 1;
    int64_t nodes = 1;
    for (int depth = 0; depth < tictactoe_horizon(input) && nodes <= most; depth++) {
        level *= empty - depth;
        nodes += level;
    }
    return nodes <= most;
}

int tictactoe_safe_depth(const TictactoeInput *input, int64_t most)
{
    TictactoeInput safe = *input;
    while (!tictactoe_is_surely_within(&safe, most))
        safe.depth--;
    return safe.depth;
}

static bool is_still_within(void *most, const Moment *moment)
{
    return ((const Tictactoe *)moment->frame)->visited <= *(const int64_t *)most;
}

PassEnd tictactoe_try_within(const TictactoeInput *input, int64_t most, Poll poll)
{
    if (tictactoe_is_surely_within(input, most))
        return PASS_FINISHED;
    /* A finished node has taken two steps or more, so there is no need to look any earlier. */
    const Watcher watcher = {2 * most, .see = is_still_within, .context = &most, .poll = poll};
    Arena arena = {0};
    const Outcome outcome = trace_run(tictactoe_run, input, &arena, watcher);
    const bool is_within = is_still_within(&most, &outcome.last);
    arena_free(&arena);
    return outcome.end == PASS_FINISHED && !is_within ? PASS_STOPPED : outcome.end;
}
