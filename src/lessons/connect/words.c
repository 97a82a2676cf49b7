/* What only Connect Four can say, in the search and in play. */
#include "lessons/connect/connect.h"

#include "base/language.h"
#include "input/list.h"
#include "search/lesson.h"

static const Connect *game_of(const Moment *moment)
{
    return ((const SearchInput *)moment->input)->game;
}

static void state_problem(const SearchInput *input, Text *text)
{
    const int depth = search_height(input);
    text_say(text,
             PLURAL("%d in a row wins. Find the best column for %s, looking %d move ahead.",
                    "%d in a row wins. Find the best column for %s, looking %d moves ahead.",
                    depth),
             lines_terms(input).length, player_name(input, SIDE_MAX), depth);
}

static void ask_move(const Moment *play, const SearchNode *here, Text *text)
{
    (void)here;
    text_say(text, _("You need %d in a row. Which column do you play?"), game_of(play)->line);
}

bool connect_read_column(const Connect *game, Stacks stacks, Span typed, Discs *landing,
                         Error *error)
{
    int64_t column = 0;
    if (!read_number(typed, NULL, (Range){1, game->width}, &column, error))
        return fail(error, _("%s is not a column; they go from 1 to %d"), span_quote(typed).text,
                    game->width);
    *landing = connect_landing(game, stacks, (int)column - 1);
    return *landing || fail(error, _("column %d is full; choose another"), (int)column);
}

static bool read_move(const Moment *play, const SearchNode *here, const char *typed, int *move,
                      Error *error)
{
    const Stacks stacks = stacks_of(&here->position);
    Discs landing = 0;
    if (!connect_read_column(game_of(play), stacks, span_of(typed), &landing, error))
        return false;
    *move = connect_move_to(game_of(play), stacks, landing);
    return true;
}

static void write_keys(const Moment *play, const SearchNode *here, Reasoning *reasoning)
{
    Text moves = text_new(reasoning->changes.arena);
    text_add(&moves, "%s", game_of(play)->played);
    for (int depth = 1; depth <= here->depth; depth++) {
        const SearchNode node = search_on_path(play, depth);
        text_say(&moves, "%d",
                 connect_column_of(game_of(play), stacks_of(&node.position).newest) + 1);
    }
    reasoning_set(reasoning, "moves", moves.length > 0 ? moves.chars : "none");
}

const GameWords connect_words = {LINES_WORDS, .state_problem = state_problem, .ask_move = ask_move,
                                 .read_move = read_move, .write_keys = write_keys};
