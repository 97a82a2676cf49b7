#include <string.h>

#include "activity/activity.h"
#include "input/decimal.h"

void quiz_close(Quiz *quiz)
{
    arena_free(&quiz->arena);
}

static bool make_question(const Quiz *quiz, const Moment *moment, Arena *arena, Question *question)
{
    return moment->step > quiz->settled &&
           question_settled_at(quiz->player->lesson, moment, arena, question);
}

static bool settles_question(const void *context, const Moment *moment)
{
    Arena arena = {0};
    Question question;
    const bool settles = make_question(context, moment, &arena, &question);
    arena_free(&arena);
    return settles;
}

/* There and back, so that both steps are in the player's window. */
static bool ask_before(Quiz *quiz, Step settling)
{
    Player *player = quiz->player;
    arena_free(&quiz->arena);
    quiz->is_asking = player_seek(player, settling) && player_seek(player, settling - 1) &&
                      make_question(quiz, player_moment(player) + 1, &quiz->arena, &quiz->question);
    return quiz->is_asking;
}

void quiz_step(Quiz *quiz)
{
    Player *player = quiz->player;
    const Step next = player->current + 1;
    if (player_seek(player, next) && player->current == next &&
        settles_question(quiz, player_moment(player)))
        ask_before(quiz, next);
}

Lookup quiz_to_question(Quiz *quiz)
{
    Step settling;
    const Lookup lookup =
        player_find(quiz->player, FORWARD, (Sought){settles_question, quiz}, &settling);
    return lookup == LOOKUP_FOUND && !ask_before(quiz, settling) ? LOOKUP_CANCELLED : lookup;
}

/* One spelling for the many ways to type an item. */
static Span canonical(Span item, Arena *arena)
{
    static const char *const spellings[][2] = {
        {"inf", "∞"},   {"infinity", "∞"},   {"oo", "∞"},   {"y", "yes"},
        {"-inf", "-∞"}, {"-infinity", "-∞"}, {"-oo", "-∞"}, {"n", "no"},
    };
    if (item.length > 1 && item.start[0] == '+')
        item = (Span){item.start + 1, item.length - 1};
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        if (span_is(item, spellings[i][0]))
            return span_of(spellings[i][1]);
    Decimal number;
    if (memchr(item.start, '.', item.length) &&
        read_decimal(item, "", (Range){-INT64_MAX, INT64_MAX}, &number, &(Error){0}))
        return span_of(span_copy(arena, span_of(label_decimal(number.units, number.places).text)));
    return span_of(span_copy(arena, item));
}

/* "α = 5, β=7" says the same as "5 7". */
static char *without_names(char *typed)
{
    for (char *sign = typed; (sign = strchr(sign, '='));) {
        char *start = sign;
        while (start > typed && start[-1] == ' ')
            start--;
        while (start > typed && !is_separator(start[-1]))
            start--;
        memset(start, ' ', (size_t)(sign + 1 - start));
    }
    return typed;
}

static bool says_the_same(const char *typed, const char *answer, Arena *arena)
{
    Span given = span_of(without_names(source_plain(typed, arena)));
    Span right = span_of(without_names(source_plain(answer, arena)));
    for (Span a, b;;) {
        const bool has_a = list_next(&given, &a);
        const bool has_b = list_next(&right, &b);
        if (!has_a || !has_b)
            return has_a == has_b;
        if (!span_is(canonical(a, arena), canonical(b, arena).start))
            return false;
    }
}

Grade quiz_answer(Quiz *quiz, const char *typed)
{
    const Question *question = &quiz->question;
    bool is_choice = question->count == 0;
    for (size_t i = 0; i < question->count; i++)
        is_choice |= says_the_same(typed, question->choices[i].text.text, &quiz->arena);
    if (!is_choice)
        return GRADE_NOT_A_CHOICE;

    const bool is_right = says_the_same(typed, question->answer.text, &quiz->arena);
    quiz->asked++;
    quiz->right += is_right;
    quiz_reveal(quiz);
    return is_right ? GRADE_RIGHT : GRADE_WRONG;
}

void quiz_reveal(Quiz *quiz)
{
    quiz->is_asking = false;
    quiz->settled = quiz->player->current + 1;
    player_seek(quiz->player, quiz->settled);
}
