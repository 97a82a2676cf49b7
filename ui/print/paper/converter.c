/* PNG and PDF, which rsvg-convert makes of SVG. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/language.h"
#include "base/tool.h"
#include "ui/print/paper/paper.h"

enum { MOST_SECONDS = 600, MOST_MEGABYTES = 200, LONGEST_PNG_SIDE = 8000 };

static Tool converter(const char *const *arguments)
{
    return (Tool){"librsvg2-bin", arguments, MOST_SECONDS, MOST_MEGABYTES};
}

bool leaf_to_png(const Leaf *leaf, Palette palette, Poll poll, Arena *arena, Span *png,
                 Error *error)
{
    /* Twice the size stays sharp on a projector. */
    const Label zoom =
        label("--zoom=%.3f", fmin(2, LONGEST_PNG_SIDE / fmax(leaf->size.x, leaf->size.y)));
    const Tool tool =
        converter((const char *const[]){"rsvg-convert", "--format=png", zoom.text, NULL});
    Text svg = text_new(arena);
    leaf_to_svg(leaf, palette, &svg);
    return tool_run(&tool, (Span){svg.chars, svg.length}, poll, arena, png, error);
}

static bool write_page(const Leaf *leaf, Palette palette, const char *path, Error *error)
{
    Arena scratch = {0};
    Text svg = text_new(&scratch);
    leaf_to_svg(leaf, palette, &svg);
    FILE *file = fopen(path, "w");
    const bool is_written = file && fputs(svg.chars, file) != EOF;
    const bool ok =
        (file && fclose(file) == 0 && is_written) || fail_system(error, _("cannot write %s"), path);
    arena_free(&scratch);
    return ok;
}

/* It takes several pages only as several files. */
bool leaves_to_pdf(const Leaf *leaves, size_t count, Palette palette, Poll poll, Arena *arena,
                   Span *pdf, Error *error)
{
    const char *place = getenv("TMPDIR");
    Text folder = text_new(arena);
    text_add(&folder, "%s/algostep-XXXXXX", place && place[0] == '/' ? place : "/tmp");
    if (!mkdtemp(folder.chars))
        return fail_system(error, _("cannot write %s"), folder.chars);

    const char **arguments = NEW(arena, const char *, count + 3);
    const char **pages = arguments + 2;
    arguments[0] = "rsvg-convert";
    arguments[1] = "--format=pdf";
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        Text path = text_new(arena);
        text_add(&path, "%s/%zu.svg", folder.chars, i);
        pages[i] = path.chars;
        ok = write_page(&leaves[i], palette, path.chars, error);
    }
    const Tool tool = converter(arguments);
    ok = ok && tool_run(&tool, span_of(""), poll, arena, pdf, error);
    for (const char **page = pages; *page; page++)
        unlink(*page);
    rmdir(folder.chars);
    return ok;
}
