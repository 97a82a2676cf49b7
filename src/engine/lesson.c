#include "engine/lesson.h"

#include <assert.h>

#include "base/language.h"

void gauge(Gauges *gauges, const char *name, Label value)
{
    assert(gauges->count < MAX_GAUGES);
    gauges->items[gauges->count].name = name;
    gauges->items[gauges->count++].value = value;
}

const char *topic_title(Topic topic)
{
    static const char *const titles[TOPIC_COUNT] = {
        [TOPIC_ONLINE] = N_("Online"),     [TOPIC_GUESSING] = N_("Guessing"),
        [TOPIC_GAMES] = N_("Two players"), [TOPIC_SEARCH] = N_("Search"),
        [TOPIC_TREES] = N_("Game trees"),
    };
    return _(titles[topic]);
}

Moment lesson_solve(const Lesson *lesson, const void *input, Poll poll, Arena *arena)
{
    const Watcher nobody = {.poll = poll, .wants_result_only = true};
    return trace_run(lesson->solve ? lesson->solve : lesson->run, input, arena, nobody).last;
}

void lesson_answer_briefly(const Lesson *lesson, const Moment *end, Text *line, Text *hint)
{
    if (lesson->exercise && lesson->exercise->answer) {
        lesson->exercise->answer(end, line, hint);
        text_add(line, "\n");
        return;
    }
    Result result = result_begin(line, RESULT_BARE);
    lesson->report(end, &result);
    result_end(&result);
}
