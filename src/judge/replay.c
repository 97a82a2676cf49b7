#include "judge/replay.h"

#include <string.h>

#include "judge/dialogue.h"

typedef enum { REPLAY_START, REPLAY_QUERY, REPLAY_MOVE, REPLAY_VERDICT } ReplayKind;

/* The listing is one page of the dialogue, whose last line is also the first of the next. */
enum { PAGE_TURN = 12, PAGE_LINES = PAGE_TURN + 1, CALL_WIDTH = 14 };

/* What is worked out for the step on show. The run itself, which a thread counts, needs none. */
typedef struct {
    Dialogue dialogue;
    Arena picture_arena;
    Label texts[PAGE_LINES];
    CodeLine listing[PAGE_LINES + 1];
} Showing;

struct Replay {
    const Hearing *hearing;
    Lesson lesson;
    Borrowing borrowing;
    Showing *showing;
};

static void run(Trace *trace, const void *input)
{
    const Hearing *hearing = ((const Replay *)input)->hearing;
    size_t *made = trace_frame(trace, sizeof *made);
    step(trace, REPLAY_START, NO_SUBJECT);
    while (*made < hearing->count && hearing->calls[*made].reply) {
        const bool is_move = strchr(hearing->calls[(*made)++].call, ' ');
        step(trace, is_move ? REPLAY_MOVE : REPLAY_QUERY, NO_SUBJECT);
    }
    *made = hearing->count; /* a wrong call shares its step with the verdict */
    step(trace, REPLAY_VERDICT, NO_SUBJECT);
}

static size_t calls_made(const Moment *moment)
{
    return *(const size_t *)moment->frame;
}

/* A task cannot take a call back, so going back starts it again. */
static const Dialogue *dialogue_at(const Moment *moment)
{
    const Replay *replay = moment->input;
    const Hearing *hearing = replay->hearing;
    Dialogue *dialogue = &replay->showing->dialogue;
    const int64_t made = (int64_t)calls_made(moment);
    if (dialogue->latest.number > made) {
        dialogue_close(dialogue);
        dialogue_open(dialogue, hearing->task, hearing->input);
    }
    Error in_the_verdict;
    while (dialogue->latest.number < made)
        dialogue_answer(dialogue, span_of(hearing->calls[dialogue->latest.number].call),
                        &in_the_verdict);
    return dialogue;
}

static Moment depict(const Moment *moment)
{
    const Replay *replay = moment->input;
    const Dialogue *dialogue = dialogue_at(moment);
    arena_free(&replay->showing->picture_arena);
    return dialogue->task->picture(dialogue->state, &replay->showing->picture_arena);
}

static Label describe_line(const Hearing *hearing, size_t index)
{
    if (index == hearing->count)
        return label("%s", hearing->is_accepted ? "✓ accepted" : "✗ rejected");
    const Recorded *line = &hearing->calls[index];
    return label("%2zu  %-*s %s %s", index + 1, CALL_WIDTH, line->call, line->reply ? "→" : "✗",
                 line->reply ? line->reply : "rejected");
}

static const CodeLine *outline(const Moment *moment)
{
    const Replay *replay = moment->input;
    const Hearing *hearing = replay->hearing;
    Showing *showing = replay->showing;
    const bool ends_in_wrong_call = hearing->count > 0 && !hearing->calls[hearing->count - 1].reply;
    const size_t lines = hearing->count + !ends_in_wrong_call;
    const size_t current = max_size((size_t)moment->step, 1) - 1;
    const size_t first = min_size((max_size(current, 1) - 1) / PAGE_TURN * PAGE_TURN,
                                  lines - min_size(lines, PAGE_LINES));
    for (size_t i = 0; i < min_size(lines, PAGE_LINES); i++) {
        const bool is_current = first + i == current && moment->kind != REPLAY_START;
        showing->texts[i] = describe_line(hearing, first + i);
        showing->listing[i] = (CodeLine){showing->texts[i].text, is_current ? AT(moment->kind) : 0};
    }
    return showing->listing;
}

static void narrate(const Moment *moment, Text *text)
{
    const Hearing *hearing = ((const Replay *)moment->input)->hearing;
    if (moment->kind == REPLAY_START)
        text_add(text, "Your program made %s. Step through them, or press End for the verdict.",
                 label_count((int64_t)hearing->count, "call", "calls").text);
    else if (moment->kind == REPLAY_VERDICT)
        text_add_sentence(text, hearing->verdict);
    else
        text_add(text, "%s", dialogue_at(moment)->latest.story.chars);
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Hearing *hearing = ((const Replay *)moment->input)->hearing;
    gauge(gauges, "call",
          label("%s of %s", label_grouped((int64_t)calls_made(moment)).text,
                label_grouped((int64_t)hearing->count).text));
    gauge(gauges, "verdict",
          moment->kind == REPLAY_VERDICT ? describe_line(hearing, hearing->count) : label("–"));
}

static void report(const Moment *end, Result *result)
{
    result_string(result, "verdict", ((const Replay *)end->input)->hearing->verdict);
}

Replay *replay_open(const Hearing *hearing, Arena *arena)
{
    static const Key no_keys[] = {{0}};
    const Lesson *real = hearing->task->lesson;
    Replay *replay = NEW(arena, Replay, 1);
    replay->hearing = hearing;
    replay->borrowing = (Borrowing){real, hearing->input, depict, "Your calls"};
    replay->lesson = (Lesson){
        .name = real->name,
        .title = real->title,
        .topic = real->topic,
        .summary = real->summary,
        .rules = real->rules,
        .keys = no_keys,
        .run = run,
        .events = AT(REPLAY_MOVE) | AT(REPLAY_VERDICT),
        .event_name = "a call with an argument, or the verdict",
        .outline = outline,
        .narrate = narrate,
        .measure = measure,
        .report = report,
        .borrowing = &replay->borrowing,
    };
    replay->showing = NEW(arena, Showing, 1);
    dialogue_open(&replay->showing->dialogue, hearing->task, hearing->input);
    return replay;
}

void replay_close(Replay *replay)
{
    arena_free(&replay->showing->picture_arena);
    dialogue_close(&replay->showing->dialogue);
}

Scene replay_scene(const Replay *replay, const char *title)
{
    return (Scene){&replay->lesson, .input = replay, .title = title, .note = ""};
}
