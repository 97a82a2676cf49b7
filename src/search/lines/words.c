/* What is said about wins, draws and the end of the look-ahead. */
#include "search/lines/lines.h"

#include "base/language.h"

void lines_say_goal(const SearchInput *input, Text *text)
{
    text_say(text, _("%s to move; %d in a row wins."), player_name(input, SIDE_MAX),
             lines_terms(input).length);
}

void lines_say_start(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const char *mover = player_name(input, SIDE_MAX);
    text_say(text, _("The search tries each move of %s, then each reply of %s, and so on."), mover,
             player_name(input, SIDE_MIN));
    if (lines_are_estimated(input))
        text_say(text,
                 _("Where it stops, it counts the lines that each player can still complete."));
    else if (lines_terms(input).is_quick)
        text_say(text, _("Values are for %s: win+2 is a win with 2 squares still empty."), mover);
    else
        text_say(text, _("Values are for %s, and a late win is as good as an early one."), mover);
}

void lines_say_supposed(const SearchInput *input, const SearchNode *node, int move, Text *text)
{
    text_say(text,
             lines_terms(input).has_columns ? _("Suppose %s plays column %s.")
                                            : _("Suppose %s plays square %s."),
             player_name(input, node->side), search_move_name(input, node, move).text);
}

void lines_say_arrival(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const Line path = search_path(moment);
    if (path.length == 0) {
        text_say(text, _("%s is MAX and %s is MIN."), player_name(input, SIDE_MAX),
                 player_name(input, SIDE_MIN));
        return;
    }
    const SearchNode parent = search_on_path(moment, path.length - 1);
    lines_say_supposed(input, &parent, path.moves[parent.depth], text);
}

static void say_count(const SearchInput *input, const SearchNode *leaf, Text *text)
{
    const int own = lines_count_open(input, &leaf->position, SIDE_MAX, text->arena);
    const int rival = lines_count_open(input, &leaf->position, SIDE_MIN, text->arena);
    text_say(text,
             _("The search stops here. A way to win is a line with no enemy piece: %s has %d, "
               "%s has %d. The value is %d − %d = %s."),
             player_name(input, SIDE_MAX), own, player_name(input, SIDE_MIN), rival, own, rival,
             score_label(input, leaf->found.value).text);
}

static void say_score(const SearchInput *input, const SearchNode *leaf, Text *text)
{
    const int empty = input->rules->moves_to_end(input->game, &leaf->position);
    const Side mover = side_rival(leaf->side);
    const Label score = score_label(input, leaf->found.value);
    if (lines_are_counted(input, &leaf->position)) {
        say_count(input, leaf, text);
    } else if (leaf->found.value == 0 && empty == 0) {
        text_say(text, score_is_a_draw(input, 0)
                           ? _("The board is full and nobody has a line, so it is a draw.")
                           : _("The board is full and nobody has a line: a draw, worth 0."));
    } else if (leaf->found.value == 0) {
        text_say(text,
                 PLURAL("Nobody has a line, and the search looks only %d move ahead. So this "
                        "board is worth 0, even if a win is near.",
                        "Nobody has a line, and the search looks only %d moves ahead. So this "
                        "board is worth 0, even if a win is near.",
                        input->depth),
                 input->depth);
    } else {
        text_say(text, _("%s has %d in a row."), player_name(input, mover),
                 lines_terms(input).length);
        if (empty == 0 || !lines_terms(input).is_quick)
            text_say(text, _("So for %s this board has the value %s."),
                     player_name(input, SIDE_MAX), score.text);
        else
            text_say(text,
                     PLURAL("%d square is still empty, so for %s this board has the value %s.",
                            "%d squares are still empty, so for %s this board has the value %s.",
                            empty),
                     empty, player_name(input, SIDE_MAX), score.text);
    }
}

void lines_say_leaf(const Moment *moment, Text *text)
{
    const SearchNode leaf = search_current(moment);
    lines_say_arrival(moment, text);
    say_score(moment->input, &leaf, text);
}

/* A bound may leave the outcome open. */
void lines_say_meaning(const SearchInput *input, Score value, Bound bound, Text *text)
{
    const Side winner = value > 0 ? SIDE_MAX : SIDE_MIN;
    if (is_a_win(value) && bound != side_bound(side_rival(winner)))
        text_say(text, _("That is a win for %s."), player_name(input, winner));
    else if (bound == BOUND_EXACT && value == 0 && !search_sees_the_end(input) &&
             !lines_terms(input).counts_lines)
        text_say(text, _("No win is found."));
}

void lines_say_done(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const Verdict *result = search_result(moment);
    const int64_t visited = search_tally(moment)->visited;
    const int overlooked = lines_overlooked_reply(moment);
    text_say(text,
             lines_terms(input).has_columns
                 ? _("%s plays column %s: its value is %s, and no move is better.")
                 : _("%s plays square %s: its value is %s, and no move is better."),
             player_name(input, SIDE_MAX), first_move_name(input, result->best).text,
             score_label(input, result->value).text);
    lines_say_meaning(input, result->value, BOUND_EXACT, text);
    if (overlooked == NO_MOVE)
        text_say(text,
                 PLURAL("The search visited %s board.", "The search visited %s boards.", visited),
                 label_grouped(visited).text);
    else
        text_say(text, _("But the search did not look at the replies: %s now wins with move %s."),
                 player_name(input, SIDE_MIN), lines_name_reply(moment, overlooked).text);
}

void lines_explain_leaf(const Moment *moment, const SearchNode *leaf, Explanation *explanation)
{
    say_score(moment->input, leaf, &explanation->words);
}

void lines_tell_move(const Moment *play, const SearchNode *here, int move, Text *story)
{
    text_say(story,
             here->side == search_user(play) ? _("You play %s.") : _("The computer plays %s."),
             search_move_name(play->input, here, move).text);
}
