/* algostep progress, algostep revise */
#include <pwd.h>
#include <unistd.h>

#include "activity/scorebook.h"
#include "base/language.h"
#include "lessons/registry.h"
#include "ui/commands/commands.h"

enum { COLUMNS = 6, GAP = 3 };

static bool read_scores(const Invocation *invocation, Scorebook *book, Error *error)
{
    const char *path = scorebook_path(invocation->arena);
    *book = (Scorebook){.arena = invocation->arena};
    if (invocation->request.what)
        return fail(error, _("%s takes no lesson; it covers all of them"),
                    invocation->command->name);
    return !path || scorebook_read(path, book, error);
}

/* In the order of the menu; NULL if there is none. */
static const char *first_untested(const Scorebook *book)
{
    for (size_t i = 0; i < lesson_count; i++)
        if (!lesson_is_tested(scorebook_find(book, lessons[i]->name)))
            return lessons[i]->name;
    return NULL;
}

static size_t count_tested(const Scorebook *book)
{
    size_t count = 0;
    for (size_t i = 0; i < lesson_count; i++)
        count += lesson_is_tested(scorebook_find(book, lessons[i]->name));
    return count;
}

static Label next_command(const Scorebook *book)
{
    if (scorebook_count_due(book) > 0)
        return label("algostep revise");
    return first_untested(book) ? label("algostep %s", first_untested(book)) : (Label){""};
}

static void say_what_is_next(Text *text, const Scorebook *book)
{
    if (scorebook_count_due(book) > 0)
        text_add(text, _("Next: run \"%s\".\n"), next_command(book).text);
    else if (first_untested(book))
        text_add(text, _("There is nothing to revise. Next: run \"%s\", and press t.\n"),
                 next_command(book).text);
    else
        text_add(text, _("Every lesson has been tested, and there is nothing to revise.\n"));
}

static Label share(int64_t right, int64_t asked)
{
    return asked > 0 ? label(_("%" PRId64 " of %" PRId64), right, asked) : label("-");
}

typedef struct {
    Label cells[COLUMNS];
} Row;

static Row lesson_row(const LessonScore *score)
{
    const KindScore total = lesson_score_total(score);
    return (Row){{label("%s", score->name), label_number(score->rounds),
                  share(score->best.right, score->best.asked),
                  share(score->last.right, score->last.asked),
                  label("%s", score->rounds > 0 ? score->last.date : "-"),
                  share(total.asked - total.missed, total.asked)}};
}

static void add_table(Text *text, const Scorebook *book)
{
    Row *rows = NEW(text->arena, Row, book->count + 1);
    const char *const headings[COLUMNS] = {_("lesson"), _("tests"), _("best"),
                                           _("last"),   _("date"),  _("all answers")};
    int widths[COLUMNS] = {0};
    for (size_t c = 0; c < COLUMNS; c++)
        rows[0].cells[c] = label("%s", headings[c]);
    for (size_t i = 0; i < book->count; i++)
        rows[i + 1] = lesson_row(&book->lessons[i]);
    for (size_t i = 0; i <= book->count; i++)
        for (size_t c = 0; c < COLUMNS; c++)
            widths[c] = max_int(widths[c], text_columns(rows[i].cells[c].text) + GAP);
    for (size_t i = 0; i <= book->count; i++) {
        for (size_t c = 0; c + 1 < COLUMNS; c++)
            text_add_padded(text, rows[i].cells[c].text, widths[c]);
        text_add(text, "%s\n", rows[i].cells[COLUMNS - 1].text);
    }
}

static void add_due(Text *text, const Scorebook *book)
{
    text_add(text, "\n%s\n", _("To revise:"));
    for (size_t i = 0; i < book->count; i++) {
        const LessonScore *lesson = &book->lessons[i];
        for (size_t k = 0; k < lesson->kind_count; k++)
            if (lesson->kinds[k].due > 0)
                text_add(text, _("  %s: %s (missed %" PRId64 " of %" PRId64 ")\n"), lesson->name,
                         _(lesson->kinds[k].name), lesson->kinds[k].missed, lesson->kinds[k].asked);
    }
}

static void add_summary(Text *text, const Scorebook *book)
{
    const struct passwd *user = getpwuid(getuid());
    if (user)
        text_add(text, _("Progress in algostep of the user %s\n"), user->pw_name);
    text_add(text, _("Lessons tested: %zu of %zu\n"), count_tested(book), lesson_count);
    if (book->count > 0) {
        text_add(text, "\n");
        add_table(text, book);
    }
    if (scorebook_count_due(book) > 0)
        add_due(text, book);
    text_add(text, "\n");
    say_what_is_next(text, book);
}

static bool run_progress(const Invocation *invocation, Error *error)
{
    Scorebook book;
    if (!read_scores(invocation, &book, error))
        return false;
    Text text = text_new(invocation->arena);
    if (invocation->options[OPTION_JSON]) {
        json_t *root = scorebook_to_json(&book);
        json_object_set_new(root, "next", json_string(next_command(&book).text));
        text_add_json(&text, root, 0);
        text_add(&text, "\n");
    } else {
        add_summary(&text, &book);
    }
    invocation_print(invocation, stdout, text.chars);
    return true;
}

const Command progress_command = {
    .name = "progress",
    .arguments = "",
    .help = N_("your scores in tests, and what to do next"),
    .options = TAKES(OPTION_JSON),
    .run = run_progress,
};

static bool run_revise(const Invocation *invocation, Error *error)
{
    Scorebook book;
    if (!read_scores(invocation, &book, error))
        return false;
    if (scorebook_count_due(&book) > 0)
        return interact_revising(invocation->look, error);
    Text text = text_new(invocation->arena);
    say_what_is_next(&text, &book);
    invocation_print(invocation, stdout, text.chars);
    return true;
}

const Command revise_command = {
    .name = "revise",
    .arguments = "",
    .help = N_("a test of what you have missed"),
    .run = run_revise,
};
