#include "search/game_words.h"

#include "base/language.h"

Label search_shown_value(const Moment *play, Score users_value)
{
    return score_label(play->input, own_value(search_user(play), users_value));
}

static void hint_at_value(const Moment *play, Advice best, Text *text)
{
    text_say(text,
             search_user(play) == SIDE_MAX
                 ? _("Play move %s: whatever the computer does, the game ends at %s or more.")
                 : _("Play move %s: whatever the computer does, the game ends at %s or less."),
             best.move.text, search_shown_value(play, best.value).text);
}

static void criticise_value(const Moment *play, Advice best, Score value, Text *text)
{
    text_say(text, _("That move lets the computer force %s; move %s would have made sure of %s."),
             search_shown_value(play, value).text, best.move.text,
             search_shown_value(play, best.value).text);
}

static void conclude_at_value(const Moment *play, Advice at_opening, Score value, Text *text)
{
    if (value == at_opening.value)
        text_say(text, _("The game ends at %s, the best that you could force."),
                 search_shown_value(play, value).text);
    else
        text_say(text, _("The game ends at %s; you could have forced %s."),
                 search_shown_value(play, value).text,
                 search_shown_value(play, at_opening.value).text);
}

const Commentary commentary_on_values = {hint_at_value, criticise_value, conclude_at_value};

typedef enum { LOSS, DRAW, WIN } Ending;

static Ending ending_of(Score value)
{
    return !is_a_win(value) ? DRAW : value > 0 ? WIN : LOSS;
}

static void hint_at_outcome(const Moment *play, Advice best, Text *text)
{
    (void)play;
    const char *move = best.move.text;
    if (ending_of(best.value) == WIN)
        text_say(text, _("Play %s: it wins, whatever the computer does."), move);
    else if (ending_of(best.value) == LOSS)
        text_say(
            text,
            _("Play %s: every move loses against best play, but this one gives the longest game."),
            move);
    else if (best.sees_the_end)
        text_say(text, _("Play %s: it makes sure of a draw, and no move can force a win."), move);
    else
        text_say(text,
                 PLURAL("Play %s: it is safe for %d move. The search cannot see the end.",
                        "Play %s: it is safe for %d moves. The search cannot see the end.",
                        best.depth),
                 move, best.depth);
}

static void criticise_outcome(const Moment *play, Advice best, Score value, Text *text)
{
    const char *rival = player_name(play->input, side_rival(search_user(play)));
    const char *move = best.move.text;
    const Ending due = ending_of(best.value);
    if (ending_of(value) == due)
        return;
    if (due == WIN && ending_of(value) == LOSS)
        text_say(text, _("That move can lose, but %s would have won."), move);
    else if (due == WIN && best.sees_the_end)
        text_say(text, _("That move misses a win; %s would have won."), move);
    else if (due == WIN)
        text_say(text,
                 PLURAL("%s would have forced a win within %d move; that move does not.",
                        "%s would have forced a win within %d moves; that move does not.",
                        best.depth),
                 move, best.depth);
    else if (best.sees_the_end)
        text_say(text, _("That is a mistake: %s can now force a win. %s would have kept a draw."),
                 rival, move);
    else
        text_say(text,
                 PLURAL("%s can now force a win. %s was safe for %d move.",
                        "%s can now force a win. %s was safe for %d moves.", best.depth),
                 rival, move, best.depth);
}

static void conclude_with_outcome(const Moment *play, Advice at_opening, Score value, Text *text)
{
    (void)play;
    const Ending ending = ending_of(value);
    const Ending due = ending_of(at_opening.value);
    text_say(text, ending == WIN    ? _("You win!")
                   : ending == LOSS ? _("The computer wins.")
                                    : _("It is a draw."));
    if (due == DRAW && !at_opening.sees_the_end)
        text_say(text,
                 PLURAL("Neither side could force a win in the first %d move.",
                        "Neither side could force a win in the first %d moves.", at_opening.depth),
                 at_opening.depth);
    else if (ending < due)
        text_say(text, due == WIN ? _("You could have forced a win.")
                                  : _("You could have forced a draw."));
    else if (ending > due)
        text_say(text, due == LOSS ? _("Looking further, the computer could have forced a win.")
                                   : _("Looking further, the computer could have forced a draw."));
    else
        text_say(text, due == LOSS ? _("The computer could force that from the start.")
                                   : _("That is the best that you could force."));
}

const Commentary commentary_on_outcomes = {hint_at_outcome, criticise_outcome,
                                           conclude_with_outcome};
