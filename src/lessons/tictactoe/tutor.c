/* Questions, reasons and random boards for tic-tac-toe. */
#include "lessons/tictactoe/state.h"
#include "search/score_tutor.h"

enum { FEWEST_RANDOM_EMPTY = 4, MOST_RANDOM_EMPTY = 5, MOST_COMPARED_NODES = 1000000 };

static Fork fork_of(const TictactoeInput *input, const TictactoeCall *call)
{
    const Mark mover = call->position.turn;
    Fork fork = {"board",
                 "move",
                 "moves",
                 mark_name(mover),
                 mark_name(mark_rival(mover)),
                 mover == input->start.turn,
                 .subject = call->subject};
    if (call->weighed > 0) {
        const int square = board_nth_empty(&input->board, call->position, call->rating.best);
        fork.value = call->rating.value;
        fork.bound = (Bound)call->rating.bound;
        fork.best = tictactoe_subject(call->subject, square);
        fork.best_name = board_square_name(&input->board, square);
    }
    return fork;
}

static bool ask_move(const TictactoeInput *input, const Fork *root, Question *question)
{
    for (Squares empty = board_empty(&input->board, input->start); empty; empty &= empty - 1)
        question_offer(question, board_square_name(&input->board, __builtin_ctz(empty)),
                       tictactoe_subject(TICTACTOE_ROOT, __builtin_ctz(empty)));
    fork_ask_move(root, question);
    return question->count > 1;
}

static bool ask(const Moment *settled, Question *question)
{
    const TictactoeInput *input = settled->input;
    const Tictactoe *state = settled->frame;
    const bool is_descent = settled->kind == TICTACTOE_ENTER || settled->kind == TICTACTOE_LEAF;
    if (is_descent && state->depth == 0)
        return false;
    const TictactoeCall *call = &state->calls[state->depth - is_descent];
    const Fork fork = fork_of(input, call);
    const Weighing weighing = {input->prunes, call->alpha, call->beta, call->weighed,
                               board_count_empty(&input->board, call->position)};
    if (settled->kind == TICTACTOE_RETURN)
        return state->depth == 0 && ask_move(input, &fork, question);
    if (settled->kind == TICTACTOE_UPDATE)
        return fork_ask_update(&fork, weighing, call->moves[call->weighed - 1].value, question);
    return fork_ask_cut(&fork, weighing, settled->kind == TICTACTOE_CUT, question);
}

static void explain_finished(const TictactoeInput *input, const TictactoeCall *call, int depth,
                             Explanation *explanation)
{
    const int empty = board_count_empty(&input->board, call->position);
    const Fork fork = fork_of(input, call);
    Text *words = &explanation->words;
    if (board_won_lines(&input->board, call->position, call->square)) {
        text_add(words, "%s has %d in a row. A win for %s scores %d", fork.rival, input->board.size,
                 fork.is_max ? "MIN" : "MAX", fork.is_max ? -TICTACTOE_WIN : TICTACTOE_WIN);
        if (input->is_quick && empty > 0)
            text_add(words, ", and %s left empty %s it %d",
                     label_count(empty, "square", "squares").text, empty == 1 ? "makes" : "make",
                     call->rating.value);
        text_add(words, ".");
    } else if (empty == 0) {
        text_add(words, "The board is full and nobody has a line: a draw, which scores 0.");
    } else if (depth == input->depth) {
        text_add(words, "Nobody has a line, and the search looks only %s ahead: it scores 0.",
                 label_count(depth, "move", "moves").text);
    } else {
        fork_explain_finished(&fork, fork_is_cut(&fork, call->rating.best == empty - 1),
                              explanation);
    }
}

/* At the step of the cut. */
static void explain_pruned(const Moment *cut, Explanation *explanation)
{
    const Tictactoe *state = cut->frame;
    const Fork fork = fork_of(cut->input, &state->calls[state->depth]);
    const Fork cause = fork_of(cut->input, tictactoe_cause_of_cut(state));
    fork_explain_pruned(&fork, cause.best, cause.value, explanation);
    explanation->step = cut->step;
}

static void explain_call(const Moment *moment, int depth, Explanation *explanation)
{
    const Tictactoe *state = moment->frame;
    const Fork fork = fork_of(moment->input, &state->calls[depth]);
    if (moment->kind == TICTACTOE_START)
        explain_unreached("board", explanation);
    else if (depth == state->depth &&
             (tictactoe_finishes_a_node(moment) || moment->kind == TICTACTOE_DONE))
        explain_finished(moment->input, &state->calls[depth], depth, explanation);
    else
        fork_explain_open(&fork, explanation);
}

static void explain_move(const Moment *moment, int depth, int move, Explanation *explanation)
{
    const TictactoeInput *input = moment->input;
    const Tictactoe *state = moment->frame;
    const TictactoeCall *call = &state->calls[depth];
    if (move < call->weighed) {
        const int square = board_nth_empty(&input->board, call->position, move);
        const Rating rating = call->moves[move];
        const bool has_moves = depth + 1 < tictactoe_horizon(input);
        const TictactoeCall past = {position_after(call->position, square), square,
                                    tictactoe_subject(call->subject, square), .rating = rating,
                                    .weighed = has_moves ? rating.best + 1 : 0};
        explain_finished(input, &past, depth + 1, explanation);
    } else if (depth == state->depth && moment->kind == TICTACTOE_CUT) {
        explain_pruned(moment, explanation);
    } else {
        explain_unreached("board", explanation);
    }
}

