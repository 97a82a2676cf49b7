#include "ui/views/ends/row.h"

#include <string.h>

#include "ui/canvas/camera.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/views/view.h"
#include "ui/widgets/big_text.h"

enum { TRIM_ROWS = 3, MOST_SCALE = 2 };

static int hand_name_width(void)
{
    return 1 + text_columns(label(_("P%d has"), 1).text);
}

static void follow_ends(Area room, const EndsRow *row, EndsRowPlan *plan)
{
    const int count = row->game->count;
    /* A number that has just been taken stays in view. */
    const Stretch shown = ends_is_take(row->kind) ? ends_last_move(row->game).from : row->stretch;
    const Stretch ends = stretch_length(shown) > 0 ? shown : ends_whole(row->game);
    const int before = max_int(1, plan->slots / 2);
    const int after = plan->slots - before - 1;
    plan->first = min_int((int)camera_follow(room, AXIS_X, (Reel){count, before}, ends.low),
                          count - plan->slots);
    if (after < 1)
        return;
    plan->resume = (int)camera_page((Reel){count, after}, ends.high);
    if (plan->resume > plan->first + before + 1)
        plan->gap = before;
}

int ends_least_margin(void)
{
    return 1 + WIDEST(_("position"), _("number"));
}

EndsRowPlan ends_row_plan(Area room, const EndsRow *row, int margin)
{
    cut_left(&room, margin);
    const int count = row->game->count;
    const int share = room.width / count;
    const Size inside = {share - 4, room.height - TRIM_ROWS - 2};
    EndsRowPlan plan = {margin, .scale = big_text_scale(room, row->digits, inside, MOST_SCALE)};
    const Size text = big_text_size(row->digits, plan.scale);
    plan.tile_width = text.width + (share >= text.width + 4 ? 4 : 2);
    plan.tile_height = inside.height >= 1 ? text.height + 2 : 1;
    plan.height = plan.tile_height + TRIM_ROWS;
    plan.pitch = clamp_int(share, plan.tile_width + (share < plan.tile_width), plan.tile_width + 2);
    plan.gap = plan.slots = count;
    if (count * plan.pitch > room.width) {
        plan.gap = plan.slots = clamp_int((room.width - 2) / plan.pitch, 1, count);
        follow_ends(room, row, &plan);
    }
    plan.left = margin + (room.width - (plan.slots - 1) * plan.pitch - plan.tile_width) / 2;
    return plan;
}

int ends_row_middle(const EndsRowPlan *plan, int slot)
{
    return plan->left + slot * plan->pitch + plan->tile_width / 2;
}

static int position_in(const EndsRowPlan *plan, int slot)
{
    return slot < plan->gap ? plan->first + slot : plan->resume + slot - plan->gap - 1;
}

/* The nearest slot, for a position that is out of sight. */
static int slot_of(const EndsRowPlan *plan, int position)
{
    if (plan->gap < plan->slots && position >= plan->resume)
        return min_int(position - plan->resume + plan->gap + 1, plan->slots - 1);
    return clamp_int(position - plan->first, 0, min_int(plan->gap, plan->slots - 1));
}

static void draw_tile(Area area, const EndsRow *row, const EndsRowPlan *plan, int slot)
{
    const int position = position_in(plan, slot);
    const int middle = ends_row_middle(plan, slot);
    const Subject subject = ends_number_subject(position);
    const bool is_taken = !stretch_holds(row->game->rest, position);
    const Ink with = about(ends_number_ink(row, position), subject);
    const Ink outline = about(ink(with.role), subject);
    const Area tile =
        area_part(area, plan->left + slot * plan->pitch, 1, plan->tile_width, plan->tile_height);

    draw_centred(area, middle, 0, label_number(position + 1).text, about(ink(ROLE_QUIET), subject));
    /* Blanks would be lit in the colour of large digits, and hide them. */
    if (plan->scale == 0)
        area_fill(tile, ' ', outline);
    if (tile.height > 1)
        draw_frame(tile, (Pen){with.is_solid ? STROKE_HEAVY
                               : is_taken    ? STROKE_DASHED
                                             : STROKE_LIGHT,
                               outline});
    /* Where solid ink has no room, the heavy frame says it. */
    const bool has_room = plan->scale == 0 && (tile.height == 1 || tile.width >= row->digits + 4);
    big_text_draw(tile, label_number(row->game->row->items[position]).text, plan->scale,
                  has_room ? with : outline);
    if (is_taken) {
        const Hand owner = (Hand)(row->game->taken_in[position] % 2);
        draw_centred(area, middle, max_int(2, tile.height), hand_mark(owner).text,
                     about(ink(hand_role(owner)), subject));
    }
}

