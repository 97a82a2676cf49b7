
#include "scene/saving.h"

#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/safe_file.h"
#include "scene/chart.h"

static void write_note(const char *note, bool is_comment, Text *text)
{
    Text lines = text_new(text->arena);
    setting_write(&lines, "note", note);
    for (const char *at = lines.chars; *at; at += strcspn(at, "\n") + 1)
        text_add(text, "%s%.*s\n", is_comment ? "# " : "", (int)strcspn(at, "\n"), at);
}

static void write_sayings(const Scene *scene, Text *text)
{
    for (const Saying *saying = scene->sayings;
         saying && saying < scene->sayings + scene->saying_count; saying++)
        setting_write(text, label("say %" PRId64, saying->step).text, saying->words);
}

void scene_write(const Scene *scene, bool shows_note, Text *text)
{
    setting_write(text, "lesson", scene->lesson->name);
    if (scene->title[0])
        setting_write(text, "title", scene->title);
    if (scene->note[0])
        write_note(scene->note, !shows_note, text);
    if (scene->language)
        setting_write(text, "lang", scene->language);
    const Settings *keys = scene->chart ? &scene->chart->keys : &scene->keys;
    for (size_t i = 0; i < keys->count; i++)
        setting_write(text, keys->items[i].key, keys->items[i].value);
    if (scene->chart)
        return;
    setting_write(text, "step", label_number(scene->step).text);
    if (scene->mode != MODE_WATCH)
        setting_write(text, "mode", keys_find(scene_keys, "mode")->choices[scene->mode]);
    if (scene->stops.text)
        setting_write(text, "stops", scene->stops.text);
    if (scene->comparison)
        setting_write(text, "compare", scene->comparison->changes);
    write_sayings(scene, text);
}

/* The file may have been edited since it was opened, so a scene is known by its title. */
static size_t find_section(const Scenario *scenario, const char *title, size_t index)
{
    for (size_t i = 0; i < scenario->count; i++) {
        const size_t scene = (index + i) % scenario->count;
        const char *found = scenario_section(scenario, scene);
        if (found && title ? strcmp(found, title) == 0 : found == title)
            return scene;
    }
    return scenario->count;
}

static bool read_old_file(const char *path, Arena *arena, SavePlan *plan)
{
    Arena scratch = {0};
    Error error;
    const bool ok = source_read_bytes(path, &scratch, &plan->bytes, &error) &&
                    source_decode(path, plan->bytes, arena, &plan->source, &error);
    plan->bytes.start = ok ? span_copy(arena, plan->bytes) : NULL;
    arena_free(&scratch);
    return ok;
}

bool save_plan(const char *path, const Lecture *open, size_t index, Arena *arena, SavePlan *plan,
               Error *error)
{
    *plan = (SavePlan){access(path, F_OK) == 0 ? SAVE_OVER_FILE : SAVE_NEW_FILE, .path = path};
    Scenario scenario;
    Deck deck;
    if (!is_same_file(path, path) || !read_old_file(path, arena, plan))
        return true;
    if (!lecture_parse(plan->source, arena, &deck, &scenario, error))
        return (!is_markdown(path) && plan->source.text[0] != '[' &&
                !strstr(plan->source.text, "\n[")) ||
               fail(error, _("%s looks like a lecture, but has a fault: %s"), error->place,
                    error->message);

    const bool is_own = open->path && is_same_file(path, open->path);
    plan->index = is_own ? find_section(&scenario, open->sections[index], index) : scenario.count;
    if (plan->index < scenario.count)
        plan->kind = SAVE_IN_PLACE;
    else if (deck.count > 0 || scenario_section(&scenario, 0))
        plan->kind = SAVE_AS_LAST_SCENE;
    return true;
}

