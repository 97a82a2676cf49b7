/* algostep export */
#include "base/language.h"
#include "ui/commands/formats.h"
#include "ui/print/paper/slides.h"
#include "ui/print/web/web.h"
#include "ui/screens/app/app.h"

enum { LARGEST_SIDE = 500 };

typedef struct {
    Format format;
    bool is_bare, has_range;
    StepRange range;
    Document document;
    Progress *progress;
} Export;

static bool read_size(const char *text, Size *size, Error *error)
{
    const char *cross = strpbrk(text, "xX");
    int64_t width;
    int64_t height;
    if (!cross)
        return fail(error, _("--size must be like 80x24, not %s"), span_quote(span_of(text)).text);
    if (!read_number(span_between(text, cross), NULL, (Range){LEAST_WIDTH, LARGEST_SIDE}, &width,
                     error) ||
        !read_number(span_of(cross + 1), NULL, (Range){LEAST_HEIGHT, LARGEST_SIDE}, &height, error))
        return fail(error, _("--size must be from %dx%d to %dx%d, not %s"), LEAST_WIDTH,
                    LEAST_HEIGHT, LARGEST_SIDE, LARGEST_SIDE, span_quote(span_of(text)).text);
    *size = (Size){(int)width, (int)height};
    return true;
}

static bool read_range(const char *one, const char *several, Export *export, Error *error)
{
    StepRange *range = &export->range;
    export->has_range = one || several;
    if (one && several)
        return fail(error, _("--step and --steps exclude each other; keep one of them"));
    if (several)
        return read_step_range(span_of(several), "--steps", range, error);
    if (one && !read_step(span_of(one), "--step", &range->first, error))
        return false;
    range->last = range->first;
    return true;
}

static bool read_options(const Invocation *invocation, Export *export, Error *error)
{
    const char *const *given = invocation->options;
    if (!read_format(invocation, &export->format, error))
        return false;

    export->is_bare = given[OPTION_FIGURE] != NULL;
    if (export->is_bare && export->format == FORMAT_TEXT && !given[OPTION_FORMAT] &&
        !output_path(invocation))
        export->format = FORMAT_SVG;
    if (export->is_bare && (export->format == FORMAT_TEXT || export->format == FORMAT_HTML))
        return fail(error, _("--figure makes SVG, PDF, PNG or TikZ; name a file that ends in .svg, "
                             ".pdf, .png or .tex"));

    /* The locale and NO_COLOR describe this terminal, and a file is read elsewhere. */
    const bool is_file = output_path(invocation) || export->format != FORMAT_TEXT;
    const char *slash = strrchr(invocation->request.what, '/');
    export->document = (Document){
        .name = slash ? slash + 1 : invocation->request.what,
        .size = {80, 24},
        .theme = given[OPTION_THEME] ? invocation->look.theme : THEME_AUTO,
        .is_ascii = is_file ? given[OPTION_ASCII] != NULL : invocation->look.is_ascii,
    };
    return (!given[OPTION_SIZE] || read_size(given[OPTION_SIZE], &export->document.size, error)) &&
           read_range(given[OPTION_STEP], given[OPTION_STEPS], export, error);
}

static bool holds_one_picture(const Export *export)
{
    return export->format == FORMAT_SVG || export->format == FORMAT_PNG;
}

/* Its steps would give the answer away. Only the page can ask questions. */
static bool is_for_the_class(const Export *export, const Scene *scene)
{
    return export->document.is_deck &&
           (scene->mode == MODE_PLAY ||
            (scene->mode == MODE_TEST && export->format != FORMAT_HTML));
}

static bool choose_chapter(Export *export, const Scene *scene, Arena *arena, Chapter *chapter,
                           Error *error)
{
    const StepRange opening = {scene->step, scene->step};
    const StepRange *range = export->has_range ? &export->range
                             : holds_one_picture(export) || is_for_the_class(export, scene)
                                 ? &opening
                                 : NULL;
    chapter->own = (Selection){scene, .progress = export->progress, .language = scene->language};
    chapter->own.wants_opening = export->document.is_deck;
    chapter->own.wants_questions =
        export->format == FORMAT_HTML && scene->mode == MODE_TEST && !range && !scene->comparison;
    if (!selection_choose(&chapter->own, range, arena, error))
        return false;
    Step last = chapter->own.last;
    if (scene->comparison && export->format == FORMAT_HTML) {
        chapter->rival = (Selection){&scene->comparison->rival, .progress = export->progress,
                                     .language = scene->language};
        if (!selection_choose(&chapter->rival, range, arena, error))
            return false;
        last = max_int64(last, chapter->rival.last);
    }
    export->progress->total += chapter->own.count + chapter->rival.count;
    return scene->chart || export->range.first == STEP_LAST || export->range.first <= last ||
           fail(error, _("there is no step %" PRId64 "; the last is %" PRId64), export->range.first,
                last);
}

