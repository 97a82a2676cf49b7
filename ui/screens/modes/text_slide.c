/* A slide of text. Like a chart, it hides its stage, which takes it on to the next slide. */
#include "ui/screens/modes/modes.h"

#include "base/language.h"

static void draw(void *state, Area area)
{
    Stage *stage = *(Stage **)state;
    const Label place = stage_place(stage);
    stage->text = slide_page_draw(
        area, &(SlidePage){lecture_slide(&stage->lecture, stage->slide).prose, stage->lecture.title,
                           place.text, .showing = stage->text.showing});
    stage_brief_speaker(stage);
}

static bool has_more(const Stage *stage)
{
    return stage->text.showing + 1 < stage->text.count;
}

static Hints hints(const void *state)
{
    const Stage *stage = *(Stage *const *)state;
    const bool is_end = !has_more(stage) && stage->slide + 1 == lecture_length(&stage->lecture);
    return (Hints){{
        {has_more(stage) ? C_("footer", "more") : C_("footer", "next slide"), ACTION_NEXT_STOP,
         .is_kept = !is_end, .is_idle = is_end},
        {C_("footer", "back"), .action = ACTION_PREVIOUS_STOP},
        {C_("footer", "all slides"), .action = ACTION_OVERVIEW},
        {C_("footer", "help"), ACTION_HELP, .is_kept = true},
        {stage->is_outermost ? C_("footer", "quit") : C_("footer", "menu"), ACTION_QUIT,
         .is_kept = true},
    }};
}

static bool act(App *app, void *state, Action action)
{
    Stage *stage = *(Stage **)state;
    switch (action) {
    case ACTION_FORWARD:
    case ACTION_CONFIRM:
    case ACTION_RUN:
    case ACTION_NEXT_EVENT:
        return app_act(app, ACTION_NEXT_STOP);
    case ACTION_BACK:
    case ACTION_ERASE:
    case ACTION_PREVIOUS_EVENT:
        return app_act(app, ACTION_PREVIOUS_STOP);
    case ACTION_NEXT_STOP:
    case ACTION_PREVIOUS_STOP:
        if (action == ACTION_NEXT_STOP ? !has_more(stage) : stage->text.showing == 0)
            return false;
        stage->text.showing += action == ACTION_NEXT_STOP ? 1 : (size_t)-1;
        return true;
    case ACTION_FIRST:
    case ACTION_LAST:
        stage->text.showing = action == ACTION_FIRST ? 0 : stage->text.count - 1;
        return true;
    case ACTION_GO_TO:
        return app_act(app, ACTION_OVERVIEW);
    case ACTION_CLOSE:
        return true;
    case ACTION_QUIT:
        app_pop(app);
        return app_act(app, action);
    default:
        return false;
    }
}

void text_slide_push(Stage *stage)
{
    static const ScreenType type = {draw, hints, .act = act};
    *(Stage **)app_push(stage->app, &type, sizeof(Stage *)) = stage;
}
