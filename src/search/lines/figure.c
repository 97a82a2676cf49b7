/* The search tree with boards as nodes on paper. */
#include "search/lines/lines.h"

#include "base/language.h"

enum { DIGITS = 7 }; /* loss-12 */

const SearchStyle lines_style = {search_dress_as_board, DIGITS, .has_boards = true};

void lines_depict(const Moment *moment, const void *layout, Figure *figure)
{
    (void)layout;
    Part part = search_tree_part(moment, lines_style, figure);
    const int overlooked = moment->kind == SEARCH_DONE ? lines_overlooked_reply(moment) : NO_MOVE;
    if (overlooked != NO_MOVE)
        part.remark = figure_text(figure, label(_("The search never saw that %s then wins at %s."),
                                                player_name(moment->input, SIDE_MIN),
                                                lines_name_reply(moment, overlooked).text));
    figure_add(figure, part);
}
