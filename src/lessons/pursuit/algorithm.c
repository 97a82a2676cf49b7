/* The course of the lesson: why a tree will not do, the tables, and the chase that they direct. */
#include "lessons/pursuit/state.h"

enum { MOST_MOVES_SHOWN = 200 };

typedef struct {
    Trace *trace;
    const PursuitInput *input;
    Pursuit *frame;
} Course;

static void show(const Course *course, PursuitKind kind)
{
    step(course->trace, (int)kind, pursuit_subject(course->input, &course->frame->state));
}

/* The given start, or else the hunters on the first vertex and the fugitive far from them. */
static State sample_state(const Course *course)
{
    const PursuitInput *input = course->input;
    if (input->has_start)
        return input->start;
    const Length *distances = pursuit_distances(input, 0, course->trace->arena);
    State state = {0};
    for (Vertex v = 0; v < input->graph.vertices.count; v++)
        if (distances[v] > distances[state.at[input->hunters]])
            state.at[input->hunters] = v;
    return state;
}

/* A move that can be taken back next round without a capture. Several hunters rather pass. */
static bool step_aside(const PursuitInput *input, const State *root, State *state)
{
    const Vertex from = state->at[state->mover];
    const Moves moves = pursuit_moves(input, state->mover, from);
    const State before = *state;
    bool is_found = false;
    for (uint32_t i = 0; i < moves.count; i++) {
        const State next = pursuit_after(input, before, moves.to[i]);
        State returned = *root;
        returned.at[before.mover] = moves.to[i];
        if (pursuit_is_capture(input, &next) || pursuit_is_capture(input, &returned))
            continue;
        *state = next;
        is_found = true;
        if ((moves.to[i] == from) == (input->hunters > 1))
            break;
    }
    return is_found;
}

/* Writes a line of play that returns to line[0], and counts its moves; 0 if it finds none. */
static int find_loop(const PursuitInput *input, State *line)
{
    if (pursuit_is_capture(input, &line[0]))
        return 0;
    int moves = 0;
    do {
        State state = line[moves];
        if (moves > input->hunters)
            state = pursuit_after(input, state, line[0].at[state.mover]);
        else if (!step_aside(input, &line[0], &state))
            return 0;
        line[++moves] = state;
    } while (pursuit_id(input, &line[moves]) != pursuit_id(input, &line[0]));
    return moves;
}

static void open_lesson(const Course *course)
{
    Pursuit *frame = course->frame;
    frame->line = NEW(course->trace->arena, State, 2 * PURSUIT_MAX_PLAYERS + 1);
    frame->state = frame->line[0] = sample_state(course);
    frame->loop = find_loop(course->input, frame->line);
    step(course->trace, PURSUIT_START, NO_SUBJECT);
    while (frame->played < frame->loop) {
        frame->before = frame->state;
        frame->state = frame->line[++frame->played];
        show(course, frame->played < frame->loop ? PURSUIT_BRANCH : PURSUIT_LOOP);
    }
    step(course->trace, PURSUIT_EMPTY, NO_SUBJECT);
    show(course, PURSUIT_SAMPLE);
}

static void make_move(const Course *course)
{
    Pursuit *frame = course->frame;
    frame->choice = pursuit_choose_move(course->input, frame, &frame->state);
    frame->before = frame->state;
    frame->state = pursuit_after(course->input, frame->state, frame->choice.to);
    trace_poll(course->trace);
}

static bool has_come_back(const Course *course)
{
    const Pursuit *frame = course->frame;
    for (int i = 0; i < frame->played; i++)
        if (pursuit_id(course->input, &frame->line[i]) == pursuit_id(course->input, &frame->state))
            return true;
    return false;
}

static void chase(const Course *course)
{
    Pursuit *frame = course->frame;
    while (!pursuit_is_capture(course->input, &frame->state) && !has_come_back(course)) {
        if (frame->played == MOST_MOVES_SHOWN) {
            show(course, PURSUIT_FOLD);
            while (frame->turns != LENGTH_INFINITE &&
                   !pursuit_is_capture(course->input, &frame->state))
                make_move(course);
            return;
        }
        trace_enter(course->trace);
        show(course, PURSUIT_PONDER);
        make_move(course);
        frame->line[++frame->played] = frame->state;
        show(course, PURSUIT_MOVE);
        trace_leave(course->trace);
    }
}

void pursuit_run(Trace *trace, const void *given)
{
    const PursuitInput *input = given;
    Pursuit *frame = trace_frame(trace, sizeof *frame);
    const Course course = {trace, input, frame};
    const bool is_watched = trace_is_watched(trace);
    frame->method = input->method;
    if (input->method == METHOD_EITHER)
        frame->method = is_watched ? METHOD_SWEEP : METHOD_BACKWARD;
    frame->entries = NEW(trace->arena, uint32_t, input->state_count);
    if (trace_is_seen(trace))
        frame->stamps = NEW(trace->arena, uint32_t, input->state_count);

    open_lesson(&course);
    pursuit_fill(trace, input, frame, is_watched ? FILL_ALL : FILL_ENOUGH);
    frame->state = frame->line[0];
    step(trace, PURSUIT_FILLED, NO_SUBJECT);

    if (!input->has_start)
        step(trace, PURSUIT_CHOOSE, NO_SUBJECT);
    frame->start = pursuit_opening(trace, input, frame);
    frame->turns = pursuit_length(frame, pursuit_id(input, &frame->start));
    frame->line = NEW(trace->arena, State, MOST_MOVES_SHOWN + 1);
    frame->state = frame->line[frame->played = 0] = frame->start;
    show(&course, PURSUIT_PLACE);
    if (is_watched)
        chase(&course);
    show(&course, PURSUIT_DONE);
}
