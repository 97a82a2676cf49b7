#include "ui/commands/formats.h"

#include <unistd.h>

#include "base/language.h"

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
    const Span ending = path_ending(path);
    for (*format = FORMAT_TEXT; *format <= FORMAT_TEX; ++*format)
        if (ending.length == 0 || span_is_among(ending, endings[*format]))
            return true;
    return fail(error,
                _("algostep writes no %s file; name one that ends in .pdf, .png, .svg, .tex, .html "
                  "or .txt, or choose with --format"),
                span_quote(ending).text);
}

static bool find_format(const Invocation *invocation, Format *format, Error *error)
{
    const char *given = invocation->options[OPTION_FORMAT];
    const Key key = {"--format", VALUE_CHOICE, N_("the format"),
                     .choices = CHOICES("text", "svg", "html", "pdf", "png", "tex")};
    Value value = {0};
    if (!given)
        return read_ending(output_path(invocation), format, error);
    if (!key_read(&key, given, (Poll){0}, invocation->arena, &value, error))
        return false;
    *format = (Format)value.choice;
    return true;
}

static bool suits_output(const Invocation *invocation, Format format, Error *error)
{
    const bool is_binary = format == FORMAT_PDF || format == FORMAT_PNG;
    return !is_binary || output_path(invocation) || !isatty(STDOUT_FILENO) ||
           fail(error, _("a terminal cannot show this format; name a file with -o"));
}

bool read_format(const Invocation *invocation, Format *format, Error *error)
{
    return find_format(invocation, format, error) && suits_output(invocation, *format, error);
}

bool read_chart_format(const Invocation *invocation, Format *format, Error *error)
{
    const char *given = invocation->options[OPTION_FORMAT];
    *format = FORMAT_TEXT;
    if (given ? span_is(span_of(given), "csv")
              : span_is(path_ending(output_path(invocation)), ".csv"))
        return true;
    if (!find_format(invocation, format, error) || *format == FORMAT_HTML)
        return fail(error, _("a chart is written as .csv, .svg, .pdf, .png or .tex; for a web "
                             "page, export a scene that has mode=chart"));
    return suits_output(invocation, *format, error);
}

Palette chosen_palette(const Invocation *invocation)
{
    const Theme theme = invocation->options[OPTION_THEME] ? invocation->look.theme : THEME_AUTO;
    return theme == THEME_DARK ? PALETTE_DARK : theme == THEME_MONO ? PALETTE_GREY : PALETTE_LIGHT;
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
