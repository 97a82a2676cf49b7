#include "lessons/pursuit/recorder.h"

enum { MOST_MOVES_SHOWN = 200 };
/* A dense graph has no open state that is worth showing, and each try reads all its moves. */
enum { MOST_TRIES_IN_A_WAVE = 100 };

Recorder pursuit_recorder(Trace *trace, const Pursuit *game)
{
    const uint32_t states = game->state_count;
    PursuitFrame *frame = trace_frame(trace, sizeof *frame);
    frame->stamps = trace_is_seen(trace) ? NEW(trace->arena, uint32_t, states) : NULL;
    Recorder recorder = {trace,          game, frame, .pace.trace = trace, .moves_of_a_look = 1,
                         .due = NO_STATE};
    if (game->method == METHOD_SWEEP)
        recorder.moves_of_a_look = game->move_count / states;
    frame->length = unknown_lengths(&recorder.pace, game);
    return recorder;
}

void pursuit_record_state(Recorder *recorder, PursuitKind kind)
{
    step(recorder->trace, (int)kind, state_subject(recorder->frame->state));
}

/* They are drawn as slices through the root of the move tree, which is also the sample state. */
void pursuit_record_tables(Recorder *recorder, PursuitKind kind)
{
    recorder->frame->state = recorder->frame->line[0];
    step(recorder->trace, (int)kind, NO_SUBJECT);
    if (kind == PURSUIT_EMPTY)
        pursuit_record_state(recorder, PURSUIT_SAMPLE);
}

static void begin_line(Recorder *recorder, State first, size_t most_moves)
{
    PursuitFrame *frame = recorder->frame;
    frame->line = NEW(recorder->trace->arena, State, most_moves + 1);
    frame->state = frame->line[frame->played = 0] = first;
}

static void extend_line(PursuitFrame *frame, State state)
{
    frame->before = frame->state;
    frame->state = frame->line[++frame->played] = state;
}

void pursuit_record_root(Recorder *recorder, State root, int loop)
{
    begin_line(recorder, root, LONGEST_LOOP);
    recorder->frame->loop = loop;
    step(recorder->trace, PURSUIT_START, NO_SUBJECT);
}

void pursuit_record_branch(Recorder *recorder, State state)
{
    extend_line(recorder->frame, state);
    pursuit_record_state(recorder,
                         state == recorder->frame->line[0] ? PURSUIT_LOOP : PURSUIT_BRANCH);
}

static void note_length(const Recorder *recorder, State state)
{
    PursuitFrame *frame = recorder->frame;
    frame->settled++;
    if (frame->length[state] > frame->longest)
        frame->longest = frame->length[state];
    if (frame->stamps)
        frame->stamps[state] = (uint32_t)trace_stamp(recorder->trace);
}

void pursuit_record_capture(Recorder *recorder, State capture)
{
    note_length(recorder, capture);
    recorder->frame->queued++;
    count_moves(&recorder->pace, 1);
}

void pursuit_record_table(Recorder *recorder, int player)
{
    const Pursuit *game = recorder->game;
    PursuitFrame *frame = recorder->frame;
    frame->sweep += player == game->fugitive;
    if (frame->sweep == game->forecast_from && !recorder->forecast.next)
        recorder->forecast = forecast_sweeps(recorder->trace, game, frame->length);
    recorder->due = forecast_first(&recorder->forecast, game, frame->sweep, player);
    frame->state = first_in_table(game, player);
    recorder->tries_left = trace_is_watched(recorder->trace) ? INT64_MAX : 0;
    step(recorder->trace, PURSUIT_TABLE, NO_SUBJECT);
}

void pursuit_record_take(Recorder *recorder, State state)
{
    PursuitFrame *frame = recorder->frame;
    if (state == FIRST_CAPTURE || frame->length[state] > frame->wave) {
        frame->wave = frame->length[state];
        frame->state = state;
        recorder->tries_left = MOST_TRIES_IN_A_WAVE;
        step(recorder->trace, PURSUIT_WAVE, NO_SUBJECT);
    }
    frame->queued--;
}

/* A fugitive's open state is worth showing only if some of its moves lose and some do not. */
static bool is_worth_showing(const Recorder *recorder, State open)
{
    const Length *length = recorder->frame->length;
    const Moves moves = moves_from(recorder->game, open);
    return is_hunters_turn(recorder->game, open) || (length[quickest(moves, length)] != INFINITE &&
                                                     length[slowest(moves, length)] == INFINITE);
}

void pursuit_record_verdict(Recorder *recorder, State state)
{
    Trace *trace = recorder->trace;
    const bool is_open = recorder->frame->length[state] == INFINITE;
    if (is_open && !is_worth_showing(recorder, state)) {
        recorder->tries_left--;
        return;
    }
    const int verdict_line = trace->source.line;
    recorder->frame->state = state;
    trace_enter(trace);
    trace->source.line = recorder->look_line;
    pursuit_record_state(recorder, PURSUIT_LOOK);
    if (is_open)
        recorder->tries_left = 0;
    else
        note_length(recorder, state);
    trace->source.line = verdict_line;
    pursuit_record_state(recorder, is_open ? PURSUIT_OPEN : PURSUIT_SETTLE);
    trace_leave(trace);
    recorder->frame->queued += is_hunters_turn(recorder->game, state);
}

void pursuit_record_start(Recorder *recorder, State start)
{
    begin_line(recorder, start, MOST_MOVES_SHOWN);
    recorder->frame->start = start;
    recorder->frame->turns = recorder->frame->length[start];
    pursuit_record_state(recorder, PURSUIT_PLACE);
}

void pursuit_record_turn(Recorder *recorder)
{
    if (recorder->frame->played < MOST_MOVES_SHOWN) {
        trace_enter(recorder->trace);
        pursuit_record_state(recorder, PURSUIT_PONDER);
    } else if (!recorder->is_folded) {
        recorder->is_folded = true;
        pursuit_record_state(recorder, PURSUIT_FOLD);
    }
}

/* Of the moves after a fold, only a capture is shown, by the last step. */
void pursuit_record_move(Recorder *recorder, State state)
{
    trace_poll(recorder->trace);
    if (!recorder->is_folded) {
        extend_line(recorder->frame, state);
        pursuit_record_state(recorder, PURSUIT_MOVE);
        trace_leave(recorder->trace);
    } else if (is_capture(recorder->game, state)) {
        recorder->frame->state = state;
    }
}
