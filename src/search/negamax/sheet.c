/* The exam's question: on a whole tree, the window that each call gets and the value it returns. */
#include "search/negamax/shown.h"

#include "search/figure.h"
#include "search/lesson.h"
#include "search/marks.h"

enum { MOST_GAME_LEAVES = 9 }; /* its scores are longer, and its edges have names */
enum { MOST_CALLS = MOST_POSED_LEAVES * MOST_POSED_HEIGHT };
enum { MOST_SCREEN_LEAVES = 9, MOST_SCREEN_HEIGHT = 4 }; /* a projector shows such a tree whole */

/* The call at a node that has moves. Its labels stay empty if it is never made. */
typedef struct {
    Subject subject;
    Label name;
    Label boxes[3]; /* α, β and v */
} Entry;

typedef struct {
    const Moment *end;
    Arena *arena;
    Entry entries[MOST_CALLS];
    int count, leaves, most_leaves;
    Subject read[MOST_POSED_LEAVES];
    int read_count;
    Text cuts; /* why each was made */
} Worked;

/* False if the tree is too large. */
static bool list_calls(Worked *worked, const SearchNode *node)
{
    if (node->moves == 0)
        return ++worked->leaves <= worked->most_leaves;
    if (node->depth == MOST_POSED_HEIGHT || worked->count == MOST_CALLS)
        return false;
    const Label name = node->name ? label("%s", node->name) : label("n%d", worked->count + 1);
    worked->entries[worked->count++] = (Entry){node->subject, .name = name};
    for (int move = 0; move < node->moves; move++) {
        const SearchNode child = search_child(worked->end, node, move);
        if (!list_calls(worked, &child))
            return false;
    }
    return true;
}

static int entry_of(const Worked *worked, Subject subject)
{
    int index = 0;
    while (worked->entries[index].subject != subject)
        index++;
    return index;
}

static bool note_step(void *context, const Moment *moment)
{
    Worked *worked = context;
    const SearchNode node = search_current(moment);
    Entry *entry = &worked->entries[node.moves > 0 ? entry_of(worked, node.subject) : 0];
    if (moment->kind == SEARCH_LEAF)
        worked->read[worked->read_count++] = node.subject;
    if (moment->kind == SEARCH_ENTER) {
        entry->boxes[0] = negamax_alpha(moment->input, node.call);
        entry->boxes[1] = negamax_beta(moment->input, node.call);
    }
    if (moment->kind == SEARCH_CUT || moment->kind == SEARCH_RETURN)
        entry->boxes[2] = negamax_value(moment->input, &node);
    if (moment->kind == SEARCH_CUT) {
        text_say(&worked->cuts, "%s:", entry->name.text);
        negamax_narrate(moment, &worked->cuts);
    }
    return true;
}

static bool is_visited(const Worked *worked, const SearchNode *node)
{
    for (int i = 0; i < worked->read_count; i++)
        if (worked->read[i] == node->subject)
            return true;
    return node->moves > 0 && worked->entries[entry_of(worked, node->subject)].boxes[2].text[0];
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Worked *worked = context;
    const SearchInput *input = worked->end->input;
    const SearchNode node = search_follow(worked->end, route.turns, route.depth);
    const SearchNode above = search_follow(worked->end, route.turns, max_int(0, route.depth - 1));
    const bool is_pruned = !is_visited(worked, &node);
    look->children = node.moves;
    look->ink = ink(is_pruned ? ROLE_PRUNED : ROLE_PLAIN);
    look->edge = pen(is_pruned ? STROKE_DASHED : STROKE_LIGHT, look->ink.role);
    look->is_crossed_out = is_pruned && is_visited(worked, &above);
    if (route.depth > 0 && !negamax_is_given(input))
        look->edge_label = search_move_name(input, &above, node.move);
    if (node.moves == 0) {
        look->name = node.name;
        look->label = score_label(input, input->rules->score(input->game, &node.position));
        return;
    }
    const Entry *entry = &worked->entries[entry_of(worked, node.subject)];
    look->form = FORM_CIRCLE;
    look->side = side_role(node.side);
    look->label = entry->name;
    NodeField *fields = NEW(worked->arena, NodeField, COUNT_OF(entry->boxes));
    for (size_t i = input->prune == PRUNE_NO ? 2 : 0; i < COUNT_OF(entry->boxes); i++)
        fields[look->field_count++] = (NodeField){(const char *[]){"α", "β", "v"}[i],
                                                  entry->boxes[i], as_answer(ink(ROLE_PLAIN))};
    look->fields = fields;
}

static Label name_level(const void *context, int depth, Ink *with)
{
    return negamax_level_name(((const Worked *)context)->end, depth, with);
}

static void state_problem(const Moment *end, Text *text)
{
    const SearchInput *input = end->input;
    const SearchNode root = search_root(end);
    text_say(text, _("The leaves show their scores for %s, and %s moves first."),
             player_name(input, SIDE_MAX), player_name(input, root.side));
    text_say(text, _("Negamax gives each value for the player whose turn it is. That player is "
                     "named at the left."));
    search_say_pruning(input, text);
}

/* Says the order of the moves where it is not that of the picture. True if it never had to. */
static bool state_order(const Worked *worked, const SearchNode *node, Text *text)
{
    const SearchInput *input = worked->end->input;
    Text order = text_new(text->arena);
    bool is_plain = true;
    for (int nth = 0; nth < node->moves; nth++) {
        const int move = search_move_to_try(input, &node->position, nth);
        is_plain &= move == nth;
        text_add(&order, "%s%s", nth > 0 ? ", " : "", search_move_name(input, node, move).text);
    }
    if (!is_plain)
        text_say(text, _("At %s the order is %s."),
                 worked->entries[entry_of(worked, node->subject)].name.text, order.chars);
    for (int move = 0; move < node->moves; move++) {
        const SearchNode child = search_child(worked->end, node, move);
        is_plain &= state_order(worked, &child, text);
    }
    return is_plain;
}

