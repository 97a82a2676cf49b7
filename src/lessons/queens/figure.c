#include "lessons/queens/figure.h"

#include "base/language.h"
#include "lessons/queens/words.h"

BoardPicture *queens_empty_board(int n, Arena *arena)
{
    BoardPicture *board = board_picture_new(n, n, arena);
    board->is_chequered = true;
    board->name_row = value_name;
    board->name_column = column_name;
    return board;
}

/* Only the columns that still need a queen show what is attacked: in the others it does not matter.
 */
static SquareLook square_look(const Situation *now, Choice square)
{
    const Fate fate = choice_fate(now, square);
    SquareLook look = {.ink = choice_ink(now, square, fate)};
    look.ink.is_solid &= look.ink.role != ROLE_FIRST;
    if (fate == FATE_STANDS || fate == FATE_TAKEN_BACK)
        look.sign = SIGN_QUEEN;
    else if (fate == FATE_RULED_OUT)
        look.sign = SIGN_STRIKE;
    else if (choice_subject(square) == now->focus)
        look.text = "?";
    else if (now->kind != BACKTRACK_POSED && square.variable >= now->shown.count &&
             puzzle_conflict(now->puzzle, &now->shown, square) != NO_CONFLICT)
        look.sign = SIGN_DOT;
    look.is_hollow = fate == FATE_TAKEN_BACK;
    return look;
}

static Point point_of(Subject subject)
{
    return (Point){subject_choice(subject).variable, subject_choice(subject).value};
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    const Situation situation = situation_at(moment);
    const Situation *now = KEEP(figure, situation);
    const int n = now->puzzle->variables;
    BoardPicture *board = queens_empty_board(n, figure->arena);
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            *board_square(board, row, column) = square_look(now, (Choice){column, row});
    if (now->kind == BACKTRACK_CONFLICT)
        APPEND(figure->arena, board->rays, board->ray_count,
               (Ray){point_of(now->source), point_of(now->focus), pen(STROKE_DASHED, ROLE_BAD)});
    figure_add(figure, (Part){PART_BOARD, _("The board"), .board = board});
    figure_add(figure, backtrack_tree_part(now, layout, figure));
}

static const Symbol legend[] = {
    {N_("a queen"), .ink.role = ROLE_FIRST, .sign = SIGN_QUEEN},
    {N_("a queen that was taken back"), .ink.role = ROLE_PRUNED, .sign = SIGN_QUEEN},
    {N_("tried in vain"), .ink.role = ROLE_BAD, .sign = SIGN_STRIKE},
    {N_("attacked"), .ink.role = ROLE_QUIET, .sign = SIGN_DOT},
    {N_("the square of this step"), .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("the attacker, or the queen that must go"), .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("in the tree, the queens on the board"), .ink.role = ROLE_FOCUS, .is_line = true,
     .stroke = STROKE_HEAVY},
    {0},
};

const Illustrator queens_illustrator = {backtrack_arrange, depict, legend, .pose = queens_pose};
