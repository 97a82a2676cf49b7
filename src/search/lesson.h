/* What a game gets from the search: the parts of its Lesson, its Tutor and its Game. */
#ifndef SEARCH_LESSON_H
#define SEARCH_LESSON_H

#include "engine/lesson.h"
#include "search/game_words.h"

/* An input that searches to the end, and is played from where the search starts. */
SearchInput *search_input_new(const Rules *rules, const GameWords *words, const void *game,
                              const void *start, Arena *arena);

void search_run(Trace *trace, const void *input);
void search_solve(Trace *trace, const void *input);
/* Blames the key `depth` if the search would pass its `most_nodes`. */
bool search_check_cost(const void *input, Poll poll, Error *error);
const CodeLine *search_outline(const Moment *moment);
Listing search_listing(const void *input);
void search_narrate(const Moment *moment, Text *text);
/* α, β and v; the lesson adds its counts. */
void search_measure(const Moment *moment, Gauges *gauges);

#define SEARCH_LESSON                                                                              \
    .check_cost = search_check_cost, .run = search_run, .solve = search_solve,                     \
    .outline = search_outline, .listing = search_listing, .narrate = search_narrate

#define SEARCH_DECISIONS                                                                           \
    (AT(SEARCH_ENTER) | AT(SEARCH_LEAF) | AT(SEARCH_UPDATE) | AT(SEARCH_CUT) | AT(SEARCH_RETURN))

bool search_ask(const Moment *settled, Question *question);
void search_explain(const Moment *moment, Subject subject, Explanation *explanation);
/* The same search with pruning, or without. */
Label search_contrast_pruning(const void *input);

void search_study(Trace *trace, const void *input);
void *search_begin(const Opening *opening, Arena *arena);
void search_turn(const void *position, Turn *turn);
bool search_read(const void *position, const char *typed, Move *move, Error *error);
void search_apply(void *position, const Move *move, Text *story);
bool search_hint(const void *position, Move *move, Text *why);
bool search_reply(const void *position, Move *move);
void search_criticise(const void *position, const Move *move, Text *criticism);
void search_reason(const void *position, Reasoning *reasoning);
Moment search_picture(const void *position);

/* Given what the two players are called. */
#define SEARCH_GAME(...)                                                                           \
    {                                                                                              \
        {__VA_ARGS__}, search_study, search_begin, search_turn, search_read, search_apply,         \
            search_hint, search_reply, search_criticise, search_reason, search_picture,            \
    }

/* The same search with nobody watching, for `solve` and for play; and the limit on its size. */

typedef struct {
    Tally tally;
    Verdict root; /* its value, best move and ending */
} Solution;

/* PASS_STOPPED if it would visit more than `most_nodes`. */
PassEnd search_quickly(const SearchInput *input, Poll poll, Solution *solution);

/* Whether the tree would stay within `most` nodes even if nobody won and nothing were pruned. */
bool search_is_surely_within(const SearchInput *input, int64_t most);

/* The greatest depth, up to that of the input, at which it would. */
int search_safe_depth(const SearchInput *input, int64_t most);

#endif
