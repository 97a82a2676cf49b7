#include "ui/commands/formats.h"

#include <unistd.h>

#include "base/language.h"
#include "ui/print/export.h"

const char *output_path(const Invocation *invocation)
{
    const char *path = invocation->options[OPTION_OUTPUT];
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

/* With its dot; empty if there is none. In week7.2 the digits are no ending. */
static const char *ending_of(const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *dot = name[0] ? strrchr(name + 1, '.') : NULL;
    return dot && dot[1 + strspn(dot + 1, "0123456789")] ? dot : name + strlen(name);
}

static bool read_ending(const char *path, Format *format, Error *error)
{
    static const char *const endings[] = {
        [FORMAT_TEXT] = ".txt .text .log .out .md .asc",
        [FORMAT_SVG] = ".svg",
        [FORMAT_HTML] = ".html .htm",
        [FORMAT_PDF] = ".pdf",
        [FORMAT_PNG] = ".png",
        [FORMAT_TEX] = ".tex .tikz",
    };
    const Span ending = span_of(ending_of(path));
    for (*format = FORMAT_TEXT; *format <= FORMAT_TEX; ++*format)
        if (ending.length == 0 || span_is_among(ending, endings[*format]))
            return true;
    return fail(error,
                _("algostep writes no %s file; name one that ends in .pdf, .png, .svg, .tex, .html "
                  "or .txt, or choose with --format"),
                span_quote(ending).text);
}

bool read_format(const Invocation *invocation, Format *format, Error *error)
{
    const char *given = invocation->options[OPTION_FORMAT];
    const char *path = output_path(invocation);
    const Key key = {"--format", VALUE_CHOICE, N_("the format"),
                     .choices = CHOICES("text", "svg", "html", "pdf", "png", "tex")};
    Value value = {0};
    if (!given)
        return read_ending(path ? path : "", format, error);
    if (!key_read(&key, given, (Poll){0}, invocation->arena, &value, error))
        return false;
    *format = (Format)value.choice;
    return path || (*format != FORMAT_PDF && *format != FORMAT_PNG) || !isatty(STDOUT_FILENO) ||
           fail(error, _("a terminal cannot show this format; name a file with -o"));
}

Palette chosen_palette(const Invocation *invocation)
{
    const Theme theme = invocation->options[OPTION_THEME] ? invocation->look.theme : THEME_AUTO;
    return theme == THEME_DARK ? PALETTE_DARK : theme == THEME_MONO ? PALETTE_GREY : PALETTE_LIGHT;
}

bool choose_scene(const Invocation *invocation, Lecture *lecture, Error *error)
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

bool spares_inputs(const char *path, const Invocation *invocation, const Lecture *lecture,
                   Error *error)
{
    const char *inputs[] = {lecture->path, invocation->request.exercise};
    for (size_t i = 0; path && i < COUNT_OF(inputs); i++)
        if (inputs[i] && is_same_file(path, inputs[i]))
            return fail(error, _("%s is the file that is being read; give -o another name"), path);
    return true;
}

bool write_bytes(const Invocation *invocation, const char *path, Span bytes, Error *error)
{
    SafeFile file;
    if (!path)
        progress_erase(invocation->progress);
    if (!output_open(&file, path, invocation->arena, error))
        return false;
    fwrite(bytes.start, 1, bytes.length, file.stream);
    return output_close(&file, error);
}

const char *numbered_path(const char *path, const char *number, Arena *arena)
{
    const char *ending = ending_of(path);
    Text numbered = text_new(arena);
    text_add(&numbered, "%.*s%s%s", (int)(ending - path), path, number, ending);
    return numbered.chars;
}

bool write_leaf(const Invocation *invocation, const Leaf *leaf, Format format, const char *path,
                Error *error)
{
    Arena scratch = {0};
    Text svg = text_new(&scratch);
    if (format == FORMAT_SVG)
        leaf_to_svg(leaf, chosen_palette(invocation), &svg);
    Span bytes = {svg.chars, svg.length};
    const bool ok =
        (format == FORMAT_SVG || leaf_to_png(leaf, chosen_palette(invocation),
                                             invocation->request.poll, &scratch, &bytes, error)) &&
        write_bytes(invocation, path, bytes, error);
    arena_free(&scratch);
    return ok;
}

bool write_pdf(const Invocation *invocation, const Leaf *leaves, size_t count, Error *error)
{
    Span pdf;
    return leaves_to_pdf(leaves, count, chosen_palette(invocation), invocation->request.poll,
                         invocation->arena, &pdf, error) &&
           write_bytes(invocation, output_path(invocation), pdf, error);
}
