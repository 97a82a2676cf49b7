/* The exercise: the whole tree after a few rounds, and one more round to do by hand. */
#include "search/mcts/shown.h"

#include "base/language.h"
#include "search/figure.h"
#include "search/marks.h"

typedef struct {
    Figure figure;
    const Sample *tree; /* before the round */
    Moment round;       /* its last step */
} Posed;

static bool keep_round(void *context, const Moment *moment)
{
    Posed *posed = context;
    const int last = ((const SearchInput *)moment->input)->playouts;
    if (moment->kind == SEARCH_BACK_UP && mcts_sampling(moment)->game == last) {
        posed->round = *moment;
        posed->round.frame = figure_keep(&posed->figure, moment->frame, moment->frame_size);
    }
    return true;
}

/* A shorter run is the beginning of a longer one. */
static void play_rounds(const SearchInput *given, int rounds, Posed *posed)
{
    SearchInput *input = KEEP(&posed->figure, *given);
    input->playouts = rounds;
    const Moment end = trace_run(mcts_run, input, posed->figure.arena, (Watcher){0}).last;
    posed->tree = mcts_sampling(&end)->tree;
    input->playouts++;
    trace_run(mcts_run, input, posed->figure.arena, (Watcher){.see = keep_round, .context = posed});
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Posed *posed = context;
    const SearchInput *input = posed->round.input;
    const Sample *node = posed->tree;
    AnyPosition position = mcts_fork(&posed->round, 0).position;
    for (int i = 0; i < route.depth; i++) {
        const AnyPosition before = position;
        node = &node->children[route.turns[i]];
        look->edge_label = input->rules->name_move(input->game, &before, node->move);
        input->rules->play(input->game, &before, node->move, &position);
    }
    look->children = node->tried;
    look->label = route.depth == 0 ? label_number(node->visits) : odds_label(odds_of(node));
    if (node->tried < node->moves)
        look->label = label("%s …", look->label.text);
    look->side = route.depth == 0 ? ROLE_PLAIN : side_role((Side)node->mover);
}

static MatrixCell cell(const void *context, int row, int column)
{
    (void)row;
    const Sample *child = &((const Posed *)context)->tree->children[column];
    return (MatrixCell){millionths_label(promise(child)), .ink.is_answer = true};
}

static Label name_column(const void *context, int column)
{
    const Posed *posed = context;
    const Fork root = mcts_fork(&posed->round, 0);
    return fork_move_name(&posed->round, &root, posed->tree->children[column].move);
}

static void ask_sums(const Posed *posed, Sheet *sheet)
{
    const Sample *root = posed->tree;
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    text_say(&question.text,
             _("Write into the boxes the sum for each first move, to two decimals."));
    for (int i = 0; i < root->tried; i++) {
        const Odds odds = odds_of(&root->children[i]);
        text_add(&question.answer, "%s%s", i > 0 ? "; " : "", cell(posed, 0, i).text.text);
        text_say(&question.reason, _("%s has the mean %s and the bonus %s."),
                 name_column(posed, i).text, millionths_label(mean_result(odds)).text,
                 millionths_label(exploration_bonus(odds, root->visits)).text);
    }
    sheet_ask(sheet, question);
}

static const Sample *child_by(const Sample *node, int move)
{
    for (int i = 0; i < node->tried; i++)
        if (node->children[i].move == move)
            return &node->children[i];
    return NULL;
}

static void ask_selection(const Posed *posed, Sheet *sheet)
{
    SheetQuestion question = sheet_question(sheet);
    const Sample *node = posed->tree;
    int depth = 0;
    text_say(&question.text, _("Which moves does the next round select, from the root down?"));
    for (; node->moves > 0 && node->tried == node->moves; depth++) {
        const Fork fork = mcts_fork(&posed->round, depth);
        node = child_by(node, fork.taken);
        text_say(&question.reason, _("%s has the sum %s, and no other child has a higher one."),
                 fork_move_name(&posed->round, &fork, fork.taken).text,
                 millionths_label(promise(node)).text);
    }
    text_say(&question.reason, node->moves > 0 ? _("That node has an untried move, which is added.")
                                               : _("There the game is over, so no node is added."));
    mcts_add_moves(&posed->round, 0, depth, &question.answer);
    sheet_ask(sheet, question);
}

static void ask_counts(const Posed *posed, Sheet *sheet)
{
    const SearchInput *input = posed->round.input;
    const Sampling *sampling = mcts_sampling(&posed->round);
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("The round adds a node if it can, and finishes the game."));
    text_say(&question.text, "%s", mcts_outcome(input, sampling->winner).text);
    text_say(&question.text, _("Give the new wins/games of each node on its path below the root, "
                               "with the added one."));
    for (int depth = 0; depth < sampling->inside; depth++) {
        const Fork fork = mcts_fork(&posed->round, depth);
        text_add(&question.answer, "%s%s", depth > 0 ? "; " : "",
                 odds_label(fork.family->children[fork.taken]).text);
    }
    mcts_narrate(&posed->round, &question.reason);
    sheet_ask(sheet, question);
}

bool mcts_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    (void)layout;
    const SearchInput *input = end->input;
    const Fork root = mcts_fork(end, 0);
    const int moves = root.family->moves;
    if (moves > MOST_POSED_MOVES || moves == 1)
        return fail(error,
                    PLURAL("a sheet needs 2 to %d first move; start from another position",
                           "a sheet needs 2 to %d first moves; start from another position",
                           MOST_POSED_MOVES),
                    MOST_POSED_MOVES);
    Figure *figure = &sheet->figure;
    Posed *posed = NEW(figure->arena, Posed, 1);
    posed->figure = *figure;
    const int rounds = moves + (int)random_between(&sheet->random, 5, 8);
    play_rounds(input, rounds, posed);
    sheet->work = rounds;

    text_say(
        &sheet->problem,
        PLURAL("This is the tree of a Monte Carlo search after %d round, with %s to move. A node "
               "shows wins/games for the player who moved into it, and a draw is half a win.",
               "This is the tree of a Monte Carlo search after %d rounds, with %s to move. A node "
               "shows wins/games for the player who moved into it, and a draw is half a win.",
               rounds),
        rounds, player_name(input, root.mover));
    text_say(&sheet->problem,
             _("Selection takes the child with the highest sum wins / n + √(2 ln N / n), where the "
               "child has n games and its parent N; of equal ones, the leftmost. It stops at a "
               "node with dots, which has an untried move, or where the game is over."));
    figure_add(figure,
               (Part){PART_TREE, .tree = {posed, describe, .node = {3, 1}, .levels = rounds + 1}});
    figure_add(figure,
               (Part){PART_BOARD, _("the root"), .starts_line = true,
                      .board = input->rules->depict(input->game, input->start, figure->arena)});
    figure_add(figure,
               (Part){PART_MATRIX, _("the sums"),
                      .matrix = {posed, cell, NULL, name_column, 1, moves, .cell_width = 5}});
    ask_sums(posed, sheet);
    ask_selection(posed, sheet);
    ask_counts(posed, sheet);
    mcts_ask_about_run(end, sheet);
    return true;
}
