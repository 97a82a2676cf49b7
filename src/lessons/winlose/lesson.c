/* The winlose lesson: its keys, its pseudocode and its results. */
#include <string.h>

#include "base/language.h"
#include "lessons/registry.h"
#include "lessons/winlose/picture.h"
#include "lessons/winlose/recorder.h"

enum { MAX_AMOUNTS = 100, MAX_MOVES = 200000 };

static const GraphRules graph_rules = {
    .sample = "a>b",
    .one_way = true,
    .most_vertices = WINLOSE_MAX_POSITIONS,
    .most_edges = MAX_MOVES,
};

static const Key keys[] = {
    [WINLOSE_PILE] = {"pile", VALUE_NUMBER,
                      N_("the stones in the pile; above 10,000 it can only be solved"),
                      .example = "10", .range = {0, WINLOSE_MAX_PILE}, .form = 1},
    [WINLOSE_TAKE] = {"take", VALUE_NUMBERS, N_("the amounts that a move may take"),
                      .example = "1 3 4", .range = {1, WINLOSE_MAX_PILE}, .most = MAX_AMOUNTS,
                      .form = 1},
    [WINLOSE_MOVES] = {"moves", VALUE_GRAPH,
                       N_("in place of a pile, any game without a cycle, as a>b or a..b: up to "
                          "10,000 positions and 200,000 moves"),
                       .example = "a>b a>c b>d c>d c>e d>e", .rules = &graph_rules, .form = 2},
    KEY_AT(2),
    {0},
};

enum { FIRST_LINE_OF_GAME = 6 };

static const CodeLine pseudocode[] = {
    {N_("for each p, from the end of the game"), AT(WINLOSE_START)},
    {N_("  look where p's moves lead"), AT(WINLOSE_LOOK)},
    {N_("  if there is no move: p is L"), AT(WINLOSE_DEAD_END)},
    {N_("  else if one leads to an L: p is W"), AT(WINLOSE_WIN)},
    {N_("  else, all lead to a W: p is L"), AT(WINLOSE_LOSE)},
    {N_("p ← the start"), 0},
    [FIRST_LINE_OF_GAME] = {N_("while the player at p has a move"), AT(WINLOSE_TURN)},
    {N_("  move to an L if any, else anywhere"), AT(WINLOSE_MOVE)},
    {N_("the player with no move loses"), AT(WINLOSE_DONE)},
    {0},
};

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine marking[] = {
        {N_("for each p, from the end of the game"), AT(WINLOSE_START)},
        {N_("  look where p's moves lead"), AT(WINLOSE_LOOK)},
        {N_("  if there is no move: p is L"), AT(WINLOSE_DEAD_END)},
        {N_("  else if some move leads to an L: p is W"), AT(WINLOSE_WIN)},
        {N_("  else, all lead to a W: p is L"), AT(WINLOSE_LOSE)},
        {0},
    };
    return moment->kind < WINLOSE_TURN ? marking : &pseudocode[FIRST_LINE_OF_GAME];
}

static Listing listing(const void *input)
{
    (void)input;
    return (Listing){pseudocode, .files = {"src/lessons/winlose/algorithm.c"}};
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const WinloseInput *input = moment->input;
    const Winlose *state = moment->frame;
    const int64_t open = (int64_t)input->graph.vertices.count - state->winning - state->losing;
    gauge(gauges, "p",
          label("%s",
                moment->kind == WINLOSE_START ? _("none yet") : winlose_name(input, state->at)));
    gauge(gauges, N_("winning"), label_grouped(state->winning));
    gauge(gauges, N_("losing"), label_grouped(state->losing));
    if (moment->kind < WINLOSE_TURN)
        gauge(gauges, N_("to do"), label_grouped(open));
    else
        gauge(gauges, N_("moves made"),
              label_grouped(state->played + (moment->kind == WINLOSE_MOVE)));
}

static size_t count_positions(const WinloseInput *input)
{
    return winlose_is_pile(input) ? (size_t)input->start + 1 : input->graph.vertices.count;
}

static bool can_step(const void *input, Error *error)
{
    return !winlose_is_large(input) ||
           fail_key(error, "pile",
                    PLURAL("a pile of more than %s stone cannot be stepped; \"algostep solve\" "
                           "gives its result",
                           "a pile of more than %s stones cannot be stepped; \"algostep solve\" "
                           "gives its result",
                           WINLOSE_MAX_POSITIONS),
                    label_grouped(WINLOSE_MAX_POSITIONS).text);
}

