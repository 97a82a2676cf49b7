#include "judge/judge.h"

#include <string.h>

#include "base/language.h"

typedef enum { REPLAY_START, REPLAY_QUERY, REPLAY_MOVE, REPLAY_MISTAKE, REPLAY_VERDICT } ReplayKind;

/* The listing is one page of the dialogue, whose last line is also the first of the next. */
enum { PAGE_TURN = 12, PAGE_LINES = PAGE_TURN + 1, CALL_WIDTH = 14, LONGEST_REPLY = 19 };

/* What is worked out for the step on show. The run itself, which a thread counts, needs none. */
typedef struct {
    Dialogue dialogue;
    Arena picture_arena;
    Label texts[PAGE_LINES];
    CodeLine listing[PAGE_LINES + 1];
} ReplayCache;

typedef struct {
    const Judgement *judgement;
    Lesson lesson;
    DrawnAs drawn_as;
    ReplayCache *cache;
} Replay;

static void run(Trace *trace, const void *input)
{
    const Judgement *judgement = ((const Replay *)input)->judgement;
    size_t *made = trace_frame(trace, sizeof *made);
    step(trace, REPLAY_START, NO_SUBJECT);
    while (*made < judgement->count && judgement->calls[*made].reply) {
        const bool is_move = strchr(judgement->calls[(*made)++].call, ' ');
        const bool is_mistake = (int64_t)*made == judgement->first_mistake;
        step(trace, is_mistake ? REPLAY_MISTAKE : is_move ? REPLAY_MOVE : REPLAY_QUERY, NO_SUBJECT);
    }
    *made = judgement->count; /* a wrong call shares its step with the verdict */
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
    const Judgement *judgement = replay->judgement;
    Dialogue *dialogue = &replay->cache->dialogue;
    const int64_t made = (int64_t)calls_made(moment);
    if (dialogue->number > made) {
        dialogue_close(dialogue);
        dialogue_open(dialogue, judgement->of->task, judgement->of->scene->input);
    }
    Error in_the_verdict;
    while (dialogue->number < made)
        dialogue_answer(dialogue, span_of(judgement->calls[dialogue->number].call),
                        &in_the_verdict);
    return dialogue;
}

static Moment depict(const Moment *moment)
{
    const Replay *replay = moment->input;
    arena_free(&replay->cache->picture_arena);
    return dialogue_picture(dialogue_at(moment), &replay->cache->picture_arena);
}

static Label describe_line(const Judgement *judgement, size_t index)
{
    if (index == judgement->count)
        return label("%s", judgement->is_accepted ? _("✓ accepted") : _("✗ rejected"));
    const RecordedCall *line = &judgement->calls[index];
    const bool is_mistake = (int64_t)index + 1 == judgement->first_mistake;
    const char *reply = line->reply ? line->reply : C_("a call", "rejected");
    const int length = (int)(line->reply ? utf8_prefix(reply, LONGEST_REPLY) : strlen(reply));
    return label("%2zu  %s%*s %s %.*s%s%s", index + 1, line->call,
                 max_int(0, CALL_WIDTH - text_columns(line->call)), "", line->reply ? "→" : "✗",
                 length, reply, reply[length] ? "…" : "", is_mistake ? "  ✗" : "");
}

static const CodeLine *outline(const Moment *moment)
{
    const Replay *replay = moment->input;
    const Judgement *judgement = replay->judgement;
    ReplayCache *cache = replay->cache;
    const bool ends_in_wrong_call =
        judgement->count > 0 && !judgement->calls[judgement->count - 1].reply;
    const size_t lines = judgement->count + !ends_in_wrong_call;
    const size_t current = max_size((size_t)moment->step, 1) - 1;
    const size_t first = min_size((max_size(current, 1) - 1) / PAGE_TURN * PAGE_TURN,
                                  lines - min_size(lines, PAGE_LINES));
    for (size_t i = 0; i < min_size(lines, PAGE_LINES); i++) {
        const bool is_current = first + i == current && moment->kind != REPLAY_START;
        cache->texts[i] = describe_line(judgement, first + i);
        cache->listing[i] = (CodeLine){cache->texts[i].text, is_current ? AT(moment->kind) : 0};
    }
    return cache->listing;
}

