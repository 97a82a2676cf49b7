/* The pseudocode of the game searches, line for line with their C. */
#ifndef SEARCH_PSEUDOCODE_H
#define SEARCH_PSEUDOCODE_H

#include "engine/listing.h"

/* That of the player whose node is at work. */
const CodeLine *search_outline(const Moment *moment);
Listing search_listing(const void *input);

#endif
