/* algostep source */
#include "base/language.h"
#include "ui/commands/commands.h"

static bool run_source(const Invocation *invocation, Error *error)
{
    Lecture lecture;
    if (!lecture_load(&invocation->request, invocation->arena, &lecture, error))
        return false;

    /* A lecture may come back to an algorithm many times. */
    bool *is_printed = NEW(invocation->arena, bool, shown_sources_count);
    Text text = text_new(invocation->arena);
    for (const Scene *scene = lecture.scenes; scene < lecture.scenes + lecture.count; scene++) {
        const Listing listing = scene->lesson->listing(scene->input);
        for (size_t i = 0; i < LISTING_MAX_FILES && listing.files[i]; i++) {
            const Source *source = shown_source(listing.files[i]);
            if (is_printed[source - shown_sources])
                continue;
            text_add(&text, "%s", text.length > 0 ? "\n" : "");
            if (listing.files[1] || lecture.count > 1)
                text_add(&text, "/* ==== %s ==== */\n\n", source->name);
            text_add(&text, "%s", source->text);
            is_printed[source - shown_sources] = true;
        }
    }
    invocation_print(invocation, stdout, text.chars);
    return true;
}

const Command source_command = {
    .name = "source",
    .arguments = N_("WHAT [KEY=VALUE...]"),
    .help = N_("print the C of its algorithm"),
    .needs_what = true,
    .run = run_source,
};
