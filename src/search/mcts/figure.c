/* On paper: the round's way down the tree, the board that it leads to, and why it went there. */
#include "search/mcts/shown.h"

#include "base/language.h"
#include "search/marks.h"

typedef struct {
    const Moment *moment;
    int first; /* the depth of the node at the top */
} Ladder;

static void describe(const void *context, Route route, TreeNode *look)
{
    const Ladder *ladder = context;
    const Moment *moment = ladder->moment;
    const int depth = ladder->first + route.depth;
    const Fork below = mcts_fork(moment, depth);
    if (route.depth == 0) {
        *look = (TreeNode){below.family->moves,
                           .label = label("N = %" PRId32, below.family->own.visits),
                           .ink = about(ink(ROLE_STRONG), below.subject)};
        return;
    }
    const Fork fork = mcts_fork(moment, depth - 1);
    const int move = route.turns[route.depth - 1];
    const bool is_taken = move == fork.taken;
    look->children = is_taken && depth < mcts_sampling(moment)->inside ? below.family->moves : 0;
    look->ink = fork_ink(moment, &fork, move);
    look->edge_label = fork_move_name(moment, &fork, move);
    look->edge = pen(STROKE_DASHED, ROLE_QUIET);
    look->form = FORM_BARE;
    if (!fork_has_child(&fork, move))
        return;
    look->form = FORM_BOX;
    look->side = side_role(fork.mover);
    look->label = odds_label(fork.family->children[move]);
    look->edge = !is_taken
                     ? pen(STROKE_LIGHT, ROLE_PLAIN)
                     : pen(STROKE_HEAVY, moment->kind == SEARCH_DONE ? ROLE_GOOD : ROLE_FOCUS);
}

static Label name_level(const void *context, int depth, Ink *with)
{
    const Ladder *ladder = context;
    if (depth == 0)
        return (Label){""};
    const Side mover = mcts_fork(ladder->moment, ladder->first + depth - 1).mover;
    *with = ink(side_role(mover));
    return label("%s", player_name(ladder->moment->input, mover));
}

static MatrixCell cell(const void *context, int row, int column)
{
    const Fork fork = mcts_last_fork(context);
    const Ink with = fork_ink(context, &fork, column);
    return (MatrixCell){term_label(context, &fork, column, (Term)row),
                        .ink = row == TERM_SUM ? with : about(ink(ROLE_PLAIN), with.subject)};
}

static Label name_row(const void *context, int row)
{
    (void)context;
    return label("%s", term_name((Term)row));
}

static Label name_column(const void *context, int column)
{
    const Fork fork = mcts_last_fork(context);
    return fork_move_name(context, &fork, column);
}

static const char *caption(const Moment *moment)
{
    return moment->kind == SEARCH_SELECT     ? _("1 select")
           : moment->kind == SEARCH_EXPAND   ? _("2 expand")
           : moment->kind == SEARCH_SIMULATE ? _("3 simulate")
           : moment->kind == SEARCH_BACK_UP  ? _("4 back up")
                                             : _("wins / games");
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    (void)layout;
    const Sampling *sampling = mcts_sampling(moment);
    const Ladder ladder = {KEEP(figure, *moment), mcts_first_depth(moment)};
    const int levels = sampling->inside - ladder.first;
    figure_add(figure, (Part){PART_TREE, caption(moment),
                              .tree = {KEEP(figure, ladder), describe, name_level, .node = {4, 1},
                                       .levels = max_int(1, levels) + 1,
                                       .path = {&sampling->line.moves[ladder.first], levels},
                                       .focus_depth = levels, .is_ladder = true}});
    Part board = {PART_BOARD, _("the position"), .board = mcts_board(moment, figure->arena)};
    if (mcts_is_played(moment)) {
        board.caption = _("the random game");
        board.remark = figure_text(figure, mcts_outcome(moment->input, sampling->winner));
    }
    figure_add(figure, board);
    if (moment->kind != SEARCH_SELECT)
        return;
    const Fork fork = mcts_last_fork(moment);
    figure_add(figure, (Part){PART_MATRIX, _("the highest sum is selected"), .starts_line = true,
                              .matrix = {ladder.moment, cell, name_row, name_column, TERM_COUNT,
                                         fork.family->moves, .cell_width = 4,
                                         .focus.x = max_int(0, fork.taken)}});
}

static const Symbol legend[] = {
    {N_("wins of the player who made the move / games"), "2/3", .form = FORM_BOX},
    {N_("what this step selects, adds or counts"), "2/3", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("where the random game begins"), "0/0", .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("this round's path down the tree"), .ink.role = ROLE_FOCUS, .is_line = true,
     .stroke = STROKE_HEAVY},
    {N_("a move that is not in the tree yet"), .ink.role = ROLE_QUIET, .is_line = true,
     .stroke = STROKE_DASHED},
    {N_("the move that is played"), "7/9", .ink = {ROLE_GOOD, .is_solid = true}},
    {0},
};

const Illustrator mcts_illustrator = {NULL, depict, legend, .pose = mcts_pose};
