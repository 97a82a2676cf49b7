#include "backtrack/words.h"

#include "base/language.h"

Label variable_name(const Puzzle *puzzle, int variable)
{
    return puzzle->words->name_variable(puzzle, variable);
}

int widest_variable_name(const Puzzle *puzzle)
{
    int widest = 0;
    for (int variable = 0; variable < puzzle->variables; variable++)
        widest = max_int(widest, text_columns(variable_name(puzzle, variable).text));
    return widest;
}

Label choice_name(const Puzzle *puzzle, Choice choice)
{
    if (puzzle->words->name_choice)
        return puzzle->words->name_choice(choice);
    return label("%s=%s", variable_name(puzzle, choice.variable).text,
                 value_name(choice.value).text);
}

Label value_names(ValueSet values, const char *between)
{
    Label names = {""};
    for (; values; values &= values - 1)
        names = label("%s%s%s", names.text, names.text[0] ? between : "",
                      value_name(__builtin_ctz(values)).text);
    return names;
}

const char *choice_names(const Puzzle *puzzle, const Assignment *choices, int first, Arena *arena)
{
    Text names = text_new(arena);
    for (int i = first; i < choices->count; i++)
        text_say(&names, "%s", choice_name(puzzle, choice_at(choices, i)).text);
    return names.chars;
}

const char *puzzle_sentence(const Puzzle *puzzle, Sentence sentence)
{
    const char *own = puzzle->words->sentences[sentence];
    return _(own ? own : general_sentences[sentence]);
}

