/*
 * The referee of a lesson that can be played. The keyboard and the judge use the same one.
 * A position is the game's own type; undo plays the moves again from the beginning.
 */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "engine/trace.h"
#include "input/settings.h"

typedef struct {
    Label text;         /* as it is shown, and as it may be typed */
    int64_t numbers[2]; /* the game's own meaning */
    Subject subject;    /* lit in the picture while the move is considered */
} Move;

enum { TURN_MAX_CHOICES = 1024 };

typedef struct {
    bool is_over;
    int side;      /* to move: an index into Game.sides */
    Text words;    /* what that side is asked; or, when it is over, how it ended */
    Move *choices; /* for the arrow keys; any other legal move can still be typed */
    size_t count;
} Turn;

/* Choices past TURN_MAX_CHOICES are left out. */
void turn_offer(Turn *turn, Move move);

typedef struct {
    const void *input;
    const void *studied; /* the last frame of Game.study */
    int user;            /* the side that is not the computer's */
    Poll poll;           /* for a long search */
} Opening;

/* A run of the lesson that shows why a move was made. */
typedef struct {
    Settings changes; /* to the scene's keys; an empty value takes a key away */
    Subject subject;  /* it opens at the first step about this, or else at step 0 */
    uint32_t kinds;   /* optional: and of one of these kinds */
    const char *note; /* optional: how to read it, if the computer does not just move first */
} Reasoning;

void reasoning_set(Reasoning *reasoning, const char *key, const char *value);
void reasoning_set_number(Reasoning *reasoning, const char *key, int64_t number);

typedef struct Game {
    /* What the user can be: "X", "the fugitive". A puzzle has only the first. */
    const char *sides[2];
    /* Optional: run once, unwatched, to fill tables for all matches on this input. */
    Algorithm *study;

    void *(*begin)(const Opening *opening, Arena *arena);
    void (*turn)(const void *position, Turn *turn);
    /* Explains a move that cannot be made. */
    bool (*read)(const void *position, const char *typed, Move *move, Error *error);
    /* Tells the move in a sentence: "You take 2.", "The computer takes 1." */
    void (*apply)(void *position, const Move *move, Text *story);

    /* The hint. Like `reply`, it is false only if the poll cancelled it. */
    bool (*best)(const void *position, Move *move, Text *why);
    /* Optional: the computer's move, where the lesson's algorithm is not the best. */
    bool (*reply)(const void *position, Move *move);
    /* Says what the move throws away, and the better one; nothing if it is as good as any. */
    void (*criticise)(const void *position, const Move *move, Text *criticism);
    /* For the move that the computer makes here. A puzzle, where it makes none, needs none. */
    void (*reason)(const void *position, Reasoning *reasoning);

    /* What the lesson's view is to draw. */
    Moment (*picture)(const void *position);
} Game;

/* How an online lesson is played: the user types its input, an item at a time. */
typedef struct Feed {
    const char *asks;    /* short: "The next car arrives at minute" */
    const char *keys[2]; /* those that grow, from nothing */
    bool takes_names;    /* an item may begin with any letter */
    /* What an item adds to each key; explains anything that is not exactly one item. */
    bool (*split)(const char *typed, Label parts[2], Error *error);
    /* The hint: an item that would show something. Before the first, `now` is a step 0. */
    void (*suggest)(const Moment *now, Label *item, Text *why);
    uint32_t ending; /* the kinds of step that come only because the input has ended */
} Feed;

#endif
