/* A step of a guessing game on paper: its tables or cards, the tree of questions, the numbers. */
#include "lessons/guessing/paper/paper.h"

enum {
    MOST_LEAVES = 27,      /* of a larger tree only the path and its siblings are drawn */
    WINDOW_LEVELS = 4,     /* and only so many questions of the path at a time */
    MOST_CARD_LEAVES = 16, /* beyond that the cards say all, and say it better */
};

/* The subtree under one node of the path. */
typedef struct {
    QuestionTree questions;
    int top; /* the depth of that node */
    Arena *arena;
} Window;

/* An edge's name takes room, so a whole tree of thirds names only those of its root. */
static void describe(const void *context, Route route, TreeNode *look)
{
    const Window *window = context;
    const QuestionForm form = window->questions.input->form;
    const int depth = window->top + route.depth;
    int *turns = NEW(window->arena, int, (size_t)depth + 1);
    for (int i = 0; i < depth; i++)
        turns[i] = i < window->top ? window->questions.path.turns[i] : route.turns[i - window->top];
    const NodeTexts texts = question_tree_describe(&window->questions, (Route){turns, depth}, look);
    const bool is_crowded = form == FORM_WITHIN && window->questions.input->n <= MOST_LEAVES;
    const bool is_named = is_crowded ? route.depth == 1 : route.depth > 0;
    look->form = look->children > 0 ? FORM_CIRCLE : FORM_BOX;
    look->width = max_int(text_columns(texts.known.text), text_columns(texts.unread.text));
    look->edge_label = label("%s", is_named ? _(word_answer(form, turns[depth - 1])) : "");
}

static Part tree_part(const QuestionTree *questions, const Figure *figure)
{
    const bool is_whole = questions->input->n <= MOST_LEAVES;
    const int last = max_int(0, min_int(questions->depth, questions->path.depth - 1));
    const int top = is_whole ? 0 : last / WINDOW_LEVELS * WINDOW_LEVELS;
    const int below = questions->path.depth - top;
    const Window window = {*questions, top, figure->arena};
    Part part = {PART_TREE, .starts_line = true,
                 .tree = {
                     .context = KEEP(figure, window),
                     .describe = describe,
                     .levels = questions->game->strategy.depth + 1 - top,
                     .path = {questions->path.turns + top,
                              is_whole ? below : min_int(below, WINDOW_LEVELS - 1)},
                     .focus_depth = questions->depth - top,
                     .is_ladder = !is_whole,
                 }};
    if (!is_whole)
        part.caption = figure_text(figure, label(_("From question %d on"), top + 1));
    return part;
}

static void depict_game(const Moment *moment, const void *layout, Figure *figure)
{
    (void)layout;
    const QuestionTree questions = question_tree_of(moment, "×", figure->arena);
    if (questions.input->form == FORM_BIT)
        guess_add_cards(moment, figure);
    if (questions.input->form != FORM_BIT || questions.input->n <= MOST_CARD_LEAVES)
        figure_add(figure, tree_part(&questions, figure));
    figure_add(figure, guess_numbers_part(moment, &questions, figure));
}

static Part table_part(TableView view, CellContent content, const Figure *figure)
{
    return (Part){PART_MATRIX, table_caption(view.table, content),
                  .matrix = table_view_matrix(KEEP(figure, view), content)};
}

/* The tables keep their place. Under them come first the trials for a cell, and then the game. */
static void depict_plan(const Moment *moment, const void *layout, Figure *figure)
{
    const TableView view = table_view_of(moment);
    if (view.table) {
        if (view.table->prices)
            figure_add(figure, guess_prices_part(moment->input, view.cell, figure));
        figure_add(figure, table_part(view, SHOW_COST, figure));
        figure_add(figure, table_part(view, SHOW_CUT, figure));
    }
    if (!is_filling(moment))
        depict_game(moment, layout, figure);
    else if (moment->kind > GUESS_BASE)
        figure_add(figure, guess_trials_part(view, figure));
}

/* clang-format off */
#define GAME_SYMBOLS                                                                               \
    {N_("the answers so far"), .ink.role = ROLE_STRONG, .is_line = true, .stroke = STROKE_HEAVY},  \
    {N_("not possible"), "7", .ink.role = ROLE_PRUNED},                                               \
    {N_("the secret; the asker cannot see it"), "▽", .form = FORM_BARE}
#define PLAN_SYMBOLS                                                                               \
    {N_("the current cell or node"), "4", .ink = {ROLE_FOCUS, .is_solid = true}},                              \
    {N_("what it comes from"), "3", .ink = {ROLE_SOURCE, .is_solid = true}},                                   \
    {N_("the best first question so far"), "✓", .form = FORM_BARE},                                \
    {N_("a range with no question yet"), "4-6", .ink.role = ROLE_PENDING, .form = FORM_CIRCLE}
/* clang-format on */

static const Symbol halves_legend[] = {
    {N_("at most 5?"), "≤ 5?", .form = FORM_CIRCLE},
    {N_("the current question"), "?", .ink = {ROLE_FOCUS, .is_solid = true}},
    GAME_SYMBOLS,
    {0},
};

static const Symbol thirds_legend[] = {
    {N_("within [4,6]? From the left: below, within, above"), "4-6?", .form = FORM_CIRCLE},
    {N_("the current question"), "?", .ink = {ROLE_FOCUS, .is_solid = true}},
    GAME_SYMBOLS,
    {0},
};

static const Symbol bits_legend[] = {
    {N_("is it on the card of the numbers with bit 2?"), N_("bit 2?"), .form = FORM_CIRCLE},
    {N_("a possible number on the current card"), "6", .ink = {ROLE_FIRST, .is_solid = true}},
    {N_("removed by this answer"), "5", .ink = {ROLE_BAD, .is_solid = true}},
    GAME_SYMBOLS,
    {0},
};

static const Symbol limited_legend[] = {
    {N_("at most 5?"), "≤ 5?", .form = FORM_CIRCLE},
    PLAN_SYMBOLS,
    {N_("a no too many"), .ink.role = ROLE_BAD, .sign = SIGN_STRIKE, .is_line = true},
    GAME_SYMBOLS,
    {0},
};

static const Symbol cost_legend[] = {
    {N_("at most 3? It costs $6"), "≤3? $6", .form = FORM_CIRCLE},
    PLAN_SYMBOLS,
    GAME_SYMBOLS,
    {0},
};

static bool pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    (void)layout;
    if (!(has_table(end->input) ? guess_pose_plan : guess_pose_game)(end, sheet, error))
        return false;
    guess_pose_on_screen(end, sheet);
    return true;
}

const Illustrator guess_halves_illustrator = {NULL, depict_game, halves_legend, .pose = pose};
const Illustrator guess_thirds_illustrator = {NULL, depict_game, thirds_legend, .pose = pose};
const Illustrator guess_bits_illustrator = {NULL, depict_game, bits_legend, .pose = pose};
const Illustrator guess_limited_illustrator = {NULL, depict_plan, limited_legend, .pose = pose};
const Illustrator guess_cost_illustrator = {NULL, depict_plan, cost_legend, .pose = pose};
