/* The bar under a tree of questions: which numbers are possible, and what each answer leaves. */
#include "lessons/guessing/play/play.h"
#include "ui/views/guessing/parts.h"

enum {
    CAPTION_ROWS = 2,
    THICK_BAR_ROWS = 20, /* an area this high has room for a bar of three rows */
};

int range_bar_rows(Area area)
{
    return CAPTION_ROWS + (area.height >= THICK_BAR_ROWS ? 3 : 1);
}

static void add_outlook(NumberBar *bar, const Moment *moment, const Split *question)
{
    const Guess *game = moment->frame;
    for (int answer = 0; answer < question->count; answer++) {
        Band band = band_if(question, answer);
        if (moment->kind == GUESS_WEIGH)
            band.notes[0] = word_cost(moment->input, game->reply.costs[answer]);
        if (game->is_match && moment->kind == GUESS_ASK)
            band.subject = answer_subject(answer);
        if (position_size(band.numbers) > 0)
            bar->bands[bar->count++] = band;
    }
}

static void add_removed(NumberBar *bar, int64_t low, int64_t high)
{
    if (low <= high)
        bar->bands[bar->count++] =
            (Band){{.low = low, .high = high}, ROLE_PRUNED, .name = label("%s", _("removed"))};
}

static void add_answer(NumberBar *bar, const Guess *game)
{
    add_removed(bar, game->asked_at.low, game->left.low - 1);
    bar->bands[bar->count] = band_of_possible(game->left);
    bar->bands[bar->count++].role = answer_role(game->reply.answer);
    add_removed(bar, game->left.high + 1, game->asked_at.high);
}

/* The question that the user points at, if any. */
static bool find_considered(const Moment *moment, Split *question)
{
    const GuessInput *input = moment->input;
    const Position left = ((const Guess *)moment->frame)->left;
    const int64_t number = subject_number(moment->considered);
    const int64_t never_offered = input->form == FORM_WITHIN ? left.low : left.high;
    if (moment->considered != number_subject(number) || !position_holds(left, number) ||
        number == never_offered)
        return false;
    *question = question_up_to(input, left, number);
    return true;
}

static NumberBar plan_bar(const Moment *moment)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    const Position left = game->left;
    NumberBar bar = {guess_opening(input), .starred = game->is_match ? NO_SECRET : input->secret};
    Split considered;
    if (moment->kind == GUESS_DONE) {
        bar.bands[bar.count++] = (Band){left, left.noes < 0 ? ROLE_BAD : ROLE_GOOD,
                                        .name = label(_("the number is %" PRId64), left.low)};
    } else if (game->is_match && moment->kind != GUESS_ASK) {
        bar.offered = left;
        if (find_considered(moment, &considered))
            add_outlook(&bar, moment, &considered);
        else
            bar.bands[bar.count++] = band_of_possible(left);
    } else if (moment->kind == GUESS_START || moment->kind == GUESS_PLAY || game->is_posed) {
        bar.bands[bar.count++] = band_of_possible(left);
    } else if (moment->kind >= GUESS_ANSWER) {
        add_answer(&bar, game);
    } else {
        add_outlook(&bar, moment, &game->question);
    }
    return bar;
}

/* In whichever corner the tree leaves free. */
static void draw_noes(Area area, int64_t noes)
{
    const Label text = label(" %s ", word_noes_left(noes).text);
    const int width = text_width(area, text.text);
    const int x = area_is_blank(area, 0, 0, width + 1) ? 0 : area.width - width;
    if (area_is_blank(area, x, 0, width))
        draw_text(area, x, 0, text.text, solid(noes < 0 ? ROLE_BAD : ROLE_SECOND));
}

void range_bar_draw_with_tree(Area area, const Moment *moment, const Tree *tree, Position zoomed)
{
    const GuessInput *input = moment->input;
    const Guess *game = moment->frame;
    if (input->form == FORM_BIT) {
        tree_draw(area, tree);
        return;
    }
    const Area foot = cut_bottom(&area, range_bar_rows(area));
    NumberBar bar = plan_bar(moment);
    if (!game->is_match && tree_fits(area, tree)) {
        bar.columns = tree_leaf_columns(area, tree);
    } else if (!number_bar_has_tiles(foot, bar.shown)) {
        const Area scale = cut_bottom(&area, 1);
        const char *note =
            position_equals(zoomed, bar.shown) ? _("all the numbers") : _("a part of the numbers");
        bar.shown = zoomed;
        if (!number_bar_has_tiles(foot, zoomed))
            number_bar_draw_ends(scale, &bar);
        draw_centred(scale, scale.width / 2, 0, note, ink(ROLE_QUIET));
    }
    tree_draw(area, tree);
    if (limits_noes(input))
        draw_noes(area, game->left.noes);
    number_bar_draw(foot, &bar, CAPTION_ROWS - 1);
}
