/* What a game gets from the search: the parts of its Lesson, its Tutor and its Game. */
#ifndef SEARCH_LESSON_H
#define SEARCH_LESSON_H

#include "base/language.h"
#include "engine/lesson.h"
#include "search/game_words.h"

/* An input that searches to the end, and is played from where the search starts. */
SearchInput *search_input_new(const Rules *rules, const GameWords *words, const void *game,
                              const void *start, Arena *arena);

void search_run(Trace *trace, const void *given);
void search_solve(Trace *trace, const void *given);
/* Blames the key `depth`, or for a table `search`, if the search would pass its `most_nodes`. */
bool search_check_cost(const void *input, Poll poll, Error *error);
const CodeLine *search_outline(const Moment *moment);
Listing search_listing(const void *input);
void search_state_problem(const void *given, Text *text);
void search_narrate(const Moment *moment, Text *text);
/* α, β and v, to which the lesson adds its counts; but true if the method has given them all. */
bool search_measure(const Moment *moment, Gauges *gauges);
bool search_can_step(const void *input, Error *error);

/* False if the search only chooses a move. */
bool search_finds_value(const Moment *end);
/* What the method adds to the game's results. */
void search_report(const Moment *end, Result *result);

/* For Illustrator.choose. */
const struct Illustrator *search_illustrator(const void *input);

/* Those that other methods add to a lesson's events. */
#define METHOD_EVENTS (AT(SEARCH_HIT) | AT(SEARCH_PASS_END) | AT(SEARCH_BACK_UP))

#define SEARCH_LESSON                                                                              \
    .check_cost = search_check_cost, .can_step = search_can_step, .run = search_run,               \
    .solve = search_solve, .outline = search_outline, .listing = search_listing,                   \
    .narrate = search_narrate

/* A method decides for itself which of its steps are worth a question. */
#define SEARCH_DECISIONS (~(AT(SEARCH_START) | AT(SEARCH_PLAY)))

/* The kinds of question that are asked both about a step and about a whole run. */
#define KIND_VALUE N_("the value of a node")
#define KIND_BEST_MOVE N_("the best move")

bool search_ask(const Moment *settled, Question *question);
void search_explain(const Moment *moment, Subject subject, Explanation *explanation);
/* For Tutor.total_cost. */
double search_total_visited(const Moment *end);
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

/* PASS_STOPPED if it would visit more than `most_nodes`. */
PassEnd search_quickly(const SearchInput *input, Poll poll, Solution *solution);

/* The same below one move of the root, within a window. */
PassEnd search_move_quickly(const SearchInput *input, int move, Score alpha, Score beta, Poll poll,
                            Solution *solution);

/* The true value of one move of the root, at any cost. False if it is cancelled. */
bool search_solve_move(const SearchInput *input, int move, Poll poll, Solution *solution);

/* The leaf that best play ends at. It needs no more of the frame than `solve` leaves. */
AnyPosition search_best_ending(const Moment *end);

/* Like search_quickly(), by the input's own method. */
PassEnd search_think(const SearchInput *input, Poll poll, Solution *solution);

/* Whether the tree would stay within `most` nodes even if nobody won and nothing were pruned. */
bool search_is_surely_within(const SearchInput *input, int64_t most);

/* The greatest depth, up to that of the input, at which it would. */
int search_safe_depth(const SearchInput *input, int64_t most);

#endif
