/* Counts the steps of a long run on a thread of its own, so that the run can open at once. */
#ifndef ENGINE_STEP_COUNTER_H
#define ENGINE_STEP_COUNTER_H

#include "engine/trace.h"

typedef struct StepCounter StepCounter;

/* NULL when the system has no thread to give. The input must outlive the counter. */
StepCounter *step_counter_start(Algorithm *algorithm, const void *input);

/* Whether the count is in, and if so the last step: STEP_LAST if memory ran out. */
bool step_counter_is_done(const StepCounter *counter, Step *last);

/* Stops and frees it. NULL is allowed. */
void step_counter_end(StepCounter *counter);

#endif
