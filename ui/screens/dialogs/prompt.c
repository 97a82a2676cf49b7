/* Asks for one line of text over the bottom of the current screen. */
#include "base/language.h"
#include "ui/canvas/writing.h"
#include "ui/screens/dialogs/dialogs.h"
#include "ui/screens/page/page.h"

typedef struct {
    const char *question;
    AcceptLine *accept;
    void *context;
    Field field;
    Error error;
} Prompt;

static void draw(void *state, Area area)
{
    const Prompt *prompt = state;
    Text complaint = text_new(area.canvas->scratch);
    text_add_sentence(&complaint, prompt->error.message);
    const int error_rows = paragraph_height(area_inset(area, 1, 0), complaint.chars);
    Area box = cut_bottom(&area, 2 + max_int(1, error_rows));
    area_clear(box);
    draw_heading(cut_top(&box, 1), prompt->question);
    box = area_inset(box, 1, 0);
    chooser_draw(cut_top(&box, 1), &(Chooser){.field = prompt->field});
    draw_paragraph(box, complaint.chars, ink(ROLE_BAD));
}

static Hints hints(const void *state)
{
    (void)state;
    return (Hints){{
        {C_("footer", "confirm"), .action = ACTION_CONFIRM},
        {C_("footer", "cancel"), .action = ACTION_CLOSE},
    }};
}

static bool take(void *state, Press press)
{
    Prompt *prompt = state;
    return field_press(&prompt->field, press.code);
}

static bool act(App *app, void *state, Action action)
{
    Prompt *prompt = state;
    const char *typed = prompt->field.text.chars;
    if (action == ACTION_CONFIRM && typed[0] &&
        !prompt->accept(prompt->context, typed, &prompt->error))
        return true;
    if (action == ACTION_CONFIRM || action == ACTION_CLOSE)
        app_pop(app);
    return true;
}

void prompt_push(App *app, const char *question, const char *suggestion, AcceptLine *accept,
                 void *context)
{
    static const ScreenType type = {draw, hints, .take = take, .act = act, .is_overlay = true};
    Prompt *prompt = app_push(app, &type, sizeof *prompt);
    *prompt = (Prompt){question, accept, context, .field = field_new(app_arena(app), suggestion)};
}
