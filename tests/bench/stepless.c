/* Linked ahead of the library, this takes the place of its search for queens. */
#define TRACE_COMPILED_OUT 1
#include "backtrack/algorithm.c" /* NOLINT(bugprone-suspicious-include) */
#include "backtrack/recorder.c"  /* NOLINT(bugprone-suspicious-include) */
