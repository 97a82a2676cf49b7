/* It needs no more of TeX Live than LaTeX, TikZ and the Latin Modern fonts. */
#include "ui/print/paper/paper.h"

#include <math.h>

#include "ui/canvas/ascii.h"

static const char *command_for(Rune rune)
{
    static const struct {
        Rune rune;
        const char *command;
    } commands[] = {
        {'#', "\\#"},
        {'$', "\\$"},
        {'%', "\\%"},
        {'&', "\\&"},
        {'_', "\\_"},
        {'{', "\\{"},
        {'}', "\\}"},
        {'\\', "\\textbackslash{}"},
        {'~', "\\textasciitilde{}"},
        {'^', "\\textasciicircum{}"},
        {'<', "\\textless{}"},
        {'>', "\\textgreater{}"},
        {'"', "\\textquotedbl{}"},
        {'`', "\\textasciigrave{}"},
        {'[', "{[}"},
        {']', "{]}"},
        {U'\u00A0', "~"},
        {U'≈', "$\\approx$"},
        {U'⊕', "$\\oplus$"},
        {U'α', "$\\alpha$"},
        {U'β', "$\\beta$"},
        {U'∞', "$\\infty$"},
        {U'≤', "$\\leq$"},
        {U'≥', "$\\geq$"},
        {U'≠', "$\\neq$"},
        {U'−', "$-$"},
        {U'←', "$\\leftarrow$"},
        {U'→', "$\\rightarrow$"},
        {U'↑', "$\\uparrow$"},
        {U'↓', "$\\downarrow$"},
        {U'⌈', "$\\lceil$"},
        {U'⌉', "$\\rceil$"},
        {U'⌊', "$\\lfloor$"},
        {U'⌋', "$\\rfloor$"},
        {U'′', "$'$"},
        {U'✗', "$\\times$"},
        {U'★', "$\\star$"},
        {U'✓', "$\\surd$"},
        {U'√', "$\\surd$"},
        {U'●', "$\\bullet$"},
        {U'△', "$\\bigtriangleup$"},
        {U'▽', "$\\bigtriangledown$"},
    };
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (commands[i].rune == rune)
            return commands[i].command;
    return NULL;
}

/* What pdflatex can set in the T1 encoding: nearly all that Europe writes in Latin letters. */
static bool is_known_to_pdflatex(Rune rune)
{
    for (const Rune *lacking = U"ĦħĸĿŀŉŦŧſ"; *lacking; lacking++)
        if (rune == *lacking)
            return false;
    for (const Rune *known = U"–—‘’“”„…‹›•€ȘșȚț"; *known; known++)
        if (rune == *known)
            return true;
    return rune < 0x180;
}

void tex_add_text(Tex *tex, const char *text)
{
    for (const char *whole = text; *text;) {
        const char *start = text;
        const Rune rune = utf8_next(&text);
        const bool is_in_word =
            ascii_next(whole, &(const char *){start}) != rune; /* the α of Αθήνα */
        const char *command = is_in_word ? NULL : command_for(rune);
        if (command)
            text_add(&tex->body, "%s", command);
        else
            text_add_rune(&tex->body, rune_is_control(rune) ? ' ' : rune);
        if (*text == *start && strchr("-,'", *start)) /* two of these would make another sign */
            text_add(&tex->body, "\\kern0pt ");
        tex->needs_unicode |= !command && !is_known_to_pdflatex(rune);
    }
}

static void add_point(Tex *tex, Vector point)
{
    text_add(&tex->body, "(%s,%s)", coordinate(point.x).text, coordinate(point.y).text);
}

/* A pixel is three quarters of a point. */
static double in_points(double pixels, double scale)
{
    return 0.75 * pixels * scale;
}

