/* The search tree with boards as nodes, on paper. */
#include "search/figure.h"
#include "search/lesson.h"

#include "base/language.h"
#include "lessons/tictactoe/tictactoe.h"

enum { DIGITS = 5 }; /* -1000 */

static const SearchStyle style = {search_dress_as_board, DIGITS, .has_boards = true};

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    (void)layout;
    Part part = search_tree_part(moment, style, figure);
    const int overlooked =
        moment->kind == SEARCH_DONE ? tictactoe_overlooked_square(moment) : NO_SQUARE;
    if (overlooked != NO_SQUARE)
        part.remark =
            figure_text(figure, label(_("The search never saw that %s then wins at %s."),
                                      ((const SearchInput *)moment->input)->names[SIDE_MIN],
                                      board_square_name(board_of(moment), overlooked).text));
    figure_add(figure, part);
}

static bool pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    (void)layout;
    const SearchInput *input = end->input;
    const char *max = input->names[SIDE_MAX];
    text_say(&sheet->problem,
             _("%s is to move, and %d in a row wins. A square is named by its row and its column, "
               "from the top left, and moves are tried row by row."),
             max, board_of(end)->size);
    text_say(&sheet->problem, _("A win for %s is worth 1000, a loss -1000 and a draw 0."), max);
    if (((const Tictactoe *)input->game)->is_quick)
        text_say(
            &sheet->problem,
            _("Each square that is then still empty adds 1 to a win, and takes 1 from a loss."));
    if (!search_sees_the_end(input))
        text_say(
            &sheet->problem,
            PLURAL(
                "The search looks %d move ahead, and a board that is then still open is worth 0.",
                "The search looks %d moves ahead, and a board that is then still open is worth 0.",
                input->depth),
            input->depth);
    return search_pose_first_moves(end, style, sheet, error);
}

static const Symbol legend[] = {
    {N_("the move that made this board"), .ink = {ROLE_FIRST, .is_solid = true},
     .sign = SIGN_CROSS},
    {N_("part of a winning line"), .ink = {ROLE_GOOD, .is_solid = true}, .sign = SIGN_CROSS},
    SEARCH_SYMBOLS,
    {0},
};

const Illustrator tictactoe_illustrator = {NULL, depict, legend, .pose = pose,
                                           .choose = search_illustrator};
