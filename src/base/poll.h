/* How slow work says that it goes on, and learns that it is no longer wanted. */
#ifndef BASE_POLL_H
#define BASE_POLL_H

#include "base/error.h"

/* Zeroed, it allows everything. `reached` is the step of a run, or one of the two below. */
typedef struct {
    bool (*may_go_on)(void *context, int64_t reached);
    void *context;
} Poll;

enum {
    POLL_PREPARING = 0,
    POLL_OUT_OF_MEMORY = -1, /* the work must be cancelled, or the program ends */
};

static inline bool poll_allows(Poll poll, int64_t reached)
{
    return !poll.may_go_on || poll.may_go_on(poll.context, reached);
}

#define fail_cancelled(error) (error_cancel(error), false)

/* Between two stages of preparing a run. */
static inline bool poll_between(Poll poll, Error *error)
{
    return poll_allows(poll, POLL_PREPARING) || fail_cancelled(error);
}

/* For each item that a reader takes, counted from 1; only one in thousands asks. */
static inline bool poll_at_item(Poll poll, size_t number, Error *error)
{
    return number % 8192 != 0 || poll_between(poll, error);
}

#endif
