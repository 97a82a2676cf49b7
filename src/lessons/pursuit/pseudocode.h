#ifndef LESSONS_PURSUIT_PSEUDOCODE_H
#define LESSONS_PURSUIT_PSEUDOCODE_H

#include "engine/listing.h"

const CodeLine *pursuit_outline(const Moment *moment);
Listing pursuit_listing(const void *input);

#endif
