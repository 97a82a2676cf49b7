/* The options, and what several commands do with an invocation. */
#include "ui/commands/commands.h"

#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "ui/canvas/ascii.h"

const Option options[OPTION_COUNT] = {
    [OPTION_HELP] = {"--help", NULL, N_("this text, or the help of the lesson named")},
    [OPTION_VERSION] = {"--version", NULL, N_("the version")},
    [OPTION_ASCII] = {"--ascii", NULL, N_("draw and write with ASCII only")},
    [OPTION_THEME] = {"--theme", N_("THEME"), N_("auto, dark, light or mono")},
    [OPTION_LANG] = {"--lang", N_("CODE"), N_("the language: en, el, fr, hu or pl")},
    [OPTION_NOTES] = {"--notes", N_("FILE"),
                      N_("a lecture: the speaker's notes go to this terminal or file")},
    [OPTION_INPUT] = {"--input", N_("FILE"), N_("read an exercise file; - is standard input")},
    [OPTION_JSON] = {"--json", NULL, N_("solve/sheet/judge/progress: one JSON object a line")},
    [OPTION_BRIEF] = {"--brief", NULL, N_("solve: just the line that the exercise expects")},
    [OPTION_STEP] = {"--step", "N|last", N_("export: this step; with no command, open at it")},
    [OPTION_STEPS] = {"--steps", "A-B", N_("export: these steps")},
    [OPTION_SCENE] = {"--scene", "N", N_("export/sheet/chart/judge: just this scene")},
    [OPTION_FIGURE] = {"--figure", NULL, N_("export: the picture alone, in real shapes")},
    [OPTION_VARIANTS] = {"--variants", "N", N_("sheet: so many, with different answers")},
    [OPTION_KEY] = {"--key", NULL, N_("sheet: the answers, with their reasons")},
    [OPTION_VARY] = {"--vary", N_("KEY=A-B"), N_("chart: the key to run over, and its range")},
    [OPTION_VERSUS] = {"--versus", N_("KEYS"), N_("chart: one more line, with these KEY=VALUE")},
    [OPTION_FORMAT] = {"--format", N_("FORMAT"),
                       N_("export/sheet/chart: text, svg, html, pdf, png, tex or csv")},
    [OPTION_SIZE] = {"--size", "80x24", N_("export: columns and rows")},
    [OPTION_OUTPUT] = {"-o", N_("FILE"),
                       N_("export/sheet/chart/grade: write here; - is standard output")},
    [OPTION_WATCH] = {"--watch", NULL, N_("judge: see what the program did, in the picture")},
    [OPTION_TIMEOUT] = {"--timeout", N_("SECONDS"), N_("judge/grade: for one input; 5 by default")},
    [OPTION_MEMORY] = {"--memory", N_("MB"), N_("judge/grade: a limit on the program's memory")},
    [OPTION_SUITE] = {"--suite", NULL, N_("judge: on all of the task's own inputs")},
    [OPTION_BATCH] = {"--batch", NULL, N_("judge/grade: the program reads an exercise file")},
    [OPTION_NO_SANDBOX] = {"--no-sandbox", NULL,
                           N_("grade: run the submissions as you, unconfined")},
};

bool invocation_reclaim_keyboard(const Invocation *invocation, Error *error)
{
    const Request *request = &invocation->request;
    const bool used_stdin = strcmp(request->exercise ? request->exercise : request->what, "-") == 0;
    const char *terminal = ttyname(STDOUT_FILENO);
    return !used_stdin || !terminal || freopen(terminal, "r", stdin) ||
           fail_system(error, _("cannot read %s"), terminal);
}

void invocation_print(const Invocation *invocation, FILE *stream, const char *text)
{
    Arena scratch = {0};
    Text printable = text_new(&scratch);
    text_add_printable(&printable, text, invocation->look.is_ascii);
    progress_erase(invocation->progress);
    fputs(printable.chars, stream);
    arena_free(&scratch);
}

void invocation_tell(const Invocation *invocation, const char *format, ...)
{
    Text line = text_new(invocation->arena);
    text_add(&line, "algostep: ");
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&line, format, arguments);
    va_end(arguments);
    join_lines(line.chars);
    text_add(&line, "\n");
    invocation_print(invocation, stderr, line.chars);
}

void invocation_warn(const Invocation *invocation, const char *warning)
{
    if (warning[0])
        invocation_tell(invocation, _("warning: %s"), warning);
}

bool invocation_load(const Invocation *invocation, bool needs_steps, Lecture *lecture, Error *error)
{
    if (!(needs_steps ? lecture_load_steps : lecture_load)(&invocation->request, invocation->arena,
                                                           lecture, error))
        return false;
    for (size_t i = 0; i < lecture->count; i++) {
        const char *warning = lecture->scenes[i].warning;
        if (!*warning || (i > 0 && strcmp(warning, lecture->scenes[i - 1].warning) == 0))
            continue;
        if (lecture->count > 1)
            invocation_tell(invocation, _("warning for scene %zu: %s"), i + 1, warning);
        else
            invocation_warn(invocation, warning);
    }
    return true;
}

bool invocation_choose_scene(const Invocation *invocation, Lecture *lecture, Error *error)
{
    const char *given = invocation->options[OPTION_SCENE];
    int64_t number;
    if (!given)
        return true;
    if (!read_number(span_of(given), "--scene", (Range){1, (int64_t)lecture->count}, &number,
                     error))
        return false;
    lecture->scenes += number - 1;
    lecture->count = 1;
    lecture->deck = (Deck){0};
    language_follow(lecture->scenes->language);
    return true;
}

char *join_lines(char *text)
{
    for (char *at = text; (at = strchr(at, '\n'));)
        *at = ' ';
    return text;
}

void add_scene_heading(Text *text, const Lecture *lecture, size_t index)
{
    const char *title = lecture->scenes[index].title;
    text_add(text, index > 0 ? "\n[" : "[");
    text_add_printable(text, title[0] ? title : label("%zu", index + 1).text, false);
    text_add(text, "]\n");
}

void add_text_cell(Text *csv, const char *text)
{
    Text cell = text_new(csv->arena);
    text_add_printable(&cell, text, false);
    const char *start = cell.chars + strspn(cell.chars, " \n");
    const char *quote = strpbrk(start, ",;\"\n") ? "\"" : "";
    text_add(csv, "%s%s", quote, *start && strchr("=+-@", *start) ? "'" : "");
    for (const char *at = start; *at; at++)
        text_add_bytes(csv, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    text_add(csv, "%s", quote);
}
