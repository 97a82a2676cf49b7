#include "lessons/registry.h"

const Lesson *const lessons[] = {
#define LESSON(name, picture) &name##_lesson,
#include "lessons/lessons.def"
#undef LESSON
};

const size_t lesson_count = COUNT_OF(lessons);

const Lesson *lesson_find(Spelling *spelling)
{
    for (size_t i = 0; i < lesson_count; i++)
        if (span_is(spelling->word, lessons[i]->name))
            return lessons[i];
    for (size_t i = 0; i < lesson_count; i++)
        spelling_offer(spelling, lessons[i]->name);
    return NULL;
}
