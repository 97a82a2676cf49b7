/* A tidy tree: each subtree stands as close to its brother as their outlines allow. */
#include "ui/print/painters/painters.h"

#include <math.h>

#include "ui/print/painters/brushes.h"

enum {
    MOST_LEAVES = 36,   /* of a wider tree, only the subtrees near the path are unfolded */
    MOST_BROTHERS = 27, /* and of a larger family only some are drawn */
    MOST_LEVELS = 14,
    GAP = 10,
    FAMILY_GAP = 8, /* more, between cousins */
    FIELD_HEIGHT = 19,
    SMALL_SQUARE = 17,
    LONGEST_INSIDE = 34, /* a wider label does not fit a triangle */
};

#define LABEL_SHARE 0.66 /* of the way down an edge */

typedef struct Branch {
    TreeNode look;
    Route route;
    struct Branch *children;
    int first, shown;
    Vector size;        /* of its form */
    double left, right; /* how far it reaches from its middle, with its name and fields */
    double x;           /* from its parent */
} Branch;

typedef struct {
    Sketch *sketch;
    const Tree *tree;
    int top; /* the depth of the first level that is drawn */
    double heights[MOST_LEVELS], tops[MOST_LEVELS];
    double widest_step[MOST_LEVELS]; /* from a parent to a child of this level */
    bool has_edge_labels;
} Painter;

/* By level: how far a subtree reaches. */
typedef struct {
    double left[MOST_LEVELS], right[MOST_LEVELS];
    int levels;
} Contour;

static bool is_triangle(const TreeNode *look)
{
    return look->form == FORM_UP || look->form == FORM_DOWN;
}

static void open_branch(const Painter *painter, Branch *branch)
{
    const Tree *tree = painter->tree;
    const int depth = branch->route.depth;
    const bool leads_on = depth < tree->path.depth && route_is_on(branch->route, tree->path);
    branch->shown = min_int(branch->look.children, MOST_BROTHERS);
    branch->first = (int)window_start(branch->look.children, MOST_BROTHERS,
                                      leads_on ? tree->path.turns[depth] : 0);
    branch->children = NEW(painter->sketch->arena, Branch, (size_t)branch->shown);
    for (int i = 0; i < branch->shown; i++) {
        int *turns = NEW(painter->sketch->arena, int, (size_t)depth + 1);
        for (int level = 0; level < depth; level++)
            turns[level] = branch->route.turns[level];
        turns[depth] = branch->first + i;
        branch->children[i].route = (Route){turns, depth + 1};
        tree->describe(tree->context, branch->children[i].route, &branch->children[i].look);
    }
}

/* How many more leaves there would be if all the folded nodes of this depth were opened. */
static int growth_at(const Branch *branch, int depth)
{
    if (branch->route.depth == depth)
        return branch->shown ? 0 : max_int(0, min_int(branch->look.children, MOST_BROTHERS) - 1);
    int growth = 0;
    for (int i = 0; i < branch->shown; i++)
        growth += growth_at(&branch->children[i], depth);
    return growth;
}

static void open_at(const Painter *painter, Branch *branch, int depth)
{
    if (branch->route.depth == depth && branch->shown == 0)
        open_branch(painter, branch);
    for (int i = 0; i < branch->shown && branch->route.depth < depth; i++)
        open_at(painter, &branch->children[i], depth);
}

/* The path first; then whole levels, under ever higher nodes of the path, while there is room. */
static void unfold(const Painter *painter, Branch *root)
{
    const Tree *tree = painter->tree;
    const int last = painter->top + MOST_LEVELS - 1;
    Branch *path[MOST_LEVELS] = {root};
    int length = 1;
    int leaves = 1;
    for (Branch *at = root; at->route.depth < last && at->look.children > 0; path[length++] = at) {
        open_branch(painter, at);
        leaves += at->shown - 1;
        if (at->route.depth >= tree->path.depth)
            break;
        at = &at->children[tree->path.turns[at->route.depth] - at->first];
    }
    for (int i = length - 1; i >= 0 && !tree->is_ladder; i--)
        for (int depth = path[i]->route.depth; depth < last; depth++) {
            leaves += growth_at(path[i], depth);
            if (leaves > MOST_LEAVES)
                return;
            open_at(painter, path[i], depth);
        }
}

static double field_name_width(const TreeNode *look)
{
    double width = 0;
    for (int i = 0; i < look->field_count; i++)
        width = fmax(width, measure_text(look->fields[i].name, SMALL_TEXT, false));
    return width > 0 ? width + 4 : 0;
}

