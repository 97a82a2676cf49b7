/* A strategy's tree of questions, over the bar of the numbers. */
#include "ui/views/guessing/parts.h"

enum { SHORT_LABEL = 7 }; /* longer ones run together unless they are spaced out */

typedef struct {
    Area area;
    QuestionTree tree;
} Drawing;

static void describe(const void *context, Route route, TreeNode *look)
{
    const Drawing *drawing = context;
    const NodeTexts texts = question_tree_describe(&drawing->tree, route, look);
    look->width = max_int(text_width(drawing->area, texts.known.text),
                          text_width(drawing->area, texts.unread.text));
    if (look->width > SHORT_LABEL)
        look->width += 2;
}

void question_tree_draw(Area area, const Moment *moment)
{
    const Guess *game = moment->frame;
    if (game->is_match) {
        asked_tree_draw(area, moment);
        return;
    }
    const QuestionTree questions = question_tree_of(moment, "✗", area.canvas->scratch);
    const Tree tree = {
        .context = &(Drawing){area, questions},
        .describe = describe,
        .node = {number_width(questions.input->n), 1},
        .levels = game->strategy.depth + 1,
        .path = questions.path,
        .focus_depth = min_int(questions.depth + 1, questions.path.depth),
    };
    range_bar_draw_with_tree(area, moment, &tree, question_tree_zoom(&questions, area.width));
}
