/*
 * Iterative deepening: a row for each pass with a bar for its cost, and the current pass in full.
 */
#include "ui/views/view.h"

#include <string.h>

#include "base/language.h"
#include "search/deepening/deepening.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/writing.h"
#include "ui/views/search/position.h"
#include "ui/views/search/value_key.h"
#include "ui/widgets/big_text.h"

enum { STRIP_ROWS = 3, LEAST_PITCH = 8, MOST_PITCH = 14 };
enum { MOST_WIDTH = 120, LEAST_ROWS = 26, MOST_ROWS_A_PASS = 3, CAPTION_WIDTH = 16 };

/* The right edges of the table's columns. */
typedef struct {
    int pass, depth, move, value, nodes;
} Columns;

static Columns columns_of(void)
{
    Columns end = {.pass = max_int(2, text_columns(_("pass")))};
    end.depth =
        end.pass + 2 + WIDEST(_("looks ahead"), label(PLURAL("%d move ", "%d moves", 10), 10).text);
    end.move = end.depth + 2 + WIDEST(_("best move"), label(_("%s so far"), "2,3").text);
    end.value = end.move + max_int(8, 1 + WIDEST(_("value"), label(_("loss-%d"), 10).text));
    end.nodes = end.value + 8;
    return end;
}

static int strip_margin(void)
{
    return 1 + WIDEST(_("move"), _("value"), _("nodes visited"));
}

/* In halves of a cell, and never nothing. */
static void draw_bar(Area row, int64_t nodes, int64_t most, Ink with)
{
    const int halves = (int)max_int64(1, nodes * 2 * row.width / most);
    area_fill(cut_left(&row, halves / 2), U'█', with);
    area_fill(cut_left(&row, halves % 2), U'▌', with);
}

/* The pass before lends its move to the one that begins. */
static Ink choice_ink(const Moment *moment, int depth)
{
    const int current = passes_of(moment)->depth;
    if (depth == current && moment->kind == SEARCH_DONE)
        return solid(ROLE_GOOD);
    if (depth == current)
        return moment->kind == SEARCH_PASS_END ? solid(ROLE_FOCUS) : ink(ROLE_PENDING);
    return depth == current - 1 && moment->kind == SEARCH_PASS ? solid(ROLE_SOURCE)
                                                               : ink(ROLE_STRONG);
}

static void draw_pass(Area row, const Moment *moment, int depth, int64_t most)
{
    const Passes *passes = passes_of(moment);
    const Subject subject = pass_subject(depth);
    const Role role = depth > passes->depth    ? ROLE_QUIET
                      : depth == passes->depth ? ROLE_FOCUS
                                               : ROLE_PLAIN;
    const Ink with = about(ink(role), subject);
    const Columns end = columns_of();
    draw_right(row, end.pass, 0, label_number(depth).text, with);
    draw_right(row, end.depth, 0, label(PLURAL("%d move ", "%d moves", depth), depth).text, with);
    if (depth > passes->depth)
        return;
    const DeepeningPass *pass = pass_at(passes, depth);
    if (pass->tried > 0) {
        const Label move = first_move_name(moment->input, pass->best);
        draw_tag(row, (end.depth + end.move) / 2 + 1, 0,
                 depth > passes_ended(moment) ? label(_("%s so far"), move.text).text : move.text,
                 about(choice_ink(moment, depth), subject));
        draw_right(row, end.value, 0, score_label(moment->input, pass->value).text, with);
    }
    draw_right(row, end.nodes, 0, label_grouped(pass->nodes).text, with);
    cut_left(&row, end.nodes + 1);
    draw_bar(row, pass->nodes, most, with);
}

static void draw_passes(Area area, const Moment *moment)
{
    const Passes *passes = passes_of(moment);
    const Area head = cut_top(&area, 1);
    const Columns end = columns_of();
    draw_right(head, end.pass, 0, _("pass"), ink(ROLE_QUIET));
    draw_right(head, end.depth, 0, _("looks ahead"), ink(ROLE_QUIET));
    draw_right(head, end.move, 0, _("best move"), ink(ROLE_QUIET));
    draw_right(head, end.value, 0, _("value"), ink(ROLE_QUIET));
    draw_fitted(head, end.value + 3, 0, _("nodes visited"), ink(ROLE_QUIET));

    int64_t most = 1;
    for (int depth = 1; depth <= passes->depth; depth++)
        most = max_int64(most, pass_at(passes, depth)->nodes);
    const int pitch = clamp_int(area.height / passes->deepest, 1, MOST_ROWS_A_PASS);
    const Reel reel = {passes->deepest, clamp_int(area.height, 1, passes->deepest)};
    const int first = (int)camera_pan(area, AXIS_Y, reel, passes->depth - reel.shown);
    for (int i = 0; i < reel.shown; i++)
        draw_pass(area_part(area, 0, i * pitch + (pitch > 1), area.width, max_int(1, pitch - 1)),
                  moment, first + i + 1, most);
}

static Ink trial_ink(const Moment *moment, const DeepeningPass *pass, int place)
{
    const bool is_first = moment->kind == SEARCH_PASS && place == 0;
    if (is_first || (moment->kind == SEARCH_PASS_MOVE && place == pass->tried - 1))
        return solid(ROLE_FOCUS);
    if (place >= pass->tried)
        return ink(ROLE_QUIET);
    const int rivals = pass->tried - (moment->kind == SEARCH_PASS_MOVE);
    if (&pass->trials[place] != deepening_rival(moment, pass, rivals))
        return ink(ROLE_PLAIN);
    return solid(moment->kind == SEARCH_DONE ? ROLE_GOOD : ROLE_SOURCE);
}

