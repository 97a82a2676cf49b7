/* The tree of halves or of thirds, under the dialogue in large type where there is room. */
#include "ui/views/guessing/parts.h"
#include "ui/widgets/big_text.h"

enum { BANNER_ROWS = 4, ROWS_FOR_A_BANNER = 31 };

static const char *banner_answer(QuestionForm form, int answer)
{
    /* TRANSLATORS: in large type, if it has only the capitals A to Z. */
    static const char *const places[MAX_ANSWERS] = {N_("BELOW"), N_("WITHIN"), N_("ABOVE")};
    return form == FORM_WITHIN ? _(places[answer]) : answer == ANSWER_YES ? _("YES") : _("NO");
}

/* Padded, so that it stays put when the answer comes. */
static Label banner_line(const Split *question, const char *answer)
{
    int room = 0;
    for (int other = 0; other < answer_count(question->form); other++)
        room = max_int(room, text_columns(banner_answer(question->form, other)));
    const Label asked =
        question->form == FORM_WITHIN
            ? label("%" PRId64 "-%" PRId64 "?", question->terms[0], question->terms[1])
            : label(_("AT MOST %" PRId64 "?"), split_pivot(question));
    return label("%s %s%*s", asked.text, answer, room - text_columns(answer), "");
}

/* Whether the longest line of this game's dialogue can be set large, in this language. */
static bool has_room_for_banner(Area area, const GuessInput *input)
{
    const Split longest = {input->form, .terms = {input->n, input->n}};
    int scale = area.height >= ROWS_FOR_A_BANNER;
    for (int answer = 0; answer < answer_count(input->form); answer++)
        scale =
            scale_for_words(banner_line(&longest, banner_answer(input->form, answer)).text, scale);
    const int length = text_columns(banner_line(&longest, "").text);
    return scale > 0 && big_text_scale(area, length, (Size){area.width, BANNER_ROWS}, 1) > 0;
}

static void draw_large(Area area, Label words, Ink with)
{
    const int scale =
        big_text_scale(area, text_columns(words.text), (Size){area.width, BANNER_ROWS}, 1);
    big_text_draw(area, words.text, scale_for_words(words.text, scale), with);
}

static void draw_banner(Area area, const Moment *moment)
{
    const Guess *game = moment->frame;
    if (moment->kind == GUESS_START || game->is_posed) {
        draw_large(area, label(_("%" PRId64 " TO %" PRId64), game->left.low, game->left.high),
                   ink(ROLE_SOURCE));
    } else if (moment->kind == GUESS_DONE) {
        draw_large(area, label(_("IT IS %" PRId64), game->left.low),
                   ink(game->left.noes < 0 ? ROLE_BAD : ROLE_GOOD));
    } else {
        const char *answer = moment->kind >= GUESS_ANSWER
                                 ? banner_answer(game->question.form, game->reply.answer)
                                 : "";
        draw_large(area, banner_line(&game->question, answer),
                   about(ink(ROLE_FOCUS), moment->subject));
    }
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    if (has_room_for_banner(area, moment->input))
        draw_banner(cut_top(&area, BANNER_ROWS), moment);
    question_tree_draw(area, moment);
}

static const LegendEntry halves_legend[] = {
    {"≤ 5?", {.role = ROLE_PLAIN}, N_("at most 5? yes goes left")},
    {"?", {ROLE_FOCUS, .is_solid = true}, N_("the current question")},
    {"━━━", {.role = ROLE_STRONG}, N_("the answers so far")},
    {"╌╌ 7", {.role = ROLE_PRUNED}, N_("not possible any more")},
    {"3", {ROLE_FIRST, .is_solid = true}, N_("a number that a yes keeps")},
    {"8", {ROLE_SECOND, .is_solid = true}, N_("a number that a no keeps")},
    {"★", {.role = ROLE_PLAIN}, N_("the secret; we cannot see it")},
    {"⋮", {.role = ROLE_QUIET}, N_("more of the tree, not shown")},
    {0},
};

static const LegendEntry thirds_legend[] = {
    {"4-6?", {.role = ROLE_PLAIN}, N_("within [4,6]? below goes left")},
    {"?", {ROLE_FOCUS, .is_solid = true}, N_("the current question")},
    {"━━━", {.role = ROLE_STRONG}, N_("the answers so far")},
    {"╌╌ 7", {.role = ROLE_PRUNED}, N_("not possible any more")},
    {"2", {ROLE_FIRST, .is_solid = true}, N_("a number below the range")},
    {"5", {ROLE_SECOND, .is_solid = true}, N_("a number within it")},
    {"8", {ROLE_PENDING, .is_solid = true}, N_("a number above it")},
    {"★", {.role = ROLE_PLAIN}, N_("the secret; we cannot see it")},
    {"⋮", {.role = ROLE_QUIET}, N_("more of the tree, not shown")},
    {0},
};

const View guess_view = {.draw = draw, .legend = halves_legend};
const View guess_interval_view = {.draw = draw, .legend = thirds_legend};
