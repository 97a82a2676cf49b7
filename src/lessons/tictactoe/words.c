/* What is said about tic-tac-toe, in the search and in play. */
#include "lessons/tictactoe/tictactoe.h"

#include <string.h>

#include "base/language.h"

static void state_problem(const SearchInput *input, Text *text)
{
    if (search_sees_the_end(input))
        text_say(
            text, _("%d in a row wins. Find the best square for %s, if %s also plays its best."),
            lines_terms(input).length, player_name(input, SIDE_MAX), player_name(input, SIDE_MIN));
    else
        text_say(text,
                 PLURAL("%d in a row wins. Find the best square for %s, looking %d move ahead.",
                        "%d in a row wins. Find the best square for %s, looking %d moves ahead.",
                        input->depth),
                 lines_terms(input).length, player_name(input, SIDE_MAX), input->depth);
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
        return fail(error, _("%s is not a square; type its row and its column, as in 2,3 or 23"),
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

static void write_keys(const Moment *play, const SearchNode *here, Reasoning *reasoning)
{
    const BoardPosition position = board_position(&here->position);
    reasoning_set(reasoning, "board",
                  board_write(board_of(play), position, reasoning->changes.arena));
    reasoning_set(reasoning, "turn", mark_name(position.turn));
}

const GameWords tictactoe_words = {LINES_WORDS, .state_problem = state_problem,
                                   .ask_move = ask_move, .read_move = read_move,
                                   .write_keys = write_keys};
