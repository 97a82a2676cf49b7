#include "lessons/tictactoe/tutor.h"

#include "base/language.h"
#include "lessons/tictactoe/rules.h"
#include "search/lesson.h"
#include "search/quick.h"

enum { FEWEST_RANDOM_EMPTY = 4, MOST_RANDOM_EMPTY = 5, MOST_COMPARED_NODES = 1000000 };

static void explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    if (subject != OVERLOOKED_REPLY) {
        search_explain(moment, subject, explanation);
        return;
    }
    explanation_cite(explanation, search_follow(moment, &search_result(moment)->best, 1).subject);
    text_say(&explanation->words,
             _("%s wins at %s. The search stopped at the board above, so it never saw this reply."),
             ((const SearchInput *)moment->input)->names[SIDE_MIN],
             board_square_name(board_of(moment), tictactoe_overlooked_square(moment)).text);
}

/* Random moves, of which none may end the game. */
static BoardPosition play_at_random(const Board *board, int moves, Random *random)
{
    BoardPosition position = {.newest = NO_SQUARE};
    for (; moves > 0; moves--) {
        int squares[BOARD_MAX_SQUARES];
        size_t count = 0;
        for (Squares empty = board_empty(board, position); empty; empty &= empty - 1) {
            const int square = __builtin_ctz(empty);
            if (!board_won_lines(board, position_after(position, square)))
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
    const BoardPosition start = board_position(((const SearchInput *)end->input)->start);
    return search_result(end)->best > 0 && search_result(end)->value >= 0 &&
           board_winning_square(board_of(end), start) == NO_SQUARE;
}

static Label cost(const Moment *moment)
{
    const int64_t boards = search_tally(moment)->visited;
    if (moment->kind != SEARCH_DONE)
        return label(PLURAL("%s board visited", "%s boards visited", boards),
                     label_grouped(boards).text);
    return label(PLURAL("plays %s; %s board", "plays %s; %s boards", boards),
                 board_square_name(board_of(moment), tictactoe_chosen_square(moment)).text,
                 label_grouped(boards).text);
}

/* One move ahead, against the whole game or as much of it as is quickly searched. */
static Label contrast(const void *input)
{
    SearchInput deep = *(const SearchInput *)input;
    if (deep.depth > 1)
        return label("depth=1");
    deep.depth = deep.rules->moves_to_end(deep.game, deep.start);
    return label("depth=%d", search_safe_depth(&deep, MOST_COMPARED_NODES));
}

const Tutor tictactoe_tutor = {
    .decisions = SEARCH_DECISIONS,
    .ask = search_ask,
    .explain = explain,
    .invent = invent,
    .is_instructive = is_instructive,
    .cost = cost,
    .contrast = contrast,
};
