#ifndef LESSONS_FIBNIM_SEARCH_H
#define LESSONS_FIBNIM_SEARCH_H

#include "lessons/fibnim/recorder.h"

int64_t fibnim_search(Recorder *recorder, int64_t stones, int64_t limit);

#endif
