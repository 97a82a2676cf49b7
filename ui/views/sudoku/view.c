/*
 * The grid beside the search tree. The digits left go in the cells if they fit, or else in a list.
 */
#include "ui/views/view.h"

#include "lessons/sudoku/sudoku.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"
#include "ui/views/backtrack/panels.h"
#include "ui/widgets/big_text.h"

enum { MARGIN = 2 };

typedef struct {
    const Situation *now;
    Size cell;
    Area area; /* of the cells and the rules between their boxes */
} Grid;

static Point corner_of(const Grid *grid, Point place)
{
    const Size box = box_size(grid->now->puzzle);
    return (Point){place.x * grid->cell.width + place.x / box.width,
                   place.y * grid->cell.height + place.y / box.height};
}

/* With the margin and the line of letters, which take the place of one rule each way. */
static Size grid_size(const Grid *grid)
{
    const int side = grid->now->puzzle->values;
    const Point end = corner_of(grid, (Point){side, side});
    return (Size){MARGIN + end.x - 1, end.y};
}

static Grid largest_grid(const Situation *now, Size room)
{
    static const Size cells[] = {{11, 5}, {7, 3}, {7, 2}, {5, 2}, {3, 1}};
    Grid grid = {.now = now};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        grid.cell = cells[i];
        if (grid_size(&grid).width <= room.width && grid_size(&grid).height <= room.height)
            break;
    }
    return grid;
}

static bool has_pencil_marks(const Grid *grid)
{
    const Situation *now = grid->now;
    return looks_ahead(now->puzzle) && now->kind != BACKTRACK_PLAY &&
           grid->cell.width >= now->puzzle->values + 2;
}

static void draw_pencil_marks(Area area, const Situation *now, int cell)
{
    area = area_centred(area, (Size){now->puzzle->values, 1});
    for (int digit = 0; digit < now->puzzle->values; digit++)
        backtrack_draw_value(area, digit, 0, now, (Choice){cell, digit});
}

/* The row, column or box that would hold a digit twice. */
static bool is_in_conflict(const Situation *now, int cell)
{
    if (!shows_conflict(now))
        return false;
    const Unit unit = shared_unit(now->puzzle, now->variable, subject_choice(now->source).variable);
    return cells_share(now->puzzle, unit, now->variable, cell);
}

/* A mark that follows the digit stays small, at the right edge. */
static void draw_large_digit(Area area, Label text, int scale, Ink with)
{
    big_text_draw(area, label("%c", text.text[0]).text, scale, with);
    draw_right(area, area.width, (area.height - 1) / 2, text.text + 1, with);
}

static void draw_cell(const Grid *grid, int cell)
{
    const Situation *now = grid->now;
    const Point place = cell_place(now->puzzle, cell);
    const Point corner = corner_of(grid, place);
    const Area area =
        area_part(grid->area, corner.x, corner.y, grid->cell.width, grid->cell.height);
    const Point middle = {area.width / 2, (area.height - 1) / 2};
    const VariableLook look = variable_look(now, cell);
    const Ink with = calmed(look.ink);
    if (is_in_conflict(now, cell))
        area_set_ground(area, GROUND_DARK_SHADED, with.subject);
    if (with.is_solid || now->kind == BACKTRACK_PLAY) /* all of the cell takes a click */
        area_fill(area, ' ', with);

    const int scale = big_text_scale(area, 1, (Size){area.width, area.height}, 1);
    if (!look.text.text[0] && has_pencil_marks(grid))
        draw_pencil_marks(area, now, cell);
    else if (!look.text.text[0] && has_just_lost(now, cell))
        draw_text(
            area, middle.x, middle.y, label("%d×", last_choice(&now->shown).value + 1).text,
            about(ink(ROLE_BAD), choice_subject((Choice){cell, last_choice(&now->shown).value})));
    else if (!look.text.text[0])
        draw_text(area, middle.x, middle.y, "·", with);
    else if (scale > 0 && is_digit(look.text.text[0]))
        draw_large_digit(area, look.text, scale, with);
    else if (text_width(area, look.text.text) > 1)
        draw_text(area, middle.x, middle.y, look.text.text, with);
    else
        draw_tag(area, middle.x, middle.y, look.text.text, with);
}

static void draw_rules(const Grid *grid)
{
    const Area area = grid->area;
    const Size box = box_size(grid->now->puzzle);
    const Pen with = pen(STROKE_LIGHT, ROLE_QUIET);
    for (int i = 1; i < grid->now->puzzle->values; i++) {
        const Point next = corner_of(grid, (Point){i, i});
        if (i % box.width == 0)
            draw_line(area, (Point){next.x - 1, 0}, (Point){next.x - 1, area.height - 1}, with);
        if (i % box.height == 0)
            draw_line(area, (Point){0, next.y - 1}, (Point){area.width - 1, next.y - 1}, with);
    }
}

static void draw_grid(Area window, Grid *grid)
{
    const Puzzle *sudoku = grid->now->puzzle;
    const int at_work = variable_at_work(grid->now);
    const Point focus = at_work == NO_VARIABLE ? (Point){-1, -1} : cell_place(sudoku, at_work);
    const Size size = grid_size(grid);
    window = area_centred(window, size);
    const Area letters = cut_top(&window, 1);
    const Area whole = camera_scroll(window, (Size){size.width, size.height - 1},
                                     (Point){0, corner_of(grid, focus).y});
    grid->area = whole;
    const Area numbers = cut_left(&grid->area, MARGIN);
    for (int i = 0; i < sudoku->values; i++) {
        const Point corner = corner_of(grid, (Point){i, i});
        draw_text(letters, MARGIN + corner.x + grid->cell.width / 2, 0, column_name(i).text,
                  ink(i == focus.x ? ROLE_FOCUS : ROLE_QUIET));
        draw_text(numbers, 0, corner.y + (grid->cell.height - 1) / 2, value_name(i).text,
                  ink(i == focus.y ? ROLE_FOCUS : ROLE_QUIET));
    }
    draw_rules(grid);
    for (int cell = 0; cell < sudoku->variables; cell++)
        draw_cell(grid, cell);
    camera_mark_edges(window, whole);
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    const Situation now = situation_at(moment);
    const bool is_alone = now.kind == BACKTRACK_PLAY; /* a player searches no tree */
    Grid grid = largest_grid(&now, (Size){is_alone ? area.width : area.width * 2 / 3, area.height});
    if (is_alone) {
        draw_grid(area, &grid);
        return;
    }
    draw_grid(cut_left(&area, grid_size(&grid).width), &grid);
    cut_left(&area, PANEL_GAP);
    backtrack_draw_panels(area, &now, layout, looks_ahead(now.puzzle) && !has_pencil_marks(&grid));
}

static const LegendEntry legend[] = {
    {"5", {.role = ROLE_STRONG}, N_("given")},
    {"5", {.role = ROLE_FIRST}, N_("placed by the search")},
    {"5×", {ROLE_FOCUS, .is_solid = true}, N_("tried, but has a conflict")},
    {"5↑", {ROLE_FOCUS, .is_solid = true}, N_("taken back")},
    {"5", {ROLE_SOURCE, .is_solid = true}, N_("conflicts, or is taken back")},
    {"×", {ROLE_BAD, .is_solid = true}, N_("a dead end")},
    {"5×", {.role = ROLE_BAD}, N_("just removed from this cell")},
    {"1·3", {.role = ROLE_PLAIN}, N_("the digits left for a cell")},
    {"━━━", {.role = ROLE_FOCUS}, N_("tree: the digits in place")},
    {0},
};

const View sudoku_view = {backtrack_arrange, draw, .legend = legend};
