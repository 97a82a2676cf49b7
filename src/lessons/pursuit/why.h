#ifndef LESSONS_PURSUIT_WHY_H
#define LESSONS_PURSUIT_WHY_H

#include "engine/tutor.h"

void pursuit_explain(const Moment *moment, Subject subject, Explanation *explanation);

#endif
