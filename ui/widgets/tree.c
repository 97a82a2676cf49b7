#include "ui/widgets/tree.h"

#include <stdlib.h>

#include "base/language.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"
#include "ui/widgets/big_text.h"

enum { MARGIN = 4, BOX_HEIGHT = 3, LARGE_BOX_HEIGHT = BIG_LABEL_HEIGHT + 2, MOST_GAP = 5 };

typedef struct {
    const Tree *tree;
    Area area;
    int node_height;
    int gap; /* the rows between two levels */
    int top; /* the row of the root, which may be far above the area */
    bool is_boxed;
} Painter;

static TreePainting painting_of(const Tree *tree)
{
    return tree->painting ? *tree->painting : (TreePainting){0};
}

static int margin_width(const Tree *tree)
{
    return tree->name_level ? MARGIN : painting_of(tree).margin;
}

static int level_y(const Painter *painter, int depth)
{
    return painter->top + depth * (painter->node_height + painter->gap);
}

/* The row of the bar that joins the nodes of this depth to their parent. */
static int bar_y(const Painter *painter, int depth)
{
    return level_y(painter, depth) - painter->gap + (painter->gap - 1) / 2;
}

/* Whether the nodes of this depth lie above the area, with all that leads to the next level. */
static bool is_far_above(const Painter *painter, int depth)
{
    return level_y(painter, depth + 1) < 0;
}

static void draw_edges(const Painter *painter, const Placed *node, Stroke stroke)
{
    const int depth = node->route.depth;
    const int start = level_y(painter, depth) + painter->node_height - 1;
    const int bar = bar_y(painter, depth + 1);
    for (int i = 0; i < node->shown; i++) {
        const Placed *child = &node->children[i];
        if (child->look.is_hidden)
            continue;
        const Point way[] = {{node->x, start},
                             {node->x, bar},
                             {child->x, bar},
                             {child->x, level_y(painter, depth + 1)}};
        if (child->look.edge.stroke == stroke && !is_far_above(painter, depth))
            draw_polyline(painter->area, way, COUNT_OF(way), child->look.edge);
        draw_edges(painter, child, stroke);
    }
}

/* Centred on the child; but the labels of two close children stay on their own sides. */
static int left_under_bar(const Placed *parent, const Placed *child, int width)
{
    const int centred = child->x - width / 2;
    if (parent->shown != 2)
        return centred;
    return child->x < parent->x   ? min_int(centred, parent->x - width)
           : child->x > parent->x ? max_int(centred, parent->x + 1)
                                  : centred;
}

/* On the bar if the child stands well aside, else on the drop below the bar, or beside it. */
static void draw_edge_label(const Painter *painter, const Placed *parent, int index)
{
    const Placed *child = &parent->children[index];
    const char *text = child->look.edge_label.text;
    const int bar = bar_y(painter, child->route.depth);
    const int inward = index + (child->x < parent->x ? 1 : -1);
    int inner = parent->x;
    if (inward >= 0 && inward < parent->shown &&
        abs(parent->children[inward].x - child->x) < abs(inner - child->x))
        inner = parent->children[inward].x;

    const int width = text_width(painter->area, text);
    const int outside = index == 0 ? child->x - 1 - width : child->x + 2;
    if (abs(child->x - inner) >= width + 5)
        draw_centred(painter->area, (child->x + inner + 1) / 2, bar, label(" %s ", text).text,
                     child->look.edge.ink);
    else if (painter->gap > 1)
        draw_text(painter->area, left_under_bar(parent, child, width), bar + 1, text,
                  child->look.edge.ink);
    else if (abs(child->x - inner) > width)
        draw_centred(painter->area, (child->x + inner + 1) / 2, bar, text, child->look.edge.ink);
    else if (area_is_blank(painter->area, outside - 1, bar, width + 2))
        draw_text(painter->area, outside, bar, text, child->look.edge.ink);
}

static void draw_box(const TreeNode *look, Area box)
{
    Pen border = {STROKE_LIGHT, about(ink(look->ink.role), look->ink.subject)};
    if (look->ink.role == ROLE_PRUNED)
        border.stroke = STROKE_DASHED;
    if (look->ink.role == ROLE_FOCUS)
        border.stroke = STROKE_HEAVY;
    draw_frame(box, border);
    if (box.height == LARGE_BOX_HEIGHT) {
        big_label_draw(area_inset(box, 1, 1), look->label.text, look->ink);
        return;
    }
    area_fill(area_inset(box, 1, 1), ' ', look->ink);
    draw_centred(box, box.width / 2, 1, look->label.text, look->ink);
}

