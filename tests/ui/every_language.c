/* Every lesson, scenario and lecture, in every language, on a projector. */
#include <string.h>

#include "activity/exam.h"
#include "activity/marking.h"
#include "lessons/registry.h"
#include "scene/bundle.h"
#include "tests/support/languages.h"
#include "tests/support/quizzes.h"
#include "tests/ui/proofreading.h"
#include "ui/canvas/writing.h"
#include "ui/screens/stage/stage.h"

enum { NARRATED_STEPS = 300, DRAWN_STEPS = 8, QUESTIONS = 40, ANSWERS = 3, MOVES = 6, LINE = 78 };

typedef struct {
    const char *name;
    Faults faults;
    Names names; /* the Latin words that a Greek screen may have; none in other languages */
} Review;

static Review begin_review(size_t index, const char *name)
{
    speak(languages[index % language_count()]);
    return (Review){name, .faults = {.report = text_new(&test_arena)}};
}

static void end_review(const Review *review)
{
    REQUIRE(review->faults.report.length == 0, "in the language %s:%.8000s", language_code(),
            review->faults.report.chars);
}

/* Of three small letters or more. */
static bool next_latin_word(const char **at, Span *word)
{
    for (; **at; ++*at) {
        const char *start = *at;
        while (**at >= 'a' && **at <= 'z')
            ++*at;
        *word = (Span){start, (size_t)(*at - start)};
        if (word->length >= 3 || !**at)
            return word->length >= 3;
    }
    return false;
}

/* Greek shows at a glance what was never marked for translation. */
static void allow_names(Review *review, const Lecture *lecture)
{
    if (strcmp(language_code(), "el") != 0)
        return;
    Text names = text_new(&test_arena);
    text_add(&names,
             "algostep Left Right Home Enter Backspace Tab Shift Space Ctrl seed count height %s",
             review->name);
    bool is_translation = false;
    for (const char *at = read_source_file("src/po/el.po"); *at; at++) {
        const char *line = at;
        while (at[1] && *at != '\n')
            at++;
        is_translation = *line == '"' ? is_translation : strncmp(line, "msgstr", 6) == 0;
        text_add_bytes(&names, line, is_translation ? (size_t)(at - line) : 0);
    }
    for (size_t i = 0; i < lesson_count; i++) {
        text_say(&names, "%s", lessons[i]->name);
        for (const Key *key = lessons[i]->keys; key->name; key++) {
            text_say(&names, "%s %s", key->name, key->example ? key->example : "");
            for (const char *const *choice = key->choices; choice && *choice; choice++)
                text_say(&names, "%s", *choice);
        }
    }
    for (const Scene *scene = lecture->scenes; scene < lecture->scenes + lecture->count; scene++)
        for (size_t i = 0; i < scene->keys.count; i++)
            text_say(&names, "%.2000s", scene->keys.items[i].value);
    for (size_t i = 0; i < lecture->deck.count; i++) {
        const Prose prose = lecture->deck.slides[i].prose;
        for (size_t k = 0; k < prose.count; k++)
            if (strcmp(prose.blocks[k].language, "c") == 0)
                text_say(&names, "%s", phrases_plain(*prose.blocks[k].cells, &test_arena));
    }
    const char *at = names.chars;
    for (Span word; next_latin_word(&at, &word);)
        names_add(&review->names, &test_arena, word);
}

static void find_english(Review *review, const char *text, const char *place)
{
    for (Span word; review->names.count > 0 && next_latin_word(&text, &word);) {
        const size_t known = review->names.count;
        if (names_add(&review->names, &test_arena, word) == known)
            fault_add(&review->faults, "English", span_copy(&test_arena, word), place);
    }
}

static void check_lines(Review *review, const char *kind, const char *text, int most,
                        const char *place)
{
    Arena arena = {0};
    const Area line = canvas_area(canvas_new(&arena, (Size){LINE, 1}, false));
    if (paragraph_height(line, text) > most)
        fault_add(&review->faults, format("%s of over %d lines", kind, most), text, place);
    find_english(review, text, place);
    arena_free(&arena);
}