static void ask_root(const Moment *end, Sheet *sheet)
{
    const SearchNode root = search_root(end);
    SheetQuestion question = sheet_question(sheet);
    text_say(&question.text, _("What does the root return, and which move gives that?"));
    text_say(&question.answer, _("%s, by move %s"), negamax_value(end->input, &root).text,
             search_move_name(end->input, &root, root.found.best).text);
    search_say_why_root(end, &question.reason);
    sheet_ask(sheet, question);
}

static void ask_boxes(const Worked *worked, Sheet *sheet)
{
    const bool prunes = ((const SearchInput *)worked->end->input)->prune != PRUNE_NO;
    SheetQuestion question = sheet_question(sheet);
    question.lines = 0;
    text_say(&question.text, prunes
                                 ? _("Fill in the α and β that each node is called with, and the v "
                                     "that it returns. Cross out the branches that are pruned.")
                                 : _("Fill in the value v that each node returns."));
    for (const Entry *entry = worked->entries; entry < worked->entries + worked->count; entry++) {
        if (!entry->boxes[2].text[0])
            continue;
        text_add(&question.answer, "%s%s: ", entry > worked->entries ? "; " : "", entry->name.text);
        for (size_t i = prunes ? 0 : 2; i < COUNT_OF(entry->boxes); i++)
            text_add(&question.answer, "%s%s", entry->boxes[i].text, i < 2 ? ", " : "");
    }
    text_say(&question.reason,
             _("A node takes the highest of its children's values, each with its sign changed."));
    if (prunes)
        text_say(&question.reason,
                 _("A child is called with -β and -α, as they are at that time."));
    if (worked->cuts.length > 0)
        text_say(&question.reason, "%s", worked->cuts.chars);
    sheet_ask(sheet, question);
}

static void ask_root_on_screen(const Moment *end, Sheet *sheet)
{
    const SearchInput *input = end->input;
    const SearchNode root = search_root(end);
    const Score value = own_value(root.side, root.found.value);
    Question *question = sheet_ask_on_screen(sheet, KIND_VALUE);
    text_say(&question->words, _("Each leaf shows its value for the player of its row. What does "
                                 "negamax return at the root?"));
    question->answer = score_label(input, value);
    question_foresee(question, score_label(input, -value),
                     _("The root does not change the sign of its own value."));
    search_say_why_root(end, &question->reason);
}

static void ask_leaves_on_screen(const Worked *worked, Sheet *sheet)
{
    const Tally *tally = search_tally(worked->end);
    Question *question = sheet_ask_on_screen(sheet, KIND_COST);
    text_say(&question->words,
             _("Negamax tries the children from the left. How many leaves does it read?"));
    question->answer = label_number(tally->leaves);
    question_foresee(question, label_number(worked->leaves),
                     _("Negamax makes the same cuts as alpha-beta."));
    text_say(&question->reason, _("Leaves in the tree: %d. Cuts: %s. Leaves that are skipped: %s."),
             worked->leaves, label_number(tally->cuts).text,
             label_number(worked->leaves - tally->leaves).text);
}

static bool refuse_long_game(Error *error)
{
    return fail(error,
                PLURAL("a sheet has room for a tree of height %d with %d leaf; start nearer to the "
                       "end of the game, or look fewer moves ahead",
                       "a sheet has room for a tree of height %d with %d leaves; start nearer to "
                       "the end of the game, or look fewer moves ahead",
                       MOST_GAME_LEAVES),
                MOST_POSED_HEIGHT, MOST_GAME_LEAVES);
}

bool negamax_pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    const SearchInput *input = end->input;
    const SearchNode root = search_root(end);
    Arena *arena = sheet->figure.arena;
    Worked *worked = NEW(arena, Worked, 1);
    worked->end = end;
    worked->arena = arena;
    worked->most_leaves = negamax_is_given(input) ? MOST_POSED_LEAVES : MOST_GAME_LEAVES;
    worked->cuts = text_new(arena);
    if (!list_calls(worked, &root))
        return negamax_is_given(input) ? search_refuse_large_tree(error) : refuse_long_game(error);
    trace_run(search_run, input, arena, (Watcher){.see = note_step, .context = worked});

    state_problem(end, &sheet->problem);
    text_say(&sheet->problem, _("Children are tried from the left, if no other order is given."));
    const bool is_plain = state_order(worked, &root, &sheet->problem);
    if (input->rules->depict)
        figure_add(&sheet->figure, (Part){PART_BOARD, .board = input->rules->depict(
                                                          input->game, input->start, arena)});
    figure_add(&sheet->figure, (Part){PART_TREE, .tree = {worked, describe, name_level,
                                                          .field_width = *(const int *)layout + 1,
                                                          .levels = search_height(input) + 1}});
    ask_root(end, sheet);
    ask_boxes(worked, sheet);
    if (negamax_is_given(input) && worked->leaves <= MOST_SCREEN_LEAVES &&
        search_height(input) <= MOST_SCREEN_HEIGHT) {
        ask_root_on_screen(end, sheet);
        if (is_plain)
            ask_leaves_on_screen(worked, sheet);
    }
    return true;
}
