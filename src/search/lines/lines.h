/*
 * All that the games which are won by a line of marks have in common. Their Rules give `in_a_row`,
 * their players take turns, MAX starts the search, and the second player's mark is a ring.
 */
#ifndef SEARCH_LINES_LINES_H
#define SEARCH_LINES_LINES_H

#include "search/figure.h"
#include "search/game_words.h"

#define OVERLOOKED_REPLY FIRST_OWN_SUBJECT

static inline InARow lines_terms(const SearchInput *input)
{
    return input->rules->in_a_row(input->game);
}

static inline bool lines_is_won(const SearchInput *input, const void *position)
{
    return is_a_win(input->rules->score(input->game, position));
}

/* Whether the search may stop at a board and count its open lines. */
static inline bool lines_are_estimated(const SearchInput *input)
{
    return lines_terms(input).counts_lines && !search_sees_the_end(input);
}

/* Whether the score of this leaf is a count of its open lines. */
bool lines_are_counted(const SearchInput *input, const void *leaf);

/* The board, with a ray along each line that holds no mark of the side's rival. */
BoardPicture *lines_open_to(const SearchInput *input, const void *position, Side side,
                            Arena *arena);

int lines_count_open(const SearchInput *input, const void *position, Side side, Arena *arena);

/* The reply to the chosen move that wins at once, unforeseen by the search; or NO_MOVE. */
int lines_overlooked_reply(const Moment *end);
Label lines_name_reply(const Moment *end, int reply);

/* "Suppose X plays square 1,3." */
void lines_say_supposed(const SearchInput *input, const SearchNode *node, int move, Text *text);

/* For GameWords. */
void lines_say_goal(const SearchInput *input, Text *text);
void lines_say_start(const Moment *moment, Text *text);
void lines_say_arrival(const Moment *moment, Text *text);
void lines_say_leaf(const Moment *moment, Text *text);
void lines_say_meaning(const SearchInput *input, Score value, Bound bound, Text *text);
void lines_say_done(const Moment *moment, Text *text);
void lines_explain_leaf(const Moment *moment, const SearchNode *leaf, Explanation *explanation);
void lines_tell_move(const Moment *play, const SearchNode *here, int move, Text *story);

#define LINES_WORDS                                                                                \
    .say_goal = lines_say_goal, .say_start = lines_say_start, .say_arrival = lines_say_arrival,    \
    .say_leaf = lines_say_leaf, .say_meaning = lines_say_meaning, .say_done = lines_say_done,      \
    .explain_leaf = lines_explain_leaf, .tell_move = lines_tell_move,                              \
    .commentary = &commentary_on_outcomes

/* For the Lesson and its Tutor. */
void lines_measure(const Moment *moment, Gauges *gauges);
void lines_explain(const Moment *moment, Subject subject, Explanation *explanation);
Label lines_cost(const Moment *moment);

/* For the Illustrator. The game begins the sheet's problem by saying how it is played. */
extern const SearchStyle lines_style;
void lines_depict(const Moment *moment, const void *layout, Figure *figure);
bool lines_pose(const Moment *end, Sheet *sheet, Error *error);

/* For a test on the screen: what a move does to the estimate, and how fast the tree grows. */
void lines_ask_blocked(const Moment *end, Sheet *sheet);
void lines_ask_growth(const Moment *end, Sheet *sheet);

#define LINES_SYMBOLS(mark)                                                                        \
    {N_("the move that made this board"), .ink = {ROLE_FIRST, .is_solid = true}, .sign = (mark)},  \
    {                                                                                              \
        N_("part of a winning line"), .ink = {ROLE_GOOD, .is_solid = true}, .sign = (mark)         \
    }

#endif
