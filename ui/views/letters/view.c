/* The position that the search has reached, beside the search tree with a letter on each edge. */
#include "lessons/letters/state.h"

#include "ui/canvas/writing.h"
#include "ui/views/letters/table.h"
#include "ui/views/view.h"
#include "ui/widgets/tree.h"

/* Beside two nodes; with fewer columns, the names of the levels give way. */
enum { LEAST_SPARE = 7 };

typedef struct {
    const Moment *moment;
    const LettersInput *input;
    const Letters *state;
    int height;
    int digits; /* of the longest value, with its sign */
    LettersNode source;
} Sight;

static bool keeps_every_value(const LettersInput *input)
{
    return letters_height(input) < LETTERS_KEPT_LEVELS;
}

/* A small tree is measured at its leaves, since a column saved there may let it fit whole. */
static const void *arrange(const void *given, Arena *arena)
{
    const LettersInput *input = given;
    int *digits = NEW(arena, int, 1);
    if (keeps_every_value(input)) {
        for (LettersNode leaf = 1U << letters_height(input); leaf <= letters_tree_size(input);
             leaf++) {
            const LettersPosition ending = letters_position_at(input, leaf);
            *digits = max_int(*digits, number_width(letters_lead(&ending)));
        }
    } else {
        *digits = number_width(-letters_total_score(input->game));
    }
    return digits;
}

static LettersNode find_source(const Moment *moment)
{
    const Letters *state = moment->frame;
    const LettersCall *call = &state->calls[state->depth];
    switch (moment->kind) {
    case LETTERS_UPDATE:
        return letters_child(call->node, call->weighed - 1);
    case LETTERS_RETURN:
        return letters_best_child(call);
    case LETTERS_CUT:
        return letters_best_child(letters_cause_of_cut(moment));
    default:
        return 0;
    }
}

static void describe_unreached(const Sight *sight, LettersNode node, TreeNode *look)
{
    const Side mover = letters_mover(sight->input, letters_depth(node));
    const bool is_skipped =
        letters_verdict_at(sight->moment, letters_nearest_reached(sight->moment, node)) != NULL;
    const bool is_cut_off = is_skipped && letters_verdict_at(sight->moment, node / 2);
    const char *mark = look->children == 0 ? "·" : mover == SIDE_MAX ? "△" : "▽";
    look->label = label("%s", is_cut_off ? "╳" : mark);
    look->ink = ink(is_cut_off ? ROLE_BAD : is_skipped ? ROLE_PRUNED : ROLE_PLAIN);
    look->edge = is_skipped ? pen(STROKE_DASHED, ROLE_PRUNED) : pen(STROKE_LIGHT, ROLE_QUIET);

    /* A forgotten node must not pass for a pruned one. */
    look->is_hidden =
        sight->moment->kind == LETTERS_DONE && letters_depth(node) >= LETTERS_KEPT_LEVELS;
}

static void describe_reached(const Sight *sight, LettersNode node, TreeNode *look)
{
    const Side mover = letters_mover(sight->input, letters_depth(node));
    const LettersCall *call = letters_call_at(sight->moment, node);
    const LettersVerdict *verdict = letters_verdict_at(sight->moment, node);
    look->label = label("?");
    if (verdict)
        look->label = bound_label(verdict->value, verdict->bound);
    else if (call->weighed > 0)
        look->label = open_label(call->best.value, call->best.bound, mover == SIDE_MAX);

    look->ink = ink(look->children == 0 ? ROLE_STRONG : side_role(mover));
    look->edge = call ? pen(STROKE_HEAVY, ROLE_FOCUS) : pen(STROKE_LIGHT, ROLE_PLAIN);
    if (letters_is_best_play(sight->moment, node)) {
        look->ink = solid(ROLE_GOOD);
        look->edge = pen(STROKE_HEAVY, ROLE_GOOD);
    }
    if (sight->moment->subject == node)
        look->ink = solid(ROLE_FOCUS);
    else if (sight->source == node)
        look->ink = solid(ROLE_SOURCE);
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Sight *sight = context;
    LettersNode node = LETTERS_ROOT;
    for (int depth = 0; depth < route.depth; depth++)
        node = letters_child(node, route.turns[depth]);

    look->children = route.depth < sight->height ? letters_choices(sight->input) : 0;
    look->width = look->children == 0 ? sight->digits : 0;
    if (letters_call_at(sight->moment, node) || letters_verdict_at(sight->moment, node))
        describe_reached(sight, node, look);
    else
        describe_unreached(sight, node, look);
    look->ink.subject = look->edge.ink.subject = node;
    if (node != LETTERS_ROOT)
        look->edge_label = label("%c", letters_taken_for(sight->input, node));
}

