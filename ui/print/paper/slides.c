#include "ui/print/paper/slides.h"

#include <math.h>

#include "base/language.h"
#include "ui/print/painters/painters.h"

enum {
    FIGURE_WIDTH = 1100,
    LEAST_TEXT_WIDTH = 640,
    MARGIN = 24,
    TITLE_HEIGHT = 40,
    NARRATION_SIZE = 17
};

/* The room in a Beamer frame of 16:9, in pixels. TeX reads a whole frame again for each overlay. */
enum {
    FRAME_WIDTH = 528,
    FRAME_HEIGHT = 280,
    HEIGHT_ABOVE_WORDS = 215,
    BARE_FRAME_HEIGHT = 310,
    MOST_OVERLAYS = 40
};

/* TeX knows no length beyond 16,383 points. */
enum { LONGEST_TEX_SIDE = 16000 };

typedef struct {
    const Document *document;
    const void *layout;
    Talk *talk;
    Arena *arena;
} TalkDraft;

static bool add_slide(void *context, Page *page)
{
    TalkDraft *draft = context;
    Arena scratch = {0};
    Figure figure = {.arena = &scratch};
    if (page->survey)
        survey_depict(page->survey, &figure);
    else
        page->scene->illustrator->depict(page->moment, draft->layout, &figure);
    Sketch sketch = paint_figure(&figure, FIGURE_WIDTH, SKETCH_STEP, &scratch);
    sketch.arena = draft->arena; /* for the copy that the leaf makes */
    Text words = text_new(draft->arena);
    if (page->shows_note && page->scene->note[0])
        text_add(&words, "%s\n", document_prose(draft->document, page->scene->note, &scratch));
    text_say(&words, "%s", document_narration(draft->document, page, &scratch));
    draft->talk->slides[draft->talk->count++] =
        (Overlay){leaf_around(&sketch, draft->talk->title), words.chars, page->moment->step};
    arena_free(&scratch);
    return true;
}

static void centre_across(Leaf *leaf, Vector size)
{
    for (size_t i = 0; i < leaf->sketch.count; i++)
        for (size_t k = 0; k < leaf->sketch.elements[i].count; k++)
            leaf->sketch.elements[i].points[k].x += (size.x - leaf->size.x) / 2;
    leaf->size = size;
    leaf->sketch.bounds = (Bounds){0, 0, size.x, size.y};
}

Talk talk_of(const Document *document, const Selection *selection, Arena *arena)
{
    const Scene *scene = selection->scene;
    language_follow(selection->language);
    Talk talk = {document_scene_title(document, scene, arena),
                 NEW(arena, Overlay, selection->count), 0};
    TalkDraft draft = {document, illustrator_arrange(scene->illustrator, scene->input, arena),
                       &talk, arena};
    selection_visit(selection, add_slide, &draft);
    Vector size = {0};
    for (size_t i = 0; i < talk.count; i++)
        size = (Vector){fmax(size.x, talk.slides[i].figure.size.x),
                        fmax(size.y, talk.slides[i].figure.size.y)};
    for (size_t i = 0; i < talk.count; i++)
        centre_across(&talk.slides[i].figure, size);
    return talk;
}

static Leaf with_words(const Talk *talk, const Overlay *slide, Arena *arena)
{
    const double width = fmax(LEAST_TEXT_WIDTH, slide->figure.size.x);
    Sketch sketch = sketch_new(SKETCH_STEP, arena);
    double y = sketch_paragraph(&sketch, (Vector){MARGIN, MARGIN}, width, talk->title,
                                (Lettering){LARGE_TEXT, TONE_INK, true, ALIGN_START});
    y = fmax(y, MARGIN + TITLE_HEIGHT);
    sketch_place(&sketch, &slide->figure.sketch,
                 (Vector){MARGIN + (width - slide->figure.size.x) / 2, y}, 1);
    y = sketch_paragraph(&sketch, (Vector){MARGIN, y + slide->figure.size.y + 14}, width,
                         slide->narration,
                         (Lettering){NARRATION_SIZE, TONE_INK, false, ALIGN_START});
    return (Leaf){sketch, {width + 2 * MARGIN, ceil(y) + MARGIN}, talk->title};
}

Leaf *talk_leaves(const Talk *talk, bool is_bare, Arena *arena)
{
    Leaf *leaves = NEW(arena, Leaf, talk->count);
    double height = 0;
    for (size_t i = 0; i < talk->count; i++) {
        leaves[i] = is_bare ? talk->slides[i].figure : with_words(talk, &talk->slides[i], arena);
        height = fmax(height, leaves[i].size.y);
    }
    for (size_t i = 0; i < talk->count; i++)
        leaves[i].size.y = height;
    return leaves;
}

