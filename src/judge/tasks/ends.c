/* The program moves first. It must get the best score in ends, and half in ends-parity. */
#include "base/language.h"
#include "judge/task.h"
#include "lessons/registry.h"

static int64_t numbers_left(const Dialogue *dialogue)
{
    return (int64_t)(((const Numbers *)dialogue->input)->count - dialogue->told);
}

/* Once the row is empty, any call ends the dialogue. */
static bool ends_here(Dialogue *dialogue)
{
    dialogue->is_last = numbers_left(dialogue) == 0;
    if (dialogue->is_last)
        text_say(&dialogue->story, _("The row is empty."));
    return dialogue->is_last;
}

static bool start(Dialogue *dialogue, Error *error)
{
    const Numbers *row = dialogue->input;
    if (ends_here(dialogue))
        return true;
    if (dialogue->number > 1)
        return fail(error, _("the game has already started; the next call must be \"%s\""),
                    duel_has_answer(dialogue) ? "your_move" : "my_move");
    text_add(&dialogue->reply, "%zu", row->count);
    for (size_t i = 0; i < row->count; i++)
        text_add(&dialogue->reply, " %" PRId64, row->items[i]);
    text_say(&dialogue->story,
             PLURAL("You get the row of %s number, and you move first.",
                    "You get the row of %s numbers, and you move first.", row->count),
             label_grouped((int64_t)row->count).text);
    return true;
}

static bool check_turn(const Dialogue *dialogue, bool is_programs, Error *error)
{
    if (dialogue->number == 1)
        return fail(error, _("\"start\" comes first"));
    if (duel_has_answer(dialogue) != is_programs)
        return true;
    return is_programs ? fail(error, _("it is the judge's turn; \"your_move\" asks for its move"))
                       : fail(error, _("it is your turn: \"my_move L\" or \"my_move R\""));
}

static bool my_move(Dialogue *dialogue, Error *error)
{
    return ends_here(dialogue) ||
           (check_turn(dialogue, true, error) &&
            duel_move_well(dialogue, span_copy(&dialogue->arena, dialogue->argument), error));
}

static bool your_move(Dialogue *dialogue, Error *error)
{
    if (ends_here(dialogue))
        return true;
    if (!check_turn(dialogue, false, error))
        return false;
    text_add(&dialogue->reply, "%s", duel_tell(dialogue)->move.text.text);
    return true;
}

/* It need not ask which way the judge takes the very last number. */
static bool is_done(const Dialogue *dialogue, Text *words)
{
    const Turn *turn = &dialogue->match.turn;
    if (turn->is_over)
        text_add_clause(words, turn->words.chars);
    else
        text_add(words,
                 PLURAL("the row still has %s number", "the row still has %s numbers",
                        numbers_left(dialogue)),
                 label_grouped(numbers_left(dialogue)).text);
    return turn->is_over;
}

static const TaskCall calls[] = {
    {"start", TAKES_NOTHING, .answer = start},
    {"my_move L|R", TAKES_WORD, .answer = my_move},
    {"your_move", TAKES_NOTHING, .answer = your_move},
    {0},
};

const Task ends_task = {&ends_lesson, calls, .is_done = is_done};
const Task ends_parity_task = {&ends_parity_lesson, calls, .is_done = is_done};
