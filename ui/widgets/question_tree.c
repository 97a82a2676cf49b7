#include "ui/widgets/question_tree.h"

#include "ui/canvas/writing.h"
#include "ui/widgets/range_bar.h"
#include "ui/widgets/tree.h"

enum {
    THICK_BAR_ROWS = 36, /* an area this high has room for a bar of three rows */
    MOST_SHRINKING = 10, /* the bar zooms in when the range is less than this part of it */
    SHORT_LABEL = 6,     /* longer ones run together unless they are spaced out */
};

typedef struct {
    const QuestionTree *game;
    Area area;
    Position left; /* the numbers still possible */
    int depth;     /* of the node `at` */
} Sight;

static const Role answer_roles[MAX_ANSWERS] = {ROLE_FIRST, ROLE_SECOND};
static const Rune answer_fills[MAX_ANSWERS] = {U'█', U'▓'};

static Split split_of(const QuestionTree *game, Position position)
{
    return game->strategy->split(game->strategy->context, position);
}

static bool covers(Position outer, Position inner)
{
    return outer.low <= inner.low && inner.high <= outer.high;
}

static bool is_ruled_out(const Sight *sight, Position node)
{
    return node.high < sight->left.low || sight->left.high < node.low;
}

static bool is_open(const QuestionTree *game)
{
    return game->phase == QUESTION_ASKED || game->phase == QUESTION_WEIGHED;
}

static Ink node_ink(const Sight *sight, Position node)
{
    const QuestionTree *game = sight->game;
    if (is_ruled_out(sight, node))
        return ink(ROLE_PRUNED);
    if (!covers(node, sight->left) || game->phase == QUESTION_UNASKED)
        return ink(ROLE_PLAIN);
    if (covers(sight->left, node))
        return solid(game->phase == QUESTION_NONE_LEFT ? ROLE_GOOD : ROLE_FOCUS);
    return covers(game->at, node) ? solid(ROLE_SOURCE) : ink(ROLE_STRONG);
}

/* The edge to a child of `parent`. Answers are named only along the path, to keep the rest quiet.
 */
static void describe_edge(const Sight *sight, Position parent, int answer, TreeNode *look)
{
    const QuestionTree *game = sight->game;
    const Position child = split_of(game, parent).parts[answer];
    const bool is_on_path = covers(parent, game->at);
    const bool is_current = is_on_path && covers(game->at, parent);

    if (is_ruled_out(sight, child))
        look->edge = pen(STROKE_DASHED, ROLE_PRUNED);
    else if (covers(child, sight->left) && game->phase == QUESTION_NONE_LEFT)
        look->edge = pen(STROKE_HEAVY, ROLE_GOOD);
    else if (covers(child, sight->left))
        look->edge = pen(STROKE_HEAVY, is_current ? ROLE_FOCUS : ROLE_STRONG);
    else
        look->edge =
            pen(STROKE_LIGHT, is_current && is_open(game) ? answer_roles[answer] : ROLE_PLAIN);
    if (is_on_path)
        look->edge_label = label("%s", game->answers[answer]);
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Sight *sight = context;
    const QuestionTree *game = sight->game;
    Position node = game->root;
    for (int depth = 0; depth < route.depth; depth++) {
        if (depth == route.depth - 1)
            describe_edge(sight, node, route.turns[depth], look);
        node = split_of(game, node).parts[route.turns[depth]];
    }

    if (position_size(node) == 1) {
        look->label = label_number(node.low);
        look->ink = about(node_ink(sight, node), number_subject(node.low));
    } else {
        const Split question = split_of(game, node);
        look->children = question.count;
        look->label = game->word_question(&question);
        look->ink = about(node_ink(sight, node), question_subject(&question));
    }
    look->width = text_width(sight->area, look->label.text);
    if (look->width > SHORT_LABEL)
        look->width += 2;
}

/* The way to the lowest number still possible, so that the tree stays open below the focus. */
static Route find_path(Sight *sight)
{
    const QuestionTree *game = sight->game;
    int *turns = NEW(sight->area.canvas->scratch, int, (size_t)game->levels);
    int depth = 0;
    for (Position node = game->root; position_size(node) > 1; depth++) {
        const Split question = split_of(game, node);
        turns[depth] = split_answer(&question, sight->left.low);
        node = question.parts[turns[depth]];
        sight->depth += covers(node, game->at);
    }
    return (Route){turns, depth};
}

