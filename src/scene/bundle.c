#include "scene/bundle.h"

#include <string.h>

#include "base/language.h"
#include "input/scenario.h"

const Source *bundle_find(Spelling *spelling)
{
    for (size_t i = 0; i < bundle_count; i++)
        if (span_is(spelling->word, bundle[i].name))
            return &bundle[i];
    for (size_t i = 0; i < bundle_count; i++)
        spelling_offer(spelling, bundle[i].name);
    return NULL;
}

bool bundle_is_lecture(const Source *bundled)
{
    return strncmp(bundled->name, "lecture-", strlen("lecture-")) == 0;
}

typedef enum { IN_PROSE, IN_KEYS, IN_PROGRAM } Part;

/* The part of the line that has words, or thousands such as 20,000; or none of it. */
static Span words_of(Span line, Part part)
{
    Span key;
    Span value;
    if (part == IN_KEYS && line.start[0] == '[')
        return (Span){line.start + 1, line.length - 2};
    if (part == IN_KEYS)
        return setting_split(line, &key, &value) && is_prose_key(key) ? value
                                                                      : (Span){line.start, 0};
    bool has_word = false;
    for (const char *at = line.start; at < line.start + line.length; at++)
        has_word |= (is_letter(at[0]) && is_letter(at[1])) || (at[0] == ',' && is_digit(at[1]));
    return part == IN_PROSE && has_word && !span_is(span_trim(line), "<!-- pause -->")
               ? span_trim(line)
               : (Span){line.start, 0};
}

const char *bundle_reword(const char *text, bool is_lecture, Rewording *reword, Arena *arena)
{
    Text reworded = text_new(arena);
    Part part = is_lecture ? IN_PROSE : IN_KEYS;
    for (const char *at = text; *at;) {
        const Span line = {at, strcspn(at, "\n")};
        const bool is_fence = strncmp(at, "```", 3) == 0;
        if (is_fence)
            part = span_is(line, "```algostep")         ? IN_KEYS
                   : span_is_among(line, "``` ```text") ? IN_PROSE
                                                        : IN_PROGRAM;
        const Span words = words_of(line, is_fence ? IN_PROGRAM : part);
        const char *rest = words.start + words.length;
        at += line.length + (at[line.length] == '\n');
        text_add(&reworded, "%.*s%s%.*s", (int)(words.start - line.start), line.start,
                 words.length > 0 ? reword(span_copy(arena, words)) : "", (int)(at - rest), rest);
    }
    return reworded.chars;
}

Source bundle_open(const Source *bundled, Arena *arena)
{
    const bool is_lecture = bundle_is_lecture(bundled);
    const Label name = label(is_lecture ? "%s.md" : "%s", bundled->name);
    return (Source){span_copy(arena, span_of(name.text)),
                    bundle_reword(bundled->text, is_lecture, translated, arena)};
}

ScenarioSummary bundle_summary(const Source *bundled, Arena *arena)
{
    ScenarioSummary summary = {.title = bundled->name};
    Error error;                      /* of no interest here: opening the scenario will report it */
    if (bundle_is_lecture(bundled)) { /* its first line is its # title */
        const Span heading = {bundled->text, strcspn(bundled->text, "\n")};
        summary.title = _(span_copy(arena, heading)) + strlen("# ");
        return summary;
    }
    Scenario scenario;
    if (!scenario_read(*bundled, arena, &scenario, &error))
        return summary;
    const Setting *title = settings_find(&scenario.shared, "title");
    if (title)
        summary.title = _(title->value);
    scene_find_lesson(&scenario.shared, &summary.lesson, &error);
    return summary;
}
