/* The tictactoe, transposition and mcts lessons: their keys, results and exercise. */
#include "search/lesson.h"

#include "base/language.h"
#include "lessons/tictactoe/tictactoe.h"
#include "lessons/tictactoe/tutor.h"
#include "search/keys.h"
#include "search/method.h"

enum { MOST_NODES = 20000000 };

/* A tree so small may be drawn whole, so all its values are kept. */
enum { MOST_NODES_KEPT = 400 };

/* No search of an empty 4×4 or 5×5 reaches the end, and `size` alone should show something. */
enum { OPENING_DEPTH = 4 };

/* Not the key's example, which would be saved as given and then contradict `size`. */
#define EXAMPLE_BOARD "X../.O./O.X"

/* X must block. A table has its first hit at step 23, and a few random games find the block. */
#define BLOCKING_BOARD ".../.OX/XO."

/* The three lessons differ only in their defaults. */
#define KEYS(searches, usual_board, playouts)                                                      \
    {                                                                                              \
        [SIZE] = {"size", VALUE_NUMBER,                                                            \
                  N_("n in a row on n×n; 4 or 5 without a board starts empty and, unless depth "  \
                     "is given, looks 4 moves ahead"),                                             \
                  .absent = N_("that of the board"), .range = {BOARD_MIN_SIZE, BOARD_MAX_SIZE}},   \
        [BOARD] = {"board", VALUE_TEXT, N_("3 to 5 rows of X, O and dots, split by /"),            \
                   .absent = (usual_board)},                                                       \
        [TURN] = {"turn", VALUE_TEXT, N_("who is to move, X or O"),                                \
                  .absent = N_("X, unless X has more marks")},                                     \
        [DEPTH] =                                                                                  \
            {"depth", VALUE_NUMBER,                                                                \
             N_("how many moves to look ahead, but mcts ignores it; a search may visit up to "     \
                "20,000,000 boards"),                                                              \
             .absent = N_("to the end of the game"), .range = {1, BOARD_MAX_SQUARES}},             \
        [PRUNE] = {"prune", VALUE_CHOICE, N_("skip the other moves when α ≥ β"),                   \
                   .choices = CHOICES("yes", "no")},                                               \
        [QUICK] = {"quick", VALUE_CHOICE,                                                          \
                   N_("a win also scores the empty squares, so an early win is better"),           \
                   .choices = CHOICES("yes", "no")},                                               \
        [EVALUATE] = {"evaluate", VALUE_CHOICE,                                                    \
                      N_("how a board is scored where the look-ahead ends"),                       \
                      .choices = CHOICES("none", "lines")},                                        \
        SEARCH_KEYS_WITH(searches, playouts), {0},                                                 \
    }

static const Key keys[] =
    KEYS(ALPHABETA_FIRST, N_("X../.O./O.X to watch, and an empty one to play"), "1,000");
static const Key transposition_keys[] =
    KEYS(TABLE_FIRST, N_(".../.OX/XO. to watch, and an empty one to play"), "1,000");
static const Key mcts_keys[] =
    KEYS(MCTS_FIRST, N_(".../.OX/XO. to watch, and an empty one to play"), "50");

/* A size that is not the example's means an empty board. */
static bool read_board(const Value *values, const char *example, Board *board, BoardPosition *start,
                       int *depth, Error *error)
{
    if (!board_read(values[BOARD].is_set ? values[BOARD].text : example, board, start, error))
        return fail_key(error, "board", "%s", error->message);
    const int size = (int)values[SIZE].number;
    if (!values[SIZE].is_set || size == board->size)
        return true;
    if (values[BOARD].is_set)
        return fail_key(error, "size",
                        PLURAL("size is %d, but the board has %d row; leave one out",
                               "size is %d, but the board has %d rows; leave one out", board->size),
                        size, board->size);
    *board = board_new(size);
    *start = (BoardPosition){.newest = NO_SQUARE};
    *depth = OPENING_DEPTH;
    return true;
}

