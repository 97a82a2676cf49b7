/* algostep list, algostep help */
#include <string.h>

#include "engine/tutor.h"
#include "lessons/registry.h"
#include "ui/commands/commands.h"

enum { PAGE_WIDTH = 79, NAME_WIDTH = 26, KEY_INDENT = 13 };

static bool run_list(const Invocation *invocation, Error *error)
{
    if (invocation->request.what)
        return fail(error, "list takes no name; try \"algostep help\" for one lesson");
    Text text = text_new(invocation->arena);
    for (size_t i = 0; i <= lesson_count; i++) {
        const Lesson *lesson = i < lesson_count ? lessons[i] : NULL; /* lectures come last */
        if (lesson)
            text_add(&text, "%-*s %s\n", NAME_WIDTH, lesson->name, lesson->summary);
        for (size_t k = 0; k < bundle_count; k++) {
            const ScenarioSummary summary = bundle_summary(&bundle[k], invocation->arena);
            if (summary.lesson == lesson)
                text_add(&text, "%-*s %s%s\n", NAME_WIDTH, bundle[k].name, lesson ? "  " : "",
                         summary.title);
        }
    }
    invocation_print(invocation, stdout, text.chars);
    return true;
}

const Command list_command = {"list", "",    "the lessons and the bundled scenarios",
                              0,      false, .run = run_list};

static int count_characters(const char *start, size_t length)
{
    int count = 0;
    for (const char *at = start; at < start + length; count++)
        utf8_next(&at);
    return count;
}

/* Goes on from column `indent`, and ends the line. */
static void add_wrapped(Text *text, const char *words, int indent)
{
    int column = indent;
    while (*words) {
        const size_t length = strcspn(words, " \n");
        const int width = count_characters(words, length);
        if (column > indent && column + 1 + width > PAGE_WIDTH) {
            text_add(text, "\n%*s", indent, "");
            column = indent;
        }
        text_add(text, "%s%.*s", column > indent ? " " : "", (int)length, words);
        column += (column > indent) + width;
        words += length;
        if (*words == '\n') {
            text_add(text, "\n%*s", indent, "");
            column = indent;
        }
        words += *words != '\0';
    }
    text_add(text, "\n");
}

static void add_key(Text *text, const Key *key)
{
    Text words = text_new(text->arena);
    key_describe(key, &words);
    const char *standard = key->type == VALUE_CHOICE ? key->choices[0] : NULL;
    standard = key->absent ? key->absent : key->example ? key->example : standard;
    if (standard)
        text_add(&words, "\ndefault: %s", standard);
    text_add(text, "  %-*s", KEY_INDENT - 2, key->name);
    add_wrapped(text, words.chars, KEY_INDENT);
}

static void add_lesson_help(Text *text, const Lesson *lesson)
{
    text_add(text, "%s: %s\n\n", lesson->name, lesson->summary);
    add_wrapped(text, lesson->rules, 0);
    text_add(text, "\nKeys:\n");
    for (const Key *key = lesson->keys; key->name; key++)
        add_key(text, key);
    Key size = *keys_find(scene_keys, lesson->tutor->most_height > 0 ? "height" : "count");
    size.range = lesson->tutor->most_height > 0 ? (Range){1, lesson->tutor->most_height}
                                                : lesson->tutor->counts;
    if (size.range.max > 0)
        add_key(text, &size);
    if (lesson->exercise) {
        text_add(text, "\nExercise files (--input, --brief):\n  ");
        add_wrapped(text, lesson->exercise->format, 2);
    }
    text_add(text, "\nScenarios:\n");
    for (size_t i = 0; i < bundle_count; i++) {
        const ScenarioSummary summary = bundle_summary(&bundle[i], text->arena);
        if (summary.lesson == lesson)
            text_add(text, "  %-*s %s\n", NAME_WIDTH, bundle[i].name, summary.title);
    }
    text_add(text, "\nThe idea, its cost and the usual mistakes: man algostep-lessons\n");
}

static void add_usage(Text *text, const Command *const *commands)
{
    const int width = 38;
    text_add(text, "Step through classic algorithms as pictures.\n\n  %-*s the menu\n", width,
             "algostep");
    for (;; commands++) {
        const Command *command = *commands;
        const Label line = label("algostep %s%s%s", command->name ? command->name : "",
                                 command->name ? " " : "", command->arguments);
        text_add(text, "  %-*s %s\n", width, line.text, command->help);
        if (!command->name)
            break;
    }
    text_add(text, "\nWHAT is a lesson, a bundled scenario or a scenario file.\n\n");
    for (const Option *option = options; option < options + OPTION_COUNT; option++)
        text_add(text, "  %-18s %s\n",
                 label("%s %s", option->name, option->value ? option->value : "").text,
                 option->help);
    text_add(text, "\nKeys for any lesson:\n");
    for (const Key *key = scene_keys; key->name; key++)
        if (!span_is_among(span_of(key->name), "count height")) /* a lesson's own help has these */
            add_key(text, key);
    text_add(text, "\nTry: algostep alphabeta\nThe manual: man algostep\n");
}

static bool run_help(const Invocation *invocation, Error *error)
{
    Text text = text_new(invocation->arena);
    Lecture lecture;
    if (!invocation->request.what)
        add_usage(&text, invocation->commands);
    else if (lecture_load(&(Request){.what = invocation->request.what}, text.arena, &lecture,
                          error))
        add_lesson_help(&text, lecture.scenes[0].lesson);
    else
        return false;
    invocation_print(invocation, stdout, text.chars);
    return true;
}

const Command help_command = {"help", "LESSON", "its rules, keys, defaults and limits",
                              0,      false,    .run = run_help};
