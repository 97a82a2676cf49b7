/* The exercise that any game makes: what is each first move worth? */
#include "search/figure.h"

#include "base/language.h"
#include "search/lesson.h"
#include "search/marks.h"

enum { MOST_VISITED = 1000 };
/* Of a game that can be searched in the head. */
enum { MOST_SCREEN_MOVES = 5, MOST_SCREEN_HEIGHT = 5, MOST_SCREEN_VISITED = 200 };

typedef struct {
    const Moment *end;
    SearchStyle style;
    Figure figure;
    Solution moves[MOST_POSED_MOVES];
} Posed;

static void describe(const void *context, Route route, TreeNode *look)
{
    const Posed *posed = context;
    const SearchInput *input = posed->end->input;
    const SearchNode root = search_root(posed->end);
    const SearchNode node = search_follow(posed->end, route.turns, route.depth);
    const Score value = route.depth == 0 ? root.found.value : posed->moves[node.move].root.value;
    look->children = route.depth == 0 ? root.moves : 0;
    look->form = node.side == SIDE_MAX ? FORM_UP : FORM_DOWN;
    look->side = side_role(node.side);
    if (posed->style.dress)
        posed->style.dress(posed->end, &node, &posed->figure, look);
    look->label = (Label){""};
    look->edge = node.is_best_play ? pen(STROKE_HEAVY, ROLE_GOOD) : pen(STROKE_LIGHT, ROLE_PLAIN);
    if (route.depth > 0)
        look->edge_label = search_move_name(input, &root, node.move);
    const NodeField field = {"", score_label(input, value), as_answer(ink(ROLE_PLAIN))};
    look->fields = KEEP(&posed->figure, field);
    look->field_count = 1;
}

void search_say_pruning(const SearchInput *input, Text *text)
{
    if (input->prune == PRUNE_YES)
        text_say(text, _("Alpha-beta skips a node's other moves as soon as α ≥ β."));
    else if (input->prune == PRUNE_STRICT)
        text_say(text, _("Alpha-beta skips a node's other moves as soon as α > β."));
}

void search_say_why_root(const Moment *end, Text *text)
{
    Explanation why = {.words = *text};
    search_explain(end, SEARCH_ROOT, &why);
    *text = why.words;
}

SheetQuestion search_visited_question(const Moment *end, const Sheet *sheet)
{
    const SearchInput *input = end->input;
    const Tally *tally = search_tally(end);
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text,
             input->prune == PRUNE_NO
                 ? _("How many nodes does minimax visit, with the root and the leaves?")
                 : _("How many nodes does alpha-beta visit, with the root and the leaves?"));
    text_say(&question.answer, "%" PRId64, tally->visited);
    text_say(&question.reason, _("Leaves read: %s. Other nodes: %s. Cuts: %s."),
             label_grouped(tally->leaves).text, label_grouped(tally->visited - tally->leaves).text,
             label_grouped(tally->cuts).text);
    return question;
}

static void ask_best_play(const Moment *end, Sheet *sheet)
{
    const SearchInput *input = end->input;
    const Line line = search_line_to(end, search_result(end)->ending);
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("Which moves follow if both players play their best? Of equally "
                               "good moves, each takes the one that is tried first."));
    for (int depth = 0; depth < line.length; depth++) {
        const SearchNode node = search_follow(end, line.moves, depth);
        text_add(&question.answer, "%s%s", depth > 0 ? "; " : "",
                 search_move_name(input, &node, line.moves[depth]).text);
    }
    text_say(&question.reason,
             _("These moves end at the value %s, and no other move is better for either player."),
             score_label(input, search_result(end)->value).text);
    sheet_ask(sheet, question);
}

void search_ask_best_move(const Moment *end, const Score *values, Sheet *sheet)
{
    const SearchInput *input = end->input;
    const SearchNode root = search_root(end);
    bool has_worse = false;
    for (int move = 0; move < root.moves; move++)
        has_worse |= values[move] != root.found.value;
    if (!has_worse)
        return;
    Question *question = sheet_ask_on_screen(sheet, KIND_BEST_MOVE);
    text_say(&question->words, _("Both players play their best. Which first move is best for %s?"),
             player_name(input, root.side));
    question->answer = search_move_name(input, &root, root.found.best);
    Text list = text_new(sheet->figure.arena);
    for (int move = 0; move < root.moves; move++) {
        const Label name = search_move_name(input, &root, move);
        question_offer(question, name, search_child(end, &root, move).subject);
        if (move != root.found.best && values[move] == root.found.value)
            question_accept(question, name);
        text_add(&list, "%s%s: %s", move > 0 ? "; " : "", name.text,
                 score_label(input, values[move]).text);
    }
    text_say(&question->reason,
             root.side == SIDE_MAX
                 ? _("%s takes the highest value. The values of the moves are %s.")
                 : _("%s takes the lowest value. The values of the moves are %s."),
             player_name(input, root.side), list.chars);
}

