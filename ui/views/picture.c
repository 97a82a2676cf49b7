#include "ui/views/view.h"

#include "lessons/registry.h"
#include "ui/canvas/spots.h"

/* Lessons may share a picture, so a view can be declared more than once. */
#define LESSON(name, picture) extern const View picture##_view;
#include "lessons/lessons.def"
#undef LESSON

extern const View reading_view;

const View *view_of(const Lesson *lesson)
{
    static const View *const views[] = {
#define LESSON(name, picture) &picture##_view,
#include "lessons/lessons.def"
#undef LESSON
    };
    if (lesson->drawn_as && lesson->drawn_as->picture == PICTURE_OF_READING)
        return &reading_view;
    if (lesson->drawn_as)
        lesson = lesson->drawn_as->lesson;
    size_t index = 0;
    while (index + 1 < COUNT_OF(views) && lessons[index] != lesson)
        index++;
    return views[index];
}

Picture picture_new(const Lesson *lesson, const void *input, Arena *arena)
{
    const View *view = view_of(lesson);
    if (lesson->drawn_as)
        input = lesson->drawn_as->input;
    const void *layout = view->arrange ? view->arrange(input, arena) : NULL;
    const View *other = view->choose ? view->choose(input) : NULL;
    if (!other)
        return (Picture){view, layout, .drawn_as = lesson->drawn_as};
    return (Picture){other, other->arrange ? other->arrange(input, arena) : NULL, lesson->drawn_as,
                     view, layout};
}

const LegendEntry *picture_legend(const Lesson *lesson, const void *input)
{
    const View *view = view_of(lesson);
    const View *other = view->choose && !lesson->drawn_as ? view->choose(input) : NULL;
    return (other ? other : view)->legend;
}

void picture_draw(Area area, Picture picture, const Moment *moment)
{
    if (area.width <= 0 || area.height <= 0)
        return;
    area.canvas->picture = area.clip;
    const Moment shown = picture.drawn_as ? picture.drawn_as->depict(moment) : *moment;
    if (picture.own && picture.own->keeps & AT(shown.kind))
        picture.own->draw(area, &shown, picture.own_layout);
    else
        picture.view->draw(area, &shown, picture.layout);
    if (picture.drawn_as) /* in play, the screen does this */
        light_subject(area, shown.considered, ROLE_FOCUS);
}