/* Each losing pile makes winners of those that can move to it. */
static void solve(Trace *trace, const void *given)
{
    const WinloseInput *input = given;
    if (!winlose_is_large(input)) {
        winlose_run(trace, input);
        return;
    }
    Winlose *state = trace_frame(trace, sizeof *state);
    const Numbers amounts = input->amounts;
    state->wins = NEW(trace->arena, bool, count_positions(input));
    for (int64_t stones = 0; stones <= input->start; stones++)
        for (size_t i = 0;
             !state->wins[stones] && i < amounts.count && stones + amounts.items[i] <= input->start;
             i++)
            state->wins[stones + amounts.items[i]] = true;
}

static void report_those(const Moment *end, const char *name, bool wins, Result *result)
{
    const WinloseInput *input = end->input;
    const Winlose *state = end->frame;
    result_open_list(result, name);
    for (Vertex position = 0; position < count_positions(input); position++)
        if (state->wins[position] == wins)
            result_string(result, NULL,
                          winlose_is_pile(input) ? label_number(position).text
                                                 : winlose_name(input, position));
    result_close_list(result);
}

static void report(const Moment *end, Result *result)
{
    report_those(end, "losing", false, result);
    report_those(end, "winning", true, result);
}

/* A pile's file is numbers, on two lines at most or as many as it announces. Others are graphs. */
static bool is_pile_file(ExerciseFile file)
{
    const Span text = span_trim(file.rest);
    int64_t pile;
    int64_t amounts;
    Error ignored;
    if (!exercise_number(&file, "", (Range){0, INT64_MAX}, &pile, &ignored) ||
        !exercise_number(&file, "", (Range){0, INT64_MAX}, &amounts, &ignored))
        return strspn(text.start, "0123456789 \t\n.,") >= text.length && !strstr(text.start, "..");
    if ((int64_t)list_count(file.rest) == amounts)
        return true;
    int lines = 0;
    for (Span line; lines < 2 && exercise_line(&file, &line);)
        lines++;
    return lines < 2 && !strpbrk(text.start, ">(");
}

static bool read_exercise(ExerciseFile *file, Error *error)
{
    int64_t expected;
    if (!is_pile_file(*file))
        return graph_exercise_read(file, "moves", &graph_rules, error);
    if (!exercise_set_word(file, "pile", error) ||
        !exercise_number(file, "k", (Range){1, MAX_AMOUNTS}, &expected, error))
        return false;
    const Span amounts = exercise_rest(file);
    exercise_set(file, "take", amounts);
    return (int64_t)list_count(amounts) == expected ||
           fail(error,
                PLURAL("k is %d, but the file holds %zu amount",
                       "k is %d, but the file holds %zu amounts", list_count(amounts)),
                (int)expected, list_count(amounts));
}

static void answer(const Moment *end, Text *line, Text *hint)
{
    (void)hint;
    const WinloseInput *input = end->input;
    const Winlose *state = end->frame;
    for (Vertex position = 0; position < count_positions(input); position++)
        text_add_rune(line, state->wins[position] ? 'W' : 'L');
}

static const Exercise exercise = {
    N_("The pile and k, then the k amounts that may be taken. The answer is a letter, W or L, for "
       "each position from 0 to the pile."),
    read_exercise,
    answer,
    .layout = "pile #take\ntake moves",
};

static const Illustrator illustrator = {winlose_lay_out, winlose_depict, winlose_legend,
                                        .pose = winlose_pose};

const Lesson winlose_lesson = {
    .name = "winlose",
    .title = N_("Winning and losing"),
    .topic = TOPIC_GAMES,
    .summary = N_("Mark each position W or L, from the end of the game back"),
    .rules =
        N_("Two players move in turn, and a player who cannot move loses. The game is a pile from "
           "which certain amounts may be taken, or any graph of moves without a cycle.\nA "
           "position is winning (W) for the player to move if some move leads to a losing one "
           "(L). Otherwise it is losing. The winner always moves to an L."),
    .keys = keys,
    .prepare = winlose_prepare,
    .can_step = can_step,
    .run = winlose_run,
    .solve = solve,
    .events = AT(WINLOSE_DEAD_END) | AT(WINLOSE_LOSE) | AT(WINLOSE_MOVE),
    .event_rule = N_("An event is a losing position, or a move."),
    .outline = outline,
    .listing = listing,
    .state_problem = winlose_state_problem,
    .narrate = winlose_narrate,
    .measure = measure,
    .report = report,
    .exercise = &exercise,
    .tutor = &winlose_tutor,
    .illustrator = &illustrator,
    .game = &winlose_game,
};
