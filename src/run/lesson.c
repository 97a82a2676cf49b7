#include "run/lesson.h"

#include <assert.h>

void gauge(Gauges *gauges, const char *name, Label value)
{
    assert(gauges->count < MAX_GAUGES);
    gauges->items[gauges->count].name = name;
    gauges->items[gauges->count++].value = value;
}

const char *topic_title(Topic topic)
{
    static const char *const titles[TOPIC_COUNT] = {
        [TOPIC_ONLINE] = "Online",
        [TOPIC_GUESSING] = "Guessing",
        [TOPIC_GAMES] = "Two players",
        [TOPIC_SEARCH] = "Search",
    };
    return titles[topic];
}

int code_current_line(const CodeLine *code, const Moment *moment)
{
    for (int i = 0; code[i].text; i++)
        if (code[i].kinds & AT(moment->kind))
            return i;
    return -1;
}

Moment lesson_solve(const Lesson *lesson, const void *input, Poll poll, Arena *arena)
{
    return trace_run(lesson->run, input, arena, (Watcher){.poll = poll, .wants_result_only = true})
        .last;
}