static void draw_node(const Painter *painter, const Placed *node)
{
    const Tree *tree = painter->tree;
    const TreeNode *look = &node->look;
    const int y = level_y(painter, node->route.depth);
    const Area box =
        area_part(painter->area, node->x - look->width / 2, y, look->width, painter->node_height);
    if (painter->is_boxed) {
        draw_box(look, box);
        return;
    }
    area_clear(box);
    if (painting_of(tree).paint)
        painting_of(tree).paint(tree->context, node->route, box);
    if (!painting_of(tree).paint || look->label.text[0])
        draw_tag(painter->area, node->x, painting_of(tree).paint ? y - 1 : y, look->label.text,
                 look->ink);
}

static void draw_hidden_children(const Painter *painter, const Placed *node)
{
    const Area area = painter->area;
    const int depth = node->route.depth;
    const int below = level_y(painter, depth) + painter->node_height;
    const int beside = level_y(painter, depth + 1) + painter->node_height / 2;
    if (node->shown == 0 && node->look.children > 0 && area_is_blank(area, node->x, below, 1))
        draw_rune(area, node->x, below, U'⋮', about(ink(ROLE_QUIET), node->look.ink.subject));
    if (node->first > 0)
        draw_rune(area, 0, beside, U'◀', ink(ROLE_ACCENT));
    if (node->shown > 0 && node->first + node->shown < node->look.children)
        draw_rune(area, area.width - 1, beside, U'▶', ink(ROLE_ACCENT));
}

static void draw_nodes(const Painter *painter, const Placed *node)
{
    const int y = level_y(painter, node->route.depth);
    const bool is_near = !is_far_above(painter, node->route.depth);
    if (is_near)
        draw_node(painter, node);
    draw_hidden_children(painter, node);
    if (node->look.is_crossed_out)
        draw_rune(painter->area, node->x, y - 1, U'╳',
                  about(ink(ROLE_BAD), node->look.ink.subject));
    for (int i = 0; i < node->shown; i++) {
        if (node->children[i].look.is_hidden)
            continue;
        if (is_near && node->children[i].look.edge_label.text[0])
            draw_edge_label(painter, node, i);
        draw_nodes(painter, &node->children[i]);
    }
}

static void draw_notes(const Painter *painter, const Placed *node)
{
    const Area area = painter->area;
    const TreeNode *look = &node->look;
    const int width = text_width(area, look->note.text);
    const int top = level_y(painter, node->route.depth);
    const int y = top + painter->node_height / 2;
    const int right = node->x + (look->width + 1) / 2 + 2;
    const int left = node->x - look->width / 2 - 2 - width;
    if (width > 0 && area_is_blank(area, right, y, width + 2))
        draw_text(area, right, y, look->note.text, look->note_ink);
    else if (width > 0 && painter->gap > 1)
        draw_text(area, clamp_int(node->x - width / 2, 0, area.width - width), top - 1,
                  look->note.text, look->note_ink);
    else if (width > 0 && area_is_blank(area, left - 2, y, width + 2))
        draw_text(area, left, y, look->note.text, look->note_ink);
    for (int i = 0; i < node->shown; i++)
        draw_notes(painter, &node->children[i]);
}

static int levels_that_fit(int rows, int node_height)
{
    return (rows + 1) / (node_height + 1);
}

/* Spreads all levels over the area, or else shows those near the focus. Returns the first. */
static int plan_rows(Painter *painter, int *shown)
{
    const Tree *tree = painter->tree;
    const int rows = painter->area.height;
    const int spare = rows - tree->levels * painter->node_height;
    if (tree->levels <= levels_that_fit(rows, painter->node_height)) {
        painter->gap = min_int(MOST_GAP, spare / max_int(1, tree->levels - 1));
        if (painter->gap > 3 && spare - painter->gap * (tree->levels - 1) < 2)
            painter->gap--; /* a row of air above and below */
        painter->top = (spare - painter->gap * (tree->levels - 1)) / 2;
        *shown = tree->levels;
        return 0;
    }

    /* Pages count from the leaves, where a search spends its time. A ladder has nothing there. */
    *shown = max_int(1, levels_that_fit(rows - 1, painter->node_height));
    const Reel reel = {tree->levels, *shown};
    const int64_t page =
        tree->is_ladder
            ? tree->focus_depth + 1 + (*shown > 3) - *shown
            : reel.count - *shown - camera_page(reel, reel.count - 1 - tree->focus_depth);
    const int first = (int)camera_pan(painter->area, AXIS_Y, reel, page);
    painter->gap = 1;
    painter->top = (first > 0) - first * (painter->node_height + 1);
    painter->area =
        area_part(painter->area, 0, 0, painter->area.width, level_y(painter, first + *shown));
    return first;
}

