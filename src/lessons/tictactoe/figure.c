/* Tic-tac-toe on paper. */
#include "search/figure.h"
#include "search/lesson.h"

#include "base/language.h"
#include "lessons/tictactoe/tictactoe.h"

static bool pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    (void)layout;
    lines_say_goal(end->input, &sheet->problem);
    text_say(&sheet->problem, _("A square is named by its row and its column, from the top left, "
                                "and moves are tried row by row."));
    return lines_pose(end, sheet, error);
}

static const Symbol legend[] = {LINES_SYMBOLS(SIGN_CROSS), SEARCH_SYMBOLS, {0}};

const Illustrator tictactoe_illustrator = {NULL, lines_depict, legend, .pose = pose,
                                           .choose = search_illustrator};