static Label name_level(const void *context, int depth, Ink *with)
{
    const Sight *sight = context;
    const Side mover = letters_mover(sight->input, depth);
    *with = ink(side_role(mover));
    return label("%s", depth == sight->height ? "" : side_name(mover));
}

/* Through the current node, and on to the leaf that it has just heard from or will try first. */
static Route path_to_show(const Sight *sight, Arena *arena)
{
    const LettersCall *call = &sight->state->calls[sight->state->depth];
    LettersNode leaf = call->node << (sight->height - sight->state->depth);
    if (call->weighed > 0)
        leaf = sight->moment->kind == LETTERS_DONE ? call->best.ending
                                                   : call->heard[call->weighed - 1].ending;
    const int length = keeps_every_value(sight->input) || sight->moment->kind == LETTERS_DONE
                           ? sight->height
                           : sight->state->depth;
    int *turns = NEW(arena, int, (size_t)sight->height);
    for (int depth = 0; depth < length; depth++)
        turns[depth] = (int)(letters_ancestor(leaf, depth + 1) % 2);
    return (Route){turns, length};
}

static LetterSet letters_gone(const LettersPosition *position)
{
    return position->hands[SIDE_MAX] | position->hands[SIDE_MIN];
}

/* The position at the current node; at the end, the one that best play leads to. */
static LettersTable table_of(const Sight *sight)
{
    const LettersCall *call = &sight->state->calls[sight->state->depth];
    const int kind = sight->moment->kind;
    const LettersNode node = letters_node_shown(sight->moment);
    LettersTable table = {sight->input->game, letters_position_at(sight->input, node), 0};
    if (kind == LETTERS_DONE) {
        table.fresh = letter_bit(letters_taken_for(sight->input, letters_best_child(call)));
    } else if ((kind == LETTERS_ENTER || kind == LETTERS_LEAF) && node != LETTERS_ROOT) {
        const LettersPosition before = letters_position_at(sight->input, node / 2);
        table.fresh = letters_gone(&table.position) & ~letters_gone(&before);
    }
    return table;
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    if (moment->kind == LETTERS_PLAY) {
        letters_table_fill(area, moment->frame);
        return;
    }
    const Sight sight = {
        .moment = moment,
        .input = moment->input,
        .state = moment->frame,
        .height = letters_height(moment->input),
        .digits = max_int(2, *(const int *)layout),
        .source = find_source(moment),
    };
    const LettersTable table = table_of(&sight);
    letters_table_draw(&area, &table);

    const int width = sight.digits + 1 + area.canvas->is_ascii;
    const Tree tree = {
        .context = &sight,
        .describe = describe,
        .name_level = area.width >= 2 * width + LEAST_SPARE ? name_level : NULL,
        .node = {width, 1},
        .levels = sight.height + 1,
        .path = path_to_show(&sight, area.canvas->scratch),
        .focus_depth = sight.state->depth,
        .is_ladder = !keeps_every_value(sight.input),
    };
    tree_draw(area, &tree);
}

static const LegendEntry legend[] = {
    {"▲SEA", {ROLE_FIRST, .is_solid = true}, "a word that MAX has completed"},
    {"▽ seA", {.role = ROLE_SECOND}, "MIN holds A and may finish it"},
    {"× sea", {.role = ROLE_PRUNED}, "nobody can complete it"},
    {"3", {ROLE_FOCUS, .is_solid = true}, "the search; a letter just taken"},
    {"3", {ROLE_SOURCE, .is_solid = true}, "the reason for this step"},
    {"≤2", {.role = ROLE_SECOND}, "MAX leads by at most 2"},
    {"─ A ─", {.role = ROLE_PLAIN}, "the letter taken"},
    {"△ ▽ ·", {.role = ROLE_PLAIN}, "not reached yet"},
    {"╌╳╌", {.role = ROLE_PRUNED}, "pruned: never looked at"},
    {"━━━", {.role = ROLE_GOOD}, "best play, at the end"},
    {0},
};

const View letters_view = {arrange, draw, legend};