/* In whichever corner is free; else briefly, in the margin. */
static void mark_hidden_levels(Area area, int y, const char *arrow, int count)
{
    const Label mark = label(PLURAL("%s %d level", "%s %d levels", count), arrow, count);
    const Label brief = label(_("%s%d more"), arrow, count);
    const int width = text_width(area, mark.text);
    if (count <= 0)
        return;
    if (area_is_blank(area, 0, y, width + 1))
        draw_text(area, 0, y, mark.text, ink(ROLE_ACCENT));
    else if (area_is_blank(area, area.width - width - 1, y, width + 1))
        draw_right(area, area.width, y, mark.text, ink(ROLE_ACCENT));
    else if (area_is_blank(area, 0, y, text_width(area, brief.text) + 1))
        draw_text(area, 0, y, brief.text, ink(ROLE_ACCENT));
    else
        draw_text(area, 0, area_is_blank(area, 0, y, MARGIN) ? y : max_int(0, y - 1),
                  label("%s%d", arrow, count).text, ink(ROLE_ACCENT));
}

static bool fits_with(Area area, const Tree *tree, NodeScale scale, int node_height)
{
    if (tree->levels > levels_that_fit(area.height, node_height))
        return false;
    Canvas trial = *area.canvas; /* so that the panning of a layout not taken is forgotten */
    area.canvas = &trial;
    return tree_lay_out(area, tree, scale, tree->levels).is_whole;
}

bool tree_fits(Area area, const Tree *tree)
{
    cut_left(&area, margin_width(tree));
    return fits_with(area, tree, NODES_BARE, painting_of(tree).paint ? tree->node.height : 1);
}

/* The largest at which the whole tree fits, with two rows between its levels. */
static NodeScale choose_scale(Area area, const Tree *tree)
{
    if (painting_of(tree).paint || tree->is_ladder)
        return NODES_BARE;
    NodeScale scale = area.canvas->is_ascii ? NODES_IN_BOXES : NODES_LARGE;
    while (
        scale > NODES_BARE &&
        !fits_with(area, tree, scale, (scale == NODES_LARGE ? LARGE_BOX_HEIGHT : BOX_HEIGHT) + 1))
        scale--;
    return scale;
}

void tree_draw(Area area, const Tree *tree)
{
    const Area whole = area;
    const Area margin = cut_left(&area, margin_width(tree));
    const NodeScale scale = choose_scale(area, tree);
    Painter painter = {tree, area, painting_of(tree).paint ? tree->node.height : 1,
                       .is_boxed = scale != NODES_BARE};
    if (painter.is_boxed)
        painter.node_height = scale == NODES_LARGE ? LARGE_BOX_HEIGHT : BOX_HEIGHT;
    int shown;
    const int first = plan_rows(&painter, &shown);

    const int needed = max_int(first + shown, tree->focus_depth + 1);
    const Placed *root = tree_lay_out(area, tree, scale, needed).root;
    draw_edges(&painter, root, STROKE_DASHED);
    draw_edges(&painter, root, STROKE_LIGHT);
    draw_edges(&painter, root, STROKE_HEAVY);
    draw_nodes(&painter, root);
    draw_notes(&painter, root);

    for (int depth = first; tree->name_level && depth < first + shown; depth++) {
        Ink with = ink(ROLE_QUIET);
        const Label name = tree->name_level(tree->context, depth, &with);
        draw_text(margin, 0, level_y(&painter, depth) + painter.node_height / 2, name.text, with);
    }
    for (int depth = first; painting_of(tree).paint_margin && depth < first + shown; depth++)
        painting_of(tree).paint_margin(
            tree->context, depth,
            area_part(margin, 0, level_y(&painter, depth), margin.width, painter.node_height));

    const Area marks = painting_of(tree).paint_margin ? margin : whole;
    const int levels = tree->is_ladder ? tree->path.depth + 1 : tree->levels;
    const int last_row = min_int(whole.height, level_y(&painter, first + shown)) - 1;
    mark_hidden_levels(marks, 0, "↑", first);
    mark_hidden_levels(marks, last_row, "↓", levels - first - shown);
}

typedef struct {
    int *columns;
    size_t count;
} Leaves;

static void collect_leaves(Arena *scratch, const Placed *node, int margin, Leaves *leaves)
{
    if (node->shown == 0)
        APPEND(scratch, leaves->columns, leaves->count, margin + node->x);
    for (int i = 0; i < node->shown; i++)
        collect_leaves(scratch, &node->children[i], margin, leaves);
}

const int *tree_leaf_columns(Area area, const Tree *tree)
{
    const int margin = cut_left(&area, margin_width(tree)).width;
    const Placed *root = tree_lay_out(area, tree, choose_scale(area, tree), tree->levels).root;
    Leaves leaves = {0};
    collect_leaves(area.canvas->scratch, root, margin, &leaves);
    return leaves.columns;
}
