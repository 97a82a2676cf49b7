/* What the speaker reads beside the projector: the notes of this slide, and what comes next. */
#include "ui/screens/stage/stage.h"

#include "base/language.h"

static void add_paragraph(Text *text, const char *words)
{
    if (words[0])
        text_add(text, "\n%s\n", words);
}

static void add_what_follows(const Stage *stage, const Slide *slide, Text *text)
{
    const Lecture *lecture = &stage->lecture;
    text_add(text, "\n");
    if (stage->text.pauses < prose_pauses(slide->prose)) {
        text_add(text, "%s\n%s\n\n", _("Next on this slide:"),
                 prose_after_pause(slide->prose, stage->text.pauses + 1, text->arena));
    }
    if (stage->slide + 1 < lecture_length(lecture))
        text_add(text, _("Next slide: %s"),
                 lecture_slide_title(lecture, stage->slide + 1, text->arena));
    else
        text_add(text, _("This is the last slide."));
    text_add(text, "\n");
}

void stage_brief_speaker(const Stage *stage)
{
    const Speaker speaker = stage->app->speaker;
    if (!speaker.tell || !stage->is_outermost)
        return;
    Arena arena = {0};
    Text text = text_new(&arena);
    const Lecture *lecture = &stage->lecture;
    const Slide slide = lecture_slide(lecture, stage->slide);
    text_add(&text, _("Slide %zu of %zu: %s"), stage->slide + 1, lecture_length(lecture),
             lecture_slide_title(lecture, stage->slide, &arena));
    text_add(&text, "\n");
    add_paragraph(&text, slide.notes);
    if (slide.scene != NO_SCENE) {
        const Scene *scene = &lecture->scenes[slide.scene];
        add_paragraph(&text, scene->note);
        text_add(&text, "%s", scene->saying_count > 0 ? "\n" : "");
        for (size_t i = 0; i < scene->saying_count; i++) {
            text_add(&text, _("At step %" PRId64 ": %s"), scene->sayings[i].step,
                     scene->sayings[i].words);
            text_add(&text, "\n");
        }
    }
    add_what_follows(stage, &slide, &text);
    speaker.tell(speaker.context, text.chars);
    arena_free(&arena);
}
