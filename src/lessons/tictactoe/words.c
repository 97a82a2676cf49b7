/* What a lecturer would say at each step of the search for a tic-tac-toe move. */
#include "lessons/tictactoe/state.h"

#include <stdlib.h>

typedef struct {
    const TictactoeInput *input;
    const TictactoeCall *call;
    bool is_max;
    const char *mover, *rival;
    Text *text;
} Speaker;

static Label move_name(const Speaker *speaker, int move)
{
    const Board *board = &speaker->input->board;
    return board_square_name(board, board_nth_empty(board, speaker->call->position, move));
}

static int count_moves(const Speaker *speaker)
{
    return board_count_empty(&speaker->input->board, speaker->call->position);
}

static bool sees_the_end(const TictactoeInput *input)
{
    return input->depth >= board_count_empty(&input->board, input->start);
}

static Label worth(Rating rating)
{
    return bound_words(rating.value, (Bound)rating.bound);
}

/* ", a win for X"; nothing where a bound leaves the outcome open. */
static Label meaning(const TictactoeInput *input, Rating rating)
{
    if (rating.value > 0 && rating.bound != BOUND_AT_MOST)
        return label(", a win for %s", mark_name(input->start.turn));
    if (rating.value < 0 && rating.bound != BOUND_AT_LEAST)
        return label(", a win for %s", mark_name(mark_rival(input->start.turn)));
    if (rating.bound == BOUND_EXACT)
        return label(", %s", sees_the_end(input) ? "a draw" : "no win in sight");
    return (Label){0};
}

static void say_start(const Speaker *speaker)
{
    const TictactoeInput *input = speaker->input;
    text_add(speaker->text, "%s is to move, and %d in a row wins. Which square is best, ",
             speaker->mover, input->board.size);
    if (sees_the_end(input))
        text_add(speaker->text, "if %s always finds the best reply?", speaker->rival);
    else
        text_add(speaker->text, "looking only %s ahead?",
                 label_count(input->depth, "move", "moves").text);
    text_add(speaker->text, " A win for %s scores %d%s.", speaker->mover, TICTACTOE_WIN,
             input->is_quick ? " plus the empty squares" : ", however late it comes");
}

static void say_enter(const Speaker *speaker)
{
    const TictactoeCall *call = speaker->call;
    Text *text = speaker->text;
    if (call->square == NO_SQUARE)
        text_add(text, "%s is MAX: it wants a high score, and %s, as MIN, a low one. ",
                 speaker->mover, speaker->rival);
    else
        text_add(text, "Suppose %s plays %s. ", speaker->rival,
                 board_square_name(&speaker->input->board, call->square).text);
    if (count_moves(speaker) == 1)
        text_add(text, "Only one square is left for %s.", speaker->mover);
    else
        text_add(text, "%s will take the %s of its %d moves.", speaker->mover,
                 speaker->is_max ? "highest" : "lowest", count_moves(speaker));

    const Score limit = speaker->is_max ? call->beta : call->alpha;
    if (speaker->input->prunes && count_moves(speaker) > 1 && llabs(limit) != SCORE_INFINITY)
        text_add(text, " It can stop at any that is worth %s = %" PRId64 " or %s.",
                 speaker->is_max ? "β" : "α", limit, speaker->is_max ? "more" : "less");
}

static void say_leaf(const Speaker *speaker)
{
    const TictactoeInput *input = speaker->input;
    const int value = speaker->call->rating.value;
    Text *text = speaker->text;
    text_add(text, "%s plays %s", speaker->rival,
             board_square_name(&input->board, speaker->call->square).text);
    if (value == 0 && count_moves(speaker) == 0)
        text_add(text, " and fills the board. Nobody has a line, so it is a draw, which scores 0.");
    else if (value == 0)
        text_add(text,
                 " and has no line. The search looks only %s ahead, so this board scores 0, "
                 "whatever may come next.",
                 label_count(input->depth, "move", "moves").text);
    else if (abs(value) == TICTACTOE_WIN)
        text_add(text, " and has %d in a row. A win for %s scores %d.", input->board.size,
                 value > 0 ? "MAX" : "MIN", value);
    else
        text_add(text, " and has %d in a row. A win for %s with %s still empty scores %d.",
                 input->board.size, value > 0 ? "MAX" : "MIN",
                 label_count(count_moves(speaker), "square", "squares").text, value);
}

