/* Which slides of a lecture are too large for the terminal. */
#include "ui/screens/page/page.h"

#include "base/language.h"

enum { MOST_NAMED = 4 };

static SlideState try_slide(const Lecture *lecture, size_t index, Size size, bool is_ascii)
{
    Arena arena = {0};
    const Slide slide = lecture_slide(lecture, index);
    const Area area =
        canvas_area(canvas_new(&arena, (Size){size.width, size.height - 1}, is_ascii));
    const SlideState state =
        slide.scene == NO_SCENE
            ? slide_page_draw(area, &(SlidePage){slide.prose, "", .status = ""})
            : (SlideState){.is_too_long = !note_fits(area, lecture->scenes[slide.scene].note)};
    arena_free(&arena);
    return state;
}

typedef struct {
    Text names;
    size_t count;
} Misfits;

static void add_misfit(Misfits *misfits, const Lecture *lecture, size_t index)
{
    Text *names = &misfits->names;
    if (++misfits->count <= MOST_NAMED)
        text_add(names, "%s%zu %s", misfits->count > 1 ? ", " : "", index + 1,
                 span_quote(span_of(lecture_slide_title(lecture, index, names->arena))).text);
    else if (misfits->count == MOST_NAMED + 1)
        text_add(names, ", …");
}

void name_misfits(const Lecture *lecture, Size size, bool is_ascii, Text *text)
{
    Misfits tall = {text_new(text->arena), 0};
    Misfits wide = {text_new(text->arena), 0};
    for (size_t i = 0; i < lecture->deck.count; i++) {
        const SlideState state = try_slide(lecture, i, size, is_ascii);
        if (state.is_too_long || state.is_too_wide)
            add_misfit(state.is_too_long ? &tall : &wide, lecture, i);
    }
    if (tall.count > 0)
        text_say(text,
                 PLURAL("Slide %s does not fit in %d×%d, and is shown in parts.",
                        "Slides %s do not fit in %d×%d, and are shown in parts.", tall.count),
                 tall.names.chars, size.width, size.height);
    if (wide.count > 0)
        text_say(text,
                 PLURAL("Slide %s does not fit in %d×%d: a line of it is too wide.",
                        "Slides %s do not fit in %d×%d: a line of each is too wide.", wide.count),
                 wide.names.chars, size.width, size.height);
}
