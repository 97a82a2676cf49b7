/* What the letters game adds to the search's tutor: its endings, its letters and its words. */
#ifndef LESSONS_LETTERS_TUTOR_H
#define LESSONS_LETTERS_TUTOR_H

#include "engine/tutor.h"

extern const Tutor letters_tutor;

#endif
