/* The program must find the number in no more questions than the best worst case. */
#include <string.h>

#include "judge/task.h"
#include "lessons/guessing/guessing.h"
#include "lessons/registry.h"

typedef struct {
    int64_t most_noes, most_questions;
    int64_t noes, questions;
    int64_t number; /* 0 until it is named */
} QuestionTally;

static void begin(Dialogue *dialogue)
{
    const GuessInput *input = dialogue->input;
    const int64_t noes = dialogue->task->lesson == &guess_lesson ? input->n - 1 : input->noes;
    QuestionTally *tally = dialogue->state = NEW(&dialogue->arena, QuestionTally, 1);
    *tally = (QuestionTally){noes, few_noes_questions(noes, input->n), .number = 0};
    dialogue_add_fact(dialogue, "get_n", "the largest possible number", input->n);
    dialogue_add_fact(dialogue, "get_noes", "how many answers may be no", noes);
}

static bool ask(Dialogue *dialogue, Error *error)
{
    QuestionTally *tally = dialogue->state;
    const MatchMove *played = duel_move(dialogue, label_number(dialogue->value).text, error);
    if (!played)
        return false;
    text_add(&dialogue->reply, "%s", duel_tell(dialogue)->move.text.text);
    if (played->criticism[0]) /* an honest responder may yet let it pass */
        dialogue_blame(dialogue, played->criticism);

    tally->noes += strcmp(dialogue->reply.chars, "no") == 0;
    if (tally->noes > tally->most_noes)
        return fail(error, "the answer is no, and only %s allowed",
                    label_count(tally->most_noes, "no is", "noes are").text);
    return ++tally->questions <= tally->most_questions ||
           fail(error, "one question too many, since %s always enough",
                label_count(tally->most_questions, "is", "are").text);
}

static bool answer(Dialogue *dialogue, Error *error)
{
    QuestionTally *tally = dialogue->state;
    if (!duel_move(dialogue, label("=%" PRId64, dialogue->value).text, error))
        return false;
    tally->number = dialogue->value;
    dialogue->is_last = true;
    return true;
}

static bool is_done(const Dialogue *dialogue, Text *words)
{
    const QuestionTally *tally = dialogue->state;
    if (tally->number == 0)
        text_add(words, "the number has not been named with \"answer X\"");
    else
        text_add(words, "the number is %" PRId64 ", found with %s; the best worst case is %s",
                 tally->number, label_count(tally->questions, "question", "questions").text,
                 label_grouped(tally->most_questions).text);
    return tally->number != 0;
}

static const TaskCall calls[] = {
    {"ask X", TAKES_NUMBER, .answer = ask},
    {"answer X", TAKES_NUMBER, .answer = answer},
    {0},
};

const Task guess_task = {&guess_lesson, calls, begin, .is_done = is_done};
const Task guess_limited_task = {&guess_limited_lesson, calls, begin, .is_done = is_done};
