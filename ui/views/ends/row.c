#include "ui/views/ends/row.h"

#include <string.h>

#include "ui/canvas/camera.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/widgets/big_text.h"

enum { TRIM_ROWS = 3, MOST_SCALE = 2, HAND_NAME_WIDTH = 10 };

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

EndsRowPlan ends_row_plan(Area room, const EndsRow *row)
{
    const int count = row->game->count;
    const int share = room.width / count;
    const Size inside = {share - 4, room.height - TRIM_ROWS - 2};
    EndsRowPlan plan = {.scale = big_text_scale(room, row->digits, inside, MOST_SCALE)};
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
    plan.left = (room.width - (plan.slots - 1) * plan.pitch - plan.tile_width) / 2;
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

    const Ink heading = about(ink(row->roles ? row->roles[position % 2] : ROLE_QUIET), subject);
    const Label name = label_number(position + 1);
    const int x = middle - (text_width(area, name.text) + (row->marks != NULL)) / 2;
    if (row->marks)
        draw_rune(area, x, 0, row->marks[position % 2], heading);
    draw_text(area, x + (row->marks != NULL), 0, name.text, heading);

    if (tile.height > 1)
        draw_frame(tile, (Pen){with.is_solid ? STROKE_HEAVY
                               : is_taken    ? STROKE_DASHED
                                             : STROKE_LIGHT,
                               outline});
    /* Where solid ink has no room, the heavy frame says it, and a class keeps its colour. */
    const bool has_room = plan->scale == 0 && (tile.height == 1 || tile.width >= row->digits + 4);
    const Ink flat = row->roles && with.role == ROLE_SOURCE ? heading : outline;
    big_text_draw(tile, label_number(row->game->row->items[position]).text, plan->scale,
                  has_room ? with : flat);
    if (is_taken) {
        const Hand owner = (Hand)(row->game->taken_in[position] % 2);
        draw_text(area, middle, max_int(2, tile.height), hand_mark(owner),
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
    if (stretch_length(row->stretch) > 0)
        draw_stretch(area, row, plan);
    for (int slot = 0; slot < plan->slots; slot++) {
        if (slot == plan->gap)
            draw_centred(area, ends_row_middle(plan, slot), y, "···", ink(ROLE_QUIET));
        else
            draw_tile(area, row, plan, slot);
    }
    if (plan->first > 0)
        draw_rune(area, 0, y, U'◀', ink(ROLE_ACCENT));
    if (position_in(plan, plan->slots - 1) + 1 < row->game->count)
        draw_rune(area, area.width - 1, y, U'▶', ink(ROLE_ACCENT));
}

/* A hand's numbers in the order taken; the earliest give way when the line is full. */
static void draw_holdings(Area line, const EndsRow *row, Hand hand)
{
    const int pitch = row->digits + 2;
    const int held = (row->game->played + (hand == HAND_FIRST)) / 2;
    const int room = line.width / pitch;
    const int hidden = held > room ? held - room + 1 : 0;
    if (hidden > 0)
        draw_rune(line, pitch / 2, 0, U'…', ink(ROLE_QUIET));
    for (int i = hidden, slot = hidden > 0; i < held; i++, slot++) {
        const int position = row->game->moves[2 * i + (int)hand].position;
        const Role role = row->roles ? row->roles[position % 2] : ROLE_PLAIN;
        draw_tag(line, slot * pitch + pitch / 2, 0,
                 label_number(row->game->row->items[position]).text,
                 about(ends_is_just_taken(row, position) ? solid(ROLE_FOCUS) : ink(role),
                       ends_number_subject(position)));
    }
}

static void draw_hand_panel(Area panel, const EndsRow *row, Hand hand)
{
    const Ink with = about(ink(hand_role(hand)), ends_hand_subject(hand));
    const Label score = label_number(row->game->scores[hand]);
    draw_frame(panel, pen(STROKE_LIGHT, ROLE_QUIET));
    draw_text(panel, 2, 0, label(" %s ", hand_title(hand).text).text, with);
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
    const int width = HAND_NAME_WIDTH + most_held * (row->digits + 2) + score_width;
    const Ink with = about(ink(hand_role(hand)), ends_hand_subject(hand));
    line = area_centred(line, (Size){width, 1});
    draw_text(cut_left(&line, HAND_NAME_WIDTH), 0, 0, hand_title(hand).text, with);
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
