/* libFuzzer's entry point, built once for each READER of tests/support/readers.h. */
#include "tests/support/readers.h"

#ifndef READER
#define READER feed_scenario
#endif

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    READER((Span){(const char *)data, size});
    return 0;
}