static double field_value_width(const Painter *painter, const TreeNode *look)
{
    double width = 0;
    for (int i = 0; i < look->field_count; i++)
        width = fmax(width, room_for_text(look->fields[i].value.text, look->fields[i].ink,
                                          painter->tree->field_width, SMALL_TEXT));
    return width + 8;
}

static Vector form_size(const Painter *painter, const TreeNode *look)
{
    if (look->board)
        return (Vector){look->board->columns * SMALL_SQUARE + 8,
                        look->board->rows * SMALL_SQUARE + 8};
    const int columns = look->width ? look->width : painter->tree->node.width;
    const double text = room_for_text(look->label.text, look->ink, columns, NORMAL_TEXT);
    if (is_triangle(look))
        return (Vector){fmax(46, 1.5 * text + 22), text > LONGEST_INSIDE / 2.0 ? 46 : 40};
    return (Vector){fmax(look->form == FORM_BARE ? 0 : 30, text + 13),
                    look->form == FORM_BARE ? 24 : 30};
}

static bool has_name_below(const Branch *branch)
{
    return branch->look.name && branch->look.children == 0;
}

static void measure(Painter *painter, Branch *branch)
{
    const TreeNode *look = &branch->look;
    const double name = look->name ? measure_text(look->name, NORMAL_TEXT, false) : 0;
    const bool has_fields_below = look->children == 0 || look->board;
    const double fields =
        look->field_count ? field_name_width(look) + field_value_width(painter, look) : 0;
    double height = 0;
    branch->size = form_size(painter, look);
    branch->left = branch->right = fmax(branch->size.x, has_name_below(branch) ? name : 0) / 2;
    if (look->name && !has_name_below(branch))
        branch->left += name + 5;
    if (has_fields_below) {
        branch->left = fmax(branch->left, fields / 2);
        branch->right = fmax(branch->right, fields / 2);
        height = branch->size.y + look->field_count * FIELD_HEIGHT + (look->field_count ? 3 : 0);
    } else {
        branch->right += fields > 0 ? fields + 4 : 0;
        height = fmax(branch->size.y, look->field_count * FIELD_HEIGHT);
    }
    if (look->edge_label.text[0]) {
        const double reach =
            tag_size(look->edge_label.text, look->edge.ink, SMALL_TEXT).x / LABEL_SHARE / 2 -
            GAP / 2.0;
        branch->left = fmax(branch->left, reach);
        branch->right = fmax(branch->right, reach);
        painter->has_edge_labels = true;
    }
    double *level = &painter->heights[branch->route.depth - painter->top];
    *level = fmax(*level, height + (has_name_below(branch) ? FIELD_HEIGHT : 0));
}

static double middle_of_children(const Branch *branch)
{
    if (branch->shown % 2 == 1)
        return branch->children[branch->shown / 2].x;
    return (branch->children[0].x + branch->children[branch->shown - 1].x) / 2;
}

static Contour lay_out(Painter *painter, Branch *branch)
{
    measure(painter, branch);
    Contour below = {0};
    for (int i = 0; i < branch->shown; i++) {
        Branch *child = &branch->children[i];
        const Contour own = lay_out(painter, child);
        for (int level = 0; level < min_int(own.levels, below.levels); level++)
            child->x = fmax(child->x,
                            below.right[level] - own.left[level] + GAP + (level ? FAMILY_GAP : 0));
        for (int level = 0; level < own.levels; level++) {
            if (level >= below.levels)
                below.left[level] = child->x + own.left[level];
            below.right[level] = child->x + own.right[level];
        }
        below.levels = max_int(below.levels, own.levels);
    }
    Contour whole = {{-branch->left}, {branch->right}, below.levels + 1};
    const double middle = branch->shown ? middle_of_children(branch) : 0;
    for (int i = 0; i < branch->shown; i++) {
        double *widest = &painter->widest_step[branch->route.depth + 1 - painter->top];
        branch->children[i].x -= middle;
        *widest = fmax(*widest, fabs(branch->children[i].x));
    }
    for (int level = 0; level < below.levels; level++) { /* with room for the dots of an ellipsis */
        const bool has_more = branch->first + branch->shown < branch->look.children;
        whole.left[level + 1] =
            below.left[level] - middle - (level == 0 && branch->first > 0 ? 28 : 0);
        whole.right[level + 1] = below.right[level] - middle + (level == 0 && has_more ? 28 : 0);
    }
    return whole;
}

