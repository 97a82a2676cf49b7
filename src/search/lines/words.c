/* What is said about wins, draws and the end of the look-ahead. */
#include "search/lines/lines.h"

#include "base/language.h"

void lines_say_goal(const SearchInput *input, Text *text)
{
    text_say(text, _("%s is to move, and %d in a row wins."), input->names[SIDE_MAX],
             lines_terms(input).length);
}

void lines_say_prize(const SearchInput *input, Text *text)
{
    text_say(text,
             lines_terms(input).is_quick ? _("A win for %s scores %d plus the empty squares.")
                                         : _("A win for %s scores %d, however late it comes."),
             input->names[SIDE_MAX], LEAST_WIN);
}

void lines_say_arrival(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const Line path = search_path(moment);
    if (path.length == 0) {
        text_say(text, _("%s is MAX and wants a high score; %s is MIN and wants a low one."),
                 input->names[SIDE_MAX], input->names[SIDE_MIN]);
        return;
    }
    const SearchNode parent = search_on_path(moment, path.length - 1);
    text_say(text, _("Suppose %s plays %s."), input->names[parent.side],
             search_move_name(input, &parent, path.moves[parent.depth]).text);
}

static void say_count(const SearchInput *input, const SearchNode *leaf, Text *text)
{
    const size_t own = lines_open_to(input, &leaf->position, SIDE_MAX, text->arena)->ray_count;
    const size_t rival = lines_open_to(input, &leaf->position, SIDE_MIN, text->arena)->ray_count;
    text_say(text,
             _("The look-ahead ends here. Lines still open: %zu for %s and %zu for %s, so the "
               "board scores %zu − %zu = %s."),
             own, input->names[SIDE_MAX], rival, input->names[SIDE_MIN], own, rival,
             label_number(leaf->found.value).text);
}

static void say_score(const SearchInput *input, const SearchNode *leaf, Text *text)
{
    const int empty = input->rules->moves_to_end(input->game, &leaf->position);
    const Side mover = side_rival(leaf->side);
    const Label score = label_number(leaf->found.value);
    if (lines_are_counted(input, &leaf->position)) {
        say_count(input, leaf, text);
    } else if (leaf->found.value == 0 && empty == 0) {
        text_say(text, _("The board is full and nobody has a line: a draw, which scores 0."));
    } else if (leaf->found.value == 0) {
        text_say(text,
                 PLURAL("Nobody has a line, and the search looks only %d move ahead. So this "
                        "board scores 0, whatever may come next.",
                        "Nobody has a line, and the search looks only %d moves ahead. So this "
                        "board scores 0, whatever may come next.",
                        input->depth),
                 input->depth);
    } else {
        text_say(text, _("%s has %d in a row."), input->names[mover], lines_terms(input).length);
        if (empty == 0 || !lines_terms(input).is_quick)
            text_say(text, _("A win for %s scores %s."), side_name(mover), score.text);
        else
            text_say(text,
                     PLURAL("A win for %s with %d square still empty scores %s.",
                            "A win for %s with %d squares still empty scores %s.", empty),
                     side_name(mover), empty, score.text);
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
        text_say(text, _("That is a win for %s."), input->names[winner]);
    else if (bound == BOUND_EXACT && value == 0)
        text_say(text,
                 search_sees_the_end(input) ? _("That is a draw.") : _("No win is in sight."));
}

void lines_say_done(const Moment *moment, Text *text)
{
    const SearchInput *input = moment->input;
    const Verdict *result = search_result(moment);
    const int64_t visited = search_tally(moment)->visited;
    const int overlooked = lines_overlooked_reply(moment);
    text_say(text,
             result->value < 0 ? _("%s plays %s, the first move worth %s; none does better.")
                               : _("%s plays %s, the first move worth %s."),
             input->names[SIDE_MAX],
             input->rules->name_move(input->game, input->start, result->best).text,
             label_number(result->value).text);
    lines_say_meaning(input, result->value, BOUND_EXACT, text);
    if (overlooked == NO_MOVE)
        text_say(text,
                 PLURAL("The search visited %s board.", "The search visited %s boards.", visited),
                 label_grouped(visited).text);
    else
        text_say(text, _("But the search never looked at the replies, and %s now wins at %s."),
                 input->names[SIDE_MIN], lines_name_reply(moment, overlooked).text);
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
