/* Random boards, and for each lesson its cost and what it is compared with. */
#include "lessons/tictactoe/tutor.h"

#include "base/language.h"
#include "lessons/tictactoe/tictactoe.h"
#include "search/keys.h"
#include "search/lesson.h"
#include "search/mcts/mcts.h"

enum { MOST_COMPARED_NODES = 1000000 };
enum { FEWEST_RANDOM_EMPTY = 4, MOST_RANDOM_EMPTY = 5 };

/* Random moves, of which none may end the game. */
static BoardPosition play_at_random(const Board *board, int moves, Random *random)
{
    BoardPosition position = {.newest = NO_SQUARE};
    for (; moves > 0; moves--) {
        int squares[BOARD_MAX_SQUARES];
        size_t count = 0;
        const Squares empty = board_empty(board, position);
        for (int square = 0; square < BOARD_MAX_SQUARES; square++)
            if ((empty & square_bit(square)) &&
                !board_won_lines(board, position_after(position, square)))
                squares[count++] = square;
        if (count > 0)
            position = position_after(position, squares[random_index(random, count)]);
    }
    return position;
}

static void invent(Invention *invention)
{
    const Value *size = &invention->given[SIZE];
    const Board board = board_new(size->is_set ? (int)size->number : BOARD_MIN_SIZE);
    const int squares = board.size * board.size;
    int moves =
        squares - (int)random_between(&invention->random, FEWEST_RANDOM_EMPTY, MOST_RANDOM_EMPTY);
    if (invention->given[TURN].is_set)
        moves -= moves % 2; /* with as many marks each, either player may move */
    const BoardPosition position = play_at_random(&board, moves, &invention->random);
    invention_set(invention, "board", board_write(&board, position, invention->keys.arena));
}

/* As many marks as the model has, elsewhere. */
static void vary(Invention *invention)
{
    const SearchInput *model = invention->model;
    const Board *board = tictactoe_board(model->game);
    const int marks =
        board->size * board->size - board_count_empty(board, board_position(model->start));
    const BoardPosition position = play_at_random(board, marks, &invention->random);
    invention_set(invention, "board", board_write(board, position, invention->keys.arena));
    invention_set(invention, "turn", "");
    if (!search_sees_the_end(model))
        invention_set(invention, "depth", label_number(model->depth).text);
}

/* The best move must take looking ahead to find: it is not the first, and does not win at once. */
static bool is_instructive(const Moment *end)
{
    return search_result(end)->best > 0 && search_result(end)->value >= 0 &&
           board_winning_square(board_of(end), start_of(end)) == NO_SQUARE;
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

#define TUTOR_ON_THIS_BOARD                                                                        \
    .decisions = SEARCH_DECISIONS, .ask = search_ask, .explain = lines_explain, .invent = invent,  \
    .vary = vary

const Tutor tictactoe_tutor = {
    TUTOR_ON_THIS_BOARD,
    .is_instructive = is_instructive,
    .cost = lines_cost,
    .total_cost = search_total_visited,
    .cost_unit = N_("boards visited"),
    .contrast = contrast,
};

static bool has_hits(const Moment *end)
{
    return is_instructive(end) &&
           (search_method(end) != &table_method || search_tally(end)->hits >= 3);
}

static Label cost_with_hits(const Moment *moment)
{
    const int64_t hits = search_tally(moment)->hits;
    if (search_method(moment) != &table_method)
        return lines_cost(moment);
    return label("%s; %s", lines_cost(moment).text,
                 label(PLURAL("%s hit", "%s hits", hits), label_grouped(hits).text).text);
}

/* The same search with a table and without. */
static Label contrast_table(const void *given)
{
    const SearchInput *input = given;
    return label("search=%s", input->method != &table_method ? "table"
                              : input->prune == PRUNE_NO     ? "minimax"
                                                             : "alphabeta");
}

const Tutor transposition_tutor = {
    TUTOR_ON_THIS_BOARD,
    .is_instructive = has_hits,
    .cost = cost_with_hits,
    .total_cost = search_total_visited,
    .cost_unit = N_("boards visited"),
    .contrast = contrast_table,
};

/* The games must gather on one move: it gets half as many again as an equal share. */
static bool has_favourite(const Moment *end)
{
    if (search_method(end) != &mcts_method)
        return is_instructive(end);
    const Family *root = SEARCH_EXTRA(Sampling, end)->families;
    return is_instructive(end) &&
           2 * root->moves * root->children[search_result(end)->best].visits >=
               3 * root->own.visits;
}

static Label cost_in_games(const Moment *moment)
{
    const int64_t games = search_tally(moment)->leaves;
    if (search_method(moment) != &mcts_method)
        return lines_cost(moment);
    if (moment->kind != SEARCH_DONE)
        return label(PLURAL("%s random game", "%s random games", games), label_grouped(games).text);
    return label(PLURAL("plays %s; %s game", "plays %s; %s games", games),
                 board_square_name(board_of(moment), tictactoe_chosen_square(moment)).text,
                 label_grouped(games).text);
}

static double total_in_games(const Moment *end)
{
    return search_method(end) == &mcts_method ? (double)search_tally(end)->leaves
                                              : search_total_visited(end);
}

/* Few games against many. */
static Label contrast_playouts(const void *given)
{
    const SearchInput *input = given;
    if (input->method != &mcts_method)
        return label("search=mcts");
    return label("playouts=%d", input->playouts < USUAL_PLAYOUTS ? USUAL_PLAYOUTS : FEW_PLAYOUTS);
}

const Tutor mcts_tutor = {
    TUTOR_ON_THIS_BOARD,          .is_instructive = has_favourite,    .cost = cost_in_games,
    .total_cost = total_in_games, .cost_unit = N_("games or boards"), .contrast = contrast_playouts,
};
