#include "base/language.h"
#include "lessons/colouring/colouring.h"

static Label name_vertex(const Puzzle *puzzle, int vertex)
{
    return label("%s", graph_of(puzzle)->vertices.items[vertex]);
}

void colouring_state_problem(const void *input, Text *text)
{
    const Puzzle *puzzle = input;
    const int colours = puzzle->values;
    text_say(
        text,
        puzzle->finds_all
            ? PLURAL("Count the ways to colour the graph with %d colour. Neighbours must differ.",
                     "Count the ways to colour the graph with %d colours. Neighbours must differ.",
                     colours)
            : PLURAL("Colour the vertices with %d colour. Neighbours need different colours.",
                     "Colour the vertices with %d colours. Neighbours need different colours.",
                     colours),
        colours);
}

static void say_problem(const Puzzle *puzzle, Text *text)
{
    const int colours = puzzle->values;
    text_say(text,
             puzzle->finds_all
                 ? PLURAL("In how many ways can %d colour be used, if neighbours must differ?",
                          "In how many ways can %d colours be used, if neighbours must differ?",
                          colours)
                 : PLURAL("Is %d colour enough, if no edge may join two vertices of one colour?",
                          "Are %d colours enough, if no edge may join two vertices of one colour?",
                          colours),
             colours);
}

static void say_conflict(const Puzzle *puzzle, Choice choice, Choice earlier, Text *text)
{
    text_say(text, _("%s cannot have colour %d, because its neighbour %s has it."),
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
                N_("We take the vertices in order. At a dead end, we take the latest colour back."),
            [SAY_PLACED] = N_("We choose %s, because no neighbour has that colour."),
            [SAY_WHAT_NEXT] = N_("The next vertex is %s."),
            [SAY_ALL_RULED_OUT] = N_("Every colour is used by a neighbour of %s: a dead end."),
            [SAY_GO_ON] = N_("For %s, we try colour %s next."),
            [SAY_NO_VALUE_LEFT] = N_("That was the last colour for %s."),
            [SAY_PICKED] = N_("%s is next, because it has the fewest colours left: only %s."),
            [SAY_FIRST_LEFT] = N_("%s gets colour %s, the first that is still possible."),
            [SAY_WIPED_OUT] = N_("%s has no colour left, so %s cannot lead to a solution."),
            [SAY_SOLVED] =
                N_("Every vertex has a colour, and all neighbours have different colours."),
            [SAY_ALL_TRIED] = N_("Every allowed colour for %s has been tried: a dead end."),
            [ASK_WIPES_OUT] =
                N_("The search places %s next. Will some vertex then have no colour left?"),
            [ASK_PICK] = N_("Which vertex should the search colour next?"),
            [ASK_VALUE] = N_("Which colour does %s get? For another vertex, type VERTEX=COLOUR."),
            [ASK_PLACEMENT] = N_("Which colour does the search give to %s now?"),
            [ASK_GOES_BACK] = N_("The search is at %s. Must it go back to an earlier vertex now?"),
            [ASK_TAKEN_BACK] = N_("Which colour does the search take back?"),
            [ASK_RESUMPTION] =
                N_("The search goes back as far as it must. What does it choose next?"),
            [ASK_TESTS] =
                N_("How many colours does it test, up to and including placement number %s?"),
            [ASK_FIRST_VALUES] = N_("Which colours does it give first, in order? "
                                    "Include any that it takes back."),
            [WHY_LEFT] = N_("%s has no colour yet. Its neighbours leave it these: %s."),
            [WHY_ROOT] = N_("The root of the tree is the graph without colours. Each level below "
                            "it colours one more vertex."),
            [TELL_STUCK] = N_("Vertex %s has no colour left to try."),
            [CAPTION_TREE] = N_("search tree: colours tried"),
            [CAPTION_VALUES_LEFT] = N_("colours left"),
        },
};
