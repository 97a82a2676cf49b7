/* The nim lesson: its keys, its pseudocode and its results. */
#include "base/language.h"
#include "lessons/nim/picture.h"
#include "lessons/nim/recorder.h"
#include "lessons/registry.h"

#define MOST_STONES INT64_C(1000000000000000000)

enum { HEAPS, TAKE };

static const Key keys[] = {
    [HEAPS] = {"heaps", VALUE_NUMBERS, N_("the stones in each heap; with take, at most 1,000,000"),
               .example = "9 7 12", .range = {0, MOST_STONES}, .most = NIM_MAX_HEAPS},
    [TAKE] = {"take", VALUE_NUMBERS, N_("the amounts that a move may take"),
              .absent = N_("any amount"), .range = {1, NIM_MAX_TABLE}, .most = NIM_MAX_AMOUNTS},
    {0},
};

/* Keeps the amounts rising, and each only once. */
static void add_amount(NimInput *game, int64_t amount)
{
    if (nim_has_table(game) && nim_allows(game, amount))
        return;
    int at = game->amounts++;
    for (; at > 0 && game->take[at - 1] > amount; at--)
        game->take[at] = game->take[at - 1];
    game->take[at] = amount;
}

static bool prepare(const Value *values, Arena *arena, const void **input, Error *error)
{
    const Numbers heaps = values[HEAPS].numbers;
    NimInput *game = NEW(arena, NimInput, 1);
    *input = game;
    for (size_t i = 0; i < heaps.count; i++) {
        game->heaps[game->count++] = heaps.items[i];
        game->largest = max_int64(game->largest, heaps.items[i]);
    }
    for (size_t i = 0; i < values[TAKE].numbers.count; i++)
        add_amount(game, values[TAKE].numbers.items[i]);
    return !nim_has_table(game) || game->largest <= NIM_MAX_TABLE ||
           fail_key(error, "heaps",
                    PLURAL("with take, a heap may hold at most %s stone, since every size needs a "
                           "value; give smaller heaps, or leave take out",
                           "with take, a heap may hold at most %s stones, since every size needs a "
                           "value; give smaller heaps, or leave take out",
                           NIM_MAX_TABLE),
                    label_grouped(NIM_MAX_TABLE).text);
}

enum { LINES_OF_TABLE = 3, FIRST_LINE_OF_MOVE = 7 };

/* Plain Nim begins after the table. */
static const CodeLine pseudocode[] = {
    {N_("for n ← 0 to the largest heap"), AT(NIM_START)},
    {N_("  look where n's moves lead"), AT(NIM_LOOK)},
    {N_("  value(n) ← smallest one not reached"), AT(NIM_VALUE)},
    [LINES_OF_TABLE] = {N_("give each heap a row"), AT(NIM_START)},
    {N_("  write its value there in binary"), AT(NIM_HEAP)},
    {N_("sum ← 1 where the count of 1s is odd"), AT(NIM_COLUMN)},
    {N_("sum = 0? If so, Player 2 wins"), AT(NIM_SUM)},
    [FIRST_LINE_OF_MOVE] = {N_("else for each heap"), 0},
    {N_("  needed ← its value xor sum"), AT(NIM_AIM)},
    {N_("  if a move gives that: make it, stop"), AT(NIM_TAKE)},
    {N_("  else try the next heap"), AT(NIM_PASS)},
    {N_("a move that leaves sum = 0 wins"), AT(NIM_DONE)},
    {0},
};

static const CodeLine *outline(const Moment *moment)
{
    static const CodeLine filling[] = {
        {N_("for n ← 0 to the largest heap"), AT(NIM_START)},
        {N_("  look where n's moves lead"), AT(NIM_LOOK)},
        {N_("  value(n) ← smallest one not reached"), AT(NIM_VALUE)},
        {N_("then play Nim on the values"), 0},
        {0},
    };
    static const CodeLine adding[] = {
        {N_("give each heap a row"), AT(NIM_START)},
        {N_("  write its value there in binary"), AT(NIM_HEAP)},
        {N_("sum ← 1 where the count of 1s is odd"), AT(NIM_COLUMN)},
        {N_("sum = 0? If so, Player 2 wins"), AT(NIM_SUM)},
        {N_("else find a move that makes it 0"), 0},
        {0},
    };
    if (moment->kind > NIM_SUM)
        return &pseudocode[FIRST_LINE_OF_MOVE];
    return moment->kind < NIM_HEAP && nim_has_table(moment->input) ? filling : adding;
}

static Listing listing(const void *input)
{
    return (Listing){&pseudocode[nim_has_table(input) ? 0 : LINES_OF_TABLE],
                     .files = {"src/lessons/nim/algorithm.c"}};
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Nim *state = moment->frame;
    if (nim_is_filling(moment)) {
        gauge(gauges, "n", label_number(state->size));
        gauge(gauges, N_("value(n)"), nim_size_cell(moment, state->size).text);
    } else {
        gauge(gauges, N_("sum"),
              moment->kind < NIM_SUM ? label("?") : label_number(nim_sum(moment->input, state)));
    }
    if (nim_is_aiming(moment)) {
        gauge(gauges, N_("heap"), label_number(state->heap + 1));
        gauge(gauges, N_("needed"), label_number(state->wanted));
    }
    gauge(gauges, N_("entries read"), label_grouped(state->looks));
}

static void report(const Moment *end, Result *result)
{
    const NimInput *game = end->input;
    const Nim *state = end->frame;
    result_string(result, "winner", state->sum != 0 ? "first" : "second");
    result_open_list(result, "grundy");
    for (int heap = 0; heap < game->count; heap++)
        result_number(result, NULL, nim_value(game, state->table, game->heaps[heap]));
    result_close_list(result);
    if (state->move.amount > 0)
        result_numbers(result, "move", (int64_t[]){state->move.heap + 1, state->move.amount}, 2);
    else
        result_none(result, "move");
}

static const Illustrator illustrator = {NULL, nim_depict, nim_legend, .pose = nim_pose};

const Lesson nim_lesson = {
    .name = "nim",
    .title = N_("Nim"),
    .topic = TOPIC_GAMES,
    .summary = N_("Write the heaps in binary, and make every column even"),
    .rules = N_(
        "Two players in turn take stones from one of several heaps, and a player who cannot move "
        "loses.\nA heap's value is its size. If only certain amounts may be taken, it is its "
        "Grundy value: the smallest of 0, 1, 2, … that no move from it reaches.\nThe nim-sum is "
        "the exclusive or of the values: in binary, it has a 1 in each column with an odd "
        "number of 1s. The player to move loses if it is 0, and otherwise wins by making it 0."),
    .keys = keys,
    .prepare = prepare,
    .run = nim_run,
    .events = AT(NIM_HEAP) | AT(NIM_SUM) | AT(NIM_TAKE),
    .event_rule = N_("An event is a heap, the nim-sum, or the move."),
    .outline = outline,
    .listing = listing,
    .state_problem = nim_state_problem,
    .narrate = nim_narrate,
    .measure = measure,
    .report = report,
    .tutor = &nim_tutor,
    .illustrator = &illustrator,
    .game = &nim_game,
};