static void say_update(const Speaker *speaker)
{
    const TictactoeCall *call = speaker->call;
    const int move = call->weighed - 1;
    const char *better = speaker->is_max ? "higher" : "lower";
    Text *text = speaker->text;
    text_add(text, "%s at %s is worth %s%s. ", speaker->mover, move_name(speaker, move).text,
             worth(call->moves[move]).text, meaning(speaker->input, call->moves[move]).text);
    if (call->rating.best != move)
        text_add(text, "That is no %s than the %d of %s, so %s keeps that move.", better,
                 call->rating.value, move_name(speaker, call->rating.best).text, speaker->mover);
    else if (move == 0)
        text_add(text, "It is the first move tried here, so v = %d.", call->rating.value);
    else
        text_add(text, "That is %s than any move before it, so %s prefers it: v = %d.", better,
                 speaker->mover, call->rating.value);

    /* The move was searched with the window as it was before. */
    if (speaker->input->prunes && speaker->is_max && call->alpha != call[1].alpha)
        text_add(text, " α rises to %" PRId64 ".", call->alpha);
    if (speaker->input->prunes && !speaker->is_max && call->beta != call[1].beta)
        text_add(text, " β falls to %" PRId64 ".", call->beta);
}

static void say_cut(const Speaker *speaker)
{
    const TictactoeCall *call = speaker->call;
    const int skipped = count_moves(speaker) - call->weighed;
    text_add(speaker->text,
             "By playing %s, %s gets %s %d. But %s can get %" PRId64 " with an earlier choice",
             move_name(speaker, call->rating.best).text, speaker->mover,
             speaker->is_max ? "at least" : "at most", call->rating.value, speaker->rival,
             speaker->is_max ? call->beta : call->alpha);
    text_add(speaker->text, " and %s, so the other %s skipped.",
             call->alpha == call->beta ? "gains nothing here" : "will avoid this board",
             skipped == 1 ? "move is" : label("%d moves are", skipped).text);
}

static void say_return(const Speaker *speaker)
{
    const Rating rating = speaker->call->rating;
    if (count_moves(speaker) == 1)
        text_add(speaker->text, "%s has no other move", speaker->mover);
    else if (count_moves(speaker) == 2)
        text_add(speaker->text, "%s has tried both moves and keeps %s", speaker->mover,
                 move_name(speaker, rating.best).text);
    else
        text_add(speaker->text, "%s has tried all %d moves and none beats %s", speaker->mover,
                 count_moves(speaker), move_name(speaker, rating.best).text);
    text_add(speaker->text, ", so this board is worth %s%s.", worth(rating).text,
             meaning(speaker->input, rating).text);
    if (rating.bound != BOUND_EXACT)
        text_add(speaker->text, " It is only a bound, since there was a cut below.");
}

static void say_done(const Speaker *speaker, const Moment *end)
{
    const Rating rating = speaker->call->rating;
    const int overlooked = tictactoe_overlooked_square(end);
    const Label visited = label_count(((const Tictactoe *)end->frame)->visited, "board", "boards");
    text_add(speaker->text, "%s plays %s, the first move worth %d%s%s. ", speaker->mover,
             move_name(speaker, rating.best).text, rating.value,
             meaning(speaker->input, rating).text, rating.value < 0 ? ": nothing does better" : "");
    if (overlooked == NO_SQUARE)
        text_add(speaker->text, "The search visited %s.", visited.text);
    else
        text_add(speaker->text, "But none of the %s it saw had a reply by %s, who now wins at %s.",
                 visited.text, speaker->rival,
                 board_square_name(&speaker->input->board, overlooked).text);
}

void tictactoe_narrate(const Moment *moment, Text *text)
{
    const Tictactoe *state = moment->frame;
    const TictactoeCall *call = &state->calls[state->depth];
    const Speaker speaker = {
        .input = moment->input,
        .call = call,
        .is_max = tictactoe_is_max(state->depth),
        .mover = mark_name(call->position.turn),
        .rival = mark_name(mark_rival(call->position.turn)),
        .text = text,
    };
    switch ((TictactoeKind)moment->kind) {
    case TICTACTOE_START:
        say_start(&speaker);
        break;
    case TICTACTOE_ENTER:
        say_enter(&speaker);
        break;
    case TICTACTOE_LEAF:
        say_leaf(&speaker);
        break;
    case TICTACTOE_UPDATE:
        say_update(&speaker);
        break;
    case TICTACTOE_CUT:
        say_cut(&speaker);
        break;
    case TICTACTOE_RETURN:
        say_return(&speaker);
        break;
    case TICTACTOE_DONE:
    case TICTACTOE_PLAY:
        say_done(&speaker, moment);
        break;
    }
}