static void ask_outcome(const Moment *end, Sheet *sheet)
{
    const SearchInput *input = end->input;
    const SearchNode root = search_root(end);
    const Label outcomes[] = {label(_("%s wins"), player_name(input, SIDE_MAX)), label(_("a draw")),
                              label(_("%s wins"), player_name(input, SIDE_MIN))};
    Question *question = sheet_ask_on_screen(sheet, N_("how a game ends"));
    text_say(&question->words, _("Both players play their best. How does the game end?"));
    for (size_t i = 0; i < COUNT_OF(outcomes); i++)
        question_offer(question, outcomes[i], NO_SUBJECT);
    question->answer = outcomes[root.found.value > 0 ? 0 : root.found.value == 0 ? 1 : 2];
    text_say(&question->reason, _("The best first move for %s is %s, and its value is %s."),
             player_name(input, root.side), search_move_name(input, &root, root.found.best).text,
             score_label(input, root.found.value).text);
}

static void ask_on_screen(const Posed *posed, Sheet *sheet)
{
    const Moment *end = posed->end;
    const int moves = search_root(end).moves;
    if (moves > MOST_SCREEN_MOVES || search_height(end->input) > MOST_SCREEN_HEIGHT ||
        search_tally(end)->visited > MOST_SCREEN_VISITED || !search_sees_the_end(end->input))
        return;
    Score values[MOST_SCREEN_MOVES] = {0};
    for (int move = 0; move < moves; move++)
        values[move] = posed->moves[move].root.value;
    search_ask_best_move(end, values, sheet);
    ask_outcome(end, sheet);
}

bool search_fits_sheet(const Moment *end, int64_t most_nodes, Error *error)
{
    if (search_root(end).moves > MOST_POSED_MOVES)
        return fail(
            error,
            PLURAL("a sheet has room for %d first move; start nearer to the end of the game",
                   "a sheet has room for %d first moves; start nearer to the end of the game",
                   MOST_POSED_MOVES),
            MOST_POSED_MOVES);
    return search_tally(end)->visited <= most_nodes ||
           fail(error,
                PLURAL("a sheet has room for a search of %s node; start nearer to the end of the "
                       "game, or look fewer moves ahead",
                       "a sheet has room for a search of %s nodes; start nearer to the end of the "
                       "game, or look fewer moves ahead",
                       most_nodes),
                label_grouped(most_nodes).text);
}

bool search_refuse_large_tree(Error *error)
{
    return fail(error,
                PLURAL("a sheet has room for a tree of height %d with %d leaf; give a smaller one, "
                       "as with branching=2 height=3",
                       "a sheet has room for a tree of height %d with %d leaves; give a smaller "
                       "one, as with branching=2 height=3",
                       MOST_POSED_LEAVES),
                MOST_POSED_HEIGHT, MOST_POSED_LEAVES);
}

bool search_pose_first_moves(const Moment *end, SearchStyle style, Sheet *sheet, Error *error)
{
    const SearchInput *input = end->input;
    const SearchNode root = search_root(end);
    if (!search_fits_sheet(end, MOST_VISITED, error))
        return false;
    if (search_height(input) < 2)
        return fail(error, _("this search is only one move deep, which is too little for a sheet; "
                             "start further from the end of the game, or look more moves ahead"));
    Posed *posed = NEW(sheet->figure.arena, Posed, 1);
    *posed = (Posed){end, style, .figure = sheet->figure};
    figure_add(
        &sheet->figure,
        (Part){PART_TREE, .tree = {posed, describe, .field_width = style.digits, .levels = 2}});

    SheetQuestion values = sheet_question(sheet);
    values.lines = 0;
    text_say(&values.text, _("Write into the boxes what each first move is worth if both players "
                             "then play their best."));
    for (int move = 0; move < root.moves; move++) {
        if (!search_solve_move(input, move, sheet->poll, &posed->moves[move]))
            return fail_cancelled(error);
        const SearchNode node = search_child(end, &root, move);
        const Label name = search_move_name(input, &root, move);
        text_add(&values.answer, "%s%s: %s", move > 0 ? "; " : "", name.text,
                 score_label(input, posed->moves[move].root.value).text);
        if (node.moves > 0)
            text_say(&values.reason, _("The best reply to %s is %s."), name.text,
                     search_move_name(input, &node, posed->moves[move].root.best).text);
        else
            text_say(&values.reason, _("After %s the search stops and scores the position."),
                     name.text);
    }
    bool are_all_zero = !search_sees_the_end(input);
    for (int move = 0; move < root.moves; move++)
        are_all_zero &= posed->moves[move].root.value == 0;
    if (are_all_zero)
        return fail(error,
                    _("in this short search all moves look the same; look more moves ahead"));
    sheet_ask(sheet, values);

    SheetQuestion best = sheet_question(sheet);
    text_say(&best.text,
             _("Which move does the search choose? Of equally good ones it keeps the first."));
    text_say(&best.answer, "%s", search_move_name(input, &root, root.found.best).text);
    text_say(&best.reason,
             root.side == SIDE_MAX ? _("It is worth %s, and no move is worth more.")
                                   : _("It is worth %s, and no move is worth less."),
             score_label(input, root.found.value).text);
    sheet_ask(sheet, best);
    ask_best_play(end, sheet);
    ask_on_screen(posed, sheet);
    return true;
}