static void look(Review *review, Screenplay *play, const char *keys, const char *place)
{
    Arena scratch = {0};
    play_keys(play, keys);
    place = format("%s %s", review->name, place);
    find_english(review, proofread(play, place, &review->faults, &scratch), place);
    arena_free(&scratch);
}

typedef struct {
    Review *review;
    const Scene *scene;
    Step firsts[32]; /* of each kind of step */
} Listening;

static bool hear_step(void *context, const Moment *moment)
{
    Listening *listening = context;
    Arena arena = {0};
    Text text = text_new(&arena);
    scene_narrate(listening->scene, moment, &text);
    check_lines(listening->review, "narration", text.chars, 2,
                label("%s --step %" PRId64, listening->review->name, moment->step).text);
    arena_free(&arena);
    if (listening->firsts[moment->kind] == 0)
        listening->firsts[moment->kind] = moment->step;
    return moment->step < NARRATED_STEPS;
}

static void look_at_step(Review *review, Screenplay *play, Step step)
{
    Stage *stage = play->app.screens[0].state;
    stage_seek(stage, step);
    const Moment *moment = player_moment(&stage->runs[0].player);
    hear_step(&(Listening){review, stage->runs[0].scene, {0}}, moment);
    look(review, play, "", format("--step %" PRId64, moment->step));
}

static void look_at_steps(Review *review, Screenplay *play, const Scene *scene)
{
    Listening listening = {review, scene, {0}};
    const Outcome outcome = trace_run(scene->lesson->run, scene->input, &test_arena,
                                      (Watcher){.see = hear_step, .context = &listening});
    for (size_t kind = 0; kind < COUNT_OF(listening.firsts); kind++)
        if (kind == 0 || listening.firsts[kind] > 0)
            look_at_step(review, play, listening.firsts[kind]);
    for (Step i = 1; i <= DRAWN_STEPS; i++)
        look_at_step(review, play, outcome.last.step * i / DRAWN_STEPS);
    if (strstr(review->name, "-") == NULL || outcome.end == PASS_FINISHED)
        look_at_step(review, play, STEP_LAST);
}

static void check_answer(Review *review, const Scene *scene, const Question *question, int lines)
{
    check_lines(review, "question", question->words.chars, lines, review->name);
    check_lines(review, "reason", question->reason.chars, 3, review->name);
    for (size_t i = 0; i < question->mistake_count; i++)
        find_english(review, question->mistakes[i].words, review->name);
    if (mark_answer(question, format("%s ", question->answer.text), &scene->keys, &test_arena)
            .grade != GRADE_RIGHT)
        fault_add(&review->faults, "its own answer is not right", question->answer.text,
                  review->name);
}

static void check_questions(Review *review, const Scene *scene)
{
    size_t count;
    const Question *questions = step_questions(scene, QUESTIONS, &count);
    for (size_t i = 0; i < count; i++)
        check_answer(review, scene, &questions[i], 2);
}

/* What no bundled scenario shows. */
static const char *const more_samples[] = {"connect search=mcts moves=4 playouts=30",
                                           "connect search=table", "tictactoe search=deepening",
                                           "sudoku search=plain grid=..../..3./.4../...1"};

TEST_EACH(the_steps_of_every_scene_fit,
          (sample_count() + COUNT_OF(more_samples)) * language_count())
{
    const size_t sample = index / language_count();
    Review review =
        begin_review(index, sample < sample_count() ? sample_name(sample)
                                                    : more_samples[sample - sample_count()]);
    const Lecture *lecture = open_lecture(review.name);
    Screenplay *play = play_lecture(lecture, PROJECTOR);
    allow_names(&review, lecture);
    if (play->app.notice[0])
        fault_add(&review.faults, "warning", play->app.notice, review.name);
    look(&review, play, "", "as it opens");
    const Stage *stage = play->app.screens[0].state;
    for (int clicks = 1; lecture->deck.count > 0 && stage->slide + 1 < lecture->deck.count;
         clicks++) {
        look(&review, play, "PageDown", format("after %d PageDown", clicks));
        if (stage->runs[0].scene && !stage->runs[0].scene->chart)
            hear_step(&(Listening){&review, stage->runs[0].scene, {0}},
                      player_moment(&stage->runs[0].player));
    }
    if (lecture->deck.count == 0 && !lecture->scenes->chart) {
        while (play->app.depth > 1)
            app_pop(&play->app);
        look_at_steps(&review, play, lecture->scenes);
        check_questions(&review, lecture->scenes);
    }
    app_close(&play->app);
    end_review(&review);
}