/* Figures, and a choice of steps, are of the scenes alone. */
static bool wants_text(const Export *export)
{
    return !holds_one_picture(export) && !export->is_bare && !export->has_range;
}

static void add_text_chapter(Document *document, Slide slide, Label place, Arena *arena)
{
    APPEND(arena, document->chapters, document->count, (Chapter){slide, .place = place});
}

/* Only the page can set two runs side by side; elsewhere the second follows the first. */
static bool add_second_run(Export *export, Chapter chapter, Arena *arena, Error *error)
{
    const Scene *first = chapter.own.scene;
    if (!first->comparison || !export->document.is_deck || export->format == FORMAT_HTML)
        return true;
    Scene *second = NEW(arena, Scene, 1);
    Text title = text_new(arena);
    text_add(&title, "%s", join_status(first->title, first->comparison->names[1].text).text);
    *second = first->comparison->rival;
    second->title = title.chars;
    second->stops = first->stops;
    second->mode = first->mode;
    second->language = first->language;
    chapter.slide.notes = "";
    if (!choose_chapter(export, second, arena, &chapter, error))
        return false;
    APPEND(arena, export->document.chapters, export->document.count, chapter);
    return true;
}

static bool choose_chapters(Export *export, const Lecture *lecture, Arena *arena, Error *error)
{
    Document *document = &export->document;
    if (lecture->title[0])
        document->name = lecture->title;
    document->is_deck = lecture->deck.count > 0 && wants_text(export);
    for (size_t i = 0; i < lecture_length(lecture); i++) {
        Chapter chapter = {.slide = lecture_slide(lecture, i)};
        Slide *slide = &chapter.slide;
        language_follow(slide->language);
        chapter.place = document->is_deck ? lecture_place(lecture, i) : (Label){""};
        slide->title = lecture_slide_title(lecture, i, arena);
        if (slide->scene == NO_SCENE) {
            if (document->is_deck)
                add_text_chapter(document, *slide, chapter.place, arena);
            continue;
        }
        const Scene *scene = &lecture->scenes[slide->scene];
        if (!choose_chapter(export, scene, arena, &chapter, error))
            return lecture->count > 1 &&
                   fail(error, _("scene %zu: %s"), slide->scene + 1, error->message);
        chapter.own.hides_note =
            wants_text(export) && export->format != FORMAT_HTML && note_is_long(scene->note);
        if (chapter.own.hides_note)
            add_text_chapter(document,
                             (Slide){NO_SCENE, slide->title,
                                     prose_of_text(slide->title, scene->note, arena), .notes = ""},
                             chapter.place, arena);
        APPEND(arena, document->chapters, document->count, chapter);
        if (!add_second_run(export, chapter, arena, error))
            return false;
    }
    return true;
}

static bool write_stream(const Document *document, Format format, const char *path, Arena *arena,
                         Error *error)
{
    SafeFile file;
    if (!output_open(&file, path, arena, error))
        return false;
    if (format != FORMAT_HTML) {
        write_screens(document, format == FORMAT_SVG, file.stream);
    } else if (!write_html(document, file.stream, error)) {
        output_abandon(&file);
        return false;
    }
    return output_close(&file, error);
}

