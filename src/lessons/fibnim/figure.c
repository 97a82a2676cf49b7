/* A step of fibnim on paper: a small pile's tree, the pile, the Fibonacci numbers and the moves. */
#include "base/language.h"
#include "lessons/fibnim/marks.h"

enum { MOST_DRAWN_STONES = 40, ROUNDS_A_BATCH = 8 };
enum { LANE_REACH, LANE_STONES, LANE_COUNT };

static int64_t opening_stones(const Moment *moment)
{
    return ((const FibnimInput *)moment->input)->opening.stones;
}

/* Falling as the terms do, from the first that is too large. */
static RowCell ruler_cell(const void *context, int lane, int64_t index)
{
    (void)lane;
    const int64_t number = fibonacci(fibonacci_rank(opening_stones(context)) + 1 - (int)index);
    return (RowCell){label_number(number), .ink = fibnim_ruler_ink(context, number)};
}

static Part ruler_part(const Moment *moment)
{
    static const Lane lane = {.style = LANE_BOXES};
    const Zeckendorf *sum = &((const Fibnim *)moment->frame)->sum;
    const int top = fibonacci_rank(opening_stones(moment)) + 1;
    const int focus = sum->count > 0 ? top - fibonacci_rank(zeckendorf_smallest(sum)) : 0;
    return (Part){PART_ROW, _("Fibonacci numbers"), .starts_line = true,
                  .row = {moment, ruler_cell, top + 1, focus, number_width(fibonacci(top)), &lane,
                          .lane_count = 1}};
}

static Ink stone_ink(const Moment *moment, int64_t index)
{
    const int64_t stones = ((const Fibnim *)moment->frame)->heap.stones;
    if (index >= stones)
        return ink(ROLE_PRUNED);
    Group group = fibnim_group(moment, 0);
    for (int64_t next = 1, end = group.size; end <= index; end += group.size)
        group = fibnim_group(moment, (int)next++);
    const bool is_leaving = index >= stones - fibnim_being_taken(moment);
    return about(is_leaving ? solid(ROLE_FOCUS) : ink(ROLE_PLAIN), group.ink.subject);
}

/* Moves take from the right. Over each stone in reach stands the move that ends at it. */
static RowCell stone_cell(const void *context, int lane, int64_t index)
{
    const Moment *moment = context;
    const Heap limited = fibnim_limited_heap(moment);
    const int64_t take = limited.stones - index;
    if (lane == LANE_STONES)
        return (RowCell){.ink = stone_ink(moment, index)};
    return (RowCell){label_number(max_int64(0, take)),
                     ink(fibnim_player_role(fibnim_limited_move(moment))),
                     .is_absent = take < 1 || take > limited.limit};
}

static RowPicture stone_by_stone(const Moment *moment, const Figure *figure)
{
    static const Lane lanes[LANE_COUNT] = {{.style = LANE_SMALL_TEXT}, {.style = LANE_DISCS}};
    RowPicture row = {moment, stone_cell, opening_stones(moment), .lanes = lanes,
                      .lane_count = LANE_COUNT};
    int64_t next = 0;
    for (int i = 0; i < fibnim_group_count(moment->frame); i++) {
        const Group group = fibnim_group(moment, i);
        const RowLink bracket = {next,
                                 next + group.size - 1,
                                 group.is_term ? figure_text(figure, label_number(group.size))
                                               : "?",
                                 {group.is_term ? STROKE_LIGHT : STROKE_DASHED, group.ink}};
        APPEND(figure->arena, row.brackets, row.bracket_count, bracket);
        next += group.size;
    }
    return row;
}

static RowCell term_cell(const void *context, int lane, int64_t index)
{
    const Group group = fibnim_group(context, (int)index);
    if (lane == LANE_STONES)
        return (RowCell){label_number(group.size), .ink = group.ink};
    return (RowCell){label("%s", group.is_term ? _("term") : _("rest")), .ink = ink(ROLE_QUIET)};
}

static RowPicture term_by_term(const Moment *moment)
{
    static const Lane lanes[LANE_COUNT] = {{.style = LANE_SMALL_TEXT}, {.style = LANE_BOXES}};
    const int count = fibnim_group_count(moment->frame);
    return (RowPicture){moment,
                        term_cell,
                        count,
                        count - 1,
                        max_int(4, number_width(opening_stones(moment))),
                        lanes,
                        .lane_count = LANE_COUNT};
}

