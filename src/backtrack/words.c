#include "backtrack/state.h"

#include "base/language.h"

/* The compiler cannot check a format from a table, so the tests do. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
void puzzle_say(const Puzzle *puzzle, Text *text, Sentence sentence, Label first, Label second)
{
    text_say(text, _(puzzle->words->sentences[sentence]), first.text, second.text);
}
#pragma GCC diagnostic pop

void say_of_choice(const Puzzle *puzzle, Text *text, Sentence sentence, Choice choice)
{
    puzzle_say(puzzle, text, sentence, puzzle->words->name_choice(choice), (Label){""});
}

void say_of_variable(const Puzzle *puzzle, Text *text, Sentence sentence, int variable)
{
    puzzle_say(puzzle, text, sentence, puzzle->words->name_variable(variable), (Label){""});
}

void say_plainly(const Puzzle *puzzle, Text *text, Sentence sentence)
{
    puzzle_say(puzzle, text, sentence, (Label){""}, (Label){""});
}

static void say_place(const Puzzle *puzzle, const Assignment *standing, Text *text)
{
    say_of_choice(puzzle, text, standing->count == 1 ? SAY_PLACED_FIRST : SAY_PLACED,
                  last_choice(standing));
    say_of_variable(puzzle, text,
                    standing->count < puzzle->variables ? SAY_WHAT_NEXT : SAY_WAS_LAST,
                    first_open_variable(standing));
}

static void say_dead_end(const Puzzle *puzzle, const Assignment *standing, Text *text)
{
    const int variable = first_open_variable(standing);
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
        text_say(text, _("One solution is all that we want, so every call returns at once."));
}

void backtrack_narrate(const Moment *moment, Text *text)
{
    const Puzzle *puzzle = moment->input;
    const BacktrackState *state = moment->frame;
    const Assignment *standing = &state->standing;
    const Choice choice = subject_choice(moment->subject);
    switch ((BacktrackKind)moment->kind) {
    case BACKTRACK_START:
    case BACKTRACK_PLAY:
    case BACKTRACK_POSED:
        puzzle->words->say_start(puzzle, text);
        break;
    case BACKTRACK_CONFLICT:
        puzzle->words->say_conflict(
            choice, choice_at(standing, puzzle_conflict(puzzle, standing, choice)), text);
        say_plainly(puzzle, text,
                    standing->count < puzzle->variables - 1 ? SAY_HOPELESS : SAY_HOPELESS_AT_LAST);
        break;
    case BACKTRACK_PLACE:
        say_place(puzzle, standing, text);
        break;
    case BACKTRACK_DEAD_END:
        say_dead_end(puzzle, standing, text);
        break;
    case BACKTRACK_TAKE_BACK:
        say_of_choice(puzzle, text, SAY_TAKEN_BACK, choice);
        puzzle_say(puzzle, text, choice.value + 1 < puzzle->values ? SAY_GO_ON : SAY_NO_VALUE_LEFT,
                   puzzle->words->name_variable(choice.variable), value_name(choice.value + 1));
        break;
    case BACKTRACK_SOLUTION:
        say_solution(puzzle, state->solutions, text);
        break;
    case BACKTRACK_DONE:
        puzzle->words->say_done(moment, text);
        break;
    }
}
