#include "lessons/letters/state.h"

typedef struct {
    Trace *trace;
    const LettersInput *input;
    Letters *state;
} Search;

/* A letter that is left alone in the pile goes to whoever is next. */
static void advance(const LettersGame *game, LettersPosition *position, int choice)
{
    letters_take(game, position, choice);
    if (letters_left(game, position) == 1)
        letters_take(game, position, 0);
}

/* Only a better value displaces the best, so a tie goes to the first letter. */
static void weigh(LettersCall *call, bool is_max, LettersVerdict heard)
{
    call->heard[call->weighed++] = heard;
    if (is_max ? heard.value > call->best.value : heard.value < call->best.value)
        call->best = heard;
    else if (heard.value == call->best.value && heard.bound == BOUND_EXACT)
        call->best.bound = BOUND_EXACT;
    if (is_max)
        call->alpha = max_int64(call->alpha, call->best.value);
    else
        call->beta = min_int64(call->beta, call->best.value);
}

static LettersVerdict conclude(const Search *search, const LettersCall *call, LettersKind kind)
{
    if (search->state->records && search->state->depth < LETTERS_KEPT_LEVELS)
        search->state->records[call->node] =
            (LettersRecord){trace_stamp(search->trace), call->best};
    step(search->trace, (int)kind, call->node);
    return call->best;
}

static LettersVerdict search_node(const Search *search, const LettersPosition *position,
                                  LettersNode node, Score alpha, Score beta)
{
    Trace *trace = search->trace;
    Letters *state = search->state;
    const LettersInput *input = search->input;
    const bool is_max = letters_turn(position) == SIDE_MAX;

    LettersCall *call = &state->calls[state->depth = letters_depth(node)];
    *call = (LettersCall){node, 0, alpha, beta,
                          .best = {.value = is_max ? -SCORE_INFINITY : SCORE_INFINITY}};
    state->visited++;
    if (letters_left(input->game, position) == 0) {
        call->best = (LettersVerdict){letters_lead(position), BOUND_EXACT, node};
        return conclude(search, call, LETTERS_LEAF);
    }
    step(trace, LETTERS_ENTER, node);

    for (int choice = 0; choice < letters_choices(input); choice++) {
        if (input->prunes && call->alpha >= call->beta) {
            call->best.bound = is_max ? BOUND_AT_LEAST : BOUND_AT_MOST;
            state->cuts++;
            return conclude(search, call, LETTERS_CUT);
        }
        LettersPosition next = *position;
        advance(input->game, &next, choice);
        trace_enter(trace);
        const LettersVerdict heard =
            search_node(search, &next, letters_child(node, choice), call->alpha, call->beta);
        trace_leave(trace);

        state->depth = letters_depth(node);
        weigh(call, is_max, heard);
        step(trace, LETTERS_UPDATE, node);
    }
    return conclude(search, call, LETTERS_RETURN);
}

void letters_run(Trace *trace, const void *input)
{
    const LettersPosition *start = &((const LettersInput *)input)->start;
    const int levels = letters_height(input) + 1;
    Letters *state = trace_frame(trace, sizeof *state + (size_t)levels * sizeof(LettersCall));
    if (trace_is_watched(trace))
        state->records =
            NEW(trace->arena, LettersRecord, (size_t)1 << min_int(levels, LETTERS_KEPT_LEVELS));
    state->calls[0] = (LettersCall){LETTERS_ROOT, .alpha = -SCORE_INFINITY, .beta = SCORE_INFINITY};

    step(trace, LETTERS_START, NO_SUBJECT);
    search_node(&(Search){trace, input, state}, start, LETTERS_ROOT, -SCORE_INFINITY,
                SCORE_INFINITY);
    step(trace, LETTERS_DONE, LETTERS_ROOT);
}

LettersPosition letters_position_at(const LettersInput *input, LettersNode node)
{
    LettersPosition position = input->start;
    for (int depth = 1; depth <= letters_depth(node); depth++)
        advance(input->game, &position, (int)(letters_ancestor(node, depth) % 2));
    return position;
}

char letters_taken_for(const LettersInput *input, LettersNode node)
{
    const LettersPosition before = letters_position_at(input, node / 2);
    return letters_offer(input->game, &before, (int)(node % 2));
}

int letters_best_choice(const Moment *end)
{
    return (int)(letters_best_child(((const Letters *)end->frame)->calls) % 2);
}

const LettersCall *letters_cause_of_cut(const Moment *moment)
{
    const Letters *state = moment->frame;
    const LettersCall *cut = &state->calls[state->depth];
    const bool is_max = letters_mover(moment->input, state->depth) == SIDE_MAX;
    const LettersCall *call = cut - 1;
    while (call->best.value != (is_max ? cut->beta : cut->alpha))
        call -= 2;
    return call;
}