static bool read_turn(const char *text, BoardPosition *position, Error *error)
{
    const Span word = span_trim(span_of(text));
    if (!span_is(word, "x") && !span_is(word, "o"))
        return fail_key(error, "turn", _("turn must be X or O, not %s"), span_quote(word).text);
    const Mark turn = span_is(word, "x") ? MARK_X : MARK_O;
    if (__builtin_popcount(position->marks[turn]) >
        __builtin_popcount(position->marks[mark_rival(turn)]))
        return fail_key(error, "turn", _("%s has more marks on the board, so it is %s's turn"),
                        mark_name(turn), mark_name(mark_rival(turn)));
    position->turn = turn;
    return true;
}

static bool prepare_with(const Key *table, const Value *values, Arena *arena, const void **result,
                         Error *error)
{
    Tictactoe *game = NEW(arena, Tictactoe, 1);
    BoardPosition *start = NEW(arena, BoardPosition, 1);
    SearchInput *input = search_input_new(&tictactoe_rules, &tictactoe_words, game, start, arena);
    *result = input;
    const char *example = table == keys ? EXAMPLE_BOARD : BLOCKING_BOARD;
    if (!read_board(values, example, &game->board, start, &input->depth, error) ||
        (values[TURN].is_set && !read_turn(values[TURN].text, start, error)))
        return false;
    game->max = start->turn;
    game->is_quick = values[QUICK].choice == 0;

    game->counts_lines = values[EVALUATE].choice == 1;
    if (values[DEPTH].is_set)
        input->depth = (int)values[DEPTH].number;
    input->prune = values[PRUNE].choice == 0 ? PRUNE_YES : PRUNE_NO;
    input->names[SIDE_MAX] = mark_name(game->max);
    input->names[SIDE_MIN] = mark_name(mark_rival(game->max));
    input->max_player = (int)game->max;
    input->branching = game->board.size * game->board.size;
    input->kept_depth = search_is_surely_within(input, MOST_NODES_KEPT) ? SEARCH_MAX_HEIGHT : 0;
    input->most_nodes = MOST_NODES;

    Tictactoe *quick = NEW(arena, Tictactoe, 1);
    *quick = (Tictactoe){game->board, game->max, true, game->counts_lines};
    input->game_for_hints = quick; /* so that a hint does not put off a win */
    BoardPosition *empty = NEW(arena, BoardPosition, 1);
    *empty = (BoardPosition){.turn = start->turn, .newest = NO_SQUARE};
    input->opening = values[BOARD].is_set ? start : empty;
    if (!search_choose(input, &table[SEARCH], &values[SEARCH], &values[PRUNE], error))
        return false;
    if (input->method == &table_method && !values[DEPTH].is_set &&
        game->board.size < BOARD_MAX_SIZE)
        input->depth = SEARCH_MAX_HEIGHT;
    if (table == mcts_keys && !values[PLAYOUTS].is_set)
        input->playouts = FEW_PLAYOUTS;
    return true;
}

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    return prepare_with(keys, values, arena, input, error);
}

static bool prepare_transposition(const Value *values, Arena *arena, const void **input,
                                  Error *error)
{
    return prepare_with(transposition_keys, values, arena, input, error);
}

static bool prepare_mcts(const Value *values, Arena *arena, const void **input, Error *error)
{
    return prepare_with(mcts_keys, values, arena, input, error);
}

static const char *outcome(const SearchInput *input, Score value)
{
    if (is_a_win(value))
        return input->names[value > 0 ? SIDE_MAX : SIDE_MIN];
    return search_sees_the_end(input) ? "draw" : "undecided";
}

static void report(const Moment *end, Result *result)
{
    const int square = tictactoe_chosen_square(end);
    const int64_t move[] = {square / board_of(end)->size + 1, square % board_of(end)->size + 1};
    if (search_finds_value(end)) {
        result_number(result, "value", search_result(end)->value);
        result_string(result, "outcome", outcome(end->input, search_result(end)->value));
    }
    result_numbers(result, "move", move, COUNT_OF(move));
    result_number(result, "visited", search_tally(end)->visited);
    search_report(end, result);
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    (void)error;
    exercise_set(file, "board", exercise_rest(file));
    return true;
}

