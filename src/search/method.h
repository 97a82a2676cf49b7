/*
 * A search besides minimax and alpha-beta. It works on any game whose Rules give what it needs.
 * Whatever it leaves NULL is done as for alpha-beta, whose frame it must then have.
 */
#ifndef SEARCH_METHOD_H
#define SEARCH_METHOD_H

#include "engine/tutor.h"
#include "figure/figure.h"
#include "search/state.h"

typedef struct Method {
    const char *name; /* as the key `search` has it */
    /* Fails, with the reason, if it has no meaning for this game. */
    bool (*suits)(const SearchInput *input, Error *error);
    Algorithm *run;
    /* For play and for `solve`; PASS_STOPPED past the limit. Without it, `run` is run unwatched. */
    PassEnd (*solve)(const SearchInput *input, Poll poll, Solution *solution);
    bool (*can_step)(const SearchInput *input, Error *error);
    bool finds_no_value;
    bool stops_short; /* some of its values come from looking less far than the input's depth */

    /* Marked with N_(): it follows the game's goal in the problem line. */
    const char *task;
    const CodeLine *(*outline)(const Moment *moment);
    Listing (*listing)(const void *input);
    void (*narrate)(const Moment *moment, Text *text);
    void (*measure)(const Moment *moment, Gauges *gauges);
    void (*report)(const Moment *end, Result *result); /* after the game's own results */
    bool (*ask)(const Moment *settled, Question *question);
    void (*explain)(const Moment *moment, Subject subject, Explanation *explanation);
    const Illustrator *illustrator;
} Method;

extern const Method negamax_method, expectimax_method, table_method, deepening_method, mcts_method;

static inline const Method *search_method(const Moment *moment)
{
    return ((const SearchInput *)moment->input)->method;
}

/* A method keeps what else it needs at the end of the frame. */
#define SEARCH_EXTRA(Type, moment)                                                                 \
    ((const Type *)((const char *)(moment)->frame + (moment)->frame_size) - 1)

/* A frame with just the root's call, and `extra` bytes after it. */
SearchState *search_small_frame(Trace *trace, size_t extra);

/* Methods that look at the root's moves one by one take no more than these. */
enum { MOST_FIRST_MOVES = 25 };

/* What alpha-beta would do, for a method that only adds to it. */
void alphabeta_narrate(const Moment *moment, Text *text);
void alphabeta_measure(const Moment *moment, Gauges *gauges);
bool alphabeta_ask(const Moment *settled, Question *question);
void alphabeta_explain(const Moment *moment, Subject subject, Explanation *explanation);

/* "MAX moves at B."; that with the value that it takes there; and "7 nodes". */
void search_say_mover(const SearchInput *input, const SearchNode *node, Text *text);
void search_say_value_taken(const SearchInput *input, const SearchNode *node, Text *text);
Label search_nodes_label(int64_t nodes);

#endif
