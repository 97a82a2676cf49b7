/* Counts the steps of a long run on a thread of its own, so that the run can open at once. */
#ifndef RUN_CENSUS_H
#define RUN_CENSUS_H

#include "run/trace.h"

typedef struct Census Census;

/* NULL when the system has no thread to give. The input must outlive the census. */
Census *census_start(Algorithm *algorithm, const void *input);

/* Whether the count is in, and if so the last step: STEP_LAST if memory ran out. */
bool census_is_done(const Census *census, Step *last);

/* Stops and frees it. NULL is allowed. */
void census_end(Census *census);

#endif
