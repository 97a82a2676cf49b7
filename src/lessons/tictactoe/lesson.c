/* The tictactoe lesson: its keys, its pseudocode and its results. */
#include "lessons/registry.h"
#include "lessons/tictactoe/state.h"

/* No search of an empty 4×4 or 5×5 reaches the end, and `size` alone should show something. */
enum { OPENING_DEPTH = 4 };

/* Not the key's example, which would be saved as given and then contradict `size`. */
#define EXAMPLE_BOARD "X../.O./O.X"

static const Key keys[] = {
    [TICTACTOE_SIZE] =
        {"size", VALUE_NUMBER,
         "n in a row on n×n; 4 or 5 without a board starts empty and, unless depth is given, "
         "looks 4 moves ahead",
         .absent = "that of the board", .range = {BOARD_MIN_SIZE, BOARD_MAX_SIZE}},
    [TICTACTOE_BOARD] = {"board", VALUE_TEXT, "3 to 5 rows of X, O and dots, split by /",
                         .absent = EXAMPLE_BOARD " to watch, and an empty one to play"},
    [TICTACTOE_TURN] = {"turn", VALUE_TEXT, "who is to move, X or O",
                        .absent = "X, unless X has more marks"},
    [TICTACTOE_DEPTH] = {"depth", VALUE_NUMBER,
                         "how many moves to look ahead; a search may visit up to 20,000,000 boards",
                         .absent = "to the end of the game", .range = {1, BOARD_MAX_SQUARES}},
    [TICTACTOE_PRUNE] = {"prune", VALUE_CHOICE, "skip the other moves when α ≥ β",
                         .choices = CHOICES("yes", "no")},
    [TICTACTOE_QUICK] = {"quick", VALUE_CHOICE,
                         "a win also scores the empty squares, so it is not put off",
                         .choices = CHOICES("yes", "no")},
    {0},
};

static bool read_position(const Value *values, TictactoeInput *input, Error *error)
{
    if (!board_read(values[TICTACTOE_BOARD].is_set ? values[TICTACTOE_BOARD].text : EXAMPLE_BOARD,
                    &input->board, &input->start, error))
        return fail_key(error, "board", "%s", error->message);
    const int size = (int)values[TICTACTOE_SIZE].number;
    if (!values[TICTACTOE_SIZE].is_set || size == input->board.size)
        return true;
    if (values[TICTACTOE_BOARD].is_set)
        return fail_key(error, "size", "size is %d, but the board has %d rows; leave one out", size,
                        input->board.size);
    input->board = board_new(size);
    input->start = (BoardPosition){0};
    if (!values[TICTACTOE_DEPTH].is_set)
        input->depth = OPENING_DEPTH;
    return true;
}

static bool read_turn(const char *text, BoardPosition *position, Error *error)
{
    const Span word = span_trim(span_of(text));
    if (!span_is(word, "x") && !span_is(word, "o"))
        return fail_key(error, "turn", "turn must be X or O, not %s", span_quote(word).text);
    const Mark turn = span_is(word, "x") ? MARK_X : MARK_O;
    if (__builtin_popcount(position->marks[turn]) >
        __builtin_popcount(position->marks[mark_rival(turn)]))
        return fail_key(error, "turn", "%s has more marks on the board, so it is %s's turn",
                        mark_name(turn), mark_name(mark_rival(turn)));
    position->turn = turn;
    return true;
}

static bool check_cost(const void *input, Poll poll, Error *error)
{
    const PassEnd end = tictactoe_try_within(input, TICTACTOE_MAX_NODES, poll);
    if (end != PASS_STOPPED)
        return end == PASS_FINISHED || fail_cancelled(error);
    return fail_key(error, "depth",
                    "this search would visit more than %s boards; set depth to look fewer moves "
                    "ahead, as in depth=%d",
                    label_grouped(TICTACTOE_MAX_NODES).text,
                    tictactoe_safe_depth(input, TICTACTOE_MAX_NODES));
}

static bool prepare(const Value *values, Arena *arena, const void **result, Error *error)
{
    TictactoeInput *input = NEW(arena, TictactoeInput, 1);
    input->depth =
        values[TICTACTOE_DEPTH].is_set ? (int)values[TICTACTOE_DEPTH].number : BOARD_MAX_SQUARES;
    input->prunes = values[TICTACTOE_PRUNE].choice == 0;
    input->is_quick = values[TICTACTOE_QUICK].choice == 0;
    *result = input;
    if (!read_position(values, input, error) ||
        (values[TICTACTOE_TURN].is_set &&
         !read_turn(values[TICTACTOE_TURN].text, &input->start, error)))
        return false;
    input->opening =
        !values[TICTACTOE_BOARD].is_set ? (BoardPosition){.turn = input->start.turn} : input->start;
    return true;
}

