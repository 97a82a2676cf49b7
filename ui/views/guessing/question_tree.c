#include "ui/views/guessing/question_tree.h"

#include "ui/canvas/writing.h"
#include "ui/views/guessing/range_bar.h"
#include "ui/widgets/tree.h"

enum { SHORT_LABEL = 6 }; /* longer ones run together unless they are spaced out */

typedef struct {
    const QuestionTree *game;
    Area area;
    Route path; /* to the lowest number still possible, so that the tree stays open below */
    const Position *along; /* the nodes of the path, by depth */
    int depth;             /* of the node `at` */
    int answered;          /* the turns of the path that have been taken */
} Sight;

/* A node, and how it lies to the path. */
typedef struct {
    Position position;
    int depth;
    int shared; /* the turns that it has in common with the path */
} Node;

static Split split_of(const QuestionTree *game, Position position)
{
    return strategy_split(game->strategy, position);
}

static bool is_open(const QuestionTree *game)
{
    return game->phase == QUESTION_READ || game->phase == QUESTION_ASKED ||
           game->phase == QUESTION_WEIGHED;
}

static bool is_unread(const QuestionTree *game, Position node)
{
    return game->phase == QUESTION_READ && position_comes_after(node, game->at);
}

static bool is_withheld(const QuestionTree *game, Position node)
{
    return game->is_posed && position_holds(game->at, node.low) &&
           position_holds(game->at, node.high);
}

static bool is_ruled_out(const Sight *sight, Node node)
{
    return sight->game->phase != QUESTION_READ &&
           node.shared < min_int(node.depth, sight->answered);
}

/* Whether the game has come through this node, or stands on it. */
static bool is_reached(const Sight *sight, Node node)
{
    return node.shared == node.depth && node.depth <= sight->answered;
}

static Role quiet_role(const QuestionTree *game, Position node)
{
    return strategy_cost(game->strategy, node) >= COST_BROKEN ? ROLE_BAD : ROLE_PLAIN;
}

static Role end_role(const QuestionTree *game)
{
    return game->at.noes < 0 ? ROLE_BAD : ROLE_GOOD;
}

static Ink node_ink(const Sight *sight, Node node)
{
    const QuestionTree *game = sight->game;
    if (is_ruled_out(sight, node))
        return ink(ROLE_PRUNED);
    if (!is_reached(sight, node) || game->phase == QUESTION_UNASKED)
        return ink(quiet_role(game, node.position));
    if (node.depth == sight->answered)
        return solid(game->phase == QUESTION_NONE_LEFT ? end_role(game) : ROLE_FOCUS);
    return node.depth == sight->depth ? solid(ROLE_SOURCE) : ink(ROLE_STRONG);
}

/* Answers are named only along the path, to keep the rest quiet. */
static void describe_edge(const Sight *sight, Node parent, Node child, int answer, TreeNode *look)
{
    const QuestionTree *game = sight->game;
    const bool is_on_path = parent.shared == parent.depth && parent.depth <= sight->depth;
    const bool is_current = is_on_path && parent.depth == sight->depth;

    if (is_ruled_out(sight, child))
        look->edge = pen(STROKE_DASHED, ROLE_PRUNED);
    else if (is_reached(sight, child) && game->phase == QUESTION_NONE_LEFT)
        look->edge = pen(STROKE_HEAVY, end_role(game));
    else if (is_reached(sight, child))
        look->edge = pen(STROKE_HEAVY, is_current ? ROLE_FOCUS : ROLE_STRONG);
    else if (is_current && is_open(game))
        look->edge = pen(STROKE_LIGHT, range_bar_answer(child.position, answer).role);
    else
        look->edge = pen(STROKE_LIGHT, quiet_role(game, child.position));
    look->is_crossed_out = child.position.noes < 0 && parent.position.noes == 0;
    if (is_on_path && !look->is_crossed_out)
        look->edge_label = label("%s", game->wording->answers[answer]);
    look->is_hidden = is_unread(game, parent.position) || is_withheld(game, parent.position) ||
                      position_size(child.position) == 0;
}

static Node child_of(const Sight *sight, Node parent, int answer)
{
    const bool follows = parent.shared == parent.depth && sight->path.turns[parent.depth] == answer;
    return (Node){split_of(sight->game, parent.position).parts[answer], parent.depth + 1,
                  parent.shared + follows};
}

