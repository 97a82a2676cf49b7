#include "activity/quiz.h"

void quiz_close(Quiz *quiz)
{
    arena_free(&quiz->arena);
}

const RoundItem *quiz_item(const Quiz *quiz)
{
    return quiz->done < quiz->round.count ? &quiz->round.items[quiz->done] : NULL;
}

bool quiz_ask(Quiz *quiz, Player *player)
{
    const RoundItem *item = quiz_item(quiz);
    arena_free(&quiz->arena);
    quiz->question = question_new(&quiz->arena);
    if (item->whole_run) {
        quiz->question = *item->whole_run;
        quiz->is_asking = player_seek(player, 0);
    } else {
        /* There and back, so that both steps are in the player's window. */
        quiz->is_asking = player_seek(player, item->settled_at) &&
                          player_seek(player, item->settled_at - 1) &&
                          question_settled_at(player->lesson, player_moment(player) + 1,
                                              &quiz->arena, &quiz->question);
    }
    return quiz->is_asking;
}

Marking quiz_answer(Quiz *quiz, Player *player, const char *typed)
{
    const Marking mark =
        mark_answer(&quiz->question, typed, &quiz_item(quiz)->scene->keys, &quiz->arena);
    if (mark.grade != GRADE_UNREADABLE) {
        quiz->right += mark.grade == GRADE_RIGHT;
        quiz_skip(quiz, player);
    }
    return mark;
}

void quiz_skip(Quiz *quiz, Player *player)
{
    player_seek(player, quiz_item(quiz)->settled_at);
    quiz->is_asking = false;
    quiz->done++;
}
