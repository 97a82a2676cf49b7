/* A step of the passes, on paper. */
#include "search/deepening/deepening.h"

#include "base/language.h"

static RowCell cost_cell(const void *context, int lane, int64_t index)
{
    const Passes *passes = passes_of(context);
    const int depth = (int)index + 1;
    RowCell cell = {
        .ink = about(ink(depth == passes->depth ? ROLE_FOCUS : ROLE_PLAIN), pass_subject(depth))};
    int64_t most = 1;
    for (int each = 1; each <= passes->depth; each++)
        most = max_int64(most, pass_at(passes, each)->nodes);
    if (lane == 1)
        cell.text = label_number(depth);
    else if (depth <= passes->depth)
        cell.height = (double)pass_at(passes, depth)->nodes / (double)most;
    else
        cell.is_absent = true;
    return cell;
}

static void depict(const Moment *moment, const void *layout, Figure *figure)
{
    (void)layout;
    const Passes *passes = passes_of(moment);
    const Lane lanes[] = {{_("nodes"), .style = LANE_BARS}, {_("depth"), .style = LANE_TEXT}};
    figure_add(figure, (Part){PART_BOARD, .board = deepening_board(moment, figure->arena)});
    figure_add(figure,
               (Part){PART_ROW, _("What each pass cost"),
                      .row = {moment, cost_cell, passes->deepest, max_int(0, passes->depth - 1),
                              .cell_width = 2, .lanes = KEEP(figure, lanes),
                              .lane_count = COUNT_OF(lanes)}});
    Part values = deepening_table(moment);
    values.starts_line = true;
    figure_add(figure, values);
}

static const Symbol legend[] = {
    {N_("stopped early: worth at most 2"), "≤2", .form = FORM_BARE},
    {N_("what this step is about"), "5", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("the best move so far"), "5", .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("the choice of a pass"), "5", .ink = {ROLE_GOOD, .is_solid = true}},
    {0},
};

const Illustrator deepening_illustrator = {
    .depict = depict, .legend = legend, .pose = deepening_pose};
