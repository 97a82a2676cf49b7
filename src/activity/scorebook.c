#include "activity/scorebook.h"

#include <string.h>

/* One right answer may be luck. */
enum { DUE_AFTER_A_MISS = 2, MOST_OF_A_KIND = 4 };

/* Of a larger input only the choices are kept, such as its search. */
enum { MOST_BYTES_OF_KEYS = 1000 };

static size_t lesson_index(const Scorebook *book, const char *lesson)
{
    size_t i = 0;
    while (i < book->count && strcmp(book->lessons[i].name, lesson) != 0)
        i++;
    return i;
}

const LessonScore *scorebook_find(const Scorebook *book, const char *lesson)
{
    const size_t index = lesson_index(book, lesson);
    return index < book->count ? &book->lessons[index] : NULL;
}

static LessonScore *lesson_score(Scorebook *book, const char *lesson)
{
    const size_t index = lesson_index(book, lesson);
    if (index == book->count)
        APPEND(book->arena, book->lessons, book->count,
               (LessonScore){lesson, .last.date = "", .best.date = ""});
    return &book->lessons[index];
}

static KindScore *kind_score(Scorebook *book, LessonScore *lesson, const char *kind)
{
    for (size_t i = 0; i < lesson->kind_count; i++)
        if (strcmp(lesson->kinds[i].name, kind) == 0)
            return &lesson->kinds[i];
    APPEND(book->arena, lesson->kinds, lesson->kind_count, (KindScore){.name = kind});
    return &lesson->kinds[lesson->kind_count - 1];
}

KindScore lesson_score_total(const LessonScore *score)
{
    KindScore total = {0};
    for (size_t i = 0; i < score->kind_count; i++) {
        total.asked += score->kinds[i].asked;
        total.missed += score->kinds[i].missed;
        total.due += score->kinds[i].due > 0;
    }
    return total;
}

bool lesson_is_tested(const LessonScore *score)
{
    return score && score->rounds > 0 && lesson_score_total(score).asked >= score->last.asked;
}

int64_t scorebook_count_due(const Scorebook *book)
{
    int64_t due = 0;
    for (size_t i = 0; i < book->count; i++)
        due += lesson_score_total(&book->lessons[i]).due;
    return due;
}

static Settings keys_to_keep(const Scene *scene, Arena *arena)
{
    size_t bytes = 0;
    for (size_t i = 0; i < scene->keys.count; i++)
        bytes += strlen(scene->keys.items[i].value);
    Settings kept = {.arena = arena};
    for (size_t i = 0; i < scene->keys.count; i++) {
        const Key *key = keys_find(scene->lesson->keys, scene->keys.items[i].key);
        if (key && (bytes <= MOST_BYTES_OF_KEYS || key->type == VALUE_CHOICE))
            settings_share(&kept, scene->keys.items[i]);
    }
    return kept;
}

void scorebook_add_answer(Scorebook *book, const RoundItem *item, bool is_right)
{
    KindScore *kind = kind_score(book, lesson_score(book, item->scene->lesson->name), item->kind);
    kind->asked++;
    if (is_right) {
        kind->due -= kind->due > 0;
        return;
    }
    kind->missed++;
    kind->due = DUE_AFTER_A_MISS;
    kind->keys = keys_to_keep(item->scene, book->arena);
}

void scorebook_add_round(Scorebook *book, const char *lesson, RoundScore score)
{
    LessonScore *kept = lesson_score(book, lesson);
    kept->rounds++;
    kept->last = score;
    if (score.right * kept->best.asked >= kept->best.right * score.asked)
        kept->best = score;
}

/* Keys that no longer make a scene give way to the lesson's example. */
static bool open_model(const char *lesson, const Settings *keys, Round *round, Scene *model)
{
    Error error;
    Settings given = {.arena = round->arena};
    settings_add(&given, (Setting){"lesson", lesson, .rank = RANK_SCENE});
    const Settings bare = given;
    for (size_t i = 0; i < keys->count; i++)
        settings_add(&given, keys->items[i]);
    return scene_prepare(&given, round->poll, round->arena, model, &error) ||
           scene_prepare(&bare, round->poll, round->arena, model, &error);
}

typedef struct {
    const char *lesson;
    const KindScore *kind;
} Due;

bool scorebook_revise(const Scorebook *book, Round *round)
{
    Due *due = NULL;
    size_t count = 0;
    for (size_t i = 0; i < book->count; i++)
        for (size_t k = 0; k < book->lessons[i].kind_count; k++)
            if (book->lessons[i].kinds[k].due > 0)
                APPEND(round->arena, due, count,
                       (Due){book->lessons[i].name, &book->lessons[i].kinds[k]});

    /* From anywhere in the list, so that with more kinds than a round holds each has its turn. */
    const size_t first = count > ROUND_QUESTIONS ? random_index(&round->random, count) : 0;
    for (size_t i = 0; i < count && round->count < ROUND_QUESTIONS; i++) {
        const Due *each = &due[(first + i) % count];
        const size_t share = (ROUND_QUESTIONS - round->count) / (count - i);
        Scene model;
        if (open_model(each->lesson, &each->kind->keys, round, &model) &&
            !round_add_kind(round, &model, each->kind->name,
                            max_size(1, min_size(share, MOST_OF_A_KIND))))
            return false;
    }
    return true;
}
