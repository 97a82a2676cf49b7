/* What only the game can say. Each adds whole sentences; the search says the rest. */
#ifndef SEARCH_GAME_WORDS_H
#define SEARCH_GAME_WORDS_H

#include "engine/tutor.h"
#include "search/state.h"

/* What a search from some position advises. */
typedef struct {
    Label move;
    Score value; /* to the user, who wants it high */
    int depth;   /* how far it looked */
    bool sees_the_end;
} Advice;

/* How a game is talked about in play. Every value is the user's, as in an Advice. */
typedef struct {
    void (*hint)(const Moment *play, Advice best, Text *text);
    /* For a move that is worth only `value`. It may find that there is nothing to say. */
    void (*criticise)(const Moment *play, Advice best, Score value, Text *text);
    void (*conclude)(const Moment *play, Advice at_opening, Score value, Text *text);
} Commentary;

typedef struct GameWords {
    /* The whole problem line of minimax and alpha-beta; and its first half, for other methods. */
    void (*state_problem)(const SearchInput *input, Text *text);
    void (*say_goal)(const SearchInput *input, Text *text);
    void (*say_start)(const Moment *moment, Text *text);
    /* Optional: how the search came to the current node, which has moves. */
    void (*say_arrival)(const Moment *moment, Text *text);
    void (*say_leaf)(const Moment *moment, Text *text);
    /* Optional: what a value means, if it means anything. */
    void (*say_meaning)(const SearchInput *input, Score value, Bound bound, Text *text);
    void (*say_done)(const Moment *moment, Text *text);
    void (*explain_leaf)(const Moment *moment, const SearchNode *leaf, Explanation *explanation);

    /* In play; `here` is where the game stands. */
    void (*ask_move)(const Moment *play, const SearchNode *here, Text *text);
    bool (*read_move)(const Moment *play, const SearchNode *here, const char *typed, int *move,
                      Error *error);
    void (*tell_move)(const Moment *play, const SearchNode *here, int move, Text *story);
    /* The keys that make the lesson start here. */
    void (*write_keys)(const Moment *play, const SearchNode *here, Reasoning *reasoning);
    const Commentary *commentary;
} GameWords;

static inline Side search_user(const Moment *play)
{
    return ((const SearchState *)play->frame)->user;
}

/* A value to the user as the picture shows it, which is from the side of MAX. */
Label search_shown_value(const Moment *play, Score users_value);

/* For a game that ends at a number, which MAX wants high and MIN low. */
extern const Commentary commentary_on_values;

/* For one that is won, drawn or lost, and may be too long to search to its end. */
extern const Commentary commentary_on_outcomes;

#endif