/* The node that a bar to scale spans. It changes only every few questions. */
static Position zoom(const QuestionTree *game, int columns)
{
    Position shown = game->root;
    for (Position node = shown; !covers(game->at, node);) {
        const Split question = split_of(game, node);
        node = question.parts[split_answer(&question, game->at.low)];
        if (position_size(node) <= position_size(shown) / MOST_SHRINKING &&
            position_size(shown) > columns / 2)
            shown = node;
    }
    return shown;
}

static Label word_size(Position range)
{
    if (position_size(range) == 1)
        return label("only %" PRId64, range.low);
    return label("%s numbers", label_grouped(position_size(range)).text);
}

static Stretch stretch_of_answer(const Sight *sight, const Split *question, int answer)
{
    const QuestionTree *game = sight->game;
    const Position part = question->parts[answer];
    Stretch stretch = {part, answer_fills[answer], answer_roles[answer], .is_possible = true};
    const char *name = game->answers[answer];
    stretch.captions[1] = game->phase == QUESTION_WEIGHED
                              ? game->word_cost(game->reply.costs[answer])
                              : word_size(part);
    if (is_open(game)) {
        stretch.captions[0] = label("if %s", name);
    } else if (answer == game->reply.answer) {
        stretch.captions[0] = label("%s: still possible", name);
    } else {
        stretch = (Stretch){part, U'×', ROLE_PRUNED, .captions = {label("ruled out")}};
    }
    return stretch;
}

static RangeBar plan_bar(const Sight *sight)
{
    const QuestionTree *game = sight->game;
    RangeBar bar = {.shown = game->root, .count = 1, .starred = game->responder.secret};
    if (game->phase == QUESTION_UNASKED) {
        const Label range = label("possible: %" PRId64 " to %" PRId64, game->at.low, game->at.high);
        bar.stretches[0] =
            (Stretch){game->at, U'█', ROLE_STRONG, true, {range, word_size(game->at)}};
    } else if (game->phase == QUESTION_NONE_LEFT) {
        const Label number = label("the number is %" PRId64, game->at.low);
        bar.stretches[0] = (Stretch){game->at, U'█', ROLE_GOOD, true, {number}};
    } else {
        const Split question = split_of(game, game->at);
        bar.count = question.count;
        for (int answer = 0; answer < question.count; answer++)
            bar.stretches[answer] = stretch_of_answer(sight, &question, answer);
    }
    return bar;
}

/* Over a bar that has no leaves to say which numbers it spans. */
static void draw_scale(Area row, const QuestionTree *game, Position shown)
{
    const Label low = label_number(shown.low);
    const char *note = covers(shown, game->root) ? "all the numbers" : "zoomed in";
    draw_text(row, 0, 0, low.text, ink(ROLE_QUIET));
    draw_right(row, row.width, 0, label_number(shown.high).text, ink(ROLE_QUIET));
    draw_centred(row, row.width / 2, 0, note, ink(ROLE_QUIET));
}

void question_tree_draw(Area area, const QuestionTree *game)
{
    const bool is_answered = game->phase == QUESTION_ANSWERED;
    Sight sight = {game, area, .left = game->at};
    if (is_answered)
        sight.left = split_of(game, game->at).parts[game->reply.answer];
    const Route path = find_path(&sight);
    const Tree tree = {
        .context = &sight,
        .describe = describe,
        .node = {text_width(area, label_number(game->root.high).text), 1},
        .levels = game->levels,
        .path = path,
        .focus_depth = min_int(sight.depth + 1, path.depth),
    };

    const Area foot = cut_bottom(&area, CAPTION_ROWS + (area.height >= THICK_BAR_ROWS ? 3 : 1));
    RangeBar bar = plan_bar(&sight);
    if (tree_fits(area, &tree)) {
        bar.columns = tree_leaf_columns(area, &tree);
    } else {
        bar.shown = zoom(game, area.width);
        draw_scale(cut_bottom(&area, 1), game, bar.shown);
    }
    tree_draw(area, &tree);
    range_bar_draw(foot, &bar);
}
