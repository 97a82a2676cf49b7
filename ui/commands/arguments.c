/* Reads the command line. */
#include "ui/commands/commands.h"

#include <getopt.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "lessons/registry.h"

enum {
    ANYWHERE = TAKES(OPTION_HELP) | TAKES(OPTION_VERSION) | TAKES(OPTION_ASCII) |
               TAKES(OPTION_THEME) | TAKES(OPTION_LANG),
};

extern const Command list_command, help_command, solve_command, trace_command, source_command,
    export_command, sheet_command, chart_command, judge_command, grade_command, validator_command,
    progress_command, revise_command, step_command;

static const Command *const commands[] = {
    &list_command,      &help_command,     &solve_command,  &trace_command, &source_command,
    &export_command,    &sheet_command,    &chart_command,  &judge_command, &grade_command,
    &validator_command, &progress_command, &revise_command, &step_command};

static bool refuse_option(const char *word, Span name, Error *error)
{
    Spelling spelling = {.word = name};
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        spelling_offer(&spelling, options[id].name);
    if (word[name.length] == '=' && !spelling.nearest)
        return fail(error, _("there is no option %s; a lesson's key takes no dashes: %s"),
                    span_quote(name).text, word + strspn(word, "-"));
    return fail(error, _("there is no option %s%s; \"algostep --help\" lists them"),
                span_quote(name).text, spelling_hint(&spelling).text);
}

/* To getopt_long() each option is a long one in small letters, so that -O=FILE works too. */
static char *respell(const char *word, Arena *arena)
{
    Text text = text_new(arena);
    text_add(&text, "--%s", word + strspn(word, "-"));
    for (char *at = text.chars; *at && *at != '='; at++)
        *at = to_lower(*at);
    return text.chars;
}

/* Reads the option at `optind`, and moves past it and its value. */
static bool read_option(int count, char **words, Invocation *invocation, Error *error)
{
    struct option table[OPTION_COUNT + 1] = {{0}};
    for (int id = 0; id < OPTION_COUNT; id++)
        table[id] =
            (struct option){options[id].name + strspn(options[id].name, "-"),
                            options[id].value ? required_argument : no_argument, NULL, id + 1};
    const char *word = strcmp(words[optind], "-h") == 0 ? "--help" : words[optind];
    const Span name = {word, strcspn(word, "=")};
    words[optind] = respell(word, invocation->arena);
    const int found = getopt_long(count, words, "+:", table, NULL);
    const int id = (found == '?' || found == ':' ? optopt : found) - 1;

    /* An abbreviation is refused: a later option could make it ambiguous. */
    if (id < 0 || !span_is(name, options[id].name))
        return refuse_option(word, name, error);
    const Option *option = &options[id];
    if (found == '?')
        return fail(error, _("%s takes no value"), option->name);
    if (found == ':')
        return fail(error, _("%s needs a value: %s %s"), option->name, option->name,
                    _(option->value));
    if (id == OPTION_VERSUS && invocation->options[id]) {
        Text joined = text_new(invocation->arena);
        text_add(&joined, "%s | %s", invocation->options[id], optarg);
        invocation->options[id] = joined.chars;
        return true;
    }
    if (option->value && invocation->options[id])
        return fail(error, _("%s is given twice; keep one of them"), option->name);
    invocation->options[id] = option->value ? optarg : option->name;
    return true;
}

static const Command *find_command(Spelling *spelling)
{
    size_t i = 0;
    for (; commands[i]->name && !span_is(spelling->word, commands[i]->name); i++)
        spelling_offer(spelling, commands[i]->name);
    return commands[i];
}

/* The setting with all the words that the shell has split off its value. */
static Label rejoined(const Setting *setting, char *const *words, Arena *arena)
{
    Text whole = text_new(arena);
    text_add(&whole, "%s=%s %s", setting->key, setting->value, *words);
    while (*++words && !strchr(*words, '=') && ((*words)[0] != '-' || is_digit((*words)[1])))
        text_add(&whole, " %s", *words);
    return span_quote(span_of(whole.chars));
}

static bool refuse_stray(const Invocation *invocation, char *const *words, Error *error)
{
    const char *argument = words[0];
    const Settings *overrides = &invocation->request.overrides;
    const Label stray = span_quote(span_of(argument));
    const char *plain = source_plain(argument, invocation->arena);
    const char *name = plain + strspn(plain, "-");
    if (name > plain && is_letter(name[0]))
        return fail(error, _("%s begins with a word processor's dash; type %s%.40s"), stray.text,
                    name[1] ? "--" : "-", name);
    if (invocation->command == &judge_command)
        return fail(
            error,
            _("%s is not KEY=VALUE; put -- before the program, and quote a value with spaces"),
            stray.text);
    if (overrides->count > 0) {
        const Setting *last = &overrides->items[overrides->count - 1];
        return fail(error,
                    _("%s is not KEY=VALUE; if it belongs to %s, quote the whole value, as in "
                      "%s, or join the items with commas"),
                    stray.text, last->key, rejoined(last, words, invocation->arena).text);
    }
    Spelling spelling = {.word = span_of(invocation->request.what)};
    find_command(&spelling);
    if (!invocation->command->name && spelling.nearest)
        return fail(error, _("there is no command %s%s"), span_quote(spelling.word).text,
                    spelling_hint(&spelling).text);
    const Lesson *lesson = lesson_find(&spelling);
    if (lesson && !strchr(argument, '=') && !keys_find(lesson->keys, argument))
        return fail(
            error,
            _("%s is not KEY=VALUE; name its key, as in %s=%.40s, and quote a value with spaces"),
            stray.text, lesson->keys[0].name, argument);
    return fail(error,
                _("%s is not KEY=VALUE; put no space around =, and quote a value with spaces"),
                stray.text);
}

