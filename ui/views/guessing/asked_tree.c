#include "ui/views/guessing/asked_tree.h"

#include "ui/canvas/writing.h"
#include "ui/views/guessing/range_bar.h"
#include "ui/widgets/tree.h"

enum { LEAF_AIR = 6, LONGEST_RANGE = 16 };

typedef struct {
    Area area;
    const GuessInput *input;
    const Guess *game;
    Label (*tag)(const Split *question);
    int asked, answered;
    bool is_named;
} Talk;

static Role end_role(const Talk *talk)
{
    return talk->game->left.noes < 0 ? ROLE_BAD : talk->is_named ? ROLE_GOOD : ROLE_STRONG;
}

static Label word_leaf(const Talk *talk, Position part)
{
    const Label range = label("%" PRId64 "-%" PRId64, part.low, part.high);
    if (position_size(part) == 0)
        return label("none");
    if (position_size(part) == 1)
        return label_number(part.low);
    if (part.known_bits != 0 || text_width(talk->area, range.text) > LONGEST_RANGE)
        return label_count(position_size(part), "number", "numbers");
    return range;
}

static void describe(const void *context, Route route, TreeNode *look)
{
    const Talk *talk = context;
    Position part = guess_opening(talk->input);
    bool is_reached = true;
    if (route.depth > 0) {
        const Exchange *parent = &talk->game->asked[route.depth - 1];
        const int answer = route.turns[route.depth - 1];
        const bool is_open = route.depth > talk->answered;
        part = parent->question.parts[answer];
        is_reached = !is_open && answer == parent->answer;
        look->edge_label = label("%s", talk->input->wording->answers[answer]);
        look->is_crossed_out = part.noes < 0 && position_size(part) > 0;
        if (is_reached) {
            look->edge = pen(STROKE_HEAVY, end_role(talk));
        } else if (is_open && position_size(part) > 0) {
            look->edge = pen(STROKE_LIGHT, range_bar_answer(part, answer).role);
            look->ink = about(look->edge.ink, answer_subject(answer));
        } else {
            look->edge = pen(STROKE_DASHED, ROLE_PRUNED);
            look->ink = ink(ROLE_PRUNED);
        }
    }

    if (is_reached && route.depth < talk->asked) {
        const Split *question = &talk->game->asked[route.depth].question;
        look->children = question->count;
        look->label = talk->tag(question);
        look->ink = route.depth == talk->answered ? solid(ROLE_SOURCE) : ink(ROLE_STRONG);
    } else {
        look->label = word_leaf(talk, part);
        if (is_reached)
            look->ink = solid(end_role(talk));
    }
    look->width = max_int(text_width(talk->area, look->label.text), LEAF_AIR) + 2;
}

static RangeBar plan_bar(const Talk *talk, Area area)
{
    const Guess *game = talk->game;
    RangeBar bar = {.shown = guess_opening(talk->input)};
    for (int i = 0; i < talk->answered; i++)
        bar.shown = range_bar_zoom(bar.shown, game->asked[i].question.parts[game->asked[i].answer],
                                   area.width);

    if (talk->answered == talk->asked) {
        const char *caption = talk->is_named ? "the number" : "still possible";
        bar.bands[bar.count++] = (Band){game->left,
                                        U'█',
                                        end_role(talk),
                                        true,
                                        {label("%s", caption), range_bar_count(game->left)}};
        int64_t *marks = NEW(area.canvas->scratch, int64_t, MOST_PIECES);
        bar.mark_count = (int)min_int64(position_size(game->left), MOST_PIECES);
        for (int i = 0; i < bar.mark_count; i++)
            marks[i] = piece_end(game->left, i + 1, bar.mark_count);
        bar.marks = marks;
        return bar;
    }
    for (int answer = 0; answer < game->question.count; answer++) {
        Band band = range_bar_answer(game->question.parts[answer], answer);
        band.captions[0] = label("if %s", talk->input->wording->answers[answer]);
        band.captions[1] = range_bar_count(band.numbers);
        if (position_size(band.numbers) > 0)
            bar.bands[bar.count++] = band;
    }
    return bar;
}

void asked_tree_draw(Area area, const Moment *moment, Label (*tag)(const Split *question))
{
    const Guess *game = moment->frame;
    const int asked = (int)game->questions;
    const Talk talk = {area,
                       moment->input,
                       game,
                       tag,
                       asked,
                       asked - (moment->kind == GUESS_ASK),
                       moment->kind == GUESS_DONE};
    if (!game->strategy.is_fixed) { /* else its answers leave no ranges */
        const RangeBar bar = plan_bar(&talk, area);
        range_bar_draw(cut_bottom(&area, range_bar_rows(area)), &bar);
        range_bar_draw_scale(cut_bottom(&area, 1), bar.shown, guess_opening(talk.input));
    }

    int *turns = NEW(area.canvas->scratch, int, (size_t)asked + 1);
    for (int i = 0; i < asked; i++)
        turns[i] = game->asked[i].answer;
    const Tree tree = {
        .context = &talk,
        .describe = describe,
        .node = {1, 1},
        .levels = asked + 1,
        .path = {turns, asked},
        .focus_depth = asked,
    };
    tree_draw(area, &tree);
}
