/* What is said about tic-tac-toe, in the search and in play. */
#include "lessons/tictactoe/tictactoe.h"

#include <string.h>

#include "base/language.h"

static void say_start(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const char *mover = input->names[SIDE_MAX];
    text_say(text, _("%s is to move, and %d in a row wins."), mover, board_of(moment)->size);
    if (search_sees_the_end(input))
        text_say(text, _("Which square is best, if %s always finds the best reply?"),
                 input->names[SIDE_MIN]);
    else
        text_say(text,
                 PLURAL("Which square is best, looking only %d move ahead?",
                        "Which square is best, looking only %d moves ahead?", input->depth),
                 input->depth);
    text_say(text,
             ((const Tictactoe *)input->game)->is_quick
                 ? _("A win for %s scores %d plus the empty squares.")
                 : _("A win for %s scores %d, however late it comes."),
             mover, TICTACTOE_WIN);
}

static void say_arrival(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const SearchNode node = search_current(moment);
    if (node.depth == 0)
        text_say(text, _("%s is MAX and wants a high score; %s is MIN and wants a low one."),
                 input->names[SIDE_MAX], input->names[SIDE_MIN]);
    else
        text_say(text, _("Suppose %s plays %s."), input->names[side_rival(node.side)],
                 board_square_name(board_of(moment), board_position(&node.position).newest).text);
}

static void say_score(const Moment *moment, const SearchNode *leaf, Text *text)
{
    const SearchInput *input = moment->input;
    const Board *board = board_of(moment);
    const int empty = board_count_empty(board, board_position(&leaf->position));
    const Side mover = side_rival(leaf->side);
    const Label score = label_number(leaf->found.value);
    const BoardPosition position = board_position(&leaf->position);
    const Tictactoe *game = input->game;
    if (game->counts_lines && empty > 0 && !board_won_lines(board, position)) {
        const int own = board_open_lines(board, position, game->max);
        const int rival = board_open_lines(board, position, mark_rival(game->max));
        text_say(text,
                 _("The look-ahead ends here. Lines still open: %d for %s and %d for %s, so the "
                   "board scores %d − %d = %s."),
                 own, input->names[SIDE_MAX], rival, input->names[SIDE_MIN], own, rival,
                 score.text);
    } else if (leaf->found.value == 0 && empty == 0) {
        text_say(text, _("The board is full and nobody has a line: a draw, which scores 0."));
    } else if (leaf->found.value == 0) {
        text_say(text,
                 PLURAL("Nobody has a line, and the search looks only %d move ahead. So this "
                        "board scores 0, whatever may come next.",
                        "Nobody has a line, and the search looks only %d moves ahead. So this "
                        "board scores 0, whatever may come next.",
                        input->depth),
                 input->depth);
    } else {
        text_say(text, _("%s has %d in a row."), input->names[mover], board->size);
        if (empty == 0 || !((const Tictactoe *)input->game)->is_quick)
            text_say(text, _("A win for %s scores %s."), side_name(mover), score.text);
        else
            text_say(text,
                     PLURAL("A win for %s with %d square still empty scores %s.",
                            "A win for %s with %d squares still empty scores %s.", empty),
                     side_name(mover), empty, score.text);
    }
}

static void say_leaf(const Moment *moment, Text *text)
{
    const SearchNode leaf = search_current(moment);
    say_arrival(moment, text);
    say_score(moment, &leaf, text);
}

/* A bound may leave the outcome open. */
static void say_meaning(const SearchInput *input, Score value, Bound bound, Text *text)
{
    const Side winner = value > 0 ? SIDE_MAX : SIDE_MIN;
    const bool is_won = imaxabs(value) >= TICTACTOE_WIN;
    if (is_won && bound != side_bound(side_rival(winner)))
        text_say(text, _("That is a win for %s."), input->names[winner]);
    else if (bound == BOUND_EXACT && !is_won && (value == 0 || search_sees_the_end(input)))
        text_say(text,
                 search_sees_the_end(input) ? _("That is a draw.") : _("No win is in sight."));
}

static void say_done(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const Board *board = board_of(moment);
    const Score value = search_result(moment)->value;
    const int64_t visited = search_tally(moment)->visited;
    const int overlooked = tictactoe_overlooked_square(moment);
    text_say(text,
             value < 0 ? _("%s plays %s, the first move worth %s; none does better.")
                       : _("%s plays %s, the first move worth %s."),
             input->names[SIDE_MAX], board_square_name(board, tictactoe_chosen_square(moment)).text,
             label_number(value).text);
    say_meaning(input, value, BOUND_EXACT, text);
    if (overlooked == NO_SQUARE)
        text_say(text,
                 PLURAL("The search visited %s board.", "The search visited %s boards.", visited),
                 label_grouped(visited).text);
    else
        text_say(text, _("But the search never looked at the replies, and %s now wins at %s."),
                 input->names[SIDE_MIN], board_square_name(board, overlooked).text);
}

static void explain_leaf(const Moment *moment, const SearchNode *leaf, Explanation *explanation)
{
    say_score(moment, leaf, &explanation->words);
}

static void ask_move(const Moment *play, const SearchNode *here, Text *text)
{
    text_say(text, _("You need %d in a row. Where does your %s go?"), board_of(play)->size,
             mark_name(board_position(&here->position).turn));
}

static bool read_move(const Moment *play, const SearchNode *here, const char *typed, int *move,
                      Error *error)
{
    const Board *board = board_of(play);
    const BoardPosition position = board_position(&here->position);
    const char *second = is_digit(typed[0]) ? typed + 1 + strspn(typed + 1, ", ") : "";
    if (!is_digit(second[0]) || second[1])
        return fail(error, _("%s is no square; type its row and its column, as in 2,3 or 23"),
                    span_quote(span_of(typed)).text);
    const int row = typed[0] - '1';
    const int column = second[0] - '1';
    if (min_int(row, column) < 0 || max_int(row, column) >= board->size)
        return fail(error, _("%c,%c is off the board; rows and columns go from 1 to %d"), typed[0],
                    second[0], board->size);

    const int square = row * board->size + column;
    for (Mark mark = MARK_X; mark <= MARK_O; mark++)
        if (position.marks[mark] & square_bit(square))
            return fail(error, _("%s already holds an %s; choose an empty square"),
                        board_square_name(board, square).text, mark_name(mark));
    const Squares earlier = square_bit(square) - 1;
    *move = __builtin_popcount(board_empty(board, position) & earlier);
    return true;
}

static void tell_move(const Moment *play, const SearchNode *here, int move, Text *story)
{
    text_say(story,
             here->side == search_user(play) ? _("You play %s.") : _("The computer plays %s."),
             search_move_name(play->input, here, move).text);
}

static void write_keys(const Moment *play, const SearchNode *here, Reasoning *reasoning)
{
    const BoardPosition position = board_position(&here->position);
    reasoning_set(reasoning, "board",
                  board_write(board_of(play), position, reasoning->changes.arena));
    reasoning_set(reasoning, "turn", mark_name(position.turn));
}

const GameWords tictactoe_words = {
    .say_start = say_start,
    .say_arrival = say_arrival,
    .say_leaf = say_leaf,
    .say_meaning = say_meaning,
    .say_done = say_done,
    .explain_leaf = explain_leaf,
    .ask_move = ask_move,
    .read_move = read_move,
    .tell_move = tell_move,
    .write_keys = write_keys,
    .commentary = &commentary_on_outcomes,
};
