#include "tests/program/pdf.h"

bool has_pdf_tools(void)
{
    return has_program("rsvg-convert") && has_program("pdftotext");
}

bool has_tex(void)
{
    const Transcript run =
        shell_run("kpsewhich tikz.sty beamer.cls lmodern.sty && command -v pdflatex");
    return has_program("pdftotext") &&
           machine_has(run.status == 0, "TeX Live with TikZ and Beamer");
}

bool has_lualatex(void)
{
    const Transcript run =
        shell_run("kpsewhich luaotfload.sty fontspec.sty && fc-list | grep DejaVuSans");
    return has_tex() && machine_has(run.status == 0, "LuaLaTeX with DejaVu Sans");
}

const char *pages_of(const char *pdf)
{
    return shell_output(format("pdfinfo %s | sed -n 's/^Pages: *//p'", pdf));
}
