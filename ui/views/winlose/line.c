#include "ui/views/winlose/line.h"

#include "lessons/winlose/picture.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"
#include "ui/views/view.h"

enum { ROWS_BELOW = 2, MOST_PITCH = 13 };
/* The problem's own line has room for only a few amounts. */
enum { MOST_STATED_AMOUNTS = 3, MOST_LISTED_AMOUNTS = 12 };

static int names_width(void)
{
    return WIDEST(_("stones"), _("best move"));
}

typedef struct {
    Area area;
    const Moment *moment;
    const WinloseInput *input;
    const Winlose *state;
    int first, shown; /* positions */
    int left, pitch;  /* columns */
    Size box;
    int top;        /* the boxes' first row */
    int arcs, rise; /* how many fit above them, and the rows from one to the next */
} Line;

/* What is off the screen stands just beyond its edge. */
static int column_of(const Line *line, Vertex position)
{
    const int index = (int)position - line->first;
    if (index < 0 || index >= line->shown)
        return index < 0 ? -1 : line->area.width;
    return line->left + index * line->pitch + line->pitch / 2;
}

/* The font of large digits is too narrow for a W. */
static void draw_letter(Area inside, const char *letter, Ink with)
{
    static const char *const shapes[][3] = {{"█   █", "█ █ █", "▀▄▀▄▀"},
                                            {" █   ", " █   ", " █▄▄▄"}};
    const bool is_large =
        inside.height >= 3 && !inside.canvas->is_ascii && (*letter == 'W' || *letter == 'L');
    area_fill(inside, ' ', with);
    for (int y = 0; is_large && y < 3; y++)
        draw_centred(inside, inside.width / 2, y, shapes[*letter == 'L'][y], with);
    if (!is_large)
        draw_centred(inside, inside.width / 2, inside.height / 2, letter, with);
}

static void draw_position(const Line *line, Vertex position)
{
    const Area area = line->area;
    const Colouring *colouring = &line->state->colours[position];
    const Subject subject = winlose_subject(position);
    const Role colour = winlose_colour(line->moment, position);
    const Ink with = winlose_ink(line->moment, position);
    const bool is_lit = with.role == ROLE_FOCUS || with.role == ROLE_SOURCE ||
                        winlose_has_token(line->moment, position);
    const int x = column_of(line, position);
    const Area box =
        area_part(area, x - line->box.width / 2, line->top, line->box.width, line->box.height);
    const Area inside = area_inset(box, 1, 1);

    area_fill(box, ' ', about(ink(ROLE_PLAIN), subject));
    draw_frame(box,
               (Pen){is_lit ? STROKE_HEAVY : STROKE_LIGHT,
                     about(ink(is_lit || colour != ROLE_PLAIN ? with.role : ROLE_QUIET), subject)});
    if (colour != ROLE_PLAIN || is_lit) {
        const Ink fill = colour == ROLE_PLAIN ? with : winlose_mark_ink(line->moment, position);
        draw_letter(inside, winlose_letter(line->moment, position), fill);
    }
    const int y = line->top + line->box.height;
    draw_tag(area, x, y, winlose_name(line->input, position),
             is_lit ? with : about(ink(ROLE_STRONG), subject));
    /* Before a move, the amount would give it away. */
    if (colour == ROLE_GOOD && !(line->moment->kind == WINLOSE_TURN && is_lit))
        draw_centred(area, x, y + 1, label("−%" PRIu32, position - colouring->move).text,
                     about(ink(ROLE_GOOD), subject));
}

static void draw_arc(const Line *line, Vertex from, Vertex to, int level)
{
    const Area area = line->area;
    const Pen with = winlose_pen(line->moment, from, to);
    const int start = column_of(line, from) - (line->box.width >= 5);
    const int end = column_of(line, to) + (line->box.width >= 5 && (int)to >= line->first);
    const int y = line->top - 2 - level * line->rise;
    if ((int)from < line->first || end > area.width)
        return;
    const Point way[] = {{start, line->top - 1}, {start, y}, {end, y}, {end, line->top - 1}};
    draw_polyline(area, way, COUNT_OF(way), with);
    const char *mover = winlose_mover(line->moment, from, to);
    if (mover && end >= 0)
        draw_text(area, end + 1, line->top - 1, mover, with.ink);
    const Label amount =
        label(start - end > 10 ? _(" take %s ") : "−%s", label_number(from - to).text);
    if (end >= 0) {
        draw_rune(area, end, line->top - 1, U'▼', with.ink);
        if (start - end > text_width(area, amount.text))
            draw_centred(area, (start + end + 1) / 2, y, amount.text, with.ink);
        return;
    }
    const Label far = label("%" PRIu32 " %s", to, winlose_letter(line->moment, to));
    const int width = text_width(area, far.text);
    draw_tag(area, 1 + width / 2, y, far.text, winlose_ink(line->moment, to));
    draw_text(area, width + 2, y, label(_("◀ take %s "), label_number(from - to).text).text,
              with.ink);
}

