/* The program must read leaves that prove the tree's value; for alphabeta, no more than it does. */
#include "base/language.h"
#include "judge/task.h"
#include "judge/tasks/reading.h"
#include "lessons/registry.h"

typedef struct {
    TreeReading *reading;
    int64_t allowed; /* leaves */
    bool is_answered;
} TreeTask;

static bool check(const void *input, Error *error)
{
    const SearchInput *search = input;
    if (search->method)
        return fail(error,
                    _("the judge counts the leaves of minimax or alpha-beta; leave out search"));
    return levels_alternate(&((const TreeGame *)search->game)->levels) ||
           fail(error, _("in this task the players take turns; leave out levels"));
}

static bool must_prune(const Dialogue *dialogue)
{
    return dialogue->task->lesson == &alphabeta_lesson &&
           ((const SearchInput *)dialogue->input)->prune != PRUNE_NO;
}

static void begin(Dialogue *dialogue)
{
    TreeTask *task = dialogue->state = NEW(&dialogue->arena, TreeTask, 1);
    task->reading = reading_new(dialogue->input, &dialogue->arena);
    task->allowed = task->reading->game->tree.nodes[0].leaves;
    if (must_prune(dialogue)) {
        const Moment end =
            lesson_solve(&alphabeta_lesson, dialogue->input, (Poll){0}, &dialogue->arena);
        task->allowed = search_tally(&end)->leaves;
    }
}

static TreeReading *look_at(Dialogue *dialogue, NodeId node)
{
    TreeReading *reading = ((TreeTask *)dialogue->state)->reading;
    reading->focus = node;
    reading->causes[SIDE_MAX] = reading->causes[SIDE_MIN] = 0;
    return reading;
}

static bool root(Dialogue *dialogue, Error *error)
{
    (void)error;
    const Side side = tree_side(look_at(dialogue, 0)->game, 0);
    text_add(&dialogue->reply, side == SIDE_MAX ? "max" : "min");
    text_say(&dialogue->story, _("You ask who moves at the root, node 1. It is %s."),
             side_name(side));
    dialogue->is_idle = true;
    return true;
}

static bool find_node(Dialogue *dialogue, NodeId *node, Error *error)
{
    const TreeReading *reading = ((TreeTask *)dialogue->state)->reading;
    *node = (NodeId)(dialogue->value - 1);
    if (dialogue->value < 1 || dialogue->value > (int64_t)reading->game->tree.count)
        return fail(
            error,
            _("there is no node %" PRId64 "; the root is 1, and \"children N\" names the others"),
            dialogue->value);
    return true;
}

static bool children(Dialogue *dialogue, Error *error)
{
    NodeId id;
    if (!find_node(dialogue, &id, error))
        return false;
    TreeReading *reading = look_at(dialogue, id);
    const GameNode *node = &reading->game->tree.nodes[id];
    dialogue->is_idle = reading->nodes[id].is_visited;
    reading->nodes[id].is_visited = true;
    text_add(&dialogue->reply, "%" PRIu32, node->children);
    for (NodeId i = 0; i < node->children; i++) {
        const NodeId child = reading->game->tried[node->first_child + i];
        reading->nodes[child].is_known = true;
        text_add(&dialogue->reply, " %" PRIu32, child + 1);
    }
    if (node->children == 0)
        text_say(&dialogue->story, _("You go to node %" PRIu32 ". It is a leaf."), id + 1);
    else
        text_say(&dialogue->story,
                 PLURAL("You go to node %" PRIu32 ". There %s has %" PRIu32 " move.",
                        "You go to node %" PRIu32 ". There %s has %" PRIu32 " moves.",
                        node->children),
                 id + 1, side_name(tree_side(reading->game, node->depth)), node->children);
    return true;
}