static void draw_stretch(Area area, const EndsRow *row, const EndsRowPlan *plan)
{
    const int y = plan->tile_height + 1;
    const int from = ends_row_middle(plan, slot_of(plan, row->stretch.low)) - 1;
    const int to = ends_row_middle(plan, slot_of(plan, row->stretch.high)) + 1;
    const Ink with = about(ink(hand_role(ends_mover(row->game, row->stretch))),
                           ends_stretch_subject(row->stretch));
    draw_bracket(area, from, to, y, BRACKET_UNDER, with);
    const int width = text_width(area, row->caption.text);
    draw_text(area, clamp_int((from + to + 1 - width) / 2, 0, area.width - width), y + 1,
              row->caption.text, with);
}

void ends_row_draw(Area area, const EndsRow *row, const EndsRowPlan *plan)
{
    const int y = 1 + plan->tile_height / 2;
    draw_right(area, plan->left - 1, 0, _("position"), ink(ROLE_QUIET));
    draw_right(area, plan->left - 1, y, _("number"), ink(ROLE_QUIET));
    if (stretch_length(row->stretch) > 0)
        draw_stretch(area, row, plan);
    for (int slot = 0; slot < plan->slots; slot++) {
        if (slot == plan->gap)
            draw_centred(area, ends_row_middle(plan, slot), y, "···", ink(ROLE_QUIET));
        else
            draw_tile(area, row, plan, slot);
    }
    if (plan->first > 0)
        draw_rune(area, plan->margin, y, U'◀', ink(ROLE_ACCENT));
    if (position_in(plan, plan->slots - 1) + 1 < row->game->count)
        draw_rune(area, area.width - 1, y, U'▶', ink(ROLE_ACCENT));
}

/* A hand's numbers in the order taken; the earliest give way when the line is full. */
static void draw_holdings(Area line, const EndsRow *row, Hand hand)
{
    const int pitch = row->digits + 3;
    const int held = (row->game->played + (hand == HAND_FIRST)) / 2;
    const int room = line.width / pitch;
    const int hidden = held > room ? held - room + 1 : 0;
    if (held == 0)
        draw_text(line, 0, 0, _("nothing"), ink(ROLE_QUIET));
    if (hidden > 0)
        draw_rune(line, pitch / 2, 0, U'…', ink(ROLE_QUIET));
    for (int i = hidden, slot = hidden > 0; i < held; i++, slot++) {
        const int position = row->game->moves[2 * i + (int)hand].position;
        if (slot > 0)
            draw_rune(line, slot * pitch - 1, 0, U'+', ink(ROLE_QUIET));
        draw_tag(line, slot * pitch + (pitch - 1) / 2, 0,
                 label_number(row->game->row->items[position]).text,
                 about(ends_is_just_taken(row, position) ? solid(ROLE_FOCUS) : ink(ROLE_PLAIN),
                       ends_number_subject(position)));
    }
}

static void draw_hand_panel(Area panel, const EndsRow *row, Hand hand)
{
    const Ink with = about(ink(hand_role(hand)), ends_hand_subject(hand));
    const Label score = label_number(row->game->scores[hand]);
    draw_frame(panel, pen(STROKE_LIGHT, ROLE_QUIET));
    draw_text(panel, 2, 0, label(_(" Player %d has "), hand_number(hand)).text, with);
    Area inside = area_inset(panel, 1, 1);
    draw_holdings(cut_top(&inside, 1), row, hand);
    const Size room = {inside.width, inside.height};
    big_text_draw(inside, score.text,
                  big_text_scale(inside, (int)strlen(score.text), room, MOST_SCALE), with);
}

static void draw_hand_line(Area line, const EndsRow *row, Hand hand)
{
    const int most_held = (row->game->count + 1) / 2;
    const int score_width = 3 + row->digits + number_width(most_held);
    const int width = hand_name_width() + max_int(2, most_held) * (row->digits + 3) + score_width;
    const Ink with = about(ink(hand_role(hand)), ends_hand_subject(hand));
    line = area_centred(line, (Size){width, 1});
    draw_text(cut_left(&line, hand_name_width()), 0, 0, label(_("P%d has"), hand_number(hand)).text,
              with);
    draw_text(cut_right(&line, score_width), 1, 0,
              label("= %" PRId64, row->game->scores[hand]).text, with);
    draw_holdings(line, row, hand);
}

void ends_hands_draw(Area area, const EndsRow *row)
{
    if (area.height < ENDS_HAND_PANEL_HEIGHT) {
        draw_hand_line(cut_top(&area, 1), row, HAND_FIRST);
        draw_hand_line(cut_top(&area, 1), row, HAND_SECOND);
        return;
    }
    const int width = (area.width - 2) / 2;
    draw_hand_panel(cut_left(&area, width), row, HAND_FIRST);
    draw_hand_panel(cut_right(&area, width), row, HAND_SECOND);
}
