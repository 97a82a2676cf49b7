/* What a test on the screen asks about a given tree as a whole. */
#include "lessons/minimax/tree_game.h"

#include "base/language.h"
#include "search/figure.h"

/* A projector shows such a tree whole. */
enum { MOST_LEAVES = 16, MOST_DEPTH = 4, MOST_FIRST_MOVES_ASKED = 6 };
enum { FEWEST_NEW_CHILDREN = 2, MOST_NEW_CHILDREN = 6, ASKED_PLACES = 2 };

void tree_say_order(const SearchInput *input, Text *text)
{
    const Order order = ((const TreeGame *)input->game)->order;
    text_say(text, order == ORDER_LEFT    ? _("Children are searched from left to right.")
                   : order == ORDER_RIGHT ? _("Children are searched from right to left.")
                                          : _("Children are searched best first, and equal ones "
                                              "from the left."));
    search_say_pruning(input, text);
}

static Score best_leaf(const TreeGame *game, Side side)
{
    Score best = -side_ideal(side);
    for (const GameNode *node = game->tree.nodes; node < game->tree.nodes + game->tree.count;
         node++)
        if (node->children == 0 && side_prefers(side, tree_score(game, node), best))
            best = tree_score(game, node);
    return best;
}

static void ask_value(const Moment *end, Sheet *sheet)
{
    const SearchInput *input = end->input;
    const SearchNode root = search_root(end);
    Question *question = sheet_ask_on_screen(sheet, KIND_VALUE);
    text_say(&question->words, _("What is the value of the root?"));
    question->answer = score_label(input, root.found.value);
    search_say_why_root(end, &question->reason);
    if (input->rules->is_chance && imaxabs(root.found.value) != INFINITE) {
        const int places = min_int(input->places, ASKED_PLACES);
        text_say(&question->words, _("Round it to two decimals."));
        question_accept(question,
                        label_decimal(score_rounded(input, root.found.value, places), places));
    }
    if (!root.is_chance)
        question_foresee(question, score_label(input, best_leaf(input->game, root.side)),
                         _("That is the best leaf for %s, but %s does not make every move."),
                         side_name(root.side), side_name(root.side));
}

static void ask_best_move(const Moment *end, Sheet *sheet)
{
    const SearchInput *input = end->input;
    const SearchNode root = search_root(end);
    if (root.is_chance || root.moves > MOST_FIRST_MOVES_ASKED)
        return;
    /* After a cut, the search knows only a bound. */
    const Score *exact =
        input->prune == PRUNE_NO ? NULL : tree_values(input->game, sheet->figure.arena);
    Score values[MOST_FIRST_MOVES_ASKED] = {0};
    for (int move = 0; move < root.moves; move++) {
        const SearchNode child = search_child(end, &root, move);
        values[move] = exact ? exact[child.subject - SEARCH_ROOT] : child.found.value;
    }
    search_ask_best_move(end, values, sheet);
}

static void list_pruned(const Moment *end, const SearchNode *node, Text *leaves)
{
    const SearchInput *input = end->input;
    if (node->moves == 0 && node->progress == NODE_PRUNED)
        text_say(leaves, "%s",
                 score_label(input, input->rules->score(input->game, &node->position)).text);
    for (int move = 0; move < node->moves; move++) {
        const SearchNode child = search_child(end, node, move);
        list_pruned(end, &child, leaves);
    }
}

static void ask_pruned(const Moment *end, Sheet *sheet)
{
    const SearchNode root = search_root(end);
    Text leaves = text_new(sheet->figure.arena);
    list_pruned(end, &root, &leaves);
    Question *question = sheet_ask_on_screen(sheet, N_("which leaves are pruned"));
    tree_say_order(end->input, &question->words);
    text_say(&question->words, _("Which leaves are never read? Type their values, or none."));
    question->form = ANSWER_SET;
    question->answer = label("%s", leaves.length > 0 ? leaves.chars : _("none"));
    text_say(&question->reason,
             leaves.length > 0
                 ? _("Above each of these leaves, one player already had a move that was at least "
                     "as good, so the search made a cut.")
                 : _("α and β never allow a cut at a node that still has a move to try."));
}

static void ask_visited(const Moment *end, Sheet *sheet)
{
    const SheetQuestion visited = search_visited_question(end, sheet);
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    tree_say_order(end->input, &question->words);
    text_say(&question->words, "%s", visited.text.chars);
    question->answer = label_number(search_tally(end)->visited);
    question->reason = visited.reason;
    question_foresee(question, label_number(search_tally(end)->leaves),
                     _("Those are only the leaves. The other nodes count too."));
    question_foresee(question, label_number((int64_t)tree_game(end)->tree.count),
                     _("That is the whole tree. Pruned nodes are not visited."));
}

/* A search without cuts visits just what the picture shows, so this asks about a larger tree. */
static void ask_growth(const Moment *end, Sheet *sheet)
{
    const Tally *tally = search_tally(end);
    const int64_t children = random_between(&sheet->random, FEWEST_NEW_CHILDREN, MOST_NEW_CHILDREN);
    const int64_t added = children * tally->leaves;
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words,
             PLURAL("Suppose the game is one move longer: every leaf gets %d child. How many nodes "
                    "does the search then visit, with the root and the leaves?",
                    "Suppose the game is one move longer: every leaf gets %d children. How many "
                    "nodes does the search then visit, with the root and the leaves?",
                    children),
             (int)children);
    question->answer = label_number(tally->visited + added);
    text_say(&question->reason,
             PLURAL("It visits every node once: these %d, and %d × %d = %d new leaf.",
                    "It visits every node once: these %d, and %d × %d = %d new leaves.", added),
             (int)tally->visited, (int)tally->leaves, (int)children, (int)added);
    question_foresee(question, label_number(added),
                     _("Those are only the leaves. The other nodes count too."));
}

void tree_ask_on_screen(const Moment *end, Sheet *sheet)
{
    const GameTree *tree = &tree_game(end)->tree;
    if (tree->nodes[0].leaves > MOST_LEAVES || tree->depth > MOST_DEPTH)
        return;
    ask_value(end, sheet);
    ask_best_move(end, sheet);
    if (((const SearchInput *)end->input)->prune == PRUNE_NO) {
        ask_growth(end, sheet);
        return;
    }
    ask_pruned(end, sheet);
    ask_visited(end, sheet);
}