static void blame_needless(Dialogue *dialogue, TreeReading *reading, ReadWindow window)
{
    const GameNode *nodes = reading->game->tree.nodes;
    const Side near = nodes[window.moves[SIDE_MAX]].depth > nodes[window.moves[SIDE_MIN]].depth
                          ? SIDE_MAX
                          : SIDE_MIN;
    const Side far = side_rival(near);
    const Label had = score_label(reading->input, window.bounds[far]);
    const Label gets = score_label(reading->input, window.bounds[near]);
    reading->nodes[reading->focus].is_needless = true;
    reading->needless++;
    reading->causes[SIDE_MAX] = window.moves[SIDE_MAX];
    reading->causes[SIDE_MIN] = window.moves[SIDE_MIN];
    if (!window.moves[far])
        dialogue_blame(dialogue,
                       label(_("You read this leaf, but %s already had %s, and nothing is better."),
                             side_name(near), gets.text)
                           .text);
    else
        dialogue_blame(dialogue,
                       label(far == SIDE_MAX
                                 ? _("You read this leaf, but MAX already had %s, and here MIN can "
                                     "get %s or less. MAX will never come here.")
                                 : _("You read this leaf, but MIN already had %s, and here MAX can "
                                     "get %s or more. MIN will never come here."),
                             had.text, gets.text)
                           .text);
}

static void tell_effect(Dialogue *dialogue, const TreeReading *reading)
{
    const NodeId parent = reading->game->tree.nodes[reading->focus].parent;
    const NodeReading *above = &reading->nodes[parent];
    const bool is_max =
        tree_side(reading->game, reading->game->tree.nodes[parent].depth) == SIDE_MAX;
    text_say(&dialogue->story, _("You read leaf %" PRIu32 ": it is %s."), reading->focus + 1,
             reading_label(reading, reading->focus).text);
    text_say(&dialogue->story,
             above->low == above->high ? _("So node %" PRIu32 " is worth %s.")
             : is_max                  ? _("So node %" PRIu32 " is worth at least %s.")
                                       : _("So node %" PRIu32 " is worth at most %s."),
             parent + 1, score_label(reading->input, is_max ? above->low : above->high).text);
}

static Label score_in_ascii(const SearchInput *input, Score score)
{
    return score == INFINITE    ? label("inf")
           : score == -INFINITE ? label("-inf")
                                : label_decimal(score, input->places);
}

static bool value(Dialogue *dialogue, Error *error)
{
    NodeId id;
    if (!find_node(dialogue, &id, error))
        return false;
    TreeReading *reading = look_at(dialogue, id);
    const GameNode *node = &reading->game->tree.nodes[id];
    if (node->children > 0)
        return fail(
            error,
            _("node %" PRIu32 " is no leaf; its value is for you to find, from its children"),
            id + 1);
    text_add(&dialogue->reply, "%s",
             score_in_ascii(reading->input, tree_score(reading->game, node)).text);
    dialogue->is_idle = reading->nodes[id].is_read;
    if (dialogue->is_idle) {
        text_say(&dialogue->story, _("You read leaf %" PRIu32 " again. It counts once."), id + 1);
        return true;
    }
    const ReadWindow window = reading_window(reading, id);
    const Score alpha = window.bounds[SIDE_MAX];
    const Score beta = window.bounds[SIDE_MIN];
    reading->nodes[id].is_visited = true;
    reading_add_leaf(reading, id);
    const int64_t allowed = ((TreeTask *)dialogue->state)->allowed;
    if (must_prune(dialogue) &&
        (reading->input->prune == PRUNE_STRICT ? alpha > beta : alpha >= beta))
        blame_needless(dialogue, reading, window);
    else if (reading->read == allowed + 1 && reading->needless == 0)
        dialogue_blame(
            dialogue,
            _("This leaf is one too many. Try the moves in the order that \"children\" gives."));
    else
        tell_effect(dialogue, reading);
    return true;
}

