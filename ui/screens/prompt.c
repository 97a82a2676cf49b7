#include "ui/screens/prompt.h"

#include "ui/canvas/writing.h"
#include "ui/screens/field.h"
#include "ui/screens/page.h"

typedef struct {
    Prompting prompting;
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
    draw_heading(cut_top(&box, 1), prompt->prompting.words);
    box = area_inset(box, 1, 0);
    Area line = cut_top(&box, 1);
    cut_left(&line, draw_text(line, 0, 0, "› ", ink(ROLE_ACCENT)));
    field_draw(line, &prompt->field, true, ink(ROLE_STRONG));
    draw_paragraph(box, complaint.chars, ink(ROLE_BAD));
}

static Hints hints(const void *state)
{
    (void)state;
    return (Hints){{
        {"confirm", .action = ACTION_CONFIRM},
        {"cancel", .action = ACTION_CLOSE},
    }};
}

static bool take(App *app, void *state, Press press)
{
    (void)app;
    Prompt *prompt = state;
    return field_press(&prompt->field, press.code);
}

static bool act(App *app, void *state, Action action)
{
    Prompt *prompt = state;
    const Prompting *asked = &prompt->prompting;
    const char *typed = prompt->field.text.chars;
    if (action == ACTION_CONFIRM && typed[0] &&
        !asked->accept(app, asked->context, typed, &prompt->error))
        return true;
    if (action == ACTION_CONFIRM || action == ACTION_CLOSE)
        app_pop(app);
    return true;
}

void prompt_push(App *app, Prompting prompting)
{
    static const ScreenType type = {draw, hints, .take = take, .act = act, .is_overlay = true};
    Prompt *prompt = app_push(app, &type, sizeof *prompt);
    prompt->prompting = prompting;
    prompt->field = field_new(app_arena(app), prompting.suggestion);
}