static void add_label(Tex *tex, const Element *element, double scale)
{
    static const char *const anchors[] = {
        [ALIGN_MIDDLE] = "base", [ALIGN_START] = "base west", [ALIGN_END] = "base east"};
    text_add(&tex->body,
             "\\node[anchor=%s,text=tone%d,font=\\sffamily\\fontsize{%.2f}{0}\\selectfont%s] at ",
             anchors[element->alignment], (int)element->fill, in_points(element->size, scale),
             element->is_bold ? "\\bfseries" : "");
    add_point(tex, element->points[0]);
    text_add(&tex->body, " {");
    tex_add_text(tex, element->text);
    text_add(&tex->body, "};\n");
}

static void add_path(Tex *tex, const Element *element, double scale)
{
    const Vector *at = element->points;
    text_add(&tex->body, "\\path[line width=%.2fpt", in_points(element->width, scale));
    if (element->stroke)
        text_add(&tex->body, ",draw=tone%d%s", (int)element->stroke,
                 element->is_dashed ? ",densely dashed" : "");
    if (element->fill)
        text_add(&tex->body, ",fill=tone%d", (int)element->fill);
    if (element->kind == ELEMENT_BOX && element->radius > 0)
        text_add(&tex->body, ",rounded corners=%.2fpt",
                 in_points(
                     fmax(0, fmin(element->radius, fmin(at[1].x - at[0].x, at[1].y - at[0].y) / 2)),
                     scale));
    text_add(&tex->body, "] ");
    for (size_t i = 0; i < element->count; i++) {
        text_add(&tex->body, "%s",
                 i == 0                         ? ""
                 : element->kind == ELEMENT_BOX ? " rectangle "
                                                : " -- ");
        add_point(tex, at[i]);
    }
    text_add(&tex->body, element->kind == ELEMENT_POLYGON ? " -- cycle;\n" : ";\n");
}

void tex_add_picture(Tex *tex, const Leaf *leaf, double scale)
{
    const Sketch *sketch = &leaf->sketch;
    bool is_used[TONE_COUNT] = {[TONE_PAPER] = tex->palette == PALETTE_DARK};
    for (size_t i = 0; i < sketch->count; i++)
        is_used[sketch->elements[i].fill] = is_used[sketch->elements[i].stroke] = true;
    text_add(&tex->body, "\\begin{tikzpicture}[x=%.4fpt,y=-%.4fpt,inner sep=0pt,line join=round]\n",
             in_points(1, scale), in_points(1, scale));
    for (Tone tone = TONE_PAPER; tone < TONE_COUNT; tone++)
        if (is_used[tone])
            text_add(&tex->body, "\\definecolor{tone%d}{HTML}{%06" PRIX32 "}\n", (int)tone,
                     palette_colour(tex->palette, tone));
    text_add(&tex->body, "\\path[use as bounding box%s] (0,0) rectangle ",
             tex->palette == PALETTE_DARK ? label(",fill=tone%d", TONE_PAPER).text : "");
    add_point(tex, leaf->size);
    text_add(&tex->body, ";\n");
    for (size_t i = 0; i < sketch->count; i++)
        (sketch->elements[i].kind == ELEMENT_TEXT ? add_label : add_path)(tex, &sketch->elements[i],
                                                                          scale);
    text_add(&tex->body, "\\end{tikzpicture}%%\n");
}

const char *tex_finish(const Tex *tex, const char *opening)
{
    Text file = text_new(tex->body.arena);
    if (tex->needs_unicode)
        text_add(
            &file,
            "%% The script of this text needs LuaLaTeX, and the font DejaVu Sans.\n%s\n"
            "\\usepackage{fontspec}\n\\setsansfont{DejaVu Sans}\n\\setmonofont{DejaVu Sans Mono}\n",
            opening);
    else
        text_add(
            &file,
            "%s\n\\usepackage[T1]{fontenc}\n\\usepackage[utf8]{inputenc}\n\\usepackage{lmodern}\n",
            opening);
    text_add(
        &file,
        "\\usepackage{tikz}\n\\renewcommand{\\familydefault}{\\sfdefault}\n\\begin{document}\n");
    text_add_bytes(&file, tex->body.chars, tex->body.length);
    text_add(&file, "\\end{document}\n");
    return file.chars;
}
