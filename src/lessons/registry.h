/* Every lesson, in the order of lessons.def. */
#ifndef LESSONS_REGISTRY_H
#define LESSONS_REGISTRY_H

#include "base/names.h"
#include "engine/lesson.h"

#define LESSON(name, picture) extern const Lesson name##_lesson;
#include "lessons/lessons.def"
#undef LESSON

extern const Lesson *const lessons[];
extern const size_t lesson_count;

/* The lesson called `spelling->word`, or NULL; every name is offered to `spelling`. */
const Lesson *lesson_find(Spelling *spelling);

#endif
