/* The lessons on Connect Four: their keys, results and random boards. */
#include "search/lesson.h"

#include "base/language.h"
#include "lessons/connect/connect.h"
#include "search/keys.h"
#include "search/method.h"

enum { WIDTH, HEIGHT, LINE, MOVES, DEPTH, EVALUATE, PRUNE, SEARCH };
enum { USUAL_WIDTH = 7, USUAL_HEIGHT = 6, USUAL_LINE = 4, USUAL_DEPTH = 4 };
enum { MOST_SOLVED_SQUARES = 24, FEWEST_RANDOM_MOVES = 4, MOST_RANDOM_MOVES = 9 };
enum { MOST_NODES = 20000000, MOST_HINT_NODES = 1000000 };

/* Here the best move changes as the search looks further. */
#define DEEPENING_MOVES "4 3 5"
enum { DEEPENING_DEPTH = 6 };

#define KEYS(searches, usual_moves, usual_depth)                                                   \
    {                                                                                              \
        [WIDTH] = {"width", VALUE_NUMBER, N_("the columns; (height + 1) × width may be up to 64"), \
                   .absent = "7", .range = {3, CONNECT_MAX_SIDE}},                                 \
        [HEIGHT] = {"height", VALUE_NUMBER, N_("the rows"), .absent = "6",                         \
                    .range = {3, CONNECT_MAX_SIDE}},                                               \
        [LINE] = {"line", VALUE_NUMBER, N_("how many in a row win"), .absent = "4",                \
                  .range = {2, CONNECT_MAX_LINE}},                                                 \
        [MOVES] = {"moves", VALUE_TEXT, N_("the columns played so far, like 4,4,3; or none"),      \
                   .absent = (usual_moves)},                                                       \
        [DEPTH] = {"depth", VALUE_NUMBER,                                                          \
                   N_("how many moves to look ahead; a search may visit up to 20,000,000 boards"), \
                   .absent = (usual_depth), .range = {1, SEARCH_MAX_HEIGHT}},                      \
        [EVALUATE] = {"evaluate", VALUE_CHOICE,                                                    \
                      N_("how a board is scored where the look-ahead ends"),                       \
                      .choices = CHOICES("lines", "none")},                                        \
        [PRUNE] = {"prune", VALUE_CHOICE, N_("skip the other moves when α ≥ β"),                   \
                   .choices = CHOICES("yes", "no")},                                               \
        SEARCH_KEYS(searches), {0},                                                                \
    }

static const Key keys[] =
    KEYS(ALPHABETA_FIRST, "none", N_("4; with search=table, to the end on up to 24 squares"));
static const Key deepening_keys[] =
    KEYS(DEEPENING_FIRST, N_("4 3 5 to watch on the usual board, and otherwise none"),
         N_("6; with search=table, to the end on up to 24 squares"));

/* TRANSLATORS: the two players of Connect Four, used as names; at most 6 letters each. */
static const char *const players[] = {N_("Disc"), N_("Ring")};

static int number_or(const Value *value, int usual)
{
    return value->is_set ? (int)value->number : usual;
}

static bool read_board(const Value *values, Connect *game, Error *error)
{
    const int width = number_or(&values[WIDTH], USUAL_WIDTH);
    const int height = number_or(&values[HEIGHT], USUAL_HEIGHT);
    const int line = number_or(&values[LINE], USUAL_LINE);
    const int most_rows = CONNECT_BITS / width - 1;
    if (height > most_rows)
        return fail_key(
            error, "height",
            PLURAL("a board of width %d can have up to %d row; make height or width smaller",
                   "a board of width %d can have up to %d rows; make height or width smaller",
                   most_rows),
            width, most_rows);
    *game = connect_new(width, height, line);
    return line <= max_int(width, height) ||
           fail_key(error, "line", _("no line of %d fits this board; set line to %d or less"), line,
                    max_int(width, height));
}

