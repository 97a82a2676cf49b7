/* The program must find the number in no more questions than the best worst case. */
#include "base/language.h"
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
    ADD_FACT(dialogue, "get_n", _("You ask for the largest possible number: %s."), input->n);
    ADD_FACT(dialogue, "get_noes", _("You ask for how many answers may be no: %s."), noes);
}

static bool ask(Dialogue *dialogue, Error *error)
{
    QuestionTally *tally = dialogue->state;
    const MatchMove *played = duel_move(dialogue, label_number(dialogue->value).text, error);
    if (!played)
        return false;
    /* The move's own text is in the user's language. */
    const bool is_no = duel_tell(dialogue)->move.numbers[0] == ANSWER_NO;
    text_add(&dialogue->reply, is_no ? "no" : "yes");
    if (played->criticism[0]) /* an honest responder may yet let it pass */
        dialogue_blame(dialogue, played->criticism);

    tally->noes += is_no;
    if (tally->noes > tally->most_noes)
        return fail(error,
                    PLURAL("the answer is no, and only %s no is allowed",
                           "the answer is no, and only %s noes are allowed", tally->most_noes),
                    label_grouped(tally->most_noes).text);
    return ++tally->questions <= tally->most_questions ||
           fail(error,
                PLURAL("one question too many, since %s is always enough",
                       "one question too many, since %s are always enough", tally->most_questions),
                label_grouped(tally->most_questions).text);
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
        text_add(words, _("the number has not been named with \"answer X\""));
    else
        text_add(
            words,
            PLURAL("the number is %" PRId64 ", found with %s question; the best worst case is %s",
                   "the number is %" PRId64 ", found with %s questions; the best worst case is %s",
                   tally->questions),
            tally->number, label_grouped(tally->questions).text,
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