static void look_at_modes(Review *review, Screenplay *play, const Lesson *lesson)
{
    look(review, play, "Right*3 w", "why");
    for (int i = 0; i < MOVES; i++)
        look(review, play, i % 2 == 0 ? "Right" : "Down", "why");
    look(review, play, "Esc e", "editor");
    look(review, play, "Esc c Enter End", "comparison");
    look(review, play, "Esc Home ?", "help");
    look(review, play, "Space", "help");
    look(review, play, "End", "help");
    look(review, play, "Esc t", "test");
    for (int i = 0; i < 2 * ANSWERS; i++)
        look(review, play, "PageDown", "test");
    while (play->app.depth > 1)
        app_pop(&play->app);
    look(review, play, "p", "play");
    if (lesson->game && lesson->game->sides[1])
        look(review, play, "Enter", "play");
    for (int i = 0; i < 2 * MOVES && play->app.depth > 1; i++)
        look(review, play, i % 2 == 0 ? "!" : "Enter", "play");
}

static void check_widths(Review *review, const Scene *scene)
{
    const Lesson *lesson = scene->lesson;
    for (const CodeLine *line = lesson->listing(scene->input).pseudocode; line->text; line++)
        if (text_columns(_(line->text)) > PSEUDOCODE_MAX_WIDTH)
            fault_add(&review->faults, "pseudocode of over 37 columns", _(line->text),
                      review->name);
    for (const LegendEntry *entry = picture_legend(lesson, scene->input); entry->sample; entry++)
        if (text_columns(_(entry->meaning)) > LEGEND_MEANING_WIDTH)
            fault_add(&review->faults, "legend of over 31 columns", _(entry->meaning),
                      review->name);
}

TEST_EACH(every_mode_of_every_lesson_fits, lesson_count *language_count())
{
    const Lesson *lesson = lessons[index / language_count()];
    Review review = begin_review(index, lesson->name);
    const Lecture *lecture = open_lecture(lesson->name);
    Screenplay *play = play_lecture(lecture, PROJECTOR);
    allow_names(&review, lecture);
    check_widths(&review, lecture->scenes);
    look_at_modes(&review, play, lesson);
    app_close(&play->app);
    const Sheet *sheet = sheet_of(lesson->name);
    for (size_t i = 0; i < sheet->typed_count; i++)
        check_answer(&review, lecture->scenes, &sheet->typed[i], 3);
    end_review(&review);
}

TEST_EACH(the_menu_fits, language_count())
{
    Review review = begin_review(index, "menu");
    Screenplay *play = play_open(NULL, PROJECTOR);
    if (!strstr(play_text(play), _("Lectures")))
        fault_add(&review.faults, "the names of the topics push out the last column",
                  play_text(play), "menu");
    size_t entries = lesson_count;
    for (size_t i = 0; i < bundle_count; i++)
        entries += bundle_is_lecture(&bundle[i]);
    for (size_t i = 0; i < entries; i++)
        look(&review, play, "Down", format("after %zu Down", i + 1));
    app_close(&play->app);
    end_review(&review);
}

TEST(the_proofreader_sees_a_title_that_is_cut)
{
    Review review = begin_review(0, "queens");
    Screenplay *play = play_open(format("queens title=%s", repeat("long", 20)), PROJECTOR);
    look(&review, play, "", "");
    assert_contains(review.faults.report.chars, "cut: longlong");
    app_close(&play->app);
}
