/* The questions at nim's steps. */
#include "lessons/nim/nim.h"

static void ask_for_value(const NimInput *game, const Nim *state, Question *question)
{
    int largest = -1;
    for (int value = 0; value <= game->amounts; value++)
        if (nim_reaches(game, state->table, state->size, value))
            largest = value;
    question->kind = N_("Grundy values");
    text_say(&question->words, _("What is the Grundy value of a heap of %s?"),
             label_number(state->size).text);
    question->answer = label_number(state->table[state->size]);
    question_foresee(question, label_number(largest + 1), "%s",
                     _("It is the smallest missing value, not the largest plus 1."));
}

static void ask_for_digit(const Nim *state, Question *question)
{
    question->kind = N_("digits of the nim-sum");
    text_say(&question->words, _("Which digit does the nim-sum have in column %s?"),
             nim_place(state->bit).text);
    question->subject = nim_subject(NIM_ABOUT_COLUMN, state->bit);
    question_offer(question, label("0"), NO_SUBJECT);
    question_offer(question, label("1"), NO_SUBJECT);
    question->answer = label_number(state->sum >> state->bit & 1);
}

static void ask_for_sum(const NimInput *game, const Nim *state, Question *question)
{
    question->kind = N_("the nim-sum");
    text_say(&question->words, _("All the columns are done. What is the nim-sum, in decimal?"));
    question->answer = label_number(state->sum);
    nim_foresee_carrying(game, state, question);
}

static void ask_for_aim(const Nim *state, Question *question)
{
    const int64_t value = state->wanted ^ state->sum;
    question->kind = N_("the value that a heap needs");
    text_say(&question->words,
             _("Which value, in decimal, does heap %d need to make the nim-sum 0?"),
             state->heap + 1);
    question->subject = nim_subject(NIM_ABOUT_HEAP, state->heap);
    question->answer = label_number(state->wanted);
    question_foresee(question, label_number(value - state->sum), "%s",
                     _("Use xor with the nim-sum, and do not subtract it."));
}

static void ask_for_amount(const NimInput *game, const Nim *state, Question *question)
{
    question->kind = N_("winning moves");
    text_say(&question->words,
             _("How many stones must you take from heap %d to give it the value %s? Type 0 if no "
               "move does that."),
             state->heap + 1, label_number(state->wanted).text);
    question->answer = label_number(state->move.amount);
    if (state->move.amount == 0)
        question_accept(question, label("%s", _("none")));
    for (int i = 0; i < game->amounts && game->take[i] <= state->size; i++)
        if (state->table[state->size - game->take[i]] == state->wanted)
            question_accept(question, label_number(game->take[i]));
    question_foresee(question, label_number(state->sum), "%s",
                     _("The nim-sum is not always the amount to take."));
}

void nim_foresee_carrying(const NimInput *game, const Nim *state, Question *question)
{
    uint64_t total = 0; /* twelve of the largest heaps pass INT64_MAX */
    for (int heap = 0; heap < game->count; heap++)
        total += (uint64_t)nim_heap_value(game, state, heap);
    question_foresee(question, label("%" PRIu64, total), "%s",
                     _("The nim-sum carries nothing to the next column."));
}

bool nim_ask(const Moment *settled, Question *question)
{
    const NimInput *game = settled->input;
    const Nim *state = settled->frame;
    if (settled->kind == NIM_VALUE)
        ask_for_value(game, state, question);
    else if (settled->kind == NIM_COLUMN)
        ask_for_digit(state, question);
    else if (settled->kind == NIM_SUM)
        ask_for_sum(game, state, question);
    else if (settled->kind == NIM_AIM)
        ask_for_aim(state, question);
    else
        ask_for_amount(game, state, question);
    return true;
}
