/* Connect Four on paper. */
#include "lessons/connect/connect.h"

#include "base/language.h"
#include "search/figure.h"
#include "search/lesson.h"

static bool pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    (void)layout;
    lines_say_goal(end->input, &sheet->problem);
    text_say(&sheet->problem,
             _("Disc has the filled pieces and Ring the hollow ones. A piece falls to the lowest "
               "empty square of its column. Columns count from the left, and are tried from the "
               "centre outward, the left one first."));
    return lines_pose(end, sheet, error);
}

static const Symbol legend[] = {LINES_SYMBOLS(SIGN_DISC), SEARCH_SYMBOLS, {0}};

const Illustrator connect_illustrator = {NULL, lines_depict, legend, .pose = pose,
                                         .choose = search_illustrator};