static void describe_question(const Sight *sight, Node node, TreeNode *look)
{
    const QuestionTree *game = sight->game;
    const Split question = split_of(game, node.position);
    const Label range = game->grows || is_unread(game, node.position)
                            ? label("%" PRId64 "-%" PRId64, node.position.low, node.position.high)
                            : (Label){""};
    look->children = question.count;
    look->label = game->tag(&question);
    look->ink = about(node_ink(sight, node), question_subject(&question));
    look->width = max_int(text_width(sight->area, look->label.text),
                          game->grows ? text_width(sight->area, range.text) : 0);
    if (is_unread(game, node.position)) {
        look->label = range;
        look->ink.role = ROLE_PENDING;
    } else if (is_withheld(game, node.position)) {
        look->label = label("?");
    }
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Sight *sight = context;
    int shared = 0; /* the walk down can start where the parent's route leaves the path */
    while (shared < min_int(route.depth - 1, sight->path.depth) &&
           route.turns[shared] == sight->path.turns[shared])
        shared++;
    Node node = {sight->along[shared], shared, shared};
    for (int depth = shared; depth < route.depth; depth++) {
        const Node parent = node;
        node = child_of(sight, parent, route.turns[depth]);
        if (node.depth == route.depth)
            describe_edge(sight, parent, node, route.turns[depth], look);
    }

    if (strategy_asks(sight->game->strategy, node.position)) {
        describe_question(sight, node, look);
    } else {
        look->label = label("%" PRId64 "%s", node.position.low, node.position.noes < 0 ? "✗" : "");
        look->ink = about(node_ink(sight, node), number_subject(node.position.low));
        look->width = text_width(sight->area, look->label.text);
    }
    if (look->width > SHORT_LABEL)
        look->width += 2;
}

static Sight find_path(Area area, const QuestionTree *game)
{
    const bool is_answered = game->phase == QUESTION_ANSWERED;
    const Position left =
        is_answered ? split_of(game, game->at).parts[game->reply.answer] : game->at;
    int *turns = NEW(area.canvas->scratch, int, (size_t)game->strategy->depth + 1);
    Position *along = NEW(area.canvas->scratch, Position, (size_t)game->strategy->depth + 1);
    Sight sight = {game, area, .path.turns = turns, .along = along};
    along[0] = game->root;
    for (Position node = game->root; strategy_asks(game->strategy, node);) {
        const Split question = split_of(game, node);
        const int answer = split_answer(&question, left.low);
        turns[sight.path.depth++] = answer;
        node = along[sight.path.depth] = question.parts[answer];
        if (position_equals(node, game->at))
            sight.depth = sight.path.depth;
    }
    sight.answered = sight.depth + is_answered;
    return sight;
}

/* The node that a bar to scale spans. It changes only every few questions. */
static Position zoom(const QuestionTree *game, int columns)
{
    Position shown = game->root;
    for (Position node = shown; !position_equals(node, game->at);) {
        const Split question = split_of(game, node);
        node = question.parts[split_answer(&question, game->at.low)];
        shown = range_bar_zoom(shown, node, columns);
    }
    return shown;
}

static Band band_of_answer(const Sight *sight, const Split *question, int answer)
{
    const QuestionTree *game = sight->game;
    const Position part = question->parts[answer];
    Band band = range_bar_answer(part, answer);
    const char *name = game->wording->answers[answer];
    band.captions[1] = game->phase == QUESTION_WEIGHED
                           ? game->wording->cost(game->reply.costs[answer])
                           : range_bar_count(part);
    if (is_open(game)) {
        band.captions[0] = label("if %s", name);
    } else if (answer == game->reply.answer) {
        band.captions[0] = label("%s: still possible", name);
    } else {
        band = (Band){part, U'×', ROLE_PRUNED, .captions = {label("ruled out")}};
    }
    return band;
}

static RangeBar plan_bar(const Sight *sight)
{
    const QuestionTree *game = sight->game;
    RangeBar bar = {.shown = game->root, .count = 1, .starred = game->responder.secret};
    if (game->phase == QUESTION_UNASKED || game->is_posed) {
        const Label range = label("possible: %" PRId64 " to %" PRId64, game->at.low, game->at.high);
        bar.bands[0] =
            (Band){game->at, U'█', ROLE_STRONG, true, {range, range_bar_count(game->at)}};
    } else if (game->phase == QUESTION_NONE_LEFT) {
        const Label number = label("the number is %" PRId64, game->at.low);
        bar.bands[0] = (Band){game->at, U'█', end_role(game), true, {number}};
    } else {
        const Split question = split_of(game, game->at);
        bar.count = question.count;
        for (int answer = 0; answer < question.count; answer++)
            bar.bands[answer] = band_of_answer(sight, &question, answer);
    }
    return bar;
}

void question_tree_draw(Area area, const QuestionTree *game)
{
    const Sight sight = find_path(area, game);
    const Tree tree = {
        .context = &sight,
        .describe = describe,
        .node = {number_width(game->root.high), 1},
        .levels = game->strategy->depth + 1,
        .path = sight.path,
        .focus_depth = min_int(sight.depth + 1, sight.path.depth),
    };
    if (game->strategy->is_fixed) { /* its answers leave no ranges */
        tree_draw(area, &tree);
        return;
    }

    const Area foot = cut_bottom(&area, range_bar_rows(area));
    RangeBar bar = plan_bar(&sight);
    if (tree_fits(area, &tree)) {
        bar.columns = tree_leaf_columns(area, &tree);
    } else {
        bar.shown = zoom(game, area.width);
        range_bar_draw_scale(cut_bottom(&area, 1), bar.shown, game->root);
    }
    tree_draw(area, &tree);
    range_bar_draw(foot, &bar);
}