/* A leaf has no moves to weigh, so the panels stay with its caller. */
static int depth_at_work(const Moment *moment)
{
    return ((const Tictactoe *)moment->frame)->depth - (moment->kind == TICTACTOE_LEAF);
}

static const CodeLine *outline(const Moment *moment)
{
#define BEGINS (AT(TICTACTOE_START) | AT(TICTACTOE_ENTER))
#define ENDS (AT(TICTACTOE_RETURN) | AT(TICTACTOE_DONE))
#define PLAIN(player, better)                                                                      \
    {"search(board), " player " to move:", BEGINS},                                                \
        {"  if won, full or too deep: its score", AT(TICTACTOE_LEAF)},                             \
        {"  for each empty square, row by row", 0},                                                \
        {"    v ← " better "(v, search(board + move))", AT(TICTACTOE_UPDATE)},                     \
    {                                                                                              \
        "  return v", ENDS                                                                         \
    }
#define PRUNING(player, better, tighten)                                                           \
    {"search(board, α, β), " player " to move:", BEGINS},                                          \
        {"  if won, full or too deep: its score", AT(TICTACTOE_LEAF)},                             \
        {"  each move: v ← " better "(v, search(next))", AT(TICTACTOE_UPDATE)},                    \
        {"    " tighten " to v; cut if α ≥ β", AT(TICTACTOE_CUT)},                                 \
    {                                                                                              \
        "  return v", ENDS                                                                         \
    }
    static const CodeLine listings[2][2][6] = {
        {{PLAIN("MIN", "min")}, {PLAIN("MAX", "max")}},
        {{PRUNING("MIN", "min", "lower β")}, {PRUNING("MAX", "max", "raise α")}},
    };
    const TictactoeInput *input = moment->input;
    return listings[input->prunes][tictactoe_is_max(depth_at_work(moment))];
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const TictactoeInput *input = moment->input;
    const Tictactoe *state = moment->frame;
    const TictactoeCall *call = &state->calls[depth_at_work(moment)];
    if (input->prunes) {
        gauge(gauges, "α", score_label(call->alpha));
        gauge(gauges, "β", score_label(call->beta));
    }
    gauge(gauges, "v", call->weighed > 0 ? score_label(call->rating.value) : label("none yet"));
    gauge(gauges, "visited", label_count(state->visited, "board", "boards"));
    gauge(gauges, "rated",
          label("%d of %s", state->calls[0].weighed,
                label_count(board_count_empty(&input->board, input->start), "first move",
                            "first moves")
                    .text));
}

static const char *outcome(const TictactoeInput *input, Score value)
{
    if (value != 0)
        return mark_name(value > 0 ? input->start.turn : mark_rival(input->start.turn));
    return input->depth < board_count_empty(&input->board, input->start) ? "undecided" : "draw";
}

static void report(const Moment *end, Result *result)
{
    const TictactoeInput *input = end->input;
    const Tictactoe *state = end->frame;
    const int square = tictactoe_chosen_square(end);
    const int64_t move[] = {square / input->board.size + 1, square % input->board.size + 1};
    result_number(result, "value", state->calls[0].rating.value);
    result_string(result, "outcome", outcome(input, state->calls[0].rating.value));
    result_numbers(result, "move", move, COUNT_OF(move));
    result_number(result, "visited", state->visited);
}

const Lesson tictactoe_lesson = {
    .name = "tictactoe",
    .title = "Tic-tac-toe",
    .topic = TOPIC_SEARCH,
    .summary = "Alpha-beta finds the best move in a real game",
    .rules = "X and O take turns to mark a square, and the first to fill a row, a column or a "
             "diagonal wins. The search tries the empty squares row by row and keeps the first "
             "best. A square is named by its row and its column: 2,3.\n"
             "The player to move is MAX. A win scores 1000, a loss -1000 and a draw 0; with "
             "quick=yes each square left empty makes a win or a loss count one more. A board "
             "that is still open where the look-ahead ends scores 0.",
    .keys = keys,
    .prepare = prepare,
    .check_cost = check_cost,
    .run = tictactoe_run,
    .events = AT(TICTACTOE_CUT) | AT(TICTACTOE_RETURN),
    .event_name = "a cut, or a board getting its value",
    .outline = outline,
    .narrate = tictactoe_narrate,
    .measure = measure,
    .report = report,
    .tutor = &tictactoe_tutor,
    .game = &tictactoe_game,
};
