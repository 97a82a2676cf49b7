/* Each of a lesson's parts is its method's, or else alpha-beta's. */
#include "search/lesson.h"
#include "search/method.h"

void search_state_problem(const void *given, Text *text)
{
    const SearchInput *input = given;
    if (!input->method || !input->method->task) {
        input->words->state_problem(input, text);
        return;
    }
    input->words->say_goal(input, text);
    text_say(text, "%s", _(input->method->task));
}

void search_narrate(const Moment *moment, Text *text)
{
    const Method *method = search_method(moment);
    (method && method->narrate && moment->kind != SEARCH_PLAY ? method->narrate
                                                              : alphabeta_narrate)(moment, text);
}

bool search_measure(const Moment *moment, Gauges *gauges)
{
    const Method *method = search_method(moment);
    const bool is_own = method && method->measure;
    (is_own ? method->measure : alphabeta_measure)(moment, gauges);
    return is_own;
}

bool search_ask(const Moment *settled, Question *question)
{
    const Method *method = search_method(settled);
    return (method && method->ask ? method->ask : alphabeta_ask)(settled, question);
}

void search_explain(const Moment *moment, Subject subject, Explanation *explanation)
{
    const Method *method = search_method(moment);
    (method && method->explain ? method->explain : alphabeta_explain)(moment, subject, explanation);
}

bool search_can_step(const void *input, Error *error)
{
    const Method *method = ((const SearchInput *)input)->method;
    return !method || !method->can_step || method->can_step(input, error);
}

bool search_finds_value(const Moment *end)
{
    return !search_method(end) || !search_method(end)->finds_no_value;
}

void search_report(const Moment *end, Result *result)
{
    if (search_method(end) && search_method(end)->report)
        search_method(end)->report(end, result);
}

const Illustrator *search_illustrator(const void *input)
{
    const Method *method = ((const SearchInput *)input)->method;
    return method ? method->illustrator : NULL;
}
