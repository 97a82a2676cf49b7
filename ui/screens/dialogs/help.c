/* The legend, the keys and the lesson's rules, on one sheet that scrolls. */
#include "ui/screens/dialogs/dialogs.h"

#include "base/language.h"
#include "ui/canvas/writing.h"
#include "ui/screens/page/page.h"

enum { KEY_WIDTH = 12, LEAST_BINDING_WIDTH = 38, GAP = 2, WIDEST_SHEET = 118, ENDLESS = 10000 };

typedef struct {
    const Lesson *lesson;
    const LegendEntry *legend;
    int scroll;
    int rows, shown; /* of the sheet, and of those on the screen, when it was last drawn */
} Help;

static int draw_bindings(Area area)
{
    int width = LEAST_BINDING_WIDTH;
    for (int i = 1; i < ACTION_COUNT; i++)
        width = max_int(width, KEY_WIDTH + text_width(area, _(bindings[i].help)) + GAP);
    const int columns = max_int(1, area.width / width);
    const int rows = (ACTION_COUNT - 1 + columns - 1) / columns;
    for (int i = 0; i < ACTION_COUNT - 1; i++) {
        const Binding *binding = &bindings[i + 1];
        const int left = i / rows * width;
        int x = left;
        for (size_t k = 0; k < BINDING_PRESSES && binding->presses[k]; k++) {
            const Label name = press_name(binding->presses[k], area.canvas->is_ascii);
            x = draw_text(area, x, i % rows, name.text, ink(ROLE_ACCENT)) + 1;
        }
        draw_text(area, left + KEY_WIDTH, i % rows, _(binding->help), ink(ROLE_PLAIN));
    }
    return rows;
}

/* Draws a heading and returns the area for what stands under it. */
static Area begin_section(Area *sheet, const char *heading)
{
    draw_heading(cut_top(sheet, 1), heading);
    return area_inset(*sheet, 1, 0);
}

static void draw_sheet(Area *sheet, const Help *help)
{
    const Lesson *lesson = help->lesson;
    if (lesson) {
        cut_top(sheet, draw_legend(begin_section(sheet, _("Legend")), help->legend) + 1);
        Text rules = text_new(sheet->canvas->scratch);
        text_add(&rules, "%s\n%s", _(lesson->rules), _(lesson->event_rule));
        cut_top(sheet,
                draw_paragraph(begin_section(sheet, _("Rules")), rules.chars, ink(ROLE_PLAIN)) + 1);
    }
    cut_top(sheet, draw_bindings(begin_section(sheet, _("Keys"))) + 1);
    cut_top(sheet, draw_paragraph(begin_section(sheet, _("Mouse")),
                                  _("Click a thing in the picture to ask why, or to answer or move "
                                    "there. Click the timeline to jump, and any word of the bottom "
                                    "row to press its key. The wheel steps."),
                                  ink(ROLE_PLAIN)));
}

static void draw(void *state, Area area)
{
    Help *help = state;
    const Area title = cut_top(&area, 1);
    area = area_centred(area, (Size){WIDEST_SHEET, area.height});

    Area trial = area_part(area_part(area, 0, 0, 0, 0), 0, 0, area.width, ENDLESS);
    draw_sheet(&trial, help);
    help->rows = ENDLESS - trial.height;
    help->shown = area.height;
    help->scroll = clamp_int(help->scroll, 0, help->rows - help->shown);

    Area sheet = area_part(area, 0, -help->scroll, area.width, ENDLESS);
    draw_sheet(&sheet, help);
    const bool has_more = help->scroll + help->shown < help->rows;
    draw_title(title, _("Help"), help->lesson ? _(help->lesson->title) : "",
               has_more ? _("▼ the keys are further down") : "");
}

static Hints hints(const void *state)
{
    const Help *help = state;
    return (Hints){{
        {_("scroll"), ACTION_PREVIOUS_EVENT, ACTION_NEXT_EVENT,
         .is_idle = help->rows <= help->shown},
        {C_("footer", "next page"), ACTION_RUN, .is_idle = help->rows <= help->shown},
        {C_("footer", "close"), ACTION_CLOSE, .is_kept = true},
    }};
}

static bool act(App *app, void *state, Action action)
{
    Help *help = state;
    const int page = max_int(1, help->shown - 1);
    const bool is_at_end = help->scroll + help->shown >= help->rows;
    switch (action) {
    case ACTION_NEXT_EVENT:
    case ACTION_PREVIOUS_EVENT:
        help->scroll += action == ACTION_NEXT_EVENT ? 1 : -1;
        break;
    case ACTION_FIRST:
    case ACTION_LAST:
        help->scroll = action == ACTION_FIRST ? 0 : ENDLESS;
        break;
    case ACTION_PREVIOUS_STOP:
        help->scroll -= page;
        break;
    case ACTION_NEXT_STOP:
    case ACTION_RUN:
        help->scroll += page;
        if (is_at_end) /* so that a clicker finds the way out */
            app_pop(app);
        break;
    case ACTION_CONFIRM:
    case ACTION_HELP:
    case ACTION_CLOSE:
    case ACTION_QUIT:
        app_pop(app);
        break;
    default:
        app_notify(app, _("Esc closes the help; Ctrl-C quits."));
    }
    return true;
}

void help_push(App *app, const Scene *scene)
{
    static const ScreenType type = {draw, hints, .act = act, .is_list = true};
    Help *help = app_push(app, &type, sizeof *help);
    if (scene) {
        help->lesson = scene->lesson;
        help->legend = picture_legend(scene->lesson, scene->input);
    }
}
