/* A board. Its signs are shapes, since few fonts have a queen. */
#include "ui/print/painters/painters.h"

#include <math.h>

#include "ui/print/painters/brushes.h"

enum { LEAST_NAMED_SIDE = 24 };

static void paint_queen(Sketch *sketch, Vector middle, double side, Element style)
{
    static const Vector crown[] = {
        {-0.26, 0.33},  {-0.26, 0.24},  {-0.21, 0.18}, {-0.36, -0.22}, {-0.17, -0.02},
        {-0.17, -0.32}, {-0.06, -0.05}, {0, -0.38},    {0.06, -0.05},  {0.17, -0.32},
        {0.17, -0.02},  {0.36, -0.22},  {0.21, 0.18},  {0.26, 0.24},   {0.26, 0.33},
    };
    Vector points[COUNT_OF(crown)];
    for (size_t i = 0; i < COUNT_OF(crown); i++)
        points[i] = (Vector){middle.x + crown[i].x * side, middle.y + crown[i].y * side};
    style.kind = ELEMENT_POLYGON;
    style.points = points;
    style.count = COUNT_OF(points);
    style.width = 1.2;
    sketch_add(sketch, style);
}

void paint_sign(Sketch *sketch, Sign sign, Vector middle, double side, Ink with)
{
    if (sign == SIGN_NONE || is_withheld(sketch, with))
        return;
    const Lettering look = lettering_for(sketch, with, NORMAL_TEXT);
    with = shown_ink(sketch, with);
    const double reach = side * (sign == SIGN_DOT ? 0.06 : sign == SIGN_STRIKE ? 0.2 : 0.27);
    Vector corners[] = {{middle.x - reach, middle.y - reach}, {middle.x + reach, middle.y + reach}};
    Vector other_corners[] = {{corners[0].x, corners[1].y}, {corners[1].x, corners[0].y}};
    Element style = {ELEMENT_BOX,
                     corners,
                     2,
                     .stroke = look.tone,
                     .radius = reach,
                     .subject = with.subject,
                     .width =
                         sign == SIGN_STRIKE ? 1.9 : fmax(1.5, side / (look.is_bold ? 9 : 13))};
    if (sign == SIGN_QUEEN) { /* one that is gone is hollow */
        style.fill = with.role == ROLE_PRUNED ? TONE_NONE : look.tone;
        paint_queen(sketch, middle, side, style);
        return;
    }
    if (sign == SIGN_DISC || sign == SIGN_DOT)
        style.fill = look.tone;
    if (sign == SIGN_DOT)
        style.stroke = TONE_NONE;
    if (sign == SIGN_CROSS || sign == SIGN_STRIKE) {
        style.kind = ELEMENT_LINE;
        sketch_add(sketch, style);
        style.points = other_corners;
    }
    sketch_add(sketch, style);
}

static Vector middle_of(Vector corner, double side, Point square)
{
    return (Vector){corner.x + (square.x + 0.5) * side, corner.y + (square.y + 0.5) * side};
}

static void paint_ground(Sketch *sketch, const BoardPicture *board, Vector corner, double side)
{
    const Vector far = {corner.x + board->columns * side, corner.y + board->rows * side};
    for (int i = 0; i < board->rows * board->columns; i++) {
        const Point at = {i % board->columns, i / board->columns};
        const Bounds box = bounds_around(middle_of(corner, side, at), (Vector){side, side});
        const Ink with = shown_ink(sketch, board->squares[i].ink);
        const bool is_dark = board->is_chequered && (at.x + at.y) % 2 == 1;
        if (side >= LEAST_NAMED_SIDE || with.is_solid)
            sketch_add(sketch,
                       (Element){ELEMENT_BOX,
                                 (Vector[]){{box.left, box.top}, {box.right, box.bottom}}, 2,
                                 .fill = with.is_solid ? (Tone)(TONE_TINT + with.role)
                                         : is_dark     ? TONE_SHADE
                                                       : TONE_PAPER,
                                 .subject = with.subject});
    }
    for (int x = 1; x < board->columns && !board->is_chequered; x++) {
        const bool parts_blocks = board->block.width && x % board->block.width == 0;
        brush_rule(sketch, (Vector){corner.x + x * side, corner.y},
                   (Vector){corner.x + x * side, far.y}, parts_blocks ? TONE_INK : TONE_RULE,
                   parts_blocks ? 2 : 1);
    }
    for (int y = 1; y < board->rows && !board->is_chequered; y++) {
        const bool parts_blocks = board->block.height && y % board->block.height == 0;
        brush_rule(sketch, (Vector){corner.x, corner.y + y * side},
                   (Vector){far.x, corner.y + y * side}, parts_blocks ? TONE_INK : TONE_RULE,
                   parts_blocks ? 2 : 1);
    }
    sketch_add(sketch, (Element){ELEMENT_BOX, (Vector[]){corner, far}, 2,
                                 .stroke = side >= LEAST_NAMED_SIDE ? TONE_INK : TONE_RULE,
                                 .width = board->block.width ? 2 : 1.2});
}

