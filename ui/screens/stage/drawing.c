/* The stage as it is watched: one page, or two to compare, and the footer. */
#include "base/language.h"
#include "engine/tutor.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/screens/stage/stage.h"

enum { SIDE_BY_SIDE_FROM = 2 * LEAST_WIDTH };

static const char *what_to_try(const Stage *stage)
{
    if (stage->explains_move || stage->comparison || !stage_offers(stage, ACTION_TEST))
        return NULL;
    if (stage->slide + 1 < lecture_length(&stage->lecture))
        return stage->lecture.deck.count > 0 ? _("PageDown goes on to the next slide.")
                                             : _("PageDown goes on to the next scene.");
    return stage_offers(stage, ACTION_PLAY)
               ? _("Try next: t tests you, p lets you play, r makes a new input.")
               : _("Try next: t tests you, r makes a new input, e takes your own.");
}

static PageAreas draw_run_page(Area area, Stage *stage, size_t which)
{
    Page page = playback_page(&stage->runs[which]);
    page.shows_note = stage->shows_note && which == 0;
    page.is_zoomed = stage->is_zoomed;
    page.what_next = what_to_try(stage);
    page.shows_code_keys = stage_offers(stage, ACTION_CODE);
    page.status =
        stage->is_running ? label(_("▶ %s/s"), stage_speed_name(stage).text) : stage_place(stage);
    page.note = stage->note;
    const PageAreas areas = playback_draw(&stage->runs[which], area, &page);
    stage->note = which == 0 ? areas.note : stage->note;
    return areas;
}

/* What sets the run apart matters most: first "(end)" gives way, and then the names of the keys. */
static void draw_cost(Area row, const Stage *stage, size_t which)
{
    const Player *player = &stage->runs[which].player;
    const Label cost = player->lesson->tutor->cost(player_moment(player));
    const char *name = stage->comparison->names[which].text;
    const int room = row.width - 3;
    Label line =
        label(player->current == player->last ? _("%s: %s (end)") : _("%s: %s"), name, cost.text);
    if (text_width(row, line.text) > room)
        line = label(_("%s: %s"), name, cost.text);
    if (text_width(row, line.text) > room) {
        const int name_room = max_int(room / 3, room - text_width(row, cost.text) - 2);
        line = label(_("%s: %s"),
                     text_shortened(row, stage->comparison->values[which].text, name_room).text,
                     cost.text);
    }
    const Ink with = which == stage->front || stage->is_side_by_side
                         ? solid(which == 0 ? ROLE_FIRST : ROLE_SECOND)
                         : ink(ROLE_PLAIN);
    area_fill(row, ' ', with);
    if (which == stage->front)
        draw_rune(row, 0, 0, U'▶', with);
    draw_fitted(row, 2, 0, line.text, with);
    if (which != stage->front)
        area_set_button(row, 0, row.width, 0, key_for(ACTION_COMPARE));
}

void stage_draw(void *state, Area area)
{
    Stage *stage = state;
    stage->is_side_by_side = stage->comparison && area.width >= SIDE_BY_SIDE_FROM;
    if (stage->comparison) {
        Area costs = cut_bottom(&area, 1);
        draw_cost(cut_left(&costs, area.width / 2), stage, 0);
        draw_cost(costs, stage, 1);
    }
    if (!stage->is_side_by_side) {
        stage->timeline = draw_run_page(area, stage, stage->front).timeline;
        return;
    }
    Area halves[2];
    halves[0] = cut_left(&area, area.width / 2 - 1);
    draw_line(area, (Point){0, 0}, (Point){0, area.height - 1}, pen(STROKE_HEAVY, ROLE_QUIET));
    cut_left(&area, 1);
    halves[1] = area;
    draw_run_page(halves[1 - stage->front], stage, 1 - stage->front);
    stage->timeline = draw_run_page(halves[stage->front], stage, stage->front).timeline;
}

Hints stage_hints(const void *state)
{
    const Stage *stage = state;
    if (stage->is_panning)
        return (Hints){{
            {C_("footer", "pan"), ACTION_BACK, ACTION_FORWARD, .is_kept = true},
            {C_("footer", "pan"), ACTION_PREVIOUS_EVENT, ACTION_NEXT_EVENT, .is_kept = true},
            {C_("footer", "back to stepping"), ACTION_CLOSE, .is_kept = true},
        }};
    if (stage->is_running)
        return (Hints){{
            {C_("footer", "pause"), ACTION_RUN, .is_kept = true},
            {C_("footer", "speed"), ACTION_FASTER, ACTION_SLOWER, .is_kept = true},
        }};
    if (stage->comparison)
        return (Hints){{
            {C_("footer", "step"), ACTION_BACK, ACTION_FORWARD, .is_kept = true},
            {C_("footer", "other run"), ACTION_COMPARE, .is_kept = true},
            {C_("footer", "event"), ACTION_PREVIOUS_EVENT, .partner = ACTION_NEXT_EVENT},
            {C_("footer", "run"), .action = ACTION_RUN},
            {C_("footer", "both to the end"), .action = ACTION_LAST},
            {C_("footer", "help"), ACTION_HELP, .is_kept = true},
            {C_("footer", "one run"), ACTION_CLOSE, .is_kept = true},
        }};
    const char *way_out = stage->explains_move  ? C_("footer", "back to the game")
                          : stage->is_outermost ? C_("footer", "quit")
                                                : C_("footer", "menu");
    Hints hints = {{
        {C_("footer", "step"), ACTION_BACK, ACTION_FORWARD, .is_kept = true},
        {stage->lecture.deck.count > 0 ? C_("footer", "slide") : C_("footer", "scene"),
         .action = ACTION_NEXT_SCENE},
        {C_("footer", "all slides"), .action = ACTION_OVERVIEW},
        {C_("footer", "old input"), .action = ACTION_REVERT},
        {C_("footer", "pan"), .action = ACTION_PAN_MODE},
        {C_("footer", "run"), .action = ACTION_RUN},
        {C_("footer", "test"), ACTION_TEST, .is_kept = stage_offers(stage, ACTION_TEST)},
        {C_("footer", "why"), .action = ACTION_WHY},
        {C_("footer", "play"), .action = ACTION_PLAY},
        {C_("footer", "edit"), .action = ACTION_EDIT},
        {C_("footer", "event"), ACTION_PREVIOUS_EVENT, .partner = ACTION_NEXT_EVENT},
        {C_("footer", "compare"), .action = ACTION_COMPARE},
        {C_("footer", "code"), .action = ACTION_CODE},
        {C_("footer", "random"), .action = ACTION_RANDOM},
        {C_("footer", "save"), .action = ACTION_SAVE},
        {C_("footer", "over"), .action = ACTION_OVER},
        {C_("footer", "go to"), .action = ACTION_GO_TO},
        {C_("footer", "zoom"), .action = ACTION_ZOOM},
        {C_("footer", "help"), ACTION_HELP, .is_kept = true},
        {way_out, ACTION_QUIT, .is_kept = true},
    }};
    for (Hint *hint = hints.items; hint->word; hint++)
        hint->is_idle = !stage_offers(stage, hint->action);
    return hints;
}