/* The compiler cannot check a format from a table, so the tests do. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
void puzzle_say(const Puzzle *puzzle, Text *text, Sentence sentence, Label first, Label second)
{
    text_say(text, puzzle_sentence(puzzle, sentence), first.text, second.text);
}
#pragma GCC diagnostic pop

void say_of_choice(const Puzzle *puzzle, Text *text, Sentence sentence, Choice choice)
{
    puzzle_say(puzzle, text, sentence, choice_name(puzzle, choice), (Label){""});
}

void say_of_variable(const Puzzle *puzzle, Text *text, Sentence sentence, int variable)
{
    puzzle_say(puzzle, text, sentence, variable_name(puzzle, variable), (Label){""});
}

void say_plainly(const Puzzle *puzzle, Text *text, Sentence sentence)
{
    puzzle_say(puzzle, text, sentence, (Label){""}, (Label){""});
}

static void say_place(const Puzzle *puzzle, const Assignment *standing, Text *text)
{
    say_of_choice(puzzle, text, standing->count == 1 ? SAY_PLACED_FIRST : SAY_PLACED,
                  last_choice(standing));
    if (standing->count < puzzle->variables)
        say_of_variable(puzzle, text, SAY_WHAT_NEXT, first_open_variable(standing));
    else
        say_plainly(puzzle, text, SAY_WAS_LAST);
}

static void say_strikes(const Situation *now, Text *text)
{
    const Puzzle *puzzle = now->puzzle;
    const Choice placed = last_choice(&now->shown);
    int struck = 0;
    for (int i = 0; i < puzzle->variables * puzzle->values; i++)
        struck += is_just_struck(now, (Choice){i / puzzle->values, i % puzzle->values});
    puzzle_say(puzzle, text, SAY_FIRST_LEFT, variable_name(puzzle, placed.variable),
               value_name(placed.value));
    if (now->shown.count == puzzle->variables)
        say_plainly(puzzle, text, SAY_WAS_LAST);
    else if (struck == 0)
        text_say(text, _("No other choice has to be removed."));
    else
        text_say(text,
                 PLURAL("We remove %d other choice that conflicts with it.",
                        "We remove %d other choices that conflict with it.", struck),
                 struck);
}

static void say_pick(const Puzzle *puzzle, const Assignment *standing, int variable, Text *text)
{
    const int left = puzzle_count_left(puzzle, standing, variable);
    puzzle_say(puzzle, text, SAY_PICKED, variable_name(puzzle, variable), label_number(left));
    text_say(text, left == 1 ? _("So we do not have to guess.")
                             : _("Fewer choices mean fewer branches to search."));
}

static void say_take_back(const Puzzle *puzzle, Choice choice, Text *text)
{
    say_of_choice(puzzle, text, SAY_TAKEN_BACK, choice);
    if (looks_ahead(puzzle))
        text_say(text, _("The choices that it removed are possible again."));
    else
        puzzle_say(puzzle, text, choice.value + 1 < puzzle->values ? SAY_GO_ON : SAY_NO_VALUE_LEFT,
                   variable_name(puzzle, choice.variable), value_name(choice.value + 1));
}

static void say_dead_end(const Puzzle *puzzle, const Assignment *standing, int variable, Text *text)
{
    if (standing->count == puzzle->given.count) {
        say_of_variable(puzzle, text, SAY_EXHAUSTED, variable);
        return;
    }
    const bool had_a_value =
        puzzle_next_value(puzzle, standing, (Choice){variable, 0}) < puzzle->values;
    say_of_variable(puzzle, text, had_a_value ? SAY_ALL_TRIED : SAY_ALL_RULED_OUT, variable);
    say_of_choice(puzzle, text, SAY_GO_BACK, last_choice(standing));
}

static void say_solution(const Puzzle *puzzle, int64_t number, Text *text)
{
    say_plainly(puzzle, text, SAY_SOLVED);
    if (puzzle->finds_all)
        text_say(text, _("That is solution %s. To find the rest, we go back as from a dead end."),
                 label_grouped(number).text);
    else
        text_say(text, _("We want only one solution, so the search stops."));
}

static void say_done(const Moment *end, Text *text)
{
    const Puzzle *puzzle = end->input;
    const BacktrackState *state = end->frame;
    if (state->solutions == 0)
        text_say(text,
                 _("Every branch came to a dead end, which proves that there is no solution."));
    else if (puzzle->finds_all)
        text_say(text,
                 PLURAL("The search found %s solution, which the picture shows.",
                        "The search found %s solutions; the picture shows the first.",
                        state->solutions),
                 label_grouped(state->solutions).text);
    else
        text_say(text, _("This is the first solution that the search finds."));
    text_say(text, _("Placements: %s; taken back: %s."), label_grouped(state->placed).text,
             label_grouped(count_taken_back(puzzle, state)).text);
}

void backtrack_narrate(const Moment *moment, Text *text)
{
    const Puzzle *puzzle = moment->input;
    const BacktrackState *state = moment->frame;
    const Assignment *standing = &state->standing;
    const Choice choice = subject_choice(moment->subject);
    const Situation now = situation_at(moment);
    switch (now.kind) {
    case BACKTRACK_START:
    case BACKTRACK_PLAY:
    case BACKTRACK_POSED:
    case BACKTRACK_ASKED:
        puzzle->words->say_problem(puzzle, text);
        say_plainly(puzzle, text, (Sentence)(SAY_PLAN_PLAIN + (int)puzzle->strategy));
        break;
    case BACKTRACK_CONFLICT:
        puzzle->words->say_conflict(
            puzzle, choice, choice_at(standing, puzzle_conflict(puzzle, standing, choice)), text);
        say_plainly(puzzle, text,
                    standing->count < puzzle->variables - 1 ? SAY_HOPELESS : SAY_HOPELESS_AT_LAST);
        break;
    case BACKTRACK_PLACE:
        if (looks_ahead(puzzle))
            say_strikes(&now, text);
        else
            say_place(puzzle, standing, text);
        break;
    case BACKTRACK_PICK:
        say_pick(puzzle, standing, now.variable, text);
        break;
    case BACKTRACK_WIPE_OUT:
        puzzle_say(puzzle, text, SAY_WIPED_OUT, variable_name(puzzle, now.variable),
                   choice_name(puzzle, last_choice(standing)));
        text_say(text, now.variable == first_open_variable(standing)
                           ? _("We do not need to go deeper.")
                           : _("Plain backtracking would see this only later."));
        break;
    case BACKTRACK_DEAD_END:
        say_dead_end(puzzle, standing, now.variable, text);
        break;
    case BACKTRACK_TAKE_BACK:
        say_take_back(puzzle, choice, text);
        break;
    case BACKTRACK_SOLUTION:
        say_solution(puzzle, state->solutions, text);
        break;
    case BACKTRACK_DONE:
        (puzzle->words->say_done ? puzzle->words->say_done : say_done)(moment, text);
        break;
    }
}