static void paint_names(Sketch *sketch, const BoardPicture *board, Vector corner, double side)
{
    for (int x = 0; x < board->columns && board->name_column; x++)
        brush_text(sketch, (Vector){corner.x + (x + 0.5) * side, corner.y - 12},
                   board->name_column(x).text, ink(ROLE_QUIET), SMALL_TEXT, ALIGN_MIDDLE);
    for (int y = 0; y < board->rows && board->name_row; y++)
        brush_text(sketch, (Vector){corner.x - 7, corner.y + (y + 0.5) * side},
                   board->name_row(y).text, ink(ROLE_QUIET), SMALL_TEXT, ALIGN_END);
}

void paint_board(Sketch *sketch, const BoardPicture *board, Vector corner, double side)
{
    paint_ground(sketch, board, corner, side);
    for (int i = 0; i < board->rows * board->columns && side >= LEAST_NAMED_SIDE; i++) {
        const Vector middle =
            middle_of(corner, side, (Point){i % board->columns, i / board->columns});
        if (shown_ink(sketch, board->squares[i].ink).is_solid)
            brush_highlight(sketch, bounds_around(middle, (Vector){side - 2, side - 2}),
                            board->squares[i].ink);
    }
    for (size_t i = 0; i < board->ray_count; i++) {
        const Ray *ray = &board->rays[i];
        if (!is_withheld(sketch, ray->pen.ink))
            brush_line(
                sketch,
                (Vector[]){middle_of(corner, side, ray->from), middle_of(corner, side, ray->to)}, 2,
                ray->pen);
    }
    for (int i = 0; i < board->rows * board->columns; i++) {
        const SquareLook *square = &board->squares[i];
        const Vector middle =
            middle_of(corner, side, (Point){i % board->columns, i / board->columns});
        paint_sign(sketch, square->sign, middle, side,
                   square->is_hollow ? about(ink(ROLE_PRUNED), square->ink.subject) : square->ink);
        brush_text(sketch, middle, square->text, square->ink,
                   side >= LEAST_NAMED_SIDE ? LARGE_TEXT : SMALL_TEXT, ALIGN_MIDDLE);
        brush_text(
            sketch,
            (Vector){middle.x, middle.y + (square->text || square->sign ? side / 2 - 8 : 0)},
            square->note,
            (Ink){ROLE_QUIET, .is_answer = square->ink.is_answer, .subject = square->ink.subject},
            SMALL_TEXT, ALIGN_MIDDLE);
    }
    if (side >= LEAST_NAMED_SIDE)
        paint_names(sketch, board, corner, side);
}

void describe_board(Text *words, const Sketch *sketch, const BoardPicture *board,
                    const char *between_rows)
{
    static const char *const letters[] = {".", "X", "O", "Q", ".", "×", "X"};
    for (int i = 0; i < board->rows * board->columns; i++) {
        const SquareLook *square = &board->squares[i];
        if (i > 0 && i % board->columns == 0)
            text_add(words, "%s", between_rows);
        text_say(words, "%s",
                 is_withheld(sketch, square->ink) ? "."
                 : square->text                   ? square->text
                 : square->is_hollow              ? "q"
                                                  : letters[square->sign]);
    }
}