static void write_exercise(const Value *values, const void *input, Text *file)
{
    (void)values;
    const SearchInput *search = input;
    const Board *board = tictactoe_board(search->game);
    const char *rows = board_write(board, board_position(search->start), file->arena);
    for (int row = 0; row < board->size; row++)
        text_add(file, "%.*s\n", board->size, &rows[(size_t)(row * (board->size + 1))]);
}

static const Exercise exercise = {
    N_("The board, in any of its forms. The answer is the results."),
    read_exercise,
    NULL,
    .write = write_exercise,
};

static const Game against_computer = SEARCH_GAME([MARK_X] = "X", [MARK_O] = "O");

#define ON_THIS_BOARD                                                                              \
    SEARCH_LESSON, .state_problem = search_state_problem, .measure = lines_measure,                \
                   .report = report, .exercise = &exercise, .illustrator = &tictactoe_illustrator, \
                   .game = &against_computer

const Lesson tictactoe_lesson = {
    .name = "tictactoe",
    .title = N_("Tic-tac-toe"),
    .topic = TOPIC_SEARCH,
    .summary = N_("Alpha-beta finds the best move in a real game"),
    .rules =
        N_("X and O take turns to mark a square, and the first to fill a row, a column or a "
           "diagonal wins. The search tries the empty squares row by row and keeps the first "
           "best. A square is named by its row and its column: 2,3.\n"
           "The player to move is MAX. Its values are win, draw and loss. With quick=yes, win+2 is "
           "a win with 2 squares still empty, which is better than a later win; loss-2 is worse "
           "than a later loss. If the search stops before the game ends, the board is worth 0."),
    .keys = keys,
    .prepare = prepare,
    .events = AT(SEARCH_CUT) | AT(SEARCH_RETURN) | METHOD_EVENTS,
    .event_rule = N_("An event is a cut, or a board getting its value."),
    .tutor = &tictactoe_tutor,
    ON_THIS_BOARD,
};

const Lesson transposition_lesson = {
    .name = "transposition",
    .title = N_("Transposition table"),
    .topic = TOPIC_TREES,
    .summary = N_("A position that is reached twice is searched once"),
    .rules =
        N_("The same moves in another order lead to the same board. So alpha-beta stores each "
           "board's value in a table, and checks the table before it searches a board. The game "
           "is tic-tac-toe.\n"
           "A value that is not between α and β is only a bound, and is stored as a bound. It is "
           "used again only where that bound is enough. With symmetry=yes, a board that is "
           "turned or mirrored counts as the same."),
    .keys = transposition_keys,
    .prepare = prepare_transposition,
    .events = METHOD_EVENTS | AT(SEARCH_CUT),
    .event_rule = N_("An event is a hit in the table, or a cut."),
    .tutor = &transposition_tutor,
    ON_THIS_BOARD,
};

const Lesson mcts_lesson = {
    .name = "mcts",
    .title = N_("Monte Carlo search"),
    .topic = TOPIC_TREES,
    .summary = N_("Judge moves by random games, more for the good ones"),
    .rules = N_(
        "Each round selects a path down the tree, adds one node, plays a random game from there, "
        "and counts the result on the path. A draw is half a win. The game is tic-tac-toe.\n"
        "It selects the child with the highest wins / n + √(2 ln N / n), where the child has n "
        "games and its parent N. At the end it plays the move with the most games. Every game is "
        "played to its end, so the key depth is ignored."),
    .keys = mcts_keys,
    .prepare = prepare_mcts,
    .events = METHOD_EVENTS | AT(SEARCH_CUT),
    .event_rule = N_("An event is the end of a random game."),
    .tutor = &mcts_tutor,
    ON_THIS_BOARD,
};