/* The new section starts bare, and gets its keys as any other would. */
static Source with_new_section(const Scene *scene, Source source, Arena *arena)
{
    Text text = text_new(arena);
    const size_t length = strlen(source.text);
    text_add_bytes(&text, source.text, length);
    text_add(&text, is_markdown(source.name) ? "%s\n---\n## %s\n\n```algostep\n" : "%s\n[%s]\n",
             length > 0 && source.text[length - 1] != '\n' ? "\n" : "",
             scene->title[0] ? scene->title : _(scene->lesson->title));
    setting_write(&text, "lesson", scene->lesson->name);
    if (scene->note[0])
        setting_write(&text, "note", scene->note);
    if (scene->mode != MODE_WATCH)
        setting_write(&text, "mode", keys_find(scene_keys, "mode")->choices[scene->mode]);
    if (scene->stops.text)
        setting_write(&text, "stops", scene->stops.text);
    write_sayings(scene, &text);
    if (is_markdown(source.name))
        text_add(&text, "```\n");
    return (Source){source.name, text.chars};
}

/* It is read back first: a file that will not open is worse than none. */
static bool compose(const Scene *scene, bool shows_note, const SavePlan *plan, Poll poll,
                    Text *text, Error *error)
{
    if (plan->kind == SAVE_IN_PLACE)
        return scene_revise(scene, plan->source, plan->index, poll, text, error);
    if (plan->kind == SAVE_AS_LAST_SCENE)
        return scene_revise(scene, with_new_section(scene, plan->source, text->arena), plan->index,
                            poll, text, error);
    if (is_markdown(plan->path))
        text_add(text, "```algostep\n");
    scene_write(scene, shows_note, text);
    if (is_markdown(plan->path))
        text_add(text, "```\n");
    return lecture_read((Source){plan->path, text->chars}, &(Request){.poll = poll}, text->arena,
                        &(Lecture){0}, error);
}

static const char *after_line(const char *at)
{
    at += strcspn(at, "\r\n");
    return at + (at[0] == '\r' && at[1] == '\n') + (at[0] != '\0');
}

static bool are_same_line(const char *a, const char *b)
{
    return span_equal((Span){a, strcspn(a, "\n")}, (Span){b, strcspn(b, "\n")});
}

/*
 * Reading has made plain the file's line ends and no-break spaces. So each line that is still there
 * is taken from its `bytes`, which have the same lines as the `old` text.
 */
static void write_with_old_lines(const char *text, const char *old, const char *bytes, FILE *stream)
{
    const char *line_end =
        bytes[strcspn(bytes, "\r\n")] == '\r' && strchr(bytes, '\n') ? "\r\n" : "\n";
    const size_t lines = span_count(span_of(text), '\n') + 1;
    const size_t old_lines =
        span_count(span_of(old), '\n') + 1 + (*old && old[strlen(old) - 1] != '\n');
    size_t old_line = 0;
    for (size_t line = 0; *text; line++, text = after_line(text)) {
        /* Past the change, the lines match from the end. */
        for (; *old && !are_same_line(text, old) && old_lines - old_line > lines - line;
             old_line++) {
            old = after_line(old);
            bytes = after_line(bytes);
        }
        if (!*old || !are_same_line(text, old)) {
            fprintf(stream, "%.*s%s", (int)strcspn(text, "\n"), text, line_end);
            continue;
        }
        fwrite(bytes, 1, (size_t)(after_line(bytes) - bytes), stream);
        if (!strchr(old, '\n') && *after_line(text))
            fputs(line_end, stream);
        old = after_line(old);
        bytes = after_line(bytes);
        old_line++;
    }
}

bool scene_save(const Scene *scene, bool shows_note, const SavePlan *plan, Poll poll, Error *error)
{
    Arena arena = {0};
    Text text = text_new(&arena);
    SafeFile file;
    bool ok = compose(scene, shows_note, plan, poll, &text, error) &&
              safe_file_open(&file, plan->path, &arena, error);
    if (ok) {
        const bool is_utf8 =
            plan->kind >= SAVE_IN_PLACE && strlen(plan->bytes.start) == plan->bytes.length;
        if (is_utf8)
            write_with_old_lines(text.chars, plan->source.text, plan->bytes.start, file.stream);
        else
            fputs(text.chars, file.stream);
        ok = safe_file_commit(&file, error);
    }
    arena_free(&arena);
    language_follow(scene->language); /* reading a lecture back went to that of its first slide */
    return ok;
}