/* Where each column is one digit they may be run together, as solvers write them. */
static bool read_moves(const Connect *game, Span list, Stacks *stacks, Text *played, Error *error)
{
    int count = 0;
    for (Span item; !span_is(span_trim(list), "none") && list_next(&list, &item);) {
        if (game->width < 10 && is_digit(item.start[0])) {
            list = span_between(item.start + 1, list.start + list.length);
            item.length = 1;
        }
        Discs landing = 0;
        count++;
        if (!connect_read_column(game, *stacks, item, &landing, error))
            return fail_key(error, "moves", _("move %d: %s"), count, error->message);
        *stacks = stacks_after(*stacks, landing);
        if (connect_rules.count_moves(game, stacks) == 0)
            return fail_key(error, "moves", _("move %d ends the game; stop before it"), count);
        text_say(played, "%d", connect_column_of(game, landing) + 1);
    }
    return true;
}

static bool prepare_with(const Key *table, const Value *values, Arena *arena, const void **result,
                         Error *error)
{
    Connect *game = NEW(arena, Connect, 1);
    Stacks *start = NEW(arena, Stacks, 1);
    SearchInput *input = search_input_new(&connect_rules, &connect_words, game, start, arena);
    *result = input;
    if (!read_board(values, game, error))
        return false;
    const bool deepens = table == deepening_keys;
    const bool has_example = deepens && game->width == USUAL_WIDTH &&
                             game->height == USUAL_HEIGHT && game->line == USUAL_LINE;
    const char *moves = values[MOVES].is_set ? values[MOVES].text
                        : has_example        ? DEEPENING_MOVES
                                             : "";
    Text played = text_new(arena);
    if (!read_moves(game, span_of(moves), start, &played, error))
        return false;
    game->played = values[MOVES].is_set ? played.chars : "";
    game->max = input->max_player = stacks_player(*start);
    game->counts_lines = values[EVALUATE].choice == 0;

    input->opening = values[MOVES].is_set ? start : NEW(arena, Stacks, 1);
    input->names[SIDE_MAX] = players[game->max];
    input->names[SIDE_MIN] = players[1 - game->max];
    input->branching = game->width;
    input->prune = values[PRUNE].choice == 0 ? PRUNE_YES : PRUNE_NO;
    input->most_nodes = MOST_NODES;
    input->most_hint_nodes = MOST_HINT_NODES;
    if (!search_choose(input, &table[SEARCH], &values[SEARCH], &values[PRUNE], error))
        return false;
    input->sorts_moves = input->method == &table_method;
    if (values[DEPTH].is_set)
        input->depth = (int)values[DEPTH].number;
    else if (!input->sorts_moves || game->width * game->height > MOST_SOLVED_SQUARES)
        input->depth = deepens ? DEEPENING_DEPTH : USUAL_DEPTH;
    return true;
}

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    return prepare_with(keys, values, arena, input, error);
}

static bool prepare_deepening(const Value *values, Arena *arena, const void **input, Error *error)
{
    return prepare_with(deepening_keys, values, arena, input, error);
}

static const char *outcome(const SearchInput *input, Score value)
{
    if (is_a_win(value))
        return (value > 0) == (input->max_player == 0) ? "first" : "second";
    return search_sees_the_end(input) ? "draw" : "undecided";
}

static void report(const Moment *end, Result *result)
{
    const SearchInput *input = end->input;
    Stacks chosen;
    connect_rules.play(input->game, input->start, search_result(end)->best, &chosen);
    if (search_finds_value(end)) {
        result_number(result, "value", search_result(end)->value);
        result_string(result, "outcome", outcome(input, search_result(end)->value));
    }
    result_number(result, "move", connect_column_of(input->game, chosen.newest) + 1);
    result_number(result, "visited", search_tally(end)->visited);
    search_report(end, result);
}