/* Without the call to blame, which has a step of its own. */
static void tell_verdict(const Moment *moment, Text *text)
{
    const Judgement *judgement = ((const Replay *)moment->input)->judgement;
    Text verdict = text_new(text->arena);
    text_add(&verdict, judgement->is_accepted ? _("Accepted: %s") : _("Rejected: %s"),
             judgement->reason);
    text_add_sentence(text, verdict.chars);
    if (judgement->first_mistake > 0)
        text_say(text, _("The first mistake is at step %" PRId64 "."), judgement->first_mistake);
}

static void narrate(const Moment *moment, Text *text)
{
    const Judgement *judgement = ((const Replay *)moment->input)->judgement;
    if (moment->kind == REPLAY_START)
        text_say(
            text,
            PLURAL("Your program made %s call. Step to it, or press End for the verdict.",
                   "Your program made %s calls. Step through them, or press End for the verdict.",
                   judgement->count),
            label_grouped((int64_t)judgement->count).text);
    else if (moment->kind == REPLAY_MISTAKE)
        text_say(text, _("✗ First mistake. %s"), dialogue_at(moment)->story.chars);
    else if (moment->kind == REPLAY_VERDICT)
        tell_verdict(moment, text);
    else
        text_add(text, "%s", dialogue_at(moment)->story.chars);
}

static void state_problem(const void *input, Text *text)
{
    const Judgement *judgement = ((const Replay *)input)->judgement;
    judgement->of->task->lesson->state_problem(judgement->of->scene->input, text);
}

static void measure(const Moment *moment, Gauges *gauges)
{
    const Judgement *judgement = ((const Replay *)moment->input)->judgement;
    gauge(gauges, N_("call"),
          label(_("%s of %s"), label_grouped((int64_t)calls_made(moment)).text,
                label_grouped((int64_t)judgement->count).text));
    if (judgement->of->task->measure)
        judgement->of->task->measure(dialogue_at(moment), gauges);
    gauge(gauges, N_("verdict"),
          moment->kind == REPLAY_VERDICT ? describe_line(judgement, judgement->count) : label("–"));
}

Scene replay_open(const Judgement *judgement, const char *title, Arena *arena)
{
    const Lesson *real = judgement->of->task->lesson;
    Replay *replay = NEW(arena, Replay, 1);
    replay->judgement = judgement;
    replay->drawn_as = (DrawnAs){real, judgement->of->scene->input, depict, _("Your calls"),
                                 judgement->of->task->picture};
    replay->lesson = (Lesson){
        .name = real->name,
        .title = real->title,
        .rules = real->rules,
        .run = run,
        .events = judgement->first_mistake > 0 ? AT(REPLAY_MISTAKE) | AT(REPLAY_VERDICT)
                                               : AT(REPLAY_MOVE) | AT(REPLAY_VERDICT),
        .event_rule = judgement->first_mistake > 0
                          ? N_("An event is the first mistake, or the verdict.")
                          : N_("An event is a call with an argument, or the verdict."),
        .outline = outline,
        .state_problem = state_problem,
        .narrate = narrate,
        .measure = measure,
        .drawn_as = &replay->drawn_as,
    };
    replay->cache = NEW(arena, ReplayCache, 1);
    dialogue_open(&replay->cache->dialogue, judgement->of->task, judgement->of->scene->input);
    return (Scene){&replay->lesson, .input = replay, .title = title, .note = "",
                   .step = judgement->first_mistake > 0 ? judgement->first_mistake
                           : judgement->is_accepted     ? 0
                                                        : STEP_LAST};
}

void replay_close(const Scene *scene)
{
    const Replay *replay = scene->input;
    arena_free(&replay->cache->picture_arena);
    dialogue_close(&replay->cache->dialogue);
}