/* False also for a number that is finer than the leaves, and so cannot be the value. */
static bool is_score(Span word, const SearchInput *input, Score score)
{
    Decimal number;
    Score units;
    if (span_is_among(word, "inf +inf infinity ∞"))
        return score == INFINITE;
    if (span_is_among(word, "-inf -infinity -∞"))
        return score == -INFINITE;
    return read_decimal(word, (Range){-INT64_MAX, INT64_MAX}, &number, &(Error){0}) &&
           number.places <= input->places && decimal_units(number, input->places, &units) &&
           units == score;
}

static bool refuse_unproved(Dialogue *dialogue, TreeReading *reading, Error *error)
{
    const Score truth = tree_values(reading->game, &dialogue->arena)[0];
    reading->focus = reading_missed_leaf(reading);
    reading->is_missed = true;
    if (is_score(dialogue->argument, reading->input, truth))
        return fail(error,
                    _("the value is right, but not proved: you never read leaf %" PRIu32
                      ", which could have changed it"),
                    reading->focus + 1);
    return fail(error,
                _("the value is %s; you never read leaf %" PRIu32
                  ", though it could still change the value"),
                score_label(reading->input, truth).text, reading->focus + 1);
}

static bool answer(Dialogue *dialogue, Error *error)
{
    TreeTask *task = dialogue->state;
    TreeReading *reading = look_at(dialogue, 0);
    const NodeReading *top = &reading->nodes[0];
    if (top->low != top->high || !is_score(dialogue->argument, reading->input, top->low)) {
        dialogue->blamed = 0; /* a needless leaf is not why the value is wrong */
        return top->low != top->high
                   ? refuse_unproved(dialogue, reading, error)
                   : fail(error, _("the leaves that you read prove that the value is %s"),
                          reading_label(reading, 0).text);
    }
    if (reading->read > task->allowed)
        return fail(error,
                    PLURAL("the value is right, but you read %" PRId64
                           " leaf, and alpha-beta needs only %" PRId64,
                           "the value is right, but you read %" PRId64
                           " leaves, and alpha-beta needs only %" PRId64,
                           reading->read),
                    reading->read, task->allowed);
    text_say(&dialogue->story, _("You answer %s, and the leaves that you read prove it."),
             reading_label(reading, 0).text);
    dialogue->is_last = task->is_answered = true;
    return true;
}

static bool is_done(const Dialogue *dialogue, Text *words)
{
    const TreeTask *task = dialogue->state;
    const TreeReading *reading = task->reading;
    if (task->is_answered)
        text_add(words,
                 PLURAL("the value is %s, proved with %s of %s leaf",
                        "the value is %s, proved with %s of %s leaves",
                        reading->game->tree.nodes[0].leaves),
                 reading_label(reading, 0).text, label_grouped(reading->read).text,
                 label_grouped(reading->game->tree.nodes[0].leaves).text);
    else
        text_add(words, _("the value has not been given with \"answer V\""));
    return task->is_answered;
}

static Moment depict(const Dialogue *dialogue)
{
    const TreeReading *reading = ((const TreeTask *)dialogue->state)->reading;
    return (Moment){dialogue->input, reading, sizeof *reading, .step = dialogue->number};
}

static void measure(const Dialogue *dialogue, Gauges *gauges)
{
    const TreeTask *task = dialogue->state;
    gauge(gauges, N_("leaves read"), label_grouped(task->reading->read));
    if (!must_prune(dialogue))
        return;
    gauge(gauges, N_("allowed"), label_grouped(task->allowed));
    gauge(gauges, N_("not needed"), label_grouped(task->reading->needless));
}

static const TaskCall calls[] = {
    {"root", TAKES_NOTHING, .answer = root},
    {"children N", TAKES_NUMBER, .answer = children},
    {"value N", TAKES_NUMBER, .answer = value},
    {"answer V", TAKES_WORD, .answer = answer},
    {0},
};

#define TREE_TASK calls, begin, is_done, .depict = depict, PICTURE_OF_READING, check, measure

const Task minimax_task = {&minimax_lesson, TREE_TASK};
const Task alphabeta_task = {&alphabeta_lesson, TREE_TASK};
