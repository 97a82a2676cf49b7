/* A chart that grows by a point at each tick. It hides its stage, which only keeps the lecture. */
#include "ui/screens/modes/modes.h"

#include "base/language.h"

typedef struct {
    Stage *stage;
    Survey *survey;
    size_t point;   /* whose costs are spelt out */
    bool is_chosen; /* by the user; until then it is the latest */
    bool is_stopped;
} Charting;

static bool is_complete(const Charting *charting)
{
    return charting->survey->done == survey_total(charting->survey);
}

static void draw(void *state, Area area)
{
    const Charting *charting = state;
    const Survey *survey = charting->survey;
    const Label progress =
        label(charting->is_stopped ? _("stopped at %zu of %zu") : _("measured %zu of %zu"),
              survey->done, survey_total(survey));
    const Label status =
        join_status(stage_place(charting->stage).text, is_complete(charting) ? "" : progress.text);
    chart_page_draw(area, charting->stage->runs[0].scene, survey, charting->point, status.text);
}

static Hints hints(const void *state)
{
    const Charting *charting = state;
    return (Hints){{
        {C_("footer", "point"), ACTION_BACK, ACTION_FORWARD, .is_kept = true},
        {C_("footer", "stop"), ACTION_CLOSE,
         .is_idle = is_complete(charting) || charting->is_stopped},
        {C_("footer", "go on"), ACTION_RUN,
         .is_idle = is_complete(charting) || !charting->is_stopped},
        {charting->stage->lecture.deck.count > 0 ? C_("footer", "slide") : C_("footer", "scene"),
         ACTION_NEXT_SCENE, .is_idle = !stage_offers(charting->stage, ACTION_NEXT_SCENE)},
        {C_("footer", "save"), .action = ACTION_SAVE},
        {C_("footer", "help"), ACTION_HELP, .is_kept = true},
        {charting->stage->is_outermost ? C_("footer", "quit") : C_("footer", "menu"), ACTION_QUIT,
         .is_kept = true},
    }};
}

static bool choose(Charting *charting, size_t point)
{
    charting->point = min_size(point, charting->survey->plot.count - 1);
    charting->is_chosen = true;
    return true;
}

static bool act(App *app, void *state, Action action)
{
    Charting *charting = state;
    switch (action) {
    case ACTION_FORWARD:
        return choose(charting, charting->point + 1);
    case ACTION_BACK:
        return choose(charting, max_size(charting->point, 1) - 1);
    case ACTION_FIRST:
        return choose(charting, 0);
    case ACTION_LAST:
        return choose(charting, SIZE_MAX);
    case ACTION_RUN:
    case ACTION_CLOSE:
        charting->is_stopped = action == ACTION_CLOSE || !charting->is_stopped;
        return true;
    case ACTION_SAVE:
        stage_ask_to_save(charting->stage);
        return true;
    case ACTION_QUIT:
        app_pop(app);
        return app_act(app, action);
    default:
        return false;
    }
}

static int delay(void *state)
{
    const Charting *charting = state;
    return is_complete(charting) || charting->is_stopped ? APP_NO_TICK : 0;
}

static void tick(void *state)
{
    Charting *charting = state;
    Survey *survey = charting->survey;
    if (delay(state) == APP_NO_TICK)
        return;
    const size_t point = survey->done / survey->chart->line_count;
    charting->is_stopped = !survey_advance(survey, charting->stage->app->poll);
    if (!charting->is_chosen && !charting->is_stopped)
        charting->point = point;
}

void chart_push(Stage *stage)
{
    static const ScreenType type = {draw, hints, .act = act, .delay = delay, .tick = tick};
    Charting *charting = app_push(stage->app, &type, sizeof *charting);
    *charting =
        (Charting){stage, .survey = survey_new(stage->runs[0].scene->chart, app_arena(stage->app))};
}
