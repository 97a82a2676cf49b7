/*
 * The picture of a guessing game that the user plays: the tree of the questions really asked, whose
 * leaves are what each answer left, and under it the bar of the numbers still possible.
 */
#include "ui/views/guessing/parts.h"

enum { LEAF_AIR = 6, LONGEST_RANGE = 16 };

typedef struct {
    Area area;
    const GuessInput *input;
    const Guess *game;
    int asked, answered;
    bool is_named;
} AskedTree;

static Role end_role(const AskedTree *tree)
{
    return tree->game->left.noes < 0 ? ROLE_BAD : tree->is_named ? ROLE_GOOD : ROLE_STRONG;
}

static Label word_leaf(const AskedTree *tree, Position part)
{
    const Label range = word_range(part);
    if (position_size(part) == 0)
        return label("%s", _("none"));
    if (position_size(part) == 1)
        return range;
    if (part.known_bits != 0 || text_width(tree->area, range.text) > LONGEST_RANGE)
        return count_numbers(position_size(part));
    return range;
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const AskedTree *tree = context;
    Position part = guess_opening(tree->input);
    bool is_reached = true;
    if (route.depth > 0) {
        const Exchange *parent = &tree->game->asked[route.depth - 1];
        const int answer = route.turns[route.depth - 1];
        const bool is_open = route.depth > tree->answered;
        part = parent->question.parts[answer];
        is_reached = !is_open && answer == parent->answer;
        look->edge_label = label("%s", _(word_answer(tree->input->form, answer)));
        look->is_crossed_out = part.noes < 0 && position_size(part) > 0;
        if (is_reached) {
            look->edge = pen(STROKE_HEAVY, end_role(tree));
        } else if (is_open && position_size(part) > 0) {
            look->edge = pen(STROKE_LIGHT, answer_role(answer));
            look->ink = about(look->edge.ink, answer_subject(answer));
        } else {
            look->edge = pen(STROKE_DASHED, ROLE_PRUNED);
            look->ink = ink(ROLE_PRUNED);
        }
    }

    if (is_reached && route.depth < tree->asked) {
        const Split *question = &tree->game->asked[route.depth].question;
        look->children = question->count;
        look->label = word_node(tree->input, question);
        look->ink = route.depth == tree->answered ? solid(ROLE_SOURCE) : ink(ROLE_STRONG);
    } else {
        look->label = word_leaf(tree, part);
        if (is_reached)
            look->ink = solid(end_role(tree));
    }
    look->width = max_int(text_width(tree->area, look->label.text), LEAF_AIR) + 2;
}

void asked_tree_draw(Area area, const Moment *moment)
{
    const Guess *game = moment->frame;
    const int asked = (int)game->questions;
    const int answered = asked - (moment->kind == GUESS_ASK);
    const AskedTree tree = {area, moment->input, game, asked, answered, moment->kind == GUESS_DONE};
    Position zoomed = guess_opening(moment->input);
    for (int i = 0; i < answered; i++)
        zoomed = zoom_in(zoomed, game->asked[i].question.parts[game->asked[i].answer], area.width);
    int *turns = NEW(area.canvas->scratch, int, (size_t)asked + 1);
    for (int i = 0; i < asked; i++)
        turns[i] = game->asked[i].answer;
    const Tree drawing = {
        .context = &tree,
        .describe = describe,
        .node = {1, 1},
        .levels = asked + 1,
        .path = {turns, asked},
        .focus_depth = asked,
    };
    range_bar_draw_with_tree(area, moment, &drawing, zoomed);
}