/* The large letters have no comma. */
static void draw_move_name(Area area, Label name, Ink with)
{
    const int length = (int)strlen(name.text);
    const int scale = strchr(name.text, ',')
                          ? 0
                          : big_text_scale(area, length, (Size){area.width - 3, area.height}, 1);
    if (scale == 0 || !with.is_solid) {
        big_text_draw(area, name.text, scale, with);
        return;
    }
    const Size size = big_text_size(length, scale);
    const Area frame = area_centred(area, (Size){size.width + 4, size.height});
    with.is_solid = false;
    big_text_draw(frame, name.text, scale, with);
    draw_text(frame, 0, 1, with.role == ROLE_FOCUS ? "[" : "(", with);
    draw_text(frame, frame.width - 1, 1, with.role == ROLE_FOCUS ? "]" : ")", with);
}

static void draw_trials(Area area, const Moment *moment)
{
    const SearchInput *input = moment->input;
    const Passes *passes = passes_of(moment);
    const DeepeningPass *pass = &passes->current;
    const Area head = cut_top(&area, 1);
    draw_run(head, 0, 0, head.width, U'─', ink(ROLE_QUIET));
    const Label title = label(_("pass %d tries the moves in this order; higher is better for %s"),
                              max_int(1, passes->depth), player_name(input, SIDE_MAX));
    draw_fitted(head, 2, 0, label(" %s ", title.text).text, ink(ROLE_STRONG));
    const Area margin = cut_left(&area, strip_margin());
    const int name_rows = area.height - (STRIP_ROWS - 1);
    draw_text(margin, 0, name_rows / 2, _("move"), ink(ROLE_QUIET));
    draw_text(margin, 0, name_rows, _("value"), ink(ROLE_QUIET));
    draw_text(margin, 0, name_rows + 1, _("nodes visited"), ink(ROLE_QUIET));

    const int pitch = clamp_int(area.width / passes->moves, LEAST_PITCH, MOST_PITCH);
    const Reel reel = {passes->moves, clamp_int(area.width / pitch, 1, passes->moves)};
    const int focus = passes_ended(moment) == passes->depth && pass->tried > 0
                          ? pass_place(pass, pass->best)
                          : max_int(0, pass->tried - 1);
    const int first = (int)camera_follow(area, AXIS_X, reel, focus);
    for (int place = first; place < first + reel.shown; place++) {
        const Trial *trial = &pass->trials[place];
        const int move =
            passes->depth > 0 ? trial->move : search_move_to_try(input, input->start, place);
        const Subject subject = trial_subject(max_int(1, passes->depth), move);
        const int x = (place - first) * pitch + pitch / 2;
        draw_move_name(area_part(area, x - pitch / 2, 0, pitch, name_rows),
                       first_move_name(input, move),
                       about(trial_ink(moment, pass, place), subject));
        if (place >= pass->tried)
            continue;
        draw_centred(area, x, name_rows, bound_label(input, trial->value, trial->bound).text,
                     about(ink(move == pass->best ? ROLE_STRONG : ROLE_PLAIN), subject));
        draw_centred(area, x, name_rows + 1, label_grouped(trial->nodes).text,
                     about(ink(ROLE_PLAIN), subject));
    }
    if (first > 0)
        draw_rune(margin, margin.width - 1, 0, U'◀', ink(ROLE_ACCENT));
    if (first + reel.shown < reel.count)
        draw_rune(area, area.width - 1, 0, U'▶', ink(ROLE_ACCENT));
}

/* Takes its room from the left of `rest`, if the table can spare it. */
static void draw_board(Area *rest, const Moment *moment)
{
    const SearchInput *input = moment->input;
    const BoardPicture *board = deepening_board(moment, rest->canvas->scratch);
    const int table_width = columns_of().nodes + 1;
    const Size room = {rest->width - table_width - 9, rest->height - 1};
    const PositionScale scale = position_scale(*rest, board, room);
    const int width = max_int(scale.size.width, min_int(room.width, CAPTION_WIDTH));
    if (width + 2 + table_width > rest->width || scale.size.height > room.height)
        return;
    const char *mover = player_name(input, input->rules->turn(input->game, input->start));
    const int move = deepening_move(moment);
    const Label caption =
        move < 0 ? label(_("%s is to move"), mover)
                 : label(_("if %s plays %s"), mover, first_move_name(input, move).text);
    position_draw_captioned(cut_left(rest, width), caption.text, board, scale, NO_SUBJECT);
    cut_left(rest, 2);
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    const int rows = max_int(LEAST_ROWS, 2 * passes_of(moment)->deepest + STRIP_ROWS + 3);
    area = area_centred(area, (Size){MOST_WIDTH, rows});
    const int name_rows = area.height >= LEAST_ROWS ? big_text_size(1, 1).height : 1;
    draw_trials(cut_bottom(&area, STRIP_ROWS + name_rows), moment);
    const Area gap = cut_bottom(&area, (area.height > 8) + (area.height > LEAST_ROWS / 2));
    if (((const SearchInput *)moment->input)->rules->in_a_row)
        value_key_draw_briefly(gap, moment->input);
    draw_board(&area, moment);
    draw_passes(area, moment);
}

static const LegendEntry legend[] = {
    {"███", {.role = ROLE_PLAIN}, N_("the nodes that a pass visited")},
    {"≤2", {.role = ROLE_PLAIN}, N_("stopped early: at most 2")},
    {"4", {ROLE_FOCUS, .is_solid = true}, N_("what this step is about")},
    {"4", {ROLE_SOURCE, .is_solid = true}, N_("the best move before this step")},
    {"4", {ROLE_GOOD, .is_solid = true}, N_("the chosen move, at the end")},
    {0},
};

const View deepening_view = {.draw = draw, .legend = legend};
