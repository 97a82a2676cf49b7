/* The options, and what several commands do with an invocation. */
#include "ui/commands/commands.h"

#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "ui/canvas/theme.h"

const Option options[OPTION_COUNT] = {
    [OPTION_HELP] = {"--help", NULL, N_("this text, or the help of the lesson named")},
    [OPTION_VERSION] = {"--version", NULL, N_("the version")},
    [OPTION_ASCII] = {"--ascii", NULL, N_("draw and write with ASCII only")},
    [OPTION_THEME] = {"--theme", "THEME", N_("auto, dark, light or mono")},
    [OPTION_LANG] = {"--lang", "CODE", N_("the language: en, el, fr, hu or pl")},
    [OPTION_NOTES] = {"--notes", "FILE",
                      N_("a lecture: the speaker's notes go to this terminal or file")},
    [OPTION_INPUT] = {"--input", "FILE", N_("read an exercise file; - is standard input")},
    [OPTION_JSON] = {"--json", NULL, N_("solve/sheet/judge/progress: one JSON object a line")},
    [OPTION_BRIEF] = {"--brief", NULL, N_("solve: just the line that the exercise expects")},
    [OPTION_STEP] = {"--step", "N|last", N_("export: this step; with no command, open at it")},
    [OPTION_STEPS] = {"--steps", "A-B", N_("export: these steps")},
    [OPTION_SCENE] = {"--scene", "N", N_("export/sheet/chart/judge: just this scene")},
    [OPTION_FIGURE] = {"--figure", NULL, N_("export: the picture alone, in real shapes")},
    [OPTION_VARIANTS] = {"--variants", "N", N_("sheet: so many, with different answers")},
    [OPTION_KEY] = {"--key", NULL, N_("sheet: the answers, with their reasons")},
    [OPTION_VARY] = {"--vary", "KEY=A-B", N_("chart: the key to run over, and its range")},
    [OPTION_VERSUS] = {"--versus", "KEYS", N_("chart: one more line, with these KEY=VALUE")},
    [OPTION_FORMAT] = {"--format", "FORMAT",
                       N_("export/sheet/chart: text, svg, html, pdf, png, tex or csv")},
    [OPTION_SIZE] = {"--size", "80x24", N_("export: columns and rows")},
    [OPTION_OUTPUT] = {"-o", "FILE",
                       N_("export/sheet/chart/grade: write here; - is standard output")},
    [OPTION_WATCH] = {"--watch", NULL, N_("judge: see what the program did, in the picture")},
    [OPTION_TIMEOUT] = {"--timeout", "SECONDS", N_("judge/grade: for one input; 5 by default")},
    [OPTION_MEMORY] = {"--memory", "MB", N_("judge/grade: a limit on the program's memory")},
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

void invocation_warn(const Invocation *invocation, const char *warning)
{
    Text line = text_new(invocation->arena);
    text_add(&line, _("algostep: warning: %s\n"), warning);
    invocation_print(invocation, stderr, warning[0] ? line.chars : "");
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
        Text line = text_new(invocation->arena);
        text_add(&line, _("algostep: warning for scene %zu: %s\n"), i + 1, warning);
        if (lecture->count > 1)
            invocation_print(invocation, stderr, line.chars);
        else
            invocation_warn(invocation, warning);
    }
    return true;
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
