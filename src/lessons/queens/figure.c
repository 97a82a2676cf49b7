#include "lessons/queens/figure.h"

#include "backtrack/sheet.h"
#include "base/language.h"
#include "lessons/queens/words.h"

enum { LARGEST_SOLVED_BY_HAND = 5, LARGEST_ON_A_SHEET = 12 };

static BoardPicture *empty_board(int n, Arena *arena)
{
    BoardPicture *board = board_picture_new(n, n, arena);
    board->is_chequered = true;
    board->name_row = value_name;
    board->name_column = column_name;
    return board;
}

/* In a column that has its queen it does not matter, and in a question it may be the answer. */
bool shows_attack(const Situation *now, Choice square)
{
    return !now->hides_conflicts && is_open(&now->shown, square.variable) &&
           puzzle_conflict(now->puzzle, &now->shown, square) != NO_CONFLICT;
}

static SquareLook square_look(const Situation *now, Choice square)
{
    const Fate fate = choice_fate(now, square);
    SquareLook look = {.ink = choice_ink(now, square, fate)};
    look.ink.is_solid &= look.ink.role != ROLE_FIRST && look.ink.role != ROLE_STRONG;
    if (fate == FATE_STANDS || fate == FATE_TAKEN_BACK)
        look.sign = SIGN_QUEEN;
    else if (fate == FATE_RULED_OUT || fate == FATE_JUST_STRUCK)
        look.sign = SIGN_STRIKE;
    else if (choice_subject(square) == now->focus)
        look.text = "?";
    else if (shows_attack(now, square))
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
    BoardPicture *board = empty_board(n, figure->arena);
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            *board_square(board, row, column) = square_look(now, (Choice){column, row});
    if (shows_conflict(now))
        APPEND(figure->arena, board->rays, board->ray_count,
               (Ray){point_of(now->source), point_of(now->focus), pen(STROKE_DASHED, ROLE_BAD)});
    figure_add(figure, (Part){PART_BOARD, _("The board"), .board = board});
    figure_add(figure, backtrack_tree_part(now, layout, figure));
}

static bool pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    (void)layout;
    const Puzzle *puzzle = end->input;
    const int n = puzzle->variables;
    if (n > LARGEST_ON_A_SHEET)
        return fail(error,
                    PLURAL("a sheet has room for %d queen; give a smaller n",
                           "a sheet has room for %d queens; give a smaller n", LARGEST_ON_A_SHEET),
                    LARGEST_ON_A_SHEET);
    text_say(&sheet->problem, _("Backtracking puts queens on the board so that no two share a row, "
                                "a column or a diagonal."));
    Excerpt excerpt;
    if (!backtrack_pose(end, n <= LARGEST_SOLVED_BY_HAND, sheet, &excerpt, error))
        return false;
    for (int i = 0; i < puzzle->given.count; i++)
        text_say(&sheet->problem, _("The queen on %s is given."),
                 square_name(choice_at(&puzzle->given, i)).text);

    BoardPicture *board = empty_board(n, sheet->figure.arena);
    for (int i = excerpt.next.count - 1; i >= 0; i--)
        *board_square(board, excerpt.next.values[i], excerpt.next.variables[i]) =
            (SquareLook){.text = figure_text(&sheet->figure, label_number(i + 1)),
                         .ink = as_answer(ink(ROLE_PLAIN))};
    for (int i = 0; i < excerpt.standing.count; i++)
        *board_square(board, excerpt.standing.values[i], excerpt.standing.variables[i]) =
            (SquareLook){.sign = SIGN_QUEEN};
    figure_add(&sheet->figure, (Part){PART_BOARD, .board = board});
    return true;
}

static const Symbol legend[] = {
    {N_("a queen"), .ink.role = ROLE_FIRST, .sign = SIGN_QUEEN},
    {N_("a queen that was taken back"), .ink.role = ROLE_PRUNED, .sign = SIGN_QUEEN},
    {N_("tried, but attacked"), .ink.role = ROLE_BAD, .sign = SIGN_STRIKE},
    {N_("attacked"), .ink.role = ROLE_QUIET, .sign = SIGN_DOT},
    {N_("the square of this step"), .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("the attacker, or the queen to take back"), .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("in the tree, the queens on the board"), .ink.role = ROLE_FOCUS, .is_line = true,
     .stroke = STROKE_HEAVY},
    {0},
};

const Illustrator queens_illustrator = {backtrack_arrange, depict, legend, .pose = pose};
