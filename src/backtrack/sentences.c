/* What is said of a puzzle that has no words of its own for it. */
#include "backtrack/words.h"

#include "base/language.h"

const char *const general_sentences[SENTENCE_COUNT] = {
    [SAY_PLAN_PLAIN] = N_("We go in order. At a dead end, we take the latest choice back."),
    [SAY_PLAN_FORWARD] =
        N_("Each choice removes the values that conflict with it, to find dead ends early."),
    [SAY_PLAN_FEWEST] = N_("We always continue where the fewest values are left."),
    [SAY_PLACED_FIRST] = N_("Nothing has been chosen yet, so %s is allowed, and we place it."),
    [SAY_PLACED] = N_("No earlier choice conflicts with %s, so we place it."),
    [SAY_WHAT_NEXT] = N_("Next is %s."),
    [SAY_WAS_LAST] = N_("That was the last one."),
    [SAY_HOPELESS] = N_("So we skip it, and all that would follow from it."),
    [SAY_HOPELESS_AT_LAST] = N_("So we skip it."),
    [SAY_ALL_RULED_OUT] = N_("Every choice for %s has a conflict: a dead end."),
    [SAY_ALL_TRIED] = N_("Every allowed choice for %s has been tried: a dead end."),
    [SAY_GO_BACK] = N_("So we must go back and change the latest choice, %s."),
    [SAY_EXHAUSTED] =
        N_("%s has no choice left, and there is no earlier one to change: the search is over."),
    [SAY_TAKEN_BACK] = N_("Every way to continue from %s has been tried, so we take it back."),
    [SAY_GO_ON] = N_("For %s, we try %s next."),
    [SAY_NO_VALUE_LEFT] = N_("That was the last choice for %s."),
    [SAY_PICKED] = N_("%s is next, because it has the fewest choices left: only %s."),
    [SAY_FIRST_LEFT] = N_("%s gets %s, the first of its choices that is still left."),
    [SAY_WIPED_OUT] = N_("%s has no choice left, so %s cannot lead to a solution."),
    [SAY_SOLVED] = N_("Every variable has a value, and no two conflict."),
    [ASK_WIPES_OUT] = N_("The search places %s next. Will some variable then have no value left?"),
    [ASK_PICK] = N_("Which variable does the search take next?"),
    [ASK_VALUE] = N_("Which value does %s get?"),
    [ASK_PLACEMENT] = N_("Which value does the search place on %s now?"),
    [ASK_GOES_BACK] = N_("The search is at %s. Must it go back to an earlier choice now?"),
    [ASK_TAKEN_BACK] = N_("Which choice does the search take back?"),
    [ASK_RESUMPTION] = N_("The search goes back as far as it must. What does it place next?"),
    [ASK_TESTS] =
        N_("How many values does the search test, up to and including placement number %s?"),
    [ASK_PLACEMENTS] = N_(
        "How many placements does the search make until it has %s of its own in place together?"),
    [ASK_FIRST_VALUES] =
        N_("Which values does it place first, in order? Include any that it takes back."),
    [TELL_PLACED] = N_("You place %s."),
    [TELL_TAKEN_BACK] = N_("%s was just taken back."),
    [TELL_STUCK] = N_("%s has no choice left."),
    [WHY_GIVEN] = N_("%s is given, so the search never changes it."),
    [WHY_STANDS] = N_("%s is placed, because it is the first choice there that is allowed and has "
                      "not been taken back."),
    [WHY_TAKEN_BACK] = N_("%s was allowed, and was placed. It was taken back when every way to "
                          "continue from it had been tried."),
    [WHY_PASSED_BY] = N_("No earlier choice conflicts with %s, but %s comes first."),
    [WHY_ALLOWED] = N_("No earlier choice conflicts with %s."),
    [WHY_NONE_STUCK] = N_("After %s, all that is still empty has at least one choice left."),
    [WHY_LEFT] = N_("%s has no value yet. These values are still possible: %s."),
    [WHY_ROOT] = N_("The root of the tree is the puzzle as it was given. Each level below it makes "
                    "one more choice."),
    [SHEET_PLAIN] = N_("Backtracking takes them in that order, and tries the values from 1 up, "
                       "skipping those that conflict. When no value is left, it takes back the "
                       "latest placement and tries the next value there."),
    [SHEET_FORWARD] =
        N_("Backtracking with forward checking takes them in that order, and places the values "
           "that are left from 1 up. A placement that leaves any of them without a value counts, "
           "but is taken back at once. When no value is left, it takes back the latest placement "
           "and tries the next value there."),
    [SHEET_FEWEST] = N_("Backtracking with forward checking always takes the empty one with the "
                        "fewest values left; if several have as few, the first in that order. It "
                        "places those values from 1 up. A placement that leaves any of them "
                        "without a value counts, but is taken back at once. When no value is left, "
                        "it takes back the latest placement and tries the next value there."),
    [SHEET_JUST_PLACED] = N_("It has just placed %s."),
    [SHEET_FIRST_PLACEMENTS] =
        N_("Which placements does it make, in order? Stop after %s, or when the search ends."),
    [SHEET_NEXT_PLACEMENTS] = N_("Which placements does it make next, in order? Stop after %s."),
    [SHEET_IS_NEXT] = N_("%s is the next choice that is allowed."),
    [SHEET_RETREAT] = N_("Which placement, if any, is the first to be taken back?"),
    [SHEET_STUCK] = N_("With that in place, %s has no value left."),
    [SHEET_NEVER_STUCK] = N_("The search always finds a value that is allowed."),
    [SHEET_TESTS] =
        N_("How many values does the search test to make all the placements of question a)?"),
    [SHEET_TESTS_ADDED] = N_("Values that are placed: %s. Values that have a conflict: %s."),
    [SHEET_LEFT] = N_("Before the search continues, which values are still possible for %s?"),
    [SHEET_SOLUTION] =
        N_("What is the first solution, if there is one? Give its values in the order above."),
    [SHEET_SOLVED] = N_("No two of these conflict, and every earlier choice ends at a dead end."),
    [SHEET_UNSOLVED] = N_("Every first choice ends at a dead end."),
    [CAPTION_TREE] = N_("search tree: the values tried"),
    [CAPTION_VALUES_LEFT] = N_("values left"),
};
