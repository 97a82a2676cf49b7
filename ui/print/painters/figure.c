/* Parts with their captions, and whole figures. */
#include "ui/print/painters/painters.h"

#include <math.h>

#include "ui/print/painters/brushes.h"

enum { GAP_ACROSS = 36, GAP_DOWN = 22, LEAST_REMARK_WIDTH = 300 };

static void paint_large_board(Sketch *sketch, const BoardPicture *board)
{
    const int squares = max_int(board->rows, board->columns);
    paint_board(sketch, board, (Vector){0, 0}, squares <= 5 ? 46 : squares <= 9 ? 38 : 26);
    describe_board(&sketch->content, sketch, board, "\n");
    text_add(&sketch->content, "\n");
}

Sketch paint_part(const Part *part, bool has_caption, SketchPurpose purpose, Arena *arena)
{
    Sketch sketch = sketch_new(purpose, arena);
    if (has_caption && part->caption)
        text_add(&sketch.content, "%s\n", part->caption);
    switch (part->kind) {
    case PART_TREE:
        paint_tree(&sketch, &part->tree);
        break;
    case PART_GRAPH:
        paint_graph(&sketch, &part->graph);
        break;
    case PART_MATRIX:
        paint_matrix(&sketch, &part->matrix);
        break;
    case PART_BOARD:
        paint_large_board(&sketch, part->board);
        break;
    case PART_ROW:
        paint_row(&sketch, &part->row);
        break;
    case PART_TIMELINE:
        paint_timeline(&sketch, &part->timeline);
        break;
    case PART_PLOT:
        paint_plot(&sketch, part->plot);
        break;
    }
    if (sketch.bounds.right < sketch.bounds.left)
        sketch_keep_room(&sketch, (Bounds){0});
    const Bounds body = sketch.bounds;
    const double middle = (body.left + body.right) / 2;
    if (has_caption)
        sketch_text(&sketch, (Vector){middle, body.top - 15}, part->caption,
                    (Lettering){SMALL_TEXT + 1, TONE_INK, .is_bold = true}, NO_SUBJECT);
    if (part->remark) {
        sketch_paragraph(&sketch, (Vector){middle, body.bottom + 6},
                         fmax(LEAST_REMARK_WIDTH, body.right - body.left), part->remark,
                         (Lettering){SMALL_TEXT, .tone = (Tone)(TONE_INK + ROLE_QUIET)});
        text_add(&sketch.content, "%s\n", part->remark);
    }
    return sketch;
}

/* Parts that have captions hang from one line; a lone one without stands in the middle. */
Sketch paint_figure(const Figure *figure, double width, SketchPurpose purpose, Arena *arena)
{
    Sketch whole = sketch_new(purpose, arena);
    Sketch *parts = NEW(arena, Sketch, figure->count);
    for (size_t i = 0; i < figure->count; i++)
        parts[i] = paint_part(&figure->parts[i], true, purpose, arena);
    double top = 0;
    for (size_t first = 0, end; first < figure->count; first = end) {
        Vector line = sketch_size(&parts[first]);
        for (end = first + 1; end < figure->count && !figure->parts[end].starts_line &&
                              line.x + GAP_ACROSS + sketch_size(&parts[end]).x <= width;
             end++)
            line = (Vector){line.x + GAP_ACROSS + sketch_size(&parts[end]).x,
                            fmax(line.y, sketch_size(&parts[end]).y)};
        double x = -line.x / 2;
        for (size_t i = first; i < end; i++) {
            const Vector size = sketch_size(&parts[i]);
            sketch_place(&whole, &parts[i],
                         (Vector){x, top + (figure->parts[i].caption ? 0 : (line.y - size.y) / 2)},
                         1);
            x += size.x + GAP_ACROSS;
        }
        top += line.y + GAP_DOWN;
    }
    return whole;
}

Sketch paint_symbol(const Symbol *symbol, Arena *arena)
{
    Sketch sketch = sketch_new(SKETCH_STEP, arena);
    const Vector middle = {0, 0};
    const char *text = symbol->text ? _(symbol->text) : "";
    const Bounds box = bounds_around(
        middle, (Vector){fmax(30, tag_size(text, symbol->ink, SMALL_TEXT).x + 4), 28});
    const Role role = symbol->ink.role;
    sketch_keep_room(&sketch, bounds_around(middle, (Vector){44, 32}));
    if (symbol->is_line) {
        brush_line(&sketch, (Vector[]){{-20, 0}, {20, 0}}, 2, (Pen){symbol->stroke, symbol->ink});
    } else if (symbol->sign) {
        brush_highlight(&sketch, box, symbol->ink);
    } else {
        brush_form(&sketch, symbol->form, box, symbol->ink,
                   role == ROLE_FIRST || role == ROLE_SECOND ? role : ROLE_PLAIN);
        brush_text(&sketch, middle, text, symbol->ink, SMALL_TEXT, ALIGN_MIDDLE);
    }
    paint_sign(&sketch, symbol->sign, middle, 28, symbol->is_line ? ink(ROLE_BAD) : symbol->ink);
    return sketch;
}
