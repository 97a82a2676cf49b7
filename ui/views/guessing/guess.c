/* The trees of halves and of thirds, under the dialogue in large type where there is room. */
#include "ui/views/guessing/guess.h"

#include <string.h>

#include "ui/views/guessing/asked_tree.h"
#include "ui/views/guessing/question_tree.h"
#include "ui/widgets/big_text.h"

enum { BANNER_ROWS = 4, ROWS_FOR_A_BANNER = 31, LONGEST_WHOLE_NUMBER = 7 };

/* A dialogue in the characters that large type has. */
typedef struct {
    Label (*question)(const Split *question);
    const char *answers[MAX_ANSWERS];
    int longest_answer;
} Banner;

static QuestionPhase phase_of(int kind)
{
    static const QuestionPhase phases[GUESS_ANSWER] = {
        [GUESS_START] = QUESTION_UNASKED, [GUESS_READ] = QUESTION_READ,
        [GUESS_PLAY] = QUESTION_UNASKED,  [GUESS_ASK] = QUESTION_ASKED,
        [GUESS_WEIGH] = QUESTION_WEIGHED, [GUESS_DONE] = QUESTION_NONE_LEFT,
    };
    return kind >= GUESS_ANSWER ? QUESTION_ANSWERED : phases[kind];
}

void guess_draw_tree(Area area, const Moment *moment, Label (*tag)(const Split *question))
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    if (game->is_match) {
        asked_tree_draw(area, moment, tag);
        return;
    }
    const QuestionTree tree = {
        .strategy = &game->strategy,
        .root = guess_opening(input),
        .wording = input->wording,
        .tag = tag,
        .grows = game->table != NULL,
        .at = moment->kind >= GUESS_ANSWER ? game->asked_at : game->left,
        .phase = phase_of(moment->kind),
        .is_posed = game->is_posed,
        .reply = game->reply,
        .responder = input->responder,
    };
    question_tree_draw(area, &tree);
}

/* Whether the longest line of this game's dialogue can be set large. */
static bool has_room_for_banner(Area area, const GuessInput *input, const Banner *banner)
{
    const Split longest = {.terms = {input->n, input->n}};
    const int length = (int)strlen(banner->question(&longest).text) + 1 + banner->longest_answer;
    return area.height >= ROWS_FOR_A_BANNER &&
           big_text_scale(area, length, (Size){area.width, BANNER_ROWS}, 1) > 0;
}

/* Takes its rows from the top of `rest`, if there is room. */
static void draw_banner(Area *rest, const Moment *moment, const Banner *banner)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    if (!has_room_for_banner(*rest, input, banner))
        return;
    const Area area = cut_top(rest, BANNER_ROWS);
    if (moment->kind == GUESS_START || game->is_posed) {
        const Label range = label("%" PRId64 " TO %" PRId64, game->left.low, game->left.high);
        big_text_draw(
            area, range.text,
            big_text_scale(area, (int)strlen(range.text), (Size){area.width, BANNER_ROWS}, 1),
            ink(ROLE_SOURCE));
    } else if (moment->kind == GUESS_DONE) {
        big_text_draw(area, label("IT IS %" PRId64, game->left.low).text, 1,
                      ink(game->left.noes < 0 ? ROLE_BAD : ROLE_GOOD));
    } else {
        /* Padded, so that the question stays where it is when the answer comes. */
        const char *answer =
            moment->kind >= GUESS_ANSWER ? banner->answers[game->reply.answer] : "";
        const Label line = label("%s %-*s", banner->question(&game->question).text,
                                 banner->longest_answer, answer);
        big_text_draw(area, line.text, 1, about(ink(ROLE_FOCUS), moment->subject));
    }
}

Label guess_tag(const Split *question)
{
    return label("≤ %" PRId64 "?", split_pivot(question));
}

static Label shout_at_most(const Split *question)
{
    return label("AT MOST %" PRId64 "?", split_pivot(question));
}

void guess_draw_halving(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    draw_banner(&area, moment, &(Banner){shout_at_most, {"YES", "NO"}, 3});
    guess_draw_tree(area, moment, guess_tag);
}

/* Three questions must fit side by side, so a long number keeps only its ends. */
static Label shorten(int64_t number)
{
    const Label whole = label_number(number);
    const size_t length = strlen(whole.text);
    return length <= LONGEST_WHOLE_NUMBER ? whole
                                          : label("%.2s…%s", whole.text, whole.text + length - 4);
}

static Label tag_interval(const Split *question)
{
    if (question->terms[0] == question->terms[1])
        return label("%s?", shorten(question->terms[0]).text);
    return label("%s-%s?", shorten(question->terms[0]).text, shorten(question->terms[1]).text);
}

static Label shout_interval(const Split *question)
{
    return label("%" PRId64 "-%" PRId64 "?", question->terms[0], question->terms[1]);
}

static void draw_thirds(Area area, const Moment *moment, const void *layout)
{
    (void)layout;
    draw_banner(&area, moment, &(Banner){shout_interval, {"BELOW", "WITHIN", "ABOVE"}, 6});
    guess_draw_tree(area, moment, tag_interval);
}

static const LegendEntry halves_legend[] = {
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

static const LegendEntry thirds_legend[] = {
    {"4-6?", {.role = ROLE_PLAIN}, "within [4,6]? below goes left"},
    {"7", {ROLE_FOCUS, .is_solid = true}, "where the game is"},
    {"━━━", {.role = ROLE_STRONG}, "the answers so far"},
    {"╌╌ ×·", {.role = ROLE_PRUNED}, "ruled out"},
    {"███", {.role = ROLE_FIRST}, "the numbers below"},
    {"▓▓▓", {.role = ROLE_SECOND}, "the numbers within"},
    {"▒▒▒", {.role = ROLE_PENDING}, "the numbers above"},
    {"★", {.role = ROLE_PLAIN}, "the secret, unseen by the asker"},
    {"⋮", {.role = ROLE_QUIET}, "a folded subtree"},
    {0},
};

const View guess_view = {.draw = guess_draw_halving, .legend = halves_legend};
const View guess_interval_view = {.draw = draw_thirds, .legend = thirds_legend};
