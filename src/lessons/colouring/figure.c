/* The coloured graph, for the terminal and for paper; and the sheet. */
#include "backtrack/sheet.h"
#include "base/language.h"
#include "lessons/colouring/colouring.h"

enum { MOST_SOLVED_BY_HAND = 8, COLOUR_WIDTH = 3 /* of "=2×" */ };

const void *colouring_arrange(const void *input, Arena *arena)
{
    ColouringLayout *layout = NEW(arena, ColouringLayout, 1);
    layout->graph = graph_lay_out(graph_of(input), arena);
    layout->tree = backtrack_arrange(input, arena);
    return layout;
}

static Role tint(int colour)
{
    static const Role tints[] = {ROLE_FIRST, ROLE_SECOND, ROLE_GOOD, ROLE_PENDING, ROLE_QUIET};
    return colour < (int)COUNT_OF(tints) ? tints[colour] : ROLE_STRONG;
}

static void describe_vertex(const void *context, Vertex vertex, VertexLook *look)
{
    const VariableLook own = variable_look(context, (int)vertex);
    look->ink = own.ink;
    if (!own.text.text[0])
        look->ink.role = ROLE_PLAIN;
    else
        look->label = label("%s=%s", look->label.text, own.text.text);
    if (own.ink.role == ROLE_FIRST || own.ink.role == ROLE_GOOD)
        look->ink.role = tint(subject_choice(own.ink.subject).value);
}

/* Whether the step takes a colour from one end because the other has it. */
static bool rules_out(const Situation *now, int from, int to)
{
    if (shows_conflict(now))
        return from == subject_choice(now->source).variable && to == now->variable;
    if (now->kind == BACKTRACK_WIPE_OUT ||
        (now->kind == BACKTRACK_DEAD_END &&
         puzzle_count_left(now->puzzle, &now->shown, now->variable) == 0))
        return to == now->variable && !is_open(&now->shown, from);
    return now->kind == BACKTRACK_PLACE && from == variable_at_work(now) && has_just_lost(now, to);
}

static void describe_edge(const void *context, size_t index, EdgeLook *look)
{
    const Situation *now = context;
    const Edge *edge = &graph_of(now->puzzle)->edges[index];
    const int a = (int)edge->from;
    const int b = (int)edge->to;
    look->pen = rules_out(now, a, b) || rules_out(now, b, a) ? pen(STROKE_HEAVY, ROLE_BAD)
                                                             : pen(STROKE_LIGHT, ROLE_QUIET);
}

static GraphPicture bare_picture(const Puzzle *puzzle, const ColouringLayout *layout)
{
    const Graph *graph = graph_of(puzzle);
    return (GraphPicture){graph, &layout->graph, .label_width = widest_variable_name(puzzle),
                          .is_crowded = graph->edge_count > MOST_PLAIN_EDGES};
}

GraphPicture colouring_picture(const Situation *now, const ColouringLayout *layout)
{
    GraphPicture picture = bare_picture(now->puzzle, layout);
    picture.context = now;
    picture.describe_vertex = describe_vertex;
    picture.describe_edge = describe_edge;
    picture.label_width += COLOUR_WIDTH;
    picture.focus = (Vertex)max_int(0, variable_at_work(now));
    return picture;
}

static void describe_with_colours_left(const void *context, Vertex vertex, VertexLook *look)
{
    const Situation *now = context;
    describe_vertex(now, vertex, look);
    if (!looks_ahead(now->puzzle) || !is_open(&now->shown, (int)vertex))
        return;
    look->badge = label(
        "{%s}", value_names(puzzle_values_left(now->puzzle, &now->shown, (int)vertex), ",").text);
    look->badge_ink = ink(has_just_lost(now, (int)vertex) ? ROLE_BAD : ROLE_QUIET);
}

static void depict(const Moment *moment, const void *arranged, Figure *figure)
{
    const ColouringLayout *layout = arranged;
    const Situation situation = situation_at(moment);
    const Situation *now = KEEP(figure, situation);
    GraphPicture picture = colouring_picture(now, layout);
    picture.describe_vertex = describe_with_colours_left;
    figure_add(figure, (Part){PART_GRAPH, _("The graph"), .graph = picture});
    figure_add(figure, backtrack_tree_part(now, layout->tree, figure));
}

/* Every open vertex gets a box, so that the boxes do not tell which are coloured next. */
static void describe_on_sheet(const void *context, Vertex vertex, VertexLook *look)
{
    const Excerpt *excerpt = context;
    const int index = assignment_find(&excerpt->standing, (int)vertex);
    if (index < excerpt->standing.count) {
        look->badge = value_name(excerpt->standing.values[index]);
        return;
    }
    look->badge_ink = as_answer(ink(ROLE_PLAIN));
    for (int i = 0; i < excerpt->next.count; i++)
        if (excerpt->next.variables[i] == vertex)
            look->badge = value_name(excerpt->next.values[i]);
}

static void describe_plain_edge(const void *context, size_t index, EdgeLook *look)
{
    (void)context;
    (void)index;
    look->pen = pen(STROKE_LIGHT, ROLE_PLAIN);
}

static bool pose(const Moment *end, const void *layout, Sheet *sheet, Error *error)
{
    const Puzzle *puzzle = end->input;
    if (puzzle->variables > COLOURING_MOST_ON_A_SHEET)
        return fail(error,
                    PLURAL("a sheet has room for %d vertex; give a smaller graph",
                           "a sheet has room for %d vertices; give a smaller graph",
                           COLOURING_MOST_ON_A_SHEET),
                    COLOURING_MOST_ON_A_SHEET);
    Text order = text_new(sheet->figure.arena);
    for (int vertex = 0; vertex < puzzle->variables; vertex++)
        text_add(&order, "%s%s", vertex > 0 ? ", " : "", variable_name(puzzle, vertex).text);
    text_say(&sheet->problem,
             _("Each vertex needs a colour from 1 to %d, and no edge may join two of the same. "
               "Write x=2 for placing colour 2 on x. The vertices go in the order %s."),
             puzzle->values, order.chars);
    Excerpt excerpt;
    if (!backtrack_pose(end, puzzle->variables <= MOST_SOLVED_BY_HAND, sheet, &excerpt, error))
        return false;
    GraphPicture picture = bare_picture(puzzle, layout);
    picture.context = KEEP(&sheet->figure, excerpt);
    picture.describe_vertex = describe_on_sheet;
    picture.describe_edge = describe_plain_edge;
    figure_add(&sheet->figure, (Part){PART_GRAPH, .graph = picture});
    return true;
}

static const Symbol legend[] = {
    {N_("a vertex and its colour"), "a=1", .ink = {ROLE_FIRST, .is_solid = true},
     .form = FORM_CIRCLE},
    {N_("the colours left"), "{2,3}", .ink.role = ROLE_QUIET, .form = FORM_BARE},
    {N_("tried, but has a conflict"), "1×", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("taken back"), "1↑", .ink = {ROLE_FOCUS, .is_solid = true}},
    {N_("the neighbour with that colour, or the one to take back"),
     .ink = {ROLE_SOURCE, .is_solid = true}},
    {N_("the edge that forbids a colour"), .ink.role = ROLE_BAD, .is_line = true,
     .stroke = STROKE_HEAVY},
    {0},
};

const Illustrator colouring_illustrator = {colouring_arrange, depict, legend, .pose = pose};
