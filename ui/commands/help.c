/* algostep list, algostep help */
#include <string.h>

#include "base/language.h"
#include "engine/tutor.h"
#include "lessons/registry.h"
#include "scene/bundle.h"
#include "ui/commands/commands.h"

enum { PAGE_WIDTH = 79, NAME_WIDTH = 26, KEY_INDENT = 13 };

static bool run_list(const Invocation *invocation, Error *error)
{
    if (invocation->request.what)
        return fail(error, _("list takes no name; try \"algostep help\" for one lesson"));
    Text text = text_new(invocation->arena);
    for (size_t i = 0; i <= lesson_count; i++) {
        const Lesson *lesson = i < lesson_count ? lessons[i] : NULL; /* lectures come last */
        if (lesson)
            text_add(&text, "%-*s %s\n", NAME_WIDTH, lesson->name, _(lesson->summary));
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

const Command list_command = {
    .name = "list",
    .arguments = "",
    .help = N_("the lessons and the bundled scenarios"),
    .run = run_list,
};

/* Goes on from column `indent`, and ends the line. */
static void add_wrapped(Text *text, const char *words, int indent)
{
    int column = indent;
    while (*words) {
        const size_t length = strcspn(words, " \n");
        const int width = text_columns(span_copy(text->arena, (Span){words, length}));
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
    standard = key->absent ? _(key->absent) : key->example ? key->example : standard;
    if (standard) {
        text_add(&words, "\n");
        text_add(&words, _("default: %s"), standard);
    }
    text_add(text, "  %-*s", KEY_INDENT - 2, key->name);
    add_wrapped(text, words.chars, KEY_INDENT);
}

static void add_lesson_help(Text *text, const Lesson *lesson)
{
    text_add(text, _("%s: %s"), lesson->name, _(lesson->summary));
    text_add(text, "\n\n");
    add_wrapped(text, _(lesson->rules), 0);
    text_add(text, "\n%s\n", C_("of a lesson's input", "Keys:"));
    for (const Key *key = lesson->keys; key->name; key++)
        add_key(text, key);
    Key size = *keys_find(scene_keys, lesson->tutor->most_height > 0 ? "height" : "count");
    size.range = lesson->tutor->most_height > 0 ? (Range){1, lesson->tutor->most_height}
                                                : lesson->tutor->counts;
    if (size.range.max > 0)
        add_key(text, &size);
    if (lesson->exercise) {
        text_add(text, "\n%s\n  ", _("Exercise files (--input, --brief):"));
        add_wrapped(text, _(lesson->exercise->format), 2);
    }
    text_add(text, "\n%s\n", _("Scenarios:"));
    for (size_t i = 0; i < bundle_count; i++) {
        const ScenarioSummary summary = bundle_summary(&bundle[i], text->arena);
        if (summary.lesson == lesson)
            text_add(text, "  %-*s %s\n", NAME_WIDTH, bundle[i].name, summary.title);
    }
    text_add(text, "\n%s\n", _("The idea, its cost and the usual mistakes: man algostep-lessons"));
}

/* A usage that is too wide for its column leaves the help to the next line. */
static void add_row(Text *text, Label usage, int width, const char *help)
{
    text_add(text, "  ");
    text_add_padded(text, usage.text, width);
    if (text_columns(usage.text) > width)
        text_add(text, "\n  %*s", width, "");
    text_add(text, " %s\n", help);
}

static void add_usage(Text *text, const Command *const *commands)
{
    enum { COMMAND_WIDTH = 38, OPTION_WIDTH = 18 };
    text_add(text, "%s\n\n", _("Step through classic algorithms as pictures."));
    add_row(text, label("algostep"), COMMAND_WIDTH, _("the menu"));
    for (;; commands++) {
        const Command *command = *commands;
        const Label line = label("algostep %s%s%s", command->name ? command->name : "",
                                 command->name ? " " : "", _(command->arguments));
        add_row(text, line, COMMAND_WIDTH, _(command->help));
        if (!command->name)
            break;
    }
    /* TRANSLATORS: WHAT is the word that the usages have, as in "WHAT [KEY=VALUE...]". */
    text_add(text, "\n%s\n\n",
             _("WHAT is a lesson, a bundled scenario, or a file: .ini, or a lecture in .md."));
    for (const Option *option = options; option < options + OPTION_COUNT; option++)
        add_row(text, label("%s %s", option->name, option->value ? _(option->value) : ""),
                OPTION_WIDTH, _(option->help));
    text_add(text, "\n%s\n", _("Keys for any lesson:"));
    for (const Key *key = scene_keys; key->name; key++)
        if (!span_is_among(span_of(key->name), "count height")) /* a lesson's own help has these */
            add_key(text, key);
    text_add(text, "\n%s\n%s\n", _("Try: algostep alphabeta"), _("The manual: man algostep"));
}

static bool is_command(const Command *const *commands, const char *name)
{
    for (; (*commands)->name; commands++)
        if (span_is(span_of(name), (*commands)->name))
            return true;
    return false;
}

static bool run_help(const Invocation *invocation, Error *error)
{
    Text text = text_new(invocation->arena);
    Lecture lecture;
    if (!invocation->request.what || is_command(invocation->commands, invocation->request.what))
        add_usage(&text, invocation->commands);
    else if (lecture_load(&(Request){.what = invocation->request.what}, text.arena, &lecture,
                          error))
        add_lesson_help(&text, lecture.scenes[0].lesson);
    else
        return false;
    invocation_print(invocation, stdout, text.chars);
    return true;
}

const Command help_command = {
    .name = "help",
    .arguments = N_("LESSON"),
    .help = N_("its rules, keys, defaults and limits"),
    .run = run_help,
};
