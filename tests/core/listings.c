/* Every lesson's three listings follow its steps, and fit a projector. */
#include <string.h>

#include "tests/support/lessons.h"

enum { CHECKED_STEPS = 20000, MOST_OUTLINE_LINES = 5, MOST_SOURCE_LINES = 60 };

static int columns_in(const char *line)
{
    int columns = 0;
    while (*line && *line != '\n')
        columns += rune_width(utf8_next(&line));
    return columns;
}

static void check_size(const CodeLine *code, int most_lines, int most_columns)
{
    REQUIRE(code_length(code) <= most_lines, "too many lines after: %s", code->text);
    for (; code->text; code++)
        REQUIRE(columns_in(code->text) <= most_columns, "too wide: %s", code->text);
}

static const char *line_of(const Source *source, int number)
{
    const char *line = source->text;
    for (; number > 1 && *line; number--)
        line += strcspn(line, "\n") + 1;
    return line;
}

static bool is_listed(const Listing *listing, const Source *source)
{
    for (size_t i = 0; i < LISTING_MAX_FILES && listing->files[i]; i++)
        if (strcmp(listing->files[i], source->name) == 0)
            return true;
    return false;
}

static bool check_step(void *context, const Moment *moment)
{
    const Lesson *lesson = ((const Scene *)context)->lesson;
    const CodeLine *outline = lesson->outline(moment);
    const Listing listing = lesson->listing(moment->input);
    check_size(outline, MOST_OUTLINE_LINES, OUTLINE_MAX_WIDTH);
    check_size(listing.pseudocode, PSEUDOCODE_MAX_LINES, PSEUDOCODE_MAX_WIDTH);
    REQUIRE(code_current_line(outline, moment) >= 0 && listing_current_line(&listing, moment) >= 0,
            "%s has no line of pseudocode for step %" PRId64, lesson->name, moment->step);

    const Source *source = moment->source.file ? shown_source(moment->source.file) : NULL;
    REQUIRE(source && is_listed(&listing, source), "%s: step %" PRId64 " is from no listed file",
            lesson->name, moment->step);
    const char *line = line_of(source, moment->source.line);
    const char *call = strstr(line, "show_");
    REQUIRE(call && call < strchr(line, '\n'), "%s:%d takes a step but shows nothing", source->name,
            moment->source.line);
    return moment->step < CHECKED_STEPS;
}

TEST_EACH(every_step_has_its_line_in_each_listing, sample_scene_count())
{
    Scene scene = *sample_scene(index);
    trace_run(scene.lesson->run, scene.input, &test_arena,
              (Watcher){.see = check_step, .context = &scene});
}

TEST_EACH(a_shown_source_is_the_file_itself_and_fits_a_slide, shown_sources_count)
{
    const Source *source = &shown_sources[index];
    ck_assert_str_eq(source->text, read_source_file(source->name));
    REQUIRE(!*line_of(source, MOST_SOURCE_LINES + 1), "%s is too long", source->name);
    for (int number = 1; *line_of(source, number); number++)
        REQUIRE(columns_in(line_of(source, number)) <= SOURCE_MAX_WIDTH, "%s:%d is too wide",
                source->name, number);
}
