/* A strategy's tree of questions, with the path taken and those that break a limit on noes. */
#include "lessons/guessing/picture/picture.h"

/* A node, and how it lies to the path. */
typedef struct {
    Position position;
    int depth;
    int shared; /* the turns that it has in common with the path */
} Node;

static bool is_unread(const QuestionTree *tree, Position node)
{
    return tree->kind == GUESS_READ && position_comes_after(node, tree->at);
}

static bool is_withheld(const QuestionTree *tree, Position node)
{
    return tree->game->is_posed && position_holds(tree->at, node.low) &&
           position_holds(tree->at, node.high);
}

static bool is_ruled_out(const QuestionTree *tree, Node node)
{
    return tree->kind != GUESS_READ && node.shared < min_int(node.depth, tree->answered);
}

/* Whether the game has come through this node, or stands on it. */
static bool is_reached(const QuestionTree *tree, Node node)
{
    return node.shared == node.depth && node.depth <= tree->answered;
}

static Role quiet_role(const QuestionTree *tree, Position node)
{
    return strategy_cost(&tree->game->strategy, node) >= COST_BROKEN ? ROLE_BAD : ROLE_PLAIN;
}

static Role end_role(const QuestionTree *tree)
{
    return tree->at.noes < 0 ? ROLE_BAD : ROLE_GOOD;
}

static Ink node_ink(const QuestionTree *tree, Node node)
{
    if (is_ruled_out(tree, node))
        return ink(ROLE_PRUNED);
    if (!is_reached(tree, node) || tree->kind == GUESS_START || tree->kind == GUESS_PLAY)
        return ink(quiet_role(tree, node.position));
    if (node.depth == tree->depth)
        return solid(tree->kind == GUESS_DONE ? end_role(tree) : ROLE_FOCUS);
    return ink(ROLE_STRONG);
}

/* Answers are named only along the path, to keep the rest quiet. */
static void describe_edge(const QuestionTree *tree, Node parent, Node child, int answer,
                          TreeNode *look)
{
    const bool is_on_path = parent.shared == parent.depth && parent.depth <= tree->depth;
    const bool is_current = is_on_path && parent.depth == tree->depth;

    if (is_ruled_out(tree, child))
        look->edge = pen(STROKE_DASHED, ROLE_PRUNED);
    else if (is_reached(tree, child) && tree->kind == GUESS_DONE)
        look->edge = pen(STROKE_HEAVY, end_role(tree));
    else if (is_reached(tree, child))
        look->edge = pen(STROKE_HEAVY, is_current ? ROLE_FOCUS : ROLE_STRONG);
    else if (is_current && (AT(tree->kind) & (AT(GUESS_READ) | AT_QUESTION)))
        look->edge = pen(STROKE_LIGHT, answer_role(answer));
    else
        look->edge = pen(STROKE_LIGHT, quiet_role(tree, child.position));
    look->is_crossed_out = child.position.noes < 0 && parent.position.noes == 0;
    if (is_on_path && !look->is_crossed_out)
        look->edge_label = label("%s", _(word_answer(tree->input->form, answer)));
    look->is_hidden = is_unread(tree, parent.position) || is_withheld(tree, parent.position) ||
                      position_size(child.position) == 0;
}

static Node child_of(const QuestionTree *tree, Node parent, int answer)
{
    const bool follows = parent.shared == parent.depth && tree->path.turns[parent.depth] == answer;
    return (Node){strategy_split(&tree->game->strategy, parent.position).parts[answer],
                  parent.depth + 1, parent.shared + follows};
}

static NodeTexts describe_question(const QuestionTree *tree, Node node, TreeNode *look)
{
    const Split question = strategy_split(&tree->game->strategy, node.position);
    NodeTexts texts = {.known = word_node(tree->input, &question)};
    if (tree->game->table)
        texts.unread = label("%" PRId64 "-%" PRId64, node.position.low, node.position.high);
    look->children = question.count;
    look->label = texts.known;
    look->ink = about(node_ink(tree, node), question_subject(&question));
    if (is_unread(tree, node.position)) {
        look->label = texts.unread;
        look->ink.role = ROLE_PENDING;
    } else if (is_withheld(tree, node.position)) {
        look->label = label("?");
    }
    return texts;
}

NodeTexts question_tree_describe(const QuestionTree *tree, Route route, TreeNode *look)
{
    int shared = 0; /* the walk down can start where the parent's route leaves the path */
    while (shared < min_int(route.depth - 1, tree->path.depth) &&
           route.turns[shared] == tree->path.turns[shared])
        shared++;
    Node node = {tree->along[shared], shared, shared};
    for (int depth = shared; depth < route.depth; depth++) {
        const Node parent = node;
        node = child_of(tree, parent, route.turns[depth]);
        if (node.depth == route.depth)
            describe_edge(tree, parent, node, route.turns[depth], look);
    }

    if (strategy_asks(&tree->game->strategy, node.position))
        return describe_question(tree, node, look);
    look->label =
        label("%" PRId64 "%s", node.position.low, node.position.noes < 0 ? tree->foul_sign : "");
    look->ink = about(node_ink(tree, node), number_subject(node.position.low));
    return (NodeTexts){.known = look->label};
}

static void find_path(QuestionTree *tree, Arena *arena)
{
    const Strategy *strategy = &tree->game->strategy;
    int *turns = NEW(arena, int, (size_t)strategy->depth + 1);
    Position *along = NEW(arena, Position, (size_t)strategy->depth + 1);
    int depth = 0;
    along[0] = guess_opening(tree->input);
    for (; strategy_asks(strategy, along[depth]); depth++) {
        const Split question = strategy_split(strategy, along[depth]);
        turns[depth] = split_answer(&question, tree->game->left.low);
        along[depth + 1] = question.parts[turns[depth]];
        if (position_equals(along[depth + 1], tree->at))
            tree->depth = depth + 1;
    }
    tree->path = (Route){turns, depth};
    tree->along = along;
    tree->answered = tree->depth + (tree->kind >= GUESS_ANSWER);
}

QuestionTree question_tree_of(const Moment *moment, const char *foul_sign, Arena *arena)
{
    const Guess *game = moment->frame;
    QuestionTree tree = {moment->input, game, foul_sign, moment->kind,
                         .at = moment->kind >= GUESS_ANSWER ? game->asked_at : game->left};
    find_path(&tree, arena);
    return tree;
}

Position question_tree_zoom(const QuestionTree *tree, int columns)
{
    Position zoomed = tree->along[0];
    for (int depth = 1; depth <= tree->depth; depth++)
        zoomed = zoom_in(zoomed, tree->along[depth], columns);
    return zoomed;
}
