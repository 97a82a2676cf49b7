/* A step in a given tree, on paper. */
#include "lessons/minimax/tree_game.h"

#include "base/language.h"
#include "search/figure.h"
#include "search/lesson.h"
#include "search/marks.h"

static const void *arrange(const void *input, Arena *arena)
{
    const TreeGame *game = ((const SearchInput *)input)->game;
    const GameTree *tree = &game->tree;
    int *digits = NEW(arena, int, 1);
    if (levels_have(&game->levels, MOVER_CHANCE))
        *digits = tree_widths(input, arena)[0];
    for (const GameNode *node = tree->nodes; node < tree->nodes + tree->count; node++)
        if (node->children == 0 && imaxabs(node->value) != INFINITE)
            *digits =
                max_int(*digits, text_columns(score_label(input, tree_score(game, node)).text));
    return digits;
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    figure_add(figure,
               search_tree_part(moment, (SearchStyle){tree_dress, .digits = *(const int *)layout},
                                figure));
}

const Illustrator tree_illustrator = {arrange, depict, search_legend, .pose = tree_pose,
                                      .choose = search_illustrator};

static const Symbol chance_legend[] = {
    {N_("MAX moves here"), .ink.role = ROLE_FIRST, .form = FORM_UP},
    {N_("MIN moves here"), .ink.role = ROLE_SECOND, .form = FORM_DOWN},
    {N_("chance moves here, with the probabilities on the edges"), .ink.role = ROLE_CHANCE,
     .form = FORM_CIRCLE},
    {N_("the sum so far; more is to come"), "2+", .form = FORM_BARE},
    {N_("where the search is"), "5", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("the reason for this step"), "5", .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("where best play may lead, at the end"), .ink.role = ROLE_GOOD, .is_line = true,
     .stroke = STROKE_HEAVY},
    {0},
};

const Illustrator chance_tree_illustrator = {arrange, depict, chance_legend, .pose = tree_pose};