/* The frame knows the boards on the path and their moves. False for any other. */
static bool explain_from_frame(const Moment *moment, Subject subject, Explanation *explanation)
{
    const TictactoeInput *input = moment->input;
    const Tictactoe *state = moment->frame;
    for (int depth = state->depth; depth >= 0; depth--) {
        const TictactoeCall *call = &state->calls[depth];
        if (call->subject == subject) {
            explain_call(moment, depth, explanation);
            return true;
        }
        for (int move = 0; move < board_count_empty(&input->board, call->position); move++)
            if (tictactoe_move_subject(input, call, move) == subject) {
                explain_move(moment, depth, move, explanation);
                return true;
            }
    }
    return false;
}

typedef struct {
    Subject subject;
    Step now;
    Explanation *explanation;
} Inquiry;

/* Looks for the step that finished the board, or else the cut above it. */
static bool recall(void *context, const Moment *past)
{
    const Inquiry *inquiry = context;
    Subject ancestor = inquiry->subject;
    while (ancestor > past->subject)
        ancestor /= TICTACTOE_RADIX;
    if (!tictactoe_finishes_a_node(past) || ancestor != past->subject)
        return past->step < inquiry->now;
    if (ancestor == inquiry->subject)
        explain_call(past, ((const Tictactoe *)past->frame)->depth, inquiry->explanation);
    else if (past->kind == TICTACTOE_CUT)
        explain_pruned(past, inquiry->explanation);
    return false;
}

static bool explain_overlooked(const Moment *moment, Subject subject, Explanation *explanation)
{
    const TictactoeInput *input = moment->input;
    if (moment->kind != TICTACTOE_DONE || tictactoe_overlooked_square(moment) == NO_SQUARE)
        return false;
    const int square = tictactoe_overlooked_square(moment);
    const Subject chosen = tictactoe_subject(TICTACTOE_ROOT, tictactoe_chosen_square(moment));
    if (subject != tictactoe_subject(chosen, square))
        return false;
    explanation_cite(explanation, chosen);
    text_add(&explanation->words,
             "%s wins at %s. The search stopped at the board above, so it never saw this reply.",
             mark_name(mark_rival(input->start.turn)),
             board_square_name(&input->board, square).text);
    return true;
}

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    if (explain_overlooked(moment, subject, explanation) ||
        explain_from_frame(moment, subject, explanation))
        return;

    /* Only a tree that is drawn whole shows other boards, and that is quickly searched again. */
    Inquiry inquiry = {subject, moment->step, explanation};
    trace_run(tictactoe_run, moment->input, explanation->words.arena,
              (Watcher){.see = recall, .context = &inquiry});
    if (explanation->words.length == 0)
        explain_unreached("board", explanation);
}

/* Random moves, of which none may end the game. */
static BoardPosition play_at_random(const Board *board, int moves, Random *random)
{
    BoardPosition position = {0};
    for (; moves > 0; moves--) {
        int squares[BOARD_MAX_SQUARES];
        size_t count = 0;
        for (Squares empty = board_empty(board, position); empty; empty &= empty - 1) {
            const int square = __builtin_ctz(empty);
            if (!board_won_lines(board, position_after(position, square), square))
                squares[count++] = square;
        }
        if (count > 0)
            position = position_after(position, squares[random_index(random, count)]);
    }
    return position;
}

static void invent(Invention *invention)
{
    const Value *size = &invention->given[TICTACTOE_SIZE];
    const Board board = board_new(size->is_set ? (int)size->number : BOARD_MIN_SIZE);
    const int squares = board.size * board.size;
    int moves =
        squares - (int)random_between(&invention->random, FEWEST_RANDOM_EMPTY, MOST_RANDOM_EMPTY);
    if (invention->given[TICTACTOE_TURN].is_set)
        moves -= moves % 2; /* with as many marks each, either player may move */
    const BoardPosition position = play_at_random(&board, moves, &invention->random);
    invention_set(invention, "board", board_write(&board, position, invention->keys.arena));
}

/* The best move must take looking ahead to find: it is not the first, and does not win at once. */
static bool is_instructive(const Moment *end)
{
    const TictactoeInput *input = end->input;
    const Rating rating = ((const Tictactoe *)end->frame)->calls[0].rating;
    return rating.best > 0 && rating.value >= 0 &&
           board_winning_square(&input->board, input->start) == NO_SQUARE;
}

static Label cost(const Moment *moment)
{
    const Tictactoe *state = moment->frame;
    const Label boards = label_count(state->visited, "board", "boards");
    if (moment->kind != TICTACTOE_DONE)
        return label("%s visited", boards.text);
    const int size = ((const TictactoeInput *)moment->input)->board.size;
    const int square = tictactoe_chosen_square(moment);
    return label("plays %d,%d; %s", square / size + 1, square % size + 1, boards.text);
}

/* One move ahead, against the whole game or as much of it as is quickly searched. */
static Label contrast(const void *input)
{
    TictactoeInput deep = *(const TictactoeInput *)input;
    if (deep.depth > 1)
        return label("depth=1");
    deep.depth = board_count_empty(&deep.board, deep.start);
    return label("depth=%d", tictactoe_safe_depth(&deep, MOST_COMPARED_NODES));
}

const Tutor tictactoe_tutor = {
    .decisions = AT(TICTACTOE_ENTER) | AT(TICTACTOE_LEAF) | AT(TICTACTOE_UPDATE) |
                 AT(TICTACTOE_CUT) | AT(TICTACTOE_RETURN),
    .ask = ask,
    .explain = explain,
    .invent = invent,
    .is_instructive = is_instructive,
    .cost = cost,
    .contrast = contrast,
};