/* So that a projector does not zoom from one page to the next. */
static Leaf fitted_to_slide(const Leaf *leaf, Arena *arena)
{
    const double scale = fmin(SLIDE_WIDTH / leaf->size.x, SLIDE_HEIGHT / leaf->size.y);
    Sketch whole = leaf->sketch;
    whole.bounds = (Bounds){0, 0, leaf->size.x, leaf->size.y};
    Leaf fitted = {sketch_new(SKETCH_STEP, arena), {SLIDE_WIDTH, SLIDE_HEIGHT}, leaf->title};
    sketch_place(&fitted.sketch, &whole, (Vector){(SLIDE_WIDTH - scale * leaf->size.x) / 2, 0},
                 scale);
    return fitted;
}

Leaves document_leaves(const Document *document, bool is_bare, Arena *arena)
{
    Leaves leaves = {0};
    for (const Chapter *chapter = document->chapters;
         chapter < document->chapters + document->count; chapter++) {
        if (!chapter->own.scene) {
            add_text_leaves(document, chapter->slide.prose, &leaves, arena);
            continue;
        }
        const Talk talk = talk_of(document, &chapter->own, arena);
        const Leaf *own = talk_leaves(&talk, is_bare, arena);
        for (size_t i = 0; i < talk.count; i++)
            APPEND(arena, leaves.items, leaves.count,
                   document->is_deck ? fitted_to_slide(&own[i], arena) : own[i]);
    }
    return leaves;
}

static double fitting_scale(Vector size, Vector room)
{
    return fmin(1, fmin(room.x / size.x, room.y / size.y));
}

/* The narration goes under a wide figure, and beside a tall one. */
static void add_frame(Tex *tex, const Talk *talk, size_t first, size_t count, bool is_bare)
{
    const Vector size = talk->slides[first].figure.size;
    const double above = fitting_scale(
        size, (Vector){FRAME_WIDTH, is_bare ? BARE_FRAME_HEIGHT : HEIGHT_ABOVE_WORDS});
    const double beside =
        is_bare ? 0 : fitting_scale(size, (Vector){0.7 * FRAME_WIDTH, FRAME_HEIGHT});
    text_add(&tex->body, "\\begin{frame}[%s]\n", is_bare ? "plain" : "t");
    if (!is_bare) {
        text_add(&tex->body, "\\frametitle{");
        tex_add_text(tex, talk->title);
        text_add(&tex->body, "}\n");
    }
    for (size_t i = 0; i < count; i++) {
        text_add(&tex->body, "\\only<%zu>{\\begin{minipage}{%s\\linewidth}\\centering\n", i + 1,
                 beside > above ? "0.71" : "");
        tex_add_picture(tex, &talk->slides[first + i].figure, fmax(above, beside));
        text_add(&tex->body,
                 "\\end{minipage}%s\\begin{minipage}{%s\\linewidth}\\raggedright\\small\n",
                 beside > above ? "\\hfill" : "\\par\\medskip", beside > above ? "0.27" : "");
        for (const char *at = is_bare ? "" : talk->slides[first + i].narration; *at;
             at += *at == '\n') {
            const Span line = {at, strcspn(at, "\n")};
            tex_add_text(tex, span_copy(tex->body.arena, line));
            at += line.length;
            text_add(&tex->body, "%s", *at ? "\\par\n" : "");
        }
        text_add(&tex->body, "\n\\end{minipage}}%%\n");
    }
    text_add(&tex->body, "\\end{frame}\n");
}

static void add_frames(Tex *tex, const Document *document, const Chapter *chapter, bool is_bare)
{
    if (!chapter->own.scene) {
        add_text_frame(tex, chapter->slide.prose, chapter->slide.notes);
        return;
    }
    const Talk talk = talk_of(document, &chapter->own, tex->body.arena);
    for (size_t first = 0; first < talk.count; first += MOST_OVERLAYS)
        add_frame(tex, &talk, first, min_size(MOST_OVERLAYS, talk.count - first), is_bare);
    add_speakers_note(tex, chapter->slide.notes);
}

const char *document_to_tex(const Document *document, bool is_bare, Palette palette, Arena *arena)
{
    Tex tex = {text_new(arena), palette, false};
    if (document->count > 1 || document->chapters->own.count != 1 || document->is_deck) {
        for (size_t i = 0; i < document->count; i++)
            add_frames(&tex, document, &document->chapters[i], is_bare);
        return tex_finish(
            &tex,
            "\\documentclass[aspectratio=169]{beamer}\n\\setbeamertemplate{navigation symbols}{}");
    }
    const Talk talk = talk_of(document, &document->chapters->own, arena);
    const Leaf *leaf = talk_leaves(&talk, is_bare, arena);
    const double scale = fmin(1, LONGEST_TEX_SIDE / fmax(leaf->size.x, leaf->size.y));
    text_add(&tex.body, "\\noindent\n");
    tex_add_picture(&tex, leaf, scale);
    return tex_finish(&tex, label("\\documentclass{article}\n\\usepackage[papersize={%.0fpt,%.0fpt}"
                                  ",margin=0pt]{geometry}\n\\pagestyle{empty}",
                                  0.75 * scale * leaf->size.x + 1, 0.75 * scale * leaf->size.y + 1)
                                .text);
}