/* A file for each step, named by its scene and its number if there are several. */
static bool write_pictures(const Invocation *invocation, const Export *export,
                           const Lecture *lecture, size_t index, Error *error)
{
    Arena *arena = invocation->arena;
    const Document *document = &export->document;
    const Selection *selection = &document->chapters[index].own;
    const bool is_screen = export->format == FORMAT_SVG && !export->is_bare;
    const Talk talk = is_screen ? (Talk){0} : talk_of(document, selection, arena);
    const Leaf *leaves = talk_leaves(&talk, export->is_bare, arena);
    for (size_t i = 0; i < selection->count; i++) {
        const Label scene = document->count > 1
                                ? label("-%0*zu", number_width((int64_t)document->count), index + 1)
                                : (Label){""};
        const Label step =
            selection->count > 1
                ? label("-%0*" PRId64, number_width(selection->steps[selection->count - 1]),
                        selection->steps[i])
                : (Label){""};
        const char *path = numbered_path(output_path(invocation),
                                         label("%s%s", scene.text, step.text).text, arena);
        Chapter chapter = {.own = *selection};
        Document screen = *document;
        chapter.own.steps += i;
        chapter.own.count = screen.count = 1;
        screen.chapters = &chapter;
        if (!spares_inputs(path, invocation, lecture->path, error) ||
            !(is_screen ? write_stream(&screen, FORMAT_SVG, path, arena, error)
                        : write_leaf(invocation, &leaves[i], export->format, path, error)))
            return false;
    }
    return true;
}

static bool write_slides(const Invocation *invocation, const Export *export, Error *error)
{
    const Document *document = &export->document;
    if (export->format == FORMAT_TEX)
        return write_bytes(invocation, output_path(invocation),
                           span_of(document_to_tex(document, export->is_bare,
                                                   chosen_palette(invocation), invocation->arena)),
                           error);
    const Leaves pages = document_leaves(document, export->is_bare, invocation->arena);
    return write_pdf(invocation, pages.items, pages.count, error);
}

static bool write_document(const Invocation *invocation, const Export *export,
                           const Lecture *lecture, Error *error)
{
    const char *path = output_path(invocation);
    size_t count = 0;
    for (size_t i = 0; i < export->document.count; i++)
        count += export->document.chapters[i].own.count +
                 (size_t)prose_pauses(export->document.chapters[i].slide.prose);
    if (export->format == FORMAT_TEXT || export->format == FORMAT_HTML)
        return write_stream(&export->document, export->format, path, invocation->arena, error);
    if (count > MOST_SLIDES)
        return fail(
            error,
            _("there are too many pictures: %s, and the limit is %s; choose some with --steps A-B "
              "or --scene N, or with stops=events"),
            label_grouped((int64_t)count).text, label_grouped(MOST_SLIDES).text);
    if (!holds_one_picture(export))
        return write_slides(invocation, export, error);
    if (count > 1 && !path)
        return fail(error, _("this format holds one step; choose it with --step N and --scene N, "
                             "or name a file with -o to get one for each"));
    for (size_t i = 0; i < lecture->count; i++)
        if (!write_pictures(invocation, export, lecture, i, error))
            return false;
    return true;
}

static bool run_export(const Invocation *invocation, Error *error)
{
    const char *path = output_path(invocation);
    Export export = {.progress = invocation->progress};
    Lecture lecture;
    Invocation loading = *invocation;
    if (!read_options(invocation, &export, error))
        return false;
    loading.request.may_lack_scenes = wants_text(&export) && !invocation->options[OPTION_SCENE];
    if (!invocation_load(&loading, true, &lecture, error) ||
        !invocation_choose_scene(invocation, &lecture, error) ||
        !spares_inputs(path, invocation, lecture.path, error) ||
        !choose_chapters(&export, &lecture, invocation->arena, error))
        return false;
    Text misfits = text_new(invocation->arena);
    if (export.format == FORMAT_TEXT && export.document.is_deck)
        name_misfits(&lecture, export.document.size, export.document.is_ascii, &misfits);
    invocation_warn(invocation, misfits.chars);
    if (!path)
        progress_give_way(export.progress);
    return write_document(invocation, &export, &lecture, error);
}

const Command export_command = {
    .name = "export",
    .arguments = N_("WHAT [KEY=VALUE...]"),
    .help = N_("write figures, slides or a web page"),
    .options = TAKES(OPTION_STEP) | TAKES(OPTION_STEPS) | TAKES(OPTION_SCENE) |
               TAKES(OPTION_FIGURE) | TAKES(OPTION_FORMAT) | TAKES(OPTION_SIZE) |
               TAKES(OPTION_OUTPUT),
    .needs_what = true,
    .run = run_export,
};