static void paint_fields(const Painter *painter, const TreeNode *look, Vector corner)
{
    Sketch *sketch = painter->sketch;
    const double left = corner.x + field_name_width(look);
    for (int i = 0; i < look->field_count; i++) {
        const NodeField *field = &look->fields[i];
        const double y = corner.y + (i + 0.5) * FIELD_HEIGHT;
        const Bounds box = {left, y - 8.5, left + field_value_width(painter, look), y + 8.5};
        sketch_keep_room(sketch, box);
        if (!field->value.text[0] && !field->ink.is_answer)
            continue;
        const bool is_framed = field->ink.is_answer || field->ink.is_solid || !field->name[0];
        brush_text(sketch, (Vector){left - 4, y}, field->name, ink(ROLE_QUIET), SMALL_TEXT,
                   ALIGN_END);
        brush_highlight(sketch, box, field->ink);
        brush_text(sketch, (Vector){is_framed ? (box.left + box.right) / 2 : left + 2, y},
                   field->value.text, field->ink, SMALL_TEXT,
                   is_framed ? ALIGN_MIDDLE : ALIGN_START);
        text_say(&sketch->content, "%s", field->name);
        say_item(sketch, field->value.text, (Ink){.is_answer = field->ink.is_answer});
    }
}

static void paint_node(const Painter *painter, const Branch *branch, Vector top)
{
    Sketch *sketch = painter->sketch;
    const TreeNode *look = &branch->look;
    Vector middle = {top.x, top.y + branch->size.y / 2};
    const Bounds box = bounds_around(middle, branch->size);
    text_add(&sketch->content, "%*s- %s", 2 * (branch->route.depth - painter->top), "",
             look->name ? look->name : "");
    if (look->edge_label.text[0])
        say_item(sketch, label("%s:", look->edge_label.text).text,
                 (Ink){.is_answer = look->edge.ink.is_answer});
    brush_form(sketch, look->board ? FORM_BARE : look->form, box, look->ink, look->side);
    if (look->board) {
        paint_board(sketch, look->board, (Vector){box.left + 4, box.top + 4}, SMALL_SQUARE);
        describe_board(&sketch->content, sketch, look->board, " /");
    }
    say_item(sketch, look->label.text, look->ink);
    middle.y +=
        is_triangle(look) ? (look->form == FORM_UP ? 1 : -1) * (branch->size.y / 2 - 12) : 0;
    Ink lettering = look->ink;
    if (!lettering.is_solid && look->side != ROLE_PLAIN && lettering.role == look->side)
        lettering.role = ROLE_STRONG;
    brush_text(sketch, middle, look->label.text, lettering, NORMAL_TEXT, ALIGN_MIDDLE);

    const Ink name_ink =
        about(ink(look->ink.role == ROLE_PRUNED ? ROLE_PRUNED : ROLE_PLAIN), look->ink.subject);
    double below = box.bottom + 3;
    if (has_name_below(branch)) {
        brush_text(sketch, (Vector){top.x, below + 9}, look->name, name_ink, NORMAL_TEXT,
                   ALIGN_MIDDLE);
        below += FIELD_HEIGHT;
    } else {
        brush_text(sketch, (Vector){box.left - 4, top.y + branch->size.y / 2}, look->name, name_ink,
                   NORMAL_TEXT, ALIGN_END);
    }
    const double fields = field_name_width(look) + field_value_width(painter, look);
    if (look->children == 0 || look->board)
        paint_fields(painter, look, (Vector){top.x - fields / 2, below});
    else
        paint_fields(painter, look, (Vector){box.right + 4, top.y - 2});
    text_add(&sketch->content, "\n");
}

/* Where its edges leave. They start from its point if they can clear its fields from there. */
static double foot_of(const Painter *painter, const Branch *branch)
{
    const int level = branch->route.depth - painter->top;
    return painter->tops[level] +
           (branch->look.field_count ? painter->heights[level] : branch->size.y);
}

static Vector top_of(const Painter *painter, const Branch *branch, double parent_x)
{
    return (Vector){parent_x + branch->x, painter->tops[branch->route.depth - painter->top]};
}

typedef enum { LAYER_EDGES, LAYER_HEAVY_EDGES, LAYER_NODES } Layer;

