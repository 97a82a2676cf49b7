/* The program must find the number in no more questions than the best worst case. */
#include <string.h>

#include "judge/duel.h"
#include "lessons/guessing/guessing.h"
#include "lessons/registry.h"

typedef struct {
    Duel duel;
    int64_t n, most_noes, most_questions;
    int64_t noes, questions;
    int64_t number; /* 0 until it is named */
    Text blame;     /* for the first poor question: an honest responder may yet let it pass */
} Inquiry;

static void *begin(const Lesson *lesson, const void *given, Arena *arena)
{
    const GuessInput *input = given;
    const int64_t noes = lesson == &guess_lesson ? input->n - 1 : input->noes;
    Inquiry *inquiry = NEW(arena, Inquiry, 1);
    *inquiry = (Inquiry){
        .n = input->n, noes, few_noes_questions(noes, input->n), .blame = text_new(arena)};
    duel_open(&inquiry->duel, lesson, input);
    return inquiry;
}

static bool get_n(void *state, CallExchange *exchange, Error *error)
{
    const Inquiry *inquiry = state;
    (void)error;
    return exchange_inform(exchange, "the largest possible number", inquiry->n);
}

static bool get_noes(void *state, CallExchange *exchange, Error *error)
{
    const Inquiry *inquiry = state;
    (void)error;
    return exchange_inform(exchange, "how many answers may be no", inquiry->most_noes);
}

static bool ask(void *state, CallExchange *exchange, Error *error)
{
    Inquiry *inquiry = state;
    const MatchMove *played =
        duel_move(&inquiry->duel, label_number(exchange->value).text, exchange, error);
    if (!played)
        return false;
    text_add(&exchange->reply, "%s", duel_tell_answer(&inquiry->duel, exchange));
    if (played->criticism[0])
        text_add(&exchange->story, " %s", played->criticism);
    if (played->criticism[0] && inquiry->blame.length == 0) {
        text_add(&inquiry->blame,
                 ". It went wrong at call %s, %s: ", label_grouped(exchange->number).text,
                 span_quote(exchange->line).text);
        duel_quote(&inquiry->blame, played->criticism);
    }

    inquiry->noes += strcmp(exchange->reply.chars, "no") == 0;
    if (inquiry->noes > inquiry->most_noes)
        return fail(error, "the answer is no, and only %s allowed%s",
                    label_count(inquiry->most_noes, "no is", "noes are").text,
                    inquiry->blame.chars);
    return ++inquiry->questions <= inquiry->most_questions ||
           fail(error, "one question too many, since %s always enough%s",
                label_count(inquiry->most_questions, "is", "are").text, inquiry->blame.chars);
}

static bool answer(void *state, CallExchange *exchange, Error *error)
{
    Inquiry *inquiry = state;
    if (!duel_move(&inquiry->duel, label("=%" PRId64, exchange->value).text, exchange, error))
        return false;
    inquiry->number = exchange->value;
    exchange->is_last = true;
    return true;
}

static bool is_done(const void *state, Text *words)
{
    const Inquiry *inquiry = state;
    if (inquiry->number == 0)
        text_add(words, "the number has not been named with \"answer X\"");
    else
        text_add(words, "the number is %" PRId64 ", found with %s; the best worst case is %s",
                 inquiry->number, label_count(inquiry->questions, "question", "questions").text,
                 label_grouped(inquiry->most_questions).text);
    return inquiry->number != 0;
}

static const Call calls[] = {
    {"get_n", TAKES_NOTHING, get_n},
    {"get_noes", TAKES_NOTHING, get_noes},
    {"ask X", TAKES_NUMBER, ask},
    {"answer X", TAKES_NUMBER, answer},
    {0},
};

const Task guess_task = {&guess_lesson, calls, begin, duel_close, is_done, duel_picture};
const Task guess_limited_task = {&guess_limited_lesson, calls, begin, duel_close, is_done,
                                 duel_picture};
