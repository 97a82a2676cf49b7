#include "engine/listing.h"

#include <string.h>

/* The last line for this kind of step, if it has no more than `skipped` of them. */
static int find_line(const CodeLine *code, int kind, int skipped)
{
    int found = -1;
    for (int i = 0; code[i].text && skipped >= 0; i++)
        if (code[i].kinds & AT(kind)) {
            found = i;
            skipped--;
        }
    return found;
}

int code_current_line(const CodeLine *code, const Moment *moment)
{
    return find_line(code, moment->kind, 0);
}

int listing_current_line(const Listing *listing, const Moment *moment)
{
    return find_line(listing->pseudocode, moment->kind,
                     listing->which_line ? listing->which_line(moment) : 0);
}

int code_length(const CodeLine *code)
{
    int length = 0;
    while (code[length].text)
        length++;
    return length;
}

/* The compiler's name for a file begins with the way from the build folder to the sources. */
const Source *shown_source(const char *path)
{
    const size_t length = strlen(path);
    for (const Source *source = shown_sources; source < shown_sources + shown_sources_count;
         source++) {
        const size_t tail = strlen(source->name);
        if (tail <= length && strcmp(path + length - tail, source->name) == 0)
            return source;
    }
    return NULL;
}
