/* Counts the steps of a long run on a thread of its own, so that the run can open at once. */
#ifndef ENGINE_STEP_COUNTER_H
#define ENGINE_STEP_COUNTER_H

#include "engine/trace.h"

typedef struct StepCounter StepCounter;

/* NULL when the system has no thread to give. The input must outlive the counter. */
StepCounter *step_counter_start(Algorithm *algorithm, const void *input);

/* False until the count is in. If memory ran out, it leaves `last` as it is. */
bool step_counter_collect(StepCounter *counter, Step *last, Shortcuts *shortcuts);

/* Stops and frees it. NULL is allowed. */
void step_counter_end(StepCounter *counter);

#endif