/* The smallest amounts, as many as fit; the move that decides always gets the last place. */
static void draw_options(const Line *line)
{
    const Vertex at = line->state->at;
    const Options options = line->input->options[at];
    const int count = min_int((int)options.count, line->arcs);
    const int kind = line->moment->kind;
    const bool is_decided = kind != WINLOSE_LOOK && kind != WINLOSE_TURN && kind != WINLOSE_PLAY;
    for (Stroke stroke = STROKE_LIGHT; stroke <= STROKE_HEAVY; stroke++)
        for (int level = 0; level < count; level++) {
            Vertex to = options.to[level];
            if (level == count - 1 && is_decided && line->state->colours[at].move < to)
                to = line->state->colours[at].move;
            if (winlose_pen(line->moment, at, to).stroke == stroke)
                draw_arc(line, at, to, level);
        }
    if ((size_t)count < options.count)
        draw_right(line->area, line->area.width, 0,
                   label(_("moves drawn: %d of %zu"), count, options.count).text, ink(ROLE_QUIET));
}

/* A letter a position, where a pattern that repeats can be seen to. */
static void draw_pattern(Area row, const Moment *moment)
{
    const WinloseInput *input = moment->input;
    const Winlose *state = moment->frame;
    const int digits = text_width(row, winlose_name(input, input->start));
    const Area margin =
        cut_left(&row, digits + text_width(row, label(_("piles from %s"), "").text) + 1);
    const int64_t first = camera_page((Reel){input->start + 1, row.width}, state->at);
    draw_text(margin, 0, 0, label(_("piles from %s"), label_number(first).text).text,
              ink(ROLE_QUIET));
    for (int x = 0; x < row.width && first + x <= input->start; x++) {
        const Vertex position = (Vertex)(first + x);
        const Role colour = winlose_colour(moment, position);
        const Ink with = winlose_ink(moment, position);
        draw_text(row, x, 0, colour == ROLE_PLAIN ? "·" : winlose_letter(moment, position), with);
    }
}

/* The window keeps the position in hand in view together with where its moves lead. */
static void plan_columns(Line *line)
{
    const WinloseInput *input = line->input;
    const int count = (int)input->start + 1;
    const int room = line->area.width - names_width() - 1;
    const int least = max_int(6, text_width(line->area, winlose_name(input, input->start)) + 2);
    line->pitch = clamp_int(room / count, count * 4 <= room ? 4 : least, MOST_PITCH);
    line->shown = clamp_int(room / line->pitch, 1, count);
    line->left = names_width() + (room - line->shown * line->pitch) / 2;

    const int64_t longest = input->amounts.items[input->amounts.count - 1];
    const int64_t reach = min_int64(longest, line->shown * 2 / 3);
    const int64_t page =
        camera_page((Reel){count - reach, line->shown - reach}, line->state->at - reach);
    line->first = (int)camera_pan(line->area, AXIS_X, (Reel){count, line->shown}, page);
}

static void plan_rows(Line *line)
{
    const int height = line->area.height;
    const bool is_large = line->pitch >= 8 && height >= 18;
    line->box =
        is_large ? (Size){line->pitch >= 11 ? 9 : 7, 5} : (Size){line->pitch > 5 ? 5 : 3, 3};
    const int room = height - line->box.height - ROWS_BELOW - 1;
    line->arcs = clamp_int((int)line->input->amounts.count, 1, room);
    line->rise = clamp_int(room / line->arcs, 1, is_large ? 3 : 2);
    const int above = (line->arcs - 1) * line->rise + 2;
    line->top = above + max_int(0, room + 1 - above) / 2;
}

void winlose_draw_line(Area area, const Moment *moment)
{
    Line line = {area, moment, moment->input, .state = moment->frame};
    if (line.input->amounts.count > MOST_STATED_AMOUNTS)
        draw_fitted(cut_top(&line.area, 1), 0, 0,
                    label(_("a move takes %s"),
                          winlose_list_amounts(line.input->amounts, MOST_LISTED_AMOUNTS).text)
                        .text,
                    ink(ROLE_QUIET));
    plan_columns(&line);
    const int beyond = (int)line.input->start + 1 - line.first - line.shown;
    if ((line.first > 0 || beyond > 0) && !moment->hides_solution)
        draw_pattern(cut_bottom(&line.area, 1), moment);
    plan_rows(&line);

    const int axis = line.top + line.box.height / 2;
    const int start = line.first > 0 ? line.left - 2 : column_of(&line, 0);
    const int end = beyond > 0 ? area.width - 1 : column_of(&line, line.input->start);
    draw_line(line.area, (Point){start, axis}, (Point){end, axis}, pen(STROKE_LIGHT, ROLE_QUIET));
    if (line.first > 0)
        draw_rune(line.area, start, axis, U'◀', ink(ROLE_ACCENT));
    if (beyond > 0)
        draw_rune(line.area, end, axis, U'▶', ink(ROLE_ACCENT));
    draw_right(line.area, line.left, line.top + line.box.height, _("stones"), ink(ROLE_QUIET));
    if (!moment->hides_solution)
        draw_right(line.area, line.left, line.top + line.box.height + 1, _("best move"),
                   ink(ROLE_QUIET));

    for (int i = 0; i < line.shown; i++)
        draw_position(&line, (Vertex)(line.first + i));
    const Colouring *colours = line.state->colours;
    if (moment->kind >= WINLOSE_TURN)
        for (Vertex at = line.input->start; at != line.state->at; at = colours[at].played.to)
            draw_arc(&line, at, colours[at].played.to, 0);
    if (moment->kind != WINLOSE_START && moment->kind != WINLOSE_DONE)
        draw_options(&line);
}
