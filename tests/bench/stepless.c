/* Linked ahead of the library, this takes the place of its search for queens. */
#define TRACE_COMPILED_OUT 1
#include "lessons/queens/algorithm.c" /* NOLINT(bugprone-suspicious-include) */
