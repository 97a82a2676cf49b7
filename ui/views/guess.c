/* The question tree of halving; where there is room, the dialogue stands over it in large type. */
#include "lessons/guessing/guess.h"

#include <string.h>

#include "ui/views/view.h"
#include "ui/widgets/big_text.h"
#include "ui/widgets/question_tree.h"

enum { BANNER_ROWS = 4, ROWS_FOR_A_BANNER = 31 };

static const char *const answers[] = {[ANSWER_YES] = "yes", [ANSWER_NO] = "no"};

static const QuestionPhase phases[] = {
    [GUESS_START] = QUESTION_UNASKED, [GUESS_ASK] = QUESTION_ASKED,
    [GUESS_WEIGH] = QUESTION_WEIGHED, [GUESS_YES] = QUESTION_ANSWERED,
    [GUESS_NO] = QUESTION_ANSWERED,   [GUESS_DONE] = QUESTION_NONE_LEFT,
};

static Label word_question(const Split *question)
{
    return label("≤ %" PRId64 "?", guess_pivot(question));
}

static Label word_cost(int64_t cost)
{
    return cost == 0 ? label("game over") : label_count(cost, "more question", "more questions");
}

/* Whether the longest line of this game's dialogue can be set large. */
static bool has_room_for_banner(Area area, const GuessInput *input)
{
    const int length = (int)strlen(label("AT MOST %" PRId64 "? YES", input->n).text);
    return area.height >= ROWS_FOR_A_BANNER &&
           big_text_scale(area, length, (Size){area.width, BANNER_ROWS}, 1) > 0;
}

static void draw_banner(Area area, const Moment *moment)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    if (moment->kind == GUESS_START) {
        big_text_draw(area, label("1 TO %" PRId64, input->n).text, 1, ink(ROLE_SOURCE));
    } else if (moment->kind == GUESS_DONE) {
        big_text_draw(area, label("IT IS %" PRId64, game->left.low).text, 1, ink(ROLE_GOOD));
    } else {
        /* Padded, so that the question stays where it is when the answer comes. */
        const char *answer = moment->kind == GUESS_YES  ? "YES"
                             : moment->kind == GUESS_NO ? "NO"
                                                        : "";
        const Label line = label("AT MOST %" PRId64 "? %-3s", guess_pivot(&game->question), answer);
        big_text_draw(area, line.text, 1, about(ink(ROLE_FOCUS), moment->subject));
    }
}

static void draw(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    QuestionTree tree = {
        .strategy = &halving,
        .root = guess_opening(input),
        .levels = (int)guess_worst_case(input) + 1,
        .word_question = word_question,
        .word_cost = word_cost,
        .answers = answers,
        .at = game->left,
        .phase = phases[moment->kind],
        .reply = game->reply,
        .responder = input->responder,
    };
    if (tree.phase == QUESTION_ANSWERED)
        tree.at = game->asked_at;
    if (has_room_for_banner(area, input))
        draw_banner(cut_top(&area, BANNER_ROWS), moment);
    question_tree_draw(area, &tree);
}

static const LegendEntry legend[] = {
    {"≤ 5?", {.role = ROLE_PLAIN}, "at most 5? yes goes left"},
    {"7", {ROLE_FOCUS, .is_solid = true}, "where the game is"},
    {"━━━", {.role = ROLE_STRONG}, "the answers so far"},
    {"╌╌ ×·", {.role = ROLE_PRUNED}, "ruled out"},
    {"███", {.role = ROLE_FIRST}, "the numbers that a yes leaves"},
    {"▓▓▓", {.role = ROLE_SECOND}, "the numbers that a no leaves"},
    {"★", {.role = ROLE_PLAIN}, "the secret, unseen by the asker"},
    {"⋮", {.role = ROLE_QUIET}, "a folded subtree"},
    {0},
};

const View guess_view = {.draw = draw, .legend = legend};