/* "20 = 13 + 5 + ?" */
static const char *write_sum(const Fibnim *state, const Figure *figure)
{
    Text text = text_new(figure->arena);
    text_add(&text, "%" PRId64, state->heap.stones);
    for (int i = 0; i < state->sum.count; i++)
        text_add(&text, " %s %" PRId64, i == 0 ? "=" : "+", state->sum.terms[i]);
    if (state->sum.count > 0 && state->sum.rest > 0)
        text_add(&text, " + ?");
    return text.chars;
}

static Label word_limit(const Moment *moment)
{
    const int64_t reach = fibnim_reach(fibnim_limited_heap(moment));
    if (moment->kind == FIBNIM_DONE)
        return label(_("The first pile again: the limit was %" PRId64 "."), reach);
    return label(_("Player %d may take up to %s."), fibnim_player(fibnim_limited_move(moment)),
                 label_number(reach).text);
}

static Part pile_part(const Moment *moment, const Figure *figure)
{
    const Fibnim *state = moment->frame;
    const int64_t stones = state->heap.stones;
    const bool is_drawn = opening_stones(moment) <= MOST_DRAWN_STONES;
    const Label count = label(PLURAL("%s stone", "%s stones", stones), label_grouped(stones).text);
    return (Part){PART_ROW,
                  is_drawn && state->sum.count > 0 ? write_sum(state, figure)
                                                   : figure_text(figure, count),
                  figure_text(figure, word_limit(moment)), true,
                  .row = is_drawn ? stone_by_stone(moment, figure) : term_by_term(moment)};
}

static RowCell move_cell(const void *context, int lane, int64_t index)
{
    const Moment *moment = context;
    const Fibnim *state = moment->frame;
    const int move = 2 * (int)index + lane;
    const bool is_new = fibnim_is_moving(moment) && move == state->moves - 1;
    if (move >= state->moves)
        return (RowCell){0};
    return (RowCell){label_number(state->takes[move]),
                     .ink = is_new ? solid(ROLE_FOCUS) : ink(fibnim_player_role(move))};
}

/* The boxes come in batches, so that they seldom move and do not foretell the end. */
static Part moves_part(const Moment *moment, const Figure *figure)
{
    const Fibnim *state = moment->frame;
    const Lane lanes[] = {{_("Player 1"), .style = LANE_BOXES},
                          {_("Player 2"), .style = LANE_BOXES}};
    const int round = max_int(0, state->moves - 1) / 2;
    const int count = (round / ROUNDS_A_BATCH + 1) * ROUNDS_A_BATCH;
    return (Part){PART_ROW, _("Stones taken"),
                  .row = {moment, move_cell, count, round, 2, KEEP(figure, lanes),
                          .lane_count = COUNT_OF(lanes)}};
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    (void)layout;
    if (((const FibnimInput *)moment->input)->node_count > 0)
        figure_add(figure, (Part){PART_TREE, _("Positions, as stones/limit"),
                                  .tree = fibnim_tree(moment, figure->arena)});
    figure_add(figure, pile_part(moment, figure));
    figure_add(figure, ruler_part(moment));
    figure_add(figure, moves_part(moment, figure));
}

static const Symbol legend[] = {
    {N_("a stone being taken"), .ink = {ROLE_FOCUS, .is_solid = true}, .form = FORM_CIRCLE},
    {N_("a stone taken earlier"), .ink.role = ROLE_PRUNED, .form = FORM_CIRCLE},
    {N_("over a stone: a move may take these 3"), "3", .ink.role = ROLE_FIRST, .form = FORM_BARE},
    {N_("a Fibonacci number in the sum"), "13", .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("4 stones, a limit of 2: the player to move wins"), "4/2 W", .ink.role = ROLE_GOOD},
    {N_("the player to move loses"), "3/2 L", .ink = {ROLE_BAD, .is_solid = true}},
    {0},
};

const Illustrator fibnim_illustrator = {NULL, depict, legend, .pose = fibnim_pose};