/* A move that would end the game is left out. */
static void play_at_random(const Connect *game, int moves, Invention *invention)
{
    Stacks stacks = {0};
    Text played = text_new(invention->keys.arena);
    for (int tries = 4 * moves; moves > 0 && tries > 0; tries--) {
        const int column = (int)random_index(&invention->random, (size_t)game->width);
        const Stacks next = stacks_after(stacks, connect_landing(game, stacks, column));
        if (next.newest && connect_rules.count_moves(game, &next) > 0) {
            text_say(&played, "%d", column + 1);
            stacks = next;
            moves--;
        }
    }
    invention_set(invention, "moves", played.length > 0 ? played.chars : "none");
}

static void invent(Invention *invention)
{
    Error error;
    Connect game = {0};
    if (!read_board(invention->given, &game, &error))
        return;
    const int64_t moves =
        random_between(&invention->random, FEWEST_RANDOM_MOVES, MOST_RANDOM_MOVES);
    play_at_random(&game, (int)moves, invention);
}

/* As many discs as the model has, but enough for the boards to differ. */
static void vary(Invention *invention)
{
    const SearchInput *model = invention->model;
    const Stacks stacks = stacks_of(model->start);
    const int discs = __builtin_popcountll(stacks.mover | stacks.rival);
    play_at_random(model->game, max_int(discs, FEWEST_RANDOM_MOVES), invention);
}

/* The best move must take looking ahead to find: it is not just the first that is tried. */
static bool is_instructive(const Moment *end)
{
    const SearchInput *input = end->input;
    return search_result(end)->best != search_move_to_try(input, input->start, 0) &&
           !is_a_win(search_result(end)->value);
}

static Label contrast(const void *given)
{
    const SearchInput *input = given;
    return input->method ? label("search=alphabeta") : label("depth=%d", input->depth > 1 ? 1 : 4);
}

static const Tutor tutor = {
    .decisions = SEARCH_DECISIONS,
    .ask = search_ask,
    .explain = lines_explain,
    .invent = invent,
    .vary = vary,
    .is_instructive = is_instructive,
    .cost = lines_cost,
    .total_cost = search_total_visited,
    .cost_unit = N_("boards visited"),
    .contrast = contrast,
};

static const Game against_computer = SEARCH_GAME(N_("Disc"), N_("Ring"));

#define ON_THIS_BOARD                                                                              \
    SEARCH_LESSON, .state_problem = search_state_problem, .measure = lines_measure,                \
                   .report = report, .tutor = &tutor, .illustrator = &connect_illustrator,         \
                   .game = &against_computer

const Lesson connect_lesson = {
    .name = "connect",
    .title = N_("Connect Four"),
    .topic = TOPIC_SEARCH,
    .summary = N_("Too large to search to the end, so boards are estimated"),
    .rules =
        N_("Disc and Ring take turns to drop a piece into a column, and the first with four in a "
           "row, a column or a diagonal wins. The search tries the columns from the centre "
           "outward, the left one first, and keeps the first best.\n"
           "The player to move is MAX, and win+30 is a win with 30 squares still empty. Where the "
           "search stops, a board is worth the lines that MAX can still complete, minus those "
           "that MIN can."),
    .keys = keys,
    .prepare = prepare,
    .events = AT(SEARCH_CUT) | AT(SEARCH_RETURN) | METHOD_EVENTS,
    .event_rule = N_("An event is a cut, or a board getting its value."),
    ON_THIS_BOARD,
};

const Lesson deepening_lesson = {
    .name = "deepening",
    .title = N_("Iterative deepening"),
    .topic = TOPIC_TREES,
    .summary = N_("Look 1 move ahead, then 2, and always have a move ready"),
    .rules =
        N_("Alpha-beta looks 1 move ahead, then starts again and looks 2, and so on up to the "
           "depth. When the time ends, the last finished pass has a move ready. The game is "
           "Connect Four.\n"
           "Each pass costs a few times as much as the one before, so repeating the early ones "
           "adds little. Each pass first tries the best move of the pass before, which gives "
           "more cuts."),
    .keys = deepening_keys,
    .prepare = prepare_deepening,
    .events = METHOD_EVENTS | AT(SEARCH_CUT),
    .event_rule = N_("An event is the end of a pass."),
    ON_THIS_BOARD,
};