static void paint_edge(const Painter *painter, const Branch *parent, const Branch *child, double x,
                       Layer layer)
{
    Sketch *sketch = painter->sketch;
    const TreeNode *look = &child->look;
    const Vector foot = {x, foot_of(painter, parent)};
    const Vector head = top_of(painter, child, x);
    const double point = top_of(painter, parent, 0).y + parent->size.y;
    Vector way[] = {{x, point}, foot, head};
    const bool has_stem = !parent->look.board && foot.y > point;
    if (layer ==
        (shown_pen(sketch, look->edge).stroke == STROKE_HEAVY ? LAYER_HEAVY_EDGES : LAYER_EDGES))
        brush_line(sketch, way + !has_stem, COUNT_OF(way) - !has_stem, look->edge);
    if (layer != LAYER_NODES)
        return;
    const bool has_label = look->edge_label.text[0];
    if (look->is_crossed_out && sketch->purpose != SKETCH_SHEET)
        paint_sign(sketch, SIGN_STRIKE, vector_between(foot, head, has_label ? 0.36 : 0.62), 26,
                   about(ink(ROLE_BAD), look->ink.subject));
    if (has_label)
        brush_tag(sketch, vector_between(foot, head, LABEL_SHARE), look->edge_label.text,
                  look->edge.ink, SMALL_TEXT);
}

static void paint_branch(const Painter *painter, const Branch *branch, double parent_x, Layer layer)
{
    Sketch *sketch = painter->sketch;
    const Vector top = top_of(painter, branch, parent_x);
    sketch_keep_room(sketch, (Bounds){top.x - branch->left, top.y, top.x + branch->right,
                                      top.y + branch->size.y});
    if (layer == LAYER_NODES && !branch->look.is_hidden)
        paint_node(painter, branch, top);
    if (layer == LAYER_NODES && !branch->look.is_hidden && branch->shown == 0 &&
        branch->look.children > 0)
        brush_ellipsis(sketch, (Vector){top.x, foot_of(painter, branch) + 14}, (Vector){0, 1});
    for (int i = 0; i < branch->shown; i++) {
        Branch *child = &branch->children[i];
        const Vector at = top_of(painter, child, top.x);
        child->look.is_hidden |= branch->look.is_hidden;
        if (!child->look.is_hidden)
            paint_edge(painter, branch, child, top.x, layer);
        paint_branch(painter, child, top.x, layer);
        if (layer == LAYER_NODES && child == branch->children && branch->first > 0)
            brush_ellipsis(sketch, (Vector){at.x - child->left - 18, at.y + 15}, (Vector){1, 0});
        if (layer == LAYER_NODES && child + 1 == branch->children + branch->shown &&
            branch->first + branch->shown < branch->look.children)
            brush_ellipsis(sketch, (Vector){at.x + child->right + 18, at.y + 15}, (Vector){1, 0});
    }
}

void paint_tree(Sketch *sketch, const Tree *tree)
{
    const int top = max_int(0, min_int(tree->focus_depth + 3, tree->levels) -
                                   (tree->most_levels ? tree->most_levels : MOST_LEVELS));
    Painter painter = {sketch, tree, .top = min_int(top, tree->path.depth)};
    Branch root = {.route = {tree->path.turns, painter.top}};
    tree->describe(tree->context, root.route, &root.look);
    unfold(&painter, &root);
    const int levels = lay_out(&painter, &root).levels;
    for (int level = 1; level < levels; level++) /* a long edge must not lie too flat */
        painter.tops[level] =
            painter.tops[level - 1] + painter.heights[level - 1] +
            fmax(painter.has_edge_labels ? 58 : 44, fmin(110, painter.widest_step[level] / 4));
    for (Layer layer = LAYER_EDGES; layer <= LAYER_NODES; layer++)
        paint_branch(&painter, &root, 0, layer);
    if (painter.top > 0)
        brush_ellipsis(sketch, (Vector){0, -16}, (Vector){0, 1});

    const double margin = sketch->bounds.left - 14;
    for (int level = 0; tree->name_level && level < levels; level++) {
        Ink with = ink(ROLE_QUIET);
        const Label name = tree->name_level(tree->context, painter.top + level, &with);
        const double middle = painter.tops[level] +
                              (strchr(name.text, '\n') ? 12 : fmin(20, painter.heights[level] / 2));
        Lettering style = lettering_for(sketch, with, SMALL_TEXT);
        style.alignment = ALIGN_END;
        sketch_paragraph(sketch, (Vector){margin, middle - 9}, HUGE_VAL, name.text, style);
    }
}