/* Reads the first of the words that are left. */
static bool read_word(char *const *words, bool is_first, Invocation *invocation, Error *error)
{
    const char *word = words[0];
    Request *request = &invocation->request;
    Spelling spelling = {.word = span_of(word)};
    Span key;
    Span value;
    if (is_first && find_command(&spelling)->name) {
        invocation->command = find_command(&spelling);
        return true;
    }
    const char *spaced = source_plain_spaces(span_of(word), invocation->arena);
    const bool is_setting = setting_split(span_of(spaced), &key, &value);
    if (!request->what && !(is_setting && strchr(word, '=') && !strstr(word, ".ini") &&
                            !(is_markdown(word) && access(word, F_OK) == 0))) {
        request->what = word;
        return true;
    }
    if (invocation->command->takes_files && (!is_setting || access(word, F_OK) == 0)) {
        APPEND(invocation->arena, invocation->files, invocation->file_count, word);
        return true;
    }
    if (!is_setting)
        return refuse_stray(invocation, words, error);
    return settings_accept(&request->overrides, key, value, (Origin){0}, RANK_USER, error);
}

static bool read_look(Invocation *invocation, Error *error)
{
    const Key key = {"--theme", VALUE_CHOICE, "auto, dark, light or mono",
                     .choices = CHOICES("auto", "dark", "light", "mono")};
    const char *no_colour = getenv("NO_COLOR");
    const char *given = invocation->options[OPTION_THEME];
    Value theme = {.choice = no_colour && no_colour[0] ? THEME_MONO : THEME_AUTO};
    if (given && !key_read(&key, given, (Poll){0}, invocation->arena, &theme, error))
        return false;
    invocation->look.theme = (Theme)theme.choice;
    invocation->look.is_ascii |= invocation->options[OPTION_ASCII] != NULL;
    return true;
}

static bool check_fit(const Invocation *invocation, Error *error)
{
    const Command *command = invocation->command;
    const Request *request = &invocation->request;
    if (invocation->options[OPTION_HELP] || invocation->options[OPTION_VERSION])
        return true;
    const bool names_a_lesson = command->arguments[0] != '\0';
    const unsigned taken = ANYWHERE | command->options | (names_a_lesson ? TAKES(OPTION_INPUT) : 0);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (invocation->options[id] && !(taken & TAKES(id)))
            return command->name
                       ? fail(error, _("%s does not go with %s; see \"algostep --help\""),
                              options[id].name, command->name)
                       : fail(error, _("%s does not go with stepping; see \"algostep --help\""),
                              options[id].name);
    if (invocation->program && command != &judge_command)
        return fail(error, _("only judge takes a program after --; see \"algostep --help\""));
    const bool has_input = request->overrides.count > 0 || request->exercise ||
                           invocation->options[OPTION_STEP] || invocation->options[OPTION_NOTES];
    if (!request->what && (command->needs_what || has_input))
        return fail(error,
                    _("name a lesson, a scenario or a file; \"algostep list\" shows the choice"));
    return true;
}

/* Before all else, so that even a fault in an earlier word is told in that language. */
static bool read_language(int count, char *const *words, Invocation *invocation, Error *error)
{
    const char *given = NULL;
    for (int i = 1; i < count && strcmp(words[i], "--") != 0; i++) {
        const Span name = {words[i], strcspn(words[i], "=")};
        if (span_is_among(name, "--lang lang") && words[i][name.length])
            given = words[i] + name.length + 1;
        else if (span_is(name, "--lang"))
            given = words[i + 1];
    }
    const Key key = {"--lang", VALUE_CHOICE, "", .choices = languages};
    Value value;
    if (!given || !key_read(&key, given, (Poll){0}, invocation->arena, &value, error))
        return !given;
    if (!language_choose(languages[value.choice])) {
        invocation->look.warning = span_copy(
            invocation->arena, span_of(label(LANGUAGE_EXCUSE, languages[value.choice]).text));
        invocation_warn(invocation, invocation->look.warning);
    }
    return true;
}

bool arguments_read(int count, char **words, Arena *arena, Invocation *invocation, Error *error)
{
    *invocation =
        (Invocation){&step_command, commands, .request.overrides.arena = arena,
                     .look.is_ascii = strcmp(nl_langinfo(CODESET), "UTF-8") != 0, .arena = arena};
    invocation->progress = NEW(arena, Progress, 1);
    *invocation->progress = progress_begin();
    invocation->request.poll = progress_poll(invocation->progress);
    if (!read_language(count, words, invocation, error))
        return false;
    bool is_first = true;
    for (optind = 1; optind < count;) {
        const char *word = words[optind];
        if (strcmp(word, "--") == 0) {
            invocation->program = &words[optind + 1];
            break;
        }
        const bool is_file =
            invocation->command->takes_files && access(word, F_OK) == 0 && strchr(word, '.');
        if (word[0] == '-' && word[1] != '\0' && !is_digit(word[1]) && !is_file) {
            if (!read_option(count, words, invocation, error))
                return false;
        } else {
            if (!read_word(&words[optind++], is_first, invocation, error))
                return false;
            is_first = false;
        }
    }
    invocation->request.exercise = invocation->options[OPTION_INPUT];
    if (invocation->options[OPTION_HELP])
        invocation->command = &help_command;
    return read_look(invocation, error) && check_fit(invocation, error);
}
