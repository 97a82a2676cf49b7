/* The program moves first, and must win if the opening can be won. */
#include "lessons/fibnim/fibnim.h"
#include "base/language.h"
#include "judge/task.h"
#include "lessons/registry.h"

static void begin(Dialogue *dialogue)
{
    const Heap opening = ((const FibnimInput *)dialogue->input)->opening;
    ADD_FACT(dialogue, "get_n", _("You ask for the stones at the start: %s."), opening.stones);
    ADD_FACT(dialogue, "get_limit", _("You ask for the limit on the first move: %s."),
             opening.limit);
}

static bool take(Dialogue *dialogue, Error *error)
{
    if (!duel_move_well(dialogue, label_number(dialogue->value).text, error))
        return false;
    const char *answer = duel_has_answer(dialogue) ? duel_tell(dialogue)->move.text.text : "";
    dialogue->is_last = dialogue->match.turn.is_over;
    if (!dialogue->is_last)
        text_add(&dialogue->reply, "%s", answer);
    return true;
}

static bool is_done(const Dialogue *dialogue, Text *words)
{
    const Turn *turn = &dialogue->match.turn;
    if (turn->is_over)
        text_add_clause(words, turn->words.chars);
    else
        text_add(words, _("stones remain, so the next call must be \"take X\""));
    return turn->is_over;
}

static const TaskCall calls[] = {{"take X", TAKES_NUMBER, .answer = take}, {0}};

const Task fibnim_task = {&fibnim_lesson, calls, begin, .is_done = is_done};
