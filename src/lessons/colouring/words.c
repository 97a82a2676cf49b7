#include "base/language.h"
#include "lessons/colouring/colouring.h"

static Label name_vertex(const Puzzle *puzzle, int vertex)
{
    return label("%s", graph_of(puzzle)->vertices.items[vertex]);
}

static void say_problem(const Puzzle *puzzle, Text *text)
{
    const int colours = puzzle->values;
    text_say(text,
             puzzle->finds_all
                 ? PLURAL("In how many ways can %d colour keep all neighbours apart?",
                          "In how many ways can %d colours keep all neighbours apart?", colours)
                 : PLURAL("Is %d colour enough, if no edge may join two vertices of one colour?",
                          "Are %d colours enough, if no edge may join two vertices of one colour?",
                          colours),
             colours);
}

static void say_conflict(const Puzzle *puzzle, Choice choice, Choice earlier, Text *text)
{
    text_say(text, _("%s cannot have colour %d, since its neighbour %s has it."),
             name_vertex(puzzle, choice.variable).text, choice.value + 1,
             name_vertex(puzzle, earlier.variable).text);
}

const PuzzleWords colouring_words = {
    name_vertex,
    say_problem,
    say_conflict,
    .sentences =
        {
            [SAY_PLAN_PLAIN] =
                N_("We take the vertices in order, and at a dead end take the latest colour back."),
            [SAY_PLACED] = N_("No neighbour has that colour, so we place %s."),
            [SAY_WHAT_NEXT] = N_("Does that leave a colour for %s?"),
            [SAY_ALL_RULED_OUT] =
                N_("The neighbours of %s have all the colours between them: a dead end."),
            [SAY_GO_ON] = N_("%s goes on where it left off, at colour %s."),
            [SAY_NO_VALUE_LEFT] = N_("That was the last colour for %s."),
            [SAY_PICKED] =
                N_("%s comes next, as the first vertex with the fewest colours left: %s."),
            [SAY_FIRST_LEFT] = N_("%s gets colour %s, the first that is still left to it."),
            [SAY_WIPED_OUT] = N_("%s has no colour left, so %s cannot lead to a solution."),
            [SAY_SOLVED] = N_("Every vertex has a colour, and no edge joins two of the same."),
            [ASK_WIPES_OUT] =
                N_("The search places %s next. Will some vertex then have no colour left?"),
            [ASK_PICK] = N_("Which vertex does the search colour next?"),
            [ASK_VALUE] = N_("Which colour does %s get? For any other vertex, type NAME=COLOUR."),
            [WHY_LEFT] = N_("%s has no colour yet. Its neighbours leave it these: %s."),
            [WHY_ROOT] = N_("The root of the tree is the graph without colours. Each level below "
                            "it colours one more vertex."),
        },
};
