/* The stage as it is watched: one page, or two to compare, and the footer. */
#include <string.h>

#include "engine/tutor.h"
#include "ui/canvas/lines.h"
#include "ui/canvas/writing.h"
#include "ui/screens/stage/stage.h"

enum { SIDE_BY_SIDE_FROM = 2 * LEAST_WIDTH };

static PageAreas draw_run_page(Area area, Stage *stage, size_t which)
{
    Page page = playback_page(&stage->runs[which]);
    page.shows_note = stage->shows_note && which == 0;
    page.is_zoomed = stage->is_zoomed;
    page.shows_code_keys = stage_offers(stage, ACTION_CODE);
    page.status = stage->is_running ? label("▶ %s/s", stage_speed_name(stage)) : stage_place(stage);
    return playback_draw(&stage->runs[which], area, &page);
}

/* The cost keeps its room; a long name gives way, and first the key of its one KEY=VALUE. */
static void draw_cost(Area row, const Stage *stage, size_t which)
{
    const Player *player = &stage->runs[which].player;
    const Label cost = label(": %s%s", player->lesson->tutor->cost(player_moment(player)).text,
                             player->current == player->last ? " (end)" : "");
    const Ink with = which == stage->front || stage->is_side_by_side
                         ? solid(which == 0 ? ROLE_FIRST : ROLE_SECOND)
                         : ink(ROLE_PLAIN);
    area_fill(row, ' ', with);
    if (which == stage->front)
        draw_rune(row, 0, 0, U'▶', with);
    const Area name = area_part(row, 0, 0, row.width - 1 - text_width(row, cost.text), 1);
    const char *text = stage->comparison->names[which].text;
    const char *sign = strchr(text, '=');
    if (sign && !strchr(text, ' ') && text_width(row, text) > name.width - 2)
        text = sign + 1;
    const int x = draw_fitted(name, 2, 0, text, with);
    draw_text(row, x, 0, cost.text, with);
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
            {"pan", ACTION_BACK, ACTION_FORWARD, .is_kept = true},
            {"pan", ACTION_PREVIOUS_EVENT, ACTION_NEXT_EVENT, .is_kept = true},
            {"back to stepping", ACTION_CLOSE, .is_kept = true},
        }};
    if (stage->is_running)
        return (Hints){{
            {"pause", ACTION_RUN, .is_kept = true},
            {"speed", ACTION_FASTER, ACTION_SLOWER, .is_kept = true},
        }};
    if (stage->comparison)
        return (Hints){{
            {"step", ACTION_BACK, ACTION_FORWARD, .is_kept = true},
            {"other run", ACTION_COMPARE, .is_kept = true},
            {"event", ACTION_PREVIOUS_EVENT, .partner = ACTION_NEXT_EVENT},
            {"run", .action = ACTION_RUN},
            {"both to the end", .action = ACTION_LAST},
            {"help", ACTION_HELP, .is_kept = true},
            {"one run", ACTION_CLOSE, .is_kept = true},
        }};
    const char *way_out = stage->explains_move  ? "back to the game"
                          : stage->is_outermost ? "quit"
                                                : "menu";
    Hints hints = {{
        {"step", ACTION_BACK, ACTION_FORWARD, .is_kept = true},
        {"event", ACTION_PREVIOUS_EVENT, .partner = ACTION_NEXT_EVENT},
        {"run", .action = ACTION_RUN},
        {"scene", .action = ACTION_NEXT_SCENE},
        {"old input", .action = ACTION_REVERT},
        {"pan", .action = ACTION_PAN_MODE},
        {"edit", .action = ACTION_EDIT},
        {"play", .action = ACTION_PLAY},
        {"test", .action = ACTION_TEST},
        {"why", .action = ACTION_WHY},
        {"compare", .action = ACTION_COMPARE},
        {"code", .action = ACTION_CODE},
        {"random", .action = ACTION_RANDOM},
        {"save", .action = ACTION_SAVE},
        {"over", .action = ACTION_OVER},
        {"go to", .action = ACTION_GO_TO},
        {"zoom", .action = ACTION_ZOOM},
        {"help", ACTION_HELP, .is_kept = true},
        {way_out, ACTION_QUIT, .is_kept = true},
    }};
    for (Hint *hint = hints.items; hint->word; hint++)
        hint->is_idle = !stage_offers(stage, hint->action);
    return hints;
}
