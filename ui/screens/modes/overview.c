/* All slides of a lecture by their titles, to jump to one. */
#include "ui/screens/modes/modes.h"

#include "base/language.h"
#include "ui/canvas/writing.h"

enum { WIDEST_LIST = 100 };

typedef struct {
    Stage *stage;
    JumpToSlide *jump;
    size_t chosen, first; /* the second is at the top */
    size_t typed;         /* the number whose digits are coming, or 0 */
    int rows;             /* as it was last drawn */
} Overview;

static void draw_entry(Area row, const Overview *overview, size_t index)
{
    const Lecture *lecture = &overview->stage->lecture;
    const Slide slide = lecture_slide(lecture, index);
    const bool is_chosen = index == overview->chosen;
    const Ink with = is_chosen ? solid(ROLE_FOCUS) : ink(ROLE_PLAIN);
    const int indent = 2 + number_width((int64_t)lecture_length(lecture));
    const Area whole = row;
    area_fill(row, ' ', with);
    draw_text(row, 0, 0, is_chosen ? "▶" : index == overview->stage->slide ? "·" : "", with);
    draw_right(row, indent, 0, label_number((int64_t)index + 1).text, with);
    if (slide.scene != NO_SCENE) {
        const Label kind =
            label(_("scene %zu: %s"), slide.scene + 1, lecture->scenes[slide.scene].lesson->name);
        draw_right(row, row.width - 1, 0, kind.text, is_chosen ? with : ink(ROLE_ACCENT));
        cut_right(&row, text_width(row, kind.text) + 3);
    }
    draw_fitted(row, indent + 2, 0, lecture_slide_title(lecture, index, row.canvas->scratch), with);
    area_set_button(whole, 0, whole.width, 0, PRESS_ITEM + (Rune)index);
}

static void draw(void *state, Area area)
{
    Overview *overview = state;
    const size_t count = lecture_length(&overview->stage->lecture);
    const Area title = cut_top(&area, 1);
    area = area_centred(area_inset(area, 1, 0), (Size){WIDEST_LIST, area.height});
    cut_top(&area, (size_t)area.height > count);
    const size_t rows = (size_t)(overview->rows = area.height);
    overview->first =
        min_size(max_size(overview->first + rows, overview->chosen + 1) - rows, overview->chosen);
    for (size_t i = overview->first; i < count && area.height > 0; i++)
        draw_entry(cut_top(&area, 1), overview, i);
    draw_title(title, _("All slides"), overview->stage->lecture.title,
               overview->first + rows < count ? "▼" : "");
}

static Hints hints(const void *state)
{
    (void)state;
    return (Hints){{
        {_("choose, or type a number"), ACTION_PREVIOUS_EVENT, .partner = ACTION_NEXT_EVENT},
        {C_("footer", "go there"), ACTION_CONFIRM, .is_kept = true},
        {C_("footer", "close"), ACTION_CLOSE, .is_kept = true},
    }};
}

static bool take(void *state, Press press)
{
    Overview *overview = state;
    const size_t count = lecture_length(&overview->stage->lecture);
    const size_t before = overview->typed;
    const size_t digit = press.code - '0';
    overview->typed = 0;
    if (digit > 9)
        return false;
    overview->typed = 10 * before + digit <= count ? 10 * before + digit : min_size(digit, count);
    overview->chosen = max_size(overview->typed, 1) - 1;
    return true;
}

static bool act(App *app, void *state, Action action)
{
    const Overview overview = *(Overview *)state;
    const int last = (int)lecture_length(&overview.stage->lecture) - 1;
    const int moves[ACTION_COUNT] = {
        [ACTION_NEXT_EVENT] = 1,
        [ACTION_PREVIOUS_EVENT] = -1,
        [ACTION_FORWARD] = 1,
        [ACTION_BACK] = -1,
        [ACTION_NEXT_SCENE] = 1,
        [ACTION_PREVIOUS_SCENE] = -1,
        [ACTION_NEXT_STOP] = overview.rows,
        [ACTION_PREVIOUS_STOP] = -overview.rows,
        [ACTION_LAST] = last + 1,
        [ACTION_FIRST] = -last - 1,
    };
    const bool jumps = action == ACTION_CONFIRM || action == ACTION_RUN;
    if (moves[action] != 0)
        ((Overview *)state)->chosen =
            (size_t)clamp_int((int)overview.chosen + moves[action], 0, last);
    else if (jumps || action == ACTION_CLOSE || action == ACTION_QUIT || action == ACTION_OVERVIEW)
        app_pop(app);
    else
        app_notify(app, _("Enter goes to the slide, and Esc closes this list."));
    if (jumps)
        overview.jump(overview.stage, overview.chosen);
    return true;
}

static Action click(void *state, Click click)
{
    if (click.item == NO_ITEM)
        return ACTION_NONE;
    ((Overview *)state)->chosen = click.item;
    return ACTION_CONFIRM;
}

void overview_push(Stage *stage, JumpToSlide *jump)
{
    static const ScreenType type = {draw, hints, take, act, .click = click, .is_list = true};
    Overview *overview = app_push(stage->app, &type, sizeof *overview);
    *overview = (Overview){stage, jump, .chosen = stage->slide};
}
